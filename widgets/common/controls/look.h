#pragma once

#include <QColor>
#include <QIcon>

namespace mattock {

enum class Look { Dark, Light };

/// The one that the user chose last.
Look storedLook();
/// Sets the whole application's style, palette and style sheet.
void applyLook(Look look);

/// One of our line icons. It takes the text colour of the look in force, unless given one of its own.
QIcon icon(const QString& name, const QColor& color = {});
/// Pixel art enlarged by whole pixels for whichever screen it is shown on.
QIcon pixelIcon(const QImage& image);

/// Colours for marks on the canvas, which is dark in either look.
namespace marks {
inline constexpr QColor accent{0xf0, 0xa8, 0x48};
inline constexpr QColor good{0x68, 0xd8, 0x98};
inline constexpr QColor bad{0xf0, 0x60, 0x58};
inline constexpr QColor cool{0x68, 0xb8, 0xf8};
inline constexpr QColor text{0xec, 0xea, 0xf2};
inline constexpr QColor backdrop{0x10, 0x0f, 0x15};

inline QColor faded(QColor color, int alpha)
{
    color.setAlpha(alpha);
    return color;
}
} // namespace marks

} // namespace mattock
