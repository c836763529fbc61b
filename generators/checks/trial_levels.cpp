#include "generators/checks/trial_levels.h"

#include "generators/campaign/campaign_levels.h"
#include "model/art/art_check.h"
#include "model/in_order.h"

#include <fmt/format.h>

#include <set>

namespace mattock {

namespace {

/// A campaign can have thousands of levels, so the first and the last of each preset stand for the rest.
std::set<Place> placesToTry(const Itinerary& itinerary)
{
    std::set<Place> places;
    std::map<std::pair<std::string, std::string>, Place> lasts;
    for (const Place place : itinerary.places()) {
        const DungeonListing* dungeon =
            place.kind == PlaceKind::Dungeon ? &itinerary.dungeon(place.number) : nullptr;
        if (dungeon == nullptr || lasts.insert_or_assign({dungeon->preset, dungeon->piece}, place).second) {
            places.insert(place);
        }
    }
    for (const auto& [source, last] : lasts) {
        places.insert(last);
    }
    return places;
}

class LevelTrial {
public:
    LevelTrial(const Project& project, std::function<bool()> cancelled)
        : m_prepared{project}, m_cancelled{std::move(cancelled)}
    {
    }

    Problems ofPreset(const Preset& preset) const
    {
        constexpr std::uint64_t seeds = 3;
        std::uint64_t seed = 1;
        try {
            for (; seed <= seeds; ++seed) {
                requireDrawable(generate(m_prepared, {preset, Seed{seed}}, {m_cancelled}));
            }
            return {};
        } catch (const Failure& failure) {
            return warningOf(fmt::format("the preset '{}' cannot make seed {} at depth 1", preset.name, seed),
                             failure);
        }
    }

    Problems ofCampaign(const Campaign& campaign) const
    {
        std::string tried = "its levels";
        try {
            const Itinerary itinerary = itineraryOf(campaign, m_prepared.project(), Difficulty::Normal);
            for (const Place place : placesToTry(itinerary)) {
                tried = itinerary.nameOf(place);
                requireDrawable(itinerary.load(place, m_cancelled));
            }
            return {};
        } catch (const Failure& failure) {
            return warningOf(fmt::format("the campaign '{}' cannot make {}", campaign.name, tried), failure);
        }
    }

private:
    void requireDrawable(const Level& level) const
    {
        requireWholeArt(level.map, m_prepared.project().themeSet(level.theme));
    }

    static Problems warningOf(const std::string& what, const Failure& failure)
    {
        Problem cause = failure.problem();
        // It would name options of `generate`.
        cause.optionAdvice.clear();
        return {Problem{.severity = Severity::Warning,
                        .rule = cause.rule,
                        .message = fmt::format("{}: {}", what, describe(cause))}};
    }

    PreparedProject m_prepared;
    std::function<bool()> m_cancelled;
};

} // namespace

Problems tryMakingLevels(const Project& project, const Workers& workers,
                         const std::function<bool()>& cancelled)
{
    const LevelTrial trial{project, cancelled};
    const int presets = countOf(project.presets);
    Problems warnings;
    makeInOrder(
        workers, presets + countOf(project.campaigns),
        [&](int index) {
            return index < presets ? trial.ofPreset(project.presets[index])
                                   : trial.ofCampaign(project.campaigns[index - presets]);
        },
        [&warnings](const Problems& found) { std::ranges::copy(found, std::back_inserter(warnings)); });
    return warnings;
}

} // namespace mattock
