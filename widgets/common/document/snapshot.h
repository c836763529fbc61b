#pragma once

#include "generators/catalogue/catalogue.h"
#include "widgets/render/scene.h"

namespace mattock {

/// The project as it stood at one moment, for workers. The first to need it prepared does that for all.
class Snapshot {
public:
    Snapshot(Project project, std::shared_ptr<ArtStore> art)
        : m_project{std::move(project)}, m_art{std::move(art)}
    {
    }

    const Project& project() const { return m_project; }

    const PreparedProject& prepared() const
    {
        std::call_once(m_preparing, [this] { m_prepared = std::make_unique<PreparedProject>(m_project); });
        return *m_prepared;
    }

    std::shared_ptr<const Level> make(const LevelOrder& order, const Watcher& watcher) const
    {
        return std::make_shared<const Level>(generate(prepared(), order, watcher));
    }

    /// A level on show may outlive its theme, and then takes the default one.
    std::shared_ptr<const ThemeArt> artOf(std::string_view theme) const
    {
        return m_art->artOf(m_project.theme(contains(namesOf(m_project.themes), theme) ? theme : ""),
                            m_project.themes);
    }
    Scene sceneOf(const std::shared_ptr<const Level>& level) const
    {
        return mattock::sceneOf(level, artOf(level->theme));
    }

private:
    Project m_project;
    std::shared_ptr<ArtStore> m_art;
    mutable std::once_flag m_preparing;
    mutable std::unique_ptr<PreparedProject> m_prepared;
};

} // namespace mattock
