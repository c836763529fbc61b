#pragma once

#include "model/project/project.h"
#include "widgets/common/document/path_watch.h"
#include "widgets/themes/part_picker.h"
#include "widgets/themes/sheet_file.h"
#include "widgets/themes/theme_preview.h"

#include <QDialog>

namespace mattock {

/// Makes or changes a theme by pointing at the sprites of a designer's sheet.
class ThemeDialog : public QDialog {
    Q_OBJECT

public:
    /// `original` is the name of the theme that is being changed, or empty for a new one.
    ThemeDialog(Project project, ThemeRecipe recipe, std::string original, QWidget* parent);

    void choosePart(const ThemePart& wanted);
    /// Once accepted.
    std::shared_ptr<const Theme> theme() const;

    /// Asks first, if that would lose work.
    void reject() override;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QLayout* makeHeader();
    QSpinBox* makeGridField(const QString& id, const QString& spoken, int SheetGrid::* field, int least);
    const ThemePart& part() const { return m_parts.at(std::max(0, m_list->currentRow())); }

    void useSheet(const SheetFile& file);
    void followSheet();
    void borrowFrom(const std::string& name);
    void filterParts(const QString& typed);
    /// Puts the theme together again, and shows it.
    void rebuild();
    void showPart();
    void validate();

    Project m_project;
    ThemeRecipe m_recipe;
    std::string m_original;
    QImage m_picture;
    std::shared_ptr<const ThemeArt> m_art;
    QString m_failure;
    bool m_hasPicked = false;
    std::vector<ThemePart> m_parts;
    PathWatch m_watch{this};
    QLineEdit* m_name;
    QPushButton* m_sheet;
    QListWidget* m_list;
    PartPicker* m_picker;
    ThemePreview* m_preview;
    QLabel* m_complaint;
    QPushButton* m_accept = nullptr;
};

} // namespace mattock
