#pragma once

#include "widgets/render/scene.h"

#include <QPixmap>
#include <QWidget>

namespace mattock::test {

/// The usual way to draw a lit map, for comparison: QPainter draws each sprite, adds the lights up in a light
/// map, and lays that over the frame in its Multiply mode.
///
/// All else is done beforehand and not timed: choosing the sprites, leaving out those that others hide, and
/// casting the same shadows as Mattock's.
class PainterView : public QWidget {
public:
    /// Shows `cells` at life size.
    PainterView(const Scene& scene, Rect cells);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Placed {
        QPoint corner;
        QPixmap picture;
    };

    void addSprite(const ThemeArt& art, Sprite sprite, Point cell);
    void addLamp(const Lamp& lamp, const Mask& opaque);

    Rect m_cells;
    QColor m_ambient;
    std::map<Sprite, QPixmap> m_pictures;
    std::vector<Placed> m_sprites;
    std::vector<Placed> m_lamps;
    QImage m_lightMap;
    int m_frames = 0;
};

} // namespace mattock::test
