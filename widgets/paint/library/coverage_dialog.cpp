#include "widgets/paint/library/coverage_dialog.h"

#include "model/project/edits/starter_pieces.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/look.h"
#include "widgets/common/controls/screen_fit.h"
#include "widgets/common/controls/strings.h"
#include "widgets/paint/library/openings.h"

#include <QDialogButtonBox>
#include <QHeaderView>
#include <QPushButton>

namespace mattock {
namespace {

/// With fewer, a player soon sees the same chunk again.
constexpr int enough = 3;

QString nameOf(DepthRange band)
{
    if (!band.max) {
        return CoverageDialog::tr("Depth %1+").arg(band.min);
    }
    return *band.max == band.min ? CoverageDialog::tr("Depth %1").arg(band.min)
                                 : CoverageDialog::tr("Depth %1–%2").arg(band.min).arg(*band.max);
}

QTableWidgetItem* itemFor(int count)
{
    auto* item = new QTableWidgetItem{QString::number(count)};
    item->setTextAlignment(Qt::AlignCenter);
    item->setBackground(marks::faded(marks::good, std::min(12 + (count * 5), 70)));
    if (count < enough) {
        item->setText(count == 0 ? CoverageDialog::tr("none") : CoverageDialog::tr("only %1").arg(count));
        item->setBackground(marks::faded(count == 0 ? marks::bad : marks::accent, count == 0 ? 120 : 80));
    }
    return item;
}

} // namespace

CoverageDialog::CoverageDialog(PaintSession& session, QWidget* parent)
    : QDialog{parent},
      m_session{session},
      m_coverage{session.chunks().coverage(session.chunkSize())},
      m_table{named(new QTableWidget, "coverage_table", tr("Chunks by openings and depth"))}
{
    setWindowTitle(tr("Coverage"));
    constexpr int rowHeight = 26;
    constexpr int columnWidth = 92;
    m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_table->setSelectionMode(QAbstractItemView::NoSelection);
    m_table->setTabKeyNavigation(false);
    m_table->viewport()->setCursor(Qt::PointingHandCursor);
    m_table->horizontalHeader()->setMinimumSectionSize(columnWidth);
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_table->verticalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    fill();
    auto* buttons = makeDialogButtons(*this, QDialogButtonBox::Close);
    buttons->button(QDialogButtonBox::Close)->setAutoDefault(false);
    makeColumn(
        this,
        {makeHint(
             tr("How many chunks of %1×%2 open on just these sides, turned as they allow. Click a gap to "
                "start a chunk that fills it.")
                 .arg(session.chunkSize().width)
                 .arg(session.chunkSize().height)),
         {m_table, 1},
         buttons});
    resizeWithinScreen(*this, {std::clamp(220 + (columnWidth * m_table->columnCount()), 440, 1100),
                               130 + (rowHeight * (m_table->rowCount() + 1))});
    connect(m_table, &QTableWidget::clicked, this, &CoverageDialog::startChunk);
    connect(m_table, &QTableWidget::activated, this, &CoverageDialog::startChunk);
}

void CoverageDialog::fill()
{
    const std::vector<Sides> sets = allOpeningSets();
    m_table->setRowCount(countOf(sets));
    m_table->setColumnCount(countOf(m_coverage.bands));
    for (int band = 0; band < m_table->columnCount(); ++band) {
        m_table->setHorizontalHeaderItem(band, new QTableWidgetItem{nameOf(m_coverage.bands[band])});
    }
    for (int row = 0; row < m_table->rowCount(); ++row) {
        m_table->setVerticalHeaderItem(row, new QTableWidgetItem{iconOf(sets[row]), nameOf(sets[row])});
        for (int band = 0; band < m_table->columnCount(); ++band) {
            m_table->setItem(row, band, itemFor(m_coverage.counts.at(sets[row].bits)[band]));
        }
    }
}

void CoverageDialog::startChunk(const QModelIndex& index)
{
    // Where one click also activates, both signals arrive.
    if (result() == Accepted) {
        return;
    }
    accept();
    m_session.addChunk(allOpeningSets()[index.row()], m_coverage.bands[index.column()]);
}

} // namespace mattock
