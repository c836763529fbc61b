#include "model/game/records/property.h"

#include <fmt/format.h>

#include <ranges>

namespace mattock {

std::vector<std::string> Property::chosen() const
{
    const FieldValue value = get();
    if (const auto* one = std::get_if<std::string>(&value)) {
        return one->empty() && !required ? std::vector<std::string>{} : std::vector{*one};
    }
    return textsOf(value);
}

std::string Record::name() const
{
    const Property* property = find("name");
    return property != nullptr ? std::get<std::string>(property->get()) : "";
}

std::vector<std::string> Records::names() const
{
    return transformed(std::views::iota(0, count()), [this](int index) { return at(index).name(); });
}

std::optional<int> Records::find(std::string_view name) const
{
    const std::vector<std::string> all = names();
    const auto found = std::ranges::find(all, name);
    return found == all.end() ? std::nullopt : std::optional{static_cast<int>(found - all.begin())};
}

void forEachProperty(const Record& record, const std::function<void(const Property&)>& visit)
{
    for (const Property& property : record.properties) {
        if (!property.rows) {
            visit(property);
            continue;
        }
        for (int row = 0; row < property.rows->count(); ++row) {
            forEachProperty(property.rows->at(row), visit);
        }
    }
}

std::string summaryOf(const Property& property)
{
    if (property.rows) {
        std::vector<std::string> parts;
        for (int row = 0; row < property.rows->count(); ++row) {
            const Record record = property.rows->at(row);
            parts.push_back(summaryOf(record.properties.at(0)) + ' ' + summaryOf(record.properties.at(1)));
        }
        return fmt::to_string(fmt::join(parts, ", "));
    }
    const FieldValue value = property.get();
    if (const auto* flag = std::get_if<bool>(&value)) {
        return *flag ? "yes" : "";
    }
    return property.unit == FieldUnit::Limit && value == FieldValue{0} ? "" : fieldText(value);
}

} // namespace mattock
