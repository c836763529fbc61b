#include "tests/support/scenario.h"

#include "model/files/json/json_reader.h"
#include "model/game/files/event_json.h"
#include "tests/support/ascii.h"

#include <QStringList>

namespace mattock::test {

namespace {

std::vector<ItemType> smallItems()
{
    return {{.name = "gold", .gold = 5},
            {.name = "healing-potion", .stack = 3, .effect = "cure"},
            {.name = "hide", .stack = 5, .gathered = true},
            {.name = "arrows", .stack = 20, .gathered = true},
            {.name = "dagger", .slots = {Slot::Weapon, Slot::Offhand}, .damage = {{"piercing", 0}}},
            {.name = "sword", .slots = {Slot::Weapon}, .damage = {{"slashing", 7}}},
            {.name = "spear", .slots = {Slot::Weapon}, .reach = Reach::Line, .range = 2},
            {.name = "bow", .slots = {Slot::Weapon}, .reach = Reach::Ranged, .range = 5, .ammo = "arrows"},
            {.name = "armour", .slots = {Slot::Armour}, .armour = 3},
            {.name = "boots", .slots = {Slot::Feet}, .noise = 0},
            {.name = "lantern", .slots = {Slot::Light}, .glow = {.radius = 8}},
            {.name = "scroll", .stack = 9, .effect = "spell", .scroll = true},
            {.name = "mattock", .slots = {Slot::Weapon}, .tool = Tool::Digger},
            {.name = "mop", .tool = Tool::Mop},
            {.name = "quill", .tool = Tool::Quill},
            {.name = "paper", .stack = 9, .tool = Tool::Paper},
            {.name = "ink", .stack = 9, .tool = Tool::Ink, .level = 3}};
}

Content smallContent()
{
    Content content;
    content.tiles = starter().content->tiles;
    content.monsters = {{.name = "goblin", .health = 3, .points = 10, .darkSight = 6},
                        {.name = "rat", .points = 3, .darkSight = 6}};
    content.companions = {{.name = "soldier", .health = 4}};
    content.items = smallItems();
    content.effects = {{.name = "spell"},
                       {.name = "cure", .amount = 4},
                       {.name = "prick", .kind = EffectKind::Harm, .amount = 2}};
    content.traps = {{.name = "spikes", .effect = "prick"}};
    content.loot = {{"pockets", {{.type = "gold", .minCount = 2, .maxCount = 2}}}};
    content.rules = {.playerHealth = 10,
                     .playerStrength = 1,
                     .restTurns = 0,
                     .bagSize = 4,
                     .bareDamageType = "blunt",
                     .ammoRecovery = 0,
                     .bareGlow = {.radius = 2},
                     .seenThreshold = 10,
                     .memoryTurns = 3,
                     .spotChance = 0,
                     .fallDamage = 2,
                     .digMargin = 0,
                     .pitTiles = {"pit"},
                     .softTiles = {"cracked-wall"}};
    return content;
}

QString summaryOf(const Events& events, const Run& run)
{
    QStringList parts;
    for (const Event& event : events) {
        const JsonNode line = JsonNode::parse(writeEvent(event, run).file(), "event");
        std::string actor;
        line.read("actor", actor);
        if (!std::holds_alternative<event::Discover>(event)
            && !std::holds_alternative<event::Reward>(event)) {
            parts += QString::fromStdString(actor + ' ' + line["event"].text()).trimmed();
        }
    }
    return parts.join(", ");
}

} // namespace

Scenario::Scenario(std::initializer_list<std::string> rows) : content{smallContent()}
{
    const std::map<char, Entity> extras{
        {'G', {.kind = kinds::monster, .type = "goblin", .values = {fields::giant, true}}},
        {'s', {.kind = kinds::item, .type = "sword"}},
        {'a', {.kind = kinds::item, .type = "armour"}},
        {'l', {.kind = kinds::item, .type = "lantern"}},
        {'*', {.kind = kinds::light, .values = lightValues({.radius = 2})}},
        {'c', {.kind = kinds::companion, .type = "soldier"}},
        {'C', {.kind = kinds::chest}},
        {'x', {.kind = kinds::trap, .type = "spikes"}},
        {'/', {.kind = kinds::lever, .values = {fields::key, 7}}},
        {'p', {.kind = kinds::plate, .values = {fields::key, 7}}},
        {'H', {.kind = kinds::gate, .values = {fields::key, 7}}},
        {'S', {.kind = kinds::secret}}};
    Picture picture{rows};
    std::vector<Entity> entities;
    for (const Point cell : Rect{0, 0, countOf(picture.front()), countOf(picture)}) {
        char& glyph = picture.at(cell.y).at(cell.x);
        if (const auto extra = extras.find(glyph); extra != extras.end()) {
            entities.emplace_back(extra->second).at = cell;
            glyph = standsOnDoor(extra->second.kind) ? '+' : '.';
        }
    }
    level = levelOf(picture);
    level.ambient = {};
    for (Entity& entity : entities) {
        place(std::move(entity));
    }
}

MonsterType& Scenario::monsterType(std::string_view name)
{
    return *std::ranges::find(content.monsters, name, &MonsterType::name);
}

ItemType& Scenario::itemType(std::string_view name)
{
    return *std::ranges::find(content.items, name, &ItemType::name);
}

void Scenario::place(Entity entity)
{
    level.map.entities.push_back(std::move(entity));
    level.map.sortEntities();
}

Run& Scenario::run()
{
    if (m_run) {
        return *m_run;
    }
    setup.level = std::make_shared<const Level>(level);
    setup.content = std::make_shared<const Content>(content);
    return m_run.emplace(startRun(setup));
}

void Scenario::give(std::string_view items)
{
    for (const std::string_view typed : split(items, ',')) {
        const std::vector<std::string_view> parts = words(typed);
        inventory().add({std::string{parts.back()}, parseInt(parts.front()).value_or(1)}, content);
    }
}

QString Scenario::bag()
{
    QStringList cells;
    for (const std::optional<Stack>& cell : inventory().bag) {
        const Stack stack = cell.value_or(Stack{"-"});
        cells +=
            QString::fromStdString((stack.count > 1 ? std::to_string(stack.count) + ' ' : "") + stack.item);
    }
    while (!cells.isEmpty() && cells.back() == "-") {
        cells.removeLast();
    }
    return cells.join(", ");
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
        m_events = refusal != nullptr ? Events{} : std::get<Events>(result);
        summary = refusal != nullptr ? "refused: " + QString::fromStdString(refusal->reason)
                                     : summaryOf(m_events, run());
    }
    return summary;
}

} // namespace mattock::test
