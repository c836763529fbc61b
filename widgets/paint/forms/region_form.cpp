#include "widgets/paint/forms/region_form.h"

#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/strings.h"
#include "widgets/paint/forms/form_parts.h"
#include "widgets/paint/forms/keep_out_editor.h"

namespace mattock {

RegionForm::RegionForm(PaintSession& session)
    : m_session{session}, m_form{makeForm(this)}, m_name{new TextField{"region_name", tr("Name")}}
{
    QLabel* title = makeTitle();
    title->setText(tr("Region"));
    m_form->addRow(title);
    m_form->addRow(tr("Name"), m_name);
    m_form->addRow(tr("At"), inRow({makeNumber("region_x", tr("Left"), &Rect::x),
                                    makeNumber("region_y", tr("Top"), &Rect::y)}));
    m_form->addRow(tr("Size"), inRow({makeNumber("region_width", tr("Width"), &Rect::width),
                                      makeNumber("region_height", tr("Height"), &Rect::height)}));
    m_keepOut = makeKeepOutEditor(
        session, "region_keep_out",
        [this] {
            return m_session.region() != nullptr ? m_session.region()->noScatter : std::vector<Scattered>{};
        },
        [this](const std::vector<Scattered>& keptOut) {
            change([&](NamedRegion& region) { region.noScatter = keptOut; });
        },
        *this);
    m_form->addRow(tr("Keep out"), m_keepOut.widget);
    m_fields = new FieldValuesForm{session, owners::region, *m_form};
    connect(m_name, &TextField::edited, this, [this](const QString& name) {
        if (name.isEmpty()) {
            Q_EMIT m_session.message(tr("A region needs a name."));
        }
        change([&](NamedRegion& region) { region.name = name.isEmpty() ? region.name : name.toStdString(); });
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
            if (!onMap.empty()) {
                region = movedTo(region, onMap.corner());
                region.bounds = onMap;
            }
        });
    });
    return field;
}

void RegionForm::change(const std::function<void(NamedRegion&)>& edit)
{
    if (m_session.region() != nullptr) {
        NamedRegion region = *m_session.region();
        edit(region);
        m_session.changeRegion(tr("Change a region"), region);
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
        m_keepOut.display();
        m_form->setRowVisible(m_keepOut.widget, m_session.piece()->kind != PieceKind::Level);
        m_fields->display(owners::region, region->fields);
    }
}

} // namespace mattock
