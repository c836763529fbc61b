#pragma once

#include "app/cli/map_reading.h"

namespace mattock {

/// The arguments of a command that reads one level from a file.
class LevelInput {
public:
    void declare(Options& options);
    /// As the file has it, with anything that it leaves to chance.
    FoundMap find(const std::string& file, const Project& project, bool keepsArt);
    /// With the outcome that `seed` gives its chances, and without an editor's art.
    Level read(const std::string& file, const Project& project, const Seed& seed = {});
    /// The file that was read, and those that it refers to.
    const std::vector<std::string>& files() const { return m_files; }

private:
    std::optional<std::string> m_name;
    MapReading m_reading;
    std::vector<std::string> m_files;
};

} // namespace mattock
