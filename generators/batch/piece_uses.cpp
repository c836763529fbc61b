#include "generators/batch/piece_uses.h"

#include "generators/core/locked_rooms.h"
#include "generators/sweep/search_renames.h"
#include "model/project/campaign_uses.h"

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
        return found ? textOf(rooms) : text;
    } catch (const Failure&) {
        return text;
    }
}

void renameIn(ParameterValues& values, const std::string& from, const std::string& to)
{
    for (auto& [name, value] : values) {
        if (name == "feature" && textOf(value) == from) {
            value = to;
        } else if (name == lockedRoomsParameter) {
            value = withLockedRenamed(textOf(value), from, to);
        }
    }
}

Preset withPieceRenamed(Preset preset, const std::string& from, const std::string& to)
{
    renameIn(preset.parameters, from, to);
    for (Pin& pin : preset.pins) {
        renameIn(pin.overrides, from, to);
    }
    renameInExpectations(preset, Argument::Piece, from, to);
    return preset;
}

} // namespace

std::vector<std::string> usersOfPiece(const Project& project, const std::string& name)
{
    std::vector<std::string> users;
    for (const Preset& preset : project.presets) {
        if (withPieceRenamed(preset, name, {}) != preset) {
            users.push_back(fmt::format("preset '{}'", preset.name));
        }
    }
    std::ranges::transform(
        campaignsUsingPiece(project, name), std::back_inserter(users),
        [](const std::string& campaign) { return fmt::format("campaign '{}'", campaign); });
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
    std::ranges::move(renamePieceInCampaigns(project, piece->name, name), std::back_inserter(patch));
    return patch;
}

} // namespace mattock
