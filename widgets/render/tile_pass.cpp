#include "widgets/render/tile_pass.h"

#include "model/collections.h"
#include "model/in_order.h"
#include "widgets/render/worker_pool.h"

namespace mattock {

namespace {

constexpr int tileBlockSide = 32;

/// Any smaller, a ripple cannot be seen.
constexpr int leastAnimatedDetail = 6;

double animationTimeOf(const Frame& frame)
{
    return frame.detail < leastAnimatedDetail ? 0 : frame.seconds;
}

} // namespace

TilePass::TilePass(const Scene& scene)
    : m_atlas{scene.art, LookAtlas::Ground::Background},
      m_atlasAbove{scene.art, LookAtlas::Ground::Clear},
      m_art{scene.art->themes(), *scene.map, scene.tiles, scene.artSeed},
      m_bounds{scene.map->bounds()},
      m_blocks{m_bounds.inBlocksOf(tileBlockSide).size()}
{
    const auto addDyes = [&](const Theme& theme) {
        m_dyes.push_back(
            transformed(scene.tiles.ids(), [&](TileId id) { return TileDye::of(id, scene.tiles, theme); }));
    };
    addDyes(scene.art->theme());
    for (const std::string& name : scene.map->art.themes) {
        addDyes(scene.art->themes().named(name));
    }
    for (const Point place : m_blocks.bounds()) {
        Block& block = m_blocks[place];
        block.cells = Rect::at(place * tileBlockSide, {tileBlockSide, tileBlockSide}).intersected(m_bounds);
        block.stale = block.cells;
    }
}

void TilePass::forget(Rect cells, const Map& map)
{
    const Rect affected = cells.grown(reach(map)).intersected(m_bounds);
    for (const Point place : affected.inBlocksOf(tileBlockSide)) {
        Block& block = m_blocks[place];
        block.stale = block.stale.united(affected.intersected(block.cells));
        block.heights = {};
    }
}

void TilePass::keepLooks(Block& block, const CellStacks& stacks, const Map& map)
{
    if (block.looks.empty()) {
        block.looks = Grid<CellLook>{block.cells.size()};
    }
    for (const Point cell : std::exchange(block.stale, {})) {
        const Point own = cell - block.cells.corner();
        const CellLook look = m_atlas.lookOf(stacks.underEntities(cell));
        const std::optional<TileDye>& dye =
            m_dyes[map.art.themeCells.valueOr(cell, 0)][static_cast<std::size_t>(map.tiles[cell])];
        block.looks[own] = dye && !map.art.hidesDerivedAt(cell)
                               ? m_atlas.dyed(look, dye->at(cell, map.tiles), stacks.derivedCount(cell))
                               : look;
        const std::span above = stacks.aboveEntities(cell);
        if (!above.empty() && block.looksAbove.empty()) {
            block.looksAbove = Grid<CellLook>{block.cells.size()};
        }
        if (!block.looksAbove.empty()) {
            block.looksAbove[own] = m_atlasAbove.lookOf(above);
        }
    }
}

void TilePass::refresh(Rect places, const Map& map, const Mask& opaque)
{
    constexpr int blocksInBatch = 16;
    std::vector<std::vector<Block*>> batches(1);
    for (const Point place : places) {
        if (Block& block = m_blocks[place]; !block.stale.empty()) {
            (countOf(batches.back()) < blocksInBatch ? batches.back() : batches.emplace_back())
                .push_back(&block);
        }
    }
    const auto artIn = [&](int batch) {
        return transformed(batches[batch],
                           [&](const Block* block) { return CellStacks{m_art, map, block->stale, &opaque}; });
    };
    std::size_t taken = 0;
    const auto take = [&](const std::vector<CellStacks>& art) {
        auto next = art.begin();
        for (Block* block : batches[taken++]) {
            keepLooks(*block, *next++, map);
        }
    };
    makeInOrder(poolWorkers(), countOf(batches), artIn, take);
}

void TilePass::draw(QImage& picture, const Frame& frame, const Map& map, const Mask& opaque)
{
    const Rect area = frame.cells;
    const Rect places = area.inBlocksOf(tileBlockSide);
    refresh(places, map, opaque);
    m_atlas.prepare(frame.detail, animationTimeOf(frame));
    std::vector<CellLook> looks(area.width);
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int column = places.x; column < places.right(); ++column) {
            const Block& block = m_blocks[{column, y / tileBlockSide}];
            const Rect part = block.cells.intersected(area);
            std::copy_n(&block.looks[Point{part.x, y} - block.cells.corner()], part.width,
                        &looks[part.x - area.x]);
        }
        m_atlas.drawRow(looks, rowOf(picture, (y - area.y) * frame.detail), picture.width());
    }
}

void TilePass::drawAbove(QImage& picture, const Frame& frame)
{
    m_atlasAbove.prepare(frame.detail, animationTimeOf(frame));
    for (const Point place : frame.cells.inBlocksOf(tileBlockSide)) {
        const Block& block = m_blocks[place];
        const Rect part = block.looksAbove.empty() ? Rect{} : block.cells.intersected(frame.cells);
        for (int y = part.y; y < part.bottom(); ++y) {
            const Point corner = (Point{part.x, y} - frame.cells.corner()) * frame.detail;
            m_atlasAbove.drawRow(
                block.looksAbove.row(y - block.cells.y).subspan(part.x - block.cells.x, part.width),
                &rowOf(picture, corner.y)[corner.x], picture.width());
        }
    }
}

Grid<std::uint8_t> TilePass::heightsIn(Rect cells, const Map& map)
{
    Grid<std::uint8_t> heights{cells.size()};

    for (const Point place : m_art.hasTallWalls() ? cells.inBlocksOf(tileBlockSide) : Rect{}) {
        Block& block = m_blocks[place];
        if (block.heights.empty()) {
            block.heights = Grid<std::uint8_t>{block.cells.size()};
            for (const Point cell : block.cells) {
                block.heights[cell - block.cells.corner()] =
                    static_cast<std::uint8_t>(m_art.heightAt(map, cell));
            }
        }
        for (const Point cell : block.cells.intersected(cells)) {
            heights[cell - cells.corner()] = block.heights[cell - block.cells.corner()];
        }
    }
    return heights;
}

} // namespace mattock
