#pragma once

#include "model/fields/color.h"
#include "model/grid/geometry.h"

#include <functional>
#include <map>
#include <string>
#include <variant>
#include <vector>

namespace mattock {

/// Names an entity of the same map by its id.
struct EntityRef {
    std::string id;

    bool operator==(const EntityRef&) const = default;
};

struct FieldItem;
using FieldList = std::vector<FieldItem>;

/// A choice and a glyph are held as text, and a route as a list of points. Points and references show in the
/// value itself, so a map can be turned or copied without its definitions.
using FieldValue = std::variant<int, double, bool, std::string, Color, Point, EntityRef, FieldList>;

struct FieldItem {
    FieldValue value;

    bool operator==(const FieldItem& other) const;
};

/// By the name of the field. A field that was never set is absent.
using FieldValues = std::map<std::string, FieldValue, std::less<>>;

template <class T>
FieldList listOf(const std::vector<T>& values)
{
    FieldList list;
    list.reserve(values.size());
    for (const T& value : values) {
        list.push_back({value});
    }
    return list;
}

/// The items of a list, each as text; nothing for any other value.
std::vector<std::string> textsOf(const FieldValue& value);

/// `3`, `0.5`, `true`, the text itself, `#ffb060`, `blunt, fire`, a route `3,2 6,2`, or routes `1,1 2,1;
/// 5,5`.
std::string fieldText(const FieldValue& value);
/// The value of that name as text; empty if `values` has none.
std::string textIn(const FieldValues& values, std::string_view name);

/// Calls `visit` for each `T` that a `FieldValue` is or holds, such as each point of a route. It may change
/// them unless the value is const.
template <class T, class Value, class Visit>
void forEachIn(Value& value, const Visit& visit)
{
    if (auto* found = std::get_if<T>(&value)) {
        visit(*found);
    } else if (auto* list = std::get_if<FieldList>(&value)) {
        for (auto& item : *list) {
            forEachIn<T>(item.value, visit);
        }
    }
}

/// The same for all of some `FieldValues`.
template <class T, class Values, class Visit>
void forEachAmong(Values& values, const Visit& visit)
{
    for (auto& [name, value] : values) {
        forEachIn<T>(value, visit);
    }
}

} // namespace mattock
