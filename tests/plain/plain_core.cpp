// Usage: plain_core [PROJECT]
// Reads a project, generates a level, autotiles it and prints it, all without Qt.

#include "generators/catalogue/catalogue.h"
#include "model/files/art/art_file.h"
#include "model/files/maps/level_file.h"
#include "model/files/project/project_files.h"

#include <filesystem>
#include <fstream>
#include <iostream>

using namespace mattock;

namespace {

FileSet filesUnder(const std::filesystem::path& folder)
{
    FileSet files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator{folder}) {
        if (entry.is_regular_file()) {
            std::ifstream file{entry.path(), std::ios::binary};
            files[entry.path().lexically_relative(folder).generic_string()].assign(
                std::istreambuf_iterator<char>{file}, {});
        }
    }
    return files;
}

std::string levelFileFrom(FileSet files)
{
    const StoredProject stored = readProject(std::move(files), themeWithoutPixels);
    const Project& project = stored.project;
    requireUndamaged(project, stored.problems);
    const Level level = generate(PreparedProject{project}, {project.preset("snap"), Seed{"1"}});
    const JsonNode art =
        JsonNode::parse(writeArt(level, project.themeSet(level.theme), *project.content, {}).text, "art");
    if (countOf(art["layers"].items().at(0).items()) != level.map.size().height) {
        art["layers"].fail("must have a row of sprites for each row of the level");
    }
    return writeLevel(level).file();
}

} // namespace

int main(int argc, char** argv)
{
    try {
        std::cout << levelFileFrom(filesUnder(argc > 1 ? argv[1] : MATTOCK_SOURCE_DIR "/resources/starter"));
        return 0;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
