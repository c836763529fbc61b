#pragma once

#include "model/fields/color.h"
#include "model/text.h"
#include "model/unknown_fields.h"

#include <optional>
#include <vector>

namespace mattock {

enum class CombatMode { Direct, Planned };
inline constexpr EnumNames<CombatMode, 2> combatModeNames{{"direct", "planned"}};

/// The properties in `rule_records.cpp` say what each field means. Stored content leaves settings out, so a
/// default never changes, and a new setting's default is how the rules went without it.
struct RuleSettings {
    int playerHealth = 40;
    int playerStrength = 2;
    int healthPerLevel = 5;
    int strengthPerLevel = 1;
    int experiencePerLevel = 30;
    int experienceGrowth = 0;
    int secondActionLevel = 5;
    int thirdActionLevel = 10;
    int restTurns = 8;
    int restPercent = 100;
    int bagSize = 24;

    std::string bareDamageType;
    int weakPercent = 200;
    int strongPercent = 50;
    int ammoRecovery = 60;
    int growthPerDepth = 10;
    std::optional<int> lastGrowthDepth;

    int giantHealthPercent = 200;
    int giantStrengthPercent = 200;
    int giantRewardPercent = 300;
    int variantMinHealth = 70;
    int variantMaxHealth = 180;
    int variantMinStrength = 80;
    int variantMaxStrength = 160;

    int activeRange = 24;
    bool keepPace = false;
    int keepAwayRange = 2;
    int guardRange = 6;
    int followRange = 2;
    int mostSummoned = 8;

    CombatMode combat = CombatMode::Direct;
    int planPoints = 6;
    int moveCost = 1;
    int attackCost = 2;
    int itemCost = 3;
    int roundTurns = 0;
    int fleeSteps = 0;
    int arenaFoes = 5;
    int rallyRange = 8;
    int arenaWidth = 13;
    int arenaHeight = 9;

    Glow bareGlow{2, {170, 180, 220}, 50};
    int seenThreshold = 15;
    int viewRange = 32;
    int hueLead = 140;
    int lightSway = 50;

    int memoryTurns = 8;
    int sleepHearingPercent = 50;
    int stepNoise = 3;
    int doorNoise = 7;
    int fightNoise = 10;
    int digNoise = 14;
    int blastNoise = 14;
    int doorMuffle = 4;
    int scentTurns = 20;

    int spotChance = 30;
    int searchRadius = 2;
    int fallDamage = 8;
    int digMargin = 3;
    int identifyCost = 1;
    int chestDraws = 3;
    int slowGroundTurns = 2;
    int sellPercent = 50;
    int mostCompanions = 3;
    std::vector<std::string> pitTiles;
    std::vector<std::string> softTiles;
    UnknownFields unknown;

    bool operator==(const RuleSettings&) const = default;
};

} // namespace mattock
