#include "widgets/themes/theme_commands.h"

#include "model/files/art/sheet_json.h"
#include "model/project/edits/document_edits.h"
#include "model/sheets/theme_building.h"
#include "widgets/common/controls/strings.h"
#include "widgets/themes/theme_dialog.h"

#include <QDir>

namespace mattock {

namespace {

QString originalOf(const Theme& theme)
{
    return theme.sheets.size() > 1 && theme.sheets[1].image.png
               ? SheetFile::originOf(*theme.sheets[1].image.png)
               : QString{};
}

} // namespace

std::string editTheme(Document& document, const std::string& name, QWidget& parent, const ThemePart& part)
{
    const std::shared_ptr<const Theme> before = document.project().theme(name);
    ThemeDialog dialog{document.project(), recipeOf(*before), before->name, &parent};
    dialog.choosePart(part);
    const std::shared_ptr<const Theme> after = dialog.exec() == QDialog::Accepted ? dialog.theme() : before;
    if (*after != *before) {
        document.apply(ThemeCommands::tr("Change the theme %1").arg(qt(before->name)),
                       replacingDocument<Theme>(document.project(), before->name, after));
    }
    return after->name;
}

ThemeCommands::ThemeCommands(Document& document) : m_document{document}
{
    connect(&m_watch, &PathWatch::changed, this, &ThemeCommands::reloadOriginals);
    connect(&document, &Document::changed, this, [this](const Patch& patch) {
        if (hasEditOf<EditOf<Theme>>(patch)) {
            watchOriginals();
        }
    });
    // Queued, so that everyone has met the new project before it is edited.
    connect(
        &document, &Document::replaced, this,
        [this] {
            m_seen.clear();
            watchOriginals();
            reloadOriginals();
        },
        Qt::QueuedConnection);
}

std::string ThemeCommands::add(QWidget& parent)
{
    const auto file = SheetFile::choose(parent);
    if (!file) {
        return {};
    }
    file->remember();
    const Project& project = m_document.project();
    const std::string name = project.freeName<Theme>(QFileInfo{file->path}.completeBaseName().toStdString());
    ThemeRecipe recipe = newRecipe(name, *project.theme({}));
    recipe.base.sheets.push_back(newSheet(recipe.base, file->fileName(), file->png, {}));
    ThemeDialog dialog{project, std::move(recipe), {}, &parent};
    if (dialog.exec() != QDialog::Accepted) {
        return {};
    }
    const std::shared_ptr<const Theme> theme = dialog.theme();
    m_document.apply(tr("Add the theme %1").arg(qt(theme->name)), {EditOf<Theme>{nullptr, theme}});
    Q_EMIT message(
        tr("Added %1. Choose it for a preset in Generate, or make it the default in Edit › Themes.")
            .arg(qt(theme->name)));
    return theme->name;
}

void ThemeCommands::watchOriginals()
{
    QStringList paths;
    for (const std::shared_ptr<const Theme>& theme : m_document.project().themes) {
        paths.append(originalOf(*theme));
    }
    paths.removeAll(QString{});
    m_watch.watch(std::move(paths));
}

bool ThemeCommands::isNewer(const QString& original, const Theme& theme) const
{
    const QFileInfo file{original};
    if (const auto seen = m_seen.find(original); seen != m_seen.end()) {
        return file.exists() && file.lastModified() != seen->second;
    }
    const std::string path = m_document.stored().pathOf<Theme>(theme.name);
    const QFileInfo copy{
        path.empty() ? QString{}
                     : QDir{m_document.folder()}.filePath(qt(folderOf(path) + theme.sheets[1].image.file))};
    return file.exists() && (!copy.exists() || file.lastModified() >= copy.lastModified());
}

void ThemeCommands::reloadOriginals()
{
    Patch patch;
    std::map<QString, QDateTime> seen = m_seen;
    for (const std::shared_ptr<const Theme>& theme : m_document.project().themes) {
        const QString original = originalOf(*theme);
        if (original.isEmpty() || !isNewer(original, *theme)) {
            continue;
        }
        seen[original] = QFileInfo{original}.lastModified();
        try {
            if (const SheetFile file = SheetFile::read(original); file.png != *theme->sheets[1].image.png) {
                file.remember();
                ThemeRecipe recipe = recipeOf(*theme);
                recipe.base.sheets[1].image = sheetImageOf(recipe.base.sheets[1].image.file, file.png);
                patch.emplace_back(
                    EditOf<Theme>{theme, std::make_shared<const Theme>(buildTheme(std::move(recipe)))});
                Q_EMIT message(tr("Reloaded %1.").arg(qt(file.fileName())));
            }
        } catch (const Failure& failure) {
            Q_EMIT message(
                tr("The sheet of %1 was not reloaded: %2.").arg(qt(theme->name), qt(failure.what())));
        }
    }
    m_seen = std::move(seen);
    if (!patch.empty()) {
        m_document.apply(tr("Reload a theme's sheet"), std::move(patch));
    }
}

} // namespace mattock
