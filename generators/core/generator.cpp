#include "generators/core/generator.h"

namespace mattock {

void allowReroll(Generator& generator, Stage stage)
{
    generator.parameters.push_back(
        {{.name = seedParameterOf(stage),
          .defaultValue = std::string{},
          .help = fmt::format("A seed for the {} alone; the level's seed if empty", stageNames[stage])},
         ParameterGroup::Rerolls});
}

StageSeeds stageSeedsOf(const Seed& seed, const FieldValues& values)
{
    StageSeeds seeds;
    for (const Stage stage : allStages) {
        const std::string text = textIn(values, seedParameterOf(stage));
        seeds[stage] = text.empty() ? seed.value() : Seed{text}.value();
    }
    return seeds;
}

} // namespace mattock
