#include "widgets/themes/part_picker.h"

#include "model/collections.h"
#include "model/sheets/block_picking.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/layouts.h"
#include "widgets/common/controls/look.h"

#include <QAction>

namespace mattock {

namespace {

QString labelOf(PickForm form)
{
    const QStringList labels{PartPicker::tr("Plain sprites"),      PartPicker::tr("Animation frames"),
                             PartPicker::tr("Shut and open"),      PartPicker::tr("Quarter tiles"),
                             PartPicker::tr("16-tile corner set"), PartPicker::tr("47-tile set")};
    return labels.at(static_cast<int>(form));
}

TilePick emptyPick(PickForm form)
{
    return {form, PickedCells(slotCount(form).value_or(0))};
}

} // namespace

PartPicker::PartPicker()
    : m_form{named(new QComboBox, "pick_form", tr("Drawn as"))},
      m_faceHeight{named(new QComboBox, "face_height", tr("Height of the face"))},
      m_swap{makeAction(this, {"swap_corners", tr("Swap inside and outside")},
                        [this] {
                            std::ranges::reverse(m_pick.cells);
                            commit(0);
                        })},
      m_clearSlot{makeAction(this, {"clear_slot", tr("Empty this slot"), "erase", {Qt::Key_Delete}},
                             [this] { clearSlot(); })},
      m_clear{makeAction(this, {"clear_pick", tr("Empty all the slots"), "delete"},
                         [this] {
                             m_pick = emptyPick(m_pick.form);
                             commit(0);
                         })},
      m_hint{named(makeHint(), "pick_hint", {})},
      m_slots{new SlotStrip},
      m_view{new SheetView}
{
    m_faceHeight->addItems({tr("1 cell high"), tr("2 cells high"), tr("3 cells high")});
    m_form->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_hint->setAlignment(Qt::AlignTop);
    m_hint->setFixedHeight((2 * fontMetrics().lineSpacing()) + 2);
    m_swap->setIcon(icon("reroll"));

    QBoxLayout* row = makeRow(
        {m_form, m_faceHeight, emptySpace, makeButton(m_swap), makeButton(m_clearSlot), makeButton(m_clear)});
    layOut(this, {}, makeColumn({row, m_hint, m_slots, {m_view, 1}}));

    connect(m_form, &QComboBox::activated, this, [this] {
        const auto form = static_cast<PickForm>(m_form->currentData().toInt());
        // Variants can become frames, but the slots of a set mean nothing in another form.
        const bool keepsCells = form == m_pick.form || (!slotCount(form) && !slotCount(m_pick.form));
        m_pick = keepsCells ? TilePick{form, m_pick.cells} : emptyPick(form);
        commit(keepsCells ? countOf(m_pick.cells) : 0);
    });
    connect(m_faceHeight, &QComboBox::activated, this,
            [this](int index) { Q_EMIT faceHeightEdited(index + 1); });
    connect(m_view, &SheetView::picked, this, &PartPicker::take);
}

void PartPicker::display(const ThemePart& part, const ThemeRecipe& recipe, CutSheet sheet)
{
    m_part = part;
    m_pick = part.pickIn(recipe);
    m_sheet = std::move(sheet);
    m_form->clear();
    for (const PickForm form : part.forms()) {
        m_form->addItem(labelOf(form), static_cast<int>(form));
    }
    m_form->setCurrentIndex(m_form->findData(static_cast<int>(m_pick.form)));
    m_form->setEnabled(m_form->count() > 1);
    m_form->setVisible(part.kind != ThemePart::Kind::Face);
    m_faceHeight->setVisible(part.kind == ThemePart::Kind::Face);
    m_faceHeight->setCurrentIndex(recipe.faceHeight - 1);
    const auto firstEmpty = std::ranges::find(m_pick.cells, std::optional<Point>{});
    showPick(static_cast<int>(firstEmpty - m_pick.cells.begin()));
}

QString PartPicker::instructions() const
{
    if (m_part.kind == ThemePart::Kind::Face) {
        return tr("Click the front of your own walls, from the foot upward. The last sprite repeats. Leave "
                  "it empty if the walls have a front drawn in.");
    }
    const auto missing = std::ranges::count(m_pick.cells, std::optional<Point>{});
    switch (m_pick.form) {
    case PickForm::Variants:
        return tr("Click one or more sprites. Each cell shows one of them, so pick a sprite twice to see "
                  "more of it.");
    case PickForm::Frames: return tr("Click the frames in order, or drag across them.");
    case PickForm::Door:
        return tr("Click the shut door from the front and from the side, and then the open one.");
    case PickForm::Quarters:
        return tr("Drag over a block 2 wide and 3 high: a lone sprite, the inner corners, and an island of "
                  "four below them. Or click each in turn.");
    case PickForm::Corners:
    case PickForm::Block:
    case PickForm::Blob: break;
    }
    if (m_pick.empty() || missing == 0) {
        return tr(
            "Drag over the whole set, in any arrangement. To mend a slot, click it and then its sprite.");
    }
    return tr("Empty slots: %1. The most similar sprite stands in for each, until you click the slot and "
              "then its sprite.")
        .arg(missing);
}

void PartPicker::take(Rect block)
{
    if (block.size().area() > 1) {
        m_pick.cells = pickBlock(m_sheet, block, m_pick.form);
        if (m_part.kind == ThemePart::Kind::Face) {
            std::ranges::reverse(m_pick.cells);
        }
        commit(
            static_cast<int>(std::ranges::find(m_pick.cells, std::optional<Point>{}) - m_pick.cells.begin()));
        return;
    }
    const int slot = m_slots->currentRow();
    m_pick.cells.resize(std::max(countOf(m_pick.cells), slot + 1));
    m_pick.cells[slot] = block.corner();
    commit(slot + 1);
}

void PartPicker::clearSlot()
{
    // The empty slot at the end of a list stands for the last sprite in it.
    const int slot = std::min(m_slots->currentRow(), countOf(m_pick.cells) - 1);
    if (slotCount(m_pick.form)) {
        m_pick.cells[slot].reset();
    } else {
        m_pick.cells.erase(m_pick.cells.begin() + slot);
    }
    commit(slot);
}

void PartPicker::commit(int current)
{
    showPick(current);
    Q_EMIT edited(m_pick);
}

void PartPicker::showPick(int current)
{
    m_hint->setText(instructions());
    m_slots->display(m_sheet, m_pick, current);
    m_view->display(m_sheet, m_pick.cells);
    m_swap->setEnabled(m_pick.form == PickForm::Corners && !m_pick.empty());
    m_clearSlot->setEnabled(!m_pick.empty());
    m_clear->setEnabled(!m_pick.empty());
}

} // namespace mattock
