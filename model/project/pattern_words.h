#pragma once

#include "model/fields/field_value.h"
#include "model/project/dressing.h"

namespace mattock {

// A cell of a pattern is spelt `*`, a tile, `@walkable`, or `!` and one of the last two.

/// Nothing if it spells none.
std::optional<PatternCell> patternCellOf(std::string_view word);
std::string wordOf(const PatternCell& cell);

/// A pattern that a pass has for a value: a list of rows of words, or text such as `wall floor; * floor`.
/// Throws a `Failure` that names the parameter if it is none.
Grid<PatternCell> patternIn(const FieldValue& value, std::string_view parameter);
FieldValue valueOfPattern(const Grid<PatternCell>& pattern);

} // namespace mattock
