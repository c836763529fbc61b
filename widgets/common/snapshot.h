#pragma once

#include "generators/core/catalogue.h"
#include "widgets/render/scene.h"

namespace mattock {

/// The project as it stood at one moment, for workers. The first to need its stock prepares it for all.
class Snapshot {
public:
    Snapshot(Project project, std::shared_ptr<ArtStore> art)
        : m_project{std::move(project)}, m_art{std::move(art)}
    {
    }

    const Project& project() const { return m_project; }

    const Stock& stock() const
    {
        std::call_once(m_prepared, [this] { m_stock = std::make_unique<Stock>(m_project); });
        return *m_stock;
    }

    std::shared_ptr<const Level> make(const LevelOrder& order, const Watcher& watcher) const
    {
        return std::make_shared<const Level>(generate(stock(), order, watcher));
    }

    /// A level on show may outlive its theme, and then takes the default one.
    std::shared_ptr<const ThemeArt> artOf(std::string_view theme) const
    {
        return m_art->artOf(m_project.theme(contains(namesOf(m_project.themes), theme) ? theme : ""));
    }
    Scene sceneOf(const std::shared_ptr<const Level>& level) const
    {
        return mattock::sceneOf(level, artOf(level->theme));
    }

private:
    Project m_project;
    std::shared_ptr<ArtStore> m_art;
    mutable std::once_flag m_prepared;
    mutable std::unique_ptr<Stock> m_stock;
};

} // namespace mattock
