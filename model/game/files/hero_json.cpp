#include "model/game/files/hero_json.h"

#include <limits>

namespace mattock {

namespace {

constexpr int mostNumber = std::numeric_limits<int>::max();
constexpr int mostBagCells = 1000;

Inventory readInventory(const JsonNode& node)
{
    Inventory inventory;
    node.read("gold", inventory.gold, 0, mostNumber);
    inventory.resize(node["bag_size"].number(0, mostBagCells));
    for (const JsonNode& entry : node.itemsOf("bag")) {
        Stack stack{entry["item"].name(), entry["count"].number(1, limits::statistic)};
        entry.read("level", stack.level, 1, limits::effectLevel);
        inventory.bag[entry["cell"].number(1, countOf(inventory.bag)) - 1] = std::move(stack);
    }
    for (const Slot slot : allSlots) {
        node["equipped"].read(slotNames[slot], inventory.in(slot));
    }
    for (const JsonNode& key : node.itemsOf("keys")) {
        inventory.keys.push_back(key.number(0, limits::statistic));
    }
    return inventory;
}

void writeInventory(JsonObject& object, const Inventory& inventory)
{
    JsonList bag;
    for (BagCell cell = 0; cell < countOf(inventory.bag); ++cell) {
        if (const Stack* stack = inventory.at(cell)) {
            bag.add(JsonObject{}
                        .add("cell", cell + 1)
                        .add("item", stack->item)
                        .add("count", stack->count)
                        .addIf(stack->level != 1, "level", stack->level)
                        .line());
        }
    }
    JsonObject equipped;
    for (const Slot slot : allSlots) {
        equipped.addIf(!inventory.in(slot).empty(), slotNames[slot], inventory.in(slot));
    }
    object.add("gold", inventory.gold)
        .add("equipped", equipped.line())
        .add("bag_size", countOf(inventory.bag))
        .add("bag", bag.block())
        .add("keys", JsonList::of(inventory.keys).line());
}

} // namespace

Hero readHero(const JsonNode& node)
{
    Hero hero{.inventory = readInventory(node)};
    node.read("level", hero.level, 1, limits::experienceLevel);
    node.read("experience", hero.experience, 0, limits::statistic * limits::experienceLevel);
    node.read("points", hero.points, 0, mostNumber);
    node.read("lantern", hero.hasLantern);
    node.read("wounds", hero.wounds, 0, 2 * limits::statistic);
    for (const JsonNode& scroll : node.itemsOf("identified")) {
        hero.identified.insert(scroll.name());
    }
    for (const JsonNode& entry : node.itemsOf("bestiary")) {
        Fact fact{entry["fact"].choice(factKindNames)};
        entry.read("detail", fact.detail);
        hero.bestiary[entry["monster"].text()].insert(std::move(fact));
    }
    for (const JsonNode& entry : node.itemsOf("companions")) {
        hero.companions.push_back({entry["type"].name(), entry["wounds"].number(0, limits::statistic)});
    }
    return hero;
}

JsonObject writeHero(const Hero& hero)
{
    JsonList bestiary;
    for (const auto& [monster, facts] : hero.bestiary) {
        for (const Fact& fact : facts) {
            bestiary.add(JsonObject{}
                             .add("monster", monster)
                             .add("fact", factKindNames[fact.kind])
                             .addIf(!fact.detail.empty(), "detail", fact.detail)
                             .line());
        }
    }
    const JsonList companions = JsonList::of(hero.companions, [](const Follower& follower) {
        return JsonObject{}.add("type", follower.type).add("wounds", follower.wounds).line();
    });
    JsonObject object;
    object.add("level", hero.level)
        .add("experience", hero.experience)
        .add("points", hero.points)
        .add("wounds", hero.wounds)
        .addIf(hero.hasLantern, "lantern", true);
    writeInventory(object, hero.inventory);
    return object.add("identified", JsonList::of(hero.identified).line())
        .add("companions", companions.line())
        .add("bestiary", bestiary.block());
}

} // namespace mattock
