#include "widgets/flow/forms/node_entities.h"

#include "model/game/content/game_kinds.h"
#include "model/game/content/game_presence.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/fields.h"
#include "widgets/common/controls/layouts.h"
#include "widgets/common/controls/list_rows.h"
#include "widgets/common/controls/look.h"
#include "widgets/common/controls/typing.h"
#include "widgets/flow/forms/value_rows.h"
#include "widgets/flow/view/flow_labels.h"
#include "widgets/paint/forms/form_parts.h"
#include "widgets/render/scene.h"

#include <QFormLayout>
#include <QListWidget>
#include <QMenu>
#include <QToolButton>

namespace mattock {

namespace {

std::vector<std::string> typesForNodes(const EntityKind& kind, const Content& content)
{
    const std::map<EntityKind, std::vector<std::string>> types{
        {kinds::monster, namesOf(content.monsters)}, {kinds::item, namesOf(content.items)},
        {kinds::trap, namesOf(content.traps)},       {kinds::companion, namesOf(content.companions)},
        {kinds::light, namesOf(content.lights)},     {kinds::decor, namesOf(content.decor)}};
    return types.contains(kind) ? types.at(kind) : std::vector<std::string>{};
}

/// It is then drawn from a table, or is of a kind that has no types.
bool canLackType(const EntityKind& kind)
{
    return kind == kinds::monster || kind == kinds::item || kind == kinds::chest || isFreeForm(kind);
}

/// Ends, keys, levers and what stands on doors have properties of their own.
std::vector<EntityKind> kindsForNodes(const Content& content)
{
    std::vector<EntityKind> offered =
        transformed(content.customKinds, [](const CustomKind& kind) { return EntityKind::copyOf(kind); });
    if (usesBuiltInGame(content)) {
        offered.insert(offered.end(),
                       {kinds::monster, kinds::item, kinds::chest, kinds::trap, kinds::companion});
    }
    offered.insert(offered.end(), {kinds::light, kinds::decor});
    return offered;
}

/// What any entity has, as fields.
std::vector<Field> basicFieldsOf(const EntityKind& kind)
{
    std::vector<Field> basics{{"chance", FieldType::Integer, 100, 0, 100},
                              {.name = "id", .defaultValue = noValue()}};
    if (kind->hasFacing) {
        basics.push_back({.name = "facing",
                          .type = FieldType::Choice,
                          .defaultValue = std::string{compassNames[Side::Down]},
                          .choices = compassNames.all()});
    }
    if (kind->isResizable) {
        basics.push_back({"width", FieldType::Integer, kind->size.width, 1, FlowNode::mostSide});
        basics.push_back({"height", FieldType::Integer, kind->size.height, 1, FlowNode::mostSide});
    }
    return basics;
}

FieldValues basicValuesOf(const Entity& entity)
{
    const FieldValues all{{"chance", entity.odds.percent},
                          {"id", entity.id.empty() ? noValue() : FieldValue{entity.id}},
                          {"facing", std::string{compassNames[entity.facing.value_or(Side::Down)]}},
                          {"width", entity.size.width},
                          {"height", entity.size.height}};
    FieldValues set;
    for (const Field& field : basicFieldsOf(entity.kind)) {
        if (all.at(field.name) != field.defaultValue) {
            set[field.name] = all.at(field.name);
        }
    }
    return set;
}

void setBasicValue(Entity& entity, const std::string& name, const FieldValue& value)
{
    if (name == "chance") {
        entity.odds = {.percent = std::get<int>(value)};
    } else if (name == "id") {
        entity.id = fieldText(value);
    } else if (name == "facing") {
        entity.facing = compassNames.find(fieldText(value));
    } else {
        (name == "width" ? entity.size.width : entity.size.height) = std::get<int>(value);
    }
}

/// Those that make a difference to it, and their values.
std::pair<std::vector<Field>, FieldValues> kindValuesOf(const Entity& entity, const Content& content)
{
    std::vector<Field> own;
    FieldValues values;
    for (const KindField& each : entity.kind->fields) {
        // A variant's name and tint are stored only together, and generators choose them.
        if (!each.applies(entity) || each.field->name.find('.') != std::string::npos) {
            continue;
        }
        Field& field = own.emplace_back(*each.field);
        if (!field.source.empty()) {
            field.type = FieldType::Choice;
            field.choices = namesOf(field.source == "loot" ? content.loot : content.encounters);
        }
        if (entity.values.of(*each.field) != field.defaultValue) {
            values[field.name] = entity.values.of(*each.field);
        }
    }
    return {own, values};
}

} // namespace

NodeEntities::NodeEntities(FlowSession& session)
    : m_session{session},
      m_list{named(new QListWidget, "node_entities", tr("Entities"))},
      m_remove{makeSmallButton("remove_node_entity", tr("Remove these from the node"), "delete")},
      m_details{new QWidget},
      m_type{new ChoiceField{"node_entity_type", tr("Type")}},
      m_count{makeBareNumber("node_entity_count", tr("How many there are"), 1, 999)},
      m_basics{new ValueRows{"node_entity"}},
      m_values{new ValueRows{"node_entity_value"}},
      m_fields{new ValueRows{"node_entity_field"}}
{
    auto* menu = new QMenu{this};
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { offerKinds(*menu); });
    QToolButton* adding = makeMenuButton(tr("Add an entity"), "add", menu, Qt::ToolButtonTextBesideIcon);
    adding->setObjectName("add_node_entity");
    m_list->setIconSize({16, 16});
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    auto* rows = new QWidget;
    m_form = makeForm(rows);
    m_form->addRow(tr("Type"), m_type);
    m_form->addRow(tr("How many"), m_count);
    layOut(m_details, {}, makeColumn({rows, m_fields, m_values, m_basics}, 5));
    layOut(this, {}, makeColumn({m_list, makeRow({adding, emptySpace, m_remove}), m_details}, 3));
    connect(m_list, &QListWidget::currentRowChanged, this, &NodeEntities::displayDetails);
    connect(m_remove, &QToolButton::clicked, this, [this] {
        finishTyping();
        change([](Group& group) { group.second = 0; });
    });
    connectDetails();
}

void NodeEntities::connectDetails()
{
    constexpr auto merged = FlowSession::Step::Merged;
    connect(m_type, &ChoiceField::edited, this, [this](const std::string& type) {
        change([&](Group& group) {
            Entity& entity = group.first;
            // A light's glow and decor's mounting come with the type.
            if (entity.kind == kinds::light || entity.kind == kinds::decor) {
                entity.values = entityOfType(entity.kind, type, m_session.document().content()).values;
            }
            entity.type = type;
        });
    });
    connect(m_count, &NumberField::edited, this,
            [this](int count) { change([count](Group& group) { group.second = count; }, merged); });
    connect(m_count, &NumberField::finished, &m_session, &FlowSession::endGesture);
    connect(m_basics, &ValueRows::edited, this, [this](const std::string& name, const FieldValue* value) {
        change([&](Group& group) {
            const std::vector<Field> basics = basicFieldsOf(group.first.kind);
            setBasicValue(group.first, name,
                          value != nullptr ? *value : findNamed(basics, name)->defaultValue);
        });
    });
    connect(m_values, &ValueRows::edited, this, [this](const std::string& name, const FieldValue* value) {
        const auto set = [&](Group& group) {
            for (const KindField& own : group.first.kind->fields) {
                if (own.field->name == name) {
                    group.first.values.set(*own.field, value != nullptr ? *value : own.field->defaultValue);
                }
            }
        };
        change(set, merged);
    });
    connect(m_fields, &ValueRows::edited, this, [this](const std::string& name, const FieldValue* value) {
        change([&](Group& group) { setOrUnset(group.first.fields, name, value); }, merged);
    });
    for (const ValueRows* rows : {m_basics, m_values, m_fields}) {
        connect(rows, &ValueRows::finished, &m_session, &FlowSession::endGesture);
        connect(rows, &ValueRows::refused, &m_session, &FlowSession::message);
    }
}

void NodeEntities::offerKinds(QMenu& menu)
{
    finishTyping();
    const Content& content = m_session.document().content();
    const std::shared_ptr<const ThemeArt> art = m_session.document().snapshot()->artOf({});
    const auto offer = [&](QMenu& into, const QString& text, const Entity& entity) {
        into.addAction(pixelIcon(imageOf(entity, *art)), withoutMnemonic(text), this,
                       [this, entity] { add(entity); });
    };
    qDeleteAll(menu.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    menu.clear();
    for (const EntityKind& kind : kindsForNodes(content)) {
        const std::vector<std::string> types = typesForNodes(kind, content);
        QMenu& into = types.empty() ? menu : *menu.addMenu(labelFor(kind->name));
        if (canLackType(kind)) {
            offer(into, types.empty() ? labelFor(kind->name) : tr("From the level's table"),
                  entityOfType(kind, {}, content));
        }
        for (const std::string& type : types) {
            offer(into, labelFor(type), entityOfType(kind, type, content));
        }
    }
    if (menu.isEmpty()) {
        menu.addAction(tr("Define a kind in Content first"))->setEnabled(false);
    }
}

void NodeEntities::add(const Entity& entity)
{
    m_session.change(tr("Add an entity"), [&](Flow& flow) {
        for (const int node : m_session.selection().nodes) {
            flow.nodes[node].entities.push_back(entity);
        }
    });
    m_list->setCurrentRow(
        static_cast<int>(std::ranges::find(m_groups, entity, &Group::first) - m_groups.begin()));
}

void NodeEntities::change(const std::function<void(Group&)>& edit, FlowSession::Step step)
{
    const int row = m_list->currentRow();
    if (row < 0 || row >= countOf(m_groups) || m_session.selection().nodes.size() != 1) {
        return;
    }
    Group changed = m_groups[row];
    edit(changed);
    const auto replace = [&, old = m_groups[row].first](Flow& flow) {
        std::vector<Entity>& entities = flow.nodes[m_session.selection().nodes.front()].entities;
        const auto place = std::ranges::find(entities, old) - entities.begin();
        std::erase(entities, old);
        entities.insert(entities.begin() + place, changed.second, changed.first);
    };
    m_session.change(changed.second == 0 ? tr("Remove an entity") : tr("Change an entity"), replace, step);
}

void NodeEntities::display()
{
    constexpr int mostRows = 6;
    const std::vector<int>& nodes = m_session.selection().nodes;
    m_groups = nodes.size() == 1 ? countedEntities(m_session.drawn().nodes[nodes.front()].entities)
                                 : std::vector<Group>{};
    displayRows(*m_list, transformed(m_groups, [](const Group& group) {
        return (group.second == 1 ? labelOf(group.first)
                                  : tr("%1 × %2").arg(group.second).arg(labelOf(group.first)))
            .toStdString();
    }));
    const std::shared_ptr<const ThemeArt> art = m_session.document().snapshot()->artOf({});
    for (int row = 0; row < m_list->count(); ++row) {
        m_list->item(row)->setIcon(pixelIcon(imageOf(m_groups[row].first, *art)));
    }
    m_list->setVisible(!m_groups.empty());
    if (!m_groups.empty()) {
        m_list->setCurrentRow(std::max(0, m_list->currentRow()));
        fitToRows(*m_list, mostRows);
    }
    displayDetails();
}

void NodeEntities::displayDetails()
{
    const int row = m_list->currentRow();
    const bool isChosen = row >= 0 && row < countOf(m_groups);
    m_details->setVisible(isChosen);
    m_remove->setVisible(isChosen);
    if (!isChosen) {
        return;
    }
    const Content& content = m_session.document().content();
    const auto& [entity, count] = m_groups[row];
    std::vector<std::string> types = typesForNodes(entity.kind, content);
    if (!entity.type.empty() && !contains(types, entity.type)) {
        types.push_back(entity.type);
    }
    m_type->offer(types, canLackType(entity.kind) ? tr("From a table") : QString{});
    m_type->display(entity.type);
    m_form->setRowVisible(m_type, !types.empty());
    m_count->display(count);
    m_basics->display(basicFieldsOf(entity.kind), basicValuesOf(entity));
    const auto [own, values] = kindValuesOf(entity, content);
    m_values->display(own, values);
    m_fields->display(content.fieldsOf(entity.kind->name), entity.fields);
}

} // namespace mattock
