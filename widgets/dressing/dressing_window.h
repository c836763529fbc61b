#pragma once

#include "widgets/common/controls/fields.h"
#include "widgets/dressing/dressing_session.h"

#include <QMainWindow>
#include <QStackedWidget>

namespace mattock {

/// The editor of dressing rules. It works on the document, beside the main window.
class DressingWindow : public QMainWindow {
    Q_OBJECT

public:
    DressingWindow(Document& document, QWidget* parent);
    DressingWindow(const DressingWindow&) = delete;
    DressingWindow& operator=(const DressingWindow&) = delete;
    ~DressingWindow() override;

    DressingSession& session() { return m_session; }
    /// Comes to the front with that level in the preview, and its preset's dressing if it has one.
    void openOn(const LevelRequest& request);

Q_SIGNALS:
    void saveWanted();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    QWidget* makeRulePage(QMenu& ruleMenu, QMenu& patternMenu);
    void addProjectCommands(QMenu& dressingMenu, QMenu& editMenu);
    void renameRule(const QString& name);
    void display();

    DressingSession m_session;
    QStackedWidget* m_pages;
    TextField* m_ruleName;
    QAction* m_undo = nullptr;
    QAction* m_redo = nullptr;
};

} // namespace mattock
