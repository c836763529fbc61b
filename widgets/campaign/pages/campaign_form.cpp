#include "widgets/campaign/pages/campaign_form.h"

#include "generators/catalogue/overrides.h"
#include "generators/editing/pass_edits.h"
#include "generators/layouts/layouts.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/layouts.h"
#include "widgets/common/controls/list_rows.h"
#include "widgets/common/controls/strings.h"
#include "widgets/common/document/preset_lookup.h"
#include "widgets/generate/forms/parameter_form.h"

#include <QCheckBox>
#include <QListWidget>

namespace mattock {

namespace {

/// Without the parameter that a campaign sets in its own way, and those for one pass alone.
Parameters offeredAsOverrides(const Preset& preset)
{
    Parameters parameters = withoutIdleSize(parametersOf(preset), preset);
    std::erase_if(parameters, [](const Parameter& parameter) {
        return parameter.name == sitesParameter || parameterInKey(parameter.name) != parameter.name;
    });
    return parameters;
}

} // namespace

CampaignForm::CampaignForm(CampaignSession& session, std::function<bool(const Campaign&)> applies)
    : m_session{session}, m_applies{std::move(applies)}, m_body{new QWidget}, m_rows{makeForm(m_body)}
{
    layOut(this, {}, makeColumn({m_body}));
    connect(&session, &CampaignSession::changed, this, &CampaignForm::refresh);
    connect(&session, &CampaignSession::surveyed, this, &CampaignForm::refresh);
}

void CampaignForm::refresh()
{
    if (!isVisible()) {
        return;
    }
    const Campaign* current = m_session.campaign();
    const bool applies = current != nullptr && (!m_applies || m_applies(*current));
    m_body->setVisible(applies);
    if (applies) {
        Campaign copy = *current;
        for (const auto& display : m_displays) {
            display(copy);
        }
    }
}

void CampaignForm::addRow(const Label& label, QWidget* field)
{
    QLabel* caption = makeLabel(label.text);
    caption->setBuddy(field);
    caption->setMinimumWidth(fontMetrics().averageCharWidth() * 12);
    caption->setToolTip(label.tip);
    field->setToolTip(label.tip);
    m_rows->addRow(caption, field);
}

void CampaignForm::addHeading(const QString& text)
{
    m_rows->addRow(makeHeading(text));
}

NumberField* CampaignForm::addNumber(const Label& label, int min, int max, const Tie<int>& tie,
                                     const QString& suffix)
{
    auto* field = new NumberField{label.id, label.text, min, max, suffix};
    connect(field, &NumberField::edited, this,
            [this, label, tie](int value) { commit(label, tie, value, true); });
    connect(field, &NumberField::finished, &m_session, &CampaignSession::endGesture);
    onDisplay([field, tie](Campaign& campaign) { field->display(tie.get(campaign)); });
    addRow(label, field);
    return field;
}

TextField* CampaignForm::addText(const Label& label, const Tie<std::string>& tie)
{
    auto* field = new TextField{label.id, label.text};
    connect(field, &TextField::edited, this,
            [this, label, tie](const QString& text) { commit(label, tie, text.toStdString()); });
    onDisplay([field, tie](Campaign& campaign) {
        // A worker's result must not wipe out what is being typed.
        if (!field->isModified()) {
            field->display(qt(tie.get(campaign)));
        }
    });
    addRow(label, field);
    return field;
}

void CampaignForm::addChoice(const Label& label, const Names& names, const QString& emptyText,
                             const Tie<std::string>& tie)
{
    auto* field = new ChoiceField{label.id, label.text};
    connect(field, &ChoiceField::edited, this,
            [this, label, tie](const std::string& name) { commit(label, tie, name); });
    onDisplay([this, field, names, emptyText, tie](Campaign& campaign) {
        std::vector<std::string> offered = names(m_session.document().project());
        const std::string chosen = tie.get(campaign);
        if (!chosen.empty() && !contains(offered, chosen)) {
            offered.push_back(chosen);
        }
        field->offer(offered, emptyText);
        field->display(chosen);
    });
    addRow(label, field);
}

void CampaignForm::addFlag(const Label& label, const Tie<bool>& tie)
{
    auto* box = named(new QCheckBox{label.text}, label.id, label.text);
    box->setToolTip(label.tip);
    connect(box, &QCheckBox::clicked, this, [this, label, tie](bool on) { commit(label, tie, on); });
    onDisplay([box, tie](Campaign& campaign) { box->setChecked(tie.get(campaign)); });
    m_rows->addRow(box);
}

void CampaignForm::addColor(const Label& label, const Tie<Color>& tie)
{
    auto* field = new ColorField{label.id, label.text};
    connect(field, &ColorField::edited, this,
            [this, label, tie](Color color) { commit(label, tie, color, true); });
    connect(field, &ColorField::finished, &m_session, &CampaignSession::endGesture);
    onDisplay([field, tie](Campaign& campaign) { field->display(tie.get(campaign)); });
    addRow(label, field);
}

void CampaignForm::addChecklist(const Label& label, const Names& names,
                                const Tie<std::vector<std::string>>& tie)
{
    static constexpr int mostRowsShown = 7;
    auto* list = named(new QListWidget, label.id, label.text);
    connect(list, &QListWidget::itemChanged, this, [this, label, tie, list] {
        std::vector<std::string> ticked;
        for (int row = 0; row < list->count(); ++row) {
            if (list->item(row)->checkState() == Qt::Checked) {
                ticked.push_back(list->item(row)->text().toStdString());
            }
        }
        commit(label, tie, ticked);
    });
    onDisplay([this, list, names, tie](Campaign& campaign) {
        const QSignalBlocker quiet{list};
        const std::vector<std::string> ticked = tie.get(campaign);
        std::vector<std::string> offered = names(m_session.document().project());
        std::ranges::copy_if(ticked, std::back_inserter(offered),
                             [&](const std::string& name) { return !contains(offered, name); });
        displayRows(*list, offered);
        for (int row = 0; row < list->count(); ++row) {
            list->item(row)->setCheckState(contains(ticked, offered[row]) ? Qt::Checked : Qt::Unchecked);
        }
        fitToRows(*list, mostRowsShown);
    });
    addHeading(label.text);
    m_rows->addRow(makeHint(label.tip));
    m_rows->addRow(list);
}

void CampaignForm::addOverrides(const QString& id, const Tie<std::string>& preset,
                                const Tie<FieldValues>& tie)
{
    const Label label{id, tr("Overrides")};
    QLabel* summary = named(makeHint(), id, {});
    auto* clear = named(new QPushButton{tr("Clear")}, id + "_clear", tr("Clear the overrides"));
    auto* parameters = new ParameterForm{ParameterForm::Subject::Overrides};
    const auto presetOf = [this, preset](Campaign& campaign) {
        const Preset* found = findNamed(m_session.document().project().presets, preset.get(campaign));
        return found != nullptr ? *found : Preset{};
    };
    connect(clear, &QPushButton::clicked, this, [this, label, tie] { commit(label, tie, {}); });
    connect(parameters, &ParameterForm::finished, &m_session, &CampaignSession::endGesture);
    connect(parameters, &ParameterForm::edited, this,
            [this, label, tie, presetOf](const std::string& /*name*/, const FieldValues& changes) {
                Campaign copy = *m_session.campaign();
                commit(label, tie, changedOverrides(presetOf(copy), tie.get(copy), changes), true);
            });
    onDisplay([this, summary, clear, parameters, tie, presetOf](Campaign& campaign) {
        const FieldValues overrides = tie.get(campaign);
        QStringList names;
        for (const auto& [name, value] : overrides) {
            names += labelFor(name).toLower();
        }
        summary->setText(names.isEmpty() ? tr("What you change below overrides the preset here alone.")
                                         : tr("Overrides %1.").arg(names.join(", ")));
        clear->setVisible(!names.isEmpty());
        const Preset merged = withOverrides(presetOf(campaign), overrides);
        parameters->display(offeredAsOverrides(merged), m_session.document().project(), merged.parameters);
    });
    QLayout* row = makeRow({{summary, 1}, clear});
    row->setContentsMargins(0, 6, 0, 0);
    m_rows->addRow(row);
    m_rows->addRow(parameters);
}

} // namespace mattock
