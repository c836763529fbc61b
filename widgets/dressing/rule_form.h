#pragma once

#include "widgets/common/controls/fields.h"
#include "widgets/dressing/dressing_session.h"

#include <QGridLayout>

namespace mattock {

/// How often and where the chosen rule applies, and the layer that its sprites go in.
class RuleForm : public QWidget {
    Q_OBJECT

public:
    explicit RuleForm(DressingSession& session);

private:
    void addField(const QString& label, QWidget* field, const QString& help);
    void bindNumber(NumberField* field, const QString& title, void (*set)(DressingRule&, int));
    /// The enumerators are in the order of the field's entries.
    template <class Enum>
    void bindChoice(ChoiceField* field, const QString& title, Enum DressingRule::* member);
    void connectFields();
    void display();

    DressingSession& m_session;
    QGridLayout* m_grid;
    NumberField* m_chance;
    NumberField* m_spacing;
    ChoiceField* m_turns;
    ChoiceField* m_area;
    TextField* m_tags;
    NumberField* m_minDepth;
    NumberField* m_maxDepth;
    TextField* m_layer;
    ChoiceField* m_place;
};

} // namespace mattock
