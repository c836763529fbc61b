#pragma once

#include "model/exchange/reading/art_gatherer.h"

namespace mattock {

/// What an LDtk project says of its tilesets and layers that bears on their art.
class LdtkArt {
public:
    LdtkArt(const MapSource& source, const JsonNode& project);

    /// In a level that Mattock wrote: where a layer's art came from. Nothing for any other layer.
    std::optional<ShownLayer::Source> sourceOfOurLayer(const JsonNode& layer) const;

    /// Gives `found` the art of `level`. It has its cells, which are `gridSize` pixels and start at `origin`.
    /// `shutLayers` are the names of those that are for shut joints.
    void read(const JsonNode& level, int gridSize, Point origin, const std::vector<std::string>& shutLayers,
              FoundMap& found) const;

private:
    class LevelReader;

    /// The `artProperties` that Mattock has put in the documentation of a layer.
    FieldValues marksOf(const JsonNode& layer) const;

    const MapSource& m_source;
    /// Their definitions, by uid.
    std::map<int, JsonNode> m_tilesets;
    std::map<int, JsonNode> m_layers;
};

} // namespace mattock
