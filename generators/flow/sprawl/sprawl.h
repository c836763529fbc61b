#pragma once

#include "generators/flow/layout/building_order.h"
#include "generators/flow/layout/layout_task.h"

namespace mattock {

/// A layout that is built, not searched for, so any planar graph has one. Its hallways are long. There is
/// none if they are too long for the task, or if no rooms have the joints.
std::optional<FlowLayout> sprawlingLayout(const LayoutTask& task, const BuildingOrder& order);

} // namespace mattock
