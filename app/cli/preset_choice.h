#pragma once

#include "app/cli/command.h"
#include "model/project/campaign.h"
#include "model/project/project.h"

namespace mattock {

/// The arguments that say which preset to make levels with.
class PresetChoice {
public:
    void declare(Options& options);
    /// Whether any of them was given.
    bool given() const { return m_generator || m_preset || m_terrain || !m_settings.empty(); }
    /// Throws a `UsageError` before any work is done.
    void check() const;
    Preset chosen(const Project& project) const;

private:
    std::optional<std::string> m_generator;
    std::optional<std::string> m_preset;
    std::optional<std::string> m_terrain;
    std::vector<std::string> m_settings;
};

/// `preset` with what follows each `--set`. Throws a `UsageError` for one that its generator cannot take.
Preset withSettings(Preset preset, const std::vector<std::string>& settings, const Project& project);

/// Reads what follows `--seeds`, or throws a `UsageError`.
SeedRange seedRangeOf(const std::string& text);

/// That of --difficulty, or normal. Throws a `UsageError`.
Difficulty difficultyGiven(const std::optional<std::string>& name);

} // namespace mattock
