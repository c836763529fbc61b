#pragma once

#include "model/content/content.h"
#include "model/level/map.h"

#include <bitset>

namespace mattock {

enum class PieceKind { Chunk, Cavern, Room, Level };
inline constexpr std::array allPieceKinds{PieceKind::Chunk, PieceKind::Cavern, PieceKind::Room,
                                          PieceKind::Level};
inline constexpr EnumNames<PieceKind, 4> pieceKindNames{{"chunk", "cavern", "room", "level"}};

constexpr int chunkSide = 16;
inline constexpr Size chunkSize{chunkSide, chunkSide};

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
    UnknownFields unknown;

    bool operator==(const Piece&) const = default;
    bool hasTag(std::string_view tag) const { return contains(tags, tag); }
    bool allows(Orientation orientation) const { return orientations.test(orientation.code); }
};

} // namespace mattock
