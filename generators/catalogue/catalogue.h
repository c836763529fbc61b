#pragma once

#include "generators/core/generator.h"

namespace mattock {

const std::vector<Generator>& allGenerators();

/// Throws a `Failure` that lists the generators there are.
const Generator& findGenerator(std::string_view id);
/// Also refuses a preset from a newer Mattock.
const Generator& findGenerator(const Preset& preset);
/// The same, but a `Failure` names the preset and its file in `project`.
const Generator& findGenerator(const Preset& preset, const Project& project);

/// False too for a preset whose generator is unknown.
bool buildsFrom(const Preset& preset, PieceKind kind);

/// The parameters by which a preset can call for certain pieces: those that go into the brief.
std::vector<std::string> briefParameters();

/// A preset of the generator with every default.
Preset defaultPreset(std::string_view generatorId);

/// Makes a level, or throws a `Failure` that says why it cannot be made.
Level generate(const PreparedProject& prepared, const LevelOrder& order, const Watcher& watcher = {});

} // namespace mattock
