#pragma once

#include "widgets/render/lamp_light.h"
#include "widgets/render/scene.h"

namespace mattock {

/// Multiplies pictures by their light. It keeps each lamp's light for as long as the lamp stays in use and
/// nothing changes within its reach.
class LightPass {
public:
    /// `heights` says for each of the frame's cells how far it stands above the foot of a tall wall, whose
    /// light and fog it then shares.
    void apply(QImage& image, const Frame& drawn, const Lighting& lighting, const Mask& opaque,
               const Grid<std::uint8_t>& heights);
    /// Drops the lamps' lights that these cells could affect.
    void forget(Rect cells);

    /// How many lamps' lights have been cast so far, which tells how well they are kept.
    int lampLightsCast() const { return m_lampLightsCast; }

private:
    struct Key {
        double x;
        double y;
        int radius;
        int detail;

        auto operator<=>(const Key&) const = default;
    };

    struct Kept {
        LampLight lampLight;
        std::uint64_t lastUsed = 0;
    };

    const LampLight& lampLightOf(const Lamp& lamp, int detail, const Mask& opaque);

    std::map<Key, Kept> m_lampLights;
    std::uint64_t m_frames = 0;
    int m_lampLightsCast = 0;
};

} // namespace mattock
