#include "widgets/paint/forms/region_form.h"

#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/strings.h"
#include "widgets/paint/forms/form_parts.h"

namespace mattock {

RegionForm::RegionForm(PaintSession& session)
    : m_session{session}, m_name{new TextField{"region_name", tr("Name")}}
{
    QFormLayout* form = makeForm(this);
    QLabel* title = makeTitle();
    title->setText(tr("Region"));
    form->addRow(title);
    form->addRow(tr("Name"), m_name);
    form->addRow(tr("At"), inRow({makeNumber("region_x", tr("Left"), &Rect::x),
                                  makeNumber("region_y", tr("Top"), &Rect::y)}));
    form->addRow(tr("Size"), inRow({makeNumber("region_width", tr("Width"), &Rect::width),
                                    makeNumber("region_height", tr("Height"), &Rect::height)}));
    m_fields = new FieldValuesForm{session, owners::region, *form};
    connect(m_name, &TextField::edited, this, [this](const QString& name) {
        if (name.isEmpty()) {
            Q_EMIT m_session.message(tr("A region needs a name."));
        }
        change([&](NamedRegion& region) { region.name = name.isEmpty() ? region.name : name.toStdString(); });
    });
    connect(m_fields, &FieldValuesForm::edited, this,
            [this](const FieldValues& values, const QString& gesture) {
                change([&](NamedRegion& region) { region.fields = values; }, gesture);
            });
    connect(&session, &PaintSession::selectionChanged, this, &RegionForm::display);
    connect(&session, &PaintSession::painted, this, &RegionForm::display);
    connect(&session, &PaintSession::restyled, this, &RegionForm::display);
}

QWidget* RegionForm::makeNumber(const QString& id, const QString& spoken, int Rect::* part)
{
    NumberField* field = makeBareNumber(id, spoken, 0, limits::mapSide);
    m_numbers.emplace_back(field, part);
    connect(field, &NumberField::edited, this, [this, part](int cells) {
        change([&](NamedRegion& region) {
            Rect wanted = region.bounds;
            wanted.*part = cells;
            const Rect onMap = wanted.intersected(m_session.piece()->map.bounds());
            region.bounds = onMap.empty() ? region.bounds : onMap;
        });
    });
    return field;
}

void RegionForm::change(const std::function<void(NamedRegion&)>& edit, const QString& gesture)
{
    if (m_session.region() != nullptr) {
        NamedRegion region = *m_session.region();
        edit(region);
        m_session.changeRegion(tr("Change a region"), region, gesture);
        display();
    }
}

void RegionForm::display()
{
    if (const NamedRegion* region = m_session.region()) {
        m_name->display(qt(region->name));
        for (const auto& [field, part] : m_numbers) {
            field->display(region->bounds.*part);
        }
        m_fields->display(region->fields);
    }
}

} // namespace mattock
