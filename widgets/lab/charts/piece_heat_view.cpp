#include "widgets/lab/charts/piece_heat_view.h"

#include "widgets/canvas/canvas.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/layouts.h"
#include "widgets/common/controls/strings.h"
#include "widgets/lab/charts/heat_legend.h"
#include "widgets/lab/charts/ranking.h"
#include "widgets/lab/session/number_text.h"

namespace mattock {

PieceHeatView::PieceHeatView(Document& document, const QString& id)
    : m_document{document},
      m_ranking{new Ranking{document, id + "_ranking", tr("Pieces")}},
      m_canvas{named(new Canvas, id + "_canvas", tr("The chosen piece with its heat"))},
      m_legend{new HeatLegend{*m_canvas, id}},
      m_caveats{named(makeHint(), id + "_caveats", {})}
{
    setObjectName(id);
    m_canvas->setLayers({&m_legend->layer()});
    m_canvas->setMinimumSize(160, 100);
    m_caveats->setContentsMargins(8, 0, 8, 4);
    m_ranking->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    m_ranking->setFixedWidth(17 * fontMetrics().height());
    layOut(this, {}, makeRow({m_ranking, {makeColumn({{m_canvas, 1}, m_legend, m_caveats}, 0), 1}}, 8));
    m_legend->layer().onOpen([this](Point cell) {
        const bool isOnPiece = m_piece && m_piece->map.bounds().contains(cell);
        if (isOnPiece) {
            Q_EMIT pieceChosen(std::string{m_piece->name}, cell);
        }
        return isOnPiece;
    });
    connect(m_ranking, &Ranking::pieceChosen, this, &PieceHeatView::pieceChosen);
    connect(m_ranking, &Ranking::currentChanged, this, [this] {
        m_hasChosen = true;
        showChosen();
    });
}

void PieceHeatView::display(PieceHeats heats, const QString& whenEmpty)
{
    m_heats = std::move(heats);
    m_whenEmpty = whenEmpty;
    showRanking();
}

void PieceHeatView::setMeasure(HeatMeasure measure)
{
    if (std::exchange(m_measure, measure) != measure) {
        showRanking();
    }
}

void PieceHeatView::showRanking()
{
    m_ranked = m_heats.ranked(m_measure);
    std::vector<Ranking::Entry> entries;
    entries.reserve(m_ranked.size());
    double most = 0;
    for (const std::string& name : m_ranked) {
        const PieceHeat& heat = m_heats.pieces().at(name);
        const std::int64_t total = heat.tally.total(m_measure);
        most = std::max(most, heat.tally.perVisit(total));
        entries.push_back(
            {.title = qt(name),
             .detail = tr("Entered %1 of %2").arg(countText(heat.tally.visits), countText(heat.placements)),
             .value = HeatLegend::rateText(heat.tally, total, m_measure),
             .share = most > 0 ? heat.tally.perVisit(total) / most : 0,
             .piece = name,
             .cell = heat.tally.hottest(m_measure)});
    }
    m_ranking->setTitle(capitalised(HeatLegend::unitText(m_measure, true)));
    m_ranking->display(std::move(entries), tr("The pieces that were entered will be ranked here."));
    if (!m_ranked.empty() && (!m_hasChosen || m_ranking->current() < 0)) {
        const QSignalBlocker quiet{m_ranking};
        m_ranking->setCurrent(0);
    }
    showChosen();
}

void PieceHeatView::showChosen()
{
    const std::shared_ptr<const Snapshot>& snapshot = m_document.snapshot();
    const int row = m_ranking->current();
    const PiecePtr piece = row >= 0 ? snapshot->project().findPiece(m_ranked.at(row)) : nullptr;
    const PieceHeat heat = piece ? m_heats.pieces().at(piece->name) : PieceHeat{};
    if (!piece) {
        m_canvas->clearScene(m_whenEmpty);
    } else if (piece != m_piece || snapshot != m_drawn) {
        m_canvas->setScene(
            snapshot->sceneOf(std::make_shared<const Level>(levelOf(*piece, snapshot->project()))));
        m_canvas->fit();
    }
    m_piece = piece;
    m_drawn = snapshot;
    m_legend->display({heat.tally, m_measure, true, heat.repainted});
    m_caveats->setText(caveatsOf(heat));
    m_caveats->setVisible(!m_caveats->text().isEmpty());
}

QString PieceHeatView::caveatsOf(const PieceHeat& chosen) const
{
    constexpr std::size_t mostNames = 5;
    QStringList sentences;
    if (!chosen.repainted.empty()) {
        sentences +=
            tr("The hatched cells were otherwise in a level that was played, so the heat may not fit "
               "the piece as it is now.");
    }
    if (std::vector<std::string> names = m_heats.outdated(); !names.empty()) {
        if (names.size() > mostNames) {
            const QString rest = tr("%1 more").arg(names.size() - (mostNames - 1));
            names.resize(mostNames);
            names.back() = rest.toStdString();
        }
        sentences += tr("Left out, as resized, renamed or deleted since: %1.").arg(qt(listed(names)));
    }
    return sentences.join(' ');
}

} // namespace mattock
