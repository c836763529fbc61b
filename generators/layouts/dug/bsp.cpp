#include "generators/layouts/dug/digging.h"
#include "generators/layouts/dug/vaults.h"
#include "generators/layouts/layouts.h"

namespace mattock {

namespace {

struct BspSettings {
    int width = 72;
    int height = 52;
    int minLeaf = 8;
    int roomShare = 55;
    int doorChance = 60;
};

constexpr int leastRoomSide = 3;

class Partition {
public:
    Partition(Draft& draft, const BspSettings& settings, Rng& rng)
        : m_draft{draft}, m_settings{settings}, m_rng{rng}
    {
    }

    /// Splits `area` until it cannot be split, digs a room in each leaf, and joins the halves of each split.
    void build(Rect area)
    {
        const bool canCutX = area.width >= 2 * m_settings.minLeaf;
        const bool canCutY = area.height >= 2 * m_settings.minLeaf;
        if (!canCutX && !canCutY) {
            digLeaf(area);
            return;
        }
        const bool cutX = canCutX && (!canCutY || m_rng.between(70, 130) * area.width > 100 * area.height);
        const int whole = cutX ? area.width : area.height;
        // Cutting no nearer the ends than a quarter keeps the tree shallow.
        const int least = std::max(m_settings.minLeaf, whole / 4);
        const int part = m_rng.between(least, whole - least);
        const Rect one =
            cutX ? Rect{area.x, area.y, part, area.height} : Rect{area.x, area.y, area.width, part};
        const Rect other = cutX ? Rect{one.right(), area.y, whole - part, area.height}
                                : Rect{area.x, one.bottom(), area.width, whole - part};
        const std::size_t first = m_floors.size();
        build(one);
        const std::size_t middle = m_floors.size();
        build(other);
        const std::span floors{m_floors};
        join(floors.subspan(first, middle - first), floors.subspan(middle),
             m_rng.cellIn(one.grown(1).intersected(other)));
    }

private:
    void digLeaf(Rect leaf)
    {
        const Rect space = leaf.grown(-1);
        const auto side = [&](int most) {
            return m_rng.between(std::clamp(most * m_settings.roomShare / 100, leastRoomSide, most), most);
        };
        for (int tries = 0; tries < 8; ++tries) {
            const Size size{side(space.width), side(space.height)};
            const Rect floor = Rect::at(m_rng.cellIn(cornersWithin(space, size)), size);
            if (fitsInRock(m_draft, floor)) {
                digRoom(m_draft, floor);
                m_floors.push_back(floor);
                m_draft.step(floor, "Dig a room in a leaf of {}×{}", leaf.width, leaf.height);
                return;
            }
        }
    }

    void join(std::span<const Rect> ones, std::span<const Rect> others, Point crossing)
    {
        if (ones.empty() || others.empty()) {
            return;
        }
        const auto nearest = [](std::span<const Rect> floors, Point to) {
            return std::ranges::min(floors, {},
                                    [to](Rect floor) { return manhattanLength(floor.centre() - to); });
        };
        const Point from = m_rng.cellIn(nearest(ones, crossing).grown(-1));
        const Point to = m_rng.cellIn(nearest(others, from).grown(-1));
        m_draft.step(digElbow(m_draft, from, to, m_rng), "Join the two halves of a split");
    }

    Draft& m_draft;
    const BspSettings& m_settings;
    Rng& m_rng;
    std::vector<Rect> m_floors;
};

void layBsp(Draft& draft, const BspSettings& settings)
{
    if (std::max(settings.width, settings.height) < 2 * settings.minLeaf) {
        throw Failure{"no-space",
                      fmt::format("{}×{} cells cannot be split into leaves of {}; enlarge the map or "
                                  "lower min_leaf",
                                  settings.width, settings.height, settings.minLeaf)};
    }
    Rng rng = draft.dice(Stage::Layout);
    draft.begin({settings.width, settings.height}, TileId::Wall);
    embedVaults(draft);
    Partition{draft, settings, rng}.build(draft.bounds());
    joinRegions(draft);
    hangDoors(draft, settings.doorChance, rng);
}

} // namespace

Pass bspPass()
{
    return makePass({.id = "bsp", .summary = "The map is halved again and again, with a room in each part"},
                    sizedTable<BspSettings>()
                        .number("min_leaf", &BspSettings::minLeaf, leastRoomSide + 2, 100,
                                "The shortest side that a part may have")
                        .percent("room_share", &BspSettings::roomShare,
                                 "The least of its part's width and height that a room takes")
                        .percent("door_chance", &BspSettings::doorChance, "How often a doorway has a door"),
                    layBsp);
}

} // namespace mattock
