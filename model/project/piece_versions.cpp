#include "model/project/piece_versions.h"

#include <deque>
#include <map>
#include <mutex>

namespace mattock {
namespace {

/// The versions of a piece that follow from each other by small edits, numbered from 0.
class Lineage {
public:
    /// Only the thread that edits may ask.
    std::size_t newest() const { return m_newest; }

    /// The version after `current`, which must be the newest.
    std::unique_ptr<Piece> advance(const Piece& current, const PaintEdit& edit)
    {
        constexpr std::size_t mostEdits = 256;
        auto spare = takeSpare();
        const std::size_t missed = spare.empty() ? 0 : m_newest - spare.key();
        const bool catchesUp = !spare.empty() && missed <= m_edits.size();
        std::unique_ptr<Piece> piece =
            catchesUp ? std::move(spare.mapped()) : std::make_unique<Piece>(current);
        for (std::size_t index = m_edits.size() - (catchesUp ? missed : 0); index < m_edits.size(); ++index) {
            m_edits[index].applyTo(piece->map);
        }
        edit.applyTo(piece->map);
        m_edits.push_back(edit);
        // Catching up on moved entities can cost more than a copy.
        while (m_edits.size() > (edit.added.empty() && edit.removed.empty() ? mostEdits : 4)) {
            m_edits.pop_front();
        }
        ++m_newest;
        return piece;
    }

    /// From any thread.
    void retire(std::unique_ptr<Piece> piece, std::size_t version)
    {
        constexpr std::size_t mostSpares = 3;
        const std::scoped_lock lock{m_mutex};
        m_spares[version] = std::move(piece);
        if (m_spares.size() > mostSpares) {
            m_spares.erase(m_spares.begin());
        }
    }

private:
    using Spares = std::map<std::size_t, std::unique_ptr<Piece>>;

    Spares::node_type takeSpare()
    {
        const std::scoped_lock lock{m_mutex};
        return m_spares.empty() ? Spares::node_type{} : m_spares.extract(std::prev(m_spares.end()));
    }

    std::mutex m_mutex;
    Spares m_spares;
    /// The last of them led to the newest version.
    std::deque<PaintEdit> m_edits;
    std::size_t m_newest = 0;
};

/// The deleter of a version, which is also how a piece is traced to its lineage.
struct Retirement {
    std::shared_ptr<Lineage> lineage;
    std::size_t version = 0;

    void operator()(Piece* piece) const { lineage->retire(std::unique_ptr<Piece>{piece}, version); }
};

} // namespace

std::shared_ptr<const Piece> nextVersion(const std::shared_ptr<const Piece>& piece, const PaintEdit& edit)
{
    constexpr std::size_t largestWorthReplaying = 4096;
    if (edit.size() > largestWorthReplaying) {
        auto copy = std::make_shared<Piece>(*piece);
        edit.applyTo(copy->map);
        return copy;
    }
    const auto* known = std::get_deleter<Retirement>(piece);
    const bool continues = known != nullptr && known->version == known->lineage->newest();
    const std::shared_ptr<Lineage> lineage = continues ? known->lineage : std::make_shared<Lineage>();
    std::unique_ptr<Piece> next = lineage->advance(*piece, edit);
    return {next.release(), Retirement{lineage, lineage->newest()}};
}

} // namespace mattock
