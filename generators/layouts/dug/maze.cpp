#include "generators/layouts/dug/digging.h"
#include "generators/layouts/dug/vaults.h"
#include "generators/layouts/layouts.h"

namespace mattock {

// The map is cut into a lattice of square nodes with walls between them. A digger goes from node to node that
// it has not seen, and backs up when there is none, which leaves one way between any two. A hall is a block
// of nodes that are all seen as soon as one is. Opening a dead end into a neighbour then makes a loop.

namespace {

struct MazeSettings {
    int width = 64;
    int height = 46;
    int passage = 2;
    int wall = 1;
    int winding = 50;
    int loopChance = 20;
    int halls = 4;
    int doorChance = 60;
};

/// `settings`, with passages and walls so thin that two passages fit side by side.
MazeSettings fittedToMap(MazeSettings settings)
{
    while ((2 * settings.passage) + settings.wall > std::min(settings.width, settings.height) - 2) {
        --(settings.wall >= settings.passage ? settings.wall : settings.passage);
    }
    return settings;
}

class MazeDigger {
public:
    MazeDigger(Draft& draft, const MazeSettings& settings, Rng& rng)
        : m_draft{draft},
          m_settings{settings},
          m_rng{rng},
          m_pitch{settings.passage + settings.wall},
          m_nodes{Size{(settings.width - 2 + settings.wall) / m_pitch,
                       (settings.height - 2 + settings.wall) / m_pitch}},
          m_origin{(settings.width + settings.wall - (m_nodes.width() * m_pitch)) / 2,
                   (settings.height + settings.wall - (m_nodes.height() * m_pitch)) / 2}
    {
        for (const Point node : m_nodes.bounds()) {
            m_nodes[node].isFree = fitsInRock(draft, cellsOf(Rect::at(node)));
        }
    }

    void digHalls()
    {
        constexpr int triesForEach = 20;
        const auto side = [this](int nodes) {
            return std::min(nodes / 2, 1 + std::max(1, m_rng.between(5, 10) / m_pitch));
        };
        const auto isUntouched = [this](Point node) {
            return !m_nodes.contains(node) || (m_nodes[node].isFree && m_nodes[node].hall == noHall);
        };
        for (int tries = m_settings.halls * triesForEach; tries > 0 && countOf(m_halls) < m_settings.halls;
             --tries) {
            const Size size{side(m_nodes.width()), side(m_nodes.height())};
            const Rect hall = Rect::at(m_rng.cellIn(cornersWithin(m_nodes.bounds(), size)), size);
            if (std::min(size.width, size.height) > 1 && std::ranges::all_of(hall.grown(1), isUntouched)
                && fitsInRock(m_draft, cellsOf(hall))) {
                m_nodes.fill(hall, {.hall = countOf(m_halls), .isFree = true});
                m_halls.push_back(hall);
                digRoom(m_draft, cellsOf(hall));
                m_draft.step(cellsOf(hall), "Dig a hall");
            }
        }
    }

    void digPassages()
    {
        digFrom(m_rng.cellIn(m_nodes.bounds()));
        // Vaults can shut some nodes off.
        for (const Point node : m_nodes.bounds()) {
            digFrom(node);
        }
    }

    void openLoops()
    {
        for (const Point node : m_nodes.bounds()) {
            const Node& end = m_nodes[node];
            if (end.hall != noHall || end.ways.count() != 1 || !m_rng.percent(m_settings.loopChance)) {
                continue;
            }
            std::array sides = allSides;
            m_rng.shuffle(sides);
            for (const Side side : sides) {
                if (end.ways.count() == 1 && !end.ways.has(side)
                    && m_nodes.valueOr(node + stepTo(side), {}).isFree) {
                    m_draft.step(join(node, side), "Open a dead end");
                }
            }
        }
    }

private:
    static constexpr int noHall = -1;

    struct Node {
        int hall = noHall;
        /// No vault is in its way.
        bool isFree = false;
        bool isSeen = false;
        Sides ways;
    };

    Rect cellsOf(Rect nodes) const
    {
        return Rect::at(m_origin + (nodes.corner() * m_pitch), {(nodes.width * m_pitch) - m_settings.wall,
                                                                (nodes.height * m_pitch) - m_settings.wall});
    }

    bool isNew(Point node) const
    {
        return m_nodes.contains(node) && m_nodes[node].isFree && !m_nodes[node].isSeen;
    }

    void digAll(Rect cells)
    {
        for (const Point cell : cells) {
            dig(m_draft, cell);
        }
    }

    /// Returns the cells of both nodes. The way into a hall is one cell wide, so that it can take a door.
    Rect join(Point node, Side side)
    {
        const Point other = node + stepTo(side);
        m_nodes[node].ways.add(side);
        m_nodes[other].ways.add(opposite(side));
        const Rect both = cellsOf(Rect::spanning(node, other));
        const bool isDoorway = m_nodes[node].hall != m_nodes[other].hall;
        digAll(isDoorway ? Rect::spanning(cellsOf(Rect::at(node)).centre(), cellsOf(Rect::at(other)).centre())
                         : both);
        return both;
    }

    void enter(Point node, std::vector<Point>& trail)
    {
        const int hall = m_nodes[node].hall;
        const Rect nodes = hall == noHall ? Rect::at(node) : m_halls[hall];
        digAll(cellsOf(nodes));
        const std::size_t first = trail.size();
        for (const Point each : nodes) {
            m_nodes[each].isSeen = true;
            trail.push_back(each);
        }
        std::span added = std::span{trail}.subspan(first);
        m_rng.shuffle(added);
    }

    /// Straight on unless it is time to turn; none at a dead end.
    std::optional<Side> wayOn(Point node, Side heading)
    {
        const bool isClearAhead = isNew(node + stepTo(heading));
        if (isClearAhead && !m_rng.percent(m_settings.winding)) {
            return heading;
        }
        std::array sides = allSides;
        m_rng.shuffle(sides);
        for (const Side side : sides) {
            if (side != heading && isNew(node + stepTo(side))) {
                return side;
            }
        }
        return isClearAhead ? std::optional{heading} : std::nullopt;
    }

    void digFrom(Point first)
    {
        if (!isNew(first)) {
            return;
        }
        std::vector<Point> trail;
        enter(first, trail);
        Side heading = m_rng.pick(allSides);
        Rect dug = cellsOf(Rect::at(first));
        while (!trail.empty()) {
            const Point node = trail.back();
            if (const std::optional<Side> side = wayOn(node, heading)) {
                heading = *side;
                dug = dug.united(join(node, heading));
                enter(node + stepTo(heading), trail);
                continue;
            }
            trail.pop_back();
            if (!dug.empty()) {
                m_draft.step(std::exchange(dug, {}), "Dig on to a dead end");
            }
        }
    }

    Draft& m_draft;
    MazeSettings m_settings;
    Rng& m_rng;
    int m_pitch;
    Grid<Node> m_nodes;
    /// The first cell of the first node.
    Point m_origin;
    std::vector<Rect> m_halls;
};

void layMaze(Draft& draft, const MazeSettings& settings)
{
    Rng rng = draft.dice(Stage::Layout).fork("maze");
    draft.begin({settings.width, settings.height}, TileId::Wall);
    embedVaults(draft);
    MazeDigger digger{draft, fittedToMap(settings), rng};
    digger.digHalls();
    digger.digPassages();
    digger.openLoops();
    joinRegions(draft);
    hangDoors(draft, settings.doorChance, rng);
}

} // namespace

Pass mazePass()
{
    return makePass(
        {.id = "maze", .summary = "A maze, with loops and halls"},
        sizedTable<MazeSettings>()
            .number("passage_width", &MazeSettings::passage, 1, 6, "Cells across a passage")
            .number("wall_width", &MazeSettings::wall, 1, 6, "Cells across a wall")
            .percent("winding", &MazeSettings::winding, "How often a passage turns where it need not")
            .percent("loop_chance", &MazeSettings::loopChance, "How often a dead end is opened into a loop")
            .number("halls", &MazeSettings::halls, 0, 5000, "The most rooms within the maze")
            .scaledAs(Scaling::Area)
            .percent("door_chance", &MazeSettings::doorChance, "How often a way into a hall has a door"),
        layMaze);
}

} // namespace mattock
