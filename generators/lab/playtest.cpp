#include "generators/lab/playtest.h"

#include "generators/campaign/campaign_levels.h"
#include "model/game/bots/bot.h"
#include "model/game/journey/shopping.h"

#include <fmt/core.h>

namespace mattock {

namespace {

BotKind botNamed(const std::string& name)
{
    const auto kind = botNames.find(name);
    if (!kind) {
        throw Failure{"unknown-name",
                      fmt::format("there is no bot '{}'; there are {}", name, listed(sweepBots()))};
    }
    return *kind;
}

std::string loadoutOf(const SweepOrder& sweep)
{
    const auto* campaign = std::get_if<Campaign>(&sweep.subject);
    const std::string chosen = sweep.bot.value_or(BotOrder{}).loadout;
    return chosen.empty() && campaign != nullptr ? campaign->loadout : chosen;
}

} // namespace

std::vector<std::string> sweepBots()
{
    return botNames.all();
}

Playtester::Playtester(const SweepOrder& sweep, const Project& project)
    : m_bot{sweep.bot.value_or(BotOrder{}).name},
      m_content{project.content},
      m_hero{std::make_shared<const Hero>(newHero(*m_content, loadoutOf(sweep)))}
{
    const bool shops = botNamed(m_bot) == BotKind::Careful;
    if (const auto* campaign = std::get_if<Campaign>(&sweep.subject)) {
        m_threat = campaign->threats[sweep.difficulty];
        if (const auto& village = campaign->village; village && shops) {
            m_village = std::make_shared<const Level>(makeVillage(*village, project));
            m_services = village->services;
        }
    }
}

void Playtester::visitVillage(const Watcher& watcher)
{
    if (!m_village) {
        return;
    }
    Hero hero = *m_hero;
    if (!std::exchange(m_hasVisited, true)) {
        const RunSetup setup{
            .level = m_village, .content = m_content, .hero = hero, .reveal = true, .threat = m_threat};
        if (BotResult walk = playByBot(setup, BotKind::Careful, false, watcher.cancelled);
            walk.ending != Ending::Death) {
            hero = std::move(walk.hero);
        }
    }
    m_hero =
        std::make_shared<const Hero>(afterShopping(std::move(hero), m_village->map, m_services, *m_content));
}

Playout Playtester::play(const std::shared_ptr<const Level>& level, const Watcher& watcher, bool record,
                         const std::function<void(const Run&)>& observe)
{
    const RunSetup setup{.level = level,
                         .content = m_content,
                         .seed = level->origin.value_or(Origin{}).seed,
                         .hero = *m_hero,
                         .threat = m_threat};
    BotResult result = playByBot(setup, botNamed(m_bot), record, watcher.cancelled, observe);
    const bool died = result.ending == Ending::Death;
    const Room* room = died ? level->roomAt(result.at) : nullptr;
    m_replay = result.replay;
    const int fullHealth = fullHealthOf(result.hero, m_content->rules);
    Playout playout{.ending = result.ending,
                    .turns = result.turns,
                    .damage = result.damageTaken,
                    .healthLeft = died ? 0 : std::max(0, fullHealth - result.hero.wounds),
                    .killer = result.killer,
                    .place = room != nullptr ? room->piece : "",
                    .heroLevel = result.hero.level,
                    .fullHealth = fullHealth,
                    .gold = result.hero.inventory.gold,
                    .lowestHealth = result.lowestHealth};
    result.hero.wounds = died ? 0 : result.hero.wounds;
    result.hero.inventory.keys.clear();
    m_hero = std::make_shared<const Hero>(std::move(result.hero));
    return playout;
}

} // namespace mattock
