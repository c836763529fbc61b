#pragma once

#include "model/art/theme_recipe.h"
#include "model/files/json/json_reader.h"
#include "model/files/json/json_writer.h"

// The `own` part of a theme's file: the cells that a designer picked from their own sheet.
namespace mattock {

/// Reads all but `sheet`, whose bytes only the caller can find.
void readThemeRecipe(const JsonNode& node, ThemeRecipe& recipe);
JsonText writeThemeRecipe(const ThemeRecipe& recipe);

} // namespace mattock
