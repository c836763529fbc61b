#pragma once

#include <pugixml.hpp>

#include <cstdint>
#include <vector>

namespace mattock {

/// A parsed Tiled file, which its elements share. One in JSON is put into the shape of the XML.
struct TiledDocument {
    pugi::xml_document tree;
    /// The offset of each line break in the XML; empty for JSON.
    std::vector<std::uint32_t> lineBreaks;
    bool hasLines = false;

    /// From 1; 0 in JSON.
    int lineAt(std::ptrdiff_t offset) const;
};

} // namespace mattock
