#include "generators/dressing/rule_matching.h"

#include "generators/core/piece_choice.h"
#include "generators/passes/room_tags.h"
#include "model/art/concealment.h"
#include "model/grid/bit_mask.h"
#include "model/limits.h"

// Each question that a pattern asks of a cell is answered once for the whole map, as a plane of bits. The
// rows of a plane follow each other with no gap, and a margin keeps a pattern from reaching out of one into
// the next. A step between cells is then the same number of bits everywhere, so a pattern is tried at 64
// places at once by shifting each of its cells' planes and keeping what they have in common.

namespace mattock {

namespace {

constexpr int planeMargin = DressingRule::largestPattern - 1;
constexpr unsigned wordBits = 64;

std::size_t wordsFor(int stride, int rows)
{
    return ((static_cast<std::size_t>(stride) * rows) / wordBits) + 1;
}

bool mustBeWalkable(const PatternCell& asked, const TileSet& tiles)
{
    if (asked.test == PatternCell::Test::Anything || asked.isNegated) {
        return false;
    }
    return asked.test == PatternCell::Test::Walkable
           || tiles[tiles.find(asked.tile).value_or(TileId::Void)].walkable;
}

} // namespace

bool passes(const Tile& tile, const PatternCell& asked)
{
    return asked.test == PatternCell::Test::Anything
           || (asked.test == PatternCell::Test::Walkable ? tile.walkable : tile.name == asked.tile)
                  != asked.isNegated;
}

std::span<const Orientation> orientationsOf(RuleTurns turns)
{
    constexpr std::array<std::size_t, 3> counts{1, 2, Orientation::count};
    return std::span{allOrientations}.first(counts.at(static_cast<std::size_t>(turns)));
}

Point stepToFloor(const DressingRule& rule, const TileSet& tiles)
{
    std::optional<Point> nearest;
    for (const Point cell : rule.pattern.bounds()) {
        if (mustBeWalkable(rule.pattern[cell], tiles)
            && (!nearest || squaredLength(cell - rule.at) < squaredLength(*nearest))) {
            nearest = cell - rule.at;
        }
    }
    return nearest.value_or(Point{});
}

RuleMatcher::RuleMatcher(const Level& level, const Definitions& definitions)
    : m_level{level},
      m_seen{Concealment{level.map, level.tileSet, &definitions}.cells().tiles},
      m_roomTags{tagsOfRooms(level)},
      m_stride{level.map.size().width + (2 * planeMargin)}
{
}

bool RuleMatcher::isBesideSecretDoor(Point cell) const
{
    return !m_level.isOpen(cell)
           && std::ranges::any_of(fourSteps, [&](Point step) { return isSecretDoor(cell + step); });
}

std::vector<RuleMatch> RuleMatcher::matchesOf(const DressingRule& rule)
{
    const Rect pattern = rule.pattern.bounds();
    if (!pattern.contains(rule.at)
        || std::max(pattern.width, pattern.height) > DressingRule::largestPattern) {
        return {};
    }
    const std::vector<Demand> demands = demandsOf(rule);
    const std::vector<Plane> fits =
        transformed(orientationsOf(rule.turns), [&](Orientation turn) { return fitsOf(demands, turn); });
    std::vector<RuleMatch> matches;
    for (std::size_t word = 0; word < fits.front().size(); ++word) {
        std::uint64_t left = 0;
        for (const Plane& plane : fits) {
            left |= plane[word];
        }
        for (; left != 0; left &= left - 1) {
            const auto bit = static_cast<unsigned>(std::countr_zero(left));
            const auto place = static_cast<int>((word * wordBits) + bit);
            std::uint64_t turns = 0;
            for (std::size_t code = 0; code < fits.size(); ++code) {
                turns |= ((fits[code][word] >> bit) & 1U) << code;
            }
            if (const Point cell{place % m_stride, place / m_stride}; m_seen.contains(cell)) {
                matches.push_back({cell, turns});
            }
        }
    }
    return matches;
}

std::vector<RuleMatcher::Demand> RuleMatcher::demandsOf(const DressingRule& rule)
{
    std::vector<Demand> demands;
    for (const Point cell : rule.pattern.bounds()) {
        if (rule.pattern[cell].test != PatternCell::Test::Anything) {
            demands.push_back({&planeOf(rule.pattern[cell]), cell - rule.at});
        }
    }
    if (rule.area != RuleArea::Anywhere || !rule.tags.empty()) {
        demands.push_back({&planeOf(rule.area, rule.tags), stepToFloor(rule, m_level.tileSet)});
    }
    return demands;
}

const RuleMatcher::Plane& RuleMatcher::planeOf(const PatternCell& asked)
{
    const auto [known, isNew] = m_tilePlanes.try_emplace({asked.test, asked.tile, asked.isNegated});
    if (isNew) {
        std::array<bool, limits::tiles> suits{};
        std::ranges::transform(m_level.tileSet.all(), suits.begin(),
                               [&asked](const Tile& tile) { return passes(tile, asked); });
        const auto isAsked = [&suits](TileId tile) { return suits[static_cast<std::size_t>(tile)]; };
        known->second = planeFrom(maskWhere(m_seen, isAsked), isAsked(TileId::Void));
    }
    return known->second;
}

const RuleMatcher::Plane& RuleMatcher::planeOf(RuleArea area, const std::string& tags)
{
    const auto [known, isNew] = m_roomPlanes.try_emplace({area, tags});
    if (isNew) {
        const auto suits = [&](const std::vector<std::string>& own, bool isCorridor) {
            return area != (isCorridor ? RuleArea::Rooms : RuleArea::Corridors) && passesTags(own, tags);
        };
        const bool suitsHallways = suits({}, true);
        const std::vector<Flag> byRoom = transformed(m_roomTags, [&](const std::vector<std::string>& own) {
            return Flag{suits(own, contains(own, corridorTag))};
        });
        const auto isAsked = [&](RoomIndex room) -> bool {
            return room == noRoom ? Flag{suitsHallways} : byRoom[room];
        };
        known->second = planeFrom(m_level.owners.empty() ? Mask{m_seen.size(), suitsHallways}
                                                         : maskWhere(m_level.owners, isAsked),
                                  suitsHallways);
    }
    return known->second;
}

RuleMatcher::Plane RuleMatcher::planeFrom(const Mask& mask, bool isSetOutside) const
{
    const Mask framed = mask.cropped(mask.bounds().grown(planeMargin), isSetOutside);
    const std::span flags = framed.cells();
    // The furthest shift of the last word reads on past the last row.
    Plane plane(wordsFor(m_stride, framed.height() + 1) + 2);
    for (std::size_t first = 0; first < flags.size(); first += wordBits) {
        plane[first / wordBits] =
            packed(flags.subspan(first, std::min<std::size_t>(wordBits, flags.size() - first)));
    }
    return plane;
}

/// Its bits have the planes' stride, but start at the map's first cell.
RuleMatcher::Plane RuleMatcher::fitsOf(const std::vector<Demand>& demands, Orientation turn) const
{
    Plane fits(wordsFor(m_stride, m_seen.height()), ~std::uint64_t{0});
    for (const Demand& demand : demands) {
        const Point step = turn.apply(demand.step, {1, 1}) + Point{planeMargin, planeMargin};
        const auto shift = static_cast<unsigned>((step.y * m_stride) + step.x);
        const std::span words = std::span{*demand.plane}.subspan(shift / wordBits);
        const unsigned down = shift % wordBits;
        for (std::size_t word = 0; word < fits.size(); ++word) {
            // In two steps, since nothing can be shifted by all its bits.
            fits[word] &= (words[word] >> down) | ((words[word + 1] << 1U) << (wordBits - 1 - down));
        }
    }
    return fits;
}

} // namespace mattock
