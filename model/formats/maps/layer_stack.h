#pragma once

#include "model/formats/maps/glossary.h"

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
};

/// Makes one map of layers of numbered cells, such as Tiled's and LDtk's, where 0 is an empty cell.
///
/// A number means what a rule says, else what the file states, else what `*` says, else what its layer is
/// called. Higher layers cover lower ones, but plain floor that is only inferred covers nothing.
class LayerStack {
public:
    using Hints = std::function<NumberHint(std::uint32_t)>;

    /// `noun` is the tool's word for a number: "tile number", "value".
    LayerStack(const Glossary& glossary, std::string noun, Size size);

    /// Bottom first. The numbers that are added next belong to this layer.
    void startLayer(const std::string& name, Hints hints);
    void add(const Grid<std::uint32_t>& numbers, Point corner = {});
    /// The block round all the cells that are not empty.
    Rect paintedBounds() const;
    /// `empty` is what the file states an empty cell to be, if anything.
    Map finish(Rect area, const std::optional<Meaning>& empty) &&;

private:
    struct Entry {
        Sighting value;
        std::optional<Meaning> meaning;
        bool coversNothing = false;
        bool isFromRest = false;
        bool isShown = false;
    };

    std::uint32_t entryFor(std::uint32_t number, Point cell);
    std::optional<Meaning> meaningOfEmpty(const std::optional<Meaning>& stated) const;
    void warnOfIgnored() const;

    const Glossary& m_glossary;
    std::string m_noun;
    /// The first stands for an empty cell.
    std::vector<Entry> m_entries;
    Grid<std::uint32_t> m_entryAt;
    std::vector<Entity> m_entities;

    std::string m_layer;
    std::optional<Meaning> m_layerMeaning;
    Hints m_hints;
    std::map<std::uint32_t, std::uint32_t> m_entryOfNumber;
};

} // namespace mattock
