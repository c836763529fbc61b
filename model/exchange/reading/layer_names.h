#pragma once

#include <string_view>

// What a designer's name for a layer says about it. A layer in a group is named `group/layer`.

namespace mattock {

/// `Decor`, `floor_details`, `Wall shadows`.
bool isNamedAsDecoration(std::string_view layer);
/// `Above player`, `overhead`, `Foreground 2`.
bool isNamedAsOverhead(std::string_view layer);
/// `shut`, `Closed doors`, but not `Closed chests`.
bool isNamedForShutJoints(std::string_view layer);

} // namespace mattock
