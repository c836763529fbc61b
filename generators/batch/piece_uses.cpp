#include "generators/batch/piece_uses.h"

#include "generators/core/locked_rooms.h"
#include "generators/core/piece_choice.h"
#include "generators/sweep/search_renames.h"

#include <fmt/format.h>

namespace mattock {
namespace {

/// Rooms that cannot be read name no piece; the preset's own check reports them.
std::string withLockedRenamed(const std::string& text, const std::string& from, const std::string& to)
{
    try {
        std::vector<LockedRoom> rooms = parseLockedRooms(text);
        bool found = false;
        for (LockedRoom& room : rooms) {
            if (room.piece == from) {
                room.piece = to;
                found = true;
            }
        }
        return found ? fieldText(rooms) : text;
    } catch (const Failure&) {
        return text;
    }
}

Preset withPieceRenamed(Preset preset, const std::string& from, const std::string& to)
{
    renamePieceIn(preset.parameters, from, to);
    for (Pin& pin : preset.pins) {
        renamePieceIn(pin.overrides, from, to);
    }
    renameInExpectations(preset, Argument::Piece, from, to);
    return preset;
}

Campaign withPieceRenamed(Campaign campaign, const std::string& from, const std::string& to)
{
    for (FixedLevel& level : campaign.fixed) {
        level.piece = level.piece == from ? to : level.piece;
    }
    if (std::optional<Village>& village = campaign.village; village && village->piece == from) {
        village->piece = to;
    }
    for (CampaignStage& stage : campaign.stages) {
        renamePieceIn(stage.overrides, from, to);
    }
    for (Land& land : campaign.lands) {
        renamePieceIn(land.overrides, from, to);
    }
    return campaign;
}

} // namespace

void renamePieceIn(FieldValues& values, const std::string& from, const std::string& to)
{
    for (auto& [name, value] : values) {
        if (name == featureParameter && fieldText(value) == from) {
            value = to;
        } else if (name == lockedRoomsParameter) {
            value = withLockedRenamed(fieldText(value), from, to);
        }
    }
}

std::vector<std::string> usersOfPiece(const Project& project, const std::string& name)
{
    std::vector<std::string> users;
    for (const Preset& preset : project.presets) {
        if (withPieceRenamed(preset, name, {}) != preset) {
            users.push_back(fmt::format("preset '{}'", preset.name));
        }
    }
    for (const Campaign& campaign : project.campaigns) {
        if (withPieceRenamed(campaign, name, {}) != campaign) {
            users.push_back(fmt::format("campaign '{}'", campaign.name));
        }
    }
    return users;
}

Patch renamePiece(const Project& project, const PiecePtr& piece, const std::string& name)
{
    auto renamed = std::make_shared<Piece>(*piece);
    renamed->name = name;
    Patch patch{PieceEdit{piece, std::move(renamed)}};
    for (const Preset& preset : project.presets) {
        if (Preset followed = withPieceRenamed(preset, piece->name, name); followed != preset) {
            patch.emplace_back(PresetEdit{preset, std::move(followed)});
        }
    }
    std::vector<Campaign> campaigns = project.campaigns;
    for (Campaign& campaign : campaigns) {
        campaign = withPieceRenamed(std::move(campaign), piece->name, name);
    }
    if (campaigns != project.campaigns) {
        patch.emplace_back(CampaignEdit{project.campaigns, std::move(campaigns)});
    }
    return patch;
}

} // namespace mattock
