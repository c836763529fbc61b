#pragma once

#include <string>

namespace mattock {

/// What is being worked on: a piece's tiles, its entities, or one of its art layers.
struct LayerRow {
    enum class Holds { Tiles, Entities, Art };

    Holds holds = Holds::Tiles;
    /// Of an art layer.
    std::string name;

    static LayerRow tiles() { return {}; }
    static LayerRow entities() { return {Holds::Entities}; }
    static LayerRow art(std::string layer) { return {Holds::Art, std::move(layer)}; }

    bool operator==(const LayerRow&) const = default;
    bool isArt() const { return holds == Holds::Art; }
};

} // namespace mattock
