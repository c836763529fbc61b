#include "app/window/exchange_commands.h"

#include "model/formats/map_files.h"
#include "widgets/common/controls.h"
#include "widgets/common/strings.h"

#include <QFileDialog>

namespace mattock {

ExchangeCommands::ExchangeCommands(Document& document, ProjectCommands& projects, QWidget& window,
                                   std::function<Workspace&()> workspace)
    : m_document{document}, m_projects{projects}, m_window{window}, m_workspace{std::move(workspace)}
{
    m_actions = {makeAction(this, {"import", tr("&Import pieces…"), "import", {Qt::CTRL | Qt::Key_I}},
                            [this] { chooseImport(); })};
}

void ExchangeCommands::chooseImport()
{
    const QStringList paths = QFileDialog::getOpenFileNames(
        &m_window, tr("Import pieces"), {}, tr("Maps (*.txt *.md *.png *.bmp *.json *.map);;All files (*)"));
    if (!paths.isEmpty()) {
        importFiles(paths);
    }
}

void ExchangeCommands::importFiles(const QStringList& paths)
{
    m_projects.attempt(tr("Nothing was imported."), [&] {
        const std::vector<PiecePtr> pieces = importPieces(paths, m_document.project(), {});
        const QString count = qt(counted(countOf(pieces), "piece"));
        Q_EMIT imported(tr("Import %1").arg(count), pieces);
        Q_EMIT message(tr("Imported %1.").arg(count));
    });
}

} // namespace mattock
