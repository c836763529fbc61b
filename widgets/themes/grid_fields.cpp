#include "widgets/themes/grid_fields.h"

#include "model/sheets/grid_guess.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/layouts.h"

namespace mattock {

QSpinBox* makePixelBox(const QString& id, const QString& spoken)
{
    QSpinBox* box = makeSpinBox(id, spoken, 0, SheetGrid::largest);
    box->setSuffix(GridFields::tr(" px"));
    box->setToolTip(spoken);
    box->setAlignment(Qt::AlignRight);
    box->setFixedWidth(box->fontMetrics().horizontalAdvance(GridFields::tr("256 px")) + 20);
    ignoreWheelUnlessFocused(box);
    return box;
}

void displayPixels(QSpinBox& box, int pixels, int least)
{
    const QSignalBlocker quiet{box};
    // Either call would move the cursor of someone who is typing there.
    if (box.minimum() != std::min(least, pixels)) {
        box.setMinimum(std::min(least, pixels));
    }
    if (box.value() != pixels) {
        box.setValue(pixels);
    }
}

GridFields::GridFields()
{
    layOut(this, {}, makeRow({}, 6));
    m_size = addField("sprite_size", tr("Sprites"), tr("Size of the sheet's sprites"), &SheetGrid::size);
    m_margin = addField("sheet_margin", tr("Margin"), tr("Margin round the sheet"), &SheetGrid::margin);
    m_spacing = addField("sheet_spacing", tr("Spacing"), tr("Spacing between sprites"), &SheetGrid::spacing);
    display(m_grid);
}

void GridFields::display(const SheetGrid& grid)
{
    m_grid = grid;
    displayPixels(*m_size, grid.size, smallestNewSprite);
    displayPixels(*m_margin, grid.margin, 0);
    displayPixels(*m_spacing, grid.spacing, 0);
}

QSpinBox* GridFields::addField(const QString& id, const QString& label, const QString& spoken,
                               int SheetGrid::* field)
{
    QSpinBox* box = makePixelBox(id, spoken);
    layout()->addWidget(makeLabel(label));
    layout()->addWidget(box);
    connect(box, &QSpinBox::valueChanged, this, [this, field](int pixels) {
        m_grid.*field = pixels;
        Q_EMIT edited(SheetGrid{m_grid});
    });
    return box;
}

} // namespace mattock
