#pragma once

#include "generators/core/pass.h"

namespace mattock {

inline constexpr std::string_view featureParameter = "feature";

Pass piecesPass();
/// What that pass reads of `values`, which need be neither complete nor sound.
PieceFilter pieceFilterIn(const FieldValues& values);
/// Likewise. Throws a `Failure` that quotes a rule it cannot read.
std::vector<PacingRule> pacingIn(const FieldValues& values);

using Shelf = std::vector<const PreparedPiece*>;

/// Whether a piece passes a filter such as `crypt, ruin, -water`: it has one of the plain tags, if any are
/// given, and none of those with a minus.
bool passesTags(const Piece& piece, std::string_view filter);
/// The same for the tags of a room.
bool passesTags(const std::vector<std::string>& tags, std::string_view filter);

/// Whether a piece can be drawn at all: it has some weight, suits the depth and passes the filter.
bool canBeDrawn(const Piece& piece, int depth, std::string_view filter);

/// Whether it can be drawn, or is the featured piece.
bool isOffered(const Piece& piece, int depth, const PieceFilter& filter);

/// The pieces of one kind that are offered. Throws a `Failure` if there are none, or if one has a fault.
Shelf shelfOf(const Draft& draft, PieceKind kind, const PieceFilter& filter);

/// A piece's place in a race for one spot; the lowest wins, and each wins in proportion to its weight.
/// It depends on no other piece, so adding one changes only the races that it wins.
std::uint64_t raceTime(const Rng& spot, const PreparedPiece& piece);

/// Never more than `raceTime`, and far quicker to work out, so most pieces need not be timed at all.
std::uint64_t leastRaceTime(const Rng& spot, const PreparedPiece& piece);

/// Orders the orientations of one piece in one spot, likewise.
inline std::uint64_t tieBreak(const Rng& spot, Pose pose)
{
    return spot.fork(pose.prepared->key).fork(pose.orientation.code).state();
}

/// Each allowed orientation of each piece.
std::vector<Pose> posesOf(const Shelf& shelf);

/// Whether the piece has a painted start where the spot is first, or a painted exit where it is last.
bool marksEnd(const Piece& piece, bool first, bool last);

} // namespace mattock
