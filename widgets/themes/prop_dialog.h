#pragma once

#include "model/project/edits/prop_edits.h"
#include "widgets/themes/sheet_palette.h"

#include <QDialog>

class QLabel;
class QSpinBox;
class QToolButton;

namespace mattock {

class ColorField;
class PropCells;

/// Makes a prop, or makes one of a kind that there is: its pictures, the cells that it blocks, and its light.
class PropDialog : public QDialog {
    Q_OBJECT

public:
    /// An empty `kind` stands for a new one.
    PropDialog(Document& document, const std::string& kind, QWidget* parent);

    /// Makes a block the picture for the facing in hand.
    void take(const SheetBlock& block);
    const std::string& kindName() const { return m_prop.kind.name; }

    /// Changes the project, in one step.
    void accept() override;

private:
    QLayout* makeFacings();
    QLayout* makeSettings();
    void resizeKind(Size size);
    void display();
    /// Empty if the prop can be made as it is.
    QString complaint() const;

    Document& m_document;
    bool m_isNew;
    Prop m_prop;
    /// The one whose pictures are on show.
    std::string m_theme;
    std::optional<Side> m_facing;
    SheetPalette* m_palette;
    PropCells* m_cells;
    std::map<std::optional<Side>, QToolButton*> m_slots;
    QAction* m_clear = nullptr;
    QSpinBox* m_width = nullptr;
    QSpinBox* m_height = nullptr;
    ColorField* m_lightColor = nullptr;
    QLabel* m_complaint;
    QPushButton* m_accept = nullptr;
};

/// Runs the dialog. Gives the kind's name, or nothing if the designer turned back.
std::optional<std::string> editProp(Document& document, const std::string& kind, QWidget& parent,
                                    const SheetBlock& picture = {});

} // namespace mattock
