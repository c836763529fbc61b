#pragma once

#include "generators/core/pass.h"

// The passes that do in a list what a rule does in a dressing. Each is defined in the file of its name.

namespace mattock {

/// Lays tiles wherever a pattern matches.
Pass replacePass();
/// Scatters one kind: the designer's own, or any built-in one that works alone.
Pass scatterPass();

/// The kind of that name. Throws a `Failure` unless `scatter` can put it, with that type or with none.
EntityKind scatterableKind(const std::string& name, const std::string& type, const Content& content);

} // namespace mattock
