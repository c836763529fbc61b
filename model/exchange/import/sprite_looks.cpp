#include "model/exchange/import/sprite_looks.h"

#include <QHash>

namespace mattock {

SpriteLooks::Look SpriteLooks::lookOf(Sprite sprite)
{
    const auto [known, isNew] = m_looks.try_emplace(sprite);
    if (isNew) {
        const CutSheet& sheet = m_cut.try_emplace(sprite.sheet(), m_sheets.at(sprite.sheet())).first->second;
        const QImage pixels =
            sheet.cellOf({sprite}, m_side).convertToFormat(QImage::Format_ARGB32_Premultiplied);
        const auto isSolid = [&pixels](Point pixel) {
            return qAlpha(rowOf(pixels, pixel.y)[pixel.x]) == 255;
        };
        known->second = {qHashBits(pixels.constBits(), static_cast<std::size_t>(pixels.sizeInBytes())),
                         std::ranges::all_of(Rect{0, 0, m_side, m_side}, isSolid)};
    }
    return known->second;
}

} // namespace mattock
