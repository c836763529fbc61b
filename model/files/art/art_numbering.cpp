// `artOf`: gives every sprite of a level its number.

#include "model/art/art_check.h"
#include "model/art/concealment.h"
#include "model/art/entity_art.h"
#include "model/collections.h"
#include "model/files/art/art_file.h"
#include "model/files/art/sprite_numbers.h"
#include "model/map/wide_doors.h"
#include "model/shapes/door_art.h"
#include "model/shapes/level_shapes.h"

namespace mattock {

namespace {

/// The numbers of one cell's sprites, bottom first, before it is known how many layers there are.
struct StackedCell {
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

class ArtNumberer {
public:
    ArtNumberer(const Level& level, const ThemeSet& themes, const Definitions* definitions)
        : m_level{level},
          m_themes{themes},
          m_concealment{level.map, level.tileSet, definitions},
          m_art{themes, m_concealment.cells(), level.tileSet, artSeedOf(level)},
          m_numbers{themes},
          m_under{Grid{level.map.size(), noNumber}}
    {
    }

    ArtFile number() &&
    {
        numberCells();
        numberFoundCells();
        const Theme& theme = m_themes.main();
        const Sheet& main = theme.sheets.front();
        ArtFile art{.columns = main.grid.cellsIn(main.image.size).width,
                    .spriteSize = m_themes.spriteSizeFor(m_level.map),
                    .background = theme.background,
                    .entities = numberEntities(),
                    .outlines = shadowOutlinesOf(m_concealment.cells(), m_level.tileSet)};
        numberDoors(art);
        if (m_numbers.hasExtras() || art.spriteSize != theme.spriteSize) {
            art.sheet = m_numbers.all();
            // A graphics card takes a square picture sooner than a long one.
            while (art.columns * art.columns < countOf(art.sheet)) {
                ++art.columns;
            }
        }
        art.animations = m_numbers.animations();
        art.sources = m_numbers.sources();
        art.layersUnderEntities = countOf(m_under);
        art.layers = std::move(m_under);
        std::ranges::move(m_above, std::back_inserter(art.layers));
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

    std::vector<int> numbersOf(std::span<const DrawnSprite> stack)
    {
        return transformed(stack, [this](const DrawnSprite& drawn) { return m_numbers.inCell(drawn); });
    }

    /// The cells that look different once the secret door at `secret` is found. `seen` is left as it was.
    std::vector<StackedCell> foundCellsOf(Point secret, Map& seen)
    {
        const Rect door = doorAt(m_level.map.tiles, secret, m_level.tileSet);
        const Rect around = door.grown(m_art.reach(seen.art)).intersected(seen.bounds());
        const CellStacks before{m_art, seen, around};
        copyCellArt(seen, m_level.map, door);
        const CellStacks after{m_art, seen, around};
        copyCellArt(seen, m_concealment.cells(), door);
        std::vector<StackedCell> cells;
        for (const Point cell : around) {
            if (!std::ranges::equal(before.underEntities(cell), after.underEntities(cell))
                || !std::ranges::equal(before.aboveEntities(cell), after.aboveEntities(cell))) {
                cells.push_back(
                    {cell, numbersOf(after.underEntities(cell)), numbersOf(after.aboveEntities(cell))});
            }
        }
        return cells;
    }

    void numberFoundCells()
    {
        Map seen = m_level.map.find(kinds::secret) ? m_concealment.cells() : Map{};
        for (const Entity& entity : m_level.map.entities) {
            if (entity.kind != kinds::secret || !m_concealment.hides(entity)) {
                continue;
            }
            m_found[entity.at] = foundCellsOf(entity.at, seen);
            for (const StackedCell& cell : m_found[entity.at]) {
                deepen(m_above, cell.above.size());
                deepen(m_under, cell.under.size());
            }
        }
    }

    NumberedCell inLayers(const StackedCell& cell) const
    {
        std::vector<int> numbers = cell.under;
        numbers.resize(m_under.size(), noNumber);
        numbers.insert(numbers.end(), cell.above.begin(), cell.above.end());
        numbers.resize(m_under.size() + m_above.size(), noNumber);
        return {cell.at, std::move(numbers)};
    }

    std::vector<int> framesFor(const Entity& entity)
    {
        const Map& map = m_level.map;
        if (entity.kind == kinds::secret || isProp(entity, m_themes)) {
            return {};
        }
        return transformed(
            framesInPlace(themeOf(entity, map.art, m_themes), entity, map.tiles, m_level.tileSet),
            [this](Sprite frame) { return m_numbers.ofStill({frame}); });
    }

    std::vector<NumberedEntity> numberEntities()
    {
        std::vector<NumberedEntity> entities;
        for (int index = 0; const Entity& entity : m_level.map.entities) {
            if (!entity.kind->isEditorMark) {
                entities.push_back({index, framesFor(entity), m_concealment.hides(entity)});
            }
            ++index;
        }
        return entities;
    }

    NumberedDoor numberDoor(const DoorPainter& painter, const Map& map, Point cell)
    {
        const DoorArt door = painter.at(cell);
        const auto numberOf = [this](const DrawnSprite& drawn) {
            return drawn.sprite == noSprite ? noNumber : m_numbers.inCell(drawn);
        };
        const std::vector<int> above =
            m_above.empty() ? std::vector<int>{}
                            : numbersOf(CellStacks{m_art, map, Rect::at(cell)}.aboveEntities(cell));
        m_doorCells[cell] = {{{cell, numbersOf(door.shut), above}, {cell, numbersOf(door.open), above}}};
        deepen(m_under, std::max(door.shut.size(), door.open.size()));
        return {door.layer, numberOf(door.shutSprite), numberOf(door.openSprite), {}, {cell}};
    }

    void layOut(NumberedDoor& door) const
    {
        const auto& [shut, open] = m_doorCells.at(door.opened.at);
        door.shutLayers = inLayers(shut).layers;
        door.opened = inLayers(open);
    }

    /// And lays out all that changes in play, now that the number of layers is known.
    void numberDoors(ArtFile& art)
    {
        const Map& seen = m_concealment.cells();
        const DoorPainter plain{m_art, seen};
        art.doors = transformed(doorCellsOf(seen), [&](Point cell) { return numberDoor(plain, seen, cell); });
        const DoorPainter secret{m_art, m_level.map};
        for (NumberedEntity& numbered : art.entities) {
            const Entity& entity = m_level.map.entities[numbered.index];
            if (entity.kind == kinds::secret && numbered.isHidden) {
                numbered.door = numberDoor(secret, m_level.map, entity.at);
            }
        }
        for (NumberedDoor& door : art.doors) {
            layOut(door);
        }
        for (NumberedEntity& numbered : art.entities) {
            if (std::optional<NumberedDoor>& door = numbered.door) {
                layOut(*door);
                numbered.found = transformed(m_found.at(door->opened.at),
                                             [this](const StackedCell& cell) { return inLayers(cell); });
            }
        }
    }

    const Level& m_level;
    const ThemeSet& m_themes;
    Concealment m_concealment;
    LevelArt m_art;
    SpriteNumbers m_numbers;
    std::vector<Grid<int>> m_under;
    std::vector<Grid<int>> m_above;
    /// By the cells of the secrets.
    std::map<Point, std::vector<StackedCell>> m_found;
    /// Shut and open.
    std::map<Point, std::array<StackedCell, 2>> m_doorCells;
};

} // namespace

ArtFile artOf(const Level& level, const ThemeSet& themes, const Definitions* definitions)
{
    requireWholeArt(level.map, themes);
    return ArtNumberer{level, themes, definitions}.number();
}

} // namespace mattock
