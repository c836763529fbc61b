#include "widgets/render/tile_pass.h"

#include "model/collections.h"
#include "model/in_order.h"
#include "widgets/render/worker_pool.h"

namespace mattock {

namespace {

constexpr int tileBlockSide = 32;
constexpr double stepsPerSecond = 3;
/// Any smaller, a ripple cannot be seen.
constexpr int leastAnimatedDetail = 6;

} // namespace

TilePass::TilePass(const Scene& scene)
    : m_atlas{scene.art},
      m_autotiler{scene.art->theme(), scene.tiles, scene.artSeed},
      m_dyes{transformed(scene.tiles.ids(),
                         [&scene](TileId id) { return TileDye::of(id, scene.tiles, scene.art->theme()); })},
      m_bounds{scene.map->bounds()},
      m_blocks{m_bounds.inBlocksOf(tileBlockSide).size()}
{
    for (const Point place : m_blocks.bounds()) {
        Block& block = m_blocks[place];
        block.cells = Rect::at(place * tileBlockSide, {tileBlockSide, tileBlockSide}).intersected(m_bounds);
        block.stale = block.cells;
    }
}

void TilePass::forget(Rect cells)
{
    const Rect affected = cells.grown(m_autotiler.reach()).intersected(m_bounds);
    for (const Point place : affected.inBlocksOf(tileBlockSide)) {
        Block& block = m_blocks[place];
        block.stale = block.stale.united(affected.intersected(block.cells));
        block.heights = {};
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
        std::vector<CellArt> art;
        art.reserve(batches[batch].size() * tileBlockSide * tileBlockSide);
        for (const Block* block : batches[batch]) {
            for (const Point cell : block->stale) {
                art.push_back(m_autotiler.artAt(map, cell, !opaque[cell]));
            }
        }
        return art;
    };
    std::size_t taken = 0;
    const auto take = [&](const std::vector<CellArt>& art) {
        auto next = art.begin();
        for (Block* block : batches[taken++]) {
            if (block->looks.empty()) {
                block->looks = Grid<CellLook>{block->cells.size()};
            }
            for (const Point cell : std::exchange(block->stale, {})) {
                const CellLook look = m_atlas.lookOf(*next++);
                const std::optional<TileDye>& dye = m_dyes[static_cast<std::size_t>(map.tiles[cell])];
                block->looks[cell - block->cells.corner()] =
                    dye ? m_atlas.dyed(look, dye->at(cell, map.tiles)) : look;
            }
        }
    };
    makeInOrder(poolWorkers(), countOf(batches), artIn, take);
}

void TilePass::draw(QImage& picture, const Frame& frame, const Map& map, const Mask& opaque)
{
    const Rect area = frame.cells;
    const Rect places = area.inBlocksOf(tileBlockSide);
    refresh(places, map, opaque);
    m_atlas.prepare(frame.detail, frame.detail < leastAnimatedDetail
                                      ? 0
                                      : static_cast<std::size_t>(frame.seconds * stepsPerSecond));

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

Grid<std::uint8_t> TilePass::heightsIn(Rect cells, const Map& map)
{
    Grid<std::uint8_t> heights{cells.size()};
    const bool hasTallWalls = m_autotiler.reach() > 1;
    for (const Point place : hasTallWalls ? cells.inBlocksOf(tileBlockSide) : Rect{}) {
        Block& block = m_blocks[place];
        if (block.heights.empty()) {
            block.heights = Grid<std::uint8_t>{block.cells.size()};
            for (const Point cell : block.cells) {
                block.heights[cell - block.cells.corner()] =
                    static_cast<std::uint8_t>(m_autotiler.heightAt(map, cell));
            }
        }
        for (const Point cell : block.cells.intersected(cells)) {
            heights[cell - cells.corner()] = block.heights[cell - block.cells.corner()];
        }
    }
    return heights;
}

} // namespace mattock
