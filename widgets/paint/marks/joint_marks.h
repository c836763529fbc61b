#pragma once

#include "model/map/joints/joint.h"
#include "widgets/canvas/camera.h"

#include <QImage>
#include <QPainter>

namespace mattock {

/// A bar as wide as the joint just outside it, dashed for a door place, with an arrow for each way that it
/// leads. A tag gives its name, its width and whether it must be used, where there is space.
void drawJoint(QPainter& painter, const Camera& camera, const Joint& joint, const QColor& color);

/// A joint marker is Mattock's own, so it looks the same in every theme.
QImage jointMarkerImage();

} // namespace mattock
