#pragma once

#include "model/text.h"

namespace mattock {

enum class Ending { Stopped, Exit, Death, GaveUp };
inline constexpr EnumNames<Ending, 4> endingNames{{"stopped", "exit", "death", "gave_up"}};

} // namespace mattock
