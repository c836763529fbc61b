#include "model/godot/scene_light.h"

#include "model/exchange/writing/writers.h"
#include "model/files/bytes/png.h"
#include "model/godot/scene_art.h"
#include "model/sheets/picture_images.h"
#include "model/sight/light_sources.h"
#include "model/sight/shown_ambient.h"

namespace mattock {

namespace {

constexpr int falloffSide = 256;

/// The strength that `castLight` gives, from the middle out to the sides.
Picture falloffPicture()
{
    constexpr std::int64_t whole = std::int64_t{falloffSide} * falloffSide;
    Picture picture{{falloffSide, falloffSide}};
    for (const Point pixel : picture.bounds()) {
        const Point halfPixels = (pixel * 2) - Point{falloffSide - 1, falloffSide - 1};
        const std::int64_t left = std::max<std::int64_t>(0, whole - squaredLength(halfPixels));
        const auto strength = static_cast<int>(255 * left * left / (whole * whole));
        picture[pixel] = pixelOf({strength, strength, strength, 255});
    }
    return picture;
}

} // namespace

void SceneLight::addLevelLight()
{
    if (!m_job.lightPicture.empty()) {
        addLightPicture();
        return;
    }
    const Level& level = m_job.level;
    const std::string ambient =
        godotColor(shownAmbient(level.ambient.red / 255.0), shownAmbient(level.ambient.green / 255.0),
                   shownAmbient(level.ambient.blue / 255.0));
    m_scene.addNode(SceneText::root, {"Ambient", "CanvasModulate", {{"color", ambient}}});
    const std::string parent = m_scene.addNode(SceneText::root, {"TileLights"});
    std::vector<Light> ground;
    addGroundLights(ground, level.map.tiles, level.tileSet, level.map.bounds());
    for (const Light& lamp : asPlainLamps(ground, level.opaque())) {
        addLamp(lamp, parent, {});
    }
}

void SceneLight::addLightPicture()
{
    const Size cells = m_job.level.map.size();
    const Size pixels = pixelSizeOf(m_job.lightPicture);
    const QPointF scale{static_cast<double>(cells.width) / pixels.width,
                        static_cast<double>(cells.height) / pixels.height};
    const std::string multiply = m_scene.resource("CanvasItemMaterial", {{"blend_mode", "3"}});
    GodotValues properties{{"texture", m_scene.picture(addPicture(m_written, "light", m_job.lightPicture))},
                           {"centered", godotFlag(false)},
                           {"scale", godotVector(scale * m_cellSize)},
                           {"material", multiply},
                           {"light_mask", "0"},
                           {"z_index", std::to_string(zAboveEntities + 1)}};
    if (!m_scene.isGodot3()) {
        // Linear, as an import leaves it in Godot 3.
        properties.emplace_back("texture_filter", "2");
    }
    m_scene.addNode(SceneText::root, {"LightPicture", m_scene.spelt("Sprite", "Sprite2D"), properties});
}

void SceneLight::addLampOf(const Entity& entity, const std::string& parent, QPointF origin)
{
    if (m_job.lightPicture.empty() && shines(glowFrom(entity))) {
        addLamp(lightOf(entity, m_job.level.map.tiles, m_job.level.tileSet), parent, origin);
    }
}

void SceneLight::addLamp(const Light& light, const std::string& parent, QPointF origin)
{
    if (m_falloff.empty()) {
        m_falloff = m_scene.picture(addPicture(m_written, "lamp", pngOfPicture(falloffPicture())));
    }
    const Level& level = m_job.level;
    const Point halfCells = (light.at * 2) + Point{1, 1} + light.shift;
    const double across = (2.0 * light.glow.radius) + 1;
    GodotValues properties{
        {"position", godotVector((QPointF(halfCells.x, halfCells.y) * m_cellSize / 2) - origin)},
        {"texture", m_falloff},
        {"texture_scale", godotReal(across * m_cellSize / falloffSide)},
        {"color", godotColor(light.glow.color)},
        {"energy", godotReal(light.glow.intensity / 100.0)},
        {"shadow_enabled", godotFlag(true)}};
    if (level.tileSet[level.map.tiles.valueOr(light.at, TileId::Void)].opaque) {
        properties.emplace_back("enabled", godotFlag(false));
    }
    m_scene.addNode(parent, {"Light", m_scene.spelt("Light2D", "PointLight2D"), properties});
}

void SceneLight::addOccluders(const std::vector<ShadowLine>& lines, const std::string& parent, QPointF origin)
{
    // The values of `cull_mode` with which a line stops only the light from one side.
    constexpr const char* fromLeft = "2";
    constexpr const char* fromRight = "1";
    const auto add = [&](const char* name, const std::vector<QPointF>& corners, const char* from) {
        const auto inPixels = [&](QPointF corner) { return (corner * m_cellSize) - origin; };
        // Godot's editor would shade all that a closed one goes round.
        const std::string polygon = m_scene.resource(
            "OccluderPolygon2D", {{"closed", godotFlag(false)},
                                  {"cull_mode", from},
                                  {"polygon", m_scene.polygon(transformed(corners, inPixels))}});
        m_scene.addNode(parent, {name, "LightOccluder2D", {{"occluder", polygon}}});
    };
    for (const ShadowLine& line : lines) {
        add("Edge", line.edge, fromLeft);
        if (!line.inner.empty()) {
            add("Inner", line.inner, fromRight);
        }
    }
}

} // namespace mattock
