#include "generators/shaping/shaping.h"
#include "generators/shaping/waters.h"
#include "model/grid/orientation.h"
#include "model/grid/value_noise.h"

namespace mattock {

// The course begins as a zigzag with two corners to each bend, about a line that drifts as it goes. Cutting
// its corners over and over turns that into a curve, along which a disc is drawn that swells and shrinks.

namespace {

enum class RiverRun { Any, Across, Down };
constexpr EnumNames<RiverRun, 3> riverRunNames{{"any", "across", "down"}};

struct RiverSettings : Waters {
    RiverSettings() { bridges = 2; }

    RiverRun run = RiverRun::Any;
    int breadth = 4;
    int meander = 60;
};

/// A course is measured in so many steps to a cell.
constexpr int courseUnit = 16;

/// From left to right, and beyond both edges.
std::vector<Point> zigzagOver(Size size, const RiverSettings& settings, Rng& rng)
{
    const int length = size.width * courseUnit;
    const int room = size.height * courseUnit;
    const int stride = std::max((12 + (3 * settings.breadth)) * courseUnit / 2, length / 32);
    const int swing = std::min(stride * 13 / 10, room * 9 / 20) * settings.meander / 100;
    const int margin = std::min(room / 2, (settings.breadth + 1) * courseUnit);
    int line = rng.between(room / 3, room * 2 / 3);
    int drift = 0;
    int side = rng.percent(50) ? 1 : -1;
    std::vector<Point> corners;
    for (int x = -rng.between(stride, 3 * stride); corners.empty() || corners.back().x < length + stride;
         side = -side) {
        drift = (drift / 2) + rng.between(-swing, swing);
        line = std::clamp(line + drift, room / 3, room * 2 / 3);
        const int bulge = side * rng.between(swing / 4, swing);
        for (const int leastTenths : {5, 1}) {
            const int y = line + (bulge * rng.between(7, 12) / 10);
            corners.push_back({x, std::clamp(y, margin, room - margin)});
            x += stride * rng.between(leastTenths, leastTenths + 8) / 10;
        }
    }
    return corners;
}

std::vector<Point> withCornersCut(const std::vector<Point>& line)
{
    std::vector<Point> cut;
    for (std::size_t next = 1; next < line.size(); ++next) {
        const Point leg = line[next] - line[next - 1];
        const Point quarter{leg.x / 4, leg.y / 4};
        cut.push_back(line[next - 1] + quarter);
        cut.push_back(line[next] - quarter);
    }
    return cut;
}

/// Sets the cells whose middles lie within `radius` of `centre`, both in steps.
void drawDisc(Mask& cells, Point centre, int radius)
{
    const Rect near =
        Rect::at({centre.x / courseUnit, centre.y / courseUnit}).grown((radius / courseUnit) + 2);
    for (const Point cell : near.intersected(cells.bounds())) {
        const Point middle = (cell * courseUnit) + Point{courseUnit / 2, courseUnit / 2};
        cells[cell] = cells[cell] || squaredLength(middle - centre) <= radius * radius;
    }
}

Mask riverbedAcross(Size size, const RiverSettings& settings, Rng& rng)
{
    // Any thinner, and its cells would touch only by their corners.
    constexpr int leastRadius = courseUnit * 3 / 4;
    const ValueNoise swell{rng.fork("swell"), 4 + settings.breadth, 50};
    std::vector<Point> course = zigzagOver(size, settings, rng);
    for (int round = 0; round < 4; ++round) {
        course = withCornersCut(course);
    }
    Mask bed{size};
    for (std::size_t next = 1; next < course.size(); ++next) {
        const Point leg = course[next] - course[next - 1];
        const int discs = 1 + (kingLength(leg) * 4 / courseUnit);
        for (int disc = 0; disc < discs; ++disc) {
            const Point centre = course[next - 1] + Point{leg.x * disc / discs, leg.y * disc / discs};
            const int percent =
                45 + (swell.at({centre.x / courseUnit, centre.y / courseUnit}) * 110 / ValueNoise::top);
            drawDisc(bed, centre, std::max(leastRadius, settings.breadth * courseUnit * percent / 200));
        }
    }
    return bed;
}

void layRiver(Draft& draft, const RiverSettings& settings)
{
    Ground ground{draft};
    const Rect bounds = ground.bounds();
    Rng rng = draft.dice(Stage::Layout).fork("river");
    // The longer way is the likelier.
    const bool wouldRunDown = rng.below(bounds.width + bounds.height) < bounds.height;
    const bool runsDown = settings.run == RiverRun::Any ? wouldRunDown : settings.run == RiverRun::Down;
    const Orientation turn{runsDown ? 4 : 0};
    const Mask bed =
        bounds.empty() ? Mask{} : turn.apply(riverbedAcross(turn.apply(bounds.size()), settings, rng));
    layWaters(draft, ground, bed.cropped(draft.bounds().moved(bounds.corner() * -1)), settings, "bank_tile",
              (2 * settings.breadth) + 4);
}

} // namespace

Pass riverPass()
{
    using Settings = RiverSettings;
    return makePass(
        {.id = "river", .summary = "Runs a river or a chasm across, with bridges", .role = PassRole::Shape},
        ParameterTable<Settings>{}
            .text("tile", &Settings::tile, "What the river is made of", "tiles")
            .choice("direction", &Settings::run, riverRunNames, "Which way it runs")
            .number("breadth", &Settings::breadth, 1, 24, "About how many cells it is across")
            .percent("meander", &Settings::meander, "How far it swings from side to side")
            .flag("cuts_rock", &Settings::cutsRock,
                  "Cuts through rock; else it shows only where there is none")
            .number("bank_width", &Settings::bankWidth, 0, 8, "Cells of floor along each side")
            .text("bank_tile", &Settings::bankTile, "What the banks are made of; plain floor if empty",
                  "tiles")
            .number("bridges", &Settings::bridges, 0, 50, "The fewest bridges; more are built where needed")
            .text("bridge_tile", &Settings::bridgeTile, "What bridges are made of", "tiles"),
        layRiver);
}

} // namespace mattock
