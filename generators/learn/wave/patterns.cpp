#include "generators/learn/wave/patterns.h"

#include "model/limits.h"

#include <numeric>
#include <utility>

namespace mattock {

namespace {

constexpr unsigned patternSlotBits = 13;
constexpr int heaviestPattern = 1 << 24;

TileWindow turnedWindow(const TileWindow& window, Orientation orientation)
{
    TileWindow result{};
    for (std::size_t place = 0; place < window.size(); ++place) {
        const Point cell = orientation.apply(offsetInWindow(place) + Point{1, 1}, {3, 3});
        result[(cell.y * 3) + cell.x] = window[place];
    }
    return result;
}

/// The six cells that a window shares with the next one to `side`, as one number.
std::uint64_t overlapOf(const TileWindow& window, Side side)
{
    constexpr std::array<std::array<std::uint8_t, 6>, 4> places{
        {{0, 1, 2, 3, 4, 5}, {1, 2, 4, 5, 7, 8}, {3, 4, 5, 6, 7, 8}, {0, 1, 3, 4, 6, 7}}};
    std::uint64_t overlap = 0;
    for (const std::uint8_t place : places[indexOf(side)]) {
        overlap = (overlap << 8U) | static_cast<std::uint8_t>(window[place]);
    }
    return overlap;
}

} // namespace

TileWindow windowAt(const Grid<TileId>& tiles, Point middle)
{
    const TileId* above = &tiles[middle - Point{1, 1}];
    const TileId* row = above + tiles.width();
    const TileId* below = row + tiles.width();
    return {above[0], above[1], above[2], row[0], row[1], row[2], below[0], below[1], below[2]};
}

Patterns::Patterns(std::span<const Example> examples, const TileSet& tiles)
    : m_isOpen(limits::tiles), m_slots(std::size_t{1} << patternSlotBits, none), m_shares(tiles.all().size())
{
    std::ranges::transform(tiles.all(), m_isOpen.begin(), &Tile::walkable);
    for (const Example& example : examples) {
        learn(example);
    }
    for (const Side side : allSides) {
        matchOverlaps(side);
    }
    m_isEndless = thatGoOn(std::vector<Flag>(m_windows.size(), true), allSides);
    measureShares(examples);
}

int Patterns::openShare() const
{
    return std::inner_product(m_shares.begin(), m_shares.end(), m_isOpen.begin(), 0);
}

TileId Patterns::ground() const
{
    TileId commonest = TileId::Floor;
    const auto shareOf = [this](TileId tile) { return m_shares[static_cast<std::size_t>(tile)]; };
    for (int number = 0; shareOf(TileId::Floor) == 0 && number < countOf(m_shares); ++number) {
        const auto tile = static_cast<TileId>(number);
        if (isOpen(tile) && tile != TileId::Door && shareOf(tile) > shareOf(commonest)) {
            commonest = tile;
        }
    }
    return commonest;
}

std::size_t Patterns::slotOf(const TileWindow& window) const
{
    std::uint32_t hash = 0;
    for (const TileId tile : window) {
        hash = (hash * 31U) + static_cast<std::uint8_t>(tile);
    }
    std::size_t slot = (hash * 0x9e3779b1U) >> (32U - patternSlotBits);
    while (m_slots[slot] != none && m_windows[m_slots[slot]] != window) {
        slot = (slot + 1) & (m_slots.size() - 1);
    }
    return slot;
}

void Patterns::add(const TileWindow& window, int weight)
{
    std::int16_t& pattern = m_slots[slotOf(window)];
    if (pattern != none) {
        m_weights[pattern] = std::min(m_weights[pattern] + weight, heaviestPattern);
    } else if (count() < most) {
        pattern = static_cast<std::int16_t>(count());
        m_windows.push_back(window);
        m_weights.push_back(weight);
    }
}

void Patterns::learn(const Example& example)
{
    // An example has few different windows, so they are counted first and turned afterwards.
    std::vector<int> painted(most);
    const std::span turns{allOrientations};
    const auto first =
        std::ranges::find_if(turns, [&example](Orientation each) { return example.allows(each); });
    if (first == turns.end()) {
        return;
    }
    const Grid<TileId> tiles = first->apply(example.tiles);
    for (const Point middle : tiles.bounds().grown(-1)) {
        const TileWindow window = windowAt(tiles, middle);
        if (!contains(window, TileId::Void) && !hasIdleDoor(window)) {
            add(window, 0);
            if (const int pattern = find(window); pattern != none) {
                ++painted[pattern];
            }
        }
    }
    for (const Orientation orientation : allOrientations) {
        const Orientation turn = first->inverse().then(orientation);
        for (int pattern = 0; example.allows(orientation) && pattern < count(); ++pattern) {
            if (painted[pattern] > 0) {
                add(turnedWindow(m_windows[pattern], turn), painted[pattern]);
            }
        }
    }
}

bool Patterns::hasIdleDoor(const TileWindow& window) const
{
    const auto isFloor = [&](std::size_t place) {
        return isOpen(window[place]) && window[place] != TileId::Door;
    };
    return window[windowMiddle] == TileId::Door && !(isFloor(1) && isFloor(7)) && !(isFloor(3) && isFloor(5));
}

void Patterns::matchOverlaps(Side side)
{
    // Each overlap, with its pattern's number in the low bits.
    constexpr unsigned numberBits = 16;
    std::vector<std::uint64_t> keys;
    keys.reserve(m_windows.size());
    for (const TileWindow& window : m_windows) {
        keys.push_back((overlapOf(window, opposite(side)) << numberBits) | keys.size());
    }
    std::ranges::sort(keys);
    m_byOverlap[indexOf(side)] =
        transformed(keys, [](std::uint64_t key) -> int { return static_cast<std::uint16_t>(key); });
    m_ranges[indexOf(side)] = transformed(m_windows, [&](const TileWindow& window) {
        const std::uint64_t overlap = overlapOf(window, side);
        const auto first = std::ranges::lower_bound(keys, overlap << numberBits);
        const auto last = std::find_if(first, keys.end(),
                                       [&](std::uint64_t key) { return (key >> numberBits) != overlap; });
        return std::pair{static_cast<int>(first - keys.begin()), static_cast<int>(last - keys.begin())};
    });
}

std::vector<Flag> Patterns::thatGoOn(std::vector<Flag> among, std::span<const Side> sides) const
{
    const auto goesOn = [&](int pattern) {
        return std::ranges::all_of(sides, [&](Side side) {
            return std::ranges::any_of(beside(pattern, side),
                                       [&among](int next) -> bool { return among[next]; });
        });
    };
    for (bool isShrinking = true; std::exchange(isShrinking, false);) {
        for (int pattern = 0; pattern < count(); ++pattern) {
            if (among[pattern] && !goesOn(pattern)) {
                among[pattern] = false;
                isShrinking = true;
            }
        }
    }
    return among;
}

void Patterns::measureShares(std::span<const Example> examples)
{
    std::vector<std::int64_t> cells(m_shares.size());
    std::vector<int> atEdge(m_shares.size());
    for (const Example& example : examples) {
        for (const Point cell : example.tiles.bounds()) {
            const TileId tile = example.tiles[cell];
            if (tile != TileId::Void) {
                ++cells[static_cast<std::size_t>(tile)];
                atEdge[static_cast<std::size_t>(tile)] +=
                    static_cast<int>(!isOpen(tile) && example.tiles.bounds().onEdge(cell));
            }
        }
    }
    const std::int64_t all =
        std::max<std::int64_t>(1, std::accumulate(cells.begin(), cells.end(), std::int64_t{0}));
    std::ranges::transform(cells, m_shares.begin(),
                           [all](std::int64_t some) { return static_cast<int>(some * wholeShare / all); });
    if (const auto commonest = std::ranges::max_element(atEdge); *commonest > 0) {
        m_rock = static_cast<TileId>(commonest - atEdge.begin());
    }
}

} // namespace mattock
