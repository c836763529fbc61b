#pragma once

#include "model/disk/files.h"
#include "model/files/project/flow_file.h"
#include "model/grid/connections.h"
#include "tests/support/flow_sketch.h"
#include "tests/support/generator_library.h"
#include "tests/support/scratch_folder.h"

#include <QDir>

#include <fmt/core.h>

namespace mattock::test {

/// The rooms in a folder of text files.
inline std::vector<Piece> roomsInFolder(const QString& folder)
{
    std::vector<Piece> rooms;
    for (const QFileInfo& file : QDir{folder}.entryInfoList({"*.txt"}, QDir::Files, QDir::Name)) {
        const std::string text = readFile(file.filePath());
        Picture rows = transformed(split(text, '\n'), [](std::string_view row) { return std::string{row}; });
        std::erase(rows, "");
        const std::size_t width = std::ranges::max(rows, {}, &std::string::length).size();
        for (std::string& row : rows) {
            row.resize(width, ' ');
        }
        rooms.push_back(sketchOf(file.baseName().toStdString(), PieceKind::Room, rows));
    }
    return rooms;
}

/// Edgar's rooms and graphs, in a project that has no flows if the samples are absent.
inline Project sampleFlowProject()
{
    Project project = projectOf(roomsInFolder(samplePath("flows/rooms")));
    for (const QFileInfo& file : QDir{samplePath("flows")}.entryInfoList({"*.json"}, QDir::Files)) {
        project.put(readFlow(JsonNode::parse(readFile(file.filePath()), file.fileName().toStdString()),
                             *project.content));
    }
    return project;
}

using NodePairs = std::vector<std::pair<int, int>>;

/// The first node is the start, and the last the exit.
inline Flow flowOfPairs(const NodePairs& pairs, std::string name = "test")
{
    Flow flow{.name = std::move(name)};
    for (const auto& [from, to] : pairs) {
        while (countOf(flow.nodes) <= std::max(from, to)) {
            flow.nodes.push_back({.name = std::to_string(flow.nodes.size())});
        }
        flow.links.push_back({std::to_string(from), std::to_string(to)});
    }
    flow.nodes.front().isStart = true;
    flow.nodes.back().isExit = true;
    return flow;
}

inline NodePairs gridPairs(Size size)
{
    NodePairs pairs;
    for (const Point cell : Rect::at({}, size)) {
        const int node = (cell.y * size.width) + cell.x;
        if (cell.x > 0) {
            pairs.emplace_back(node - 1, node);
        }
        if (cell.y > 0) {
            pairs.emplace_back(node - size.width, node);
        }
    }
    return pairs;
}

/// As many links as a planar graph can have: each new node stands in a triangle of older ones.
inline NodePairs trianglePairs(int nodes, Rng& rng)
{
    NodePairs pairs{{0, 1}, {1, 2}, {0, 2}};
    std::vector<std::array<int, 3>> triangles{{0, 1, 2}, {0, 1, 2}};
    for (int node = 3; node < nodes; ++node) {
        std::swap(triangles[rng.below(countOf(triangles))], triangles.back());
        const auto [a, b, c] = triangles.back();
        triangles.pop_back();
        triangles.insert(triangles.end(), {{a, b, node}, {b, c, node}, {a, c, node}});
        pairs.insert(pairs.end(), {{a, node}, {b, node}, {c, node}});
    }
    return pairs;
}

/// A random tree of the links, and `loops` more.
inline NodePairs thinned(NodePairs pairs, int loops, Rng& rng)
{
    rng.shuffle(pairs);
    Connections joined{countOf(pairs) + 1};
    std::erase_if(pairs, [&](std::pair<int, int> pair) {
        return !joined.join(pair.first, pair.second) && loops-- <= 0;
    });
    return pairs;
}

} // namespace mattock::test
