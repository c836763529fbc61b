#include "model/godot/godot_writer.h"

#include "model/collections.h"
#include "model/exchange/writing/writers.h"
#include "model/files/art/sprite_numbers.h"
#include "model/godot/door_looks.h"
#include "model/godot/scene_art.h"
#include "model/godot/scene_light.h"
#include "model/godot/scene_metadata.h"
#include "model/shapes/level_shapes.h"

namespace mattock {

namespace {

/// With the sprites of its sheet listed, even where they are only the theme's.
ArtFile artWithSheetOf(const MapExport& job)
{
    ArtFile art = artOf(job.level, job.themes, job.content);
    if (art.sheet.empty()) {
        art.sheet = SpriteNumbers{job.themes}.all();
    }
    return art;
}

std::vector<QPointF> cornersAnticlockwise(Rect area)
{
    return {QPointF(area.x, area.y), QPointF(area.x, area.bottom()), QPointF(area.right(), area.bottom()),
            QPointF(area.right(), area.y)};
}

/// Says which nodes a level becomes.
class SceneWriter {
public:
    SceneWriter(const MapExport& job, GodotVersion version)
        : m_job{job},
          m_level{job.level},
          m_scene{version},
          m_numbered{artWithSheetOf(job)},
          m_art{m_numbered, job.themes, m_scene, m_written},
          m_light{job, m_numbered.spriteSize, m_scene, m_written}
    {
    }

    WrittenMap write() &&
    {
        const std::vector<DoorLooks> doors = takeDoorsFrom(m_numbered, m_level);
        addRoot();
        addBackground();
        m_art.addLayers(addBranch("Layers"), m_numbered.layers);
        addBody("Walls", collisionOf(m_level.map, m_level.tileSet));
        addBody("Obstacles", obstaclesOf(m_level.map, m_level.tileSet));
        addDoorsAndOccluders(doors);
        addEntities();
        addAreas();
        m_light.addLevelLight();
        m_written.bytes = m_scene.file();
        if (contains(m_written.bytes, '\0')) {
            std::ranges::replace(m_written.bytes, '\0', ' ');
            addWarning(m_written, "Godot's text cannot hold the character U+0000, so it has become a space");
        }
        return std::move(m_written);
    }

private:
    std::string addBranch(const std::string& name) { return m_scene.addNode(SceneText::root, {name}); }

    std::string addSwitch(const std::string& parent, const std::string& name, bool isShown)
    {
        return m_scene.addNode(parent, {.name = name, .properties = {{"visible", godotFlag(isShown)}}});
    }

    void addRoot()
    {
        GodotNode node{.name = m_job.name, .metadata = metadataOf(m_level, m_scene)};
        node.metadata.emplace_back("cell_size", std::to_string(m_numbered.spriteSize));
        const Theme& theme = m_job.themes.main();
        if (const auto player = theme.entities.find("player"); player != theme.entities.end()) {
            SpriteNumbers numbers{m_job.themes};
            const auto numberOf = [&numbers](Sprite frame) { return numbers.ofStill({frame}); };
            node.metadata.emplace_back("player", m_art.framesOf(transformed(player->second, numberOf)));
        }
        if (!m_scene.isGodot3()) {
            // Nearest, which all other nodes inherit.
            node.properties.emplace_back("texture_filter", "1");
        }
        m_scene.addRoot(node);
    }

    void addBackground()
    {
        const Size cells = m_level.map.size();
        const Rect pixels{0, 0, cells.width * m_numbered.spriteSize, cells.height * m_numbered.spriteSize};
        m_scene.addNode(SceneText::root, {"Background",
                                          "Polygon2D",
                                          {{"light_mask", "0"},
                                           {"color", godotColor(m_numbered.background)},
                                           {"polygon", m_scene.polygon(cornersAnticlockwise(pixels))}}});
    }

    /// `origin` is where the parent lies.
    void addShape(const std::string& parent, Rect cells, QPointF origin)
    {
        const QPointF half = m_art.middleOf(Rect::at({}, cells.size()));
        const std::string shape = m_scene.resource(
            "RectangleShape2D",
            {{m_scene.spelt("extents", "size"), godotVector(m_scene.isGodot3() ? half : half * 2)}});
        m_scene.addNode(parent,
                        {"Shape",
                         "CollisionShape2D",
                         {{"position", godotVector(m_art.middleOf(cells) - origin)}, {"shape", shape}}});
    }

    void addBody(const std::string& name, const std::vector<Rect>& areas)
    {
        // Godot warns of a body with no shape.
        if (areas.empty()) {
            return;
        }
        const std::string body = m_scene.addNode(SceneText::root, {name, "StaticBody2D"});
        for (const Rect cells : areas) {
            addShape(body, cells, {});
        }
    }

    /// Adds a body or an area that lies in the middle of its one shape, and gives its path.
    std::string addCovering(const std::string& parent, GodotNode node, Rect cells)
    {
        node.properties.emplace_back("position", godotVector(m_art.middleOf(cells)));
        std::string path = m_scene.addNode(parent, node);
        addShape(path, cells, m_art.middleOf(cells));
        return path;
    }

    void addDoorSprites(const std::string& parent, const std::vector<DoorSprite>& sprites, QPointF origin)
    {
        for (const DoorSprite& sprite : sprites) {
            GodotNode node = m_art.cellSpriteOf(sprite.number);
            node.properties.emplace_back("position",
                                         godotVector(m_art.middleOf(Rect::at(sprite.at)) - origin));
            if (sprite.isAboveEntities) {
                node.properties.emplace_back("z_index", std::to_string(zAboveEntities));
            }
            m_scene.addNode(parent, node);
        }
    }

    /// Its occluders are under `Shut`, since hiding a node switches those off too.
    void addDoor(const std::string& parent, const DoorLooks& door, const std::vector<ShadowLine>& shadows)
    {
        const QPointF origin = m_art.middleOf(door.cells);
        const GodotValues metadata{{"cells", m_scene.area(door.cells)}, {"secret", godotFlag(door.isSecret)}};
        const std::string path =
            addCovering(parent, {"Door", "StaticBody2D", {}, metadata, "mattock_doors"}, door.cells);
        const std::string shut = addSwitch(path, "Shut", true);
        if (door.isSecret) {
            addDoorSprites(addSwitch(shut, "Wall", true), door.wall, origin);
            addDoorSprites(addSwitch(shut, "Found", false), door.shut, origin);
            m_light.addOccluders(shadows, shut, origin);
        } else {
            addDoorSprites(shut, door.shut, origin);
            ShadowLine square{cornersAnticlockwise(door.cells)};
            square.edge.push_back(square.edge.front());
            m_light.addOccluders({square}, shut, origin);
        }
        addDoorSprites(addSwitch(path, "Open", false), door.open, origin);
    }

    /// A secret door takes its own stretch of the wall's outline, so that no light gives it away.
    void addDoorsAndOccluders(const std::vector<DoorLooks>& doors)
    {
        std::map<Point, int> secrets;
        for (int index = 0; index < countOf(doors); ++index) {
            for (const Point cell : doors[index].isSecret ? doors[index].cells : Rect{}) {
                secrets[cell] = index;
            }
        }
        std::map<int, std::vector<ShadowLine>> shadows = shadowLinesOf(m_numbered.outlines, secrets);
        m_light.addOccluders(shadows[noShadowOwner], addBranch("Occluders"), {});
        const std::string parent = addBranch("Doors");
        for (int index = 0; index < countOf(doors); ++index) {
            addDoor(parent, doors[index], shadows[index]);
        }
    }

    void addEntity(const std::string& parent, const Entity& entity, const NumberedEntity& numbered)
    {
        const Rect cells = entity.footprint();
        const std::string& sort = entity.type.empty() ? entity.kind->name : entity.type;
        GodotNode node{.name = entity.id.empty() ? sort : entity.id,
                       .properties = {{"position", godotVector(m_art.middleOf(cells))}},
                       .metadata = metadataOf(entity, m_scene),
                       .group = entity.kind->name};
        if (numbered.isHidden) {
            node.properties.emplace_back("visible", godotFlag(false));
        }
        const std::string path = m_scene.addNode(parent, node);
        if (!numbered.frames.empty()) {
            GodotNode sprite = m_art.spriteOf(numbered.frames);
            if (const int scale = std::min(cells.width, cells.height); scale > 1) {
                sprite.properties.emplace_back("scale", godotVector(QPointF(scale, scale)));
            }
            if (const std::optional<Color> tint = entity[fields::variantTint]) {
                sprite.properties.emplace_back("modulate", godotColor(*tint));
            }
            m_scene.addNode(path, sprite);
        }
        m_light.addLampOf(entity, path, m_art.middleOf(cells));
    }

    void addEntities()
    {
        const std::vector<Entity>& entities = m_level.map.entities;
        // The editor's marks have no art.
        std::vector<NumberedEntity> all(entities.size());
        for (int index = 0; NumberedEntity & numbered : all) {
            numbered.index = index++;
        }
        for (const NumberedEntity& numbered : m_numbered.entities) {
            all[numbered.index] = numbered;
        }
        std::ranges::sort(all, {}, [&entities](const NumberedEntity& numbered) {
            return std::pair{entities[numbered.index].kind, numbered.index};
        });
        const std::string parent = addBranch("Entities");
        for (const NumberedEntity& numbered : all) {
            addEntity(parent, entities[numbered.index], numbered);
        }
    }

    void addAreas()
    {
        // They notice bodies, and nothing runs into them. Hidden, they work the same, and do not tint the
        // whole level in Godot's editor.
        const GodotValues properties{{"collision_layer", "0"}};
        const std::string rooms = addSwitch(SceneText::root, "Rooms", false);
        for (const Room& room : m_level.rooms) {
            const std::string name = room.piece.empty() ? std::string{roomRoleNames[room.role]} : room.piece;
            addCovering(rooms, {name, "Area2D", properties, metadataOf(room, m_scene), "mattock_rooms"},
                        room.bounds);
        }
        const std::string regions = addSwitch(SceneText::root, "Regions", false);
        for (const NamedRegion& region : m_level.map.regions) {
            addCovering(regions,
                        {region.name, "Area2D", properties, metadataOf(region, m_scene), "mattock_regions"},
                        region.bounds);
        }
    }

    const MapExport& m_job;
    const Level& m_level;
    WrittenMap m_written;
    SceneText m_scene;
    ArtFile m_numbered;
    SceneArt m_art;
    SceneLight m_light;
};

} // namespace

WrittenMap writeGodot3(const MapExport& job)
{
    return SceneWriter{job, GodotVersion::Three}.write();
}

WrittenMap writeGodot4(const MapExport& job)
{
    return SceneWriter{job, GodotVersion::Four}.write();
}

} // namespace mattock
