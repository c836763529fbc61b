#pragma once

#include "model/files/art/art_file.h"
#include "model/pixels/picture.h"
#include "runtime/core/lazy.h"

#include <set>

namespace mattock {

/// A level as it stands in a game: which doors are open and what has been found, and how that looks. What it
/// is given must outlive it.
class LevelState {
public:
    LevelState(const Level& level, const ArtFile& art);

    /// The sum of a cell's `MATTOCK_` flags.
    int flagsAt(Point cell) const;
    const Mask& opaque() const { return m_opaque; }
    /// With every door taken as open.
    const Mask& passable() const { return m_passable; }
    /// The cells of those that are not secret.
    std::vector<Point> doors() const;
    /// `index` counts the art's entities.
    bool isHidden(int index) const { return m_hidden.contains(index); }

    /// False if there is no door.
    bool setDoor(Point cell, bool isOpen);
    /// False if nothing was hidden.
    bool reveal(Point cell);

    int spriteAt(int layer, Point cell, double seconds) const;
    const Picture& light();

private:
    void show(const NumberedCell& cell);
    bool revealEntitiesAt(Point cell);

    const Level& m_level;
    const ArtFile& m_art;
    Mask m_opaque;
    Mask m_passable;
    std::vector<Grid<int>> m_layers;
    std::map<Point, const NumberedDoor*> m_doors;
    std::set<Point> m_openDoors;
    std::set<Point> m_locked;
    std::set<int> m_hidden;
    /// For each sprite that stands for one, by its number.
    std::vector<const NumberedAnimation*> m_animations;
    Lazy<Picture> m_light;
};

/// The one of `frames` that shows at that time, or `noNumber` if there are none.
int frameAmong(const std::vector<int>& frames, const std::vector<int>& milliseconds, double seconds);

} // namespace mattock
