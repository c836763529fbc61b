#pragma once

#include "app/cli/command.h"
#include "model/exchange/import/map_files.h"
#include "model/exchange/writing/map_writer.h"

namespace mattock {

/// The arguments of a command that writes one level.
class LevelOutput {
public:
    void declare(Options& options);
    /// Throws a `UsageError` before any work is done.
    void check() const { writer(); }
    const MapWriter& writer() const;
    void write(FoundMap found, const Project& project, const Inputs& inputs) const;

private:
    std::optional<std::string> m_format;
    std::optional<std::string> m_file;
    std::optional<std::string> m_theme;
    std::optional<int> m_cellSize;
    bool m_lit = false;
    bool m_reveal = false;
};

} // namespace mattock
