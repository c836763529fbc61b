#include "model/formats/tiled/tiled_element.h"

#include "model/collections.h"
#include "model/formats/storage/text_decoding.h"
#include "model/text.h"

#include <QByteArrayView>

#include <algorithm>
#include <cmath>
#include <limits>

namespace mattock {

namespace {

/// Nothing for a class, which holds further properties, and for a colour that was never set.
std::optional<FieldValue> valueOf(const TiledElement& property)
{
    constexpr std::size_t digits = 6;
    const std::string type = property.text("type");
    const std::string text = property.find("value") != nullptr ? property.text("value") : property.data;
    if (type == "int" || type == "float" || type == "object") {
        return property.real("value");
    }
    if (type == "bool") {
        return text == "true";
    }
    if (type == "color") {
        return text.size() < digits ? std::nullopt : Color::parse('#' + text.substr(text.size() - digits));
    }
    return type == "class" ? std::nullopt : std::optional<FieldValue>{text};
}

std::string typeOf(const FieldValue& value)
{
    const auto ofNumber = [](double number) {
        return number == std::floor(number) && std::abs(number) <= std::numeric_limits<int>::max() ? "int"
                                                                                                   : "float";
    };
    return std::visit(Overloaded{ofNumber, [](bool /*flag*/) { return "bool"; },
                                 [](const std::string& /*text*/) { return "string"; },
                                 [](Color /*color*/) { return "color"; }},
                      value);
}

} // namespace

const FieldValue* TiledElement::find(std::string_view name) const
{
    const auto found =
        std::ranges::find_if(attributes, [&](const auto& attribute) { return attribute.first == name; });
    return found == attributes.end() ? nullptr : &found->second;
}

std::string TiledElement::text(std::string_view name) const
{
    const FieldValue* value = find(name);
    return value != nullptr ? fieldText(*value) : std::string{};
}

double TiledElement::real(std::string_view name, double otherwise) const
{
    const FieldValue* value = find(name);
    if (const auto* number = std::get_if<double>(value)) {
        return *number;
    }
    const auto* digits = std::get_if<std::string>(value);
    bool isNumber = false;
    const double number = digits != nullptr ? QByteArrayView{*digits}.toDouble(&isNumber) : 0;
    return isNumber && std::isfinite(number) ? number : otherwise;
}

int TiledElement::whole(std::string_view name, int otherwise) const
{
    return static_cast<int>(std::clamp<double>(real(name, otherwise), std::numeric_limits<int>::min(),
                                               std::numeric_limits<int>::max()));
}

std::string TiledElement::type() const
{
    return text(text("type").empty() ? "class" : "type");
}

std::vector<const TiledElement*> TiledElement::childrenTagged(std::string_view wanted) const
{
    std::vector<const TiledElement*> found;
    for (const TiledElement& child : children) {
        if (child.tag == wanted) {
            found.push_back(&child);
        }
    }
    return found;
}

Properties TiledElement::properties() const
{
    Properties values;
    for (const TiledElement* property : childrenTagged("property")) {
        if (auto value = valueOf(*property)) {
            values[property->text("name")] = *std::move(value);
        }
    }
    return values;
}

TiledElement& TiledElement::set(std::string name, FieldValue value)
{
    // Most elements are properties, with three, and objects, with up to twelve.
    attributes.reserve(attributes.size() < 3 ? 3 : 12);
    attributes.emplace_back(std::move(name), std::move(value));
    return *this;
}

void TiledElement::addProperties(const Properties& values)
{
    for (const auto& [name, value] : values) {
        const auto* color = std::get_if<Color>(&value);
        add("property")
            .set("name", name)
            .set("type", typeOf(value))
            .set("value", color != nullptr ? FieldValue{"#ff" + color->text().substr(1)} : value);
    }
}

TiledElement parseTiled(std::string_view bytes, const std::string& file)
{
    constexpr std::size_t enoughToTell = 256;
    return trimmed(decodeText(bytes.substr(0, enoughToTell))).starts_with('{')
               ? parseTiledJson(JsonNode::parse(bytes, file))
               : parseTiledXml(bytes, file);
}

} // namespace mattock
