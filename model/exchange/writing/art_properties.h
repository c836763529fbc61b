#pragma once

#include <string_view>

// The properties by which a map for Tiled or LDtk says what its art is to Mattock.
namespace mattock::artProperties {

/// Of the map: the `art` of its level file, as JSON text. That has the hidden derived cells, the themes of
/// the rooms and the seed. Its only layers are those that the map shows walled up at a secret door, with just
/// what was painted on the secret doors. In LDtk, which cannot hold all that a layer can, it has them all
/// whole.
inline constexpr std::string_view art = "mattock.art";
/// Of the map: its `ArtRecord`.
inline constexpr std::string_view record = "mattock.written";

// Of a layer. The derived ones have none.
/// True on a painted layer, whatever it is called.
inline constexpr std::string_view painted = "mattock.painted";
/// One of `artPlaceNames`.
inline constexpr std::string_view place = "mattock.place";
/// True on a layer for shut joints. It is never visible, so `hidden` says whether it was hidden too.
inline constexpr std::string_view shutJoints = "mattock.shut_joints";
inline constexpr std::string_view hidden = "mattock.hidden";
/// True on a layer that holds the pictures of props.
inline constexpr std::string_view props = "mattock.props";
/// Only in Tiled, on a hidden layer of a level: the opacity that it had, before that was set to 0.
inline constexpr std::string_view opacity = "mattock.opacity";
/// Only in Tiled, on a layer that is worked out for games and is not read back. It is the type of the objects
/// that Mattock put there, or true on a layer that can hold none.
inline constexpr std::string_view forGames = "mattock.for_games";
/// Only in LDtk, which has no place for them: the exact name, and whether it is locked.
inline constexpr std::string_view name = "mattock.name";
inline constexpr std::string_view locked = "mattock.locked";

/// Of an entity in Tiled: the numbers of the tiles that it shows in turn, as JSON text. It is not read back.
inline constexpr std::string_view frames = "mattock.frames";

// Of a tileset that is a theme's sheet.
inline constexpr std::string_view theme = "mattock.theme";
inline constexpr std::string_view sheet = "mattock.sheet";
/// The sheet's own pixels to a cell, where the map has more. The offsets of layers are enlarged with it.
inline constexpr std::string_view enlargedFrom = "mattock.enlarged_from";

} // namespace mattock::artProperties
