#pragma once

#include "model/problems/problem.h"
#include "model/project/project.h"

namespace mattock {

/// The errors that keep a rule from running: a tile, kind or type that does not exist or cannot be put. Their
/// messages start with neither the dressing nor the rule.
Problems faultsOfRule(const DressingRule& rule, const Content& content);

/// Those, and errors for its sheets and sprites, and warnings where it could never put anything.
Problems checkRule(const DressingRule& rule, const Dressing& dressing, const Project& project);

/// Of the rules that are on. Each names its rule, the dressing and its file.
Problems checkDressing(const Dressing& dressing, const Project& project);

/// `problem`, with that said of it.
Problem problemInRule(Problem problem, const DressingRule& rule, const Dressing& dressing,
                      const Project& project);

/// A warning, unless a piece has the tag or a dug room can.
std::optional<Problem> findUnknownTag(std::string_view tag, const Project& project);

} // namespace mattock
