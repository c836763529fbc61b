#include "widgets/flow/forms/node_form.h"

#include "model/limits.h"
#include "widgets/common/controls/field_editor.h"
#include "widgets/flow/forms/name_offers.h"
#include "widgets/flow/forms/node_entities.h"
#include "widgets/flow/forms/value_rows.h"
#include "widgets/flow/session/flow_editing.h"

namespace mattock {

NodeForm::NodeForm(FlowSession& owner) : PartForm{owner, &Flow::nodes, &FlowParts::nodes}
{
    QLabel* title = makeTitle();
    auto* main = new QWidget;
    layout()->addWidget(title);
    layout()->addWidget(main);
    onDisplay([this, title] {
        title->setText(numbers().size() == 1 ? tr("Node") : tr("%1 nodes").arg(numbers().size()));
    });
    startSection(main);
    addNameAndRoles();
    addRoom();
    addSize();
    addOpeners();
    addEntities();
    addVariation();
    addFields();
}

void NodeForm::addNameAndRoles()
{
    auto* name = new TextField{"node_name", tr("Name")};
    connect(name, &TextField::edited, this, [this](const QString& text) {
        if (numbers().size() == 1) {
            renameNodeTo(session(), numbers().front(), text.toStdString());
            display();
        }
    });
    addRow({{}, tr("Name"), tr("Its rooms have this as their node in the level")}, name);

    const auto makeRole = [this](const QString& id, const QString& text, bool FlowNode::* role) {
        auto* box = named(new QCheckBox{text}, id, text);
        connect(box, &QCheckBox::clicked, this, [this, text, role](bool on) {
            session().change(tr("Change the %1").arg(text.toLower()), [&](Flow& flow) {
                if (on) {
                    giveRole(flow, numbers().front(), role);
                }
                flow.nodes[numbers().front()].*role = on;
            });
        });
        onDisplay([this, box, role] { box->setChecked(first().*role); });
        return box;
    };
    QWidget* roles = inRow({makeRole("node_start", tr("Start"), &FlowNode::isStart),
                            makeRole("node_exit", tr("Exit"), &FlowNode::isExit)});
    roles->layout()->setSpacing(14);
    form().addRow(QString{" "}, roles);
    onDisplay([this, name, roles, rows = &form()] {
        name->display(qt(first().name));
        rows->setRowVisible(name, numbers().size() == 1);
        rows->setRowVisible(roles, numbers().size() == 1);
    });
}

void NodeForm::addRoom()
{
    const Tie<std::string> shape{[](const FlowNode& node) {
                                     return std::string{node.dig ? dugShapeNames[*node.dig]
                                                                 : std::string_view{}};
                                 },
                                 [](FlowNode& node, const std::string& name) {
                                     node.dig = dugShapeNames.find(name);
                                     if (node.dig) {
                                         node.piece.clear();
                                     }
                                 }};
    addChoice({"node_room", tr("Room"), tr("A painted room of the library, or one that is dug")}, shape,
              [] { return dugShapeNames.all(); }, tr("Painted"),
              {{"room", tr("Dug room")}, {"cave", tr("Dug cave")}});
    QWidget* piece = addChoice(
        {"node_piece", tr("Piece"), tr("The one room that it always is")}, tieTo(&FlowNode::piece),
        [this] { return roomNamesOf(project()); }, tr("Any that fits"));
    QWidget* tags = addText(
        {"node_tags", tr("Tags"), tr("Its room has these tags, and none of those after a minus")},
        tieTo(&FlowNode::tags), [this] { return roomTagsOf(project()); }, true);
    onDisplay([this, piece, tags, rows = &form()] {
        rows->setRowVisible(piece,
                            any([](const FlowNode& node) { return !node.dig || !node.piece.empty(); }));
        rows->setRowVisible(
            tags, any([](const FlowNode& node) { return node.piece.empty() || !node.tags.empty(); }));
    });
}

void NodeForm::addSize()
{
    constexpr int anySide = FlowNode::leastSide - 1;
    const auto makeSide = [this](const QString& id, const QString& spoken, int Size::* side) {
        NumberField* field = makeBareNumber(id, spoken, anySide, FlowNode::mostSide);
        field->setLowestText(tr("any"));
        return tied(
            field, tr("Size"),
            {[side](const FlowNode& node) { return node.size.value_or(Size{anySide, anySide}).*side; },
             [side](FlowNode& node, int cells) {
                 Size changed = node.size.value_or(Size{cells, cells});
                 changed.*side = cells;
                 node.size = cells < FlowNode::leastSide ? std::nullopt : std::optional{changed};
             }});
    };
    QWidget* sides = inRow({makeSide("node_width", tr("Width"), &Size::width), makeLabel("×"),
                            makeSide("node_height", tr("Height"), &Size::height)});
    addRow({{}, tr("Size"), tr("The floor of a dug room, in cells")}, sides);
    onDisplay([this, sides, rows = &form()] {
        rows->setRowVisible(sides, any([](const FlowNode& node) { return node.dig || node.size; }));
    });
}

void NodeForm::addOpeners()
{
    const auto listTie = [](Names FlowNode::* list) {
        return Tie<std::string>{
            [list](const FlowNode& node) { return withCommas(node.*list).toStdString(); },
            [list](FlowNode& node, const std::string& text) { node.*list = namesIn(qt(text)); }};
    };
    addText(
        {"node_keys", tr("Keys"), tr("Each opens the links whose lock has its name")},
        listTie(&FlowNode::keys), [this] { return keyNamesOf(session().drawn()); }, true);
    addText(
        {"node_levers", tr("Levers"), tr("Each opens the links whose gate has its name")},
        listTie(&FlowNode::levers), [this] { return leverNamesOf(session().drawn()); }, true);
}

void NodeForm::addEntities()
{
    const Fold* fold = addFold("node_entities_fold", tr("Entities"),
                               [](const FlowNode& node) { return !node.entities.empty(); });
    auto* entities = new NodeEntities{session()};
    layOut(fold->body(), {}, makeColumn({entities}));
    onDisplay([entities] { entities->display(); });
}

void NodeForm::addVariation()
{
    startSection(addFold("node_variation_fold", tr("Variation"), [](const FlowNode& node) {
                     return node.chance != 100 || node.mostRooms > 1 || !node.flows.empty();
                 })->body());
    addChance("node_chance", tr("How often it is there. What can be reached only through it goes with it."));

    NumberField* least =
        tied(makeBareNumber("node_least_rooms", tr("Fewest rooms"), 1, limits::flowNodes), tr("Chain"),
             {[](const FlowNode& node) { return node.leastRooms; },
              [](FlowNode& node, int rooms) {
                  node.leastRooms = rooms;
                  node.mostRooms = std::max(node.mostRooms, rooms);
              }});
    NumberField* most =
        tied(makeBareNumber("node_most_rooms", tr("Most rooms"), 1, limits::flowNodes), tr("Chain"),
             {[](const FlowNode& node) { return node.mostRooms; },
              [](FlowNode& node, int rooms) {
                  node.mostRooms = rooms;
                  node.leastRooms = std::min(node.leastRooms, rooms);
              }});
    addRow({{}, tr("Chain"), tr("It stands for so many rooms in a row")},
           inRow({least, makeLabel(tr("to")), most}));

    const FieldBinding binding{.id = "node_flows",
                               .spoken = tr("Inner flows"),
                               .get = [this] { return FieldValue{listOf(first().flows)}; },
                               .set =
                                   [this](const FieldValue& names) {
                                       changeEach(tr("Inner flows"),
                                                  [&names](FlowNode& node) { node.flows = textsOf(names); });
                                   },
                               .choices =
                                   [this] {
                                       Names names = namesOf(project().flows);
                                       std::erase(names, session().drawn().name);
                                       // Those that cannot work are listed too, so that they can be taken
                                       // out.
                                       for (const std::string& name : first().flows) {
                                           if (!contains(names, name)) {
                                               names.push_back(name);
                                           }
                                       }
                                       return names;
                                   }};
    const FieldEditor flows = makeFieldEditor({.type = FieldType::Choice, .isList = true}, binding, *this);
    addRow(
        {{}, tr("One of"), tr("It stands for one of these flows, entered by its start and left by its exit")},
        flows.widget);
    onDisplay([flows, choices = binding.choices] {
        flows.display();
        flows.widget->setEnabled(!choices().empty());
    });
}

void NodeForm::addFields()
{
    Fold* fold =
        addFold("node_fields_fold", tr("Fields"), [](const FlowNode& node) { return !node.fields.empty(); });
    auto* rows = new ValueRows{"node_field"};
    layOut(fold->body(), {}, makeColumn({rows}));
    connect(rows, &ValueRows::edited, this, [this](const std::string& name, const FieldValue* value) {
        changeEach(
            labelFor(name), [&](FlowNode& node) { setOrUnset(node.fields, name, value); },
            FlowSession::Step::Merged);
    });
    connect(rows, &ValueRows::finished, &session(), &FlowSession::endGesture);
    connect(rows, &ValueRows::refused, &session(), &FlowSession::message);
    onDisplay([this, fold, rows] {
        const std::vector<CustomField> defined = project().content->fieldsOf(owners::piece);
        rows->display(defined, first().fields);
        fold->setVisible(!defined.empty() || !first().fields.empty());
    });
}

} // namespace mattock
