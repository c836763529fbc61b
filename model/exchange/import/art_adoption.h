#pragma once

#include "model/exchange/reading/map_source.h"
#include "model/project/project.h"

namespace mattock {

/// What the art of some maps adds to a project's themes.
struct ArtAdditions {
    /// Each is new, or takes the place of the one of its name.
    ThemeList themes;
    int newThemes = 0;
    int newSheets = 0;
    /// One for each change, such as `crypt: new sheet of plain, 32 pixels`.
    std::vector<std::string> lines;
};

/// Where each of some sheets is in a project, if it is there.
using SheetPlaces = std::vector<std::optional<SheetName>>;

/// Finds a place in a project's themes for the sheets that maps bring. One that the project has is used
/// again.
class ArtAdopter {
public:
    /// It changes the themes of `project`.
    explicit ArtAdopter(Project& project) : m_project{project} {}

    /// Makes the art that was found the map's own, and says whether there is any. If so, the level's theme is
    /// one of the project's that suits it. Throws a `Failure` if the project has no room for its sheets.
    bool adopt(FoundMap& found, const MapSource& source);
    ArtAdditions additions() const;

private:
    std::optional<SheetName> reuse(const FoundSheet& found, int spriteSize);
    std::string themeFor(const FoundArt& art, const SheetPlaces& places);
    SheetName add(const FoundSheet& found, const std::string& themeName, const MapSource& source);
    void giveKindsSprites(const FoundArt& art, const SheetPlaces& places, const MapSource& source);
    void change(Theme theme, std::string line);

    Project& m_project;
    ArtAdditions m_added;
    std::vector<std::string> m_changed;
    /// The names of the new themes, by their sprite size.
    std::map<int, std::string> m_made;
};

} // namespace mattock
