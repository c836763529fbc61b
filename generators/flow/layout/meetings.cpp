#include "generators/flow/layout/meetings.h"

namespace mattock {

namespace {

/// A dug room has no names for its joints, and takes a door of any width.
int meetingWidth(const Joint& one, const Joint& other, bool isEitherDug, const JointWidths& widths)
{
    if (!isEitherDug) {
        return widths.meeting(one, other);
    }

    return one.isDoorPlace && other.isDoorPlace ? 1 : std::min(one.width(), other.width());
}

/// The cells that two ports would share as a door; empty if they cannot.
Rect sharedMouth(const LaidRoom& one, int onePort, const LaidRoom& other, int otherPort,
                 const JointWidths& widths)
{
    const Rect touching = one.port(onePort)
                              .mouth.moved(one.corner)
                              .intersected(other.port(otherPort).mouth.moved(other.corner));
    if (touching.empty() || one.port(onePort).side != opposite(other.port(otherPort).side)) {
        return {};
    }
    const Joint& own = one.jointAt(onePort);
    const Joint& theirs = other.jointAt(otherPort);
    const int width = meetingWidth(own, theirs, one.shape->isDug() || other.shape->isDug(), widths);
    if (width == 0 || (own.isDoorPlace && theirs.isDoorPlace)) {
        return width == 0 ? Rect{} : touching;
    }
    const Rect shared =
        doorRangeOf(own, width).moved(one.corner).intersected(doorRangeOf(theirs, width).moved(other.corner));
    return shared.size().area() == width && shared.intersects(touching) ? shared : Rect{};
}

std::vector<int> portsWithin(const LinkEnd& end, Rect area)
{
    std::vector<int> ports;
    std::ranges::copy_if(end.ports, std::back_inserter(ports), [&](int port) {
        return end.room.port(port).mouth.moved(end.room.corner).intersects(area);
    });
    return ports;
}

int floorCellsOf(const RoomShape& piece)
{
    const std::span cells = piece.pose().prepared->joints.interior.cells();
    return static_cast<int>(std::ranges::count(cells, true, [](Flag cell) -> bool { return cell; }));
}

/// The ports of a hallway piece by which it may meet one end of a link.
LinkEnd pieceEnd(const BuildingSite& site, const LaidRoom& piece, int link, int farNode,
                 const LaidDoor* taken)
{
    LinkEnd end{piece};
    for (int port = 0; port < countOf(piece.shape->footprint().ports); ++port) {
        const bool isTaken =
            taken != nullptr && piece.port(port).frame.moved(piece.corner).intersects(taken->mouth);
        if (!isTaken && site.suits(piece.jointAt(port), false, farNode, link)) {
            end.ports.push_back(port);
        }
    }
    return end;
}

std::optional<LaidWay> wayThrough(const BuildingSite& site, int link, const std::array<LinkEnd, 2>& ends,
                                  const LaidRoom& piece)
{
    // To each room, the piece is as the room at the far end would be.
    const auto [from, to] = site.task().graph.ends(link);
    const auto first = meetingOf(site, ends[0], pieceEnd(site, piece, link, to, nullptr));
    const auto second =
        first ? meetingOf(site, ends[1], pieceEnd(site, piece, link, from, &first->back())) : std::nullopt;
    if (!first || !second) {
        return std::nullopt;
    }
    const int required = (piece.jointAt(first->back().port).use.required ? 1 : 0)
                         + (piece.jointAt(second->back().port).use.required ? 1 : 0);
    if (required < piece.shape->pose().prepared->doors.required) {
        return std::nullopt;
    }
    return LaidWay{.doors = {first->front(), second->front()},
                   .piece = piece,
                   .pieceDoors = {first->back(), second->back()}};
}

} // namespace

std::array<LinkEnd, 2> endsOf(const BuildingSite& site, int link)
{
    const auto [from, to] = site.task().graph.ends(link);
    return {LinkEnd{site.room(from), site.portsFor(from, link)},
            LinkEnd{site.room(to), site.portsFor(to, link)}};
}

std::optional<std::array<LaidDoor, 2>> meetingOf(const BuildingSite& site, const LinkEnd& one,
                                                 const LinkEnd& other)
{
    const Rect shared = one.room.bounds().intersected(other.room.bounds());
    const std::vector<int> theirs = portsWithin(other, shared);
    std::vector<std::array<LaidDoor, 2>> doors;
    for (const int port : portsWithin(one, shared)) {
        for (const int otherPort : theirs) {
            const Rect mouth = sharedMouth(one.room, port, other.room, otherPort, site.task().widths);
            if (!mouth.empty() && site.canOpen(one.room, {port, mouth})
                && site.canOpen(other.room, {otherPort, mouth})) {
                doors.push_back({LaidDoor{port, mouth}, LaidDoor{otherPort, mouth}});
            }
        }
    }
    const auto isCrowded = [&site](const std::array<LaidDoor, 2>& door) {
        return site.plane().has(door[0].mouth.grown(3), claims::anyPassage);
    };
    if (doors.size() > 1 && !std::ranges::all_of(doors, isCrowded)) {
        std::erase_if(doors, isCrowded);
    }
    return doors.empty() ? std::nullopt : std::optional{doors[doors.size() / 2]};
}

std::vector<Berth> berthsOf(const LinkEnd& end)
{
    std::vector<Berth> berths;
    for (const int port : end.ports) {
        const Joint* joint = &end.room.jointAt(port);
        const Rect mouth = end.room.port(port).mouth.moved(end.room.corner);
        if (!berths.empty() && berths.back().joint == joint
            && berths.back().mouth.grown(1).intersects(mouth)) {
            berths.back().mouth = berths.back().mouth.united(mouth);
        } else {
            berths.push_back({joint, end.room.shape->isDug(), mouth});
        }
    }
    return berths;
}

Rect cornersMeeting(const Berth& berth, const RoomShape& shape, const Joint& joint, const JointWidths& widths)
{
    const int width = meetingWidth(*berth.joint, joint, berth.isDug || shape.isDug(), widths);
    if (width == 0) {
        return {};
    }
    const Point along = joint.along();
    const bool isWhole = berth.joint->isDoorPlace || berth.joint->width() == width;
    const Rect theirs = isWhole ? berth.mouth : doorRangeOf({berth.mouth, berth.joint->side}, width);
    const Rect ours = doorRangeOf(joint, width);
    const int theirSpare = theirs.size().area() - width;
    const int ourSpare = ours.size().area() - width;
    const Point flush = theirs.corner() - ours.corner();
    return theirSpare < 0 ? Rect{} : Rect::spanning(flush - (along * ourSpare), flush + (along * theirSpare));
}

std::optional<LaidWay> wayThroughPiece(const BuildingSite& site, int link, const std::array<LinkEnd, 2>& ends,
                                       int longest, Rng& dice)
{
    std::vector<ShapeChoice> pieces = site.task().hallwayPieces;
    const std::array berths{berthsOf(ends[0]), berthsOf(ends[1])};
    dice.shuffle(pieces);
    for (const ShapeChoice piece : pieces) {
        for (const RoomShape& shape : piece) {
            for (const Rect corners :
                 cornersMeetingAll(berths, shape, site.task().widths,
                                   [](const Joint& /*joint*/, int /*end*/) { return true; })) {
                const LaidRoom laid{&shape, corners.centre()};
                const bool fits = floorCellsOf(shape) <= longest
                                  && site.plane().hasSpaceFor(shape.footprint(), laid.corner);
                if (auto way = fits ? wayThrough(site, link, ends, laid) : std::nullopt) {
                    return way;
                }
            }
        }
    }
    return std::nullopt;
}

} // namespace mattock
