#pragma once

#include "app/cli/command.h"
#include "model/formats/maps/map_source.h"

namespace mattock {

/// The `--map` rules, as a mapping. Throws a `UsageError` for one that cannot be read.
Mapping mappingOf(const std::vector<std::string>& rules, const Content& content);

/// The arguments of a command that reads one level from a file.
class LevelInput {
public:
    void declare(Options& options);
    Level read(const std::string& file, const Project& project) const;

private:
    std::optional<std::string> m_name;
    std::vector<std::string> m_rules;
};

/// The arguments of a command that writes one level.
class LevelOutput {
public:
    void declare(Options& options);
    /// Throws a `UsageError` before any work is done.
    void check() const { format(); }
    void write(Level level, const Project& project) const;

private:
    enum class Format { Ascii, Json, Png };

    Format format() const;
    std::string pictureBytes(Level level, const Project& project) const;

    std::optional<std::string> m_format;
    std::optional<std::string> m_file;
    std::optional<std::string> m_theme;
    std::optional<int> m_cellSize;
    bool m_lit = false;
};

} // namespace mattock
