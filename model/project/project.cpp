#include "model/project/project.h"

#include "model/problem.h"
#include "model/project/numbering.h"

#include <fmt/core.h>

namespace mattock {

namespace {

template <class Pieces>
auto placeFor(Pieces& pieces, std::string_view name)
{
    return std::ranges::lower_bound(pieces, name, {},
                                    [](const PiecePtr& piece) { return std::string_view{piece->name}; });
}

std::size_t indexAmong(const std::vector<std::string>& names, std::string_view what, std::string_view name)
{
    if (names.empty()) {
        throw Failure{"unknown-name", fmt::format("the project has no {}", what)};
    }
    const auto found = name.empty() ? names.begin() : std::ranges::find(names, name);
    if (found == names.end()) {
        throw Failure{"unknown-name",
                      fmt::format("the project has no {} named '{}'; it has {}", what, name, listed(names))};
    }
    return found - names.begin();
}

} // namespace

PiecePtr Project::findPiece(std::string_view pieceName) const
{
    const auto place = placeFor(pieces, pieceName);
    return place != pieces.end() && (*place)->name == pieceName ? *place : nullptr;
}

void Project::put(PiecePtr piece)
{
    const auto place = placeFor(pieces, piece->name);
    if (place != pieces.end() && (*place)->name == piece->name) {
        *place = std::move(piece);
    } else {
        pieces.insert(place, std::move(piece));
    }
}

void Project::put(Preset preset)
{
    const auto place = std::ranges::lower_bound(presets, preset.name, {}, &Preset::name);
    if (place != presets.end() && place->name == preset.name) {
        *place = std::move(preset);
    } else {
        presets.insert(place, std::move(preset));
    }
}

void Project::put(std::shared_ptr<const Theme> added)
{
    const auto place = std::ranges::find(themes, added->name, &Theme::name);
    (place != themes.end() ? *place : themes.emplace_back()) = std::move(added);
}

const Preset& Project::preset(std::string_view presetName) const
{
    return presets[indexAmong(namesOf(presets), "preset", presetName)];
}

const std::shared_ptr<const Theme>& Project::theme(std::string_view themeName) const
{
    return themes[indexAmong(themeNames(), "theme", themeName)];
}

const Campaign& Project::campaign(std::string_view campaignName) const
{
    return campaigns[indexAmong(namesOf(campaigns), "campaign", campaignName)];
}

std::string Project::freePieceName(const std::string& wanted) const
{
    return Numbering{}.freeName(wanted,
                                [this](const std::string& tried) { return findPiece(tried) != nullptr; });
}

std::string Project::freePresetName(const std::string& wanted) const
{
    return Numbering{}.freeName(
        wanted, [this](const std::string& tried) { return findNamed(presets, tried) != nullptr; });
}

std::string Project::freeThemeName(const std::string& wanted) const
{
    return Numbering{}.freeName(
        wanted, [names = themeNames()](const std::string& tried) { return contains(names, tried); });
}

std::vector<std::string> Project::themeNames() const
{
    std::vector<std::string> names;
    std::ranges::transform(themes, std::back_inserter(names), &Theme::name);
    return names;
}

Level levelOf(const Piece& piece, const Project& project)
{
    return {.depth = piece.depths.min,
            .theme = project.theme({})->name,
            .tileSet = project.content->tiles,
            .map = piece.map};
}

} // namespace mattock
