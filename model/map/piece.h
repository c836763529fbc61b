#pragma once

#include "model/map/definitions.h"
#include "model/map/map.h"

#include <bitset>

namespace mattock {

enum class PieceKind { Chunk, Cavern, Room, Level };
inline constexpr std::array allPieceKinds{PieceKind::Chunk, PieceKind::Cavern, PieceKind::Room,
                                          PieceKind::Level};
inline constexpr EnumNames<PieceKind, 4> pieceKindNames{{"chunk", "cavern", "room", "level"}};

inline constexpr Size defaultChunkSize{16, 16};

/// Bit N is set where the orientation with code N is allowed.
using Orientations = std::bitset<Orientation::count>;

/// A hand-painted map, and when generators may use it.
struct Piece {
    std::string name;
    PieceKind kind = PieceKind::Room;
    std::vector<std::string> tags;
    /// How often it is chosen, against other pieces that fit. 0 shelves it.
    int weight = 10;
    DepthRange depths;
    Orientations orientations = Orientations{}.set();
    /// Its entities are always in stored order.
    Map map;
    std::vector<Scattered> noScatter;
    UnknownFields unknown;
    /// How it looks in any level; the level's own theme if empty.
    std::string theme;

    bool operator==(const Piece&) const = default;
    bool hasTag(std::string_view tag) const { return contains(tags, tag); }
    /// Those in which it could fill its place: an oblong chunk must keep its shape.
    Orientations possibleOrientations() const
    {
        constexpr Orientations untransposed{0x0f};
        const bool isOblong = kind == PieceKind::Chunk && map.size().width != map.size().height;
        return isOblong ? untransposed : Orientations{}.set();
    }
    Orientations allowedOrientations() const { return orientations & possibleOrientations(); }
    bool allows(Orientation orientation) const { return allowedOrientations().test(orientation.code); }
};

/// Whether a piece can be this size: a floor with walls round it, or a room of two doors back to back.
constexpr bool isLargeEnough(Size size, PieceKind kind)
{
    return std::max(size.width, size.height) >= 3
           && std::min(size.width, size.height) >= (kind == PieceKind::Room ? 2 : 3);
}

} // namespace mattock
