#include "model/files/art/art_file.h"

#include "model/art/art_check.h"
#include "model/art/concealment.h"
#include "model/art/entity_art.h"
#include "model/collections.h"
#include "model/files/art/sprite_numbers.h"
#include "model/map/wide_doors.h"

#include <fmt/format.h>

namespace mattock {

namespace {

constexpr int noNumber = -1;

/// The numbers of one cell's sprites, bottom first.
struct NumberedCell {
    Point at;
    std::vector<int> under;
    std::vector<int> above;
};

void copyCellArt(Map& map, const Map& from, Rect area)
{
    for (const Point cell : area) {
        map.tiles[cell] = from.tiles[cell];
        map.floors[cell] = from.floors[cell];
        for (std::size_t layer = 0; layer < map.art.layers.size(); ++layer) {
            map.art.layers[layer].cells[cell] = from.art.layers[layer].cells[cell];
        }
        if (!map.art.hidesDerived.empty()) {
            map.art.hidesDerived[cell] = from.art.hidesDerived[cell];
        }
    }
}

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

/// Layer N of the file holds the Nth sprite of each cell, so there are no more than the deepest cell needs.
class ArtWriter {
public:
    ArtWriter(const Level& level, const ThemeSet& themes, const Definitions& definitions)
        : m_level{level},
          m_themes{themes},
          m_concealment{level.map, level.tileSet, &definitions},
          m_art{themes, m_concealment.cells(), level.tileSet, artSeedOf(level)},
          m_numbers{themes},
          m_under{Grid{level.map.size(), noNumber}}
    {
    }

    ArtFile write(const ArtSheetPaths& paths) &&
    {
        numberCells();
        numberFoundCells();
        const JsonText entities = writeEntities();

        const Theme& theme = m_themes.main();
        const Sheet& main = theme.sheets.front();
        ArtFile art{.columns = main.grid.cellsIn(main.image.size).width,
                    .spriteSize = m_themes.spriteSizeFor(m_level.map)};
        if (m_numbers.hasExtras() || art.spriteSize != theme.spriteSize) {
            art.sheet = m_numbers.all();
            // A graphics card takes a square picture sooner than a long one.
            while (art.columns * art.columns < countOf(art.sheet)) {
                ++art.columns;
            }
        }
        JsonList layers = JsonList::of(m_under, writeNumberRows);
        for (const Grid<int>& layer : m_above) {
            layers.add(writeNumberRows(layer));
        }
        JsonObject file = JsonObject::document("mattock-art");
        file.add("sheet", art.sheet.empty() ? paths.ofTheme : paths.ofLevel)
            .add("sprite_size", art.spriteSize)
            .add("sheet_columns", art.columns)
            .add("background", theme.background)
            .addIf(!m_above.empty(), "above_entities", countOf(m_under))
            .add("layers", layers.block());
        m_numbers.writeTo(file);
        art.text = file.add("entities", entities).file();
        return art;
    }

private:
    void deepen(std::vector<Grid<int>>& layers, std::size_t depth) const
    {
        while (layers.size() < depth) {
            layers.emplace_back(m_level.map.size(), noNumber);
        }
    }

    void numberCells()
    {
        constexpr int rowsInBand = 32;
        const Map& seen = m_concealment.cells();
        const auto put = [this](std::vector<Grid<int>>& layers, Point cell,
                                std::span<const DrawnSprite> stack) {
            deepen(layers, stack.size());
            for (std::size_t layer = 0; layer < stack.size(); ++layer) {
                layers[layer][cell] = m_numbers.inCell(stack[layer]);
            }
        };
        for (int y = 0; y < seen.size().height; y += rowsInBand) {
            const Rect band = Rect{0, y, seen.size().width, rowsInBand}.intersected(seen.bounds());
            const CellStacks stacks{m_art, seen, band};
            for (const Point cell : band) {
                put(m_under, cell, stacks.underEntities(cell));
                put(m_above, cell, stacks.aboveEntities(cell));
            }
        }
    }

    /// The cells that look different once the secret door at `secret` is found. `seen` is left as it was.
    std::vector<NumberedCell> foundCellsOf(Point secret, Map& seen)
    {
        const Rect door = doorAt(m_level.map.tiles, secret, m_level.tileSet);
        const Rect around = door.grown(m_art.reach(seen.art)).intersected(seen.bounds());
        const CellStacks before{m_art, seen, around};
        copyCellArt(seen, m_level.map, door);
        const CellStacks after{m_art, seen, around};
        copyCellArt(seen, m_concealment.cells(), door);
        const auto numberOf = [this](const DrawnSprite& drawn) { return m_numbers.inCell(drawn); };
        std::vector<NumberedCell> cells;
        for (const Point cell : around) {
            if (!std::ranges::equal(before.underEntities(cell), after.underEntities(cell))
                || !std::ranges::equal(before.aboveEntities(cell), after.aboveEntities(cell))) {
                cells.push_back({cell, transformed(after.underEntities(cell), numberOf),
                                 transformed(after.aboveEntities(cell), numberOf)});
            }
        }
        return cells;
    }

    void numberFoundCells()
    {
        Map seen = m_level.map.find(kinds::secret) ? m_concealment.cells() : Map{};
        std::size_t deepest = 0;
        for (const Entity& entity : m_level.map.entities) {
            if (entity.kind != kinds::secret) {
                continue;
            }
            m_found[entity.at] = foundCellsOf(entity.at, seen);
            for (const NumberedCell& cell : m_found[entity.at]) {
                deepen(m_above, cell.above.size());
                deepest = std::max(deepest, cell.under.size());
            }
        }
        // What lies under the entities must do so once it is found.
        deepen(m_under, m_above.empty() ? 0 : deepest);
    }

    JsonText writeFoundCell(const NumberedCell& cell) const
    {
        std::vector<int> numbers = cell.under;
        numbers.resize(std::max(numbers.size(), m_under.size()), noNumber);
        numbers.insert(numbers.end(), cell.above.begin(), cell.above.end());
        numbers.resize(std::max({numbers.size(), m_under.size() + m_above.size(), Theme::mostLayers}),
                       noNumber);
        return JsonObject{}
            .add("x", cell.at.x)
            .add("y", cell.at.y)
            .add("layers", JsonList::of(numbers).line())
            .line();
    }

    JsonText writeFrames(const Entity& entity)
    {
        const Map& map = m_level.map;
        const std::span<const Sprite> frames =
            entity.kind == kinds::secret || isProp(entity, m_themes)
                ? std::span<const Sprite>{}
                : framesInPlace(themeOf(entity, map.art, m_themes), entity, map.tiles, m_level.tileSet);
        return JsonList::of(frames, [this](Sprite frame) { return m_numbers.ofStill({frame}); }).line();
    }

    JsonText writeEntities()
    {
        JsonList entities;
        for (const Entity& entity : m_level.map.entities) {
            if (entity.kind->isEditorMark) {
                continue;
            }
            const JsonText frames = writeFrames(entity);
            const Size cells = entity.footprint().size();
            JsonObject object;
            object.add("kind", entity.kind->name)
                .add("x", entity.at.x)
                .add("y", entity.at.y)
                .add("size", std::min(cells.width, cells.height))
                .addIf(cells.width != cells.height, "width", cells.width)
                .addIf(cells.width != cells.height, "height", cells.height)
                .add("frames", m_concealment.hides(entity) ? JsonList{}.line() : frames);
            if (m_concealment.hides(entity)) {
                const JsonList found =
                    entity.kind == kinds::secret
                        ? JsonList::of(m_found.at(entity.at),
                                       [this](const NumberedCell& cell) { return writeFoundCell(cell); })
                        : JsonList{};
                object.add("found", JsonObject{}.add("frames", frames).add("cells", found.line()).line());
            }
            entities.add(object.line());
        }
        return entities.block();
    }

    const Level& m_level;
    const ThemeSet& m_themes;
    Concealment m_concealment;
    LevelArt m_art;
    SpriteNumbers m_numbers;
    std::vector<Grid<int>> m_under;
    std::vector<Grid<int>> m_above;
    /// By the cells of the secrets.
    std::map<Point, std::vector<NumberedCell>> m_found;
};

} // namespace

ArtFile writeArt(const Level& level, const ThemeSet& themes, const Definitions& definitions,
                 const ArtSheetPaths& paths)
{
    requireWholeArt(level.map, themes);
    return ArtWriter{level, themes, definitions}.write(paths);
}

} // namespace mattock
