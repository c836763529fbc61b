#include "app/cli/command_line.h"

#include "app/cli/command.h"
#include "app/cli/printing.h"
#include "model/disk/text_decoding.h"

#include <QFileInfo>

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include <sstream>

namespace mattock {

void Options::required(const std::string& names, std::string& value, const std::string& help)
{
    m_command.add_option(names, value, help)->type_name(names.starts_with('-') ? "FILE" : "")->required();
}

void Options::required(const std::string& names, std::vector<std::string>& values, const std::string& help)
{
    m_command.add_option(names, values, help)->type_name("")->required();
}

void Options::add(const std::string& names, const std::string& placeholder, std::optional<std::string>& value,
                  const std::string& help)
{
    m_command
        .add_option_function<std::string>(
            names, [&value](const std::string& given) { value = given; }, help)
        ->type_name(placeholder);
}

void Options::add(const std::string& names, const std::string& placeholder, std::vector<std::string>& values,
                  const std::string& help)
{
    m_command.add_option(names, values, help)->type_name(placeholder)->allow_extra_args(false);
}

void Options::add(const std::string& names, std::optional<int>& value, int min, int max,
                  const std::string& help)
{
    const auto take = [&value, names, min, max](const CLI::results_t& words) {
        const std::string& given = words.front();
        value = parseInt(given);
        if (!value || *value < min || *value > max) {
            throw UsageError{
                fmt::format("{} must be a whole number from {} to {}, not '{}'", names, min, max, given)};
        }
        return true;
    };
    m_command.add_option(names, CLI::callback_t{take}, help)->type_name("N");
}

void Options::flag(const std::string& names, bool& value, const std::string& help)
{
    m_command.add_flag(names, value, help);
}

namespace {

class CommandLine {
public:
    CommandLine()
    {
        const std::string projectHelp = "The project's folder; the built-in starter project if left out";
        m_app.set_version_flag("--version", "mattock " MATTOCK_VERSION);
        m_app.require_subcommand(0, 1);
        m_app.footer("With no command, the window opens. Status: 0 done, 1 failed or problems found, 2 wrong "
                     "usage.\n\n"
                     "Example:\n  mattock generate --preset snap --seed 7 -o level.png");
        Options own{m_app};
        own.add("PATH", "", m_path, "A project's folder, a pack or a map file, to open in the window");
        own.add("--project", "DIR", m_project, projectHelp);
        for (const auto make : {newCommand, generatorsCommand, passesCommand, generateCommand, importCommand,
                                convertCommand, checkCommand, probeCommand, playCommand, sweepCommand,
                                exportCommand, verifyCommand, reportsCommand}) {
            const auto& [name, summary, example, command] = m_commands.emplace_back(make());
            Options options{*m_app.add_subcommand(name, summary)->footer("Example:\n  " + example)};
            command->declare(options);
            options.add("--project", "DIR", command->projectFolder(), projectHelp);
        }
    }

    int run(std::vector<std::string> arguments, const std::function<int(const QString&)>& openWindow)
    {
        try {
            std::ranges::reverse(arguments);
            // Files hold UTF-8, so a seed that was typed in Latin-1 could not be made again from its level.
            std::ranges::transform(arguments, arguments.begin(), [](const std::string& typed) {
                return QByteArrayView{typed}.isValidUtf8() ? typed : asUtf8(typed);
            });
            m_app.parse(arguments);
        } catch (const CLI::Success& request) {
            std::ostringstream text;
            const int status = m_app.exit(request, text);
            print(text.str());
            return status;
        } catch (const CLI::ParseError& error) {
            rejectUnknownCommand();
            throw UsageError{explain(error)};
        }
        rejectUnknownCommand();
        for (const auto& [name, summary, example, command] : m_commands) {
            if (m_app.got_subcommand(name)) {
                command->projectFolder() = command->projectFolder() ? command->projectFolder() : m_project;
                return static_cast<int>(command->run());
            }
        }
        return openWindow(QString::fromStdString(m_path.value_or(m_project.value_or(""))));
    }

    std::string helpCommand() const
    {
        const auto given = m_app.get_subcommands();
        return given.empty() ? "mattock --help" : fmt::format("mattock {} --help", given.front()->get_name());
    }

private:
    std::string explain(const CLI::ParseError& error) const
    {
        const std::string_view text = error.what();
        const std::string kind = error.get_name();
        if (const std::vector<std::string> left = m_app.remaining(true);
            error.get_exit_code() == static_cast<int>(CLI::ExitCodes::ExtrasError) && !left.empty()) {
            return fmt::format(fmt::runtime(left.front().starts_with('-') ? "there is no option '{}'"
                                                                          : "'{}' is one argument too many"),
                               left.front());
        }
        if (kind == "ArgumentMismatch") {
            const bool isRepeated = text.find("At Most") != std::string_view::npos;
            return fmt::format("{} {}", text.substr(0, text.find(':')),
                               isRepeated ? "can be given only once" : "needs a value");
        }
        if (kind == "ConversionError") {
            return fmt::format("{} takes no value", words(text.substr(text.find(':') + 1)).at(0));
        }
        return std::string{text};
    }

    void rejectUnknownCommand() const
    {
        if (m_path
            && (!QFileInfo::exists(QString::fromStdString(*m_path)) || !m_app.get_subcommands().empty())) {
            throw UsageError{fmt::format("'{}' is neither a command nor a file or folder to open", *m_path)};
        }
    }

    CLI::App m_app{"Mattock paints, generates, lights, plays and exports dungeons.", "mattock"};
    std::vector<NamedCommand> m_commands;
    std::optional<std::string> m_path;
    std::optional<std::string> m_project;
};

} // namespace

int runCommandLine(std::vector<std::string> arguments, const std::function<int(const QString&)>& openWindow)
{
    CommandLine commandLine;
    try {
        return commandLine.run(std::move(arguments), openWindow);
    } catch (const UsageError& error) {
        tell(fmt::format("{}; see '{}'", error.what(), commandLine.helpCommand()));
        return static_cast<int>(Status::WrongUsage);
    } catch (const Failure& failure) {
        tell(failure.what());
    } catch (const std::bad_alloc&) {
        tell("there is not enough memory for this; ask for a smaller map or fewer levels");
    } catch (const std::exception& error) {
        tell(fmt::format("the command stopped unexpectedly: {}", error.what()));
    }
    return static_cast<int>(Status::Failed);
}

} // namespace mattock
