#include "model/game/replay/run_edits.h"

#include "model/map/field_defaults.h"
#include "model/map/placed_values.h"
#include "model/project/edits/painting.h"
#include "model/project/edits/placing.h"

namespace mattock {

namespace {

Entity placedIn(const Room& room, Entity entity, const Map& piece)
{
    Placement{room.orientation, piece.size(), room.bounds.corner()}.applyTo(entity);
    return entity;
}

/// Generators renumber links, so a new one takes its number from those that the level has already.
int keyInLevel(const Level& level, const Room& room, const Entity& added, const Map& piece)
{
    const int key = added[fields::key];
    // Stairs are numbered apart from locks and gates.
    const auto isNumberedAlike = [&added](const EntityKind& kind) {
        return isLinked(added.kind) ? isLinked(kind) : kind == added.kind;
    };
    for (const Entity& linked : piece.entities) {
        for (const Entity& made : entitiesAt(level.map, placedIn(room, linked, piece).at)) {
            if (isNumberedAlike(linked.kind) && linked[fields::key] == key && made.kind == linked.kind) {
                return made[fields::key];
            }
        }
    }
    constexpr int firstSpare = limits::statistic / 2;
    return firstSpare + Rng{static_cast<std::uint64_t>(key)}.forkAt(room.bounds.corner()).below(firstSpare);
}

/// Entities are equal whatever their kinds say, but one whose kind has just been defined is new to the run.
bool holdsAlike(const Map& piece, const Entity& entity)
{
    return std::ranges::any_of(entitiesAt(piece, entity.at), [&entity](const Entity& other) {
        return other == entity && other.kind->isUnknown == entity.kind->isUnknown;
    });
}

/// Puts the difference between two versions of a piece where one room has it.
void translate(const Level& level, const Room& room, const Map& before, const TileSet& oldTiles,
               const Map& after, const TileSet& newTiles, Amendment& amendment)
{
    for (const Point cell : after.bounds()) {
        if (const std::string& tile = newTiles[after.tiles[cell]].name;
            tile != oldTiles[before.tiles[cell]].name) {
            amendment.tiles.push_back(
                {room.bounds.corner() + room.orientation.apply(cell, after.size()), tile});
        }
    }
    for (const Entity& entity : before.entities) {
        if (!holdsAlike(after, entity)) {
            amendment.removed.push_back(placedIn(room, entity, before));
        }
    }
    for (const Entity& entity : after.entities) {
        if (!holdsAlike(before, entity)) {
            const int key = hasLinkNumber(entity.kind) ? keyInLevel(level, room, entity, before) : 0;
            amendment.added.emplace_back(placedIn(room, entity, after)).values.set(fields::key, key);
        }
    }
}

/// Null unless the step is a designer's edit that was made in this sitting.
const Project* sourceOf(const ReplayStep& step)
{
    const auto* amendment = std::get_if<Amendment>(&step.move);
    return amendment != nullptr ? amendment->source.get() : nullptr;
}

std::vector<Room> roomsOfRun(const Run& run, const std::string& lonePiece)
{
    const Level& level = *run.dungeon().level;
    return lonePiece.empty() ? level.rooms
                             : std::vector<Room>{{.bounds = level.map.bounds(), .piece = lonePiece}};
}

Project withoutNewCreatures(Project project, const Project& before)
{
    for (PiecePtr& piece : project.pieces) {
        if (const PiecePtr old = before.findPiece(piece->name); old && old != piece) {
            auto reduced = std::make_shared<Piece>(*piece);
            std::erase_if(reduced->map.entities, [&old](const Entity& entity) {
                return isCreature(entity) && !contains(old->map.entities, entity);
            });
            piece = std::move(reduced);
        }
    }
    return project;
}

Amendment amendmentFor(const Run& run, const Project& before, const Project& after,
                       const std::string& lonePiece)
{
    Amendment amendment{.content = *before.content == *after.content ? nullptr : after.content};
    const Level& level = *run.dungeon().level;
    const FieldDefaults defaults{*after.content, FieldDefaults::Which::Others};
    for (RoomIndex index = 0; const Room& room : roomsOfRun(run, lonePiece)) {
        const std::size_t known = amendment.added.size();
        const PiecePtr old = before.findPiece(room.piece);
        const PiecePtr now = after.findPiece(room.piece);
        if (old && now && old != now && old->map.size() == now->map.size()
            && room.orientation.apply(now->map.size()) == room.bounds.size()) {
            translate(level, room, old->map, before.content->tiles, now->map, after.content->tiles,
                      amendment);
        }
        for (Entity& entity : std::span{amendment.added}.subspan(known)) {
            defaults.fill(entity.fields, entity.kind->name);
            if (level.origin) {
                scopeToRoom(entity, index);
            }
        }
        ++index;
    }
    return amendment;
}

} // namespace

Amendment RunEdits::outstanding(const Timeline& timeline, const Project& project) const
{
    const Project* known = &startedWith;
    for (const ReplayStep& step : std::span{timeline.replay().steps}.first(timeline.position())) {
        known = sourceOf(step) != nullptr ? sourceOf(step) : known;
    }
    const auto reached = std::make_shared<const Project>(
        timeline.run().arena ? withoutNewCreatures(project, *known) : project);
    Amendment amendment = amendmentFor(timeline.run(), *known, *reached, lonePiece);
    amendment.source = reached;
    return amendment;
}

std::vector<std::string> RunEdits::misfits(const Run& run, const Project& project) const
{
    std::vector<std::string> names;
    for (const Room& room : roomsOfRun(run, lonePiece)) {
        const PiecePtr old = startedWith.findPiece(room.piece);
        const PiecePtr now = project.findPiece(room.piece);
        if (old && (!now || now->map.size() != old->map.size()) && !contains(names, room.piece)) {
            names.push_back(room.piece);
        }
    }
    return names;
}

Timeline RunEdits::restarted(const Replay& played, RunSetup setup, const Project& project) const
{
    Timeline timeline{{std::move(setup)}};
    for (const ReplayStep& step : played.steps) {
        // The edits that came in a replay's file are in no project, so they can only be repeated.
        if (const auto* amendment = std::get_if<Amendment>(&step.move);
            amendment != nullptr && !amendment->hero && !amendment->source) {
            timeline.play(*amendment);
        }
    }
    if (const Amendment amendment = outstanding(timeline, project); !amendment.empty()) {
        timeline.play(amendment);
    }
    return timeline;
}

bool hasEditsAhead(const Timeline& timeline)
{
    return std::ranges::any_of(std::span{timeline.replay().steps}.subspan(timeline.position()),
                               [](const ReplayStep& step) { return sourceOf(step) != nullptr; });
}

} // namespace mattock
