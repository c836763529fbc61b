#include "widgets/render/far_light.h"

#include "model/collections.h"
#include "model/in_order.h"
#include "widgets/render/tint.h"
#include "widgets/render/worker_pool.h"

namespace mattock {

namespace {

constexpr int lightBlockSide = 64;

MATTOCK_PIXEL_LOOP void packShades(std::span<const Shade> shades, Tint ambient, QRgb* tints)
{
    const float scale = static_cast<float>(tintOf({255, 255, 255}, 1)[0]) / Shade::full;
    for (const Shade& shade : shades) {
        const auto lit = [&](std::size_t channel, int light) {
            return static_cast<float>(ambient[channel]) + (static_cast<float>(light) * scale);
        };
        const float red = lit(0, shade.red());
        const float green = lit(1, shade.green());
        const float blue = lit(2, shade.blue());
        const float warmest = std::max(red, green);
        const float share = compressionAt(static_cast<std::int16_t>(std::max(warmest, blue)));
        *tints++ =
            packedTint(static_cast<std::int16_t>(red * share), static_cast<std::int16_t>(green * share),
                       static_cast<std::int16_t>(blue * share));
    }
}

QRgb veiled(QRgb tint, Knowledge knowledge)
{
    if (knowledge != Knowledge::Seen) {
        const Tint dim = knowledge == Knowledge::Remembered ? memoryTint : Tint{};
        return packedTint(dim[0], dim[1], dim[2]);
    }
    const auto atLeast = [](int factor, std::int16_t least) {
        return std::max(static_cast<std::int16_t>(factor), least);
    };
    return packedTint(atLeast(qRed(tint), leastSeenTint[0]), atLeast(qGreen(tint), leastSeenTint[1]),
                      atLeast(qBlue(tint), leastSeenTint[2]));
}

} // namespace

void FarLight::refresh(Rect cells, const Lighting& lighting, const Mask& opaque)
{
    if (std::exchange(m_ambient, lighting.ambient) != lighting.ambient || m_blocks.empty()) {
        m_blocks = Grid<Block>{opaque.bounds().inBlocksOf(lightBlockSide).size()};
    }
    const Rect places = cells.inBlocksOf(lightBlockSide);
    Grid<std::vector<Light>> wanted{places.size()};
    for (const Lamp& lamp : lighting.lamps) {
        const Light light{cellAt(lamp.centre), lamp.glow, lamp.form, lamp.length};
        for (const Point place : light.reach().intersected(cells).inBlocksOf(lightBlockSide)) {
            wanted[place - places.corner()].push_back(light);
        }
    }
    std::vector<Point> stale;
    for (const Point place : places) {
        Block& block = m_blocks[place];
        if (std::vector<Light>& lights = wanted[place - places.corner()];
            block.tints.empty() || block.lights != lights) {
            block.lights = std::move(lights);
            stale.push_back(place);
        }
    }
    m_blocksLit += countOf(stale);

    constexpr int blocksInBatch = 16;
    const auto lightBatch = [&](int batch) {
        for (int index = batch * blocksInBatch; index < std::min(countOf(stale), (batch + 1) * blocksInBatch);
             ++index) {
            const Rect area = Rect::at(stale[index] * lightBlockSide, {lightBlockSide, lightBlockSide});
            Block& block = m_blocks[stale[index]];
            const Grid<Shade> shades = castLight(opaque, block.lights, area.intersected(opaque.bounds()));
            block.tints = Grid<QRgb>{shades.size()};
            packShades(shades.cells(), ambientTintOf(m_ambient), block.tints.cells().data());
        }
        return batch;
    };
    makeInOrder(poolWorkers(), (countOf(stale) + blocksInBatch - 1) / blocksInBatch, lightBatch,
                [](int /*batch*/) {});
}

void FarLight::apply(QImage& image, const Frame& frame, const Lighting& lighting, const Mask& opaque)
{
    const Rect area = frame.cells;
    const Rect places = area.inBlocksOf(lightBlockSide);
    refresh(area, lighting, opaque);

    std::vector<QRgb> tints(area.width);
    std::vector<QRgb> widened(image.width());
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int column = places.x; column < places.right(); ++column) {
            const int first = std::max(area.x, column * lightBlockSide);
            const int end = std::min(area.right(), (column + 1) * lightBlockSide);
            std::copy_n(
                &m_blocks[{column, y / lightBlockSide}].tints[{first % lightBlockSide, y % lightBlockSide}],
                end - first, &tints[first - area.x]);
        }
        if (lighting.knowledge != nullptr) {
            std::ranges::transform(tints, lighting.knowledge->row(y).subspan(area.x), tints.begin(), veiled);
        }
        const std::size_t detail = frame.detail;
        for (std::size_t offset = 0; detail > 1 && offset < detail; ++offset) {
            for (std::size_t x = 0; x < tints.size(); ++x) {
                widened[(x * detail) + offset] = tints[x];
            }
        }
        for (int row = 0; row < frame.detail; ++row) {
            multiplyPixels(rowOf(image, ((y - area.y) * frame.detail) + row), detail > 1 ? widened : tints);
        }
    }
}

void FarLight::forget(Rect cells)
{
    for (Block& block : m_blocks.cells()) {
        if (std::ranges::any_of(block.lights,
                                [cells](const Light& light) { return light.reach().intersects(cells); })) {
            block.tints = {};
        }
    }
}

} // namespace mattock
