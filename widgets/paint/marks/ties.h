#pragma once

#include "model/map/definitions.h"
#include "model/map/map.h"
#include "widgets/canvas/camera.h"
#include "widgets/common/controls/look.h"

#include <functional>

class QPainter;

namespace mattock {

inline constexpr QColor regionColor{0x58, 0xd8, 0xd0};

/// An entity, a region or, as it starts, a piece.
struct TieOwner {
    /// As fields name it.
    std::string_view name = owners::piece;
    Rect area;
    QColor color = marks::text;
};

TieOwner tieOwnerOf(const Entity& entity);
TieOwner tieOwnerOf(const NamedRegion& region);

/// One point, route or reference among an owner's fields.
struct Tie {
    enum class Sort { Point, Route, Reference };

    Sort sort = Sort::Point;
    std::string field;
    /// Its place in each list that it lies in, the outermost first.
    std::vector<std::size_t> path;
    std::vector<Point> cells;
    std::string targetId;
    /// Empty for a broken reference.
    Rect target;
    /// Empty for a piece.
    Rect owner;
    QColor color;
    /// Holds all that is drawn of it but its label.
    Rect bounds;
};

class TieFinder {
public:
    using FindTarget = std::function<const Entity*(const std::string& id)>;

    TieFinder(const Definitions& definitions, FindTarget findTarget);

    void add(const FieldValues& values, const TieOwner& owner);
    std::vector<Tie> take() { return std::move(m_ties); }

private:
    void add(const FieldValue& value, Tie tie, bool holdsRoutes);

    FindTarget m_findTarget;
    /// The fields whose lists of points are not joined up, by name.
    std::multimap<std::string_view, const CustomField*> m_loosePoints;
    std::vector<Tie> m_ties;
};

/// Those of the map itself, and of all its regions and entities.
std::vector<Tie> tiesOn(const Map& map, const Definitions& definitions);

/// `Thin` is for so many that smooth lines would be slow. `Strong` ones have labels.
enum class TieWeight { Thin, Faint, Strong };

void drawTies(QPainter& painter, const Camera& camera, const std::vector<const Tie*>& ties, TieWeight weight);

} // namespace mattock
