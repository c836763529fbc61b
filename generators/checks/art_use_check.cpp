#include "generators/checks/art_use_check.h"

#include "generators/catalogue/listed_presets.h"
#include "generators/dressing/dressing_check.h"
#include "model/art/art_check.h"

#include <fmt/format.h>

namespace mattock {

namespace {

std::optional<Problem> sizeClashOf(const std::string& what, int size, const Theme& ofLevel)
{
    const int usual = ofLevel.spriteSize;
    if (std::max(size, usual) % std::min(size, usual) == 0) {
        return std::nullopt;
    }
    return Problem{.severity = Severity::Warning,
                   .rule = "uneven-size",
                   .message =
                       fmt::format("{} has {} pixels to a cell and the level's theme '{}' has {}, so the "
                                   "smaller will be scaled unevenly",
                                   what, size, ofLevel.name, usual)};
}

std::optional<Problem> sizeClashOf(const std::string& name, const Theme& ofLevel, const Project& project)
{
    const auto* theme = project.find<Theme>(name);
    return theme != nullptr ? sizeClashOf(fmt::format("the theme '{}'", name), theme->spriteSize, ofLevel)
                            : std::nullopt;
}

std::optional<Problem> sizeClashOf(const std::vector<SheetName>& names, const Theme& ofLevel,
                                   const Project& project)
{
    for (const SheetName& name : names) {
        const auto* theme = project.find<Theme>(name.theme);
        const Sheet* sheet = theme != nullptr ? findNamed(theme->sheets, name.sheet) : nullptr;
        if (sheet == nullptr) {
            continue;
        }
        if (auto clash = sizeClashOf(fmt::format("the sheet '{}' of the theme '{}'", name.sheet, name.theme),
                                     sheet->grid.size, ofLevel)) {
            return clash;
        }
    }
    return std::nullopt;
}

} // namespace

Problems checkThemes(const Project& project)
{
    Problems problems;
    for (const std::shared_ptr<const Theme>& theme : project.themes) {
        for (Problem& problem : checkSheets(*theme)) {
            problems.emplace_back(std::move(problem)).file = project.pathOf<Theme>(theme->name);
        }
    }
    return problems;
}

Problems checkPieceArt(const Piece& piece, const ThemeSet& themes)
{
    Problems problems = checkArt(piece.map.art, themes);
    if (!piece.theme.empty() && themes.named(piece.theme).name != piece.theme) {
        problems.push_back({.rule = "missing-theme",
                            .message = fmt::format("its theme '{}' is not in the project", piece.theme)});
    }
    const auto overhangs = [&themes](int sheet) { return !themes.sheets()[sheet].fitsCells(); };
    if (piece.kind != PieceKind::Level && (piece.allowedOrientations() >> 1).any()
        && std::ranges::any_of(themes.placesOf(piece.map.art.sheets), overhangs)) {
        problems.push_back(
            {.severity = Severity::Warning,
             .rule = "turned-tiles",
             .message = "it is painted from a sheet whose sprites are not the size of a cell, and those "
                        "shift when it is turned; allow it one orientation"});
    }
    for (Problem& problem : problems) {
        problem.piece = piece.name;
    }
    return problems;
}

std::optional<Problem> findSizeClash(const Piece& piece, const Theme& ofLevel, const Project& project)
{
    std::optional<Problem> clash = sizeClashOf(piece.theme, ofLevel, project);
    clash = clash ? clash : sizeClashOf(piece.map.art.sheets, ofLevel, project);
    if (clash) {
        clash->piece = piece.name;
    }
    return clash;
}

Problems checkPresetArt(const Preset& preset, const Project& project)
{
    Problems problems;
    const auto add = [&problems](const std::optional<Problem>& problem) {
        if (problem && !contains(problems, *problem)) {
            problems.push_back(*problem);
        }
    };
    const Theme& ofLevel = *project.theme(preset.theme);
    for (const auto& [tag, theme] : preset.tagThemes) {
        if (project.find<Theme>(theme) == nullptr) {
            add(Problem{.rule = "missing-theme",
                        .message = fmt::format("for the tag '{}', the theme '{}' is not in the project", tag,
                                               theme)});
        }
        add(findUnknownTag(tag, project));
        add(sizeClashOf(theme, ofLevel, project));
    }
    for (const Preset& pass : presetsOfPasses(preset)) {
        if (const std::string name = textIn(pass.parameters, dressingParameter); !name.empty()) {
            add(sizeClashOf(project.named<Dressing>(name).sheets, ofLevel, project));
        }
    }
    return problems;
}

} // namespace mattock
