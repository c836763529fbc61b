#include "widgets/lab/match_view.h"

#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/layouts.h"
#include "widgets/common/controls/strings.h"
#include "widgets/lab/charts/chart_style.h"
#include "widgets/lab/session/number_text.h"

namespace mattock {

namespace {

QString captionOf(const SweepRow* row, const Column& column)
{
    if (row == nullptr) {
        return "…";
    }
    if (!row->ok()) {
        return labelFor(row->failure->rule);
    }
    const std::optional<int> value = column.read(*row);
    return value ? labelFor(column.title()) + ' ' + numberText(*value) : QString{};
}

QString secondLineOf(const SweepRow* row)
{
    QStringList parts;
    if (row != nullptr && !row->preset.empty()) {
        parts << MatchView::tr("Depth %1").arg(row->depth);
    }
    if (row != nullptr && row->playout) {
        const std::array endings{MatchView::tr("gave up"), MatchView::tr("won"),
                                 MatchView::tr("killed by %1").arg(qt(row->playout->killer)),
                                 MatchView::tr("gave up")};
        parts << endings.at(static_cast<std::size_t>(row->playout->ending));
    }
    return capitalised(parts.join(", "));
}

} // namespace

MatchView::MatchView(int number)
    : m_card{new LevelCard},
      m_caption{makeLabel()},
      m_watch{makeButton(makeAction(
          this, {QStringLiteral("watch_match_%1").arg(number), tr("Watch the bot play this level"), "play"},
          [this] { Q_EMIT replayWanted(m_isBaseline, m_seed, m_request.order.depth); }))},
      m_pin{makeButton(makeAction(
          this, {QStringLiteral("pin_match_%1").arg(number), tr("Pin this seed"), "pin"}, [this] { pin(); }))}
{
    m_card->setObjectName(QStringLiteral("match_card_%1").arg(number));
    m_caption->setFont(smallFont(font()));
    m_caption->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_caption->setProperty("muted", true);
    QBoxLayout* buttons = makeRow({emptySpace}, 3);
    layOut(m_card, {4, 4, 4, 4}, buttons);
    for (QToolButton* button : {m_watch, m_pin}) {
        button->setIconSize({14, 14});
        button->setStyleSheet("QToolButton { background: palette(button); padding: 2px; } QToolButton:hover "
                              "{ border-color: palette(link); }");
        buttons->addWidget(button, 0, Qt::AlignBottom);
    }
    layOut(this, {}, makeColumn({{m_card, 1}, m_caption}, 2));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    connect(m_card, &LevelCard::clicked, this, [this] {
        if (const PiecePtr handMade = m_request.piece()) {
            Q_EMIT pieceOpened(handMade->name);
        } else {
            Q_EMIT opened(m_request.order);
        }
    });
    connect(m_card, &LevelCard::redrawn, this, [this] {
        m_pin->setEnabled(m_card->level() != nullptr);
        m_pin->setVisible(!m_isBaseline && !m_request.piece() && m_pin->isEnabled());
    });
}

void MatchView::display(const LiveSweep& sweep, const SweepRow& row, const Column& column, bool isBaseline)
{
    const std::optional<PlannedLevel> planned = sweep.planLike(row);
    if (!planned) {
        clear();
        return;
    }
    m_seed = row.seed;
    m_isBaseline = isBaseline;
    const LevelCard::Request wanted{.snapshot = sweep.snapshot(),
                                    .order = planned->order,
                                    .lit = m_request.lit,
                                    .planned = sweep.order().isCampaign() ? planned : std::nullopt};
    if (!wanted.makesSameLevelAs(m_request)) {
        m_request = wanted;
        m_pin->setEnabled(false);
        m_card->request(m_request);
    }
    const SweepRow* own = sweep.rowLike(row);
    const QString caption = (captionOf(own, column) + '\n' + secondLineOf(own)).trimmed();
    m_caption->setText(caption);
    m_caption->setToolTip(
        plainTip(own != nullptr && !own->ok() ? capitalised(qt(describe(*own->failure))) : caption));
    m_watch->setVisible(own != nullptr && own->playout.has_value());
    m_pin->setVisible(!isBaseline && !m_request.piece()
                      && (own == nullptr || own->ok() || m_card->level() != nullptr));
    m_card->show();
}

void MatchView::pin()
{
    // A pin holds what the preset makes, without the threat and the warp point that a campaign adds.
    Q_EMIT pinWanted(m_request.order,
                     m_request.planned ? m_request.snapshot->make(m_request.order, {}) : m_card->level());
}

void MatchView::clear()
{
    m_card->hide();
    m_caption->clear();
    m_caption->setToolTip({});
}

void MatchView::setLit(bool lit)
{
    if (std::exchange(m_request.lit, lit) != lit) {
        m_card->request(m_request);
    }
}

} // namespace mattock
