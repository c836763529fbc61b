#include "widgets/render/far_light.h"

#include "widgets/render/cell_light.h"
#include "widgets/render/on_all_cores.h"

namespace mattock {

namespace {

constexpr int lightBlockSide = 64;

/// The alpha leaves a pixel's own as it is.
QRgb packed(Tint tint)
{
    return qRgba(tint[0], tint[1], tint[2], fullTint);
}

Grid<QRgb> tintsIn(Rect cells, std::span<const Light> lights, Color ambient, const Mask& opaque)
{
    const Tint base = ambientTintOf(ambient);
    const int scale = tintOf({255, 255, 255}, 1)[0];
    const auto lit = [scale](std::int16_t factor, int light) {
        return static_cast<std::int16_t>(factor + (light * scale / Shade::full));
    };
    Grid<QRgb> tints{cells.size()};
    std::ranges::transform(castLight(opaque, lights, cells).cells(), tints.cells().begin(), [&](Shade shade) {
        return packed(
            compressed({lit(base[0], shade.red), lit(base[1], shade.green), lit(base[2], shade.blue)}));
    });
    return tints;
}

void veilRow(std::span<QRgb> tints, std::span<const Knowledge> knowledge)
{
    std::ranges::transform(tints, knowledge, tints.begin(), [](QRgb tint, Knowledge known) {
        const auto factor = [](int channel) { return static_cast<std::int16_t>(channel); };
        return packed(veiled({factor(qRed(tint)), factor(qGreen(tint)), factor(qBlue(tint))}, known));
    });
}

void multiplyBytes(std::uint8_t* bytes, std::span<const std::byte> factors)
{
    for (std::size_t i = 0; i < factors.size(); ++i) {
        const auto product = static_cast<std::uint16_t>(bytes[i] * static_cast<std::uint8_t>(factors[i]));
        bytes[i] =
            static_cast<std::uint8_t>(std::min<std::int16_t>(255, static_cast<std::int16_t>(product >> 7U)));
    }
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
        const Light light{cellAt(lamp.centre), lamp.glow};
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
            block.tints = tintsIn(area.intersected(opaque.bounds()), block.lights, m_ambient, opaque);
        }
    };
    runOnAllCores((countOf(stale) + blocksInBatch - 1) / blocksInBatch, lightBatch);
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
            veilRow(tints, lighting.knowledge->row(y).subspan(area.x, area.width));
        }
        const std::size_t detail = frame.detail;
        for (std::size_t offset = 0; detail > 1 && offset < detail; ++offset) {
            for (std::size_t x = 0; x < tints.size(); ++x) {
                widened[(x * detail) + offset] = tints[x];
            }
        }
        for (int row = 0; row < frame.detail; ++row) {
            multiplyBytes(image.scanLine(((y - area.y) * frame.detail) + row),
                          std::as_bytes(std::span{detail > 1 ? widened : tints}));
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
