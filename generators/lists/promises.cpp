#include "generators/lists/promises.h"

#include "generators/shaping/floor_parts.h"
#include "generators/shaping/shaping.h"
#include "model/map/checks/generated_check.h"
#include "model/map/checks/level_check.h"
#include "model/map/wide_doors.h"
#include "model/map/zones.h"

namespace mattock {

namespace {

/// The cells whose zones matter: the two sides of each barred door, and the start and the exit.
std::vector<Point> landmarksOf(const Level& level)
{
    std::vector<Point> cells;
    for (const Entity& entity : level.map.entities) {
        if (standsOnDoor(entity.kind)) {
            const Point way = wayThrough(level.map.tiles, entity.at, level.tileSet);
            cells.insert(cells.end(), {entity.at - way, entity.at + way});
        } else if (isStartOrExit(entity.kind)) {
            cells.push_back(entity.at);
        }
    }
    return cells;
}

} // namespace

void Promises::beforeReshaping()
{
    const Level& level = m_draft.level;
    const std::optional<Zones> zones = zonesOf(level);
    if (!zones) {
        return;
    }
    const StairRegions wholes{level.walkable(), level.map.entities};
    const std::vector<Point> landmarks = landmarksOf(level);
    for (const Point one : landmarks) {
        for (const Point other : landmarks) {
            if (one < other && zones->areApart(one, other) && wholes.at(one) == wholes.at(other)) {
                m_keptApart.emplace(one, other);
            }
        }
    }
}

void Promises::afterReshaping(const Step& step)
{
    const std::optional<Zones> zones = m_keptApart.empty() ? std::nullopt : zonesOf(m_draft.level);
    for (const auto& [one, other] : m_keptApart) {
        if (zones && zones->areTogether(one, other)) {
            throw Misplaced{Problem{
                .rule = "way-round-lock",
                .message =
                    fmt::format("in every layout that was tried, {} opens a way round a barred door; keep it "
                                "to a smaller part, or move it before the pass that bars the door",
                                describePass(step)),
                .inList = {step.place}}};
        }
    }
    FloorParts parts{m_draft};
    const std::optional<Point> cutOff = parts.cutOffCell();
    m_hasFloor = parts.regions.count() > 0;
    m_cutOff = cutOff.value_or(Point{});
    m_cutter = m_cutter != nullptr && !m_last->is(connectPassId) ? m_cutter : &step;
    m_cutter = cutOff ? m_cutter : nullptr;
    m_last = &step;
}

void Promises::requireOneFloor() const
{
    if (!m_hasFloor) {
        throw Failure{Problem{
            .rule = "no-space",
            .message =
                fmt::format("there is no floor after {}; add a layout, such as caves, or let it leave some",
                            describePass(*m_last)),
            .inList = {m_last->place, "caves", m_last->place.value_or(0)}}};
    }
    if (m_cutter == nullptr) {
        return;
    }
    Problem problem{.rule = "unreachable-floor", .cell = m_cutOff, .inList = {m_cutter->place}};
    if (m_last->is(connectPassId) && m_last->entry->scope.isWholeMap()) {
        problem.message = fmt::format(
            "in every layout that was tried, {} leaves floor that {} cannot reach without spoiling what is "
            "painted or locked; give it more space",
            describePass(*m_cutter), describePass(*m_last));
        throw Misplaced{problem};
    }
    problem.inList.mend = connectPassId;
    problem.inList.mendPlace = m_last->place.value_or(0) + 1;
    problem.message = fmt::format("{} leaves floor cut off; add connect after {}", describePass(*m_cutter),
                                  m_cutter == m_last ? "it" : describePass(*m_last));
    throw Failure{problem};
}

void Promises::requireAllKept() const
{
    if (m_last == nullptr) {
        return;
    }
    Problems problems = checkLevel(m_draft.level);
    problems = problems.empty() ? checkLocksHold(m_draft.level) : problems;
    if (!problems.empty()) {
        Problem problem = problems.front();
        problem.message = fmt::format(
            "in every layout that was tried, {} after {}; keep that pass to a smaller part, or move it "
            "before ends",
            problem.message, describePass(*m_last));
        problem.inList.place = m_last->place;
        throw Misplaced{problem};
    }
}

} // namespace mattock
