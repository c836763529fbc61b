#pragma once

#include "model/exchange/reading/glossary.h"

#include <cstdint>
#include <functional>

namespace mattock {

/// What a file says about one of its numbers.
struct NumberHint {
    /// Its type or name, which a rule may use in place of the number.
    std::string name;
    std::optional<Meaning> stated;
    /// It does not block, in a set where others are marked as blocking.
    bool isOpen = false;
    QImage picture;
    /// How a rule writes it, if not as the number.
    std::string spelling;
    /// Other layers use the same number for something else, so it is known as `LAYER/NUMBER`.
    bool isLayersOwn = false;
    /// A rule for the bare number is meant for another layer, where that has no name.
    bool ignoresBareRule = false;
    /// What the number becomes if nothing gives it a meaning.
    std::optional<Tile> newTile;
};

/// Makes one map of layers of numbered cells, such as Tiled's and LDtk's, where 0 is an empty cell.
///
/// A number means what a rule says, else what the file states, else what `*` says, else what its layer is
/// called. Higher layers cover lower ones, but plain floor that is only inferred covers nothing,
/// and a new tile covers only floor. A tile without a meaning is only art where it lies on another, except on
/// the rim, which is where walls stand. In a layer of decoration it always is.
class LayerStack {
public:
    using Hints = std::function<NumberHint(std::uint32_t)>;

    /// All cells are counted as in the file, and lie within `extent`.
    /// New tiles are added to `tiles`.
    LayerStack(const Glossary& glossary, Rect extent, TileSet& tiles);

    /// Bottom first. The numbers that are added next belong to this layer. `noun` is the tool's word for one:
    /// "tile number", "value". A layer is decoration if it is said to be, or is named so.
    void startLayer(const std::string& name, std::string noun, Hints hints, bool isDecoration = false);
    void add(const Grid<std::uint32_t>& numbers, Point corner);
    /// The block round `frame` and all the cells that are not empty.
    Rect boundsWith(Rect frame) const;
    /// Gives `map` its cells and entities. `empty` is what the file states an empty cell to be, if anything.
    void finish(Rect area, const std::optional<Meaning>& empty, Map& map) &&;

private:
    struct Entry {
        Sighting value;
        std::optional<Meaning> meaning;
        bool coversNothing = false;
        bool isFromRest = false;
        bool isShown = false;
        /// It has no meaning, and needs none.
        bool isDecoration = false;
        std::optional<Tile> newTile;
    };

    const Meaning* ruleFor(const std::string& bare, const NumberHint& hint);
    std::uint32_t entryFor(std::uint32_t number, Point cell);
    std::optional<Meaning> meaningOfEmpty(const std::optional<Meaning>& stated) const;
    void warnOfIgnored() const;
    bool covers(const Entry& entry, Point cell) const;
    void addNewTiles(Rect area);

    const Glossary& m_glossary;
    TileSet& m_tiles;
    Point m_corner;
    /// The first stands for an empty cell.
    std::vector<Entry> m_entries;
    Grid<std::uint32_t> m_entryAt;
    std::vector<Entity> m_entities;
    /// The block round all the decoration.
    Rect m_decorated;

    /// The layer in which a rule for a bare number first applied.
    std::map<std::string, std::string> m_layerOfRule;

    std::string m_layer;
    std::string m_noun;
    std::optional<Meaning> m_layerMeaning;
    bool m_isDecoration = false;
    Hints m_hints;
    std::map<std::uint32_t, std::uint32_t> m_entryOfNumber;
};

/// Whether a rule or the file makes any of the numbers a door.
bool holdsDoors(const Grid<std::uint32_t>& numbers, const Glossary& glossary, const LayerStack::Hints& hints);

/// A layer of an editor whose levels have a fixed frame.
struct NumberLayer {
    std::string name;
    std::string noun;
    /// In the frame's cells, moved by the layer's offset.
    Rect area;
    std::function<Grid<std::uint32_t>()> numbers;
    LayerStack::Hints hints;
    bool isDecoration = false;
};

/// Gives `level` the cells of `layers`, bottom first, and returns where its corner lies in the frame. A layer
/// with a grid of its own is skipped, with a warning.
Point stackLayers(const std::vector<NumberLayer>& layers, const Glossary& glossary,
                  const std::optional<Meaning>& empty, Level& level);

} // namespace mattock
