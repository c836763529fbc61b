#include "generators/catalogue/dressing_trial.h"

#include "generators/catalogue/catalogue.h"

namespace mattock {

DressingTrial tryDressing(const PreparedProject& prepared, const LevelOrder& order, const Dressing& dressing,
                          const Watcher& watcher)
{
    DressingTrial trial;
    const auto dress = [&](Draft& draft) { dressLevel(draft, dressing, &trial.outcomes); };
    Generator generator = findGenerator(order.preset, prepared.project());
    for (Pass& pass : generator.passes) {
        if (findNamed(pass.parameters, dressingParameter) != nullptr) {
            pass.bind = [&dress](const FieldValues& /*values*/) { return dress; };
        }
    }
    trial.level = generate(generator, prepared, order, watcher);
    return trial;
}

} // namespace mattock
