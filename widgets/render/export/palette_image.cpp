#include "widgets/render/export/palette_image.h"

#include <array>
#include <span>

namespace mattock {

QImage withPalette(const QImage& picture)
{
    // Qt's own conversion takes longer than all the compression that it saves.
    constexpr qsizetype mostColors = 256;
    constexpr unsigned hashBits = 12;
    struct Recent {
        /// No pixel is transparent, so this matches none.
        QRgb color = 0;
        uchar index = 0;
    };
    std::array<Recent, 1U << hashBits> recent{};
    QList<QRgb> palette;
    QImage indexed{picture.size(), QImage::Format_Indexed8};
    for (int y = 0; y < indexed.height(); ++y) {
        uchar* next = indexed.scanLine(y);
        const auto* row = reinterpret_cast<const QRgb*>(picture.constScanLine(y));
        for (const QRgb color : std::span{row, row + picture.width()}) {
            Recent& known = recent[(color * 0x9e3779b1U) >> (32 - hashBits)];
            if (known.color != color) {
                if (!palette.contains(color)) {
                    palette.append(color);
                }
                if (palette.size() > mostColors) {
                    return picture;
                }
                known = {color, static_cast<uchar>(palette.indexOf(color))};
            }
            *next++ = known.index;
        }
    }
    indexed.setColorTable(palette);
    return indexed;
}

} // namespace mattock
