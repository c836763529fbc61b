#pragma once

#include "model/fields/field_value.h"

#include <QPointF>

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace mattock {

enum class GodotVersion : std::uint8_t { Three, Four };

/// Names, each with a value as a scene's file spells it. Godot sets them in this order.
using GodotValues = std::vector<std::pair<std::string, std::string>>;

// Values that both versions spell alike.
std::string godotText(std::string_view text);
std::string godotFlag(bool flag);
std::string godotReal(double number);
std::string godotVector(QPointF vector);
std::string godotRect(Rect area);
std::string godotColor(double red, double green, double blue);
std::string godotColor(Color color);
std::string godotList(const std::vector<std::string>& items);
std::string godotDictionary(const GodotValues& members);

struct GodotNode {
    /// Any text. It is made fit for a node, and numbered if a sibling has it.
    std::string name;
    std::string type = "Node2D";
    GodotValues properties;
    /// Godot 4 takes only identifiers for their names.
    GodotValues metadata;
    std::string group;
};

/// A `.tscn` file in the making: its syntax, and nothing of levels.
class SceneText {
public:
    /// The path of the root node.
    static constexpr const char* root = ".";

    explicit SceneText(GodotVersion version) : m_version{version} {}

    bool isGodot3() const { return m_version == GodotVersion::Three; }
    /// For a class or a property that Godot 4 has renamed.
    std::string spelt(std::string_view inGodot3, std::string_view inGodot4) const;

    // These count cells. Only Godot 4 has types for whole numbers.
    std::string cell(Point at) const;
    std::string size(Size cells) const { return cell({cells.width, cells.height}); }
    std::string area(Rect cells) const;
    std::string polygon(const std::vector<QPointF>& corners) const;
    std::string value(const FieldValue& field) const;
    std::string values(const FieldValues& fields) const;

    // These give the value that refers to it. Asking again for the same adds nothing.
    /// `name` is that of a file beside the scene.
    std::string picture(const std::string& name);
    std::string resource(std::string_view type, const GodotValues& properties);

    /// Comes before any other node.
    void addRoot(const GodotNode& node);
    /// Gives its path.
    std::string addNode(const std::string& parent, const GodotNode& node);

    std::string file() const;

private:
    std::string idOf(int number) const;
    void appendNode(const std::string& place, const GodotNode& node);

    GodotVersion m_version;
    std::map<std::string, int> m_pictureNumbers;
    std::map<std::string, int> m_resourceNumbers;
    /// For each path that is taken, the last number that a namesake got.
    std::map<std::string, int> m_paths;
    std::string m_pictures;
    std::string m_resources;
    std::string m_nodes;
};

} // namespace mattock
