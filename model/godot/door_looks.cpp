#include "model/godot/door_looks.h"

#include "model/collections.h"
#include "model/map/wide_doors.h"

namespace mattock {

namespace {

/// The numbers of one cell, for each layer.
struct SwitchedCell {
    std::vector<int> shut;
    std::vector<int> open;
    /// The layer of the door's own sprite, which is taken even if it stays the same.
    int ownLayer = -1;
};

struct SwitchedDoor {
    Rect cells;
    bool isSecret = false;
    std::map<Point, SwitchedCell> changes;
};

/// By their corners.
std::map<Point, SwitchedDoor> switchedDoorsOf(const ArtFile& art, const Level& level)
{
    std::map<Point, SwitchedDoor> doors;
    const auto addCell = [&](const NumberedDoor& cell) -> SwitchedDoor& {
        const Rect cells = doorAt(level.map.tiles, cell.opened.at, level.tileSet);
        SwitchedDoor& door = doors[cells.corner()];
        door.cells = cells;
        door.changes[cell.opened.at] = {cell.shutLayers, cell.opened.layers, cell.layer};
        return door;
    };
    for (const NumberedDoor& cell : art.doors) {
        addCell(cell);
    }
    for (const NumberedEntity& entity : art.entities) {
        if (!entity.door) {
            continue;
        }
        SwitchedDoor& door = addCell(*entity.door);
        door.isSecret = true;
        for (const NumberedCell& found : entity.found) {
            // Another door's cell is that door's to show.
            if (door.cells.contains(found.at) || level.map.tiles[found.at] != TileId::Door) {
                door.changes.try_emplace(found.at, SwitchedCell{found.layers, found.layers});
            }
        }
    }
    return doors;
}

void takeCell(ArtFile& art, Point at, const SwitchedCell& cell, DoorLooks& looks)
{
    bool isTaken = false;
    for (int layer = 0; layer < countOf(art.layers); ++layer) {
        int& shown = art.layers[layer][at];
        const bool coversTaken = isTaken && layer != art.layersUnderEntities;
        isTaken =
            coversTaken || layer == cell.ownLayer || shown != cell.shut[layer] || shown != cell.open[layer];
        const auto keep = [&](std::vector<DoorSprite>& sprites, int number) {
            if (number != noNumber) {
                sprites.push_back({at, number, layer >= art.layersUnderEntities});
            }
        };
        if (isTaken) {
            keep(looks.wall, looks.isSecret ? shown : noNumber);
            keep(looks.shut, cell.shut[layer]);
            keep(looks.open, cell.open[layer]);
            shown = noNumber;
        }
    }
}

} // namespace

std::vector<DoorLooks> takeDoorsFrom(ArtFile& art, const Level& level)
{
    return transformed(switchedDoorsOf(art, level), [&art](const auto& entry) {
        const SwitchedDoor& door = entry.second;
        DoorLooks looks{door.cells, door.isSecret};
        for (const auto& [at, cell] : door.changes) {
            takeCell(art, at, cell, looks);
        }
        return looks;
    });
}

} // namespace mattock
