#pragma once

#include "widgets/render/theme_art.h"

#include <QIcon>

class QWidget;

namespace mattock {

/// The sprite that a theme shows for `kind/type`.
QIcon spriteIcon(const ThemeArt& art, const std::string& key);

/// Lets the user choose among a theme's sprites, those of the same kind as `key` first. Returns the key of
/// the one chosen.
std::optional<std::string> pickSprite(const ThemeArt& art, const std::string& key, QWidget& parent);

} // namespace mattock
