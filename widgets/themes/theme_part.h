#pragma once

#include "model/art/theme_recipe.h"
#include "model/project/project.h"

#include <QString>

namespace mattock {

/// Something in a theme that a designer can point at sprites for.
struct ThemePart {
    enum class Kind { Tile, Face, Entity, Prop };

    Kind kind = Kind::Tile;
    /// A tile's name, or a key of `Theme::entities` or `Theme::props`.
    std::string name;
    /// For one of the designer's kinds: one of it, with the facing that the part is for.
    std::optional<Entity> sample;

    QString label() const;
    /// The first is the usual one.
    std::vector<PickForm> forms() const;

    /// Has a slot for each that its form takes, even if nothing has been picked.
    TilePick pickIn(const ThemeRecipe& recipe) const;
    /// A prop takes the block that holds all the cells.
    void setPick(ThemeRecipe& recipe, TilePick pick) const;
};

/// Walls first, then the other tiles, then the player, the designer's kinds and the other entities.
std::vector<ThemePart> partsOf(const Theme& theme, const Project& project);

/// The place of that tile, or else of that key or of its kind.
std::optional<int> findPart(const std::vector<ThemePart>& parts, const ThemePart& wanted);

} // namespace mattock
