#pragma once

#include "widgets/themes/theme_commands.h"
#include "widgets/themes/theme_preview.h"

#include <QDialog>
#include <QLabel>
#include <QListWidget>

namespace mattock {

/// Lists the project's themes, to add, change or delete one, or make it the default.
class ThemesDialog : public QDialog {
    Q_OBJECT

public:
    ThemesDialog(Document& document, ThemeCommands& commands, QWidget* parent);

private:
    std::string chosen() const;
    /// Lists the themes afresh, with `name` chosen if there is such a theme.
    void list(const std::string& name);
    void showChosen();

    Document& m_document;
    QListWidget* m_list;
    ThemePreview* m_preview;
    QLabel* m_users;
    QPushButton* m_makeDefault = nullptr;
    QPushButton* m_delete = nullptr;
};

} // namespace mattock
