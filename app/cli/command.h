#pragma once

#include "model/disk/output_guard.h"
#include "model/files/project/project_files.h"

#include <memory>

namespace CLI {
class App;
}

namespace mattock {

enum class Status { Done = 0, Failed = 1, WrongUsage = 2 };

/// The words on the command line cannot be right, whatever the files hold.
class UsageError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Binds a command's arguments to its fields. It keeps CLI11, which is slow to compile, to one file.
/// `names` is `--long`, `-s,--long`, or a bare word for a positional argument.
class Options {
public:
    explicit Options(CLI::App& command) : m_command{command} {}

    void required(const std::string& names, std::string& value, const std::string& help);
    void required(const std::string& names, std::vector<std::string>& values, const std::string& help);
    void add(const std::string& names, const std::string& placeholder, std::optional<std::string>& value,
             const std::string& help);
    /// May be given any number of times.
    void add(const std::string& names, const std::string& placeholder, std::vector<std::string>& values,
             const std::string& help);
    void add(const std::string& names, std::optional<int>& value, int min, int max, const std::string& help);
    void flag(const std::string& names, bool& value, const std::string& help);

private:
    CLI::App& m_command;
};

class Command {
public:
    Command() = default;
    Command(const Command&) = delete;
    Command& operator=(const Command&) = delete;
    virtual ~Command() = default;

    virtual void declare(Options& options) = 0;
    /// Throws a `Failure` or a `UsageError` for what goes wrong.
    virtual Status run() = 0;

    /// The `--project` that every command takes.
    std::optional<std::string>& projectFolder() { return m_projectFolder; }

protected:
    /// That project, or else the built-in starter.
    StoredProject openDamagedProject() const;
    /// The same, but a file that cannot be read is a `Failure`: without it, a seed would quietly give another
    /// level.
    StoredProject openProject() const;
    /// That project and these files, which no output may replace.
    Inputs inputsWith(const std::vector<std::string>& files = {}) const;

private:
    std::optional<std::string> m_projectFolder;
};

/// A command, with what `--help` says of it.
struct NamedCommand {
    std::string name;
    std::string summary;
    std::string example;
    std::unique_ptr<Command> command;
};

// Each is defined in the file of its name.
NamedCommand checkCommand();
NamedCommand convertCommand();
NamedCommand exportCommand();
NamedCommand generateCommand();
NamedCommand generatorsCommand();
NamedCommand passesCommand();
NamedCommand importCommand();
NamedCommand newCommand();
NamedCommand playCommand();
NamedCommand probeCommand();
NamedCommand reportsCommand();
NamedCommand sweepCommand();
NamedCommand verifyCommand();

} // namespace mattock
