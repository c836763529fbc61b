#include "model/map/checks/piece_check.h"

#include "model/grid/flood.h"
#include "model/map/checks/field_check.h"
#include "model/map/checks/kind_check.h"
#include "model/map/checks/level_check.h"
#include "model/map/checks/passage_check.h"
#include "model/map/joints/joints.h"
#include "model/map/joints/outline.h"
#include "model/map/outcome.h"
#include "model/map/reachable.h"
#include "model/map/solids.h"

#include <fmt/core.h>

#include <utility>

namespace mattock {

namespace {

class Inspection {
public:
    Inspection(const Piece& piece, const Definitions& definitions)
        : m_piece{piece}, m_definitions{definitions}
    {
    }

    void checkFaults()
    {
        const Size size = m_piece.map.size();
        if (!isLargeEnough(size, m_piece.kind)) {
            report("wrong-size", {}, "it must be at least 3×3 to hold a floor with walls round it");
        } else if (m_piece.allowedOrientations().none()) {
            report("wrong-size", {},
                   fmt::format("every orientation that it allows would change its shape of {}×{}; allow one "
                               "that does not",
                               size.width, size.height));
        }
        for (const Entity& entity : m_piece.map.entities) {
            if (const std::string missing = m_definitions.missingFor(entity); !missing.empty()) {
                report("missing-content", entity.at, fmt::format("the content has no {}", missing));
            }
            if (entity.kind == kinds::light && !shines(glowOf(entity))) {
                report("light-radius", entity.at, describeBadRadius(glowOf(entity)));
            }
        }
    }

    void checkDesign()
    {
        m_tiles = mostOpenTiles(m_piece.map, m_definitions.tiles);
        m_walkable = m_definitions.tiles.walkable(m_tiles);
        m_joints = findJoints(m_piece, m_definitions.tiles);
        m_isJoint = Mask{m_walkable.size()};
        for (const Joint& joint : m_joints.all()) {
            m_isJoint.fill(joint.cells, true);
        }
        for (const Joint& joint : m_joints.cutOff) {
            const bool isBlocked = hasSolids(m_piece.map) && m_joints.interior[joint.behind().corner()];
            reportJoint(joint, "unconnected",
                        isBlocked ? "cannot reach the rest of the piece; a solid thing is in the way"
                                  : "cannot reach the rest of the piece; a diagonal gap does not count");
        }
        for (const Joint& joint : m_joints.uncertain) {
            reportJoint(joint, "might-not-connect",
                        "is cut off under some chance outcome; leave it a way that is certain");
        }
        checkJointMarkers();
        adopt(checkPassage(m_piece, m_joints, m_definitions.tiles));
        adopt(checkFields(m_piece.map, m_definitions));
        adopt(checkKinds(m_piece, m_definitions.tiles));
        checkMeanings();
        checkDoors();
        if (m_piece.kind == PieceKind::Room) {
            checkEnclosed();
        }
        checkCutOffFloor();
        for (const Entity& entity : m_piece.map.entities) {
            if (!standsOnDoor(entity.kind) && !entity.kind->isCustom && standsInRock(entity, m_walkable)) {
                report("entity-in-rock", entity.at,
                       fmt::format("the {} stands in rock; move it onto floor", entity.kind->name));
            } else if (const Tile& tile = m_definitions.tiles[m_tiles[entity.at]];
                       entity.kind == kinds::light && tile.opaque) {
                report("light-blocked", entity.at,
                       fmt::format("the light casts nothing from inside the {}; move it onto open floor",
                                   tile.name),
                       Severity::Warning);
            }
        }
    }

    Problems finish() && { return std::move(m_problems); }

private:
    void report(std::string rule, std::optional<Point> cell, std::string message,
                Severity severity = Severity::Error)
    {
        m_problems.push_back({.severity = severity,
                              .rule = std::move(rule),
                              .message = std::move(message),
                              .piece = m_piece.name,
                              .cell = cell});
    }

    void adopt(Problems problems)
    {
        for (Problem& problem : problems) {
            problem.piece = m_piece.name;
            m_problems.push_back(std::move(problem));
        }
    }

    /// Reports each connected patch of cells once, so that one slip is one problem.
    template <class IsWrong, class Report>
    void forEachPatch(IsWrong isWrong, Report reportAt) const
    {
        Mask met{m_walkable.size()};
        for (const Point first : met.bounds()) {
            if (!met[first] && isWrong(first)) {
                reportAt(flood(met.bounds(), first,
                               [&](Point cell) { return isWrong(cell) && !std::exchange(met[cell], true); }));
            }
        }
    }

    void reportJoint(const Joint& joint, std::string rule, std::string_view complaint)
    {
        constexpr std::array<std::string_view, 3> nouns{"opening", "entry point", "door"};
        report(std::move(rule), joint.door().corner(),
               fmt::format("this {} {}", nouns.at(static_cast<std::size_t>(m_piece.kind)), complaint));
    }

    void checkJointMarkers()
    {
        std::vector<Joint> joints = m_joints.all();
        joints.insert(joints.end(), m_joints.obstructed.begin(), m_joints.obstructed.end());
        std::vector<const Entity*> firstMarkers(joints.size());
        for (const Entity& marker : m_piece.map.entities) {
            if (marker.kind != kinds::joint) {
                continue;
            }
            const auto joint = std::ranges::find_if(
                joints, [&marker](const Joint& each) { return each.cells.contains(marker.at); });
            if (joint == joints.end()) {
                report("stray-joint", marker.at,
                       m_piece.kind == PieceKind::Room
                           ? "this joint marker does nothing; put it on an outer door or gap, or on outer "
                             "wall with floor behind it"
                           : "this joint marker does nothing; put it on an open cell of a chunk's or "
                             "cavern's edge");
                continue;
            }
            const Entity*& first = firstMarkers[joint - joints.begin()];
            first = first != nullptr ? first : &marker;
            if (first->type != marker.type || useOf(*first) != useOf(marker)) {
                report("stray-joint", marker.at,
                       "this marker disagrees with another on the same joint; remove one");
            }
        }
    }

    void checkMeanings()
    {
        for (const Entity& entity : m_piece.map.entities) {
            if (entity.kind->isUnknown) {
                report("unknown-kind", entity.at,
                       fmt::format("there is no kind '{}'; this entity is kept, but does nothing in Mattock",
                                   entity.kind->name),
                       Severity::Warning);
            } else if (entity.type.empty() && m_definitions.missingFor(entity).empty()) {
                if (std::string why = m_definitions.whyNothingIsDrawn(entity, m_piece.depths.min);
                    !why.empty()) {
                    report("empty-table", entity.at, std::move(why), Severity::Warning);
                }
            }
        }
    }

    void checkDoors()
    {
        const Grid<TileId>& tiles = m_tiles;
        const auto open = [&](Point cell) -> bool { return m_walkable.valueOr(cell, false); };
        for (const Point cell : tiles.bounds()) {
            if (tiles[cell] != TileId::Door || m_isJoint[cell]) {
                continue;
            }
            const auto leadsThrough = [&](Point step) { return open(cell + step) && open(cell - step); };
            const auto meetsOutside = [&](Point step) {
                return tiles.valueOr(cell + step, TileId::Void) == TileId::Void
                       || tiles.valueOr(cell - step, TileId::Void) == TileId::Void;
            };
            if (meetsOutside({1, 0}) && meetsOutside({0, 1})) {
                report("door-in-corner", cell, "this door is in a corner; move it along the wall");
            } else if (!leadsThrough({1, 0}) && !leadsThrough({0, 1})) {
                report("door-to-nowhere", cell, "this door leads nowhere; it needs a way in and a way out");
            }
        }
    }

    void checkEnclosed()
    {
        const Mask outside = outsideOf(m_tiles);
        forEachPatch(
            [&](Point cell) {
                return m_walkable[cell] && !m_isJoint[cell] && m_tiles[cell] != TileId::Door
                       && std::ranges::any_of(fourSteps,
                                              [&](Point step) { return outside.valueOr(cell + step, true); });
            },
            [&](const std::vector<Point>& cells) {
                report("open-floor", cells.front(),
                       "floor meets the outside here, but not as a gap between two walls, so levels wall it "
                       "in; draw the wall where you want it",
                       Severity::Warning);
            });
    }

    void checkCutOffFloor()
    {
        const Mask passable = withoutCertainSolids(m_walkable, m_piece.map.entities);
        const Mask sealed = markedAsSealed(m_piece.map, passable);
        const Mask reach =
            hasSolids(m_piece.map) ? interiorWithin(m_joints, passable, m_piece.kind) : m_joints.interior;
        Mask hasWayIn = m_isJoint;
        for (const Entity& entity : m_piece.map.entities) {
            hasWayIn.fill(entity.kind == kinds::linkedStairs ? entity.footprint() : Rect{}, true);
        }
        const auto isKept = [&](Point cell) { return reach[cell] || hasWayIn[cell]; };
        forEachPatch(
            [&](Point cell) -> bool { return passable[cell] && !sealed[cell]; },
            [&](const std::vector<Point>& cells) {
                if (std::ranges::none_of(cells, isKept)) {
                    report("cut-off-floor", cells.front(),
                           fmt::format("this floor is cut off{}; join it up, or mark it as sealed on purpose",
                                       m_joints.interior[cells.front()] ? " by a solid thing" : ""),
                           Severity::Warning);
                }
            });
    }

    const Piece& m_piece;
    const Definitions& m_definitions;
    /// With every chance at its most open.
    Grid<TileId> m_tiles;
    Mask m_walkable;
    Joints m_joints;
    Mask m_isJoint;
    Problems m_problems;
};

} // namespace

Problems findFaults(const Piece& piece, const Definitions& definitions)
{
    Inspection inspection{piece, definitions};
    inspection.checkFaults();
    return std::move(inspection).finish();
}

Problems checkPiece(const Piece& piece, const Definitions& definitions)
{
    Inspection inspection{piece, definitions};
    inspection.checkFaults();
    inspection.checkDesign();
    return std::move(inspection).finish();
}

} // namespace mattock
