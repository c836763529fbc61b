#pragma once

#include "widgets/render/scene_renderer.h"
#include "widgets/themes/theme_part.h"

#include <QAbstractScrollArea>
#include <QElapsedTimer>
#include <QTimer>

namespace mattock {

/// Shows a theme on a small map that has walls of every shape. Large sprites are not reduced: the map
/// scrolls.
class ThemePreview : public QAbstractScrollArea {
    Q_OBJECT

public:
    ThemePreview();

    /// `subject` gets a place in the middle of the map.
    void display(std::shared_ptr<const ThemeArt> art, const TileSet& tiles, const ThemePart& subject = {});

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    /// On screen.
    double cellSide() const;
    /// Puts the subject in the middle.
    void fitScrollBars();

    std::unique_ptr<SceneRenderer> m_renderer;
    ThemePart m_subject;
    int m_spriteSize = usualSpriteSize;
    QTimer m_frames;
    QElapsedTimer m_clock;
};

/// How one part looks in a theme.
QImage pictureOfPart(const ThemePart& part, const ThemeArt& art, const TileSet& tiles);

} // namespace mattock
