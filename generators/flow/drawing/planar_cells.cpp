#include "generators/flow/drawing/planar_cells.h"

// Or an older Boost would use std::unary_function, which libc++ has dropped.
#define BOOST_NO_CXX98_FUNCTION_BASE

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/boyer_myrvold_planar_test.hpp>
#include <boost/graph/chrobak_payne_drawing.hpp>
#include <boost/graph/make_biconnected_planar.hpp>
#include <boost/graph/make_connected.hpp>
#include <boost/graph/make_maximal_planar.hpp>
#include <boost/graph/planar_canonical_ordering.hpp>

#include <numeric>

namespace mattock {

namespace {

using FilledGraph = boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS, boost::no_property,
                                          boost::property<boost::edge_index_t, int>>;
using FilledEmbedding = std::vector<std::vector<FilledGraph::edge_descriptor>>;

/// False if the graph is not planar.
bool embedAfresh(FilledGraph& graph, FilledEmbedding& embedding)
{
    for (int index = 0; const auto& edge : boost::make_iterator_range(boost::edges(graph))) {
        boost::put(boost::edge_index, graph, edge, index++);
    }
    embedding.assign(boost::num_vertices(graph), {});
    return boost::boyer_myrvold_planarity_test(boost::boyer_myrvold_params::graph = graph,
                                               boost::boyer_myrvold_params::embedding = embedding.data());
}

} // namespace

/// Chrobak and Payne's drawing needs every face to be a triangle, so links are added until that is so.
std::optional<std::vector<Point>> planarCells(const FlowGraph& graph, Rng dice)
{
    // Their order decides which face is the outer one.
    std::vector<int> vertexOf(graph.nodeCount());
    std::iota(vertexOf.begin(), vertexOf.end(), 0);
    dice.shuffle(vertexOf);
    FilledGraph filled(vertexOf.size());
    for (int link = 0; link < graph.linkCount(); ++link) {
        boost::add_edge(vertexOf[graph.ends(link).from], vertexOf[graph.ends(link).to], filled);
    }
    FilledEmbedding embedding;
    boost::make_connected(filled);
    if (!embedAfresh(filled, embedding)) {
        return std::nullopt;
    }
    boost::make_biconnected_planar(filled, embedding.data());
    embedAfresh(filled, embedding);
    boost::make_maximal_planar(filled, embedding.data());
    embedAfresh(filled, embedding);

    struct Drawn {
        std::size_t x = 0;
        std::size_t y = 0;
    };
    std::vector<FilledGraph::vertex_descriptor> order;
    std::vector<Drawn> drawn(vertexOf.size());
    boost::planar_canonical_ordering(filled, embedding.data(), std::back_inserter(order));
    const auto around =
        boost::make_iterator_property_map(embedding.begin(), boost::get(boost::vertex_index, filled));
    boost::chrobak_payne_straight_line_drawing(filled, around, order.begin(), order.end(), drawn.data());
    return transformed(vertexOf, [&drawn](int vertex) {
        return Point{static_cast<int>(drawn[vertex].x), static_cast<int>(drawn[vertex].y)};
    });
}

} // namespace mattock
