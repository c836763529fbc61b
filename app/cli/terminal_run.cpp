#include "app/cli/terminal_run.h"

#include "app/cli/printing.h"
#include "model/disk/text_decoding.h"
#include "model/game/content/game_presence.h"
#include "model/game/files/event_json.h"
#include "model/game/rules/planning.h"
#include "model/game/run/ground.h"
#include "model/game/wording/naming.h"
#include "model/game/wording/narration.h"
#include "model/map/tile_effects.h"

#include <fmt/format.h>

#include <iostream>
#include <set>

namespace mattock {

namespace {

char glyphAt(const Run& run, Point cell)
{
    if (run.knowledge[cell] == Knowledge::Unknown) {
        return ' ';
    }
    if (const Creature* creature = run.creatureAt(cell); creature != nullptr && run.sees(*creature)) {
        const char ally = creature->isPlayer() ? '@' : 'C';
        return creature->team == Team::Foe ? 'M' : ally;
    }
    for (const auto& [kind, glyph] : {std::pair{kinds::exit, '>'},
                                      {kinds::key, 'k'},
                                      {kinds::lock, 'L'},
                                      {kinds::gate, 'G'},
                                      {kinds::item, '!'},
                                      {kinds::chest, '='},
                                      {kinds::lever, '/'},
                                      {kinds::plate, '-'},
                                      {kinds::trap, 'x'},
                                      {kinds::linkedStairs, 'H'}}) {
        if (const RunObject* object = run.objects.find(cell, kind);
            object != nullptr && run.shows(*object) && !object->spent()) {
            return glyph;
        }
    }
    if (const RunObject* oneWay = run.objects.find(cell, kinds::oneWay);
        oneWay != nullptr && run.shows(*oneWay)) {
        return std::string_view{"^}v{"}.at(indexOf(oneWay->facing.value_or(Side::Down)));
    }
    if (const RunObject* solid = run.objects.solidAt(cell); solid != nullptr && run.shows(*solid)) {
        return '0';
    }
    if (std::ranges::any_of(run.objects.overlapping(Rect::at(cell)), [&run](const RunObject* object) {
            return object->kind->isCustom && run.shows(*object);
        })) {
        return '*';
    }
    return run.filth.contains(cell) ? '%' : run.tileSet[run.tiles[cell]].glyph;
}

std::string stateOf(const Run& run)
{
    const Creature& player = run.player();
    std::string text = fmt::format("At {},{}", player.at.x, player.at.y);
    text += healthMatters(run) ? fmt::format(" with {}/{} health.", player.health, player.stats.health) : ".";
    if (!usesBuiltInGame(*run.content)) {
        return text + fmt::format(" Keys: {}.\n", run.hero.inventory.keys.size());
    }
    for (const Condition& condition : player.conditions) {
        text +=
            fmt::format(" {}: {}.", spokenName(condition.effect.name), counted(condition.turnsLeft, "turn"));
    }
    std::vector<std::string> bag;
    for (BagCell cell = 0; cell < countOf(run.hero.inventory.bag); ++cell) {
        if (const Stack* stack = run.hero.inventory.at(cell)) {
            bag.push_back(carriedIn(cell) + ' ' + stackName(*stack, run));
        }
    }
    return text + fmt::format(" Bag: {}.\n", bag.empty() ? "nothing" : listed(bag));
}

/// A line for each passage and each of the designer's own things that is known there, and for each tile that
/// hurts or slows.
std::string ownThingsIn(const Run& run, Rect area)
{
    std::string text;
    for (const RunObject* object : run.objects.overlapping(area)) {
        const std::string name =
            object->kind->isCustom ? describeOwn(*object) : describePassage(*object, run);
        if (!name.empty() && run.shows(*object)) {
            text += fmt::format("At {},{}: {}.\n", object->at.x, object->at.y, name);
        }
    }
    std::set<TileId> told;
    for (const Point cell : area) {
        const Tile& tile = run.tileSet[run.tiles[cell]];
        if (run.knowledge[cell] != Knowledge::Unknown && hurtsOrSlows(tile)
            && told.insert(run.tiles[cell]).second) {
            text += fmt::format("{} is {}.\n", tile.glyph, describeGround(tile));
        }
    }
    return text;
}

/// What the player knows of the cells round them, and what they carry.
std::string surroundingsOf(const Run& run)
{
    const Creature& player = run.player();
    const Rect area = Rect::at(player.at).grown(9).intersected(run.tiles.bounds());
    std::string text;
    for (const Point cell : area) {
        text.append(1, glyphAt(run, cell)).append(cell.x == area.right() - 1 ? "\n" : "");
    }
    text += stateOf(run) + ownThingsIn(run, area);
    for (const Creature* foe : run.foesInSight()) {
        text +=
            fmt::format("At {},{}: {}, {} health.\n", foe->at.x, foe->at.y, creatureName(*foe), foe->health);
    }
    if (run.arena) {
        const auto plan =
            transformed(planOf(run), [](const PlannedAction& planned) { return textOf(planned.action); });
        text += fmt::format("Plan: [{}], {} left. 'go' runs it and 'unplan' shortens it.\n",
                            fmt::join(plan, ", "), counted(pointsLeft(run), "point"));
    }
    return text;
}

} // namespace

bool TerminalRun::play(const Action& action)
{
    const ActionResult result = m_timeline.play(action);
    if (const auto* refusal = std::get_if<Refusal>(&result)) {
        report(writeRefusal(*refusal, textOf(action), run()), narrate(*refusal));
        return false;
    }
    report(std::get<Events>(result));
    return true;
}

void TerminalRun::play(ChoreKind kind)
{
    for (Chore chore{kind, run()};;) {
        const auto next = chore.next(run());
        if (const auto* reason = std::get_if<Refusal>(&next)) {
            report(writeRefusal(*reason, std::string{choreNames[kind]}, run()), narrate(*reason));
            return;
        }
        if (!play(std::get<Action>(next)) || run().over()) {
            return;
        }
    }
}

void TerminalRun::playTyped(bool showSurroundings)
{
    for (std::string raw; !run().over();) {
        print(showSurroundings ? surroundingsOf(run()) : "");
        if (!std::getline(std::cin, raw)) {
            return;
        }
        const std::string line{trimmed(decodeText(raw))};
        if (lowered(line) == "quit") {
            return;
        }
        if (const auto action = parseAction(line)) {
            play(*action);
        } else if (const auto kind = choreNames.find(lowered(line))) {
            play(*kind);
        } else if (!line.empty() && !line.starts_with('#')) {
            const Refusal refusal{describeUnknownAction(line)};
            report(writeRefusal(refusal, line, run()), narrate(refusal));
        }
    }
}

void TerminalRun::playRecorded()
{
    while (!m_timeline.atEnd()) {
        report(m_timeline.forward());
    }
}

void TerminalRun::finish() const
{
    const Hero& hero = run().hero;
    const std::string score = usesBuiltInGame(*run().content) ? fmt::format(", with {} points and {} gold",
                                                                            hero.points, hero.inventory.gold)
                                                              : "";
    report(writeEnd(run()), fmt::format("Outcome: {}, after {}{}. State {}.", endingNames[run().ending],
                                        counted(run().turn, "turn"), score, hashOf(run())));
}

void TerminalRun::report(const Events& events) const
{
    for (const Event& event : events) {
        report(writeEvent(event, run()), narrate(event, run()));
    }
}

void TerminalRun::report(const JsonObject& object, const std::string& sentence) const
{
    if (m_json || !sentence.empty()) {
        print((m_json ? object.line().text() : sentence) + '\n');
    }
}

} // namespace mattock
