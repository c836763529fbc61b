#include "model/exchange/import/art_adoption.h"

#include "model/art/concealment.h"
#include "model/exchange/import/retouching.h"
#include "model/exchange/import/sprite_looks.h"
#include "model/game/content/game_presence.h"
#include "model/sheets/picture_images.h"
#include "model/sheets/theme_building.h"

#include <fmt/format.h>

namespace mattock {

namespace {

/// Whether nothing has been drawn for the project yet, so that its sprite size is still free.
bool hasNoArtYet(const Project& project)
{
    const Theme& theme = *project.theme({});
    return !usesBuiltInGame(*project.content) && theme.spriteSize == usualSpriteSize
           && theme.sheets.size() == 1 && std::ranges::none_of(project.pieces, [](const PiecePtr& piece) {
                  return piece->map.art.isPainted();
              });
}

bool haveSamePictures(const Sheet& sheet, const Sheet& other)
{
    const auto isSame = [](const SheetImage& a, const SheetImage& b) {
        return a.png == b.png || (a.png && b.png && *a.png == *b.png);
    };
    return sheet.grid == other.grid && sheet.transparent == other.transparent
           && isSame(sheet.image, other.image)
           && std::ranges::equal(sheet.collection, other.collection, [&isSame](const auto& a, const auto& b) {
                  return a.first == b.first && isSame(a.second, b.second);
              });
}

bool haveClashingAnimations(const Sheet& sheet, const Sheet& other)
{
    return std::ranges::any_of(sheet.animations, [&other](const auto& entry) {
        const auto twin = other.animations.find(entry.first);
        return twin != other.animations.end() && twin->second != entry.second;
    });
}

/// Whether a sheet of the project still shows what was written from it, which may have been enlarged.
bool isSourceOf(const Sheet& sheet, const FoundSheet& found, int spriteSize)
{
    if (found.hasStandIn || haveSamePictures(sheet, found.sheet)) {
        return true;
    }
    SpriteLooks looks{{sheet, found.sheet}, spriteSize};
    return sheet.cells() == found.sheet.cells()
           && std::ranges::all_of(Rect::at({}, sheet.cells()), [&looks](Point cell) {
                  return looks.of({0, cell}) == looks.of({1, cell});
              });
}

/// Under a name and with files that are free in `theme`.
Sheet namedFor(const Theme& theme, Sheet sheet)
{
    sheet.name = theme.freeSheetName(sheet.name);
    Theme growing{.sheets = theme.sheets};
    const auto claimFile = [&growing](SheetImage& image) {
        image.file = freePictureFile(growing, image.file.substr(0, image.file.rfind('.')));
        growing.sheets.push_back({.image = image});
    };
    for (auto& [number, image] : sheet.collection) {
        claimFile(image);
    }
    if (sheet.collection.empty()) {
        claimFile(sheet.image);
    }
    return sheet;
}

void markSheetsInUse(FoundArt& art)
{
    for (const ArtLayer& layer : art.layers) {
        for (const Sprite sprite : layer.cells.cells()) {
            if (sprite != noSprite) {
                art.sheets[sprite.sheet()].isWanted = true;
            }
        }
    }
}

const Sheet* sheetNamed(const SheetName& name, const Project& project)
{
    const auto* theme = project.find<Theme>(name.theme);
    return theme != nullptr ? findNamed(theme->sheets, name.sheet) : nullptr;
}

/// The offset of a layer is in the pixels of its sheets, which a map that Mattock wrote may have enlarged.
Point offsetInSheets(Point offset, int sheetSize, int mapSize)
{
    const Point own = enlargedPixels(offset * -1, mapSize, sheetSize) * -1;
    return {std::clamp(own.x, -limits::artOffset, limits::artOffset),
            std::clamp(own.y, -limits::artOffset, limits::artOffset)};
}

void layFoundArt(FoundArt& art, const SheetPlaces& places, const Project& project, Map& map)
{
    std::vector<int> numbers(places.size(), -1);
    const std::vector<int> sizes = transformed(places, [&](const std::optional<SheetName>& place) {
        const Sheet* sheet = place ? sheetNamed(*place, project) : nullptr;
        return sheet != nullptr ? sheet->grid.size : 0;
    });
    for (ArtLayer& layer : art.layers) {
        int size = 0;
        for (Sprite& sprite : layer.cells.cells()) {
            if (sprite != noSprite) {
                int& number = numbers[sprite.sheet()];
                number = number >= 0
                             ? number
                             : enlistSheet(map.art.sheets, places[sprite.sheet()].value_or(SheetName{}));
                size = std::max(size, sizes[sprite.sheet()]);
                sprite = sprite.inSheet(number);
            }
        }
        layer.style.offset =
            offsetInSheets(layer.style.offset, size > 0 ? size : art.spriteSize, art.spriteSize);
    }
    map.art.layers = std::move(art.layers);
    if (art.hidesDerived) {
        map.art.hidesDerived = Mask{map.size(), true};
    }
}

/// What a map that Mattock wrote says of its art besides the layers, as far as the project has its themes.
void takeStatedArt(const FoundArt& art, FoundMap& found, const Project& project, const MapSource& source)
{
    const auto isMissing = [&](const std::string& theme) {
        const bool lacks = !theme.empty() && project.find<Theme>(theme) == nullptr;
        if (lacks) {
            source.warn(fmt::format("the project has no theme '{}', so another shows in its place", theme), 0,
                        found.name);
        }
        return lacks;
    };
    MapArt& own = found.level.map.art;
    own = art.stated;
    own.sheets.clear();
    own.layers.clear();
    if (std::ranges::count_if(own.themes, isMissing) > 0) {
        own.themes.clear();
        own.themeCells = {};
    }
    if (found.piece && isMissing(found.piece->theme)) {
        found.piece->theme.clear();
    }
}

/// Whether the sheets that a map was written from are all in the project as they were.
bool hasAllSources(const FoundArt& art, const SheetPlaces& places, const Project& project)
{
    for (std::size_t index = 0; index < places.size(); ++index) {
        if (const FoundSheet& sheet = art.sheets[index];
            sheet.isWanted && sheet.origin && places[index] != sheet.origin) {
            return false;
        }
    }
    return std::ranges::all_of(art.stated.sheets, [&project](const SheetName& name) {
        return sheetNamed(name, project) != nullptr;
    });
}

/// Where each sheet that a map was written from now is, if anywhere.
SheetPlaces placesOfStated(const FoundArt& art, const SheetPlaces& places, const Project& project)
{
    return transformed(art.stated.sheets, [&](const SheetName& name) {
        const auto twin = std::ranges::find(art.sheets, std::optional{name}, &FoundSheet::origin);
        if (twin != art.sheets.end() && twin->isWanted) {
            return places[twin - art.sheets.begin()];
        }
        return sheetNamed(name, project) != nullptr ? std::optional{name} : std::nullopt;
    });
}

/// A map shows its secret doors walled up, and has what was painted on them apart.
void restoreSecretDoors(const MapArt& stated, const SheetPlaces& places, Level& level, const Content& content)
{
    Map& map = level.map;
    const Grid<TileId> seen =
        stated.layers.empty() ? map.tiles : Concealment{map, level.tileSet, &content}.cells().tiles;
    for (const ArtLayer& doors : stated.layers) {
        const auto layer = std::ranges::find(map.art.layers, doors.name, &ArtLayer::name);
        for (const Point cell : layer != map.art.layers.end() ? map.bounds() : Rect{}) {
            if (seen[cell] != map.tiles[cell]) {
                const Sprite sprite = doors.cells[cell];
                const std::optional<SheetName> place =
                    sprite != noSprite ? places[sprite.sheet()] : std::nullopt;
                layer->cells[cell] = place ? sprite.inSheet(enlistSheet(map.art.sheets, *place)) : noSprite;
            }
        }
    }
}

} // namespace

void ArtAdopter::change(Theme theme, std::string line)
{
    if (!contains(m_changed, theme.name)) {
        m_changed.push_back(theme.name);
    }
    m_added.lines.push_back(std::move(line));
    m_project.put(std::make_shared<const Theme>(std::move(theme)));
}

std::optional<SheetName> ArtAdopter::reuse(const FoundSheet& found, int spriteSize)
{
    const Sheet* stated = found.origin ? sheetNamed(*found.origin, m_project) : nullptr;
    if (stated != nullptr && !stated->isComposed && isSourceOf(*stated, found, spriteSize)) {
        return found.origin;
    }
    for (const std::shared_ptr<const Theme>& theme : ThemeList{m_project.themes}) {
        for (const Sheet& sheet : theme->sheets) {
            if (sheet.isComposed || !haveSamePictures(sheet, found.sheet)
                || haveClashingAnimations(sheet, found.sheet)) {
                continue;
            }
            Sheet animated = sheet;
            animated.animations.insert(found.sheet.animations.begin(), found.sheet.animations.end());
            // The main sheet has no animations of its own.
            if (const int added = countOf(animated.animations) - countOf(sheet.animations);
                added > 0 && &sheet != &theme->sheets.front()) {
                change(withSheet(*theme, std::move(animated)),
                       fmt::format("{}: {} more in this sheet of {}", sheet.name, counted(added, "animation"),
                                   theme->name));
            }
            return SheetName{theme->name, sheet.name};
        }
    }
    return std::nullopt;
}

std::string ArtAdopter::themeFor(const FoundArt& art, const SheetPlaces& places)
{
    const int size = art.spriteSize;
    const std::shared_ptr<const Theme> usual = m_project.theme({});
    if (usual->spriteSize == size) {
        return usual->name;
    }
    if (hasNoArtYet(m_project)) {
        ThemeRecipe recipe = recipeOf(*usual);
        recipe.base.spriteSize = size;
        recipe.base.background = art.background.value_or(usual->background);
        change(buildTheme(std::move(recipe)), fmt::format("{}: theme, now of {} pixels", usual->name, size));
        return usual->name;
    }
    for (const std::optional<SheetName>& place : places) {
        if (place && m_project.theme(place->theme)->spriteSize == size) {
            return place->theme;
        }
    }
    if (!m_made.contains(size)) {
        const auto first = std::ranges::find_if(art.sheets, &FoundSheet::isWanted);
        ThemeRecipe recipe = newRecipe(
            m_project.freeName<Theme>(first != art.sheets.end() ? first->sheet.name : "imported"), *usual);
        recipe.base.spriteSize = size;
        recipe.base.background = art.background.value_or(usual->background);
        m_made[size] = recipe.base.name;
        ++m_added.newThemes;
        change(buildTheme(std::move(recipe)), fmt::format("{}: new theme, {} pixels", m_made[size], size));
    }
    return m_made[size];
}

SheetName ArtAdopter::add(const FoundSheet& found, const std::string& themeName, const MapSource& source)
{
    const std::shared_ptr<const Theme> theme = m_project.theme(themeName);
    // Each theme may yet need one for the sprites that Mattock puts together.
    int sheets = 1;
    for (const std::shared_ptr<const Theme>& each : m_project.themes) {
        sheets += countOf(each->sheets) + (each->sheets.back().isComposed ? 0 : 1);
    }
    if (sheets >= limits::sheets) {
        source.fail(
            fmt::format("there is no room for the sheet '{}', since a project's themes can have only {} in "
                        "all; remove some",
                        found.sheet.name, limits::sheets));
    }
    const Sheet sheet = namedFor(*theme, found.sheet);
    std::string line = fmt::format("{}: new sheet of {}, {} pixels", sheet.name, themeName, sheet.grid.size);
    if (found.hasStandIn) {
        line += fmt::format("; save what is missing over {} in that theme's folder",
                            sheet.collection.empty() ? "the clear " + sheet.image.file : "its clear picture");
    }
    ++m_added.newSheets;
    change(withSheet(*theme, sheet), std::move(line));
    return {themeName, sheet.name};
}

/// An entity may move, so its tile is no part of the map's art.
void ArtAdopter::giveKindsSprites(const FoundArt& art, const SheetPlaces& places, const MapSource& source)
{
    for (const auto& entry : art.kinds) {
        const std::string& kind = entry.first;
        const Sprite sprite = entry.second.begin()->upright();
        const SheetName place = places[sprite.sheet()].value_or(SheetName{});
        Theme theme = *m_project.theme(place.theme);
        const std::vector frames{sprite.inSheet(theme.findSheet(place.sheet).value_or(0))};
        const bool isDrawn = std::ranges::any_of(m_project.themes, [&kind](const auto& each) {
            return each->entities.contains(kind) || each->props.contains(kind);
        });
        const std::optional<Sheet::Source> picture = art.sheets[sprite.sheet()].sheet.sourceOf(sprite.cell());
        if (!isDrawn && picture && picture->pixels.size() == Size{art.spriteSize, art.spriteSize}) {
            theme.entities[kind] = frames;
            change(theme, fmt::format("{}: new sprite in {}", kind, theme.name));
        }
        if (entry.second != std::set{sprite} || theme.entities[kind] != frames) {
            source.warn(
                fmt::format("the objects '{}' look as the theme draws that kind, and not all as their tiles "
                            "do; one with no class or name would be kept as art",
                            kind));
        }
    }
}

bool ArtAdopter::adopt(FoundMap& found, const MapSource& source)
{
    if (!found.art) {
        return false;
    }
    FoundArt art = *std::move(found.art);
    found.art.reset();
    Level& level = found.level;
    const bool hasTheme = art.isOurs && m_project.find<Theme>(level.theme) != nullptr;
    if (art.isOurs) {
        takeStatedArt(art, found, m_project, source);
        keepRetouching(art, found, m_project.themeSet(hasTheme ? level.theme : std::string{}), source);
        if (art.layers.empty() && art.stated.layers.empty() && !art.isRetouched) {
            return false;
        }
    }
    if (countOf(art.layers) > limits::artLayers) {
        source.fail(fmt::format("the map would have more than {} art layers; merge some", limits::artLayers));
    }
    markSheetsInUse(art);
    SheetPlaces places = transformed(art.sheets, [&](const FoundSheet& sheet) {
        return sheet.isWanted ? reuse(sheet, art.spriteSize) : std::nullopt;
    });
    level.theme = hasTheme ? level.theme : themeFor(art, places);
    if (art.hasWholeArt && !art.isRetouched && hasAllSources(art, places, m_project)) {
        level.map.art.sheets = std::move(art.stated.sheets);
        level.map.art.layers = std::move(art.stated.layers);
        return true;
    }
    for (std::size_t index = 0; index < places.size(); ++index) {
        // Two tilesets may be the same.
        if (const FoundSheet& sheet = art.sheets[index]; sheet.isWanted && !places[index]) {
            const std::optional<SheetName> twin = reuse(sheet, art.spriteSize);
            places[index] = twin ? *twin : add(sheet, level.theme, source);
        }
    }
    giveKindsSprites(art, places, source);
    const SheetPlaces stated = placesOfStated(art, places, m_project);
    for (const std::optional<SheetName>& place : stated) {
        if (place) {
            enlistSheet(level.map.art.sheets, *place);
        }
    }
    layFoundArt(art, places, m_project, level.map);
    restoreSecretDoors(art.stated, stated, level, source.content);
    return true;
}

ArtAdditions ArtAdopter::additions() const
{
    ArtAdditions all = m_added;
    all.themes = transformed(m_changed, [this](const std::string& name) { return m_project.theme(name); });
    return all;
}

} // namespace mattock
