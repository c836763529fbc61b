#pragma once

#include "widgets/common/fields.h"
#include "widgets/paint/paint_session.h"

#include <QCheckBox>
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
    void change(const std::function<void(Entity&)>& edit);
    void endGesture() { m_gesture = m_session.document().newGesture(); }
    void display();

    PaintSession& m_session;
    QString m_gesture;
    QFormLayout* m_form;
    QLabel* m_title;
    ChoiceField* m_lightType;
    NumberField* m_radius;
    NumberField* m_intensity;
    NumberField* m_flicker;
    ColorField* m_color;
    ChoiceField* m_table;
    QCheckBox* m_giant;
    NumberField* m_count;
    TextField* m_text;
};

} // namespace mattock
