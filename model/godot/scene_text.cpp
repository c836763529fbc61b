#include "model/godot/scene_text.h"

#include "model/collections.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace mattock {

namespace {

/// Godot gives `. : @ / " %` meanings in paths, and `$Name` in a script needs quotes for most other signs.
std::string nodeNameFor(std::string name)
{
    const auto isSign = [](unsigned char byte) {
        const bool isLetter = (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') || byte >= 0x80;
        return !isLetter && (byte < '0' || byte > '9');
    };
    std::ranges::replace_if(name, isSign, '_');
    return name.empty() ? "_" : name;
}

std::string assignmentsOf(const GodotValues& values, std::string_view prefix = {})
{
    std::string lines;
    for (const auto& [name, value] : values) {
        lines.append(prefix).append(name).append(" = ").append(value).append("\n");
    }
    return lines;
}

} // namespace

std::string godotText(std::string_view text)
{
    constexpr std::string_view special = "\"\\\n\r\t";
    constexpr std::string_view escapes = "\"\\nrt";
    // Both versions read an escape as one byte of UTF-8, so all else has to stand as it is.
    std::string spelling = "\"";
    for (const char byte : text) {
        if (const std::size_t place = special.find(byte); place != std::string_view::npos) {
            spelling += {'\\', escapes[place]};
        } else {
            spelling += byte;
        }
    }
    return spelling + '"';
}

std::string godotFlag(bool flag)
{
    return fmt::to_string(flag);
}

std::string godotReal(double number)
{
    // Without a point or an exponent it would be read as an integer.
    const std::string digits = fmt::to_string(number);
    return digits.find_first_of(".en") == std::string::npos ? digits + ".0" : digits;
}

std::string godotVector(QPointF vector)
{
    return fmt::format("Vector2({:.9g}, {:.9g})", vector.x(), vector.y());
}

std::string godotRect(Rect area)
{
    return fmt::format("Rect2({}, {}, {}, {})", area.x, area.y, area.width, area.height);
}

std::string godotColor(double red, double green, double blue)
{
    return fmt::format("Color({:.6g}, {:.6g}, {:.6g}, 1)", red, green, blue);
}

std::string godotColor(Color color)
{
    return godotColor(color.red / 255.0, color.green / 255.0, color.blue / 255.0);
}

std::string godotList(const std::vector<std::string>& items)
{
    return fmt::format("[{}]", fmt::join(items, ", "));
}

std::string godotDictionary(const GodotValues& members)
{
    const std::vector<std::string> pairs = transformed(
        members, [](const auto& member) { return godotText(member.first) + ": " + member.second; });
    return fmt::format("{{{}}}", fmt::join(pairs, ", "));
}

std::string SceneText::spelt(std::string_view inGodot3, std::string_view inGodot4) const
{
    return std::string{isGodot3() ? inGodot3 : inGodot4};
}

std::string SceneText::cell(Point at) const
{
    return fmt::format("{}({}, {})", spelt("Vector2", "Vector2i"), at.x, at.y);
}

std::string SceneText::area(Rect cells) const
{
    return fmt::format("{}({}, {}, {}, {})", spelt("Rect2", "Rect2i"), cells.x, cells.y, cells.width,
                       cells.height);
}

std::string SceneText::polygon(const std::vector<QPointF>& corners) const
{
    const std::vector<std::string> pairs = transformed(
        corners, [](QPointF corner) { return fmt::format("{:.9g}, {:.9g}", corner.x(), corner.y()); });
    return fmt::format("{}({})", spelt("PoolVector2Array", "PackedVector2Array"), fmt::join(pairs, ", "));
}

std::string SceneText::value(const FieldValue& field) const
{
    const auto ofList = [this](const FieldList& list) {
        return godotList(transformed(list, [this](const FieldItem& item) { return value(item.value); }));
    };
    return std::visit(
        Overloaded{[](int number) { return std::to_string(number); },
                   [](double number) { return godotReal(number); }, [](bool flag) { return godotFlag(flag); },
                   [](const std::string& text) { return godotText(text); },
                   [](Color color) { return godotColor(color); }, [this](Point at) { return cell(at); },
                   [](const EntityRef& other) { return godotText(other.id); }, ofList},
        field);
}

std::string SceneText::values(const FieldValues& fields) const
{
    return godotDictionary(transformed(
        fields, [this](const auto& field) { return std::pair{field.first, value(field.second)}; }));
}

std::string SceneText::idOf(int number) const
{
    return isGodot3() ? std::to_string(number) : godotText(std::to_string(number));
}

std::string SceneText::picture(const std::string& name)
{
    const auto [entry, isNew] = m_pictureNumbers.try_emplace(name, countOf(m_pictureNumbers) + 1);
    if (isNew) {
        // A path without `res://` starts at the scene, so its folder can lie anywhere in a project.
        m_pictures += fmt::format("[ext_resource type=\"{}\" path={} id={}]\n", spelt("Texture", "Texture2D"),
                                  godotText(name), idOf(entry->second));
    }
    return fmt::format("ExtResource({})", idOf(entry->second));
}

std::string SceneText::resource(std::string_view type, const GodotValues& properties)
{
    const std::string lines = assignmentsOf(properties);
    const auto [entry, isNew] =
        m_resourceNumbers.try_emplace(fmt::format("{}\n{}", type, lines), countOf(m_resourceNumbers) + 1);
    if (isNew) {
        m_resources +=
            fmt::format("\n[sub_resource type=\"{}\" id={}]\n{}", type, idOf(entry->second), lines);
    }
    return fmt::format("SubResource({})", idOf(entry->second));
}

void SceneText::appendNode(const std::string& place, const GodotNode& node)
{
    m_nodes.append("\n[node ").append(place);
    if (!node.group.empty()) {
        m_nodes.append(" groups=").append(godotList({godotText(node.group)}));
    }
    m_nodes.append("]\n").append(assignmentsOf(node.properties));
    if (!isGodot3()) {
        m_nodes += assignmentsOf(node.metadata, "metadata/");
    } else if (!node.metadata.empty()) {
        m_nodes += assignmentsOf({{"__meta__", godotDictionary(node.metadata)}});
    }
}

void SceneText::addRoot(const GodotNode& node)
{
    appendNode(fmt::format(R"(name="{}" type="{}")", nodeNameFor(node.name), node.type), node);
}

std::string SceneText::addNode(const std::string& parent, const GodotNode& node)
{
    const std::string folder = parent == root ? std::string{} : parent + '/';
    const std::string wanted = nodeNameFor(node.name);
    std::string name = wanted;
    while (!m_paths.try_emplace(folder + name, 1).second) {
        const int number = ++m_paths[folder + wanted];
        name = wanted + std::to_string(number);
    }
    appendNode(fmt::format(R"(name="{}" type="{}" parent="{}")", name, node.type, parent), node);
    return folder + name;
}

std::string SceneText::file() const
{
    return fmt::format("[gd_scene load_steps={} format={}]\n\n{}{}{}",
                       m_pictureNumbers.size() + m_resourceNumbers.size() + 1, spelt("2", "3"), m_pictures,
                       m_resources, m_nodes);
}

} // namespace mattock
