#pragma once

#include "generators/flow/plan/flow_graph.h"
#include "model/grid/rng.h"

#include <functional>
#include <set>

namespace mattock {

/// What a drawing must know of a flow. Two nodes have one link at most, and none is linked to itself.
struct FlowSketch {
    struct Line {
        /// Stairs may.
        bool mayCross = false;
        std::optional<Side> direction;
    };

    explicit FlowSketch(const Flow& flow);

    /// Without the links that may cross.
    FlowGraph onOneFloor() const;

    FlowGraph graph;
    /// One for each link of the graph.
    std::vector<Line> lines;
};

/// Each node on a cell of its own, and straight links between them.
class GridDrawing {
public:
    enum class Crossings { Costly, Barred };

    GridDrawing(const FlowSketch& sketch, std::vector<Point> cells);

    const std::vector<Point>& cells() const { return m_cells; }
    /// How often links cross, and then how untidy it is. Less is better.
    std::pair<int, double> flaws() const;

    void improve(int sweeps, Crossings crossings, Rng dice, const std::function<void()>& checkCancelled);
    /// Takes out each empty row and column that it is better without.
    void squeeze(const std::function<void()>& checkCancelled);
    /// Moves whole branches, which no step of one node could, so that the links they hang by are short.
    void pullInBranches(const std::function<void()>& checkCancelled);

private:
    struct Clashes {
        int crossings = 0;
        /// Links that run over nodes, and stairs that cross.
        double cost = 0;
    };

    double shapeCostAt(int node) const;
    Clashes clashesAt(int node) const;
    void addClashesOf(int link, Clashes& clashes) const;
    void addGraze(int link, int node, Clashes& clashes) const;
    /// The nodes that hang by `link` alone, on the side of its `to`; none if it is part of a loop.
    std::vector<int> branchBeyond(int link) const;
    Point cellToTry(int node, Rng& dice) const;
    void shake(int node, double heat, Crossings crossings, Rng& dice);

    const FlowSketch* m_sketch;
    std::vector<Point> m_cells;
    std::set<Point> m_taken;
};

} // namespace mattock
