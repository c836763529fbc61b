#include "model/files/art/art_file.h"

#include "model/collections.h"
#include "model/shapes/level_shapes.h"

#include <fmt/format.h>

namespace mattock {

namespace {

/// One row of numbers a line.
JsonText writeNumberRows(const Grid<int>& layer)
{
    JsonList rows;
    for (int y = 0; y < layer.height(); ++y) {
        std::string row;
        for (const int number : layer.row(y)) {
            row.append(row.empty() ? "[" : ",").append(fmt::format_int{number}.c_str());
        }
        rows.add(JsonText::raw(row + ']'));
    }
    return rows.block();
}

JsonText writeRectangles(const std::vector<Rect>& rectangles)
{
    return JsonList::of(rectangles,
                        [](Rect area) {
                            return JsonText::raw(
                                fmt::format("[{}, {}, {}, {}]", area.x, area.y, area.width, area.height));
                        })
        .block();
}

JsonText writeFoundCell(NumberedCell cell)
{
    cell.layers.resize(std::max(cell.layers.size(), Theme::mostLayers), noNumber);
    return JsonObject{}
        .add("x", cell.at.x)
        .add("y", cell.at.y)
        .add("layers", JsonList::of(cell.layers).line())
        .line();
}

JsonText writeDoor(const NumberedDoor& door)
{
    return JsonObject{}
        .add("x", door.opened.at.x)
        .add("y", door.opened.at.y)
        .add("layer", door.layer)
        .add("shut", door.shut)
        .add("open", door.open)
        .add("open_layers", JsonList::of(door.opened.layers).line())
        .line();
}

JsonText writeNumberedEntity(const NumberedEntity& numbered, const Entity& entity)
{
    const JsonText frames = JsonList::of(numbered.frames).line();
    const Size cells = entity.footprint().size();
    const std::optional<Color> tint = entity[fields::variantTint];
    JsonObject found;
    found.add("frames", frames).add("cells", JsonList::of(numbered.found, writeFoundCell).line());
    if (numbered.door) {
        found.add("door", writeDoor(*numbered.door));
    }
    return JsonObject{}
        .add("kind", entity.kind->name)
        .add("x", entity.at.x)
        .add("y", entity.at.y)
        .add("size", std::min(cells.width, cells.height))
        .addIf(cells.width != cells.height, "width", cells.width)
        .addIf(cells.width != cells.height, "height", cells.height)
        .addIf(tint.has_value(), "tint", JsonText::orNull(tint))
        .add("frames", numbered.isHidden ? JsonList{}.line() : frames)
        .addIf(numbered.isHidden, "found", found.line())
        .line();
}

void addAnimations(JsonObject& file, const std::vector<NumberedAnimation>& animations)
{
    const auto isTimed = [](const NumberedAnimation& animation) { return !animation.milliseconds.empty(); };
    JsonList frames;
    JsonList durations;
    for (const NumberedAnimation& animation : animations) {
        frames.add(JsonList::of(animation.frames).line());
        durations.add(isTimed(animation) ? JsonList::of(animation.milliseconds).line() : JsonText::null());
    }
    file.add("animations", frames.line())
        .addIf(std::ranges::any_of(animations, isTimed), "durations", durations.line());
}

} // namespace

std::string writeArt(const ArtFile& art, const Level& level, const ArtPaths& paths)
{
    const auto writeEntity = [&level](const NumberedEntity& numbered) {
        return writeNumberedEntity(numbered, level.map.entities[numbered.index]);
    };
    const auto writeOutline = [](const std::vector<Point>& corners) { return JsonList::of(corners).line(); };
    JsonObject file = JsonObject::document("mattock-art");
    file.add("sheet", paths.sheet)
        .add("sprite_size", art.spriteSize)
        .add("sheet_columns", art.columns)
        .add("background", art.background)
        .addIf(!paths.light.empty(), "light", paths.light)
        .addIf(art.layersUnderEntities < countOf(art.layers), "above_entities", art.layersUnderEntities)
        .add("layers", JsonList::of(art.layers, writeNumberRows).block());
    addAnimations(file, art.animations);
    return file.addIf(!art.sources.empty(), "sources", JsonList::of(art.sources).block())
        .add("entities", JsonList::of(art.entities, writeEntity).block())
        .add("doors", JsonList::of(art.doors, writeDoor).block())
        .add("collision", writeRectangles(collisionOf(level.map, level.tileSet)))
        .add("obstacles", writeRectangles(obstaclesOf(level.map, level.tileSet)))
        .add("outlines", JsonList::of(art.outlines, writeOutline).block())
        .file();
}

} // namespace mattock
