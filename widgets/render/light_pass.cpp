#include "widgets/render/light_pass.h"

#include "widgets/render/cell_light.h"

#include <cmath>
#include <deque>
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

/// Two waves that never fall into step, out of phase from lamp to lamp. Glowing ground wavers as one.
double flickerOf(const Lamp& lamp, double seconds)
{
    const double phase =
        lamp.carried || lamp.form != LightForm::Lamp ? 0 : (lamp.centre.x() * 12.9) + (lamp.centre.y() * 7.3);
    const double wave =
        (0.6 * std::sin((seconds * 7.1) + phase)) + (0.4 * std::sin((seconds * 17.3) + (2 * phase)));
    return seconds == 0 ? 1 : 1 + (wave * lamp.glow.flicker / 100);
}

Tint tintAt(const Lamp& lamp, double seconds)
{
    return tintOf(lamp.glow.color, flickerOf(lamp, seconds) * lamp.glow.intensity / 100);
}

/// Calls `add` with each of a lamp's beams.
template <class Add>
void forEachBeam(const Lamp& lamp, const LampLight& lampLight, const Frame& frame,
                 const Grid<std::uint8_t>& heights, Add add)
{
    const std::size_t cellPixels = static_cast<std::size_t>(frame.detail) * frame.detail;
    const Tint tint = tintAt(lamp, frame.seconds);
    for (std::size_t i = 0; i < lampLight.cells.size(); ++i) {
        const int highest = lamp.centre.y() > lampLight.cells[i].y + 1 ? DerivedLayer::highestLift : 0;
        for (int height = 0; height <= highest; ++height) {
            const Point cell = lampLight.cells[i] - frame.cells.corner() - Point{0, height};
            if (heights.contains(cell) && (height == 0 || heights[cell] == height)) {
                add(Beam{(cell.y * frame.cells.width) + cell.x, &lampLight.strengths[i * cellPixels], tint,
                         height});
            }
        }
    }
}

MATTOCK_PIXEL_LOOP void keepStronger(std::uint8_t* kept, const std::uint8_t* strengths, int pixels)
{
    for (int i = 0; i < pixels; ++i) {
        kept[i] = std::max(kept[i], strengths[i]);
    }
}

/// The beds and banks of one glow, as one light: each pixel gets the strongest of them.
class GroundBeams {
public:
    explicit GroundBeams(const Frame& frame)
        : m_frame{frame}, m_isBed{frame.cells.size()}, m_merged(std::size_t{2} * frame.cells.size().area())
    {
        m_full.fill(255);
    }

    /// Beds must come before banks.
    void addBed(const Lamp& bed, std::vector<Beam>& beams)
    {
        const Tint tint = tintAt(bed, m_frame.seconds);
        const Rect row = Rect::at(cellAt(bed.centre) - m_frame.cells.corner(), {bed.length, 1});
        for (const Point cell : row.intersected(m_isBed.bounds())) {
            if (!std::exchange(m_isBed[cell], true)) {
                beams.push_back({(cell.y * m_isBed.width()) + cell.x, m_full.data(), tint});
            }
        }
    }

    void addFromBank(const Beam& beam, std::vector<Beam>& beams)
    {
        if (m_isBed.cells()[beam.cell]) {
            return;
        }
        const int pixels = m_frame.detail * m_frame.detail;
        // A cell can get light of its own, and from the foot of its wall.
        std::vector<std::uint8_t>& merged = m_merged[(2 * beam.cell) + (beam.height > 0 ? 1 : 0)];
        if (merged.empty()) {
            merged.resize(pixels);
            beams.push_back({beam.cell, merged.data(), beam.tint, beam.height});
        }
        keepStronger(merged.data(), beam.strengths, pixels);
    }

private:
    const Frame& m_frame;
    Mask m_isBed;
    std::vector<std::vector<std::uint8_t>> m_merged;
    std::array<std::uint8_t, CellLight::mostPixels> m_full{};
};

/// The beams of all lamps in a frame. They point into `grounds`, and into what `lampLightFor` returns.
template <class LightOf>
std::vector<Beam> beamsOf(const std::vector<Lamp>& lamps, const Frame& frame,
                          const Grid<std::uint8_t>& heights, std::deque<GroundBeams>& grounds,
                          LightOf lampLightFor)
{
    std::vector<Beam> beams;
    for (const Lamp& lamp : lamps) {
        if (lamp.form == LightForm::Lamp) {
            forEachBeam(lamp, lampLightFor(lamp), frame, heights,
                        [&beams](const Beam& beam) { beams.push_back(beam); });
        }
    }
    for (const Glow& glow : groundGlowsAmong(lamps)) {
        GroundBeams& ground = grounds.emplace_back(frame);
        for (const Lamp& lamp : lamps) {
            if (lamp.form == LightForm::Bed && lamp.glow == glow) {
                ground.addBed(lamp, beams);
            }
        }
        for (const Lamp& lamp : lamps) {
            if (lamp.form == LightForm::Bank && lamp.glow == glow) {
                forEachBeam(lamp, lampLightFor(lamp), frame, heights,
                            [&](const Beam& beam) { ground.addFromBank(beam, beams); });
            }
        }
    }
    return beams;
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

/// Multiplies one row of cells by its tints, which may be coarser than the picture.
void multiplyBand(QImage& image, int top, int detail, const Grid<QRgb>& band, std::span<const int> columns,
                  std::vector<QRgb>& widened)
{
    const auto width = static_cast<std::size_t>(image.width());
    for (int y = 0, held = -1; y < detail; ++y) {
        const int row = y * band.height() / detail;
        if (band.height() != detail && std::exchange(held, row) != row) {
            widened.resize(width);
            std::ranges::transform(columns, widened.begin(),
                                   [tints = band.row(row)](int x) { return tints[x]; });
        }
        multiplyPixels(rowOf(image, top + y),
                       band.height() != detail ? std::span<const QRgb>{widened} : band.row(y).first(width));
    }
}

} // namespace

void LightPass::apply(QImage& image, const Frame& drawn, const Lighting& lighting, const Mask& opaque,
                      const Grid<std::uint8_t>& heights)
{
    ++m_frames;
    const Frame frame{drawn.cells, lightDetailFor(drawn.detail), drawn.seconds};
    const Rect area = frame.cells;
    std::deque<GroundBeams> grounds;
    std::vector<Beam> beams =
        beamsOf(lighting.lamps, frame, heights, grounds, [&](const Lamp& lamp) -> const LampLight& {
            return lampLightOf(lamp, frame.detail, opaque);
        });
    const std::vector<int> starts = sortByCell(beams, area.size().area());

    // A row of cells at a time, the light stays in the processor's cache from being added up to being used.
    CellLight light{frame.detail, lighting.ambient};
    Grid<QRgb> band{{(area.width * frame.detail) + usualSpriteSize, frame.detail}};
    std::vector<int> columns(image.width());
    for (int x = 0; x < image.width(); ++x) {
        columns[x] = x * frame.detail / drawn.detail;
    }
    std::vector<QRgb> widened;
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
        if (cell.x == area.right() - 1) {
            multiplyBand(image, (cell.y - area.y) * drawn.detail, drawn.detail, band, columns, widened);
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
