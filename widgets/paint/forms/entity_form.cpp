#include "widgets/paint/forms/entity_form.h"

#include "model/project/edits/footprints.h"
#include "model/project/edits/placing.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/strings.h"
#include "widgets/paint/forms/form_parts.h"
#include "widgets/paint/marks/ink_art.h"
#include "widgets/paint/session/subject_fields.h"

namespace mattock {

EntityForm::EntityForm(PaintSession& session)
    : m_session{session},
      m_form{makeForm(this)},
      m_title{makeTitle()},
      m_id{new TextField{"entity_id", tr("Id"), tr("None")}},
      m_width{makeBareNumber("entity_width", tr("Width"), 1, limits::mapSide)},
      m_height{makeBareNumber("entity_height", tr("Height"), 1, limits::mapSide)},
      m_facing{named(new QComboBox, "entity_facing", tr("Which way it faces"))},
      m_lightType{new ChoiceField{"light_type", tr("Type of light")}},
      m_radius{new NumberField{"light_radius", tr("Radius"), 1, limits::lightRadius}},
      m_intensity{new NumberField{"light_intensity", tr("Intensity"), 0, limits::lightIntensity, "%"}},
      m_flicker{new NumberField{"light_flicker_amount", tr("Flicker"), 0, 100, "%"}},
      m_color{new ColorField{"light_color", tr("Colour of the light")}},
      m_table{new ChoiceField{"entity_table", tr("Table to draw from")}},
      m_giant{named(new QCheckBox{tr("Giant (2×2)")}, "entity_giant", tr("Giant"))},
      m_count{makeBareNumber("entity_count", tr("Count"), 1, limits::statistic)},
      m_text{new TextField{"entity_text", tr("Text"), tr("Read on stepping here")}},
      m_level{makeBareNumber("entity_level", tr("How strong its effect is"), 1, limits::effectLevel)},
      m_link{makeBareNumber(
          "entity_link",
          tr("Keys open locks, levers and plates open gates, and stairs lead to stairs, of the same number"),
          0, limits::statistic)},
      m_jointName{new TextField{"joint_name", tr("Name of the joint"), tr("Meets only its like")}},
      m_jointWay{named(new QComboBox, "joint_way", tr("Which way the joint leads, coming from the start"))},
      m_jointRequired{named(new QCheckBox{tr("Must be used")}, "joint_required", tr("Must be used"))},
      m_chance{new NumberField{"entity_chance", tr("How often it is there"), 0, rollSides, "%"}},
      m_group{makeBareNumber("entity_group", tr("Cells and entities with the same number come out together"),
                             noGroup, limits::statistic)},
      m_firstRoll{makeBareNumber("entity_first_roll",
                                 tr("The group rolls from 0 to 99; it is there from this roll on"), 0,
                                 rollSides - 1)}
{
    m_group->setLowestText(tr("none"));
    m_form->addRow(m_title);
    m_id->setToolTip(tr("What references and your game know it by. No two in a piece share one."));
    m_form->addRow(tr("Id"), m_id);
    m_form->addRow(tr("Size"), inRow({m_width, makeLabel("×"), m_height}));
    m_facing->addItems({tr("North"), tr("East"), tr("South"), tr("West")});
    m_facing->setToolTip(tr("Which way it faces. Z and Shift+Z turn it."));
    ignoreWheelUnlessFocused(m_facing);
    m_form->addRow(tr("Facing"), m_facing);
    m_form->addRow(tr("Type"), m_lightType);
    m_form->addRow(tr("Radius"), m_radius);
    m_form->addRow(tr("Intensity"), m_intensity);
    m_form->addRow(tr("Flicker"), m_flicker);
    m_form->addRow(tr("Colour"), m_color);
    m_form->addRow(tr("Table"), m_table);
    m_form->addRow(m_giant);
    m_form->addRow(tr("Count"), m_count);
    m_form->addRow(tr("Text"), m_text);
    m_form->addRow(tr("Level"), m_level);
    m_form->addRow(tr("Link"), m_link);
    m_jointWay->addItems({tr("In or out"), tr("In only"), tr("Out only")});
    m_form->addRow(tr("Name"), m_jointName);
    m_form->addRow(tr("Leads"), m_jointWay);
    m_form->addRow(m_jointRequired);
    m_form->addRow(tr("Chance"), m_chance);
    m_form->addRow(tr("Group"), m_group);
    m_form->addRow(tr("From roll"), m_firstRoll);
    m_fields = new FieldValuesForm{session, owners::entity, *m_form};
    connectFields();
    connectOdds();
    connectJoint();
    connectShape();
    connect(&session, &PaintSession::selectionChanged, this, &EntityForm::display);
    connect(&session, &PaintSession::restyled, this, &EntityForm::display);
    endGesture();
}

void EntityForm::connectFields()
{
    for (const auto& [editor, edited] : {std::pair{m_radius, &fields::radius},
                                         {m_intensity, &fields::intensity},
                                         {m_flicker, &fields::flicker}}) {
        connect(editor, &NumberField::edited, this, [this, field = edited](int number) {
            change([&](Entity& light) { light.values.set(*field, number); });
        });
        connect(editor, &NumberField::finished, this, &EntityForm::endGesture);
    }
    connect(m_color, &ColorField::edited, this,
            [this](Color color) { change([&](Entity& light) { light.values.set(fields::color, color); }); });
    connect(m_color, &ColorField::finished, this, &EntityForm::endGesture);
    connect(m_lightType, &ChoiceField::edited, this, [this](const std::string& type) {
        changeOnce([&](Entity& light) {
            light.type = type;
            setGlow(light, glowOf(entityOfType(kinds::light, type, m_session.document().content())));
        });
    });
    connect(m_table, &ChoiceField::edited, this, [this](const std::string& table) {
        changeOnce([&](Entity& entity) { entity.values.set(tableFieldOf(entity.kind), table); });
    });
    connect(m_giant, &QCheckBox::clicked, this, [this](bool giant) {
        changeOnce([&](Entity& monster) { monster.values.set(fields::giant, giant); });
    });
    for (const auto& [editor, edited] :
         {std::pair{m_count, &fields::count}, {m_level, &fields::level}, {m_link, &fields::key}}) {
        connect(editor, &NumberField::edited, this, [this, field = edited](int number) {
            changeOnce([&](Entity& entity) { entity.values.set(*field, number); });
        });
    }
    connect(m_text, &TextField::edited, this, [this](const QString& text) {
        changeOnce([&](Entity& decor) { decor.values.set(fields::text, text.toStdString()); });
    });
}

void EntityForm::connectOdds()
{
    for (const auto& [field, value] :
         {std::pair{m_chance, &Odds::percent}, {m_group, &Odds::group}, {m_firstRoll, &Odds::from}}) {
        connect(field, &NumberField::edited, this, [this, member = value](int number) {
            change([&](Entity& entity) {
                Odds& odds = entity.odds;
                odds.*member = number;
                odds.group = odds.percent == rollSides ? noGroup : odds.group;
                odds.from = odds.group == noGroup ? 0 : std::min(odds.from, rollSides - odds.percent);
            });
            display();
        });
        connect(field, &NumberField::finished, this, &EntityForm::endGesture);
    }
}

void EntityForm::connectJoint()
{
    connect(m_jointName, &TextField::edited, this, [this](const QString& name) {
        changeJoint([&](Entity& marker) { marker.type = name.trimmed().toStdString(); });
    });
    connect(m_jointWay, &QComboBox::activated, this, [this](int way) {
        changeJoint([&](Entity& marker) { marker.values.set(fields::way, fields::way.choices.at(way)); });
    });
    connect(m_jointRequired, &QCheckBox::clicked, this, [this](bool required) {
        changeJoint([&](Entity& marker) { marker.values.set(fields::required, required); });
    });
}

void EntityForm::connectShape()
{
    connect(m_id, &TextField::edited, this, [this](const QString& id) {
        setSubjectId(m_session, id.toStdString());
        display();
    });
    for (const auto& [editor, edited] : {std::pair{m_width, &Size::width}, {m_height, &Size::height}}) {
        connect(editor, &NumberField::edited, this, [this, side = edited](int cells) {
            changeOnce([&](Entity& entity) {
                const Map& map = m_session.piece()->map;
                if (cells > map.size().*side) {
                    Q_EMIT m_session.message(tr("It can be no larger than the piece, which is %1×%2.")
                                                 .arg(map.size().width)
                                                 .arg(map.size().height));
                }
                entity.size.*side = std::min(cells, map.size().*side);
                entity.at = slidInto(entity.footprint(), map.bounds()).corner();
            });
            display();
        });
    }
    connect(m_facing, &QComboBox::activated, this, [this](int side) {
        changeOnce(
            [side](Entity& entity) { // Its footprint goes round with it, as it does when it is turned by key.
                constexpr Orientation quarterTurn{5};
                entity.facing = entity.facing.value_or(Side::Down);
                while (entity.facing != allSides.at(side)) {
                    entity = turnedInPlace(std::move(entity), quarterTurn);
                }
            });
    });
}

void EntityForm::changeJoint(const std::function<void(Entity&)>& edit)
{
    m_session.changeJoint(tr("Change a joint"), edit);
}

void EntityForm::change(const std::function<void(Entity&)>& edit)
{
    if (m_session.entity() != nullptr) {
        Entity entity = *m_session.entity();
        edit(entity);
        m_session.changeEntity(tr("Change an entity"), entity, m_gesture);
    }
}

void EntityForm::changeOnce(const std::function<void(Entity&)>& edit)
{
    endGesture();
    change(edit);
    endGesture();
}

void EntityForm::displayShape(const Entity& entity)
{
    m_title->setToolTip(entity.kind->help.empty() ? QString{} : plainTip(qt(entity.kind->help)));
    m_id->display(qt(entity.id));
    m_width->display(entity.size.width);
    m_height->display(entity.size.height);
    m_facing->setCurrentIndex(entity.facing ? static_cast<int>(*entity.facing) : -1);
    m_form->setRowVisible(m_width->parentWidget(), entity.kind->isResizable);
    m_form->setRowVisible(m_facing, entity.kind->hasFacing);
}

void EntityForm::display()
{
    const Entity* entity = m_session.entity();
    if (entity == nullptr) {
        return;
    }
    const Content& content = m_session.document().content();
    const bool isMonster = entity->kind == kinds::monster;
    const bool isItem = entity->kind == kinds::item;
    m_title->setText(tr("%1 at %2, %3")
                         .arg(nameOf(*entity, content.tiles), QString::number(entity->at.x),
                              QString::number(entity->at.y)));
    m_lightType->offer(namesOf(content.lights));
    m_lightType->display(entity->type);
    m_radius->display(glowOf(*entity).radius);
    m_intensity->display(glowOf(*entity).intensity);
    m_flicker->display(glowOf(*entity).flicker);
    m_color->display(glowOf(*entity).color);
    m_table->offer(namesOf(isMonster ? content.encounters : content.loot), tr("The level's own"));
    m_table->display((*entity)[tableFieldOf(entity->kind)]);
    m_giant->setChecked((*entity)[fields::giant]);
    m_count->display((*entity)[fields::count]);
    m_text->display(qt((*entity)[fields::text]));
    m_level->display((*entity)[fields::level]);
    m_link->display((*entity)[fields::key]);
    m_jointName->display(qt(entity->type));
    m_jointWay->setCurrentIndex(static_cast<int>(useOf(*entity).way));
    m_jointRequired->setChecked(useOf(*entity).required);
    m_chance->display(entity->odds.percent);
    m_group->display(entity->odds.group);
    m_firstRoll->display(entity->odds.from);
    displayShape(*entity);
    m_fields->display(entity->kind->name, entity->fields);
    const ItemType* item = isItem ? findNamed(content.items, entity->type) : nullptr;
    m_form->setRowVisible(m_level, entity->kind == kinds::trap || (item != nullptr && item->scroll));
    m_form->setRowVisible(m_link, hasLinkNumber(entity->kind));
    m_form->setRowVisible(m_chance, !isStartOrExit(entity->kind) && !entity->kind->isEditorMark);
    for (QWidget* field : std::initializer_list<QWidget*>{m_jointName, m_jointWay, m_jointRequired}) {
        m_form->setRowVisible(field, entity->kind == kinds::joint);
    }
    m_form->setRowVisible(m_group, !entity->odds.isCertain());
    m_form->setRowVisible(m_firstRoll, entity->odds.group != noGroup);

    for (QWidget* field :
         std::initializer_list<QWidget*>{m_lightType, m_radius, m_intensity, m_flicker, m_color}) {
        m_form->setRowVisible(field, entity->kind == kinds::light);
    }
    m_form->setRowVisible(m_table, drawsFromTable(*entity));
    m_form->setRowVisible(m_giant, isMonster);
    m_form->setRowVisible(m_count, isItem && !entity->type.empty());
    m_form->setRowVisible(m_text, entity->kind == kinds::decor && !(*entity)[fields::mounted]);
}

} // namespace mattock
