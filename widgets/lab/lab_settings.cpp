#include "widgets/lab/lab_settings.h"

namespace mattock {
namespace {

void followPreset(std::string& name, const Edit& edit)
{
    const auto* change = std::get_if<PresetEdit>(&edit);
    if (change != nullptr && change->before && change->after && change->before->name == name) {
        name = change->after->name;
    }
}

/// A renamed campaign keeps its place in a list that is as long as before.
void followCampaign(std::string& name, const Edit& edit)
{
    const auto* change = std::get_if<CampaignEdit>(&edit);
    if (change == nullptr || change->before.size() != change->after.size()
        || findNamed(change->after, name) != nullptr) {
        return;
    }
    if (const Campaign* old = findNamed(change->before, name)) {
        name = change->after[old - change->before.data()].name;
    }
}

} // namespace

void LabSettings::followRenames(const Patch& patch)
{
    for (const Edit& edit : patch) {
        followPreset(otherPreset, edit);
        if (isCampaign) {
            followCampaign(subject, edit);
        } else {
            followPreset(subject, edit);
        }
    }
}

} // namespace mattock
