#pragma once

#include "model/packs/pack.h"
#include "widgets/render/scene.h"

namespace mattock {

/// A pack, or a project's campaign in the same shape, ready to be shown. Threads can share one.
class Playable {
public:
    explicit Playable(Pack pack) : m_pack{std::move(pack)} {}

    const Itinerary& itinerary() const { return m_pack.itinerary; }
    /// The same whenever the same thing is played.
    const std::string& identity() const { return m_pack.identity; }
    const Inputs& source() const { return m_pack.source; }

    /// That of the first theme, for a level whose own is missing.
    std::shared_ptr<const ThemeArt> artOf(const Level& level) const
    {
        const auto theme = std::ranges::find(m_pack.themes, level.theme, &Theme::name);
        return m_art.artOf(theme != m_pack.themes.end() ? *theme : m_pack.themes.front(), m_pack.themes);
    }

private:
    Pack m_pack;
    mutable ArtStore m_art;
};

} // namespace mattock
