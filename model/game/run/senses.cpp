#include "model/game/run/senses.h"

#include "model/game/content/seeing.h"
#include "model/game/run/run_cells.h"

namespace mattock {

namespace {

/// The lights of the level that reach `area`, and `own` if there is one.
std::vector<Light> lightsWith(const Run& run, Rect area, const std::optional<Light>& own)
{
    std::vector<Light> lights = run.lightsOn(area);
    if (own) {
        lights.push_back(*own);
    }
    return lights;
}

Shade shadeOn(const Run& run, Point cell)
{
    return castLight(run.opaque, lightsWith(run, Rect::at(cell), run.carriedLight()), Rect::at(cell))[{0, 0}];
}

/// `base`, times the percentage of each equipped item.
int withEquipment(const Run& run, int base, int ItemType::* percent)
{
    constexpr std::int64_t most = 1000;
    std::int64_t hundredths = std::int64_t{base} * 100;
    for (const Slot slot : allSlots) {
        hundredths = hundredths * (run.equipped(slot).*percent) / 100;
    }
    return static_cast<int>(std::min((hundredths + 50) / 100, most));
}

/// How many turns a scent left now would last.
int scentLifetime(const Run& run)
{
    const Condition* condition = run.player().under(EffectKind::Scent);
    return withEquipment(run, run.rules().scentTurns * (condition != nullptr ? condition->amount : 100) / 100,
                         &ItemType::scent);
}

} // namespace

void lookAround(Run& run, Events& events)
{
    const Outlook outlook{run.playerLight(), run.cellsDigest, run.objects.digest()};
    if (std::exchange(run.outlook, outlook) == outlook) {
        noteFoesInSight(run, events);
        return;
    }
    for (const Point cell : run.seen) {
        run.knowledge[cell] = Knowledge::Remembered;
    }
    const Point eye = run.player().at;
    run.seen = cellsSeen(run.opaque, eye,
                         lightsWith(run, Rect::at(eye).grown(run.rules().viewRange), run.playerLight()),
                         run.level->ambient, run.rules());
    for (const Point cell : run.seen) {
        run.knowledge[cell] = Knowledge::Seen;
    }
    noteFoesInSight(run, events);
}

void noteFoesInSight(Run& run, Events& events)
{
    for (const Creature* foe : run.foesInSight()) {
        observe(run, *foe, {FactKind::Met}, events);
    }
}

void observe(Run& run, const Creature& monster, Fact fact, Events& events)
{
    if (monster.team == Team::Foe && run.sees(monster)
        && run.hero.bestiary[monster.type].insert(fact).second) {
        events.emplace_back(event::Discover{monster.type, std::move(fact)});
    }
}

void makeNoise(Run& run, Point at, int loudness)
{
    if (const auto same = std::ranges::find(run.noises, at, &Noise::at); same != run.noises.end()) {
        same->loudness = std::max(same->loudness, loudness);
    } else if (loudness > 0) {
        run.noises.push_back({at, loudness});
    }
}

int stepLoudness(const Run& run)
{
    return run.player().under(EffectKind::Featherfall) != nullptr
               ? 0
               : withEquipment(run, run.rules().stepNoise, &ItemType::noise);
}

void leaveScent(Run& run)
{
    std::erase_if(run.scent, [&run](const auto& entry) { return entry.second.lastTurn < run.turn; });
    if (const int turns = scentLifetime(run); turns > 0) {
        run.scent[run.player().at] = {++run.scentsLaid, run.turn + turns - 1};
    }
}

std::optional<Point> stepAlongScent(const Run& run, const Creature& monster)
{
    const auto freshestUnder = [&](Point step) {
        int order = 0;
        for (const Point cell : monster.footprint().moved(step)) {
            const auto scent = run.scent.find(cell);
            order = std::max(order, scent != run.scent.end() ? scent->second.order : 0);
        }
        return order;
    };
    int freshest = freshestUnder({});
    std::optional<Point> best;
    for (const Point step : freshest > 0 ? std::span{eightSteps} : std::span<const Point>{}) {
        if (const int order = freshestUnder(step); order > freshest && hasFooting(run, monster, step)) {
            freshest = order;
            best = step;
        }
    }
    return best;
}

bool playerIsLit(const Run& run)
{
    return brightEnough(shadeOn(run, run.player().at), run.level->ambient, run.rules());
}

int sightRangeOf(const Creature& monster, bool playerLit)
{
    const MonsterType& nature = *monster.nature;
    if (monster.mind.mood == Mood::Sleeping) {
        return 0;
    }
    return playerLit ? nature.sight : std::min(nature.sight, nature.darkSight);
}

Hue hueOn(const Run& run, const Creature& creature)
{
    return hueOf(shadeOn(run, creature.at), run.rules());
}

std::optional<Fact> swayOn(const Run& run, const Creature& creature)
{
    const MonsterType& nature = *creature.nature;
    const bool isIndifferent = nature.weakenedBy == Hue::None && nature.strengthenedBy == Hue::None;
    const Hue hue = isIndifferent ? Hue::None : hueOn(run, creature);
    const Sway sway = swayOf(nature, hue);
    if (sway == Sway::None) {
        return std::nullopt;
    }
    return Fact{sway == Sway::Weakened ? FactKind::WeakenedBy : FactKind::StrengthenedBy,
                std::string{hueNames[hue]}};
}

} // namespace mattock
