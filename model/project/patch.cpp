#include "model/project/patch.h"

#include "model/project/piece_versions.h"

namespace mattock {

namespace {

void applyEdit(Project& project, const PaintEdit& edit)
{
    project.put(nextVersion(project.findPiece(edit.piece), edit));
}

void applyEdit(Project& project, const PieceEdit& edit)
{
    if (edit.before) {
        std::erase_if(project.pieces,
                      [&](const PiecePtr& piece) { return piece->name == edit.before->name; });
    }
    if (edit.after) {
        project.put(edit.after);
    }
}

void applyEdit(Project& project, const PresetEdit& edit)
{
    if (edit.before) {
        std::erase(project.presets, *edit.before);
    }
    if (edit.after) {
        project.put(*edit.after);
    }
}

void applyEdit(Project& project, const ContentEdit& edit)
{
    project.content = edit.after;
}

void applyEdit(Project& project, const ThemeEdit& edit)
{
    const int last = countOf(project.themes);
    auto place = project.themes.begin() + std::min(edit.place.value_or(last), last);
    if (edit.before) {
        place = project.themes.erase(std::ranges::find(project.themes, edit.before->name, &Theme::name));
    }
    if (edit.after) {
        project.themes.insert(place, edit.after);
    }
}

void applyEdit(Project& project, const CampaignEdit& edit)
{
    project.campaigns = edit.after;
}

void applyEdit(Project& project, const SettingsEdit& edit)
{
    project.settings = edit.after;
}

void addThemeEdits(Patch& patch, const Project& from, const Project& to)
{
    const int count = countOf(from.themes);
    int kept = 0;
    for (; kept < std::min(count, countOf(to.themes)) && from.themes[kept]->name == to.themes[kept]->name;
         ++kept) {
        if (*from.themes[kept] != *to.themes[kept]) {
            patch.emplace_back(ThemeEdit{from.themes[kept], to.themes[kept]});
        }
    }
    for (int place = count - 1; place >= kept; --place) {
        patch.emplace_back(ThemeEdit{from.themes[place], nullptr, place});
    }
    for (int place = kept; place < countOf(to.themes); ++place) {
        patch.emplace_back(ThemeEdit{nullptr, to.themes[place], place});
    }
}

} // namespace

void applyPatch(Project& project, const Patch& patch)
{
    for (const Edit& edit : patch) {
        std::visit([&project](const auto& each) { applyEdit(project, each); }, edit);
    }
}

Patch patchBetween(const Project& from, const Project& to)
{
    Patch patch;
    if (from.content != to.content && *from.content != *to.content) {
        patch.emplace_back(ContentEdit{from.content, to.content});
    }
    addThemeEdits(patch, from, to);
    if (from.campaigns != to.campaigns) {
        patch.emplace_back(CampaignEdit{from.campaigns, to.campaigns});
    }
    if (from.settings != to.settings) {
        patch.emplace_back(SettingsEdit{from.settings, to.settings});
    }
    for (const PiecePtr& piece : from.pieces) {
        if (const PiecePtr other = to.findPiece(piece->name); !other || *other != *piece) {
            patch.emplace_back(PieceEdit{piece, other});
        }
    }
    for (const PiecePtr& piece : to.pieces) {
        if (!from.findPiece(piece->name)) {
            patch.emplace_back(PieceEdit{nullptr, piece});
        }
    }
    for (const Preset& preset : from.presets) {
        if (!contains(to.presets, preset)) {
            patch.emplace_back(PresetEdit{preset, std::nullopt});
        }
    }
    for (const Preset& preset : to.presets) {
        if (!contains(from.presets, preset)) {
            patch.emplace_back(PresetEdit{std::nullopt, preset});
        }
    }
    return patch;
}

Patch inverseOf(Patch patch)
{
    std::ranges::reverse(patch);
    for (Edit& edit : patch) {
        std::visit(Overloaded{[](PaintEdit& paint) { paint.invert(); },
                              [](auto& whole) { std::swap(whole.before, whole.after); }},
                   edit);
    }
    return patch;
}

} // namespace mattock
