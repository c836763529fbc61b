#pragma once

#include "runtime/core/lazy.h"
#include "runtime/core/open_kit.h"

namespace mattock {

/// A level as it was made, with its files and pictures. A game pays only for those that it asks for.
class MadeLevel {
public:
    /// Throws a `Failure` if its art is not whole.
    MadeLevel(std::shared_ptr<const OpenKit> kit, Level level);

    const Level& level() const { return m_level; }
    const ThemeSet& themes() const { return m_kit->themesOf(m_level); }
    const ArtFile& art();

    const std::string& levelFile();
    const std::string& artFile();

    /// The theme's path in the kit or, for a sheet of its own, a name that its sprites decide.
    const std::string& sheetName();
    const std::string& sheetPng();
    Picture drawSheet();

    /// What `mattock_generate_json` gives.
    std::string answer(bool withLight);

private:
    std::shared_ptr<const OpenKit> m_kit;
    Level m_level;
    Lazy<ArtFile> m_art;
    Lazy<std::string> m_levelFile;
    Lazy<std::string> m_artFile;
    Lazy<std::string> m_sheetName;
    Lazy<std::string> m_sheetPng;
};

/// A pixel for each cell, with its ambient and what the lights cast on it past `opaque`.
Picture cellLightOf(const Level& level, const Mask& opaque);

} // namespace mattock
