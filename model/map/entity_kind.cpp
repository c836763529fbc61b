#include "model/map/entity_kind.h"

#include "model/map/entity.h"

namespace mattock {

namespace {

KindDefinition linked(std::string name, int layer, Footing footing, Mechanism mechanism)
{
    return {.name = std::move(name),
            .layer = layer,
            .footing = footing,
            .mechanism = mechanism,
            .fields = {{&fields::key, KindField::always}}};
}

// The gaps between the layers are for a game's kinds.
const KindDefinition sealedKind{.name = "sealed", .layer = 0, .isEditorMark = true};
const KindDefinition jointKind{
    .name = "joint",
    .layer = 10,
    .footing = Footing::Anywhere,
    .isEditorMark = true,
    .fields = {{&fields::way, KindField::always}, {&fields::required, KindField::always}}};
const KindDefinition decorKind{.name = "decor", .layer = 20, .fields = {{&fields::mounted}, {&fields::text}}};
const KindDefinition plateKind = linked("plate", 40, Footing::Floor, Mechanism::Switch);
const KindDefinition startKind{.name = "start", .layer = 50};
const KindDefinition exitKind{.name = "exit", .layer = 60};
const KindDefinition siteKind{.name = "site", .layer = 70};
const KindDefinition lightKind{.name = "light",
                               .layer = 80,
                               .fields = {{&fields::radius, KindField::always},
                                          {&fields::color, KindField::always},
                                          {&fields::intensity, KindField::always},
                                          {&fields::flicker, KindField::always}}};
const KindDefinition leverKind = linked("lever", 90, Footing::Floor, Mechanism::Switch);
const KindDefinition secretKind{.name = "secret", .layer = 100, .footing = Footing::Door};
const KindDefinition gateKind = linked("gate", 110, Footing::Door, Mechanism::Switch);
const KindDefinition lockKind = linked("lock", 120, Footing::Door, Mechanism::Key);
const KindDefinition oneWayKind{.name = "one_way", .layer = 125, .footing = Footing::Door, .hasFacing = true};
const KindDefinition linkedStairsKind{
    .name = "linked_stairs", .layer = 65, .fields = {{&fields::key, KindField::always}}};
const KindDefinition keyKind = linked("key", 140, Footing::Floor, Mechanism::Key);

} // namespace

constinit const EntityKind kinds::sealed{&sealedKind};
constinit const EntityKind kinds::joint{&jointKind};
constinit const EntityKind kinds::decor{&decorKind};
constinit const EntityKind kinds::plate{&plateKind};
constinit const EntityKind kinds::start{&startKind};
constinit const EntityKind kinds::exit{&exitKind};
constinit const EntityKind kinds::site{&siteKind};
constinit const EntityKind kinds::light{&lightKind};
constinit const EntityKind kinds::lever{&leverKind};
constinit const EntityKind kinds::secret{&secretKind};
constinit const EntityKind kinds::gate{&gateKind};
constinit const EntityKind kinds::lock{&lockKind};
constinit const EntityKind kinds::key{&keyKind};
constinit const EntityKind kinds::oneWay{&oneWayKind};
constinit const EntityKind kinds::linkedStairs{&linkedStairsKind};

EntityKind EntityKind::copyOf(const KindDefinition& definition)
{
    auto owned = std::make_shared<const KindDefinition>(definition);
    EntityKind kind{owned.get()};
    kind.m_owned = std::move(owned);
    return kind;
}

EntityKind EntityKind::unknown(std::string name)
{
    // In the layer of the designer's kinds, so that defining it leaves entities in their order.
    return copyOf({.name = std::move(name),
                   .layer = CustomKind::usualLayer,
                   .footing = Footing::Anywhere,
                   .isUnknown = true});
}

} // namespace mattock
