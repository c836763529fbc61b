#pragma once

#include "generators/learn/wave/patterns.h"

namespace mattock {

/// Sets of patterns, each kept once and known by a number.
///
/// A wave meets the same few sets over and over. So what can stand beside a set, and what two sets have in
/// common, is worked out once and remembered, and most steps of propagation are two look-ups however many
/// patterns there are.
class PatternSets {
public:
    using Id = std::int32_t;
    static constexpr Id nothing = 0;

    explicit PatternSets(const Patterns& patterns);

    Id all() const { return m_all; }
    Id endless() const { return m_endless; }
    /// Those that have `tile` at a place of their window.
    Id with(std::size_t place, TileId tile) const
    {
        return m_withTile[static_cast<std::size_t>(tile)][place];
    }
    /// Those whose middle can be walked on, or cannot.
    Id withMiddle(bool isOpen) const { return isOpen ? m_open : m_shut; }
    Id of(std::span<const int> patterns);
    Id only(int pattern);
    Id without(Id set, int pattern);

    int sizeOf(Id set) const { return m_facts[set].size; }
    int firstOf(Id set) const { return m_facts[set].first; }
    bool has(Id set, int pattern) const { return (wordsOf(set)[pattern / wordBits] & bitOf(pattern)) != 0; }

    template <class Visit>
    void forEach(Id set, Visit visit) const
    {
        for (int first = 0; const Word word : wordsOf(set)) {
            for (Word left = word; left != 0; left &= left - 1) {
                visit(first + std::countr_zero(left));
            }
            first += wordBits;
        }
    }

    Id common(Id one, Id other)
    {
        const std::uint32_t hash = (static_cast<std::uint32_t>(one) * 0x9e3779b1U)
                                   + (static_cast<std::uint32_t>(other) * 0x85ebca6bU);
        Meeting& met = m_meetings[hash >> (32U - meetingBits)];
        if (met.one != one || met.other != other) {
            met = {one, other, intersect(one, other)};
        }
        return met.common;
    }

    /// For each side, the patterns that can stand there beside some pattern of the set.
    std::array<Id, 4> round(Id set)
    {
        if (m_facts[set].round[0] == unknown) {
            findRound(set);
        }
        return m_facts[set].round;
    }

    /// Whether it has grown so large that it should be begun afresh. That changes no result.
    bool isFull() const;

private:
    using Word = std::uint64_t;
    static constexpr int wordBits = 64;
    static constexpr unsigned meetingBits = 14;
    static constexpr Id unknown = -1;

    struct Facts {
        std::array<Id, 4> round{unknown};
        std::uint32_t hash = 0;
        std::int16_t size = 0;
        std::int16_t first = 0;
    };
    struct Meeting {
        Id one = nothing;
        Id other = nothing;
        Id common = nothing;
    };

    static Word bitOf(int pattern) { return Word{1} << (static_cast<unsigned>(pattern) % wordBits); }
    std::span<const Word> wordsOf(Id set) const
    {
        return std::span{m_words}.subspan(set * m_scratch.size(), m_scratch.size());
    }
    Id keepScratch();
    void growSlots();
    Id intersect(Id one, Id other);
    void findRound(Id set);

    const Patterns* m_patterns;
    /// The set that is being made.
    std::vector<Word> m_scratch;
    /// The bits of all sets, one after another.
    std::vector<Word> m_words;
    std::vector<Facts> m_facts;
    /// A hash table of the sets' numbers.
    std::vector<Id> m_slots;
    /// The latest answers of `common`.
    std::vector<Meeting> m_meetings;
    std::vector<Id> m_singles;
    std::vector<std::array<Id, 9>> m_withTile;
    Id m_all = nothing;
    Id m_endless = nothing;
    Id m_open = nothing;
    Id m_shut = nothing;
};

} // namespace mattock
