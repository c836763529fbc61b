#pragma once

#include "model/collections.h"
#include "model/fields/field.h"

namespace mattock {

enum class ParameterGroup { Layout, Pieces, Route, Population, Decor, Rerolls };

/// How a number follows a campaign's dungeon size: as the length of a side does, or as the area.
enum class Scaling { None, Side, Area };

/// A field of a pass, and the section of the form that it comes in.
struct Parameter : Field {
    ParameterGroup group = ParameterGroup::Layout;
    Scaling scaling = Scaling::None;
    /// It speaks of other passes, so a named generator does not offer it.
    bool needsList = false;
};

using Parameters = std::vector<Parameter>;

/// Text that is empty by default, for a pass that reads its values by name.
inline Parameter textParameter(ParameterGroup group, std::string_view name, std::string help)
{
    return {{.name = std::string{name}, .defaultValue = std::string{}, .help = std::move(help)}, group};
}

/// Reads a value as typed after `--set NAME=`. Throws a `Failure` for an unknown name or an unfit value.
FieldValue parseParameter(const Parameters& parameters, std::string_view name, std::string_view text);
/// `values` with defaults for those left out. Throws a `Failure` for an unknown name or an unfit value.
FieldValues completed(const Parameters& parameters, FieldValues values);
/// Throws a `Failure` unless the parameter can hold the value.
void requireSuits(const Field& parameter, const FieldValue& value);
/// Throws a `Failure` unless `least`, the value of the parameter `low`, is at most `most`, that of `high`.
void requireOrder(std::string_view low, int least, std::string_view high, int most);

} // namespace mattock
