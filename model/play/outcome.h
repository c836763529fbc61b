#pragma once

#include "model/text.h"

namespace mattock {

enum class Outcome { Stopped, Exit, Death };
inline constexpr EnumNames<Outcome, 3> outcomeNames{{"stopped", "exit", "death"}};

} // namespace mattock
