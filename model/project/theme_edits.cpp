#include "model/project/theme_edits.h"

namespace mattock {

namespace {

int placeOf(const Project& project, const std::string& name)
{
    return static_cast<int>(std::ranges::find(project.themes, name, &Theme::name) - project.themes.begin());
}

void redirectUsers(Patch& patch, const Project& project, const std::string& from, const std::string& to)
{
    for (const Preset& preset : project.presets) {
        if (preset.theme == from) {
            Preset redirected = preset;
            redirected.theme = to;
            patch.emplace_back(PresetEdit{preset, std::move(redirected)});
        }
    }
    std::vector<Campaign> campaigns = project.campaigns;
    for (Campaign& campaign : campaigns) {
        if (std::optional<Village>& village = campaign.village; village && village->theme == from) {
            village->theme = to;
        }
    }
    if (campaigns != project.campaigns) {
        patch.emplace_back(CampaignEdit{project.campaigns, std::move(campaigns)});
    }
}

} // namespace

Patch replacingTheme(const Project& project, const std::string& name,
                     std::shared_ptr<const Theme> replacement)
{
    Patch patch;
    if (replacement->name != name) {
        redirectUsers(patch, project, name, replacement->name);
    }
    patch.emplace_back(ThemeEdit{project.theme(name), std::move(replacement)});
    return patch;
}

Patch removingTheme(const Project& project, const std::string& name)
{
    Patch patch{ThemeEdit{project.theme(name), nullptr, placeOf(project, name)}};
    redirectUsers(patch, project, name, {});
    return patch;
}

Patch makingThemeDefault(const Project& project, const std::string& name)
{
    return {ThemeEdit{project.theme(name), nullptr, placeOf(project, name)},
            ThemeEdit{nullptr, project.theme(name), 0}};
}

std::vector<std::string> usersOfTheme(const Project& project, const std::string& name)
{
    std::vector<std::string> users;
    for (const Preset& preset : project.presets) {
        if (preset.theme == name) {
            users.push_back(preset.name);
        }
    }
    for (const Campaign& campaign : project.campaigns) {
        if (const std::optional<Village>& village = campaign.village; village && village->theme == name) {
            users.push_back(campaign.name);
        }
    }
    return users;
}

} // namespace mattock
