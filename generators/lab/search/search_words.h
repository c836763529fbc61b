#pragma once

#include "generators/lab/search/sweep_row.h"
#include "model/project/project.h"

#include <functional>
#include <limits>

namespace mattock {

/// Works a value out from a row. True is 1 and false is 0.
using RowValue = std::function<double(const SweepRow&)>;
/// What a row cannot tell, such as the path length of a level that could not be made.
inline constexpr double unknownValue = std::numeric_limits<double>::quiet_NaN();

enum class ValueType { Number, Truth };
/// What the name in a word's brackets stands for; `None` for a word without brackets.
enum class Argument { None, Piece, Tag, Killer, Cause, Kind, PieceOrKind };
inline constexpr EnumNames<Argument, 7> argumentNames{
    {"", "piece", "tag", "monster or effect", "cause", "kind", "piece or kind"}};

/// Something that a search can ask of a row: `path_length`, `ok`, `uses("gatehouse")`.
struct SearchWord {
    std::string name;
    ValueType type = ValueType::Number;
    Argument argument = Argument::None;
    bool needsBot = false;
    std::function<RowValue(const std::string& name, const Project& project)> bind;
};

const std::vector<SearchWord>& searchWords();

/// The names that can stand in the brackets; none where any text can.
std::vector<std::string> namesFor(Argument argument, const Project& project);

} // namespace mattock
