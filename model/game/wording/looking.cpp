#include "model/game/wording/looking.h"

#include "model/game/wording/naming.h"

#include <fmt/core.h>

namespace mattock {

namespace {

const Creature* otherShownAt(const Run& run, Point cell)
{
    const Creature* creature = run.creatureAt(cell);
    return creature != nullptr && !creature->isPlayer() && (run.sees(*creature) || run.reveal) ? creature
                                                                                               : nullptr;
}

std::vector<std::string> linesOn(const Creature& creature)
{
    std::vector<std::string> lines{fmt::format("{}: health {} of {}, strength {}",
                                               spokenName(creature.name()), creature.health,
                                               creature.stats.health, creature.stats.strength)};
    if (creature.team == Team::Foe) {
        lines.front() += fmt::format(", {}", moodNames[creature.mind.mood]);
        lines.push_back(describeSpeed(*creature.nature));
    } else if (creature.team == Team::Captive) {
        lines.emplace_back("walk up to them, and they will join you");
    }
    for (const Condition& condition : creature.conditions) {
        lines.push_back(fmt::format("{} for {}", spokenName(condition.effect.name),
                                    counted(condition.turnsLeft, "turn")));
    }
    return lines;
}

/// Empty for what is hidden, and for mere scenery.
std::string lineOn(const Run& run, const RunObject& object)
{
    struct Fixture {
        EntityKind kind;
        std::string_view fresh;
        std::string_view spent;
    };
    static const std::array<Fixture, 7> fixtures{{{kinds::exit, "stairs down", ""},
                                                  {kinds::chest, "chest", "open chest"},
                                                  {kinds::lever, "lever", "pulled lever"},
                                                  {kinds::plate, "plate", "pressed plate"},
                                                  {kinds::key, "key", ""},
                                                  {kinds::lock, "locked door", ""},
                                                  {kinds::gate, "gate", ""}}};
    if (!run.shows(object)) {
        return {};
    }
    if (object.kind->isCustom) {
        return describeOwn(object);
    }
    if (object.kind == kinds::item) {
        return stackName(object.stack(), run);
    }
    if (object.kind == kinds::trap) {
        return "trap: " + spokenName(object.type);
    }
    for (const Fixture& fixture : fixtures) {
        if (fixture.kind == object.kind) {
            return std::string{object.spent() ? fixture.spent : fixture.fresh};
        }
    }
    return describePassage(object, run);
}

} // namespace

std::vector<std::string> describeCell(const Run& run, Point cell)
{
    std::vector<std::string> lines;
    if (const Creature* creature = otherShownAt(run, cell)) {
        lines = linesOn(*creature);
    }
    for (const RunObject* object : run.objects.overlapping(Rect::at(cell))) {
        lines.push_back(lineOn(run, *object));
    }
    if (run.knowledge.valueOr(cell, Knowledge::Unknown) != Knowledge::Unknown) {
        lines.push_back(describeGround(run.tileSet[run.tiles[cell]]));
    }
    std::erase(lines, std::string{});
    return lines;
}

std::string nameOfPlace(const Run& run, Point cell)
{
    if (cell == run.player().at) {
        return "you";
    }
    if (run.knowledge.valueOr(cell, Knowledge::Unknown) == Knowledge::Unknown) {
        return "not seen yet";
    }
    const RunObject* site = run.objects.find(cell, kinds::site);
    return spokenName(site != nullptr ? site->type : run.tileSet[run.tiles[cell]].name);
}

std::vector<Point> sightsOf(const Run& run)
{
    std::vector<Point> sights = transformed(run.foesInSight(), [](const Creature* foe) { return foe->at; });
    const auto isWorthALook = [&run](Point cell) {
        if (const Creature* creature = otherShownAt(run, cell)) {
            return creature->team != Team::Foe;
        }
        return std::ranges::any_of(run.objects.at(cell), [&run](const RunObject* object) {
            return object->kind == kinds::site || !lineOn(run, *object).empty();
        });
    };
    std::set<std::pair<int, Point>> others;
    for (const Point cell : run.seen) {
        if (isWorthALook(cell)) {
            others.emplace(squaredLength(cell - run.player().at), cell);
        }
    }
    std::ranges::transform(others, std::back_inserter(sights),
                           [](const auto& other) { return other.second; });
    return sights;
}

std::string describeSpeed(const MonsterType& type)
{
    return type.speed > 1 ? fmt::format("fast: {} moves a turn", type.speed) : std::string{};
}

} // namespace mattock
