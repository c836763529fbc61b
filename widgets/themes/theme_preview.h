#pragma once

#include "widgets/render/scene_renderer.h"
#include "widgets/themes/theme_part.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

namespace mattock {

/// Shows a theme on a small map that has walls of every shape.
class ThemePreview : public QWidget {
    Q_OBJECT

public:
    ThemePreview();

    /// `subject` gets a place in the middle of the map.
    void display(std::shared_ptr<const ThemeArt> art, const TileSet& tiles, const ThemePart& subject = {});

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::unique_ptr<SceneRenderer> m_renderer;
    ThemePart m_subject;
    QTimer m_frames;
    QElapsedTimer m_clock;
};

/// How one part looks in a theme.
QImage pictureOfPart(const ThemePart& part, const ThemeArt& art, const TileSet& tiles);

} // namespace mattock
