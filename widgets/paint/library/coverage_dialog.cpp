#include "widgets/paint/library/coverage_dialog.h"

#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/layouts.h"
#include "widgets/common/controls/look.h"
#include "widgets/common/controls/screen_fit.h"
#include "widgets/paint/library/openings.h"

#include <QHeaderView>
#include <QPushButton>
#include <QTableWidget>

namespace mattock {
namespace {

/// With fewer, a player soon sees the same chunk again.
constexpr int enough = 3;
constexpr int bandWidth = 92;

QString nameOf(DepthRange band)
{
    if (!band.max) {
        return QDialog::tr("Depth %1+").arg(band.min);
    }
    return *band.max == band.min ? QDialog::tr("Depth %1").arg(band.min)
                                 : QDialog::tr("Depth %1–%2").arg(band.min).arg(*band.max);
}

QTableWidgetItem* itemFor(int count)
{
    auto* item = new QTableWidgetItem{QString::number(count)};
    item->setTextAlignment(Qt::AlignCenter);
    item->setBackground(marks::faded(marks::good, std::min(12 + (count * 5), 70)));
    if (count < enough) {
        item->setText(count == 0 ? QDialog::tr("none") : QDialog::tr("only %1").arg(count));
        item->setBackground(marks::faded(count == 0 ? marks::bad : marks::accent, count == 0 ? 120 : 80));
    }
    return item;
}

QTableWidget* makeCoverageTable(const Coverage& coverage)
{
    const std::vector<Sides> sets = allOpeningSets();
    auto* table = named(new QTableWidget{countOf(sets), countOf(coverage.bands)}, "coverage_table",
                        QDialog::tr("Chunks by openings and depth"));
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table->setSelectionMode(QAbstractItemView::NoSelection);
    table->setTabKeyNavigation(false);
    table->viewport()->setCursor(Qt::PointingHandCursor);
    table->horizontalHeader()->setMinimumSectionSize(bandWidth);
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table->verticalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    for (int band = 0; band < table->columnCount(); ++band) {
        table->setHorizontalHeaderItem(band, new QTableWidgetItem{nameOf(coverage.bands[band])});
    }
    for (int row = 0; row < table->rowCount(); ++row) {
        table->setVerticalHeaderItem(row, new QTableWidgetItem{iconOf(sets[row]), nameOf(sets[row])});
        for (int band = 0; band < table->columnCount(); ++band) {
            table->setItem(row, band, itemFor(coverage.counts.at(sets[row].bits)[band]));
        }
    }
    return table;
}

} // namespace

bool startChunkByCoverage(PaintSession& session, QWidget* parent)
{
    constexpr int rowHeight = 26;
    const Size size = session.chunkSize();
    const Coverage coverage = session.chunks().coverage(size);
    QDialog dialog{parent};
    dialog.setWindowTitle(QDialog::tr("Coverage"));
    const QString hint = QDialog::tr("How many chunks of %1×%2 open on just these sides, turned as they "
                                     "allow. Click a gap to start a chunk that fills it.");
    QTableWidget* table = makeCoverageTable(coverage);
    auto* buttons = makeDialogButtons(dialog, QDialogButtonBox::Close);
    buttons->button(QDialogButtonBox::Close)->setAutoDefault(false);
    dialog.setLayout(makeColumn({makeHint(hint.arg(size.width).arg(size.height)), {table, 1}, buttons}));
    resizeWithinScreen(dialog, {std::clamp(220 + (bandWidth * table->columnCount()), 440, 1100),
                                130 + (rowHeight * (table->rowCount() + 1))});
    const auto startChunk = [&](const QModelIndex& index) {
        // Where one click also activates, both signals arrive.
        if (dialog.result() != QDialog::Accepted) {
            dialog.accept();
            session.addChunk(allOpeningSets()[index.row()], coverage.bands[index.column()]);
        }
    };
    QObject::connect(table, &QTableWidget::clicked, &dialog, startChunk);
    QObject::connect(table, &QTableWidget::activated, &dialog, startChunk);
    return dialog.exec() == QDialog::Accepted;
}

} // namespace mattock
