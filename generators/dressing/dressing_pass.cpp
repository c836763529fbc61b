#include "generators/dressing/dressing_pass.h"

#include "generators/core/room_dice.h"
#include "generators/dressing/dressed_art.h"
#include "generators/dressing/dressed_entities.h"
#include "generators/dressing/dressing_check.h"
#include "generators/dressing/dressing_choices.h"
#include "generators/passes/art_merging.h"
#include "generators/passes/passes.h"
#include "generators/passes/scatter.h"

namespace mattock {

namespace {

struct DressingSettings {
    std::string name;
};

/// A match whose chance has come up.
struct RuleDraw {
    std::uint64_t turn = 0;
    RuleMatch match;
    Rng rng;
};

/// The cells that the designer has already given their look, or keeps bare.
Mask cellsToSpare(const Draft& draft)
{
    const MapArt& art = draft.level.map.art;
    Mask spared = cellsKeptFrom(Scattered::Decor, draft);
    for (const Point cell : art.isPainted() ? spared.bounds() : Rect{}) {
        spared[cell] = spared[cell] || showsPaintedArt(art, cell);
    }
    return spared;
}

/// Each place has dice of its own, from its cell and the rule's name, so that a change to one rule or one
/// room leaves the draws of all others as they were. Only where things compete for a cell, a spacing or a
/// limit does one affect another. The places then take turns in an order that their dice give them, which
/// favours no part of the level.
class Dresser {
public:
    Dresser(Draft& draft, const Dressing& dressing)
        : m_draft{draft},
          m_matcher{draft.level, draft.prepared.definitions()},
          m_spared{cellsToSpare(draft)},
          m_art{dressing, m_spared, m_matcher},
          m_entities{draft, m_spared}
    {
    }

    std::vector<RuleMatch> matchesOf(const DressingRule& rule) { return m_matcher.matchesOf(rule); }

    std::vector<Rect> dress(const DressingRule& rule, const std::vector<RuleMatch>& matches)
    {
        const Content& content = *m_draft.prepared.project().content;
        const Point toFloor = stepToFloor(rule, content.tiles);
        const std::vector<Entity> models = transformed(rule.choices, [&](const DressingChoice& choice) {
            return choice.kind.empty() ? Entity{} : entityOfChoice(choice, toFloor, content);
        });
        Mask crowded{rule.spacing > 0 ? m_spared.size() : Size{}};
        std::vector<Rect> dressed;
        for (RuleDraw& draw : drawsOf(rule, matches)) {
            const DressingChoice* choice =
                draw.rng.pickWeighted(rule.choices, std::mem_fn(&DressingChoice::weight));
            if (choice == nullptr) {
                break;
            }
            if (const auto cells = put(rule, *choice, models[choice - rule.choices.data()], draw, crowded)) {
                crowded.fill(cells->grown(rule.spacing), true);
                dressed.push_back(*cells);
            }
        }
        return dressed;
    }

    void finish() { m_art.mergeInto(m_draft.level.map); }

private:
    std::vector<RuleDraw> drawsOf(const DressingRule& rule, const std::vector<RuleMatch>& matches) const
    {
        const std::uint64_t key = hashText("dressing/" + rule.name);
        const Rng usual = m_draft.dice(Stage::Decor).fork(key);
        // Which of a flow's rooms owns a wall that two share changes as they move, so it goes with its floor.
        const bool isFlow = !m_draft.plan.nodes.empty();
        const Point toOwner = isFlow ? stepToFloor(rule, m_draft.level.tileSet) : Point{};
        std::vector<RuleDraw> draws;
        for (const RuleMatch& match : matches) {
            const RoomIndex room = isFlow || !m_draft.frozenSeeds.empty()
                                       ? m_draft.level.owners.valueOr(match.cell + toOwner, noRoom)
                                       : noRoom;
            const Rng dice = room == noRoom ? usual : m_draft.diceIn(Stage::Decor, room).fork(key);
            if (Rng rng = dice.forkAt(match.cell - diceOriginOf(m_draft, room));
                rng.percent(rule.chance) && m_draft.isInScope(match.cell)) {
                const std::uint64_t turn = rng.next();
                draws.push_back({turn, match, rng});
            }
        }
        // Pictures that are to cover all that they can leave no gaps only in reading order.
        const auto isPicture = [](const DressingChoice& choice) { return choice.kind.empty(); };
        if (rule.spacing > 0 || !std::ranges::all_of(rule.choices, isPicture)
            || (rule.chance < 100 && hasLargePicture(rule))) {
            std::ranges::sort(draws, {},
                              [](const RuleDraw& draw) { return std::pair{draw.turn, draw.match.cell}; });
        }
        return draws;
    }

    static bool hasLargePicture(const DressingRule& rule)
    {
        return std::ranges::any_of(
            rule.choices, [](const DressingChoice& choice) { return choice.sprites.size().area() > 1; });
    }

    /// Tries the orientations that match, in a random order.
    std::optional<Rect> put(const DressingRule& rule, const DressingChoice& choice, const Entity& model,
                            RuleDraw& draw, const Mask& crowded)
    {
        const Point at = draw.match.cell;
        const Rect shape = choice.kind.empty() ? choice.sprites.bounds() : model.footprint();
        const PatternCell& under = rule.pattern[rule.at];
        const bool namesTile = under.test == PatternCell::Test::Tile && !under.isNegated;
        const std::optional<TileId> asked = namesTile ? std::optional{m_draft.tile(at)} : std::nullopt;
        const auto isCrowded = [&crowded](Point cell) -> bool { return crowded.valueOr(cell, false); };
        std::array turns = allOrientations;
        if (rule.turns != RuleTurns::None) {
            draw.rng.shuffle(turns);
        }
        for (const Orientation turn : turns) {
            if (!draw.match.turns[turn.code]
                || std::ranges::any_of(Placement{turn, {1, 1}, at}(shape), isCrowded)) {
                continue;
            }
            if (const std::optional<Rect> cells = choice.kind.empty()
                                                      ? m_art.put(rule, choice.sprites, at, turn)
                                                      : m_entities.put(model, at, turn, asked, draw.rng)) {
                return cells;
            }
        }
        return std::nullopt;
    }

    Draft& m_draft;
    RuleMatcher m_matcher;
    Mask m_spared;
    DressedArt m_art;
    DressedEntities m_entities;
};

void dressAsNamed(Draft& draft, const DressingSettings& settings)
{
    if (!settings.name.empty()) {
        dressLevel(draft, draft.prepared.project().named<Dressing>(settings.name));
    }
}

} // namespace

Pass dressingPass()
{
    return makePass({.id = "dressing",
                     .summary = "Adds sprites and props by the rules of a dressing",
                     .role = PassRole::Dress},
                    ParameterTable<DressingSettings>{ParameterGroup::Decor}.text(
                        std::string{dressingParameter}, &DressingSettings::name,
                        "The dressing whose rules add sprites and props; none if empty", "dressings"),
                    dressAsNamed);
}

void dressLevel(Draft& draft, const Dressing& dressing, std::vector<RuleOutcome>* outcomes)
{
    const Project& project = draft.prepared.project();
    // A land has no other pass that scatters.
    if (draft.freeFloor.empty()) {
        findFreeFloor(draft);
    }
    Dresser dresser{draft, dressing};
    for (const DressingRule& rule : dressing.rules) {
        draft.checkCancelled();
        if (const Problems faults = rule.isOn ? faultsOfRule(rule, *project.content) : Problems{};
            !faults.empty()) {
            throw Failure{problemInRule(faults.front(), rule, dressing, project)};
        }
        const bool applies = rule.isOn && rule.depths.contains(draft.level.depth);
        const std::vector<RuleMatch> matches =
            applies || outcomes != nullptr ? dresser.matchesOf(rule) : std::vector<RuleMatch>{};
        std::vector<Rect> dressed = applies ? dresser.dress(rule, matches) : std::vector<Rect>{};
        if (outcomes != nullptr) {
            outcomes->push_back({transformed(matches, std::mem_fn(&RuleMatch::cell)), std::move(dressed)});
        }
    }
    dresser.finish();
    draft.step(draft.bounds(), "Dress the level by the rules of {}", dressing.name);
}

} // namespace mattock
