#pragma once

#include "widgets/render/scene.h"

namespace mattock {

/// The whole scene, as large as fits in `pixels` but never enlarged. The cost follows `pixels`, not the map.
QImage thumbnailOf(const Scene& scene, QSize pixels, bool lit = false);

} // namespace mattock
