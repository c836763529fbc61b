#pragma once

#include "model/exchange/reading/map_source.h"

#include <QChar>

#include <cstdint>

namespace mattock {

struct XpCell {
    static constexpr Color transparent{255, 0, 255};

    /// In code page 437.
    std::uint32_t code = ' ';
    Color ink;
    Color paper = transparent;

    QChar glyph() const;
};

using XpLayer = Grid<XpCell>;

/// Bottom first, and at least one. Throws a `Failure`.
std::vector<XpLayer> readXpLayers(const MapSource& source);
std::string xpFileOf(const std::vector<XpLayer>& layers);

} // namespace mattock
