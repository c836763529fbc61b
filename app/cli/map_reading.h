#pragma once

#include "app/cli/command.h"
#include "model/exchange/import/map_files.h"

namespace mattock {

/// The arguments that say how to read other tools' maps.
class MapReading {
public:
    void declare(Options& options);

    /// Runs `read` with these options, and tells its warnings, also those that came before a `Failure`.
    /// Throws a `UsageError` for a `--map` that cannot be read. Returns the other files that were referred
    /// to.
    std::vector<std::string> with(const Project& project,
                                  const std::function<void(const ReadOptions&)>& read) const;

private:
    std::optional<std::string> m_layer;
    std::vector<std::string> m_rules;
    bool m_everyPixel = false;
};

} // namespace mattock
