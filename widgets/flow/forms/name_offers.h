#pragma once

#include "model/project/project.h"

namespace mattock {

// What the forms offer for the names that a node or a link can hold.

std::vector<std::string> roomNamesOf(const Project& project);
std::vector<std::string> roomTagsOf(const Project& project);
std::vector<std::string> jointNamesOf(const Project& project);
/// Those of the flow's keys and locks, and then a new one. The same for its levers and gates.
std::vector<std::string> keyNamesOf(const Flow& flow);
std::vector<std::string> leverNamesOf(const Flow& flow);

} // namespace mattock
