#include "widgets/render/light_pass.h"

#include "widgets/render/cell_light.h"

#include <cmath>
#include <numeric>

namespace mattock {

namespace {

/// One lamp's light on one cell.
struct Beam {
    int cell;
    const std::uint8_t* strengths;
    Tint tint;
    /// Above 0 where `strengths` belong to the foot of the wall, this far below.
    int height = 0;
};

/// Two waves that never fall into step, out of phase from lamp to lamp.
double flickerOf(const Lamp& lamp, double seconds)
{
    const double phase = lamp.carried ? 0 : (lamp.centre.x() * 12.9) + (lamp.centre.y() * 7.3);
    const double wave =
        (0.6 * std::sin((seconds * 7.1) + phase)) + (0.4 * std::sin((seconds * 17.3) + (2 * phase)));
    return seconds == 0 ? 1 : 1 + (wave * lamp.glow.flicker / 100);
}

void addBeams(std::vector<Beam>& beams, const Lamp& lamp, const LampLight& lampLight, const Frame& frame,
              const Grid<std::uint8_t>& heights)
{
    const std::size_t cellPixels = static_cast<std::size_t>(frame.detail) * frame.detail;
    const Tint tint = tintOf(lamp.glow.color, flickerOf(lamp, frame.seconds) * lamp.glow.intensity / 100);
    for (std::size_t i = 0; i < lampLight.cells.size(); ++i) {
        const int highest = lamp.centre.y() > lampLight.cells[i].y + 1 ? ArtLayer::highestLift : 0;
        for (int height = 0; height <= highest; ++height) {
            const Point cell = lampLight.cells[i] - frame.cells.corner() - Point{0, height};
            if (heights.contains(cell) && (height == 0 || heights[cell] == height)) {
                beams.push_back({(cell.y * frame.cells.width) + cell.x, &lampLight.strengths[i * cellPixels],
                                 tint, height});
            }
        }
    }
}

/// Whichever of a cell and the foot of its wall the player knows better.
Point betterKnown(const Grid<Knowledge>& knowledge, Point cell, int height)
{
    const Point foot = cell + Point{0, height};
    return knowledge[foot] > knowledge[cell] ? foot : cell;
}

/// Counting sort. Returns where each cell's beams start, and one past the end.
std::vector<int> sortByCell(std::vector<Beam>& beams, int cells)
{
    std::vector<int> starts(cells + 2);
    for (const Beam& beam : beams) {
        ++starts[beam.cell + 2];
    }
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    std::vector<Beam> sorted(beams.size());
    for (const Beam& beam : beams) {
        sorted[starts[beam.cell + 1]++] = beam;
    }
    beams = std::move(sorted);
    return starts;
}

} // namespace

void LightPass::apply(QImage& image, const Frame& frame, const Lighting& lighting, const Mask& opaque,
                      const Grid<std::uint8_t>& heights)
{
    ++m_frames;
    const Rect area = frame.cells;
    std::vector<Beam> beams;
    for (const Lamp& lamp : lighting.lamps) {
        addBeams(beams, lamp, lampLightOf(lamp, frame.detail, opaque), frame, heights);
    }
    const std::vector<int> starts = sortByCell(beams, area.size().area());

    // A row of cells at a time, the light stays in the processor's cache from being added up to being used.
    CellLight light{frame.detail, lighting.ambient};
    Grid<QRgb> band{{image.width() + spritePixels, frame.detail}};
    for (int index = 0; const Point cell : area) {
        const Point shown = lighting.knowledge != nullptr
                                ? betterKnown(*lighting.knowledge, cell, heights.cells()[index])
                                : cell;
        light.reset();
        for (const Beam& beam : std::span{beams}.subspan(starts[index], starts[index + 1] - starts[index])) {
            // A cell that is seen only as the top of a wall must not give away the light behind it.
            if (beam.height > 0) {
                light.addFromFoot(beam.strengths, beam.tint, beam.height);
            } else if (shown == cell) {
                light.add(beam.strengths, beam.tint);
            }
        }
        light.compress();
        if (lighting.knowledge != nullptr) {
            light.veil(*lighting.knowledge, opaque, shown);
        }
        const Point corner = (cell - area.corner()) * frame.detail;
        light.store(&band[{corner.x, 0}], band.width());
        for (int y = 0; cell.x == area.right() - 1 && y < frame.detail; ++y) {
            multiplyPixels(rowOf(image, corner.y + y), band.row(y).first(image.width()));
        }
        ++index;
    }
    // A lamp that has just left the view may well come back; one that moves leaves lights that never will.
    constexpr std::uint64_t framesKept = 30;
    const std::uint64_t oldest = m_frames - std::min(m_frames, framesKept);
    std::erase_if(m_lampLights, [oldest](const auto& entry) { return entry.second.lastUsed < oldest; });
}

void LightPass::forget(Rect cells)
{
    std::erase_if(m_lampLights, [cells](const auto& entry) {
        const Key& key = entry.first;
        return Rect::at(cellAt({key.x, key.y})).grown(key.radius + 2).intersects(cells);
    });
}

const LampLight& LightPass::lampLightOf(const Lamp& lamp, int detail, const Mask& opaque)
{
    const auto [entry, isNew] =
        m_lampLights.try_emplace({lamp.centre.x(), lamp.centre.y(), lamp.glow.radius, detail});
    if (isNew) {
        entry->second.lampLight = castLampLight(opaque, lamp.centre, lamp.glow.radius, detail);
        ++m_lampLightsCast;
    }
    entry->second.lastUsed = m_frames;
    return entry->second.lampLight;
}

} // namespace mattock
