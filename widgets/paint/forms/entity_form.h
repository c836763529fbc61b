#pragma once

#include "widgets/common/controls/fields.h"
#include "widgets/paint/forms/field_values_form.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>

namespace mattock {

/// The selected entity's own settings: only those that its kind has.
class EntityForm : public QWidget {
    Q_OBJECT

public:
    explicit EntityForm(PaintSession& session);

private:
    void connectFields();
    void connectOdds();
    void connectJoint();
    void connectShape();
    void changeJoint(const std::function<void(Entity&)>& edit);
    /// As part of a drag; and as an undo step of its own.
    void change(const std::function<void(Entity&)>& edit);
    void changeOnce(const std::function<void(Entity&)>& edit);
    void endGesture() { m_gesture = m_session.document().newGesture(); }
    void display();
    void displayShape(const Entity& entity);

    PaintSession& m_session;
    QString m_gesture;
    QFormLayout* m_form;
    QLabel* m_title;
    TextField* m_id;
    NumberField* m_width;
    NumberField* m_height;
    QComboBox* m_facing;
    ChoiceField* m_lightType;
    NumberField* m_radius;
    NumberField* m_intensity;
    NumberField* m_flicker;
    ColorField* m_color;
    ChoiceField* m_table;
    QCheckBox* m_giant;
    NumberField* m_count;
    TextField* m_text;
    NumberField* m_level;
    NumberField* m_link;
    TextField* m_jointName;
    QComboBox* m_jointWay;
    QCheckBox* m_jointRequired;
    NumberField* m_chance;
    NumberField* m_group;
    NumberField* m_firstRoll;
    FieldValuesForm* m_fields = nullptr;
};

} // namespace mattock
