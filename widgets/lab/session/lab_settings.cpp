#include "widgets/lab/session/lab_settings.h"

namespace mattock {
namespace {

template <class T>
void followRename(std::string& name, const Edit& edit)
{
    const auto* change = std::get_if<EditOf<T>>(&edit);
    if (change != nullptr && change->before && change->after && change->before->name == name) {
        name = change->after->name;
    }
}

} // namespace

void LabSettings::followRenames(const Patch& patch)
{
    for (const Edit& edit : patch) {
        followRename<Preset>(otherPreset, edit);
        if (isCampaign) {
            followRename<Campaign>(subject, edit);
        } else {
            followRename<Preset>(subject, edit);
        }
    }
}

} // namespace mattock
