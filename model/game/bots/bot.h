#pragma once

#include "model/game/bots/careful_bot.h"
#include "model/game/replay/replay.h"

namespace mattock {

enum class BotKind {
    /// Fights, loots, heals, crafts better gear, fetches keys and heads for the exit.
    Explorer,
    /// Makes straight for the exit, and fights only what is in the way.
    Rusher,
    /// Explores without knowing the map, rests, shoots, reads scrolls and crafts.
    Careful,
};
inline constexpr EnumNames<BotKind, 3> botNames{{"explorer", "rusher", "careful"}};

/// The explorer and the rusher know the layout and where keys and levers are, but monsters, items and traps
/// only once they are seen.
class Bot {
public:
    explicit Bot(BotKind kind) : m_kind{kind} {}

    /// An action that the rules allow. Nothing once the run is over, there is nowhere left to go, or it has
    /// gone on far longer than any level should take.
    std::optional<Action> choose(const Run& run);

private:
    std::optional<Action> engage(const Run& run);
    std::optional<Action> travel(const Run& run);
    void noteLoot(const Run& run);
    void planRoute(const Run& run);

    BotKind m_kind;
    /// The cells still to walk, the next one last.
    std::vector<Point> m_route;
    /// Cells with something worth fetching.
    std::set<Point> m_loot;
    /// Those that proved out of reach.
    std::set<Point> m_givenUp;
    /// How many steps it has spent going after each monster that keeps its distance.
    std::map<CreatureId, int> m_chases;
    int m_actions = 0;
    CarefulBot m_careful;
};

struct BotResult {
    /// `Stopped` if the bot gave up.
    Ending ending = Ending::Stopped;
    int turns = 0;
    int damageTaken = 0;
    /// A monster's type, or an effect's or a tile's name; empty unless it died.
    std::string killer;
    /// The least that its health came down to, in percent of full.
    int lowestHealth = 100;
    /// Where in the level it ended.
    Point at;
    Hero hero;
    /// Null unless one was asked for.
    std::shared_ptr<const Replay> replay;
};

/// Throws a `Failure` if there is nowhere to stand, and `Cancelled` once `cancelled` is true. `observe` sees
/// the run at its start, and after each action.
BotResult playByBot(const RunSetup& setup, BotKind kind, bool record = false,
                    const std::function<bool()>& cancelled = {},
                    const std::function<void(const Run&)>& observe = {});

} // namespace mattock
