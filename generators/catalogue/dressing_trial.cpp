#include "generators/catalogue/dressing_trial.h"

#include "generators/catalogue/catalogue.h"

namespace mattock {

DressingTrial tryDressing(const PreparedProject& prepared, const LevelOrder& order, const Dressing& dressing,
                          const Watcher& watcher)
{
    DressingTrial trial;
    const Pass tried{.role = PassRole::Dress, .bind = [&](const FieldValues& /*values*/) {
                         return [&](Draft& draft) { dressLevel(draft, dressing, &trial.outcomes); };
                     }};
    const ListedPass everywhere;
    // It stands in for the pass that names it, or else for the last that dresses.
    trial.level = generate(prepared, order, watcher, [&](Steps& steps) {
        const auto step = std::ranges::find_if(steps, [&dressing](const Step& each) {
            return each.pass->role == PassRole::Dress
                   && textIn(*each.values, dressingParameter) == dressing.name;
        });
        if (step == steps.end() && steps.back().pass->role != PassRole::Dress) {
            steps.push_back({&tried, &everywhere, &everywhere.values});
        } else {
            (step != steps.end() ? *step : steps.back()).pass = &tried;
        }
    });
    return trial;
}

} // namespace mattock
