#include "widgets/dressing/rule_list.h"

#include "generators/dressing/dressing_check.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/list_rows.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace mattock {

namespace {

constexpr int ruleIconSide = 48;
constexpr int putIconSide = 18;
constexpr int summaryRole = Qt::AccessibleDescriptionRole;
/// A list of pixmaps.
constexpr int putsRole = Qt::UserRole;

/// Beside the pattern: the name, and under it what the rule puts and how often it did.
class RuleDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override
    {
        return {ruleIconSide, ruleIconSide + 10};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyleOptionViewItem row = option;
        initStyleOption(&row, index);
        const QStyle& style = *row.widget->style();
        const QRect area =
            style.subElementRect(QStyle::SE_ItemViewItemText, &row, row.widget).adjusted(5, 0, -2, 0);
        const QString name = std::exchange(row.text, {});
        style.drawControl(QStyle::CE_ItemViewItem, &row, painter, row.widget);

        const auto write = [&](const QRect& line, const QString& text, QPalette::ColorRole role) {
            painter->setPen(row.palette.color(role));
            painter->drawText(line, Qt::AlignVCenter,
                              row.fontMetrics.elidedText(text, Qt::ElideRight, line.width()));
        };
        QRect line{area.left(), area.center().y() - putIconSide - 2, area.width(), putIconSide};
        write(line, name, row.checkState == Qt::Checked ? QPalette::Text : QPalette::PlaceholderText);
        line.translate(0, putIconSide + 4);
        const QString summary = index.data(summaryRole).toString();
        const int summaryWidth = row.fontMetrics.horizontalAdvance(summary) + 4;
        for (const QVariant& put : index.data(putsRole).toList()) {
            if (line.width() >= summaryWidth + putIconSide + 1) {
                painter->drawPixmap(line.topLeft(), put.value<QPixmap>());
                line.setLeft(line.left() + putIconSide + 1);
            }
        }
        write(line.adjusted(line.left() > area.left() ? 3 : 0, 0, 0, 0), summary, QPalette::PlaceholderText);
    }
};

} // namespace

RuleList::RuleList(DressingSession& session) : m_session{session}
{
    named(this, "rules", tr("Rules"));
    setItemDelegate(new RuleDelegate{this});
    setIconSize({ruleIconSide, ruleIconSide});
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setDragDropMode(InternalMove);

    connect(this, &QListWidget::currentRowChanged, &session, &DressingSession::chooseRule);
    connect(this, &QListWidget::itemChanged, this, [this](const QListWidgetItem* ticked) {
        const bool isOn = ticked->checkState() == Qt::Checked;
        m_session.change(isOn ? tr("Turn a rule on") : tr("Turn a rule off"),
                         [&](Dressing& dressing) { dressing.rules.at(row(ticked)).isOn = isOn; });
    });
    connect(model(), &QAbstractItemModel::rowsMoved, this,
            [this](const QModelIndex& /*parent*/, int from, int /*last*/, const QModelIndex& /*target*/,
                   int before) {
                m_drawn.clear();
                m_session.moveRule(from, before > from ? before - 1 : before);
            });
    connect(&session, &DressingSession::changed, this, &RuleList::display);
}

void RuleList::setCounts(const std::vector<int>& counts)
{
    if (std::exchange(m_counts, counts) != counts) {
        display();
    }
}

void RuleList::display()
{
    constexpr int mostPuts = 5;
    const RulePictures pictures{m_session};
    std::vector<DressingRule> rules =
        m_session.dressing() != nullptr ? m_session.dressing()->rules : std::vector<DressingRule>{};
    const QSignalBlocker quiet{this};
    displayRows(*this, namesOf(rules));
    for (int index = 0; index < countOf(rules); ++index) {
        const DressingRule& rule = rules[index];
        QListWidgetItem& shown = *item(index);
        shown.setCheckState(rule.isOn ? Qt::Checked : Qt::Unchecked);
        shown.setData(summaryRole, summaryOf(rule, index));
        shown.setToolTip(plainTip(qt(rule.name)));
        if (pictures == m_pictures && index < countOf(m_drawn) && rule == m_drawn[index]) {
            continue;
        }
        QVariantList puts;
        for (int choice = 0; choice < std::min(mostPuts, countOf(rule.choices)); ++choice) {
            puts.append(pictures.iconOf(rule.choices[choice], putIconSide, devicePixelRatioF()));
        }
        shown.setData(putsRole, puts);
        shown.setIcon(untinted(pictures.iconOf(rule, ruleIconSide, devicePixelRatioF())));
    }
    if (currentRow() != m_session.ruleIndex() || selectedItems().isEmpty()) {
        setCurrentRow(m_session.ruleIndex());
    }
    m_pictures = pictures;
    m_drawn = std::move(rules);
}

QString RuleList::summaryOf(const DressingRule& rule, int index) const
{
    if (!rule.isOn) {
        return tr("off");
    }
    if (!faultsOfRule(rule, m_session.document().content()).empty()) {
        return tr("cannot run");
    }
    if (rule.choices.empty()) {
        return tr("puts nothing yet");
    }
    if (index >= countOf(m_counts)) {
        return {};
    }
    return m_counts[index] == 1 ? tr("1 place") : tr("%1 places").arg(m_counts[index]);
}

} // namespace mattock
