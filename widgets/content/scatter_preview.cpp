#include "widgets/content/scatter_preview.h"

#include "generators/catalogue/catalogue.h"
#include "generators/core/prepared_project.h"

namespace mattock {

Level scatterPreviewOf(const Project& project, int index, int depth)
{
    Content content = *project.content;
    content.scatterTables = {project.content->scatterTables.at(index)};
    for (ScatterEntry& entry : content.scatterTables.front().entries) {
        entry.tags.clear();
    }
    Preset preset = defaultPreset("bsp");
    preset.ambient = {0x50, 0x4c, 0x58};
    preset.parameters = {{"width", 52},          {"height", 16},        {"room_share", 80},
                         {"scatter_chance", 60}, {"monster_chance", 0}, {"treasure_chance", 0},
                         {"decor_chance", 0},    {"crack_chance", 0}};
    // Without the pieces, which would take far longer to prepare than the rooms take to make.
    const PreparedProject prepared{
        Project{.content = std::make_shared<const Content>(std::move(content)), .themes = project.themes}};
    return generate(prepared, {std::move(preset), Seed{1}, depth});
}

} // namespace mattock
