#include "model/content/property.h"

#include <fmt/format.h>

namespace mattock {

const Property* Record::find(std::string_view key) const
{
    const auto found = std::ranges::find(properties, key, &Property::key);
    return found == properties.end() ? nullptr : &*found;
}

std::string Record::name() const
{
    const Property* property = find("name");
    return property != nullptr ? std::get<std::string>(property->get()) : "";
}

std::vector<std::string> Records::names() const
{
    std::vector<std::string> all;
    all.reserve(count());
    for (int index = 0; index < count(); ++index) {
        all.push_back(at(index).name());
    }
    return all;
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
    return std::visit(Overloaded{[&](int number) {
                                     return property.type == PropertyType::Limit && number == 0
                                                ? ""
                                                : std::to_string(number);
                                 },
                                 [](bool flag) { return std::string{flag ? "yes" : ""}; },
                                 [](const std::string& text) { return text; },
                                 [](const std::vector<std::string>& texts) {
                                     return fmt::to_string(fmt::join(texts, ", "));
                                 }},
                      property.get());
}

} // namespace mattock
