#pragma once

#include "model/text.h"

namespace mattock {

enum class Ending { Stopped, Exit, Death };
inline constexpr EnumNames<Ending, 3> endingNames{{"stopped", "exit", "death"}};

} // namespace mattock
