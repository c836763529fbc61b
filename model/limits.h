#pragma once

#include <cstddef>

/// Bounds on what Mattock reads or makes. Each is far above real use, and is checked before memory is taken.
namespace mattock::limits {

constexpr int mapSide = 4096;
constexpr std::size_t fileBytes = std::size_t{256} << 20U;
/// All that one compressed layer, or all the entries of one pack, may unpack to.
constexpr std::size_t unpackedBytes = std::size_t{2} << 30U;
constexpr int jsonDepth = 64;
constexpr int pieces = 100'000;
/// On one map.
constexpr int entities = 1'000'000;
constexpr int packLevels = 10'000;
constexpr int depth = 100'000;
constexpr int lightRadius = 64;
constexpr int lightIntensity = 400;
/// Scrolls and traps.
constexpr int effectLevel = 5;
constexpr int experienceLevel = 999;
constexpr int weight = 1'000'000;
/// Health, strength, points, stack sizes and the like.
constexpr int statistic = 1'000'000;

} // namespace mattock::limits
