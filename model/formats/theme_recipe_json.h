#pragma once

#include "model/content/theme_recipe.h"
#include "model/formats/json/json_reader.h"
#include "model/formats/json/json_writer.h"

// The `own` part of a theme's file: the cells that a designer picked from their own sheet.
namespace mattock {

/// Reads all but `sheet`, whose bytes only the caller can find.
void readThemeRecipe(const JsonNode& node, ThemeRecipe& recipe);
JsonText writeThemeRecipe(const ThemeRecipe& recipe);

} // namespace mattock
