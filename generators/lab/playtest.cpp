#include "generators/lab/playtest.h"

#include "model/game/bots/bot.h"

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

Playtester::Playtester(const SweepOrder& sweep, std::shared_ptr<const Content> content)
    : m_bot{sweep.bot.value_or(BotOrder{}).name},
      m_content{std::move(content)},
      m_hero{std::make_shared<const Hero>(newHero(*m_content, loadoutOf(sweep)))}
{
    botNamed(m_bot);
}

Playout Playtester::play(const std::shared_ptr<const Level>& level, const Watcher& watcher, bool record)
{
    const RunSetup setup{
        .level = level, .content = m_content, .seed = level->origin.value_or(Origin{}).seed, .hero = *m_hero};
    BotResult result = playByBot(setup, botNamed(m_bot), record, watcher.cancelled);
    const bool died = result.ending == Ending::Death;
    const Room* room = died ? level->roomAt(result.at) : nullptr;
    m_unbeaten = m_unbeaten && !died;
    m_replay = result.replay;
    Playout playout{.ending = result.ending,
                    .turns = result.turns,
                    .damage = result.damageTaken,
                    .healthLeft =
                        died ? 0
                             : std::max(0, fullHealthOf(result.hero, m_content->rules) - result.hero.wounds),
                    .killer = result.killer,
                    .place = room != nullptr ? room->piece : "",
                    .unbeaten = m_unbeaten};
    result.hero.wounds = died ? 0 : result.hero.wounds;
    m_hero = std::make_shared<const Hero>(std::move(result.hero));
    return playout;
}

} // namespace mattock
