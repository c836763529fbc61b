#include "model/game/records/record_builder.h"
#include "model/game/records/records.h"

namespace mattock {

Record describeRules(RuleSettings& rules)
{
    constexpr int most = 1000;
    constexpr int loudest = 24;
    constexpr int widestVariant = 400;
    return RecordBuilder{rules.unknown}
        .group("Player")
        .number("player_health", rules.playerHealth, 1, limits::statistic, "At experience level 1")
        .amount("player_strength", rules.playerStrength, "At experience level 1")
        .number("health_per_level", rules.healthPerLevel, 0, most, "Gained with each experience level")
        .number("strength_per_level", rules.strengthPerLevel, 0, most, "Gained with each experience level")
        .number("experience_per_level", rules.experiencePerLevel, 1, limits::statistic,
                "The next level takes this much times the present one")
        .percent("experience_growth", rules.experienceGrowth,
                 "That also grows by this percentage with each level, compounded")
        .number("second_action_level", rules.secondActionLevel, 1, limits::experienceLevel,
                "From this level the player has 2 actions a turn")
        .number("third_action_level", rules.thirdActionLevel, 1, limits::experienceLevel,
                "From this level the player has 3 actions a turn")
        .number("rest_turns", rules.restTurns, 0, most,
                "The player and companions regain a little health every so many turns; never if 0")
        .percent("rest_percent", rules.restPercent,
                 "They regain it up to this share of their full health; the rest takes healing or an inn")
        .number("bag_size", rules.bagSize, 1, 240, "How many cells the bag has")
        .number("most_companions", rules.mostCompanions, 0, 8,
                "How many can follow at once, not counting the summoned")
        .group("Combat")
        .choice("combat", rules.combat, combatModeNames,
                "Fights happen in the dungeon, or are planned in an arena")
        .reference("bare_damage_type", rules.bareDamageType, ContentList::DamageTypes, "What bare hands deal")
        .number("weak_percent", rules.weakPercent, 100, most,
                "What is left of damage that a creature is weak to")
        .percent("strong_percent", rules.strongPercent,
                 "What is left of damage that a creature is strong against")
        .percent("ammo_recovery", rules.ammoRecovery, "How often an arrow can be picked up again")
        .number("growth_per_depth", rules.growthPerDepth, 0, most,
                "What monsters and companions gain with each depth, in percent")
        .limit("last_growth_depth", rules.lastGrowthDepth, limits::depth,
               "They gain no more below this depth")
        .group("Giants and variants")
        .number("giant_health_percent", rules.giantHealthPercent, 100, most,
                "A giant's health, against that of its type")
        .number("giant_strength_percent", rules.giantStrengthPercent, 100, most, "The same for its strength")
        .number("giant_reward_percent", rules.giantRewardPercent, 100, most,
                "The same for its points, experience, gold and resources")
        .number("variant_min_health", rules.variantMinHealth, 10, widestVariant,
                "The least health of a variant, in percent of its type's")
        .number("variant_max_health", rules.variantMaxHealth, 10, widestVariant,
                "The most health of a variant, in percent of its type's")
        .number("variant_min_strength", rules.variantMinStrength, 10, widestVariant,
                "The least strength of a variant, in percent of its type's")
        .number("variant_max_strength", rules.variantMaxStrength, 10, widestVariant,
                "The most strength of a variant, in percent of its type's")
        .group("Tactics")
        .number("active_range", rules.activeRange, 8, 64,
                "Monsters this far from the player do nothing; a turn takes longer with more")
        .flag("keep_pace", rules.keepPace,
              "Hunting monsters match the steps that the player's second and third actions allow")
        .number("keep_away_range", rules.keepAwayRange, 0, 24,
                "After a shot or a spell, a creature backs off from an opponent this near")
        .number("guard_range", rules.guardRange, 0, 24,
                "Companions fight what hunts the player within this many cells")
        .number("follow_range", rules.followRange, 1, 8,
                "Companions keep within this many steps of the player")
        .number("most_summoned", rules.mostSummoned, 1, 24, "The most creatures that one summoning brings")
        .group("Planned combat")
        .number("plan_points", rules.planPoints, 1, 24,
                "Action points a round, for each action that the player has a turn")
        .number("move_cost", rules.moveCost, 1, 24, "Points for a step or a wait")
        .number("attack_cost", rules.attackCost, 1, 24, "Points for an attack")
        .number("item_cost", rules.itemCost, 1, 24, "Points for using or equipping an item")
        .number("round_turns", rules.roundTurns, 0, 12,
                "Monsters act this often in a round, however little is planned; at 0, after each action")
        .number("flee_steps", rules.fleeSteps, 0, 8,
                "The start that fleeing from a fight gives the player; at 0 nobody can")
        .number("arena_foes", rules.arenaFoes, 1, 5, "The most monsters that one arena holds")
        .number("rally_range", rules.rallyRange, 0, 24,
                "Monsters of the same type join the fight from this many steps away")
        .number("arena_width", rules.arenaWidth, 11, 25, "In cells, with its walls")
        .number("arena_height", rules.arenaHeight, 7, 25, "In cells, with its walls")
        .group("Light")
        .number("bare_light_radius", rules.bareGlow.radius, 1, limits::lightRadius,
                "How far the player sees with no light equipped")
        .color("bare_light_color", rules.bareGlow.color, "The colour of that sight")
        .number("bare_light_intensity", rules.bareGlow.intensity, 0, limits::lightIntensity, "In percent")
        .number("seen_threshold", rules.seenThreshold, 0, 99,
                "The percentage of light that a cell must pass to be seen")
        .number("view_range", rules.viewRange, 1, limits::lightRadius,
                "How far off the player sees a lit cell")
        .number("hue_lead", rules.hueLead, 101, most,
                "Light counts as red, green or blue when that is this percentage of both the others")
        .percent("light_sway", rules.lightSway, "How much coloured light weakens or strengthens, in percent")
        .group("Senses")
        .number("memory_turns", rules.memoryTurns, 1, most,
                "How long a monster keeps after a player that it has no sign of")
        .percent("sleep_hearing_percent", rules.sleepHearingPercent,
                 "What is left of a monster's hearing while it sleeps")
        .number("step_noise", rules.stepNoise, 0, loudest, "How many cells the noise of a step carries")
        .number("door_noise", rules.doorNoise, 0, loudest, "The same for a door, a chest or a lever")
        .number("fight_noise", rules.fightNoise, 0, loudest, "The same for a blow")
        .number("dig_noise", rules.digNoise, 0, loudest, "The same for digging")
        .number("blast_noise", rules.blastNoise, 0, loudest, "The same for a blast")
        .number("door_muffle", rules.doorMuffle, 0, loudest, "How many cells of that a closed door takes")
        .number("scent_turns", rules.scentTurns, 0, 200, "How long the player's scent stays on a cell")
        .group("Exploring")
        .percent("spot_chance", rules.spotChance,
                 "The chance, after each action, of spotting a trap or secret door next to the player")
        .number("search_radius", rules.searchRadius, 1, 8, "How far a search finds them")
        .amount("fall_damage", rules.fallDamage, "For being over a pit when featherfall ends")
        .references("pit_tiles", rules.pitTiles, ContentList::Tiles, "What featherfall and slingshots cross")
        .references("soft_tiles", rules.softTiles, ContentList::Tiles, "What a digger breaks anywhere")
        .number("dig_margin", rules.digMargin, 0, 16,
                "A digger also breaks walls within this many cells of a filler")
        .number("identify_cost", rules.identifyCost, 0, most,
                "Experience to identify a scroll, for each of its levels")
        .number("chest_draws", rules.chestDraws, 0, 24, "How many draws from its loot table a chest holds")
        .group("Campaigns")
        .number("slow_ground_turns", rules.slowGroundTurns, 1, 9,
                "The turns that a step into water or onto a mountain loses on a land")
        .percent("sell_percent", rules.sellPercent, "What a shop pays for an item, in percent of its price")
        .done();
}

} // namespace mattock
