#include "generators/batch/piece_uses.h"

#include "generators/core/locked_rooms.h"
#include "generators/sweep/search_tokens.h"
#include "generators/sweep/search_words.h"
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

/// The search need not be sound. It goes from the end, so that the tokens still to come keep their places.
void renameInSearch(std::string& search, const std::string& from, const std::string& to)
{
    const std::vector<SearchToken> tokens = tokensOf(search);
    for (int index = countOf(tokens) - 1; index >= 2; --index) {
        const SearchToken& name = tokens[index];
        const SearchWord* word = findNamed(searchWords(), tokens[index - 2].value);
        if (name.kind == SearchToken::Kind::Text && name.value == from && tokens[index - 1].is("(")
            && word != nullptr && word->argument == Argument::Piece) {
            search.replace(name.from, name.to - name.from, quotedForSearch(to, search[name.from]));
        }
    }
}

Preset withPieceRenamed(Preset preset, const std::string& from, const std::string& to)
{
    renameIn(preset.parameters, from, to);
    for (Pin& pin : preset.pins) {
        renameIn(pin.overrides, from, to);
    }
    for (std::string& search : preset.expectations) {
        renameInSearch(search, from, to);
    }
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
