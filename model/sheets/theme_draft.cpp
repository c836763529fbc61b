#include "model/sheets/theme_draft.h"

#include "model/files/art/sheet_json.h"
#include "model/problems/problem.h"
#include "model/sheets/theme_building.h"

#include <fmt/format.h>

#include <set>

namespace mattock {

namespace {

/// `visit` gets the name of the part, and its pick.
template <class Recipe, class Visit>
void forEachPick(Recipe& recipe, const Visit& visit)
{
    visit(std::string{"wall"}, recipe.face);
    for (auto* picks : {&recipe.tiles, &recipe.entities}) {
        for (auto& [name, pick] : *picks) {
            visit(name, pick);
        }
    }
}

bool drawsOn(std::span<const Sprite> sprites, int sheet)
{
    return std::ranges::any_of(sprites, [sheet](Sprite sprite) { return sprite.sheet() == sheet; });
}

bool drawsOn(const DerivedLayer& layer, int sheet)
{
    return drawsOn(layer.face, sheet) || std::ranges::any_of(layer.cases, [sheet](const auto& variants) {
               return drawsOn(variants, sheet);
           });
}

bool drawsOn(const std::vector<DerivedLayer>& layers, int sheet)
{
    return std::ranges::any_of(layers, [sheet](const DerivedLayer& layer) { return drawsOn(layer, sheet); });
}

/// Puts the lender's entries in the place of all that draw on the main sheet.
template <class Entries>
void replaceBorrowed(Entries& entries, Entries lent)
{
    std::erase_if(entries,
                  [](const auto& entry) { return entry.second.empty() || drawsOn(entry.second, 0); });
    entries.merge(lent);
}

} // namespace

ThemeDraft::ThemeDraft(ThemeRecipe start) : recipe{std::move(start)}
{
    for (const Sheet& each : recipe.base.sheets) {
        renames[each.name] = each.name;
    }
}

std::string ThemeDraft::formerNameOf(const std::string& name) const
{
    const auto found = std::ranges::find(renames, name, &SheetRenames::value_type::second);
    return found != renames.end() ? found->first : std::string{};
}

std::vector<std::string> ThemeDraft::propsFrom(const std::string& name) const
{
    std::set<std::string> kinds;
    for (const auto& [key, picture] : recipe.base.props) {
        if (drawsOn(picture.cells(), placeOf(name))) {
            kinds.insert(key.substr(0, key.find('/')));
        }
    }
    return {kinds.begin(), kinds.end()};
}

std::vector<std::string> ThemeDraft::partsFrom(const std::string& name) const
{
    std::set<std::string> parts;
    forEachPick(recipe, [&](const std::string& part, const TilePick& pick) {
        if (pick.sheet == name && !pick.empty()) {
            parts.insert(part);
        }
    });
    const auto addUsers = [&](const auto& entries) {
        for (const auto& [part, sprites] : entries) {
            if (drawsOn(sprites, placeOf(name))) {
                parts.insert(part);
            }
        }
    };
    addUsers(recipe.base.tiles);
    addUsers(recipe.base.entities);
    return {parts.begin(), parts.end()};
}

int ThemeDraft::leastSpriteSize() const
{
    int least = SheetGrid::smallest;
    forEachPick(recipe, [&](const std::string& /*part*/, const TilePick& pick) {
        if (!pick.empty() && placeOf(pick.sheet) > 0) {
            least = std::max(least, sheet(pick.sheet).grid.size);
        }
    });
    return least;
}

void ThemeDraft::growToFit()
{
    recipe.base.spriteSize = std::max(recipe.base.spriteSize, leastSpriteSize());
}

bool ThemeDraft::hasOnlyBorrowedArt(int ownSheets) const
{
    const Sheet& main = recipe.base.sheets.front();
    return countOf(recipe.base.sheets) == ownSheets + 1
           && (main.image.file == borrowedSheetFile || main.grid.size == usualSpriteSize);
}

void ThemeDraft::addSheet(Sheet added)
{
    if (hasOnlyBorrowedArt(0)) {
        recipe.base.spriteSize = added.grid.size;
    }
    recipe.base.sheets.push_back(std::move(added));
}

void ThemeDraft::setGrid(const std::string& name, SheetGrid grid)
{
    SheetGrid& own = recipe.base.sheets.at(placeOf(name)).grid;
    if (hasOnlyBorrowedArt(1) && own.size == recipe.base.spriteSize) {
        recipe.base.spriteSize = grid.size;
    }
    own = grid;
    growToFit();
}

void ThemeDraft::followRename(const std::string& from, const std::string& to)
{
    const NameChange change{from, to};
    forEachPick(recipe,
                [&change](const std::string& /*part*/, TilePick& pick) { change.applyTo(pick.sheet); });
    for (auto& [former, now] : renames) {
        change.applyTo(now);
    }
}

void ThemeDraft::renameSheet(const std::string& name, const std::string& wanted)
{
    if (wanted.empty()) {
        throw Failure{"bad-name", "a sheet needs a name"};
    }
    if (wanted != name && recipe.base.findSheet(wanted)) {
        throw Failure{"bad-name", fmt::format("the theme has a sheet called '{}' already", wanted)};
    }
    Sheet& renamed = recipe.base.sheets.at(placeOf(name));
    followRename(name, wanted);
    renamed.name = wanted;
}

void ThemeDraft::replacePicture(const std::string& name, std::string png)
{
    Sheet& changed = recipe.base.sheets.at(placeOf(name));
    const auto missing =
        std::ranges::find_if(changed.collection, [](const auto& entry) { return !entry.second.isSound(); });
    if (missing != changed.collection.end()) {
        missing->second = sheetImageOf(missing->second.file, std::move(png));
    } else if (changed.collection.empty()) {
        changed.image = sheetImageOf(changed.image.file, std::move(png));
        changed.expected = changed.expected.area() > 0 ? changed.expected : changed.image.size;
    }
}

void ThemeDraft::acceptSize(const std::string& name)
{
    Sheet& accepted = recipe.base.sheets.at(placeOf(name));
    accepted.expected = accepted.image.size;
}

void ThemeDraft::removeSheet(const std::string& name)
{
    Theme& base = recipe.base;
    const int place = placeOf(name);
    forEachPick(recipe, [&name](const std::string& /*part*/, TilePick& pick) {
        pick = pick.sheet == name ? TilePick{pick.form} : pick;
    });
    std::erase_if(renames, [&name](const auto& entry) { return entry.second == name; });
    const auto isLost = [place](const auto& entry) { return drawsOn(entry.second, place); };
    std::erase_if(base.tiles, isLost);
    std::erase_if(base.entities, isLost);
    std::erase_if(base.animations, isLost);
    std::erase_if(base.props, [place](const auto& entry) { return drawsOn(entry.second.cells(), place); });
    base.changeSprites([place](Sprite sprite) {
        return sprite.sheet() > place ? sprite.inSheet(sprite.sheet() - 1) : sprite;
    });
    base.sheets.erase(base.sheets.begin() + place);
}

void ThemeDraft::borrowFrom(const Theme& lender, bool isPaintedFrom)
{
    Theme& base = recipe.base;
    const Sheet old = base.sheets.front();
    bool isNeeded = isPaintedFrom || !propsFrom(old.name).empty();
    forEachPick(recipe, [&](const std::string& /*part*/, const TilePick& pick) {
        isNeeded = isNeeded || (pick.sheet == old.name && !pick.empty());
    });
    if (isNeeded) {
        const int place = countOf(base.sheets);
        base.sheets.push_back(newSheet(base, "borrowed.png", *old.image.png, old.grid));
        followRename(old.name, base.sheets.back().name);
        for (auto& [kind, picture] : base.props) {
            for (Sprite& sprite : picture.cells()) {
                sprite = sprite.sheet() == 0 ? sprite.inSheet(place) : sprite;
            }
        }
    }
    Theme lent = newRecipe(base.name, lender).base;
    base.sheets.front() = std::move(lent.sheets.front());
    base.background = lent.background;
    replaceBorrowed(base.tiles, std::move(lent.tiles));
    replaceBorrowed(base.entities, std::move(lent.entities));
    replaceBorrowed(base.animations, std::move(lent.animations));
}

} // namespace mattock
