#include "model/files/art/theme_plan.h"

#include "model/art/autotiler.h"
#include "model/collections.h"
#include "model/files/bytes/png.h"
#include "model/limits.h"
#include "model/problems/problem.h"

#include <fmt/core.h>

#include <utility>

namespace mattock {

namespace {

using Layers = std::vector<ArtLayer>;

std::vector<std::string> wallNames()
{
    return {"wall", "cracked-wall"};
}

class ThemePlanner {
public:
    explicit ThemePlanner(const ThemeRecipe& recipe)
        : m_recipe{recipe}, m_borrowed{spriteGridOf(recipe.base.sheet)}, m_theme{recipe.base}
    {
    }

    ThemePlan plan() &&
    {
        // These come first, because `recipeOf` tells their cells by their numbers.
        for (const auto& [entity, cells] : m_recipe.entities) {
            if (std::vector<Sprite> frames = spritesAt(cells); !frames.empty()) {
                m_theme.entities[entity] = std::move(frames);
            }
        }
        if (const TilePick* floor = pickFor("floor")) {
            layFloor(layerOf("floor", *floor));
        }
        for (const auto& [tile, pick] : m_recipe.tiles) {
            if (tile != "floor" && !pick.empty()) {
                dress(tile, pick);
            }
        }
        if (pickFor("wall") != nullptr && pickFor("cracked-wall") == nullptr) {
            crackOwnWalls();
        }
        return {std::move(m_theme), std::move(m_sprites)};
    }

private:
    Sprite add(const PlannedSprite& sprite)
    {
        const int number = m_borrowed.area() + countOf(m_sprites);
        // Whole rows count towards the limit.
        if (m_borrowed.width == 0 || number + m_borrowed.width > limits::sprites) {
            throw Failure{"bad-sheet", fmt::format("a theme can hold at most {} sprites", limits::sprites)};
        }
        m_sprites.push_back(sprite);
        return static_cast<Sprite>(number);
    }

    const TilePick* pickFor(std::string_view tile) const
    {
        const auto found = m_recipe.tiles.find(tile);
        return found == m_recipe.tiles.end() || found->second.empty() ? nullptr : &found->second;
    }

    std::vector<Sprite> spritesAt(const PickedCells& cells)
    {
        std::vector<Sprite> sprites;
        for (const std::optional<Point>& cell : cells) {
            if (cell) {
                sprites.push_back(add({.cell = *cell}));
            }
        }
        return sprites;
    }

    ArtLayer layerOf(const std::string& tile, const TilePick& pick)
    {
        if (pick.form == PickForm::Variants) {
            return {.cases = {spritesAt(pick.cells)}};
        }
        if (pick.form == PickForm::Frames) {
            const std::vector<Sprite> frames = spritesAt(pick.cells);
            m_theme.animations[frames.front()] = frames;
            return {.cases = {{frames.front()}}};
        }
        if (pick.form == PickForm::Door) {
            ArtLayer layer{.rule = ArtRule::Door};
            for (std::size_t slot = 0; slot < pick.cells.size(); ++slot) {
                // A door that was drawn facing one way serves for both.
                layer.cases.push_back(
                    spritesAt({pick.cells[slot] ? pick.cells[slot] : pick.cells[slot ^ 1U]}));
            }
            return layer;
        }
        ArtLayer layer{.rule = ArtRule::Blob, .neighbours = {tile}};
        for (const unsigned mask : blobMasks()) {
            layer.cases.push_back({add({.set = &pick, .mask = mask})});
        }
        return layer;
    }

    /// Puts the designer's floor wherever the base has its own: also under doors, walls and water.
    void layFloor(const ArtLayer& floor)
    {
        Layers& own = m_theme.tiles["floor"];
        own.resize(std::max<std::size_t>(1, own.size()));
        const ArtLayer borrowed = own.front();
        for (auto& [tile, layers] : m_theme.tiles) {
            std::ranges::replace(layers, borrowed, floor);
        }
    }

    void dress(const std::string& tile, const TilePick& pick)
    {
        ArtLayer layer = layerOf(tile, pick);
        const bool isWall = contains(wallNames(), tile);
        if (isWall) {
            // Plain wall sprites get a face just as a set does.
            layer.cases.resize(caseCount(ArtRule::Blob), std::vector{layer.cases.front()});
            layer.rule = ArtRule::Blob;
            layer.neighbours = wallNames();
            layer.neighbours.emplace_back("void");
            layer.face = spritesAt(m_recipe.face);
            layer.lift = layer.face.empty() ? 0 : m_recipe.faceHeight;
        }
        Layers& floor = m_theme.tiles["floor"];
        m_theme.tiles[tile] = floor.empty() ? Layers{layer} : Layers{floor.front(), layer};
        if (pick.form == PickForm::Corners && floor.size() < Theme::mostLayers) {
            ArtLayer overhang{.rule = ArtRule::Blob,
                              .neighbours = isWall ? wallNames() : layer.neighbours,
                              .joinsOthers = true};
            for (const unsigned mask : blobMasks()) {
                overhang.cases.push_back({add({.set = &pick, .mask = mask, .isOverhang = true})});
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
            const ArtLayer cracks = cracked.back();
            cracked = m_theme.tiles["wall"];
            cracked.push_back(cracks);
        }
    }

    const ThemeRecipe& m_recipe;
    Size m_borrowed;
    Theme m_theme;
    std::vector<PlannedSprite> m_sprites;
};

} // namespace

ThemePlan planTheme(ThemeRecipe recipe)
{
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

    PickedCells ownCells;
    for (const auto& [entity, cells] : std::exchange(recipe.entities, {})) {
        std::ranges::copy_if(cells, std::back_inserter(ownCells),
                             [](const auto& cell) { return cell.has_value(); });
    }
    const int borrowed = spriteGridOf(recipe.base.sheet).area();
    std::erase_if(recipe.base.entities,
                  [&](const auto& entry) { return !theme.entities.contains(entry.first); });
    for (const auto& [entity, frames] : theme.entities) {
        PickedCells cells;
        for (const Sprite frame : frames) {
            if (const int own = static_cast<int>(frame) - borrowed; own >= 0) {
                cells.push_back(own < countOf(ownCells) ? ownCells[own] : std::nullopt);
            }
        }
        if (cells.empty()) {
            recipe.base.entities[entity] = frames;
        } else {
            recipe.entities[entity] = std::move(cells);
        }
    }
    return recipe;
}

Size spriteGridOf(const std::string& sheet)
{
    return SheetGrid{}.cellsIn(pixelSizeOf(sheet));
}

} // namespace mattock
