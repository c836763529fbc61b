#include "app/cli/level_input.h"
#include "app/cli/terminal_run.h"
#include "model/disk/files.h"
#include "model/disk/text_decoding.h"
#include "model/game/bots/bot.h"
#include "model/game/files/run_files.h"

#include <fmt/core.h>

namespace mattock {

namespace {

class Play : public Command {
    void declare(Options& options) override
    {
        options.add("LEVEL", "", m_level, "Any file that convert reads");
        options.add("--seed", "S", m_seed, "The seed for the dice; the level's own if left out");
        options.add("--actions", "FILE", m_actions,
                    "One action a line, such as ne, attack 6 1, take or descend");
        options.add("--bot", "NAME", m_bot, "Lets a bot play: careful, explorer or rusher");
        options.add("--loadout", "NAME", m_loadout,
                    "What the player starts with; the content's first if left out");
        options.add("--level", m_experience, 1, limits::experienceLevel,
                    "The player's experience level; the loadout's if left out");
        options.flag("--god", m_god, "The player loses no health");
        options.flag("--reveal", m_reveal, "The whole map is known from the start");
        options.add("--record", "FILE", m_record, "Saves the run as a replay");
        options.add("--replay", "FILE", m_replay, "Plays a replay again, checking its state after each step");
        options.flag("--json", m_json, "Writes each event as a JSON line");
        m_input.declare(options);
    }

    Status run() override
    {
        const bool setsUp =
            m_seed || m_actions || m_bot || m_record || m_loadout || m_experience || m_god || m_reveal;
        if (m_level.has_value() == m_replay.has_value() || (m_replay && setsUp)) {
            throw UsageError{"give either a LEVEL to play, or --replay FILE alone"};
        }
        if (m_bot && (m_actions || !botNames.find(lowered(*m_bot)))) {
            throw UsageError{m_actions ? "give --actions or --bot, not both"
                                       : fmt::format("there is no bot '{}'; there are {}", *m_bot,
                                                     listed(botNames.all()))};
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
        TerminalRun terminal{readReplay(readJsonFile(QString::fromStdString(file))), m_json};
        try {
            terminal.playRecorded();
        } catch (const Failure& failure) {
            throw Failure::inFile(file, failure.what());
        }
        terminal.finish();
    }

    RunSetup setupFor(const std::string& file)
    {
        const Project project = openDamagedProject().project;
        const auto level =
            std::make_shared<const Level>(m_input.read(file, project, m_seed ? Seed{*m_seed} : Seed{}));
        Hero hero = newHero(*project.content, m_loadout.value_or(""));
        hero.level = m_experience.value_or(hero.level);
        return {level,        project.content, m_seed ? Seed{*m_seed} : level->origin.value_or(Origin{}).seed,
                std::nullopt, std::move(hero), m_god,
                m_reveal};
    }

    void playLevel(const std::string& file)
    {
        TerminalRun terminal{{setupFor(file)}, m_json};
        const bool hasScript = m_actions && *m_actions != "-";
        // Now, so that no run is played in vain.
        if (m_record) {
            std::vector<std::string> files = m_input.files();
            files.push_back(hasScript ? m_actions.value_or("") : "/dev/stdin");
            requireFreeForOutput(QString::fromStdString(*m_record), inputsWith(files));
        }
        if (m_actions && hasScript) {
            for (const Action& action :
                 readActions(decodeText(readFile(QString::fromStdString(*m_actions))), *m_actions)) {
                if (!terminal.run().over()) {
                    terminal.play(action);
                }
            }
        } else if (const auto kind = botNames.find(lowered(m_bot.value_or("")))) {
            Bot bot{*kind};
            auto action = bot.choose(terminal.run());
            while (action && terminal.play(*action)) {
                action = bot.choose(terminal.run());
            }
        } else {
            terminal.playTyped(!m_json && !m_actions);
        }
        if (m_record) {
            writeReadableFile(QString::fromStdString(*m_record), writeReplay(terminal.replay()).file());
        }
        terminal.finish();
    }

    std::optional<std::string> m_level;
    std::optional<std::string> m_seed;
    std::optional<std::string> m_actions;
    std::optional<std::string> m_bot;
    std::optional<std::string> m_loadout;
    std::optional<int> m_experience;
    std::optional<std::string> m_record;
    std::optional<std::string> m_replay;
    bool m_god = false;
    bool m_reveal = false;
    bool m_json = false;
    LevelInput m_input;
};

} // namespace

NamedCommand playCommand()
{
    return {"play", "Plays a level without a window; with neither actions nor a bot it reads typed commands",
            "mattock play level.json --bot explorer --record run.json", std::make_unique<Play>()};
}

} // namespace mattock
