#include "app/cli/terminal_run.h"

#include "app/cli/printing.h"
#include "model/disk/text_decoding.h"
#include "model/game/files/event_json.h"
#include "model/game/rules/planning.h"
#include "model/game/wording/naming.h"
#include "model/game/wording/narration.h"

#include <fmt/format.h>

#include <iostream>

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
                                      {kinds::trap, 'x'}}) {
        if (const RunObject* object = run.objects.find(cell, kind);
            object != nullptr && run.shows(*object) && !object->spent()) {
            return glyph;
        }
    }
    return run.filth.contains(cell) ? '%' : run.tileSet[run.tiles[cell]].glyph;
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
    text += fmt::format("At {},{} with {}/{} health.", player.at.x, player.at.y, player.health,
                        player.stats.health);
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
    text += fmt::format(" Bag: {}.\n", bag.empty() ? "nothing" : listed(bag));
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
    report(writeEnd(run()), fmt::format("Outcome: {}, after {}, with {} points and {} gold. State {}.",
                                        endingNames[run().ending], counted(run().turn, "turn"), hero.points,
                                        hero.inventory.gold, hashOf(run())));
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
