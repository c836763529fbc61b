#pragma once

#include "generators/catalogue/catalogue.h"

namespace mattock::test {

/// A populated level of the starter's `caves` preset.
Level caveOf(Size size);

/// The parameters that bring a generator as near to `size` as it can get.
FieldValues parametersForSize(const std::string& generator, Size size);

// Each registers the benchmarks of the file that defines it.
void addFlowBenchmarks();
void addGeneratorBenchmarks();
void addGridBenchmarks();
void addGrowthBenchmarks();
void addRuntimeBenchmarks();
void addTurnBenchmarks();

} // namespace mattock::test
