#pragma once

#include <QDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QMenuBar>

namespace mattock {

/// Finds any enabled command of a menu bar by a few of its letters.
class CommandPalette : public QDialog {
    Q_OBJECT

public:
    explicit CommandPalette(QMenuBar& menus);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void collect(const QList<QAction*>& actions, const QString& path);
    void filter(const QString& typed);
    void runCurrent();

    QLineEdit* m_search;
    QListWidget* m_list;
    QList<QAction*> m_actions;
};

} // namespace mattock
