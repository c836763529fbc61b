#include "widgets/themes/theme_commands.h"

#include "model/sheets/theme_building.h"
#include "widgets/common/controls/strings.h"
#include "widgets/themes/sheet_file.h"
#include "widgets/themes/theme_dialog.h"

#include <QDir>

namespace mattock {

std::string editTheme(Document& document, const std::string& name, QWidget& parent, const ThemePart& part)
{
    const std::shared_ptr<const Theme> before = document.project().theme(name);
    const ThemeDraft start{recipeOf(*before)};
    ThemeDialog dialog{document.project(), start, before->name, &parent};
    dialog.choosePart(part);
    if (dialog.exec() != QDialog::Accepted || dialog.draft() == start || *dialog.theme() == *before) {
        return before->name;
    }
    document.apply(ThemeCommands::tr("Change the theme %1").arg(qt(before->name)),
                   replacingTheme(document.project(), before->name, dialog.theme(), dialog.draft().renames));
    return dialog.theme()->name;
}

ThemeCommands::ThemeCommands(Document& document) : m_document{document}
{
    connect(&m_originals, &SheetOriginals::changed, this, &ThemeCommands::reloadOriginals);
    connect(&m_originals, &SheetOriginals::message, this, &ThemeCommands::message);
    connect(&document, &Document::changed, this, [this](const Patch& patch) {
        if (hasEditOf<EditOf<Theme>>(patch)) {
            m_originals.watch(m_document.project().themes);
        }
    });
    // Queued, so that everyone has met the new project before it is edited.
    connect(
        &document, &Document::replaced, this,
        [this] {
            m_originals.forget();
            m_originals.watch(m_document.project().themes);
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
    const Project& project = m_document.project();
    const std::string stem = QFileInfo{file->path}.completeBaseName().toStdString();
    ThemeDraft draft{newRecipe(project.freeName<Theme>(stem), *project.theme({}))};
    draft.addSheet(file->sheetFor(draft.recipe.base));
    ThemeDialog dialog{project, std::move(draft), {}, &parent};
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

void ThemeCommands::reloadOriginals()
{
    const auto copyOf = [this](const Theme& theme, const Sheet& sheet) {
        const std::string path = m_document.stored().pathOf<Theme>(theme.name);
        return path.empty() ? QString{}
                            : QDir{m_document.folder()}.filePath(qt(folderOf(path) + sheet.image.file));
    };
    const Project& project = m_document.project();
    std::map<std::string, ThemeDraft> drafts;
    for (SheetOriginals::Saved& saved : m_originals.look(project.themes, copyOf)) {
        drafts.try_emplace(saved.theme, recipeOf(*project.theme(saved.theme)))
            .first->second.replacePicture(saved.sheet, std::move(saved.png));
    }
    Patch patch;
    for (const auto& [name, draft] : drafts) {
        patch.emplace_back(EditOf<Theme>{project.theme(name), handleTo(buildTheme(draft.recipe))});
    }
    if (!patch.empty()) {
        m_document.apply(tr("Reload a theme's sheet"), std::move(patch));
    }
}

} // namespace mattock
