#pragma once

#include "model/exchange/reading/layer_stack.h"
#include "model/exchange/tiled/tiled_element.h"

namespace mattock {

/// A file that a Tiled file refers to, parsed. One that is missing or damaged is a warning that `what`
/// begins.
std::optional<TiledElement> readReferred(const MapSource& source, const std::string& path,
                                         std::string_view what);

/// The tilesets of a map, with the external ones read in; or the one that a tileset's own file holds.
class TiledTilesets {
public:
    struct Tileset {
        std::uint32_t firstNumber = 1;
        std::string name;
        TiledElement element;
        /// Empty if it has no single image.
        std::string imagePath;
        /// Where the paths of its images start, as seen from the source.
        QString folder;
        /// Those that have a type, properties or shapes, by their id.
        std::map<std::uint32_t, TiledElement> tiles;
        /// Whether some tile is marked as blocking, so that the others can be taken not to be.
        bool marksBlocking = false;
        /// Only in a preview.
        QImage image;

        /// The image, clear where it has the tileset's transparent colour.
        QImage loadImage() const;
    };

    /// `folder` is where `root` lies, as seen from the source.
    TiledTilesets(const MapSource& source, const TiledElement& root, const QString& folder = ".");

    const std::vector<Tileset>& all() const { return m_all; }
    /// Maps that number the same tilesets alike share their remembered rules.
    std::string vocabulary() const;
    /// Null for a number that no tileset holds.
    const Tileset* tilesetOf(std::uint32_t number) const;
    /// Null where the tileset says nothing about it.
    const TiledElement* tile(std::uint32_t number) const;
    /// `tiles` holds the names that a type may have.
    NumberHint hintFor(std::uint32_t number, const TileSet& tiles) const;

private:
    void add(const TiledElement& reference, const QString& folder);

    const MapSource& m_source;
    std::vector<Tileset> m_all;
};

} // namespace mattock
