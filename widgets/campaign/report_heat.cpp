#include "widgets/campaign/report_heat.h"

#include "widgets/canvas/canvas.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/fields.h"
#include "widgets/common/controls/layouts.h"
#include "widgets/common/controls/strings.h"
#include "widgets/lab/charts/heat_legend.h"
#include "widgets/lab/charts/piece_heat_view.h"

#include <QMenu>
#include <QStackedWidget>

#include <numeric>

namespace mattock {

ReportHeat::ReportHeat(ReportDesk& desk, Document& document, Canvas& canvas, QMenu& menu)
    : m_desk{desk},
      m_document{document},
      m_bar{new QWidget},
      m_measure{HeatLegend::makeChooser("report_heat_measure", tr("None"))},
      m_byPiece{makeToggle(this, {"report_heat_by_piece", tr("Show the reports' heat by piece"), "grid"},
                           [this](bool on) {
                               if (on && !measure()) {
                                   m_measure->display(std::string{heatMeasureNames[HeatMeasure::Routes]});
                               }
                               Q_EMIT layerChanged();
                           })},
      m_status{named(makeCaption(), "report_heat_status", {})},
      m_views{new QStackedWidget},
      m_legend{new HeatLegend{canvas, "report_heat"}},
      m_pieces{new PieceHeatView{document, "report_piece_heat"}},
      m_folding{[this](LatestJob<PieceHeats>::ResultOrProblem result) {
          if (auto* heats = std::get_if<PieceHeats>(&result)) {
              m_pieces->display(std::move(*heats), tr("Nobody entered one of the project's pieces in these "
                                                      "reports. Those that are entered will be shown here."));
          } else {
              m_pieces->display({}, capitalised(qt(describe(std::get<Problem>(result)))));
          }
      }}
{
    m_byPiece->setIconText(tr("By piece"));
    menu.addAction(m_byPiece);
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    layOut(m_bar, {8, 3, 8, 3},
           makeRow({makeLabel(tr("Heat")),
                    m_measure,
                    makeButton(m_byPiece, Qt::ToolButtonTextBesideIcon),
                    {m_status, 1}},
                   8));
    m_views->addWidget(&canvas);
    m_views->addWidget(m_pieces);
    layOut(this, {}, makeColumn({m_bar, {m_views, 1}, m_legend}, 0));

    const auto unfold = [this] {
        m_folding.cancel();
        if (std::exchange(m_isFolded, false)) {
            m_pieces->display({}, tr("Replaying the reports…"));
        }
    };
    connect(&desk, &ReportDesk::listChanged, this, unfold);
    connect(&document, &Document::changed, this, [this, unfold] {
        unfold();
        refresh();
    });
    connect(&desk, &ReportDesk::routesTraced, this, &ReportHeat::refresh);
    connect(m_pieces, &PieceHeatView::pieceChosen, &desk, &ReportDesk::pieceChosen);
    connect(m_measure, &ChoiceField::edited, this, [this] {
        m_byPiece->setChecked(m_byPiece->isChecked() && measure());
        Q_EMIT layerChanged();
    });
    m_pieces->display({}, tr("Replaying the reports…"));
    refresh();
}

void ReportHeat::setOffered(bool offered)
{
    m_offered = offered;
    refresh();
}

CanvasLayer* ReportHeat::layer() const
{
    return measure() ? &m_legend->layer() : nullptr;
}

std::optional<HeatMeasure> ReportHeat::measure() const
{
    return m_offered ? heatMeasureNames.find(m_measure->chosen()) : std::nullopt;
}

bool ReportHeat::showsPieces() const
{
    return measure() && m_byPiece->isChecked();
}

void ReportHeat::refresh()
{
    m_bar->setVisible(m_offered);
    m_byPiece->setEnabled(m_offered);
    m_legend->setVisible(measure() && !showsPieces());
    m_views->setCurrentIndex(showsPieces() ? 1 : 0);
    m_desk.setTracingAll(showsPieces());
    if (showsPieces()) {
        fold();
    } else if (measure()) {
        showMap();
    } else {
        m_status->clear();
    }
}

void ReportHeat::showMap()
{
    HeatPicture picture{.measure = measure().value_or(HeatMeasure::Routes)};
    for (const int entry : m_desk.onSameMap()) {
        if (const auto& trace = m_desk.entries().at(entry).trace) {
            picture.tally += trace->heat;
        }
    }
    m_legend->display(std::move(picture));
    m_status->setText(tr("This map: %1").arg(describeVisits(m_desk.onSameMap())));
}

void ReportHeat::fold()
{
    const std::vector<ReportDesk::Entry>& entries = m_desk.entries();
    std::vector<int> all(entries.size());
    std::iota(all.begin(), all.end(), 0);
    m_status->setText(tr("All maps: %1").arg(describeVisits(all)));
    m_pieces->setMeasure(measure().value_or(HeatMeasure::Routes));
    if (m_isFolded || std::ranges::any_of(entries, [](const auto& entry) { return !entry.trace; })) {
        return;
    }
    m_isFolded = true;
    m_folding.start([entries, snapshot = m_document.snapshot()](const IsCancelled& cancelled) {
        PieceHeats heats;
        for (const ReportDesk::Entry& entry : entries) {
            if (cancelled()) {
                throw Cancelled{};
            }
            heats.add(*entry.level(), entry.trace->heat, snapshot->project());
        }
        return heats;
    });
}

QString ReportHeat::describeVisits(const std::vector<int>& entries) const
{
    int traced = 0;
    int astray = 0;
    for (const int entry : entries) {
        if (const auto& trace = m_desk.entries().at(entry).trace) {
            ++traced;
            astray += trace->isWhole ? 0 : 1;
        }
    }
    const QString runs = qt(counted(countOf(entries), "run"));
    if (traced < countOf(entries)) {
        return tr("replaying, %1 of %2").arg(traced).arg(runs);
    }
    return astray == 0 ? runs
                       : tr("%1, %2 of them only as far as the replay still plays").arg(runs).arg(astray);
}

} // namespace mattock
