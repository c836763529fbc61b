#include "generators/dressing/placing_passes.h"
#include "generators/dressing/rule_matching.h"
#include "generators/shaping/ground.h"
#include "model/project/pattern_words.h"

namespace mattock {

namespace {

FieldValue patternOfText(std::string text)
{
    return valueOfPattern(patternIn(std::move(text), {}));
}

/// By default it sets pillars in wide floor, which cuts nothing off.
struct ReplaceSettings {
    FieldValue pattern = patternOfText("floor floor floor floor floor; floor floor floor floor floor;"
                                       "floor floor floor floor floor; floor floor floor floor floor;"
                                       "floor floor floor floor floor");
    FieldValue with = patternOfText("* * * * *; * * * * *; * * wall * *; * * * * *; * * * * *");
    RuleTurns turns = RuleTurns::All;
    int chance = 100;
    int spacing = 0;
    int rounds = 1;
};

/// A pattern and its replacement, turned one way.
struct TurnedPattern {
    Grid<PatternCell> pattern;
    /// Void where a cell stays as it is.
    Grid<TileId> with;

    bool operator==(const TurnedPattern&) const = default;
};

struct PatternPlace {
    std::uint64_t turn = 0;
    Point corner;
    int variant = 0;
};

Grid<TileId> replacementOf(const Draft& draft, const FieldValue& value, Size size)
{
    const Grid<PatternCell> asked = patternIn(value, "with");
    if (asked.size() != size) {
        throw Failure{"bad-parameter", fmt::format("with is {}×{} cells, and must be {}×{} as pattern is",
                                                   asked.width(), asked.height(), size.width, size.height)};
    }
    Grid<TileId> with{size, TileId::Void};
    for (const Point cell : with.bounds()) {
        if (asked[cell].test != PatternCell::Test::Anything) {
            with[cell] = tileNamed(draft, "a cell of with", wordOf(asked[cell]));
        }
    }
    return with;
}

/// Each distinct one once, so that a symmetrical pattern has no more chances than any other.
std::vector<TurnedPattern> turnedPatternsOf(const Draft& draft, const ReplaceSettings& settings)
{
    const Grid<PatternCell> pattern = patternIn(settings.pattern, "pattern");
    for (const PatternCell& asked : pattern.cells()) {
        if (asked.test == PatternCell::Test::Tile && !draft.level.tileSet.find(asked.tile)) {
            throw Failure{"missing-content",
                          fmt::format("pattern asks for '{}', and there is no such tile", asked.tile)};
        }
    }
    const Grid<TileId> with = replacementOf(draft, settings.with, pattern.size());
    std::vector<TurnedPattern> variants;
    for (const Orientation turn : orientationsOf(settings.turns)) {
        if (TurnedPattern variant{turn.apply(pattern), turn.apply(with)}; !contains(variants, variant)) {
            variants.push_back(std::move(variant));
        }
    }
    return variants;
}

/// A round finds all its matches first. Each block of cells then draws once, however many ways it matches,
/// and the blocks take turns in the order of their draws, which favours no part of the map. One is passed
/// over if an earlier one has spoilt its match, or has changed a cell that it would change.
class Replacer {
public:
    Replacer(Draft& draft, const ReplaceSettings& settings)
        : m_draft{draft},
          m_settings{settings},
          m_variants{turnedPatternsOf(draft, settings)},
          m_ground{draft},
          m_crowded{draft.bounds().size()}
    {
    }

    void playRound(int round)
    {
        m_changed = Mask{m_crowded.size()};
        Rect last;
        int count = 0;
        int seen = 0;
        for (const PatternPlace& place : placesIn(round)) {
            if (++seen % 4096 == 0) {
                m_draft.checkCancelled();
            }
            const TurnedPattern& variant = m_variants[place.variant];
            if (const Rect block = Rect::at(place.corner, variant.with.size());
                block != last && canLay(variant, place.corner)) {
                lay(variant, place.corner);
                last = block;
                ++count;
            }
        }
        m_draft.step(m_draft.bounds(), "Replace the pattern in {}", counted(count, "place"));
    }

private:
    std::vector<PatternPlace> placesIn(int round) const
    {
        // The low bits of a turn order the ways in which one block matches.
        constexpr std::uint64_t lowBits = 0xffff;
        const Rng dice = m_draft.dice(Stage::Layout).fork("replace").fork(round);
        RuleMatcher matcher{m_draft.level, m_draft.prepared.definitions()};
        std::vector<PatternPlace> places;
        for (int index = 0; index < countOf(m_variants); ++index) {
            m_draft.checkCancelled();
            const auto& [pattern, with] = m_variants[index];
            // The rest of a pattern may reach off the map, but not a cell that it lays.
            const Point anchor = firstLaidIn(with);
            for (const RuleMatch& match : matcher.matchesOf({.pattern = pattern, .at = anchor})) {
                const Point corner = match.cell - anchor;
                if (Rng rng = dice.forkAt(corner).fork(with.width());
                    rng.percent(m_settings.chance) && m_draft.isInScope(match.cell)) {
                    const std::uint64_t turn = rng.next() & ~lowBits;
                    places.push_back({turn | (rng.fork(index).state() & lowBits), corner, index});
                }
            }
        }
        std::ranges::sort(places, {}, [](const PatternPlace& place) {
            return std::tuple{place.turn, place.corner, place.variant};
        });
        return places;
    }

    static Point firstLaidIn(const Grid<TileId>& with)
    {
        for (const Point cell : with.bounds()) {
            if (with[cell] != TileId::Void) {
                return cell;
            }
        }
        return {};
    }

    bool differs(TileId laid, Point cell) const
    {
        return laid != TileId::Void && laid != m_draft.level.map.tiles.valueOr(cell, TileId::Void);
    }

    bool canLay(const TurnedPattern& variant, Point corner) const
    {
        bool changesAny = false;
        for (const Point own : variant.with.bounds()) {
            const Point cell = own + corner;
            const bool isChanged = m_changed.valueOr(cell, false);
            if (isChanged && !passes(m_draft.level.tileSet[m_draft.tile(cell)], variant.pattern[own])) {
                return false;
            }
            if (differs(variant.with[own], cell)) {
                if (isChanged || !m_ground.canChange(cell) || m_crowded[cell]) {
                    return false;
                }
                changesAny = true;
            }
        }
        return changesAny;
    }

    void lay(const TurnedPattern& variant, Point corner)
    {
        Rect laid;
        for (const Point own : variant.with.bounds()) {
            const Point cell = own + corner;
            if (!differs(variant.with[own], cell)) {
                continue;
            }
            const bool wasOpen = m_draft.isOpen(cell);
            m_ground.set(cell, variant.with[own]);
            // It may be a new way between two rooms.
            if (!wasOpen && m_draft.isOpen(cell) && !m_draft.bounds().onEdge(cell)) {
                m_draft.ways.push_back(cell);
            }
            m_changed[cell] = true;
            laid = laid.united(Rect::at(cell));
        }
        m_crowded.fill(m_settings.spacing > 0 ? laid.grown(m_settings.spacing) : Rect{}, true);
    }

    Draft& m_draft;
    const ReplaceSettings& m_settings;
    std::vector<TurnedPattern> m_variants;
    Ground m_ground;
    /// Too near to what any round has laid.
    Mask m_crowded;
    /// By this round.
    Mask m_changed;
};

void replacePattern(Draft& draft, const ReplaceSettings& settings)
{
    Replacer replacer{draft, settings};
    for (int round = 0; round < settings.rounds; ++round) {
        replacer.playRound(round);
    }
}

} // namespace

Pass replacePass()
{
    return makePass(
        {.id = "replace", .summary = "Lays other tiles wherever a pattern matches", .role = PassRole::Shape},
        ParameterTable<ReplaceSettings>{}
            .value("pattern", &ReplaceSettings::pattern, "The tiles to look for", "pattern")
            .value("with", &ReplaceSettings::with, "The tiles to lay there; * leaves a cell as it is",
                   "replacement")
            .choice("turns", &ReplaceSettings::turns, ruleTurnsNames,
                    "In which other orientations the pattern is tried")
            .percent("chance", &ReplaceSettings::chance, "The chance for each place that matches")
            .number("spacing", &ReplaceSettings::spacing, 0, 100, "The fewest cells between two replacements")
            .number("rounds", &ReplaceSettings::rounds, 1, 20,
                    "How many times it looks, each in what the last has left"),
        replacePattern);
}

} // namespace mattock
