#pragma once

#include <cstddef>
#include <cstdint>

/// Bounds on what Mattock reads or makes. Each is far above real use, and is checked before memory is taken.
namespace mattock::limits {

// Files.
/// Also for one entry of a pack, unpacked.
constexpr std::size_t fileBytes = std::size_t{256} << 20U;
/// All the files of a project, the entries of a pack, or the layers of a map, unpacked.
constexpr std::uint64_t unpackedBytes = std::uint64_t{4} << 30U;
/// A pack's content, or its themes, which are held in memory whole.
constexpr std::size_t packFolderBytes = std::size_t{64} << 20U;
/// More would need Zip64, which not every game's zip reader knows.
constexpr int packEntries = 65'534;
constexpr int packLevels = 10'000;
/// And that of XML.
constexpr int jsonDepth = 64;
/// The steps of a replay, and the walls, corners or doors of a Universal VTT: about as many as fit in a file.
constexpr int longList = 6'000'000;
/// In a project, or in one file to import.
constexpr int pieces = 20'000;

// One map.
constexpr int mapSide = 4096;
/// And, counted apart, its chance cells.
constexpr int entities = 1'000'000;
/// The different colours, tile numbers or other values that its cells have in another tool's file.
constexpr int cellValues = 65'536;

// One flow, as it is drawn and as it unfolds.
constexpr int flowNodes = 2000;
constexpr int flowLinks = 8000;

// Content and themes.
constexpr int tiles = 256;
/// Of a kind, in cells. A resizable entity may be as large as its map.
constexpr int kindSide = 64;
/// In a theme's main sheet.
constexpr int sprites = 32'767;
/// In all the themes of a project.
constexpr int sheets = 500;
/// In one piece or level.
constexpr int artLayers = 256;
/// Besides its own.
constexpr int themesInLevel = 60;
/// In pixels.
constexpr int sheetSide = 4096;
/// How far a layer or a sheet moves its sprites, in pixels.
constexpr int artOffset = 256;

// Numbers.
constexpr int depth = 100'000;
/// How far a creature sees or shoots, and how far a weapon or an effect reaches, in cells.
constexpr int range = 24;
constexpr int lightRadius = 64;
constexpr int lightIntensity = 400;
/// Scrolls and traps.
constexpr int effectLevel = 5;
constexpr int experienceLevel = 999;
constexpr int weight = 1'000'000;
/// Health, strength, points, stack sizes and the like.
constexpr int statistic = 1'000'000;

/// What a campaign or a difficulty makes of the monsters' health and strength, in percent.
constexpr int leastThreat = 10;
constexpr int mostThreat = 2000;

/// The words, numbers and signs of a search. It bounds the depth of both parsing and evaluating.
constexpr int searchTokens = 1000;

} // namespace mattock::limits
