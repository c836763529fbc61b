#include "generators/dressing/dressed_entities.h"

#include "generators/game/population.h"

namespace mattock {

Scattered scatteredSortOf(const EntityKind& kind)
{
    if (kind->isCustom) {
        return Scattered::Kinds;
    }
    if (kind == kinds::light) {
        return Scattered::Lights;
    }
    if (kind == kinds::monster) {
        return Scattered::Monsters;
    }
    return kind == kinds::item || kind == kinds::chest ? Scattered::Treasure : Scattered::Decor;
}

DressedEntities::DressedEntities(Draft& draft, const Mask& spared)
    : m_draft{draft}, m_spared{spared}, m_spots{draft}, m_tally{draft.level}, m_start{draft.level.start()}
{
}

std::optional<Rect> DressedEntities::put(const Entity& model, Point at, Orientation turn,
                                         std::optional<TileId> asked, Rng& rng)
{
    if (m_tally.isLevelFull(*model.kind)) {
        return std::nullopt;
    }
    Entity entity = model;
    Placement{turn, {1, 1}, at}.applyTo(entity);
    const std::optional<KindSpot> spot = m_spots.spotOf(entity, asked);
    if (!spot || !isWelcome(entity, *spot)) {
        return std::nullopt;
    }
    m_spots.take(entity, *spot);
    m_tally.addToLevel(*entity.kind);
    m_tally.addToRoom(*entity.kind, m_draft.level.owners[spot->floor.corner()]);
    finishEntity(entity, *m_draft.prepared.project().content, {.depth = m_draft.level.depth}, rng);
    m_draft.level.map.entities.push_back(std::move(entity));
    return spot->cells;
}

bool DressedEntities::isWelcome(const Entity& entity, const KindSpot& spot) const
{
    const Level& level = m_draft.level;
    const Rect cells = spot.cells.united(spot.floor);
    const RoomIndex room = level.owners[spot.floor.corner()];
    const bool threatens =
        entity.kind == kinds::monster && m_start && kingLength(entity.at - *m_start) <= monsterFreeRadius;
    return !threatens && (room == noRoom || level.rooms[room].role != RoomRole::Filler)
           && !m_tally.isRoomFull(*entity.kind, room)
           && std::ranges::none_of(cells, [this](Point cell) -> bool { return m_spared[cell]; })
           && !m_draft.keptOut.bars(scatteredSortOf(entity.kind), cells);
}

void finishEntity(Entity& entity, const Content& content, const Habitat& habitat, Rng& rng)
{
    if (!entity.kind->hasFacing && (!entity[fields::mounted] || entity.facing == Side::Down)) {
        entity.facing.reset();
    }
    const DecorType* decor = entity.kind == kinds::decor ? findNamed(content.decor, entity.type) : nullptr;
    if (decor != nullptr && !decor->texts.empty()) {
        entity.values.set(fields::text, rng.pick(decor->texts));
    }
    settle(entity, content, habitat, rng);
}

} // namespace mattock
