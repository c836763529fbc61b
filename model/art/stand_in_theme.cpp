#include "model/art/stand_in_theme.h"

#include "model/art/stand_in_sheet.h"

namespace mattock {

namespace {

Theme makeStandInTheme()
{
    Theme theme{.name = "(built in)"};
    int column = 0;
    for (const std::string_view key : standInKeys) {
        theme.entities[std::string{key}].emplace_back(0, Point{column++, 0});
    }
    const Size size{column * usualSpriteSize, usualSpriteSize};
    theme.sheets.push_back({.name = "passages",
                            .image = {"passages.png", std::make_shared<const std::string>(standInPng), size},
                            .expected = size,
                            .isComposed = true});
    return theme;
}

} // namespace

const Theme& standInTheme()
{
    static const Theme theme = makeStandInTheme();
    return theme;
}

} // namespace mattock
