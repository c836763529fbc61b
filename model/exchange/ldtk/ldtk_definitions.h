#pragma once

#include "model/exchange/objects/properties.h"
#include "model/exchange/reading/layer_stack.h"

namespace mattock {

/// What an LDtk project says of its layers' values, its tiles and its fields.
class LdtkDefinitions {
public:
    LdtkDefinitions(const JsonNode& project, const Content& content);

    /// For a number of `layer`: an IntGrid's value, or one more than a tile's id. `layers` are all that are
    /// read.
    NumberHint hintFor(const JsonNode& layer, std::uint32_t number,
                       const std::vector<JsonNode>& layers) const;
    /// The fields of a level or an entity. See `valueInLdtk`.
    Properties propertiesOf(const JsonNode& owner, bool areOurs) const;

    /// The type of an entity's object.
    std::string typeOf(const JsonNode& entity, bool areOurs) const;
    /// Adds the project's entities and fields.
    void declare(int pixelsToACell, Declarations& declared) const;

private:
    using Hints = std::map<std::pair<int, std::uint32_t>, NumberHint>;

    void noteValues(const JsonNode& layer, const Content& content);
    void noteTiles(const JsonNode& tileset, const Content& content);
    void noteFields(const std::vector<JsonNode>& fields, const JsonNode& definitions);
    void noteName(const JsonNode& definition);

    /// By the uid of the layer or the tileset, and the number.
    Hints m_values;
    Hints m_tiles;
    std::optional<JsonNode> m_definitions;
    /// By uid: the true names of our own entities and fields, and the values of fields that are not set.
    std::map<int, std::string> m_names;
    std::map<int, FieldValue> m_defaults;
};

/// -1 where it is absent.
int ldtkUidAt(const JsonNode& node, std::string_view key);

/// The ids of the entities that an entity's fields refer to.
std::vector<std::string> ldtkReferencesOf(const JsonNode& entity);

inline bool isIntGrid(const JsonNode& layer)
{
    return layer["__type"].text() == "IntGrid";
}

} // namespace mattock
