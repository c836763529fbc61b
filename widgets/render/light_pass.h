#pragma once

#include "widgets/render/glare.h"
#include "widgets/render/scene.h"

namespace mattock {

/// Multiplies pictures by their light. It keeps each lamp's glare for as long as the lamp stays in use and
/// nothing changes within its reach.
class LightPass {
public:
    /// `heights` says for each of the frame's cells how far it stands above the foot of a tall wall, whose
    /// light and fog it then shares.
    void apply(QImage& image, const Frame& frame, const Lighting& lighting, const Mask& opaque,
               const Grid<std::uint8_t>& heights);
    /// Drops the glares that these cells could affect.
    void forget(Rect cells);

    /// How many glares have been cast so far, which tells how well they are kept.
    int glaresCast() const { return m_glaresCast; }

private:
    struct Key {
        double x;
        double y;
        int radius;
        int detail;

        auto operator<=>(const Key&) const = default;
    };

    struct Kept {
        Glare glare;
        std::uint64_t lastUsed = 0;
    };

    const Glare& glareOf(const Lamp& lamp, int detail, const Mask& opaque);

    std::map<Key, Kept> m_glares;
    std::uint64_t m_frames = 0;
    int m_glaresCast = 0;
};

} // namespace mattock
