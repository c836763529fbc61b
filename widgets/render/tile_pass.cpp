#include "widgets/render/tile_pass.h"

namespace mattock {

namespace {

constexpr int blockPixels = 256;
/// About twice what a 4K screen shows.
constexpr std::size_t mostBlocks = 320;
constexpr double stepsPerSecond = 3;
/// Any smaller, a ripple cannot be seen, and there are too many of them to draw.
constexpr int leastAnimatedDetail = 6;

} // namespace

TilePass::TilePass(const Scene& scene)
    : m_art{scene.art}, m_autotiler{m_art->theme(), scene.tiles, scene.artSeed}
{
    for (const auto& [sprite, frames] : m_art->theme().animations) {
        m_isAnimated.resize(static_cast<std::size_t>(sprite) + 1);
        m_isAnimated.back() = !frames.empty();
    }
}

int TilePass::blockSide() const
{
    constexpr int mostCells = 64;
    return std::min(mostCells, blockPixels / m_detail);
}

Rect TilePass::blocksUnder(Rect cells) const
{
    return cells.inBlocksOf(blockSide());
}

void TilePass::forget(Rect cells)
{
    const Rect affected = cells.grown(m_autotiler.reach());
    std::erase_if(m_blocks,
                  [affected](const auto& block) { return block.second.cells.intersects(affected); });
}

void TilePass::drawCell(Block& block, Point cell, const CellArt& art) const
{
    const std::span layers{art.begin(), std::ranges::find(art, Sprite::None)};
    std::size_t lowestSeen = 0;
    for (std::size_t layer = 1; layer < layers.size(); ++layer) {
        lowestSeen = m_art->isSolid(layers[layer]) ? layer : lowestSeen;
    }
    const Point corner = (cell - block.cells.corner()) * m_detail;
    QRgb* pixels = rowOf(block.image, 0);
    const std::ptrdiff_t stride = block.image.width();
    for (const Sprite sprite : layers.subspan(lowestSeen)) {
        auto source = m_art->pixels(sprite, m_detail).begin();
        for (int y = 0; y < m_detail; ++y, source += m_detail) {
            QRgb* row = &pixels[((corner.y + y) * stride) + corner.x];
            std::transform(source, source + m_detail, row, row,
                           [](QRgb top, QRgb bottom) { return over(top, bottom) | 0xff000000U; });
        }
    }
}

TilePass::Block TilePass::drawBlock(Point place, const Map& map, const Mask& opaque) const
{
    const auto isAnimated = [this](Sprite sprite) {
        const auto index = static_cast<std::size_t>(sprite);
        return index < m_isAnimated.size() && m_isAnimated[index];
    };
    Block block{Rect::at(place * blockSide(), {blockSide(), blockSide()}).intersected(map.bounds())};
    block.image = QImage{block.cells.width * m_detail, block.cells.height * m_detail, QImage::Format_RGB32};
    block.image.fill(toQColor(m_art->theme().background));
    for (const Point cell : block.cells) {
        const CellArt art = m_autotiler.artAt(map, cell, !opaque[cell]);
        drawCell(block, cell, art);
        if (m_detail >= leastAnimatedDetail && std::ranges::any_of(art, isAnimated)) {
            block.animated.emplace_back(cell, art);
        }
    }
    return block;
}

void TilePass::animate(Block& block, std::size_t step) const
{
    if (std::exchange(block.step, step) == step) {
        return;
    }
    const Theme& theme = m_art->theme();
    const QRgb background = toQColor(theme.background).rgb();
    for (auto [cell, art] : block.animated) {
        for (Sprite& sprite : art) {
            if (const auto frames = theme.animations.find(sprite);
                frames != theme.animations.end() && !frames->second.empty()) {
                sprite = frames->second[step % frames->second.size()];
            }
        }
        const Point corner = (cell - block.cells.corner()) * m_detail;
        for (int y = 0; y < m_detail; ++y) {
            std::fill_n(&rowOf(block.image, corner.y + y)[corner.x], m_detail, background);
        }
        drawCell(block, cell, art);
    }
}

void TilePass::draw(QImage& picture, const Frame& frame, const Map& map, const Mask& opaque)
{
    if (std::exchange(m_detail, frame.detail) != frame.detail) {
        m_blocks.clear();
    }
    const Rect places = blocksUnder(frame.cells);
    const std::size_t pixelsAcross = static_cast<std::size_t>(blockSide()) * m_detail;
    if (m_blocks.size() * pixelsAcross * pixelsAcross > mostBlocks * blockPixels * blockPixels) {
        std::erase_if(m_blocks, [places](const auto& block) { return !places.contains(block.first); });
    }
    for (const Point place : places) {
        Block& block = m_blocks[place];
        if (block.image.isNull()) {
            block = drawBlock(place, map, opaque);
        }
        animate(block, static_cast<std::size_t>(frame.seconds * stepsPerSecond));
        const Rect part = block.cells.intersected(frame.cells);
        const Point from = (part.corner() - block.cells.corner()) * m_detail;
        const Point to = (part.corner() - frame.cells.corner()) * m_detail;
        for (int y = 0; y < part.height * m_detail; ++y) {
            std::copy_n(&rowOf(block.image, from.y + y)[from.x], part.width * m_detail,
                        &rowOf(picture, to.y + y)[to.x]);
        }
    }
}

Grid<std::uint8_t> TilePass::heightsIn(Rect cells, const Map& map)
{
    Grid<std::uint8_t> heights{cells.size()};
    const bool hasTallWalls = m_autotiler.reach() > 1;
    for (const Point place : hasTallWalls ? blocksUnder(cells) : Rect{}) {
        Block& block = m_blocks.at(place);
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
