#pragma once

#include "widgets/themes/part_picker.h"
#include "widgets/themes/sheet_bar.h"
#include "widgets/themes/sheet_originals.h"
#include "widgets/themes/theme_preview.h"

#include <QDialog>
#include <QUndoStack>

namespace mattock {

/// Makes or changes a theme by pointing at the sprites of a designer's sheets. It has its own undo history.
class ThemeDialog : public QDialog {
    Q_OBJECT

public:
    /// `original` is the name of the theme that is being changed, or empty for a new one.
    ThemeDialog(Project project, ThemeDraft draft, std::string original, QWidget* parent);

    void choosePart(const ThemePart& wanted);
    const ThemeDraft& draft() const { return m_state.draft; }
    const std::shared_ptr<const Theme>& theme() const { return m_theme; }

    /// Asks first, if that would lose work.
    void reject() override;

protected:
    void keyPressEvent(QKeyEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    class Step;

    /// What undo goes back to: the theme, and the place where it was edited.
    struct State {
        ThemeDraft draft;
        std::string lender;
        int part = 0;
        std::string sheet;
    };

    QLayout* makeHeader();
    QAction* makeHistoryAction(bool isUndo);
    void connectEdits();
    const ThemePart& part() const { return m_parts.at(m_state.part); }
    std::vector<DocumentName> usersOf(const std::string& sheet) const;

    /// Edits in a row with the same `gesture`, if not empty, undo as one.
    void commit(const QString& title, State next, const QString& gesture = {});
    void edit(const QString& title, const std::function<void(ThemeDraft&)>& change,
              const QString& gesture = {});
    void borrowFrom(const std::string& name);
    void reloadOriginals();

    void restore(const State& state);
    /// Puts the theme together again.
    void rebuild();
    void listParts();
    void filterParts(const QString& typed);
    void goToPart(int row);
    void showPart();
    void validate();

    Project m_project;
    std::string m_original;
    State m_state;
    std::vector<ThemePart> m_parts;
    std::shared_ptr<const Theme> m_theme;
    std::shared_ptr<const ThemeArt> m_art;
    QString m_failure;
    QUndoStack m_history;
    SheetOriginals m_originals{this};
    QLineEdit* m_name;
    QSpinBox* m_size;
    ChoiceField* m_lender;
    QListWidget* m_list;
    SheetBar* m_sheets;
    PartPicker* m_picker;
    ThemePreview* m_preview;
    QLabel* m_complaint;
    QPushButton* m_accept = nullptr;
};

} // namespace mattock
