#pragma once

#include "generators/core/brief.h"

// Each takes a preset that is one layout, or one pass of a list. Its values need not be complete or sound.

namespace mattock {

/// The pieces that a pass sets into a level without building from them: a dug layout's vaults, or stamps.
class EmbeddedPieces {
public:
    explicit EmbeddedPieces(const Preset& pass);

    bool setsAny() const { return m_draws || !named().empty(); }
    /// The piece that it sets whatever its tags, if any.
    const std::string& named() const { return m_brief.pieces.feature; }
    const std::vector<PacingRule>& pacing() const { return m_brief.pacing; }

    /// Why the piece is not among those that it draws from, at any weight and depth; empty if it is.
    std::string whyNotDrawn(const Piece& piece, const Joints& joints) const;
    bool mayHold(const Piece& piece, const Joints& joints) const;

    /// The same, whatever its joints.
    bool mayAskFor(const Piece& piece) const;

private:
    std::string whyNotAskedFor(const Piece& piece) const;

    bool m_isStamp;
    Brief m_brief;
    bool m_draws = false;
};

} // namespace mattock
