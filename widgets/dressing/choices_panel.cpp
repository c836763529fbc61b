#include "widgets/dressing/choices_panel.h"

#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/layouts.h"
#include "widgets/common/controls/list_rows.h"
#include "widgets/common/controls/look.h"
#include "widgets/common/controls/typing.h"
#include "widgets/paint/forms/form_parts.h"

namespace mattock {

namespace {

constexpr int choiceIconSide = 48;

/// How often each is drawn, as a percentage.
std::vector<std::string> sharesAmong(const std::vector<DressingChoice>& choices)
{
    double total = 0;
    for (const DressingChoice& choice : choices) {
        total += choice.weight;
    }
    return transformed(choices, [total](const DressingChoice& choice) {
        const int share = qRound(100 * choice.weight / std::max(total, 1.0));
        return (share == 0 && choice.weight > 0 ? ChoicesPanel::tr("<1%")
                                                : ChoicesPanel::tr("%1%").arg(share))
            .toStdString();
    });
}

} // namespace

ChoicesPanel::ChoicesPanel(DressingSession& session, QMenu& menu)
    : m_session{session},
      m_pages{new QStackedWidget},
      m_strip{named(new QListWidget, "choices", tr("What the rule puts"))},
      m_weight{makeBareNumber("choice_weight", tr("Weight"), 0, limits::weight)},
      m_facing{new ChoiceField{"choice_facing", tr("Facing")}},
      m_details{new QWidget}
{
    m_strip->setViewMode(QListView::IconMode);
    m_strip->setMovement(QListView::Static);
    m_strip->setWrapping(false);
    m_strip->setIconSize({choiceIconSide, choiceIconSide});
    m_strip->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_strip->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_weight->setToolTip(tr("How often this is chosen, against the rule's other choices"));
    m_facing->setToolTip(
        plainTip(tr("Which way it looks where the pattern lies as drawn. It turns with the pattern. Usually "
                    "that is south, or away from the wall for what hangs.")));
    const std::array facings{tr("Faces north"), tr("Faces east"), tr("Faces south"), tr("Faces west")};
    m_facing->offer({}, tr("Usual facing"));
    for (const Side side : allSides) {
        m_facing->addItem(facings.at(indexOf(side)), qt(compassNames[side]));
    }
    m_facing->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    addCommands(menu);

    auto* first = named(new QPushButton{icon("add"), tr("Choose what to put…")}, "first_choice",
                        tr("Choose what to put"));
    connect(first, &QPushButton::clicked, m_add, &QAction::trigger);
    m_pages->addWidget(m_strip);
    m_pages->addWidget(layOut(new QWidget, {},
                              makeRow({first,
                                       {makeHint(tr("Sprites, props, decor or lights. Each place gets one of "
                                                    "them, by weight.")),
                                        1}},
                                      10)));
    m_pages->widget(1)->setFocusProxy(first);
    m_pages->setFixedHeight(choiceIconSide + fontMetrics().height() + 22);
    layOut(this, {}, makeColumn({makeHeader(), m_pages}, 2));
    connectFields();
    connect(&session, &DressingSession::changed, this, &ChoicesPanel::display);
}

void ChoicesPanel::addCommands(QMenu& menu)
{
    m_add = makeAction(this, {"add_choice", tr("Add something to put…"), "add", {Qt::CTRL | Qt::Key_P}},
                       [this] { pick(ChoicePicker::Purpose::Add); });
    m_replace = makeAction(this, {"replace_choice", tr("Replace the choice…"), "reroll"},
                           [this] { pick(ChoicePicker::Purpose::Replace); });
    m_remove = makeAction(this, {"remove_choice", tr("Remove the choice"), "delete", {QKeySequence::Delete}},
                          [this] {
                              finishTyping();
                              m_session.changeRule(tr("Remove a choice"), [this](DressingRule& rule) {
                                  rule.choices.erase(rule.choices.begin() + m_session.choiceIndex());
                              });
                          });
    m_remove->setShortcutContext(Qt::WidgetShortcut);
    m_strip->addAction(m_remove);
    const auto makeFlip = [this](const ActionLook& look, Orientation flip) {
        return makeAction(this, look, [this, flip] {
            m_session.changeChoice(tr("Flip a choice"), [flip](DressingChoice& choice) {
                choice.sprites = turnedPicture(choice.sprites, flip);
            });
        });
    };
    m_flips = {makeFlip({"flip_choice_x", tr("Flip the sprites left to right"), "mirror-x"}, {1}),
               makeFlip({"flip_choice_y", tr("Flip the sprites top to bottom"), "mirror-y"}, {2})};
    menu.addSeparator();
    menu.addActions({m_add, m_replace, m_remove});
    menu.addActions(m_flips);
}

QLayout* ChoicesPanel::makeHeader()
{
    m_flipButtons =
        layOut(new QWidget, {}, makeRow({makeButton(m_flips.front()), makeButton(m_flips.back())}, 0));
    layOut(m_details, {},
           makeRow({m_flipButtons, m_facing, makeCaption(tr("Weight")), m_weight, makeButton(m_replace),
                    makeButton(m_remove)},
                   4));
    QLabel* title = makeTitle();
    title->setText(tr("Put one of"));
    return makeRow({title, makeButton(m_add), emptySpace, m_details}, 4);
}

void ChoicesPanel::connectFields()
{
    connect(m_strip, &QListWidget::currentRowChanged, &m_session, &DressingSession::chooseChoice);
    connect(m_strip, &QListWidget::doubleClicked, m_replace, &QAction::trigger);
    connect(m_weight, &NumberField::edited, this, [this](int weight) {
        m_session.changeChoice(
            tr("Change a weight"), [weight](DressingChoice& choice) { choice.weight = weight; },
            DressingSession::Step::Merged);
    });
    connect(m_weight, &NumberField::finished, &m_session, &DressingSession::endGesture);
    connect(m_facing, &ChoiceField::edited, this, [this](const std::string& name) {
        m_session.changeChoice(tr("Change a facing"),
                               [&name](DressingChoice& choice) { choice.facing = compassNames.find(name); });
    });
}

void ChoicesPanel::pick(ChoicePicker::Purpose purpose)
{
    finishTyping();
    if (m_picker == nullptr) {
        m_picker = new ChoicePicker{m_session, *this};
    }
    m_picker->open(purpose);
}

void ChoicesPanel::listChoices()
{
    const RulePictures pictures{m_session};
    const std::vector<DressingChoice> choices =
        m_session.rule() != nullptr ? m_session.rule()->choices : std::vector<DressingChoice>{};
    const QSignalBlocker quiet{m_strip};
    displayRows(*m_strip, sharesAmong(choices));
    for (int row = 0; row < countOf(choices); ++row) {
        QListWidgetItem& item = *m_strip->item(row);
        if (pictures != m_pictures || row >= countOf(m_listed) || choices[row] != m_listed[row]) {
            item.setIcon(untinted(pictures.iconOf(choices[row], choiceIconSide, devicePixelRatioF())));
            item.setToolTip(plainTip(pictures.titleOf(choices[row])));
            item.setSizeHint({choiceIconSide + 12, choiceIconSide + fontMetrics().height() + 10});
        }
        item.setData(Qt::AccessibleTextRole, tr("%1, %2").arg(pictures.titleOf(choices[row]), item.text()));
    }
    m_strip->setCurrentRow(m_session.choiceIndex());
    m_pictures = pictures;
    m_listed = choices;
}

void ChoicesPanel::display()
{
    const DressingChoice* choice = m_session.choice();
    const bool isSprites = choice != nullptr && choice->kind.empty();
    listChoices();
    m_pages->setCurrentIndex(choice != nullptr ? 0 : 1);
    setFocusProxy(choice != nullptr ? m_strip : m_pages->currentWidget());
    m_details->setVisible(choice != nullptr);
    m_add->setEnabled(m_session.rule() != nullptr);
    m_replace->setEnabled(choice != nullptr);
    m_remove->setEnabled(choice != nullptr);
    for (QAction* flip : std::as_const(m_flips)) {
        flip->setEnabled(isSprites);
    }
    m_flipButtons->setVisible(isSprites);
    if (choice != nullptr) {
        const std::optional<EntityKind> kind = m_session.document().content().findKind(choice->kind);
        m_weight->display(choice->weight);
        m_facing->setVisible(choice->facing || (kind && ((*kind)->hasFacing || (*kind)->size.area() > 1)));
        m_facing->display(std::string{choice->facing ? compassNames[*choice->facing] : std::string_view{}});
    }
}

} // namespace mattock
