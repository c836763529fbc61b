#include "generators/learn/wave/wave.h"

namespace mattock {

// Each window of the block has a set of patterns that it can still be. Windows are decided in reading order,
// each by the examples' odds, and every decision narrows its neighbours, and theirs in turn. A contradiction
// takes back the latest decisions, but only so many: the caller then tries another block, which is quicker
// than a long search.

namespace {

/// A tile's odds double for each so many cells of it that are owed, up to `mostDoublings`.
constexpr int owedPerDoubling = 8 * Patterns::wholeShare;
constexpr int mostDoublings = 4;

/// Floor that begins on its own must be joined up later, so its odds are halved so many times.
constexpr int againstNewRegions = 2;

bool beginsRegion(const TileWindow& window, const Patterns& patterns)
{
    return patterns.isOpen(window[8]) && !patterns.isOpen(window[7]) && !patterns.isOpen(window[5]);
}

} // namespace

Wave::Wave(const Patterns& patterns, Likeness& likeness, Rng rng, Care care)
    : m_patterns{patterns},
      m_likeness{likeness},
      m_rng{rng},
      m_widestTelling{care == Care::Quick ? 4 : 128},
      m_sets{patterns},
      m_owed(patterns.shares().size())
{
    for (std::size_t tile = 0; tile < m_owed.size(); ++tile) {
        if (m_sets.with(windowMiddle, static_cast<TileId>(tile)) != PatternSets::nothing) {
            m_usedTiles.push_back(static_cast<TileId>(tile));
        }
    }
}

bool Wave::solve(const WaveTask& task)
{
    if (m_sets.isFull()) {
        m_sets = PatternSets{m_patterns};
    }
    if (!begin(task) || !collapse(task)) {
        return false;
    }
    for (const Point cell : task.cells) {
        if (!m_likeness.fixed[cell]) {
            m_likeness.tiles[cell] = tileAt(cell);
        }
    }
    return true;
}

bool Wave::begin(const WaveTask& task)
{
    const Rect middles = task.cells.grown(1 + task.ahead).intersected(m_likeness.inside());
    m_area = middles.grown(1);
    m_options.assign(m_area.size().area(), PatternSets::nothing);
    m_isQueued.assign(m_options.size(), false);
    m_queue.clear();
    m_order.clear();
    if (task.lattice != nullptr) {
        m_inStep = Grid<Id>{task.lattice->patterns().size()};
        for (const Point step : m_inStep.bounds()) {
            m_inStep[step] = m_sets.of(task.lattice->patterns()[step]);
        }
    }
    const Rect decided = task.cells.grown(task.ahead > 0 ? 0 : 1);
    for (const Point middle : middles) {
        const Id options = optionsAt(middle, task);
        if (options != PatternSets::nothing) {
            narrow(placeOf(middle), options);
            if (decided.contains(middle)) {
                m_order.push_back(middle);
            }
        }
    }
    for (const Point cell : task.forced) {
        const int place = placeOf(cell);
        if (m_area.contains(cell) && m_options[place] != PatternSets::nothing
            && !narrow(place, m_sets.common(m_options[place], m_sets.withMiddle(!task.shuts)))) {
            return false;
        }
    }
    const bool isPossible = propagate(task.isLenient);
    m_changes.clear();
    m_choices.clear();
    return isPossible;
}

/// Nothing if the window takes no part: it cannot change, it is excused, or no pattern has its known cells.
Wave::Id Wave::optionsAt(Point middle, const WaveTask& task)
{
    constexpr int rimDepth = 3;
    const TileWindow window = windowAt(m_likeness.tiles, middle);
    Id options = m_sets.all();
    bool isAtRim = !m_likeness.inside().grown(-rimDepth).contains(middle);
    bool canChange = false;
    for (std::size_t place = 0; place < window.size(); ++place) {
        const Point cell = middle + offsetInWindow(place);
        const bool isFixed = m_likeness.fixed[cell];
        isAtRim = isAtRim || isFixed;
        if (window[place] == TileId::Void || (!isFixed && task.cells.contains(cell))) {
            canChange = true;
        } else {
            options = m_sets.common(options, m_sets.with(place, window[place]));
        }
    }
    if (!canChange
        || (task.ahead == 0 && !task.mustFit.contains(middle) && m_patterns.find(window) == Patterns::none)) {
        return PatternSets::nothing;
    }
    const Id usual = task.lattice != nullptr ? m_inStep[task.lattice->stepAt(middle)] : m_sets.all();
    const Id best = m_sets.common(options, isAtRim ? usual : m_sets.common(usual, m_sets.endless()));
    return best != PatternSets::nothing ? best : options;
}

bool Wave::narrow(int place, Id options)
{
    if (options == PatternSets::nothing) {
        return false;
    }
    m_changes.push_back({place, std::exchange(m_options[place], options)});
    if (!m_isQueued[place] && m_sets.sizeOf(options) <= m_widestTelling) {
        m_isQueued[place] = true;
        m_queue.push_back(place);
    }
    return true;
}

bool Wave::propagate(bool isLenient)
{
    const std::array steps{-m_area.width, 1, m_area.width, -1};
    bool isPossible = true;
    // The queue grows meanwhile.
    for (std::size_t next = 0; next < m_queue.size();) {
        const int place = m_queue[next++];
        m_isQueued[place] = false;
        if (!isPossible) {
            continue;
        }
        const std::array allowed = m_sets.round(m_options[place]);
        for (std::size_t side = 0; side < steps.size(); ++side) {
            const int beside = place + steps[side];
            const Id before = m_options[beside];
            const Id after = m_sets.common(before, allowed[side]);
            if (after != before && !narrow(beside, after) && !isLenient) {
                isPossible = false;
            }
        }
    }
    m_queue.clear();
    return isPossible;
}

void Wave::undoTo(std::size_t changes)
{
    for (; m_changes.size() > changes; m_changes.pop_back()) {
        m_options[m_changes.back().place] = m_changes.back().before;
    }
}

bool Wave::collapse(const WaveTask& task)
{
    int patience = 4 + (countOf(m_order) / 8);
    for (int turn = 0; turn < countOf(m_order);) {
        const int place = placeOf(m_order[turn]);
        if (m_sets.sizeOf(m_options[place]) == 1) {
            if (!task.changesLittle) {
                owe(m_patterns[m_sets.firstOf(m_options[place])].back());
            }
            ++turn;
            continue;
        }
        const Choice choice{turn, choose(m_order[turn], task), m_changes.size()};
        narrow(place, m_sets.only(choice.pattern));
        if (propagate(false)) {
            m_choices.push_back(choice);
        } else if (task.isLenient) {
            undoTo(choice.changes);
            narrow(place, m_sets.without(m_options[place], choice.pattern));
            propagate(true);
        } else {
            m_choices.push_back(choice);
            if (!backtrack(turn, patience)) {
                return false;
            }
        }
    }
    return true;
}

/// Rules out the latest choice, or else the one before, and goes back to its turn.
bool Wave::backtrack(int& turn, int& patience)
{
    while (!m_choices.empty() && --patience >= 0) {
        const Choice choice = m_choices.back();
        m_choices.pop_back();
        undoTo(choice.changes);
        turn = choice.turn;
        const int place = placeOf(m_order[turn]);
        narrow(place, m_sets.without(m_options[place], choice.pattern));
        if (propagate(false)) {
            return true;
        }
    }
    return false;
}

/// In reading order it is mostly the last cell of a window that is still open to choice, so that is the one
/// by which a pattern is favoured.
int Wave::choose(Point middle, const WaveTask& task)
{
    const Id options = m_options[placeOf(middle)];
    TileId former = TileId::Void;
    if (task.changesLittle) {
        const TileWindow window = windowAt(m_likeness.tiles, middle);
        if (const int same = m_patterns.find(window); same != Patterns::none && m_sets.has(options, same)) {
            return same;
        }
        former = window.back();
    }
    std::uint64_t total = 0;
    m_odds.clear();
    m_sets.forEach(options, [&](int pattern) {
        const TileId last = m_patterns[pattern].back();
        int doublings = mostDoublings + (m_owed[static_cast<std::size_t>(last)] / owedPerDoubling);
        if (task.changesLittle) {
            doublings = last == former ? mostDoublings : 0;
        }
        doublings += beginsRegion(m_patterns[pattern], m_patterns) ? 0 : againstNewRegions;
        total += static_cast<std::uint64_t>(m_patterns.weightOf(pattern)) << static_cast<unsigned>(doublings);
        m_odds.emplace_back(pattern, total);
    });
    const std::uint64_t roll = m_rng.next() % total;
    return std::ranges::find_if(m_odds, [roll](const auto& odds) { return roll < odds.second; })->first;
}

/// Left to the examples' odds alone, a map drifts into all rock or all floor.
void Wave::owe(TileId laid)
{
    constexpr int mostOwed = mostDoublings * owedPerDoubling;
    for (const TileId tile : m_usedTiles) {
        const auto index = static_cast<std::size_t>(tile);
        const int paid = tile == laid ? Patterns::wholeShare : 0;
        m_owed[index] = std::clamp(m_owed[index] + m_patterns.shares()[index] - paid, -mostOwed, mostOwed);
    }
}

/// By its own window or, where that takes no part, by another that covers it.
TileId Wave::tileAt(Point cell) const
{
    constexpr std::array<std::uint8_t, 9> places{windowMiddle, 7, 5, 3, 1, 8, 6, 2, 0};
    for (const std::uint8_t place : places) {
        if (const Id options = m_options[placeOf(cell - offsetInWindow(place))];
            options != PatternSets::nothing) {
            return m_patterns[m_sets.firstOf(options)][place];
        }
    }
    const TileId there = m_likeness.tiles[cell];
    return there != TileId::Void ? there : m_patterns.rock();
}

} // namespace mattock
