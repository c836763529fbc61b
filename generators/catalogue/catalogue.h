#pragma once

#include "generators/catalogue/pass_catalogue.h"
#include "generators/core/generator.h"
#include "generators/lists/step.h"

namespace mattock {

const std::vector<Generator>& allGenerators();

/// Throws a `Failure` that lists the generators there are.
const Generator& findGenerator(std::string_view id);
/// Also refuses a preset from a newer Mattock. For a list, it has all that can be overridden: each parameter
/// of its passes, plain and as `LABEL.PARAMETER`, with the pass's value for its default.
Generator findGenerator(const Preset& preset);
/// The same, but a `Failure` names the preset and its file in `project`.
Generator findGenerator(const Preset& preset, const Project& project);

/// Whether any of its layouts does. False too for a preset whose generator is unknown.
bool buildsFrom(const Preset& preset, PieceKind kind);

/// A preset of the generator with every default.
Preset defaultPreset(std::string_view generatorId);

/// Throws a `Failure` if the preset's values or the order of its passes let it make no level at all.
void requireSound(const Preset& preset);

/// Makes a level, or throws a `Failure` that says why it cannot be made.
Level generate(const PreparedProject& prepared, const LevelOrder& order, const Watcher& watcher = {});
/// The same, after `change` has had its way with the steps.
Level generate(const PreparedProject& prepared, const LevelOrder& order, const Watcher& watcher,
               const std::function<void(Steps&)>& change);

} // namespace mattock
