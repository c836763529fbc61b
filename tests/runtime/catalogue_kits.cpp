// Usage: catalogue_kits FOLDER
// Writes what another program needs to be held against the seed catalogue: each of its projects as a folder
// NAME and as NAME.kit, and catalogue.tsv. That has a line for each level, with the kit's file, the request,
// and the catalogue's hash of the level's file.

#include "model/disk/project_folder.h"
#include "model/disk/project_loading.h"
#include "model/files/maps/field_json.h"
#include "model/packs/kit_writer.h"
#include "model/sheets/theme_building.h"
#include "tests/support/seed_catalogue.h"

#include <QCoreApplication>
#include <QDir>

#include <fmt/format.h>

using namespace mattock;
using namespace mattock::test;

namespace {

const StoredProject& frozenStarter()
{
    static const StoredProject stored = loadProject(MATTOCK_SOURCE_DIR "/tests/fixtures/starter");
    return stored;
}

/// The projects that are made in code have themes that are only names, and a kit needs their pixels.
Project withDrawableThemes(Project project)
{
    std::vector<SheetName> painted;
    for (const PiecePtr& piece : project.pieces) {
        std::ranges::copy(piece->map.art.sheets, std::back_inserter(painted));
    }
    for (const Dressing& dressing : project.dressings) {
        std::ranges::copy(dressing.sheets, std::back_inserter(painted));
    }
    for (std::shared_ptr<const Theme>& bare : project.themes) {
        if (!bare->sheets.empty()) {
            continue;
        }
        // Its walls do not rise, which would change where a room's theme ends.
        Theme theme = *frozenStarter().project.theme("1-bit");
        theme.name = bare->name;
        for (const SheetName& name : painted) {
            Sheet sheet = theme.sheets.front();
            sheet.name = name.sheet;
            theme = name.theme == theme.name ? withSheet(theme, std::move(sheet)) : theme;
        }
        bare = std::make_shared<const Theme>(std::move(theme));
    }
    return project;
}

/// Asks for `order` by a preset of `project`, which gets one without parameters if it has none of that name.
std::string requestFor(const LevelOrder& order, Project& project)
{
    if (project.find<Preset>(order.preset.name) == nullptr) {
        Preset bare = order.preset;
        bare.parameters.clear();
        project.put(std::move(bare));
    }
    const FieldValues& stored = project.preset(order.preset.name).parameters;
    FieldValues changes = order.preset.parameters;
    std::erase_if(changes, [&stored](const auto& value) {
        return stored.contains(value.first) && stored.at(value.first) == value.second;
    });
    return JsonObject{}
        .add("preset", order.preset.name)
        .add("seed", order.seed.text())
        .add("depth", order.depth)
        .add("set", writeValues(changes).line())
        .line()
        .text();
}

/// The hashes are read from the catalogue, so that they owe nothing to this build.
std::map<std::string, std::string> expectedHashes()
{
    const std::string text = readFile(MATTOCK_SOURCE_DIR "/tests/generators/seed_catalogue.txt");
    std::map<std::string, std::string> hashes;
    for (const QString& line : QString::fromStdString(text).split('\n', Qt::SkipEmptyParts)) {
        hashes[line.section(' ', 0, 2).toStdString()] = line.section(' ', 4).trimmed().toStdString();
    }
    return hashes;
}

void writeProjectAndKit(const QString& path, const Project& project)
{
    const FileSet files = withEdits(frozenStarter(), withDrawableThemes(project)).files;
    // Nothing is removed but what an earlier run left.
    if (QFileInfo::exists(path + ".kit")) {
        QDir{path}.removeRecursively();
    }
    createProjectFolder(path, files);
    writeFile(path + ".kit", kitOf(loadProject(path)));
}

void writeCatalogue(const QDir& folder)
{
    const std::map<std::string, std::string> hashes = expectedHashes();
    std::map<std::string, Project> projects;
    std::string lines;
    for (const CatalogueEntry& entry : seedCatalogue()) {
        const auto& [name, prepared] = *entry.project;
        Project& project = projects.try_emplace(name, prepared.project()).first->second;
        lines +=
            fmt::format("{}.kit\t{}\t{}\n", name, requestFor(entry.order, project), hashes.at(entry.name));
    }
    makeFolder(folder.path());
    for (const auto& [name, project] : projects) {
        writeProjectAndKit(folder.filePath(QString::fromStdString(name)), project);
    }
    writeFile(folder.filePath("catalogue.tsv"), lines);
}

} // namespace

int main(int argc, char** argv)
try {
    const QCoreApplication application{argc, argv};
    if (argc != 2) {
        fmt::print(stderr, "Usage: catalogue_kits FOLDER\n");
        return 2;
    }
    writeCatalogue(QCoreApplication::arguments().at(1));
    return 0;
} catch (const std::exception& failure) {
    qCritical("catalogue_kits: %s", failure.what());
    return 1;
}
