#include "widgets/dressing/rule_form.h"

#include "generators/passes/room_tags.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/layouts.h"
#include "widgets/common/controls/strings.h"
#include "widgets/paint/forms/form_parts.h"

namespace mattock {

RuleForm::RuleForm(DressingSession& session)
    : m_session{session},
      m_grid{new QGridLayout},
      m_chance{new NumberField{"rule_chance", tr("Chance"), 0, 100, "%"}},
      m_spacing{new NumberField{"rule_spacing", tr("Spacing"), 0, limits::kindSide}},
      m_turns{new ChoiceField{"rule_turns", tr("Turns")}},
      m_area{new ChoiceField{"rule_where", tr("Where")}},
      m_tags{new TextField{"rule_tags", tr("Tags"), tr("Any, or: crypt, -water")}},
      m_minDepth{makeBareNumber("rule_min_depth", tr("Least depth"), 1, limits::depth)},
      m_maxDepth{makeBareNumber("rule_max_depth", tr("Greatest depth"), 0, limits::depth)},
      m_layer{new TextField{"rule_layer", tr("Layer")}},
      m_place{new ChoiceField{"rule_place", tr("Place")}}
{
    m_turns->addItems({tr("Only as drawn"), tr("Also mirrored"), tr("Every way round")});
    m_area->addItems({tr("Anywhere"), tr("In rooms"), tr("In corridors")});
    m_place->addItems({tr("Under the tiles"), tr("Over the tiles"), tr("Above entities")});
    m_maxDepth->setLowestText(tr("any"));
    m_grid->setHorizontalSpacing(8);
    m_grid->setVerticalSpacing(5);
    m_grid->setColumnStretch(1, 1);
    m_grid->setColumnStretch(3, 1);

    addField(tr("Chance"), m_chance, tr("How likely each place that suits is to be dressed"));
    addField(tr("Spacing"), m_spacing, tr("The fewest cells between two places that this rule dresses"));
    addField(
        tr("Turns"), m_turns,
        tr("Whether the pattern is also tried mirrored left to right, or in all its turns and flips. What it "
           "puts turns with it."));
    addField(tr("Where"), m_area, tr("Keeps the rule to rooms, or to the corridors between them"));
    addField(tr("Depth"), inRow({m_minDepth, makeLabel(tr("to")), m_maxDepth}),
             tr("The depths of the levels that this rule dresses"));
    addField(tr("Tags"), m_tags,
             tr("Keeps the rule to rooms with one of these tags, and out of those with a tag after a minus. "
                "Pieces have their own; dug rooms have %1.")
                 .arg(qt(listed(dugRoomTagNames.all(), "or"))));
    addField(tr("Layer"), m_layer,
             tr("The art layer that its sprites go in. Within a layer they never cover those of an earlier "
                "rule."));
    addField(
        tr("Place"), m_place,
        tr("Where its sprites are drawn: under the theme's tiles, over them, or above the entities too"));
    layOut(this, {}, makeColumn({makeHeading(tr("How often, and where")), m_grid}, 2));
    connectFields();
    connect(&session, &DressingSession::changed, this, &RuleForm::display);
}

void RuleForm::addField(const QString& label, QWidget* field, const QString& help)
{
    constexpr int columns = 4;
    const int place = m_grid->count();
    QLabel* caption = makeLabel(label);
    caption->setBuddy(field);
    caption->setContentsMargins(place % columns == 0 ? 0 : 6, 0, 0, 0);
    caption->setToolTip(plainTip(help));
    field->setToolTip(plainTip(help));
    // Or the two columns of fields would differ in width.
    field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    field->setMinimumWidth(fontMetrics().horizontalAdvance("0") * 17);
    m_grid->addWidget(caption, place / columns, place % columns);
    m_grid->addWidget(field, place / columns, (place % columns) + 1);
}

void RuleForm::bindNumber(NumberField* field, const QString& title, void (*set)(DressingRule&, int))
{
    connect(field, &NumberField::edited, this, [this, title, set](int value) {
        m_session.changeRule(
            title, [=](DressingRule& rule) { set(rule, value); }, DressingSession::Step::Merged);
    });
    connect(field, &NumberField::finished, &m_session, &DressingSession::endGesture);
}

template <class Enum>
void RuleForm::bindChoice(ChoiceField* field, const QString& title, Enum DressingRule::* member)
{
    connect(field, &QComboBox::activated, this, [this, title, member](int index) {
        m_session.changeRule(title, [=](DressingRule& rule) { rule.*member = static_cast<Enum>(index); });
    });
}

void RuleForm::connectFields()
{
    bindNumber(m_chance, tr("Change a rule's chance"),
               [](DressingRule& rule, int value) { rule.chance = value; });
    bindNumber(m_spacing, tr("Change a rule's spacing"),
               [](DressingRule& rule, int value) { rule.spacing = value; });
    bindNumber(m_minDepth, tr("Change a rule's depths"),
               [](DressingRule& rule, int value) { rule.depths = withLeast(rule.depths, value); });
    bindNumber(m_maxDepth, tr("Change a rule's depths"),
               [](DressingRule& rule, int value) { rule.depths = withGreatest(rule.depths, value); });
    bindChoice(m_turns, tr("Change a rule's turns"), &DressingRule::turns);
    bindChoice(m_area, tr("Change where a rule applies"), &DressingRule::area);
    bindChoice(m_place, tr("Change a rule's place"), &DressingRule::place);
    connect(m_tags, &TextField::edited, this, [this](const QString& text) {
        m_session.changeRule(tr("Change a rule's tags"),
                             [&](DressingRule& rule) { rule.tags = text.toStdString(); });
    });
    connect(m_layer, &TextField::edited, this, [this](const QString& text) {
        m_session.changeRule(tr("Change a rule's layer"), [&](DressingRule& rule) {
            rule.layer = text.isEmpty() ? DressingRule{}.layer : text.toStdString();
        });
        display();
    });
}

void RuleForm::display()
{
    const DressingRule* rule = m_session.rule();
    if (rule == nullptr) {
        return;
    }
    m_chance->display(rule->chance);
    m_spacing->display(rule->spacing);
    m_turns->setCurrentIndex(static_cast<int>(rule->turns));
    m_area->setCurrentIndex(static_cast<int>(rule->area));
    m_tags->display(qt(rule->tags));
    m_minDepth->display(rule->depths.min);
    m_maxDepth->display(rule->depths.max.value_or(0));
    m_layer->display(qt(rule->layer));
    m_place->setCurrentIndex(static_cast<int>(rule->place));
    // Only sprites go in a layer.
    const bool putsSprites =
        std::ranges::any_of(rule->choices, [](const DressingChoice& choice) { return choice.kind.empty(); });
    m_layer->setEnabled(putsSprites);
    m_place->setEnabled(putsSprites);
}

} // namespace mattock
