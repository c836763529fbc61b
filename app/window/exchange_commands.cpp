#include "app/window/exchange_commands.h"

#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/failures.h"
#include "widgets/common/controls/strings.h"
#include "widgets/exchange/import_dialog.h"
#include "widgets/exchange/map_export_dialog.h"
#include "widgets/paint/paint_workspace.h"

#include <QFileDialog>
#include <QSettings>

#include <fmt/format.h>

namespace mattock {

namespace {

constexpr auto folderKey = "import_folder";

/// Nothing if the files need the dialog: to settle something, to show a warning or new definitions, or to be
/// read at leisure.
std::optional<Import> plainImport(const QStringList& paths, const Project& project)
{
    constexpr qint64 mostBytes = 64'000;
    qint64 bytes = 0;
    for (const QString& path : paths) {
        bytes += QFileInfo{path}.isFile() ? QFileInfo{path}.size() : mostBytes;
    }
    if (bytes >= mostBytes) {
        return std::nullopt;
    }
    try {
        ReadingNotes notes;
        Import found = importFiles(paths, project, {.reading = {.notes = &notes}});
        return notes.warnings.empty() && !notes.hasWangSet && found.additions.empty()
                   ? std::optional{std::move(found)}
                   : std::nullopt;
    } catch (const Failure&) {
        return std::nullopt;
    }
}

} // namespace

ExchangeCommands::ExchangeCommands(Document& document, QWidget& window, std::function<Workspace&()> workspace)
    : m_document{document}, m_window{window}, m_workspace{std::move(workspace)}
{
    m_actions = {
        makeAction(this, {"import", tr("&Import…"), "import", {Qt::CTRL | Qt::Key_I}},
                   [this] { chooseImport(); }),
        makeAction(
            this, {"export_map", tr("Export &map…"), "export", {Qt::CTRL | Qt::SHIFT | Qt::Key_E}},
            [this] { attempt(m_window, tr("The map was not exported."), [this] { exportShownMap(); }); })};
}

void ExchangeCommands::chooseImport()
{
    const QStringList paths =
        QFileDialog::getOpenFileNames(&m_window, tr("Import"), QSettings{}.value(folderKey).toString(),
                                      tr("Maps (%1);;All files (*)").arg(importablePatterns().join(' ')));
    if (!paths.isEmpty()) {
        QSettings{}.setValue(folderKey, QFileInfo{paths.front()}.absolutePath());
        preview(paths);
    }
}

void ExchangeCommands::importFiles(const QStringList& paths)
{
    if (const auto plain = plainImport(paths, m_document.project())) {
        add(*plain, m_document.project().settings.importRules);
    } else {
        // At the start, the window has yet to be shown.
        QMetaObject::invokeMethod(this, [this, paths] { preview(paths); }, Qt::QueuedConnection);
    }
}

void ExchangeCommands::preview(const QStringList& paths)
{
    ImportDialog dialog{m_document.snapshot(), paths, &m_window};
    if (dialog.exec() == QDialog::Accepted) {
        add(dialog.chosen(), dialog.rules());
    }
}

void ExchangeCommands::add(Import added, const RememberedRules& rules)
{
    Project project = added.preparing(m_document.project());
    project.settings.importRules = rules;
    Patch patch = patchBetween(m_document.project(), project);
    // While the dialog was open, a change on disk may have taken one of the names.
    for (PiecePtr& piece : added.pieces) {
        Piece renamed = *piece;
        renamed.name = project.freeName<Piece>(piece->name);
        piece = std::make_shared<const Piece>(std::move(renamed));
        project.put(piece);
    }
    const QString what = qt(listed(added.counts()));
    const QString title = tr("Import %1").arg(what);
    m_document.history().beginMacro(title);
    if (!patch.empty()) {
        m_document.apply(title, std::move(patch));
    }
    if (!added.pieces.empty()) {
        Q_EMIT imported(title, added.pieces);
    }
    m_document.history().endMacro();
    Q_EMIT message(tr("Imported %1.").arg(what));
}

void ExchangeCommands::exportShownMap()
{
    const std::shared_ptr<const Level> shown = m_workspace().level();
    if (!shown) {
        Q_EMIT message(tr("There is no map on the canvas to export."));
        return;
    }
    MapExportDialog::Subject subject{.name = "level",
                                     .level = shown,
                                     .themes = m_document.project().themeSet(shown->theme),
                                     .content = m_document.project().content,
                                     .inputs = {m_document.folder()}};
    if (auto* paint = qobject_cast<PaintWorkspace*>(&m_workspace())) {
        subject.piece = paint->session().piece();
        subject.name = subject.piece->name;
        Level level = levelOf(*subject.piece, m_document.project());
        level.theme = subject.themes.main().name;
        subject.level = std::make_shared<const Level>(std::move(level));
    } else if (const auto& origin = subject.level->origin) {
        requireUndamaged(m_document.project(), m_document.stored().problems);
        subject.name = fmt::format("{}-{}", origin->generator, origin->seed.text());
    }
    if (MapExportDialog dialog{std::move(subject), &m_window}; dialog.exec() == QDialog::Accepted) {
        Q_EMIT message(dialog.summary());
    }
}

} // namespace mattock
