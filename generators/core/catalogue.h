#pragma once

#include "generators/core/generator.h"

namespace mattock {

/// Every version of every generator; of those with one id, the newest is last.
const std::vector<Generator>& allGenerators();

/// The newest version unless one is given. Throws a `Failure` that lists the generators there are.
const Generator& findGenerator(std::string_view id, std::optional<int> version = std::nullopt);
/// The version that the preset was saved with.
const Generator& findGenerator(const Preset& preset);
/// The same, but a `Failure` names the preset and its file in `project`.
const Generator& findGenerator(const Preset& preset, const Project& project);

/// False too for a preset whose generator is unknown.
bool buildsFrom(const Preset& preset, PieceKind kind);

/// A preset of the generator's newest version, with every default.
Preset defaultPreset(std::string_view generatorId);

/// Makes a level, or throws a `Failure` that says why it cannot be made.
Level generate(const Stock& stock, const LevelOrder& order, const Watcher& watcher = {});

} // namespace mattock
