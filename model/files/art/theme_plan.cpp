#include "model/files/art/theme_plan.h"

#include "model/art/autotiler.h"
#include "model/art/wall_block.h"
#include "model/collections.h"
#include "model/files/bytes/png.h"
#include "model/limits.h"
#include "model/problems/problem.h"

#include <fmt/core.h>

#include <utility>

namespace mattock {

namespace {

using Layers = std::vector<DerivedLayer>;

std::vector<std::string> wallNames()
{
    return {"wall", "cracked-wall"};
}

/// The designer's own sprite for a case of a set; nothing if it has to be put together.
std::optional<Point> wholeCellFor(const TilePick& set, unsigned mask)
{
    if (set.form == PickForm::Block) {
        return wholeBlockCellFor(set.cells, mask);
    }
    return set.form == PickForm::Blob ? blobCellFor(set.cells, mask) : std::nullopt;
}

/// Leaves out what makes no difference, so that a theme is equal to itself when it is read back.
void dropEmptyPicks(ThemeRecipe& recipe)
{
    const auto isEmpty = [](const auto& entry) { return entry.second.empty(); };
    std::erase_if(recipe.tiles, isEmpty);
    std::erase_if(recipe.entities, isEmpty);
    for (auto& [entity, pick] : recipe.entities) {
        std::erase(pick.cells, std::optional<Point>{});
    }
    if (recipe.face.empty()) {
        recipe.face = {};
    }
}

class ThemePlanner {
public:
    explicit ThemePlanner(const ThemeRecipe& recipe) : m_recipe{recipe}, m_theme{recipe.base} {}

    ThemePlan plan() &&
    {
        for (const auto& [entity, pick] : m_recipe.entities) {
            m_theme.entities[entity] = spritesOf(pick);
        }
        if (const TilePick* floor = pickFor("floor")) {
            layFloor(layerOf("floor", *floor));
        }
        for (const auto& [tile, pick] : m_recipe.tiles) {
            if (tile != "floor") {
                dress(tile, pick);
            }
        }
        if (pickFor("wall") != nullptr && pickFor("cracked-wall") == nullptr) {
            crackOwnWalls();
        }
        if (!m_sprites.empty()) {
            const int size = m_theme.spriteSize;
            const int rows = (countOf(m_sprites) + composedColumns - 1) / composedColumns;
            m_theme.sheets.push_back({.name = m_theme.freeSheetName("composed"),
                                      .grid = {size},
                                      .expected = {composedColumns * size, rows * size},
                                      .isComposed = true});
        }
        return {std::move(m_theme), std::move(m_sprites)};
    }

private:
    static constexpr int composedColumns = 16;

    Sprite add(const PlannedSprite& sprite)
    {
        const int number = countOf(m_sprites);
        if (number == composedColumns * Sprite::side) {
            throw Failure{"bad-sheet", fmt::format("a theme can put together at most {} sprites", number)};
        }
        m_sprites.push_back(sprite);
        return {countOf(m_recipe.base.sheets), {number % composedColumns, number / composedColumns}};
    }

    const TilePick* pickFor(std::string_view tile) const
    {
        const auto found = m_recipe.tiles.find(tile);
        return found == m_recipe.tiles.end() ? nullptr : &found->second;
    }

    std::vector<Sprite> spritesAt(const TilePick& pick, const PickedCells& cells) const
    {
        std::vector<Sprite> sprites;
        for (const std::optional<Point>& cell : cells) {
            if (cell) {
                sprites.emplace_back(m_recipe.base.findSheet(pick.sheet).value_or(0), *cell);
            }
        }
        return sprites;
    }

    std::vector<Sprite> spritesOf(const TilePick& pick) const { return spritesAt(pick, pick.cells); }

    /// Whether another part may show that cell of the pick's sheet too.
    bool isShared(const TilePick& pick, Point cell) const
    {
        const auto hasIt = [&](const TilePick& other) {
            return &other != &pick && other.sheet == pick.sheet && contains(other.cells, cell);
        };
        return pick.sheet == mainSheetName || hasIt(m_recipe.face)
               || std::ranges::any_of(m_recipe.tiles, [&](const auto& entry) { return hasIt(entry.second); });
    }

    DerivedLayer layerOf(const std::string& tile, const TilePick& pick)
    {
        if (pick.form == PickForm::Variants) {
            return {.cases = {spritesOf(pick)}};
        }
        if (pick.form == PickForm::Frames) {
            std::vector<Sprite> frames = spritesOf(pick);
            // The first frame stands for them all, wherever it is used.
            if (const Point first = frames.front().cell(); isShared(pick, first)) {
                frames.front() = add({.pick = &pick, .copied = first});
            }
            m_theme.animations[frames.front()] = frames;
            return {.cases = {{frames.front()}}};
        }
        if (pick.form == PickForm::Door) {
            DerivedLayer layer{.rule = ArtRule::Door};
            for (std::size_t slot = 0; slot < pick.cells.size(); ++slot) {
                // A door that was drawn facing one way serves for both.
                layer.cases.push_back(
                    spritesAt(pick, {pick.cells[slot] ? pick.cells[slot] : pick.cells[slot ^ 1U]}));
            }
            return layer;
        }
        DerivedLayer layer{.rule = ArtRule::Blob, .neighbours = {tile}};
        for (const unsigned mask : blobMasks()) {
            const std::optional<Point> whole = wholeCellFor(pick, mask);
            layer.cases.push_back(whole ? spritesAt(pick, {whole})
                                        : std::vector{add({.pick = &pick, .mask = mask})});
        }
        return layer;
    }

    /// Puts the designer's floor wherever the base has its own: also under doors, walls and water.
    void layFloor(const DerivedLayer& floor)
    {
        Layers& own = m_theme.tiles["floor"];
        own.resize(std::max<std::size_t>(1, own.size()));
        const DerivedLayer borrowed = own.front();
        for (auto& [tile, layers] : m_theme.tiles) {
            std::ranges::replace(layers, borrowed, floor);
        }
    }

    void dress(const std::string& tile, const TilePick& pick)
    {
        DerivedLayer layer = layerOf(tile, pick);
        const bool isWall = contains(wallNames(), tile);
        if (isWall) {
            // Plain wall sprites get a face just as a set does.
            layer.cases.resize(caseCount(ArtRule::Blob), std::vector{layer.cases.front()});
            layer.rule = ArtRule::Blob;
            layer.neighbours = wallNames();
            layer.neighbours.emplace_back("void");
            layer.face = spritesOf(m_recipe.face);
            layer.lift = layer.face.empty() ? 0 : m_recipe.faceHeight;
        }
        Layers& floor = m_theme.tiles["floor"];
        m_theme.tiles[tile] = floor.empty() ? Layers{layer} : Layers{floor.front(), layer};
        if (pick.form == PickForm::Corners && floor.size() < Theme::mostLayers) {
            DerivedLayer overhang{.rule = ArtRule::Blob,
                                  .neighbours = isWall ? wallNames() : layer.neighbours,
                                  .joinsOthers = true};
            for (const unsigned mask : blobMasks()) {
                overhang.cases.push_back({add({.pick = &pick, .mask = mask, .isOverhang = true})});
            }
            floor.push_back(std::move(overhang));
        }
    }

    /// Where the base draws its cracks as a layer over its walls, that layer goes over the designer's.
    void crackOwnWalls()
    {
        const auto wall = m_recipe.base.tiles.find("wall");
        Layers& cracked = m_theme.tiles["cracked-wall"];
        if (wall != m_recipe.base.tiles.end() && cracked.size() > wall->second.size()) {
            const DerivedLayer cracks = cracked.back();
            cracked = m_theme.tiles["wall"];
            cracked.push_back(cracks);
        }
    }

    const ThemeRecipe& m_recipe;
    Theme m_theme;
    std::vector<PlannedSprite> m_sprites;
};

} // namespace

ThemePlan planTheme(ThemeRecipe recipe)
{
    if (!recipe.hasPicks()) {
        return {std::move(recipe.base)};
    }
    dropEmptyPicks(recipe);
    const auto kept = std::make_shared<const ThemeRecipe>(std::move(recipe));
    ThemePlan plan = ThemePlanner{*kept}.plan();
    plan.theme.recipe = kept;
    return plan;
}

Theme themeWithoutPixels(ThemeRecipe recipe)
{
    return planTheme(std::move(recipe)).theme;
}

ThemeRecipe recipeOf(const Theme& theme)
{
    if (!theme.recipe) {
        return {theme};
    }
    ThemeRecipe recipe = *theme.recipe;
    recipe.base.name = theme.name;
    recipe.base.background = theme.background;
    recipe.base.spriteSize = theme.spriteSize;
    recipe.base.props = theme.props;
    std::copy_n(theme.sheets.begin(), recipe.base.sheets.size(), recipe.base.sheets.begin());
    const auto isGone = [&theme](const auto& entry) { return !theme.entities.contains(entry.first); };
    std::erase_if(recipe.base.entities, isGone);
    recipe.entities.clear();
    for (const auto& [entity, frames] : theme.entities) {
        const int sheet = frames.empty() ? 0 : frames.front().sheet();
        const auto borrowed = recipe.base.entities.find(entity);
        const bool isNew = borrowed == recipe.base.entities.end() || borrowed->second != frames;
        const auto before = theme.recipe->entities.find(entity);
        const bool wasPickedThere =
            before != theme.recipe->entities.end() && before->second.sheet == theme.sheets.at(sheet).name;
        const bool isPicked = !frames.empty() && ((sheet > 0 && isNew) || wasPickedThere)
                              && std::ranges::all_of(frames, [sheet](Sprite frame) {
                                     return frame == Sprite{sheet, frame.cell()};
                                 });
        if (isPicked) {
            recipe.entities[entity] = {
                PickForm::Frames,
                transformed(frames, [](Sprite frame) { return std::optional{frame.cell()}; }),
                theme.sheets.at(sheet).name};
        } else {
            recipe.base.entities[entity] = frames;
        }
    }
    return recipe;
}

} // namespace mattock
