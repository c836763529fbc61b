#include "model/project/chunk_catalogue.h"

#include <set>
#include <utility>

namespace mattock {
namespace {

bool overlap(DepthRange a, DepthRange b)
{
    return a.contains(b.min) || b.contains(a.min);
}

/// Whether `piece`, with the joints `others` and turned so, can lie on that side of a chunk with `own`.
bool meet(const std::vector<Joint>& own, Side side, const Piece& piece, const std::vector<Joint>& others,
          Orientation orientation)
{
    return std::ranges::any_of(others, [&](const Joint& painted) {
        const Joint other = oriented(painted, orientation, piece.map.size());
        return std::ranges::any_of(own, [&](const Joint& joint) {
            return joint.side == side && lineUp(joint, other)
                   && ((joint.leadsOut() && other.leadsIn()) || (joint.leadsIn() && other.leadsOut()));
        });
    });
}

} // namespace

void ChunkCatalogue::update(const Project& project)
{
    if (std::exchange(m_content, project.content) != project.content) {
        m_openings.clear();
    }
    auto known = std::exchange(m_openings, {});
    for (const PiecePtr& piece : project.pieces) {
        if (auto entry = known.extract(piece); !entry.empty()) {
            m_openings.insert(std::move(entry));
        } else if (piece->kind == PieceKind::Chunk) {
            m_openings[piece] = findJoints(*piece, m_content->tiles).usable;
        }
    }
}

bool ChunkCatalogue::opens(const PiecePtr& piece, Sides sides) const
{
    const auto entry = m_openings.find(piece);
    return entry != m_openings.end() && std::ranges::any_of(allOrientations, [&](Orientation orientation) {
               Sides turnedSides;
               for (const Joint& joint : entry->second) {
                   turnedSides.add(orientation.apply(joint.side));
               }
               return piece->allows(orientation) && turnedSides == sides;
           });
}

Coverage ChunkCatalogue::coverage(Size size) const
{
    std::vector<PiecePtr> inUse;
    std::set<int> starts{1};
    for (const auto& [piece, openings] : m_openings) {
        if (piece->weight > 0 && piece->map.size() == size) {
            inUse.push_back(piece);
            starts.insert({piece->depths.min, piece->depths.max.value_or(0) + 1});
        }
    }
    Coverage table;
    for (const int start : starts) {
        if (!table.bands.empty()) {
            table.bands.back().max = start - 1;
        }
        table.bands.push_back({start});
    }
    for (unsigned bits = 0; bits < Coverage::setCount; ++bits) {
        std::vector<int>& counts = table.counts.at(bits);
        counts.resize(table.bands.size());
        for (const PiecePtr& piece : inUse) {
            const bool fits = opens(piece, {bits});
            for (std::size_t band = 0; fits && band < counts.size(); ++band) {
                counts[band] += piece->depths.contains(table.bands[band].min) ? 1 : 0;
            }
        }
    }
    return table;
}

std::optional<Neighbour> ChunkCatalogue::neighbourOf(const PiecePtr& piece, Side side, const Rng& dice) const
{
    const auto own = m_openings.find(piece);
    if (own == m_openings.end()) {
        return std::nullopt;
    }
    std::optional<Neighbour> best;
    std::uint64_t highestLot = 0;
    for (const auto& [other, openings] : m_openings) {
        if (other == piece || other->weight == 0 || other->map.size() != piece->map.size()
            || !overlap(piece->depths, other->depths)) {
            continue;
        }
        for (const Orientation orientation : allOrientations) {
            // Lots go by name, so painting leaves a neighbour in place for as long as it fits.
            const std::uint64_t lot =
                dice.fork(sideNames[side]).fork(other->name).fork(orientation.code).state();
            if (lot >= highestLot && other->allows(orientation)
                && meet(own->second, side, *other, openings, orientation)) {
                best = Neighbour{other, orientation};
                highestLot = lot;
            }
        }
    }
    return best;
}

} // namespace mattock
