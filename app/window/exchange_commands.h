#pragma once

#include "model/exchange/import/map_import.h"
#include "widgets/common/document/document.h"
#include "widgets/workspace/workspace.h"

namespace mattock {

/// Brings in other tools' maps, and writes maps for them.
class ExchangeCommands : public QObject {
    Q_OBJECT

public:
    ExchangeCommands(Document& document, QWidget& window, std::function<Workspace&()> workspace);

    /// For the File menu.
    QList<QAction*> actions() const { return m_actions; }
    /// For files that were dropped or opened. Those that leave nothing to ask or to say come straight in.
    void importFiles(const QStringList& paths);

Q_SIGNALS:
    void imported(const QString& title, const std::vector<mattock::PiecePtr>& pieces);
    void message(const QString& text);

private:
    void chooseImport();
    void preview(const QStringList& paths);
    /// As one step to undo.
    void add(Import added, const RememberedRules& rules);
    void exportShownMap();

    Document& m_document;
    QWidget& m_window;
    std::function<Workspace&()> m_workspace;
    QList<QAction*> m_actions;
};

} // namespace mattock
