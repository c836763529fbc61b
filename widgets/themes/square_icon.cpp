#include "widgets/themes/square_icon.h"

#include "model/sheets/theme_sheet.h"

#include <QPainter>

namespace mattock {

int iconSideFor(int spriteSize)
{
    return std::clamp(spriteSize, 32, 64);
}

QIcon squareIcon(const QImage& picture, int side, double deviceRatio)
{
    const int room = qRound(side * deviceRatio);
    const int factor = room / std::max({1, picture.width(), picture.height()});
    const QImage shown = factor > 0
                             ? picture.scaled(picture.size() * factor)
                             : picture.scaled(room, room, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    QImage square = blankSprite(room);
    QPainter{&square}.drawImage((room - shown.width()) / 2, (room - shown.height()) / 2, shown);
    square.setDevicePixelRatio(deviceRatio);
    const QPixmap pixmap = QPixmap::fromImage(square);
    QIcon icon{pixmap};
    // Giving the selected state a picture of its own stops Qt from tinting the art.
    icon.addPixmap(pixmap, QIcon::Selected);
    return icon;
}

} // namespace mattock
