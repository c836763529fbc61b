#include "widgets/lab/charts/ranking.h"

#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/layouts.h"
#include "widgets/common/controls/look.h"
#include "widgets/common/controls/strings.h"
#include "widgets/lab/charts/chart_style.h"
#include "widgets/render/thumbnail.h"

#include <QStyledItemDelegate>

#include <algorithm>

namespace mattock {

namespace {

constexpr int pictureSide = 40;
constexpr int barHeight = 5;

QColor colorOf(Ranking::Tone tone, const ChartInk& ink)
{
    return std::array{ink.main, ink.good, ink.bad}.at(static_cast<std::size_t>(tone));
}

void drawBar(QPainter& painter, const QRectF& track, const Ranking::Entry& entry)
{
    const ChartInk ink;
    painter.setPen(Qt::NoPen);
    painter.setBrush(marks::faded(ink.line, 130));
    painter.drawRoundedRect(track, 2, 2);
    if (const double share = entry.share.value_or(0); share > 0) {
        painter.setBrush(colorOf(entry.tone, ink));
        painter.drawRoundedRect(
            QRectF{track.topLeft(), QSizeF{std::max(3., track.width() * share), track.height()}}, 2, 2);
    }
    if (const auto share = entry.baselineShare) {
        painter.fillRect(
            QRectF{track.left() + ((track.width() - 2) * *share), track.top() - 2, 2, track.height() + 4},
            ink.baseline);
    }
}

} // namespace

class Ranking::Delegate : public QStyledItemDelegate {
public:
    explicit Delegate(Ranking& ranking) : QStyledItemDelegate{&ranking}, m_ranking{ranking} {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Entry& entry = m_ranking.m_entries.at(index.row());
        const int text =
            option.fontMetrics.height() + detailHeight(entry, option) + (entry.share ? barHeight + 5 : 0);
        return {0, std::max(entry.piece.empty() ? 0 : pictureSide, text) + 12};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Entry& entry = m_ranking.m_entries.at(index.row());
        const ChartInk ink;
        option.widget->style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter, option.widget);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        const QRect area = option.rect.adjusted(6, 6, -6, -6);
        if (const QImage picture = m_ranking.pictureOf(entry.piece); !picture.isNull()) {
            const QSizeF spare = QSizeF{pictureSide, pictureSide} - picture.deviceIndependentSize();
            painter->drawImage(area.topLeft() + QPoint{qRound(spare.width() / 2), qRound(spare.height() / 2)},
                               picture);
        } else if (!entry.iconName.isEmpty()) {
            icon(entry.iconName, colorOf(entry.tone, ink)).paint(painter, {area.topLeft(), QSize{18, 18}});
        }
        QRectF line = area.adjusted(indentOf(entry), 0, 0, 0);
        if (entry.share) {
            drawBar(*painter, {line.left(), line.bottom() - barHeight, line.width(), barHeight}, entry);
        }
        line.setHeight(option.fontMetrics.height());
        painter->setFont(strongFont(option.font));
        drawLine(*painter, line, entry.value, entry.tone == Tone::Plain ? ink.text : colorOf(entry.tone, ink),
                 Qt::AlignRight);
        const int taken = painter->fontMetrics().horizontalAdvance(entry.value) + 8;
        painter->setFont(option.font);
        drawLine(*painter, line.adjusted(0, 0, -taken, 0), entry.title, ink.text);
        painter->setFont(smallFont(option.font));
        painter->setPen(ink.muted);
        painter->drawText(QRectF{line.bottomLeft(), area.bottomRight() + QPoint{1, 1}}, Qt::TextWordWrap,
                          entry.detail);
        painter->restore();
    }

private:
    static int indentOf(const Entry& entry)
    {
        if (!entry.piece.empty()) {
            return pictureSide + 10;
        }
        return entry.iconName.isEmpty() ? 0 : 26;
    }

    int detailHeight(const Entry& entry, const QStyleOptionViewItem& option) const
    {
        const QRect room{0, 0, m_ranking.m_list->viewport()->width() - indentOf(entry) - 12, 0};
        return entry.detail.isEmpty() ? 0
                                      : QFontMetrics{smallFont(option.font)}
                                            .boundingRect(room, Qt::TextWordWrap, entry.detail)
                                            .height();
    }

    Ranking& m_ranking;
};

Ranking::Ranking(LabSession& session, const QString& id, const QString& title)
    : Ranking{session.document(), id, title}
{
    connect(this, &Ranking::searchChosen, &session, &LabSession::setSearch);
    connect(this, &Ranking::pieceChosen, &session, &LabSession::pieceChosen);
    connect(this, &Ranking::flowChosen, &session, &LabSession::flowChosen);
}

Ranking::Ranking(Document& document, const QString& id, const QString& title)
    : m_document{document},
      m_title{makeLabel(title)},
      m_heading{new QHBoxLayout},
      m_list{named(new QListWidget, id, title)},
      m_hint{named(makeHint(), id + "_hint", {})}
{
    m_title->setFont(strongFont(font()));
    m_title->setContentsMargins(6, 8, 0, 8);
    m_heading->addWidget(m_title, 1);
    m_list->setItemDelegate(new Delegate{*this});
    m_list->setStyleSheet("QListView { background: transparent; }");
    m_list->setResizeMode(QListView::Adjust);
    m_list->setVerticalScrollMode(QListView::ScrollPerPixel);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_hint->setAlignment(Qt::AlignCenter);
    m_hint->setMargin(16);
    layOut(this, {5, 5, 5, 5}, makeColumn({m_heading, {m_list, 1}, {m_hint, 1}}, 2));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    connect(m_list, &QListWidget::itemSelectionChanged, this, [this] { choose(current()); });
    connect(m_list, &QListWidget::itemClicked, this, [this] { choose(current()); });
    connect(m_list, &QListWidget::activated, this, [this](const QModelIndex& index) {
        if (const Entry entry = m_entries.at(index.row()); !entry.piece.empty()) {
            Q_EMIT pieceChosen(entry.piece, entry.cell);
        } else if (!entry.inFlow.flow.empty()) {
            Q_EMIT flowChosen(entry.inFlow);
        }
    });
}

void Ranking::addCommand(QAction* action)
{
    m_heading->addWidget(makeButton(action));
}

void Ranking::choose(int row)
{
    if (const QString search = row >= 0 ? m_entries.at(row).search : QString{}; !search.isEmpty()) {
        Q_EMIT searchChosen(search);
    }
    Q_EMIT currentChanged();
}

void Ranking::display(std::vector<Entry> entries, const QString& whenEmpty)
{
    // Entries change places while a sweep runs, and the choice follows its own.
    const QSignalBlocker quiet{m_list};
    const auto keyOf = [](const Entry& entry) {
        return entry.search.isEmpty() ? qt(entry.piece) : entry.search;
    };
    const QString chosen = current() >= 0 ? keyOf(m_entries.at(current())) : QString{};
    while (m_list->count() > countOf(entries)) {
        delete m_list->takeItem(m_list->count() - 1);
    }
    m_entries = std::move(entries);
    for (int row = 0; const Entry& entry : m_entries) {
        QListWidgetItem* item = row < m_list->count() ? m_list->item(row) : new QListWidgetItem{m_list};
        const QString text = QStringList{entry.title, entry.value, entry.detail}.join('\n').trimmed();
        item->setText(text);
        const QString inFlow =
            entry.inFlow.flow.empty() ? QString{} : '\n' + tr("Double-click to see it in its flow.");
        item->setToolTip(
            plainTip(text + (entry.piece.empty() ? inFlow : '\n' + tr("Double-click to paint the piece."))));
        if (!chosen.isEmpty() && keyOf(entry) == chosen && row != current()) {
            m_list->setCurrentRow(row);
        }
        ++row;
    }
    m_hint->setText(whenEmpty);
    m_hint->setVisible(m_entries.empty());
    m_list->setVisible(!m_entries.empty());
    m_list->doItemsLayout();
}

QImage Ranking::pictureOf(const std::string& piece)
{
    const std::shared_ptr<const Snapshot>& snapshot = m_document.snapshot();
    if (std::exchange(m_pictured, snapshot) != snapshot) {
        m_pictures.clear();
    }
    QImage& picture = m_pictures[piece];
    if (const PiecePtr found = picture.isNull() ? snapshot->project().findPiece(piece) : nullptr) {
        const auto level = std::make_shared<const Level>(levelOf(*found, snapshot->project()));
        picture =
            thumbnailOf(snapshot->sceneOf(level), QSize{pictureSide, pictureSide} * devicePixelRatioF());
        picture.setDevicePixelRatio(devicePixelRatioF());
    }
    return picture;
}

void Ranking::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter{this};
    drawCard(painter, *this);
}

} // namespace mattock
