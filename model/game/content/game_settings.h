#pragma once

namespace mattock {

/// A setting of the built-in game that a preset holds, and that a generated level keeps in its origin. The
/// pass that populates levels offers it, and campaigns and the rules read it.
struct GameSetting {
    const char* name;
    const char* help;
};

inline constexpr GameSetting terrainSetting{"terrain",
                                            "Only monsters and loot at home on this terrain; any if empty"};
inline constexpr GameSetting encountersSetting{"encounters",
                                               "The encounter table; the content's first if empty"};
inline constexpr GameSetting lootSetting{"loot", "The loot table; the content's first if empty"};
inline constexpr GameSetting cleanPercentSetting{
    "clean_percent", "The share of the filth that must be mopped up before the exit can be taken"};

} // namespace mattock
