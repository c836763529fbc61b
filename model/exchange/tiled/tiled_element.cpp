#include "model/exchange/tiled/tiled_element.h"

#include "model/disk/text_decoding.h"
#include "model/exchange/tiled/tiled_document.h"
#include "model/files/maps/field_json.h"
#include "model/text.h"

#include <QByteArrayView>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <limits>

namespace mattock {

namespace {

double realIn(std::string_view digits, double otherwise)
{
    // Nearly all are whole, and reading those is several times quicker.
    int whole = 0;
    const char* const end = std::to_address(digits.end());
    if (const auto [rest, error] = std::from_chars(std::to_address(digits.begin()), end, whole);
        error == std::errc{} && rest == end) {
        return whole;
    }
    bool isNumber = false;
    const double number = QByteArrayView{digits}.toDouble(&isNumber);
    return isNumber && std::isfinite(number) ? number : otherwise;
}

std::string textIn(pugi::xml_node node)
{
    std::string text;
    for (const pugi::xml_node child : node.children()) {
        text += child.value();
    }
    return text;
}

JsonText jsonOfProperty(pugi::xml_node property);

FieldValue valueOfList(pugi::xml_node property);

/// Nothing for a colour or a reference that was never set.
std::optional<FieldValue> valueOf(pugi::xml_node property)
{
    const std::string_view type = property.attribute("type").value();
    const pugi::xml_attribute value = property.attribute("value");
    if (type == "object") {
        return realIn(value.value(), 0) != 0 ? std::optional<FieldValue>{EntityRef{value.value()}}
                                             : std::nullopt;
    }
    if (type == "int" || type == "float") {
        return realIn(value.value(), 0);
    }
    const std::string text = value.empty() ? textIn(property) : value.value();
    if (type == "bool") {
        return text == "true";
    }
    if (type == "color") {
        return colorInTiled(text);
    }
    return type == "list" ? valueOfList(property) : text;
}

FieldValue valueOfList(pugi::xml_node property)
{
    FieldList list;
    for (const pugi::xml_node item : property.children("item")) {
        const std::string_view type = item.attribute("type").value();
        if (type == "class" || type == "list") {
            return jsonOfProperty(property).text();
        }
        if (std::optional<FieldValue> value = valueOf(item)) {
            list.push_back({*std::move(value)});
        }
    }
    const auto isAlike = [&list](const FieldItem& item) {
        return item.value.index() == list.front().value.index();
    };
    return std::ranges::all_of(list, isAlike) ? FieldValue{list} : jsonOfProperty(property).text();
}

void joinNumberedProperties(Properties& values)
{
    std::map<std::string, std::map<int, FieldValue>> lists;
    std::erase_if(values, [&](const auto& entry) {
        const std::string& name = entry.first;
        const std::size_t open =
            name.ends_with(']') && !name.starts_with("mattock.") ? name.rfind('[') : std::string::npos;
        if (open == std::string::npos || open == 0 || values.contains(name.substr(0, open))) {
            return false;
        }
        const std::optional<int> index = parseInt(name.substr(open + 1, name.size() - open - 2));
        return index && lists[name.substr(0, open)].emplace(*index, entry.second).second;
    });
    for (const auto& [name, items] : lists) {
        values[name] = transformed(items, [](const auto& item) { return FieldItem{item.second}; });
    }
}

JsonText jsonOfProperty(pugi::xml_node property)
{
    const std::string_view type = property.attribute("type").value();
    if (type == "list") {
        JsonList items;
        for (const pugi::xml_node item : property.children("item")) {
            items.add(jsonOfProperty(item));
        }
        return items.line();
    }
    if (type == "class") {
        JsonObject members;
        for (const pugi::xml_node member : property.child("properties").children("property")) {
            members.add(member.attribute("name").value(), jsonOfProperty(member));
        }
        return members.line();
    }
    const std::optional<FieldValue> value = valueOf(property);
    return value ? jsonOf(*value) : JsonText::null();
}

/// Looks through the elements that only wrap others.
template <class Visit>
void forEachChild(pugi::xml_node parent, const Visit& visit)
{
    for (pugi::xml_node child = parent.first_child(); !child.empty(); child = child.next_sibling()) {
        const std::string_view tag = child.name();
        if (tag == "data" || tag == "properties" || tag == "wangsets" || tag == "animation") {
            forEachChild(child, visit);
        } else if (child.type() == pugi::node_element) {
            visit(child, tag);
        }
    }
}

void collectProperties(pugi::xml_node owner, const std::string& prefix, Properties& values)
{
    forEachChild(owner, [&](pugi::xml_node child, std::string_view tag) {
        if (tag != "property") {
            return;
        }
        std::string name = prefix + child.attribute("name").value();
        if (std::string_view{child.attribute("type").value()} == "class") {
            collectProperties(child, name + '.', values);
        } else if (auto value = valueOf(child)) {
            values.insert_or_assign(values.end(), std::move(name), *std::move(value));
        }
    });
}

void collectReferences(pugi::xml_node owner, std::vector<std::string>& ids)
{
    forEachChild(owner, [&ids](pugi::xml_node child, std::string_view /*tag*/) {
        if (std::string_view{child.attribute("type").value()} == "object") {
            ids.emplace_back(child.attribute("value").value());
        }
        collectReferences(child, ids);
    });
}

} // namespace

int TiledDocument::lineAt(std::ptrdiff_t offset) const
{
    const auto before = std::ranges::lower_bound(lineBreaks, static_cast<std::uint32_t>(offset));
    return hasLines ? static_cast<int>(before - lineBreaks.begin()) + 1 : 0;
}

TiledElement::TiledElement(const std::shared_ptr<const TiledDocument>& document)
    : TiledElement{document, document->tree.document_element()}
{
}

TiledElement::TiledElement(std::shared_ptr<const TiledDocument> document, pugi::xml_node node)
    : m_document{std::move(document)}, m_node{node.internal_object()}
{
}

pugi::xml_node TiledElement::node() const
{
    return pugi::xml_node{m_node};
}

std::string_view TiledElement::tag() const
{
    return node().name();
}

int TiledElement::line() const
{
    return m_document ? m_document->lineAt(node().offset_debug()) : 0;
}

const char* TiledElement::find(const char* name) const
{
    pugi::xml_attribute found = node().attribute(name);
    if (const std::string_view wanted = name; found.empty() && wanted == "image") {
        found = node().child("image").attribute("source");
    } else if (found.empty() && (wanted == "imagewidth" || wanted == "imageheight")) {
        found = node().child("image").attribute(wanted == "imagewidth" ? "width" : "height");
    } else if (found.empty() && wanted == "transparentcolor") {
        found = node().child("image").attribute("trans");
    } else if (found.empty() && (wanted == "encoding" || wanted == "compression")) {
        found = node().child("data").attribute(name);
    }
    return found.empty() ? nullptr : found.value();
}

std::string TiledElement::text(const char* name) const
{
    const char* value = find(name);
    return value != nullptr ? value : "";
}

double TiledElement::real(const char* name, double otherwise) const
{
    const char* value = find(name);
    return value != nullptr ? realIn(value, otherwise) : otherwise;
}

int TiledElement::whole(const char* name, int otherwise) const
{
    return static_cast<int>(std::clamp<double>(real(name, otherwise), std::numeric_limits<int>::min(),
                                               std::numeric_limits<int>::max()));
}

bool TiledElement::flag(const char* name, bool otherwise) const
{
    return has(name) ? text(name) == "1" || text(name) == "true" : otherwise;
}

std::string TiledElement::type() const
{
    const std::string own = text("type");
    return own.empty() ? text("class") : own;
}

std::vector<TiledElement> TiledElement::children() const
{
    std::vector<TiledElement> found;
    forEachChild(node(), [&](pugi::xml_node child, std::string_view /*tag*/) {
        found.push_back({m_document, child});
    });
    return found;
}

std::vector<TiledElement> TiledElement::childrenTagged(std::string_view wanted) const
{
    std::vector<TiledElement> found = children();
    std::erase_if(found, [wanted](const TiledElement& child) { return child.tag() != wanted; });
    return found;
}

Properties TiledElement::properties() const
{
    Properties values;
    collectProperties(node(), {}, values);
    joinNumberedProperties(values);
    unwrapJson(values);
    return values;
}

TiledPropertyTypes TiledElement::propertyTypes() const
{
    TiledPropertyTypes types;
    for (const TiledElement& property : childrenTagged("property")) {
        if (property.has("propertytype") || property.text("type") == "float") {
            types[property.text("name")] = {property.text("type"), property.text("propertytype")};
        }
    }
    return types;
}

std::vector<std::string> TiledElement::references() const
{
    std::vector<std::string> ids;
    collectReferences(node(), ids);
    return ids;
}

std::string TiledElement::data() const
{
    const pugi::xml_node wrapper = node().child("data");
    const pugi::xml_node holder = wrapper.empty() ? node() : wrapper;
    std::string text = textIn(holder);
    // The oldest files have an element for each cell.
    for (const pugi::xml_node tile : holder.children("tile")) {
        text.append(std::to_string(tile.attribute("gid").as_uint())) += ',';
    }
    return text;
}

std::optional<Color> colorInTiled(std::string_view text)
{
    constexpr std::size_t digits = 6;
    return text.size() < digits ? std::nullopt
                                : Color::parse('#' + std::string{text.substr(text.size() - digits)});
}

TiledElement parseTiled(std::string_view bytes, const std::string& file)
{
    constexpr std::size_t enoughToTell = 256;
    return trimmed(decodeText(bytes.substr(0, enoughToTell))).starts_with('{')
               ? parseTiledJson(JsonNode::parse(decodeText(bytes), file))
               : parseTiledXml(bytes, file);
}

} // namespace mattock
