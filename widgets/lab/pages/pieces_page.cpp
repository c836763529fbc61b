#include "widgets/lab/pages/pieces_page.h"

#include "generators/lab/piece_usage.h"
#include "widgets/common/controls/layouts.h"
#include "widgets/common/controls/strings.h"
#include "widgets/lab/session/number_text.h"
#include "widgets/lab/session/search_text.h"

#include <algorithm>

namespace mattock {

PiecesPage::PiecesPage(LabSession& lab)
    : LabPage{lab},
      m_used{new Ranking{lab, "used_pieces", tr("Share of the levels that hold each piece")}},
      m_unused{new Ranking{lab, "unused_pieces", tr("Never used")}}
{
    layOut(this, pageMargins, makeRow({{m_used, 3}, {m_unused, 2}}, gap));
}

std::optional<double> PiecesPage::baselineShareOf(const std::string& piece) const
{
    const LiveSweep* baseline = session().baseline();
    if (baseline == nullptr) {
        return std::nullopt;
    }
    const std::vector<PiecePtr>& pieces = baseline->project().pieces;
    const auto place = std::ranges::find(pieces, piece, &Piece::name) - pieces.begin();
    return rateOf(baseline->summary().usageOf(place).levels, baseline->summary().levels()).share;
}

void PiecesPage::refresh()
{
    const LiveSweep* sweep = session().sweep();
    const Summary& summary = session().summary();
    std::vector<Ranking::Entry> used;
    std::vector<Ranking::Entry> unused;
    for (const auto& [piece, tally, absence] : summary.levels() > summary.failed()
                                                   ? pieceUsageOf(summary, sweep->order(), sweep->project())
                                                   : std::vector<PieceUsage>{}) {
        if (tally.levels == 0) {
            unused.push_back(
                {.title = qt(piece->name), .detail = capitalised(qt(absence)) + '.', .piece = piece->name});
            continue;
        }
        const double share = rateOf(tally.levels, summary.levels()).share;
        used.push_back(
            {.title = qt(piece->name),
             .detail = tr("%1 levels, %2 times in each")
                           .arg(countText(tally.levels), numberText(static_cast<double>(tally.placements)
                                                                    / static_cast<double>(tally.levels))),
             .value = percentText(share),
             .share = share,
             .baselineShare = baselineShareOf(piece->name),
             .search = testSearch("uses", piece->name),
             .piece = piece->name});
    }
    const bool anyUsed = !used.empty();
    m_used->display(std::move(used),
                    tr("The chunks, caverns and rooms that levels are built from will be listed here."));
    m_unused->display(std::move(unused),
                      anyUsed ? tr("Every piece that these levels could hold has appeared.")
                              : tr("Pieces that never appear will be listed here, with the reason."));
}

} // namespace mattock
