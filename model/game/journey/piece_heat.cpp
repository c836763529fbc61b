#include "model/game/journey/piece_heat.h"

#include "model/game/journey/report.h"

namespace mattock {

namespace {

/// The cells of a level that its generator opened, to lead from room to room.
Mask waysBetweenRooms(const Level& level)
{
    Mask ways{level.map.size()};
    for (const Link& link : level.links) {
        for (const Point cell : link.cells) {
            ways.fill(Rect::at(cell), true);
        }
    }
    return ways;
}

/// Edges, doors and chances are passed over, since they come out differently from level to level.
void noteRepainted(std::set<Point>& repainted, const Level& level, const Room& room, const Piece& piece,
                   const TileSet& tiles, const Mask& ways)
{
    for (const Point cell : room.bounds.grown(-1).intersected(level.map.bounds())) {
        const Point own = cellInPiece(room, cell);
        const TileId painted = piece.map.tiles[own];
        if (painted != TileId::Void && painted != TileId::Door && !ways[cell]
            && tiles[painted].walkable != level.isOpen(cell) && piece.map.chanceAt(own) == nullptr) {
            repainted.insert(own);
        }
    }
}

} // namespace

void PieceHeats::add(const Level& level, const HeatTally& run, const Project& project)
{
    const bool isFromFile = level.owners.empty();
    const Mask ways = isFromFile ? waysBetweenRooms(level) : Mask{};
    struct Placed {
        HeatTally* tally = nullptr;
        bool isEntered = false;
    };
    std::vector<Placed> placed(level.rooms.size());
    for (std::size_t index = 0; index < placed.size(); ++index) {
        const Room& room = level.rooms[index];
        if (room.piece.empty()) {
            continue;
        }
        PieceHeat& heat = m_pieces[room.piece];
        const PiecePtr piece = project.findPiece(room.piece);
        if (!piece || room.orientation.apply(piece->map.size()) != room.bounds.size()) {
            ++heat.outdated;
            continue;
        }
        ++heat.placements;
        placed[index].tally = &heat.tally;
        if (isFromFile) {
            noteRepainted(heat.repainted, level, room, *piece, project.content->tiles, ways);
        }
    }
    for (const auto& [cell, heat] : run.cells) {
        const Room* room = roomOfPieceAt(cell, level, project);
        if (room == nullptr) {
            continue;
        }
        if (auto& [tally, isEntered] = placed[room - level.rooms.data()]; tally != nullptr) {
            tally->cells[cellInPiece(*room, cell)] += heat;
            tally->visits += std::exchange(isEntered, true) ? 0 : 1;
        }
    }
}

std::vector<std::string> PieceHeats::ranked(HeatMeasure measure) const
{
    std::vector<std::pair<double, std::string>> order;
    for (const auto& [name, heat] : m_pieces) {
        if (heat.tally.visits > 0) {
            order.emplace_back(-heat.tally.perVisit(heat.tally.total(measure)), name);
        }
    }
    std::ranges::sort(order);
    return transformed(order, [](const auto& entry) { return entry.second; });
}

std::vector<std::string> PieceHeats::outdated() const
{
    std::vector<std::string> names;
    for (const auto& [name, heat] : m_pieces) {
        if (heat.outdated > 0) {
            names.push_back(name);
        }
    }
    return names;
}

} // namespace mattock
