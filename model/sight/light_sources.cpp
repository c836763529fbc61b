#include "model/sight/light_sources.h"

#include "model/grid/beside.h"

#include <algorithm>
#include <map>

namespace mattock {
namespace {

/// From the middle of `cells`, which lies between two of them along an even side.
Light shiningFrom(Rect cells, const Glow& glow)
{
    return {.at = cells.centre(), .glow = glow, .shift = {(cells.width % 2) - 1, (cells.height % 2) - 1}};
}

/// The lights of one glowing tile.
///
/// A lamp on every cell of a lake would be slow, and would add up to a glare; one on every few would show as
/// a lattice. So the cells are lit flat, a row at a time, and only the edge shines outwards. Along the edge,
/// a wide glow needs no more than one source in each small square of the map. Whether a cell is a source
/// depends only on its neighbours, so the light is the same whichever area is asked for.
class GlowingGround {
public:
    GlowingGround(const Grid<TileId>& cells, const TileSet& tiles, TileId tile)
        : m_cells{cells}, m_tiles{tiles}, m_tile{tile}, m_glow{tiles[tile].glow}
    {
    }

    void addTo(std::vector<Light>& lights, Rect area) const
    {
        // An opaque tile shines from the cell beside it, and so reaches one further.
        const Rect near = area.grown(m_glow.radius + 1).intersected(m_cells.bounds());
        for (int y = near.y; y < near.bottom(); ++y) {
            const std::span row = m_cells.row(y).first(near.right());
            for (auto first = std::find(row.begin() + near.x, row.end(), m_tile); first != row.end();) {
                const auto end =
                    std::find_if(first, row.end(), [this](TileId tile) { return tile != m_tile; });
                addRow(lights, {static_cast<int>(first - row.begin()), y, static_cast<int>(end - first), 1},
                       area);
                first = std::find(end, row.end(), m_tile);
            }
        }
    }

private:
    void addRow(std::vector<Light>& lights, Rect row, Rect area) const
    {
        if (const Rect bed = row.intersected(area); !bed.empty()) {
            lights.push_back({bed.corner(), m_glow, LightForm::Bed, bed.width});
        }
        for (const Point cell : row) {
            if (m_tiles[m_tile].opaque) {
                addFaces(lights, cell);
            } else if (isEdge(cell) && !followsEdge(cell)) {
                lights.push_back({cell, m_glow, LightForm::Bank});
            }
        }
    }

    void addFaces(std::vector<Light>& lights, Point cell) const
    {
        for (const Point step : fourSteps) {
            if (!m_tiles[m_cells.valueOr(cell + step, m_tile)].opaque) {
                lights.push_back({cell + step, m_glow, LightForm::Bank});
            }
        }
    }

    bool isEdge(Point cell) const
    {
        return m_cells[cell] == m_tile && std::ranges::any_of(eightSteps, [this, cell](Point step) {
                   return m_cells.valueOr(cell + step, m_tile) != m_tile;
               });
    }

    /// Whether the edge comes to `cell` from the left or from above, within its square.
    bool followsEdge(Point cell) const
    {
        const int side = 1 + (m_glow.radius / 6);
        return (cell.x % side != 0 && isEdge({cell.x - 1, cell.y}))
               || (cell.y % side != 0 && isEdge({cell.x, cell.y - 1}));
    }

    const Grid<TileId>& m_cells;
    const TileSet& m_tiles;
    TileId m_tile;
    Glow m_glow;
};

/// One lamp for each square of the map in which `glow` has a clear cell, as near its middle as can be.
void addLampsFor(const Glow& glow, const std::vector<Light>& lights, const Mask& opaque,
                 std::vector<Light>& lamps)
{
    const int side = std::max(2, glow.radius);
    const auto offCentre = [side](Point cell) {
        return squaredLength({(cell.x % side) - (side / 2), (cell.y % side) - (side / 2)});
    };
    std::map<Point, Point> bySquare;
    for (const Light& light : lights) {
        if (light.form == LightForm::Lamp || light.glow != glow) {
            continue;
        }
        for (const Point cell : Rect::at(light.at, {light.length, 1})) {
            if (!opaque[cell]) {
                Point& best = bySquare.try_emplace({cell.x / side, cell.y / side}, cell).first->second;
                best = offCentre(cell) < offCentre(best) ? cell : best;
            }
        }
    }
    for (const auto& [square, cell] : bySquare) {
        lamps.push_back({cell, glow});
    }
}

} // namespace

Light lightOf(const Entity& entity, const Grid<TileId>& cells, const TileSet& tiles)
{
    if (!entity.kind->isCustom) {
        return {entity.at, glowFrom(entity)};
    }
    const Rect footprint = entity.footprint();
    const Side front = entity.facing.value_or(Side::Down);
    for (const Rect place : {footprint, rowBeside(footprint, front), rowBeside(footprint, Side::Down),
                             rowBeside(footprint, Side::Right), rowBeside(footprint, Side::Left),
                             rowBeside(footprint, Side::Up)}) {
        if (!tiles[cells.valueOr(place.centre(), TileId::Void)].opaque) {
            return shiningFrom(place, glowFrom(entity));
        }
    }
    return shiningFrom(footprint, glowFrom(entity));
}

void addGroundLights(std::vector<Light>& lights, const Grid<TileId>& cells, const TileSet& tiles, Rect area)
{
    for (int index = 0; index < countOf(tiles.all()); ++index) {
        if (const auto tile = static_cast<TileId>(index); shines(tiles[tile].glow)) {
            GlowingGround{cells, tiles, tile}.addTo(lights, area);
        }
    }
}

std::vector<Light> lightsOn(Rect area, std::span<const Entity> entities, const Grid<TileId>& cells,
                            const TileSet& tiles)
{
    std::vector<Light> lights;
    for (const Entity& entity : entities) {
        if (!shines(glowFrom(entity))) {
            continue;
        }
        if (const Light light = lightOf(entity, cells, tiles); light.reach().intersects(area)) {
            lights.push_back(light);
        }
    }
    addGroundLights(lights, cells, tiles, area);
    return lights;
}

std::vector<Light> asPlainLamps(const std::vector<Light>& lights, const Mask& opaque)
{
    std::vector<Light> lamps = lights;
    std::erase_if(lamps, [](const Light& light) { return light.form != LightForm::Lamp; });
    for (const Glow& glow : groundGlowsAmong(lights)) {
        addLampsFor(glow, lights, opaque, lamps);
    }
    return lamps;
}

} // namespace mattock
