#pragma once

#include "model/sheets/theme_sheet.h"

namespace mattock {

/// Tells sprites apart by their pixels, whichever sheets they lie in and however those are cut.
class SpriteLooks {
public:
    /// Sprites count `sheets`, and are compared at `side` pixels to a cell.
    SpriteLooks(std::vector<Sheet> sheets, int side) : m_sheets{std::move(sheets)}, m_side{side} {}

    /// A hash of what it shows in its cell.
    std::size_t of(Sprite sprite) { return lookOf(sprite).hash; }
    /// Whether nothing shows through it.
    bool isOpaque(Sprite sprite) { return lookOf(sprite).isOpaque; }

private:
    struct Look {
        std::size_t hash = 0;
        bool isOpaque = false;
    };

    Look lookOf(Sprite sprite);

    std::vector<Sheet> m_sheets;
    int m_side;
    std::map<int, CutSheet> m_cut;
    std::map<Sprite, Look> m_looks;
};

} // namespace mattock
