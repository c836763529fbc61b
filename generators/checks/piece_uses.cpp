#include "generators/checks/piece_uses.h"

#include "generators/core/frozen_rooms.h"
#include "generators/core/piece_choice.h"
#include "generators/lab/search/search_renames.h"

#include <fmt/format.h>

namespace mattock {
namespace {

/// Rooms that cannot be read name no piece; the preset's own check reports them.
std::string withFrozenRenamed(const std::string& text, const std::string& from, const std::string& to)
{
    try {
        std::vector<FrozenRoom> rooms = parseFrozenRooms(text);
        bool found = false;
        for (FrozenRoom& room : rooms) {
            if (room.piece == from) {
                room.piece = to;
                found = true;
            }
        }
        return found ? textOf(rooms) : text;
    } catch (const Failure&) {
        return text;
    }
}

} // namespace

void Mentions<Piece>::operator()(Flow& flow) const
{
    for (FlowNode& node : flow.nodes) {
        applyTo(node.piece);
    }
}

void Mentions<Piece>::operator()(Preset& preset) const
{
    forEachValuesIn(preset, [this](FieldValues& values) { renamePieceIn(values, from, to); });
    renameInExpectations(preset, Argument::Piece, from, to);
    renameInExpectations(preset, Argument::PieceOrKind, from, to);
}

void Mentions<Piece>::operator()(Campaign& campaign) const
{
    for (FixedLevel& level : campaign.fixed) {
        applyTo(level.piece);
    }
    if (campaign.village) {
        applyTo(campaign.village->piece);
    }
    for (CampaignStage& stage : campaign.stages) {
        renamePieceIn(stage.overrides, from, to);
    }
    for (Land& land : campaign.lands) {
        renamePieceIn(land.overrides, from, to);
    }
}

void renamePieceIn(FieldValues& values, const std::string& from, const std::string& to)
{
    for (const std::string_view parameter : {featureParameter, exampleParameter, pieceParameter}) {
        forEachTextOf(parameter, values, [&](std::string& name) { name = name == from ? to : name; });
    }
    forEachTextOf(frozenRoomsParameter, values,
                  [&](std::string& text) { text = withFrozenRenamed(text, from, to); });
}

std::vector<std::string> usersOfPiece(const Project& project, const std::string& name)
{
    return transformed(documentsNaming<Piece>(project, name),
                       [](const DocumentName& user) { return fmt::format("{} '{}'", user.noun, user.name); });
}

} // namespace mattock
