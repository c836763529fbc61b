#include "tests/support/scenario.h"

#include "model/formats/json/json_reader.h"
#include "model/formats/run_files.h"

#include <QStringList>

namespace mattock::test {

namespace {

Content smallContent()
{
    return {.tiles = starter().content->tiles,
            .monsters = {{.name = "goblin", .health = 3, .strength = 1, .points = 10, .sight = 6},
                         {.name = "rat", .health = 1, .strength = 1, .points = 3, .sight = 6}},
            .items = {{.name = "gold", .gold = 5},
                      {.name = "healing-potion"},
                      {.name = "dagger", .slots = {Slot::Weapon}},
                      {.name = "sword", .slots = {Slot::Weapon}},
                      {.name = "armour", .slots = {Slot::Armour}, .armour = 3},
                      {.name = "lantern", .slots = {Slot::Light}, .glow = {.radius = 8}}},
            .loot = {{"pockets", {{.type = "gold", .minCount = 2, .maxCount = 2}}}},
            .rules = {.playerHealth = 10,
                      .playerStrength = 1,
                      .bagSize = 4,
                      .bareGlow = {.radius = 2},
                      .seenThreshold = 10,
                      .memoryTurns = 3}};
}

QString summaryOf(const Events& events, const Run& run)
{
    QStringList parts;
    for (const Event& event : events) {
        const JsonNode line = JsonNode::parse(writeEvent(event, run).file(), "event");
        parts += QString::fromStdString(line["actor"].text() + ' ' + line["event"].text());
    }
    return parts.join(", ");
}

} // namespace

Scenario::Scenario(std::initializer_list<std::string> rows) : content{smallContent()}
{
    const std::map<char, Entity> extras{
        {'G', {.kind = EntityKind::Monster, .type = "goblin", .stats = {.giant = true}}},
        {'s', {.kind = EntityKind::Item, .type = "sword"}},
        {'a', {.kind = EntityKind::Item, .type = "armour"}},
        {'l', {.kind = EntityKind::Item, .type = "lantern"}},
        {'*', {.kind = EntityKind::Light, .glow = {.radius = 2}}}};
    Picture picture{rows};
    std::vector<Entity> entities;
    for (const Point cell : Rect{0, 0, countOf(picture.front()), countOf(picture)}) {
        char& glyph = picture.at(cell.y).at(cell.x);
        if (const auto extra = extras.find(glyph); extra != extras.end()) {
            entities.emplace_back(extra->second).at = cell;
            glyph = '.';
        }
    }
    level = levelOf(picture);
    level.ambient = {};
    std::ranges::move(entities, std::back_inserter(level.map.entities));
    level.map.sortEntities();
}

Run& Scenario::run()
{
    return m_run ? *m_run
                 : m_run.emplace(startRun(std::make_shared<const Level>(level),
                                          std::make_shared<const Content>(content), Seed{1}));
}

QString Scenario::act(std::string_view actions)
{
    QString summary;
    for (const std::string_view typed : split(actions, ',')) {
        const auto action = parseAction(typed);
        if (!action || summary.startsWith("refused")) {
            throw std::invalid_argument{"cannot play '" + std::string{typed} + "' after "
                                        + summary.toStdString()};
        }
        const ActionResult result = mattock::act(run(), *action);
        const auto* refusal = std::get_if<Refusal>(&result);
        summary = refusal != nullptr ? "refused: " + QString::fromStdString(refusal->reason)
                                     : summaryOf(std::get<Events>(result), run());
    }
    return summary;
}

} // namespace mattock::test
