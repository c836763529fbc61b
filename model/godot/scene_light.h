#pragma once

#include "model/exchange/writing/map_writer.h"
#include "model/godot/scene_text.h"
#include "model/godot/shadow_lines.h"
#include "model/sight/light.h"

namespace mattock {

/// A level's lights and what casts their shadows, as Godot's nodes. What it is given must outlive it.
class SceneLight {
public:
    SceneLight(const MapExport& job, int cellSize, SceneText& scene, WrittenMap& written)
        : m_job{job}, m_cellSize{cellSize}, m_scene{scene}, m_written{written}
    {
    }

    /// The ambient and the lamps of glowing tiles, or else the job's picture of all light.
    void addLevelLight();
    /// Its lamp, if it has one that is not in that picture. `origin` is where its node lies.
    void addLampOf(const Entity& entity, const std::string& parent, QPointF origin);
    void addOccluders(const std::vector<ShadowLine>& lines, const std::string& parent, QPointF origin);

private:
    void addLightPicture();
    void addLamp(const Light& light, const std::string& parent, QPointF origin);

    const MapExport& m_job;
    int m_cellSize;
    SceneText& m_scene;
    WrittenMap& m_written;
    /// Empty until a lamp needs it.
    std::string m_falloff;
};

} // namespace mattock
