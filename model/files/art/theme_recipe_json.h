#pragma once

#include "model/art/theme_recipe.h"
#include "model/files/json/json_reader.h"
#include "model/files/json/json_writer.h"

// The `own` part of a theme's file: the designer's first sheet, and the cells that they picked from any.

namespace mattock {

/// The fields of `own` that are not its sheet's.
inline constexpr std::array<std::string_view, 4> recipeKeys{"face_height", "face", "tiles", "entities"};

/// `base` has all its sheets already.
ThemeRecipe readThemeRecipe(const JsonNode& node, Theme base);
JsonText writeThemeRecipe(const ThemeRecipe& recipe);

} // namespace mattock
