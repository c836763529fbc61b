#include "widgets/paint/entity_form.h"

#include "model/level/spawning.h"
#include "widgets/common/controls.h"
#include "widgets/common/strings.h"
#include "widgets/paint/paint_tool.h"

namespace mattock {

EntityForm::EntityForm(PaintSession& session)
    : m_session{session},
      m_form{makeForm(this)},
      m_title{makeLabel()},
      m_lightType{new ChoiceField{"light_type", tr("Kind of light")}},
      m_radius{new NumberField{"light_radius", tr("Radius"), 1, limits::lightRadius}},
      m_intensity{new NumberField{"light_intensity", tr("Intensity"), 0, limits::lightIntensity, "%"}},
      m_flicker{new NumberField{"light_flicker_amount", tr("Flicker"), 0, 100, "%"}},
      m_color{new ColorField{"light_color", tr("Colour of the light")}},
      m_table{new ChoiceField{"entity_table", tr("Table to draw from")}},
      m_giant{named(new QCheckBox{tr("Giant (2×2)")}, "entity_giant", tr("Giant"))},
      m_count{new NumberField{"entity_count", tr("Count"), 1, limits::statistic}},
      m_text{new TextField{"entity_text", tr("Text"), tr("Read on stepping here")}}
{
    QFont bold = font();
    bold.setBold(true);
    m_title->setFont(bold);
    m_count->setSliderVisible(false);
    m_count->layout()->setAlignment(Qt::AlignLeft);
    m_form->addRow(m_title);
    m_form->addRow(tr("Preset"), m_lightType);
    m_form->addRow(tr("Radius"), m_radius);
    m_form->addRow(tr("Intensity"), m_intensity);
    m_form->addRow(tr("Flicker"), m_flicker);
    m_form->addRow(tr("Colour"), m_color);
    m_form->addRow(tr("Table"), m_table);
    m_form->addRow(m_giant);
    m_form->addRow(tr("Count"), m_count);
    m_form->addRow(tr("Text"), m_text);
    connectFields();
    connect(&session, &PaintSession::selectionChanged, this, &EntityForm::display);
    endGesture();
}

void EntityForm::connectFields()
{
    const auto changeOnce = [this](const std::function<void(Entity&)>& edit) {
        endGesture();
        change(edit);
        endGesture();
    };
    for (const auto& [field, value] :
         {std::pair{m_radius, &Glow::radius}, {m_intensity, &Glow::intensity}, {m_flicker, &Glow::flicker}}) {
        connect(field, &NumberField::edited, this, [this, member = value](int number) {
            change([&](Entity& light) { light.glow.*member = number; });
        });
        connect(field, &NumberField::finished, this, &EntityForm::endGesture);
    }
    connect(m_color, &ColorField::edited, this,
            [this](Color color) { change([&](Entity& light) { light.glow.color = color; }); });
    connect(m_color, &ColorField::finished, this, &EntityForm::endGesture);
    connect(m_lightType, &ChoiceField::edited, this, [this, changeOnce](const std::string& type) {
        changeOnce([&](Entity& light) {
            light.type = type;
            light.glow = entityOfType(EntityKind::Light, type, m_session.document().content()).glow;
        });
    });
    connect(m_table, &ChoiceField::edited, this, [changeOnce](const std::string& table) {
        changeOnce([&](Entity& entity) { entity.table = table; });
    });
    connect(m_giant, &QCheckBox::clicked, this, [changeOnce](bool giant) {
        changeOnce([&](Entity& monster) { monster.stats = {.giant = giant}; });
    });
    connect(m_count, &NumberField::edited, this,
            [changeOnce](int count) { changeOnce([&](Entity& item) { item.count = count; }); });
    connect(m_text, &TextField::edited, this, [changeOnce](const QString& text) {
        changeOnce([&](Entity& decor) { decor.text = text.toStdString(); });
    });
}

void EntityForm::change(const std::function<void(Entity&)>& edit)
{
    if (std::optional<Entity> entity = m_session.selection()) {
        edit(*entity);
        m_session.changeSelection(tr("Change an entity"), *entity, m_gesture);
    }
}

void EntityForm::display()
{
    const std::optional<Entity>& entity = m_session.selection();
    if (!entity) {
        return;
    }
    const Content& content = m_session.document().content();
    const bool isMonster = entity->kind == EntityKind::Monster;
    const bool isItem = entity->kind == EntityKind::Item;
    m_title->setText(tr("%1 at %2, %3")
                         .arg(nameOf(*entity, content.tiles), QString::number(entity->at.x),
                              QString::number(entity->at.y)));
    m_lightType->offer(namesOf(content.lights));
    m_lightType->display(entity->type);
    m_radius->display(entity->glow.radius);
    m_intensity->display(entity->glow.intensity);
    m_flicker->display(entity->glow.flicker);
    m_color->display(entity->glow.color);
    m_table->offer(namesOf(isMonster ? content.encounters : content.loot), tr("The level's own"));
    m_table->display(entity->table);
    m_giant->setChecked(entity->stats.giant);
    m_count->display(entity->count);
    m_text->display(qt(entity->text));

    for (QWidget* field :
         std::initializer_list<QWidget*>{m_lightType, m_radius, m_intensity, m_flicker, m_color}) {
        m_form->setRowVisible(field, entity->kind == EntityKind::Light);
    }
    m_form->setRowVisible(m_table, (isMonster || isItem) && entity->type.empty());
    m_form->setRowVisible(m_giant, isMonster);
    m_form->setRowVisible(m_count, isItem && !entity->type.empty());
    m_form->setRowVisible(m_text, entity->kind == EntityKind::Decor && !entity->mounted);
}

} // namespace mattock
