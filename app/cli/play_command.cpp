#include "app/cli/level_io.h"
#include "model/formats/run_files.h"
#include "model/formats/storage/text_decoding.h"
#include "model/play/explorer.h"
#include "model/play/narration.h"

#include <fmt/core.h>

#include <iostream>

namespace mattock {

namespace {

/// A run that reports each turn on standard output.
class Session {
public:
    Session(Replay setup, bool json) : m_replay{std::move(setup)}, m_run{m_replay.start()}, m_json{json}
    {
        m_replay.turns.clear();
    }

    const Run& run() const { return m_run; }
    const Replay& replay() const { return m_replay; }

    void play(const Action& action)
    {
        const ActionResult result = m_replay.record(m_run, action);
        if (const auto* refusal = std::get_if<Refusal>(&result)) {
            refuse(*refusal, textOf(action));
            return;
        }
        for (const Event& event : std::get<Events>(result)) {
            report(writeEvent(event, m_run), narrate(event, m_run));
        }
    }

    void refuse(const Refusal& refusal, std::string_view typed) const
    {
        report(writeRefusal(refusal, typed, m_run), narrate(refusal));
    }

    /// What the player knows of the cells round them, as text.
    void showSurroundings() const
    {
        const Rect area = Rect::at(m_run.player().at).grown(9).intersected(m_run.passable.bounds());
        std::string picture;
        for (const Point cell : area) {
            picture += glyphAt(cell);
            picture += cell.x == area.right() - 1 ? "\n" : "";
        }
        std::vector<std::string> bag;
        std::ranges::transform(m_run.inventory.bag, std::back_inserter(bag),
                               [](const Stack& s) { return fmt::format("{} {}", s.count, s.item); });
        const Creature& player = m_run.player();
        print(fmt::format("{}At {},{} with {}/{} health. Bag: {}.\n", picture, player.at.x, player.at.y,
                          player.health, player.stats.health, bag.empty() ? "nothing" : listed(bag)));
    }

    void finish() const
    {
        report(writeEnd(m_run), fmt::format("Outcome: {}, after {}, with {} points and {} gold. State {}.",
                                            outcomeNames[m_run.outcome], counted(m_run.turn, "turn"),
                                            m_run.points, m_run.inventory.gold, hashOf(m_run)));
    }

private:
    char glyphAt(Point cell) const
    {
        if (m_run.knowledge[cell] == Knowledge::Unknown) {
            return ' ';
        }
        if (const auto id = m_run.occupants[cell]; id && m_run.knowledge[cell] == Knowledge::Seen) {
            return *id == CreatureId::Player ? '@' : 'M';
        }
        for (const auto& [kind, glyph] : {std::pair{EntityKind::Exit, '>'},
                                          {EntityKind::Key, 'k'},
                                          {EntityKind::Lock, 'L'},
                                          {EntityKind::Item, '!'}}) {
            if (m_run.thingAt(cell, kind) != nullptr) {
                return glyph;
            }
        }
        return m_run.level->tileSet[m_run.level->map.tiles[cell]].glyph;
    }

    void report(const JsonObject& object, const std::string& sentence) const
    {
        if (m_json || !sentence.empty()) {
            print((m_json ? object.line().text() : sentence) + '\n');
        }
    }

    Replay m_replay;
    Run m_run;
    bool m_json;
};

void playTyped(Session& session, bool showMap)
{
    for (std::string raw; !session.run().over();) {
        if (showMap) {
            session.showSurroundings();
        }
        if (!std::getline(std::cin, raw)) {
            return;
        }
        const std::string line{trimmed(decodeText(raw))};
        if (lowered(line) == "quit") {
            return;
        }
        if (const auto action = parseAction(line)) {
            session.play(*action);
        } else if (!line.empty() && !line.starts_with('#')) {
            session.refuse({describeUnknownAction(line)}, line);
        }
    }
}

void playBot(Session& session)
{
    // A fight that neither side can win must still end.
    const int mostTurns = 1000 + (20 * session.run().passable.size().area());
    Explorer bot;
    for (int turns = 0; turns < mostTurns; ++turns) {
        const auto action = bot.choose(session.run());
        if (!action) {
            return;
        }
        session.play(*action);
    }
}

class Play : public Command {
    CommandHelp help() const override
    {
        return {"play",
                "Plays a level without a window; with neither actions nor a bot it reads typed commands",
                "mattock play level.json --bot explorer --record run.json"};
    }

    void declare(Options& options) override
    {
        options.add("LEVEL", "", m_level, "Any file that convert reads");
        options.add("--seed", "S", m_seed, "The seed for the dice; the level's own if left out");
        options.add("--actions", "FILE", m_actions,
                    "One action a line, such as ne, attack 6 1, take or descend");
        options.add("--bot", "NAME", m_bot, "Lets a bot play: explorer");
        options.add("--record", "FILE", m_record, "Saves the run as a replay");
        options.add("--replay", "FILE", m_replay, "Plays a replay again, checking its state after each turn");
        options.flag("--json", m_json, "Writes each event as a JSON line");
        m_input.declare(options);
    }

    Status run() override
    {
        if (m_level.has_value() == m_replay.has_value()
            || (m_replay && (m_seed || m_actions || m_bot || m_record))) {
            throw UsageError{"give either a LEVEL to play, or --replay FILE alone"};
        }
        if (m_bot && (m_actions || *m_bot != "explorer")) {
            throw UsageError{m_actions ? "give --actions or --bot, not both"
                                       : fmt::format("there is no bot '{}'; there is explorer", *m_bot)};
        }
        if (m_replay) {
            playAgain(*m_replay);
        } else if (m_level) {
            playLevel(*m_level);
        }
        return Status::Done;
    }

    void playAgain(const std::string& file) const
    {
        const Replay replay = readReplay(readFile(QString::fromStdString(file)), file);
        Session session{replay, m_json};
        for (int number = 1; const ReplayTurn& turn : replay.turns) {
            session.play(turn.action);
            if (session.run().turn != number || hashOf(session.run()) != turn.hash) {
                throw Failure::inFile(
                    file, fmt::format("the run differs from the recording at turn {} ('{}'); the file has "
                                      "been changed",
                                      number, textOf(turn.action)));
            }
            ++number;
        }
        session.finish();
    }

    void playLevel(const std::string& file) const
    {
        const StoredProject stored = openDamagedProject();
        const auto level = std::make_shared<const Level>(m_input.read(file, stored.project));
        const Seed seed = m_seed ? Seed{*m_seed} : level->origin.value_or(Origin{}).seed;
        Session session{{level, stored.project.content, seed}, m_json};
        if (m_actions && *m_actions != "-") {
            for (const Action& action :
                 readActions(readFile(QString::fromStdString(*m_actions)), *m_actions)) {
                if (!session.run().over()) {
                    session.play(action);
                }
            }
        } else if (m_bot) {
            playBot(session);
        } else {
            playTyped(session, !m_json && !m_actions);
        }
        if (m_record) {
            writeFile(QString::fromStdString(*m_record), writeReplay(session.replay(), stored.files));
        }
        session.finish();
    }

    std::optional<std::string> m_level;
    std::optional<std::string> m_seed;
    std::optional<std::string> m_actions;
    std::optional<std::string> m_bot;
    std::optional<std::string> m_record;
    std::optional<std::string> m_replay;
    bool m_json = false;
    LevelInput m_input;
};

} // namespace

std::unique_ptr<Command> playCommand()
{
    return std::make_unique<Play>();
}

} // namespace mattock
