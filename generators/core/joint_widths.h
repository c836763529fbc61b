#pragma once

#include "model/map/joints/joints.h"

namespace mattock {

/// A room on offer.
struct JointedPiece {
    const Piece* piece = nullptr;
    const Joints* joints = nullptr;
};

/// Which widths of door meet which, among some rooms.
///
/// Doors of one name and width are a sort. A sort can stand alone if levels can be built through it: a room
/// with a second door offers it, it is not confined to a single room that has no other sort, and two of its
/// doors can be turned to face each other. Any other sort joins the widest narrower sort that stands alone
/// or, failing that, the narrowest wider one. Doors of joined sorts meet at the lesser of their widths.
class JointWidths {
public:
    explicit JointWidths(const std::vector<JointedPiece>& rooms);

    /// How wide the way is where two joints meet; 0 if they cannot.
    int meeting(const Joint& one, const Joint& other) const;
    /// The width of the sort that a joint's own has joined, which is its own width if that stands alone.
    int partnerWidth(const Joint& joint) const;

private:
    struct Sort {
        std::string name;
        int width = 0;
        /// The first room that has it, and whether any other does.
        const Piece* firstPiece = nullptr;
        bool isShared = false;
        bool leadsOn = false;
        bool leadsToOtherSort = false;
        Sides sides;
        int partnerWidth = 0;
    };

    void add(const JointedPiece& room, const Joint& joint);
    int longestDoorPlace(const std::string& name) const;
    bool standsAlone(const Sort& sort) const;
    int partnerOf(const Sort& sort) const;

    std::vector<Sort> m_sorts;
    std::map<std::string, int> m_longestDoorPlaces;
};

/// The cells of a joint's mouth in which a door of `width` may lie.
inline Rect doorRangeOf(const Joint& joint, int width)
{
    return joint.isDoorPlace || joint.width() == width ? joint.mouth() : joint.narrowedTo(width).mouth();
}

} // namespace mattock
