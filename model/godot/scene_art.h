#pragma once

#include "model/exchange/writing/map_writer.h"
#include "model/files/art/art_file.h"
#include "model/godot/scene_text.h"
#include "model/pixels/picture.h"

#include <set>

namespace mattock {

/// The `z_index` of what covers the entities. A game's own nodes have 0, and so are covered too.
inline constexpr int zAboveEntities = 1;

/// A level's sprites as Godot's pictures, tiles and nodes. They keep the numbers of its art file.
class SceneArt {
public:
    /// The pictures go among the companions of `written`. All must outlive it.
    SceneArt(const ArtFile& art, const ThemeSet& themes, SceneText& scene, WrittenMap& written);

    /// The middle of some cells, in pixels.
    QPointF middleOf(Rect cells) const;

    /// Adds a tile map under `parent` for each layer that shows anything. They share one tile set.
    void addLayers(const std::string& parent, const std::vector<Grid<int>>& layers);
    /// A `SpriteFrames`. Only Godot 4 has a place for `milliseconds`.
    std::string framesOf(const std::vector<int>& numbers, const std::vector<int>& milliseconds = {});
    /// A node that shows one frame, or runs through several.
    GodotNode spriteOf(const std::vector<int>& numbers);
    /// A node that shows what a cell with that number does.
    GodotNode cellSpriteOf(int number);

private:
    /// Godot cannot take a tile's frames from all over a sheet. So the animations that share a timing get a
    /// picture with one in each row, which for Godot 3 is cut into a picture for each frame.
    struct Reel {
        std::vector<const NumberedAnimation*> rows;
        /// Empty until it is first needed.
        std::string texture;
    };
    /// Where a tile lies. Source 0 is the sheet, and the reels follow.
    struct TilePlace {
        int source = 0;
        Point cell;
    };

    void gatherReels();
    std::string addSharpPicture(const std::string& stem, const Picture& picture);
    Rect pixelsOf(Point cell) const;
    Point cellInSheet(int number) const { return {number % m_art.columns, number / m_art.columns}; }
    TilePlace placeOf(int number) const;
    const NumberedAnimation& animationAt(TilePlace place) const;
    std::string addFrames(const Reel& reel, int first, int count);
    std::string animatedTextureOf(const Reel& reel);
    std::string textureOf(int source);
    std::string regionOf(TilePlace place);
    std::string godot3TileSet(const std::set<int>& numbers);
    std::string godot4TileSet(const std::set<int>& numbers);
    GodotNode godot3Layer(const Grid<int>& layer) const;
    GodotNode godot4Layer(const Grid<int>& layer) const;
    GodotNode animatedSprite(const std::string& frames) const;

    const ArtFile& m_art;
    SceneText& m_scene;
    WrittenMap& m_written;
    std::string m_stem;
    Picture m_sheet;
    std::string m_sheetTexture;
    std::vector<Reel> m_reels;
    /// By their first frames.
    std::map<int, TilePlace> m_animated;
};

} // namespace mattock
