#include "model/project/piece_versions.h"

#include <atomic>
#include <ranges>
#include <utility>

namespace mattock {

namespace {

/// Past so many missed edits like this one, catching up costs more than a copy.
std::size_t mostWorthReplaying(const PaintEdit& edit)
{
    constexpr std::size_t largestEdit = 4096;
    constexpr std::size_t ofCells = 256;
    constexpr std::size_t ofEntities = 4;
    if (edit.size() > largestEdit) {
        return 0;
    }
    return edit.added.empty() && edit.removed.empty() ? ofCells : ofEntities;
}

} // namespace

struct PieceVersions::Version {
    Piece piece;
    std::vector<PaintEdit> missed;
    /// Cleared by whichever thread lets go of the piece last.
    std::atomic<bool> isHeld = false;
};

std::shared_ptr<const Piece> PieceVersions::next(const Piece& piece, const PaintEdit& edit)
{
    if (!m_versions.empty() && &m_versions.back()->piece != &piece) {
        m_versions.clear();
    }
    std::erase_if(m_versions,
                  [&edit](const auto& each) { return each->missed.size() >= mostWorthReplaying(edit); });

    const auto newestFirst = std::views::reverse(m_versions);
    const auto spare = std::ranges::find_if(newestFirst, [](const auto& each) { return !each->isHeld; });
    const bool hasSpare = spare != newestFirst.end();
    const std::shared_ptr<Version> version = hasSpare ? *spare : std::make_shared<Version>();
    if (!hasSpare) {
        version->piece = piece;
    }
    std::erase(m_versions, version);
    for (const PaintEdit& missed : std::exchange(version->missed, {})) {
        missed.applyTo(version->piece.map);
    }
    edit.applyTo(version->piece.map);

    for (const std::shared_ptr<Version>& older : m_versions) {
        older->missed.push_back(edit);
    }
    m_versions.push_back(version);
    version->isHeld = true;
    return {&version->piece, [version](const Piece* /*released*/) { version->isHeld = false; }};
}

} // namespace mattock
