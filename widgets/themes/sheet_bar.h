#pragma once

#include "model/sheets/theme_draft.h"
#include "widgets/common/controls/fields.h"
#include "widgets/themes/grid_fields.h"

#include <QLabel>

namespace mattock {

/// In the theme editor: which sheet is on show, its grid, what can be done with it, and what is wrong with
/// it.
class SheetBar : public QWidget {
    Q_OBJECT

public:
    /// Gives the documents that were painted from a sheet.
    using UserFinder = std::function<std::vector<DocumentName>(const std::string& sheet)>;
    /// `draft` is the editor's, which alone changes it.
    SheetBar(const ThemeDraft& draft, UserFinder paintedFrom);

    /// After the draft has changed. It moves to `sheet` if there is such a one.
    void display(const std::string& sheet);
    std::string chosen() const { return m_choice->chosen(); }
    bool showsProblem() const;

Q_SIGNALS:
    void sheetChosen();
    /// `sheet` is the one to show afterwards. Edits in a row with the same `gesture` undo as one.
    void edited(const QString& title, const mattock::ThemeDraft& draft, const std::string& sheet,
                const QString& gesture = {});

private:
    const Sheet& sheet() const { return m_draft.sheet(chosen()); }
    void showNotice();

    void add();
    void rename();
    void replacePicture();
    void acceptSize();
    void remove();

    const ThemeDraft& m_draft;
    UserFinder m_paintedFrom;
    ChoiceField* m_choice;
    GridFields* m_grid;
    QAction* m_rename;
    QAction* m_replace;
    QAction* m_remove;
    QWidget* m_notice;
    QLabel* m_noticeIcon;
    QLabel* m_noticeText;
    QPushButton* m_addFirst = nullptr;
    QPushButton* m_find = nullptr;
    QPushButton* m_acceptSize = nullptr;
};

} // namespace mattock
