#include "generators/learn/wave/pattern_sets.h"

namespace mattock {

PatternSets::PatternSets(const Patterns& patterns)
    : m_patterns{&patterns},
      m_scratch((patterns.count() / wordBits) + 1),
      m_slots(std::size_t{1} << 12U, unknown),
      m_meetings(std::size_t{1} << meetingBits),
      m_singles(patterns.count(), unknown),
      m_withTile(patterns.shares().size())
{
    keepScratch();
    std::vector<int> chosen;
    const auto where = [&](auto isWanted) {
        chosen.clear();
        for (int pattern = 0; pattern < patterns.count(); ++pattern) {
            if (isWanted(pattern)) {
                chosen.push_back(pattern);
            }
        }
        return of(chosen);
    };
    m_all = where([](int /*pattern*/) { return true; });
    m_endless = where([&](int pattern) { return patterns.isEndless(pattern); });
    m_open = where([&](int pattern) { return patterns.isOpen(patterns[pattern][windowMiddle]); });
    m_shut = where([&](int pattern) { return !has(m_open, pattern); });
    for (std::size_t place = 0; place < TileWindow{}.size(); ++place) {
        forEach(m_all, [&](int pattern) {
            m_withTile[static_cast<std::size_t>(patterns[pattern][place])][place] = unknown;
        });
        for (std::size_t tile = 0; tile < m_withTile.size(); ++tile) {
            if (m_withTile[tile][place] == unknown) {
                m_withTile[tile][place] =
                    where([&](int pattern) { return patterns[pattern][place] == static_cast<TileId>(tile); });
            }
        }
    }
}

PatternSets::Id PatternSets::of(std::span<const int> patterns)
{
    std::ranges::fill(m_scratch, 0);
    for (const int pattern : patterns) {
        m_scratch[pattern / wordBits] |= bitOf(pattern);
    }
    return keepScratch();
}

PatternSets::Id PatternSets::only(int pattern)
{
    if (m_singles[pattern] == unknown) {
        m_singles[pattern] = of({&pattern, 1});
    }
    return m_singles[pattern];
}

PatternSets::Id PatternSets::without(Id set, int pattern)
{
    std::ranges::copy(wordsOf(set), m_scratch.begin());
    m_scratch[pattern / wordBits] &= ~bitOf(pattern);
    return keepScratch();
}

bool PatternSets::isFull() const
{
    constexpr std::size_t mostWords = std::size_t{1} << 20U;
    return m_words.size() > mostWords;
}

PatternSets::Id PatternSets::keepScratch()
{
    Word mixed = 0;
    for (const Word word : m_scratch) {
        mixed = (std::rotl(mixed, 29) ^ word) * 0x9e3779b97f4a7c15U;
    }
    const auto hash = static_cast<std::uint32_t>(((mixed ^ (mixed >> 32U)) * 0x9e3779b97f4a7c15U) >> 32U);
    std::size_t slot = hash & (m_slots.size() - 1);
    for (; m_slots[slot] != unknown; slot = (slot + 1) & (m_slots.size() - 1)) {
        if (m_facts[m_slots[slot]].hash == hash && std::ranges::equal(wordsOf(m_slots[slot]), m_scratch)) {
            return m_slots[slot];
        }
    }
    const Id set = m_slots[slot] = countOf(m_facts);
    int size = 0;
    int first = 0;
    for (int word = countOf(m_scratch) - 1; word >= 0; --word) {
        if (m_scratch[word] != 0) {
            size += std::popcount(m_scratch[word]);
            first = (word * wordBits) + std::countr_zero(m_scratch[word]);
        }
    }
    m_facts.push_back(
        {.hash = hash, .size = static_cast<std::int16_t>(size), .first = static_cast<std::int16_t>(first)});
    m_words.insert(m_words.end(), m_scratch.begin(), m_scratch.end());
    if (m_facts.size() * 2 > m_slots.size()) {
        growSlots();
    }
    return set;
}

void PatternSets::growSlots()
{
    m_slots.assign(m_slots.size() * 4, unknown);
    for (Id set = 0; const Facts& facts : m_facts) {
        std::size_t slot = facts.hash & (m_slots.size() - 1);
        while (m_slots[slot] != unknown) {
            slot = (slot + 1) & (m_slots.size() - 1);
        }
        m_slots[slot] = set++;
    }
}

PatternSets::Id PatternSets::intersect(Id one, Id other)
{
    const std::span ones = wordsOf(one);
    const std::span others = wordsOf(other);
    const std::span both{m_scratch};
    Word lost = 0;
    for (std::size_t word = 0; word < both.size(); ++word) {
        both[word] = ones[word] & others[word];
        lost |= ones[word] & ~others[word];
    }
    return lost == 0 ? one : keepScratch();
}

void PatternSets::findRound(Id set)
{
    for (const Side side : allSides) {
        std::ranges::fill(m_scratch, 0);
        const std::span found{m_scratch};
        forEach(set, [&](int pattern) {
            // Patterns with the same overlap have the same neighbours, and others have none of those.
            const std::span next = m_patterns->beside(pattern, side);
            if (next.empty() || (found[next[0] / wordBits] & bitOf(next[0])) != 0) {
                return;
            }
            for (const int each : next) {
                found[each / wordBits] |= bitOf(each);
            }
        });
        const Id beside = keepScratch();
        m_facts[set].round[indexOf(side)] = beside;
    }
}

} // namespace mattock
