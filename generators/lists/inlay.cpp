#include "generators/lists/inlay.h"

#include "generators/layouts/dug/tunnels.h"
#include "generators/layouts/layouts.h"
#include "generators/lists/draft_merging.h"
#include "generators/shaping/ground.h"

namespace mattock {

// A layout knows only how to fill a map of its own. So each patch of its scope gets a draft that is as large
// as the patch, and what is laid out there is copied in wherever the level can change. The level's own ways
// into the patch, and whatever the patch's outline has cut in two, are then joined up again within it.

namespace {

constexpr std::string_view overlayName = "overlay";

/// One connected part of a scope, or the floor of one room.
struct InlayPatch {
    /// The layout's map.
    Rect bounds;
    /// Of that size.
    Mask cells;
    /// The room whose floor it is, if any.
    RoomIndex host = noRoom;
};

InlayPatch patchOf(std::span<const Point> cells, int margin, Rect map, RoomIndex host)
{
    const Rect bounds = Rect::spanning(cells).grown(margin).intersected(map);
    InlayPatch patch{bounds, Mask{bounds.size()}, host};
    for (const Point cell : cells) {
        patch.cells[cell - bounds.corner()] = true;
    }
    return patch;
}

/// A room keeps its walls and doors, which stand where the layout has its border.
std::vector<InlayPatch> patchesOfRooms(const Draft& draft, int margin)
{
    std::vector<InlayPatch> patches;
    for (RoomIndex index = 0; const Room& room : draft.level.rooms) {
        std::vector<Point> floor;
        std::ranges::copy_if(
            room.piece.empty() ? room.bounds.grown(-1) : Rect{}, std::back_inserter(floor), [&](Point cell) {
                return draft.level.owners[cell] == index && draft.isOpen(cell) && draft.isInScope(cell);
            });
        if (!floor.empty()) {
            patches.push_back(patchOf(floor, std::max(1, margin), draft.bounds(), index));
        }
        ++index;
    }
    return patches;
}

std::vector<InlayPatch> patchesOf(const Draft& draft, const Step& step)
{
    const int margin = step.pass->blendsIn ? 2 : 0;
    if (!step.entry->scope.rooms.empty()) {
        return patchesOfRooms(draft, margin);
    }
    const Regions regions{draft.scope.empty() ? Mask{draft.bounds().size(), true} : draft.scope};
    // Pieces are laid out once, however many islands the scope has.
    const bool isOne = step.pass->builtFrom.has_value();
    std::vector<std::vector<Point>> cells(isOne ? std::min(1, regions.count()) : regions.count());
    regions.forEachStrip([&](Strip strip, int region) {
        std::ranges::copy(strip.cells(), std::back_inserter(cells[isOne ? 0 : region]));
    });
    return transformed(
        cells, [&](const std::vector<Point>& each) { return patchOf(each, margin, draft.bounds(), noRoom); });
}

class Inlay {
public:
    Inlay(Draft& draft, const Step& step)
        : m_draft{draft},
          m_step{step},
          m_isOverlay{step.values->at(std::string{overlayName}) == FieldValue{true}},
          m_free{Ground{draft}.changeable()},
          m_laid{m_free.size()},
          m_brief{.sparesCappedKinds = draft.brief.sparesCappedKinds},
          m_watcher{draft.watcher.cancelled},
          m_hadWays{draft.hasWays},
          m_oldWays{std::exchange(draft.ways, {})}
    {
        if (step.pass->addToBrief) {
            step.pass->addToBrief(m_brief, *step.values);
        }
        // The border takes no floor, and no layout has any there.
        for (const Point cell : draft.bounds()) {
            if (draft.bounds().onEdge(cell) && !draft.isLand && draft.isInScope(cell)
                && !draft.isPainted(cell)) {
                m_free[cell] = true;
            }
        }
    }

    /// If it `mayStay`, a patch that is too small for the layout's values is left as it is.
    void fill(const InlayPatch& patch, std::uint64_t number, bool mayStay)
    {
        Mask free = m_free.cropped(patch.bounds);
        std::ranges::transform(free.cells(), patch.cells.cells(), free.cells().begin(), std::logical_and{});
        const Level& level = m_draft.level;
        const Surroundings surroundings{m_draft, level.map.tiles.cropped(patch.bounds),
                                        maskWhere(free, std::logical_not{})};
        Draft part{.prepared = m_draft.prepared,
                   .watcher = m_watcher,
                   .brief = m_brief,
                   .seeds = m_draft.seeds,
                   .level = {.depth = level.depth, .theme = level.theme, .tileSet = level.tileSet},
                   .surroundings = &surroundings,
                   .stream = m_draft.stream + (number << 32U)};
        try {
            m_step.pass->bind(withSize(*m_step.values, patch.bounds.size()))(part);
        } catch (const Failure& failure) {
            if (mayStay && failure.problem().rule == "no-space") {
                return;
            }
            throw;
        }

        const Point corner = cornerFor(part, patch.bounds);
        const Mask laid =
            cellsToLay(part, free.cropped(Rect::at(corner - patch.bounds.corner(), part.bounds().size())));
        for (const Point cell : m_isOverlay ? Rect{} : free.bounds()) {
            if (free[cell]) {
                lay(cell + patch.bounds.corner(), TileId::Wall, patch);
            }
        }
        for (const Point cell : laid.bounds()) {
            if (laid[cell]) {
                lay(cell + corner, part.tile(cell), patch);
            }
        }
        if (patch.host != noRoom) {
            // The room is still one room, whatever is dug in it.
            part.hasWays = false;
            for (RoomIndex room = 0; room < countOf(part.level.rooms); ++room) {
                releaseRoom(part, room);
            }
        }
        mergeDraft(m_draft, std::move(part), corner, laid);
        // One that blends in has joined the ways itself, in its own style.
        if (!m_step.pass->builtFrom && !m_step.pass->blendsIn) {
            rejoin(patch, free);
        }
        m_draft.step(m_draft.bounds(), "Lay out {} in {}×{} cells", m_step.pass->id, patch.bounds.width,
                     patch.bounds.height);
    }

    /// Returns the cells that were laid.
    Mask finish() &&
    {
        std::erase_if(m_oldWays, [this](Point cell) { return m_laid[cell] || m_hadWays != m_draft.hasWays; });
        m_draft.ways.insert(m_draft.ways.begin(), m_oldWays.begin(), m_oldWays.end());
        return std::move(m_laid);
    }

private:
    /// Pieces make a map of their own size, which goes in the middle.
    static Point cornerFor(const Draft& part, Rect bounds)
    {
        const Size size = part.bounds().size();
        if (size.width > bounds.width || size.height > bounds.height) {
            throw Misplaced{
                "no-space",
                fmt::format("it needs {}×{} cells, and has {}×{}; enlarge its area, or ask for less",
                            size.width, size.height, bounds.width, bounds.height)};
        }
        return bounds.corner() + Point{(bounds.width - size.width) / 2, (bounds.height - size.height) / 2};
    }

    /// A piece is laid whole or not at all, and so is every hallway between pieces.
    Mask cellsToLay(const Draft& part, Mask free) const
    {
        for (const Point cell : free.bounds()) {
            const bool isPlanned =
                part.isPainted(cell) || part.reserved[cell] || (part.isAssembled() && part.isOpen(cell));
            if (isPlanned && !free[cell]) {
                throw Misplaced{
                    "no-space",
                    "its pieces reach out of its area, or over what must stay, in every layout that was "
                    "tried; enlarge its area, or ask for less"};
            }
            const auto isNearFloor = [&] {
                return std::ranges::any_of(Rect::at(cell).grown(1),
                                           [&part](Point near) { return part.isOpen(near); });
            };
            free[cell] =
                free[cell] && part.tile(cell) != TileId::Void && (isPlanned || !m_isOverlay || isNearFloor());
        }
        return free;
    }

    void lay(Point cell, TileId tile, const InlayPatch& patch)
    {
        if (const RoomIndex owner = m_draft.level.owners[cell]; owner != patch.host && m_draft.isOpen(cell)) {
            releaseRoom(m_draft, owner);
        }
        layTile(m_draft, cell, tile);
        m_laid[cell] = true;
    }

    void rejoin(const InlayPatch& patch, Mask through)
    {
        const Point corner = patch.bounds.corner();
        const auto isInPatch = [&patch](Point cell) -> bool { return patch.cells.valueOr(cell, false); };
        Mask floor{patch.bounds.size()};
        for (const Point cell : floor.bounds()) {
            const Point place = cell + corner;
            const bool isWayIn = patch.host != noRoom && std::ranges::any_of(fourSteps, [&](Point step) {
                                     return isInPatch(cell + step);
                                 });
            const bool isOwn = isInPatch(cell) && (m_laid[place] || patch.host != noRoom);
            floor[cell] = m_draft.isOpen(place) && (isOwn || isWayIn);
            through[cell] =
                (floor[cell] || (through[cell] && !m_draft.isOpen(place) && !m_draft.isPainted(place)))
                && !m_draft.reserved[place] && !m_draft.bounds().onEdge(place);
        }
        const Regions regions{floor};
        Connections joined{regions.count()};
        joinByTunnels(regions, joined, through, [&](std::span<const Point> tunnel) {
            for (const Point cell : tunnel) {
                layTile(m_draft, cell + corner, TileId::Floor);
                m_laid[cell + corner] = true;
                if (patch.host == noRoom) {
                    m_draft.ways.push_back(cell + corner);
                }
            }
        });
    }

    Draft& m_draft;
    const Step& m_step;
    bool m_isOverlay;
    Mask m_free;
    Mask m_laid;
    Brief m_brief;
    Watcher m_watcher;
    bool m_hadWays;
    /// Set aside, so that they are gone through once however many patches there are.
    std::vector<Point> m_oldWays;
};

} // namespace

Parameter overlayParameter()
{
    Parameter overlay{
        {.name = std::string{overlayName},
         .type = FieldType::Flag,
         .defaultValue = false,
         .help = "Lays only its floor and the walls round that, and leaves the rest as it was"}};
    overlay.needsList = true;
    return overlay;
}

FieldValues withSize(FieldValues values, Size size)
{
    values.insert_or_assign("width", size.width);
    values.insert_or_assign("height", size.height);
    return values;
}

Mask inlayLayout(Draft& draft, const Step& step)
{
    std::vector<InlayPatch> patches = patchesOf(draft, step);
    const bool hadAny = !patches.empty();
    std::erase_if(patches, [](const InlayPatch& patch) {
        return std::min(patch.bounds.width, patch.bounds.height) < leastInlaidSide;
    });
    // Rooms and parts change with the seed, and one that happens to be small is left as it is.
    const PassScope& scope = step.entry->scope;
    const bool varies = !scope.rooms.empty() || !scope.part.empty();
    if (patches.empty() && hadAny && !varies) {
        throw Failure{"no-space",
                      fmt::format("a layout needs {0}×{0} cells or more; enlarge its area", leastInlaidSide)};
    }
    Inlay inlay{draft, step};
    for (std::uint64_t number = 0; const InlayPatch& patch : patches) {
        const bool isSmall = std::min(patch.bounds.width, patch.bounds.height) < 2 * leastDugSide;
        inlay.fill(patch, number++, isSmall && !step.pass->builtFrom && (varies || patches.size() > 1));
    }
    return std::move(inlay).finish();
}

} // namespace mattock
