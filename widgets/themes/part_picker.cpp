#include "widgets/themes/part_picker.h"

#include "model/art/wall_block.h"
#include "model/collections.h"
#include "model/sheets/block_picking.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/layouts.h"
#include "widgets/common/controls/look.h"
#include "widgets/common/controls/strings.h"

#include <QAction>

namespace mattock {

namespace {

QString labelOf(PickForm form)
{
    const QStringList labels{PartPicker::tr("Plain sprites"),      PartPicker::tr("Animation frames"),
                             PartPicker::tr("Shut and open"),      PartPicker::tr("Quarter tiles"),
                             PartPicker::tr("16-tile corner set"), PartPicker::tr("47-tile set"),
                             PartPicker::tr("3×3 block")};
    return labels.at(static_cast<int>(form));
}

TilePick emptyPick(PickForm form)
{
    return {form, PickedCells(slotCount(form).value_or(0))};
}

int firstEmptySlot(const TilePick& pick)
{
    return static_cast<int>(std::ranges::find(pick.cells, std::optional<Point>{}) - pick.cells.begin());
}

QString instructionsForBlock(const TilePick& pick)
{
    if (firstEmptySlot(pick) < firstInnerCorner) {
        return PartPicker::tr(
            "Drag over a block of 3×3 sprites: four corners, four edges and the middle. For "
            "another kind of set, choose its form above.");
    }
    return firstEmptySlot(pick) < countOf(pick.cells)
               ? PartPicker::tr(
                     "Now drag over the four inner corners, or click each in turn. They may be left out.")
               : PartPicker::tr("To mend a slot, click it and then its sprite.");
}

} // namespace

PartPicker::PartPicker(QWidget* sheetBar)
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
    layOut(this, {}, makeColumn({row, m_hint, m_slots, sheetBar, {m_view, 1}}));

    connect(m_form, &QComboBox::activated, this, [this] {
        const auto form = static_cast<PickForm>(m_form->currentData().toInt());
        // Variants can become frames, but the slots of a set mean nothing in another form.
        const bool keepsCells = form == m_pick.form || (!slotCount(form) && !slotCount(m_pick.form));
        m_pick = keepsCells ? TilePick{form, m_pick.cells, m_pick.sheet} : emptyPick(form);
        commit(keepsCells ? countOf(m_pick.cells) : 0);
    });
    connect(m_faceHeight, &QComboBox::activated, this,
            [this](int index) { Q_EMIT faceHeightEdited(index + 1); });
    connect(m_view, &SheetView::picked, this, &PartPicker::take);
}

void PartPicker::display(const ThemePart& part, const ThemeRecipe& recipe,
                         std::shared_ptr<const ThemeArt> art, const std::string& sheet)
{
    const TilePick pick = part.pickIn(recipe);
    const bool isSamePart = part.kind == m_part.kind && part.name == m_part.name;
    const int current = isSamePart && pick == m_pick ? m_slots->currentRow() : firstEmptySlot(pick);
    m_part = part;
    m_pick = pick;
    m_art = std::move(art);
    m_shown = sheet;
    m_form->clear();
    for (const PickForm form : part.forms()) {
        m_form->addItem(labelOf(form), static_cast<int>(form));
    }
    m_form->setCurrentIndex(m_form->findData(static_cast<int>(m_pick.form)));
    m_form->setEnabled(m_form->count() > 1);
    m_form->setVisible(part.kind == ThemePart::Kind::Tile || part.kind == ThemePart::Kind::Entity);
    m_slots->setVisible(part.kind != ThemePart::Kind::Prop);
    m_faceHeight->setVisible(part.kind == ThemePart::Kind::Face);
    m_faceHeight->setCurrentIndex(recipe.faceHeight - 1);
    showPick(current);
    if (!isSamePart && !isElsewhere() && !m_pick.cells.empty()) {
        const std::optional<Point> first = m_pick.cells.front();
        m_view->scrollTo(first ? Rect::at(*first) : Rect{});
    }
}

const CutSheet& PartPicker::sheetNamed(const std::string& name) const
{
    return m_art->sheet(m_art->theme().findSheet(name).value_or(0));
}

QString PartPicker::instructions() const
{
    if (isElsewhere()) {
        return tr("Its sprites are from the sheet %1. A part takes all of them from one sheet, so picking "
                  "here "
                  "starts it afresh.")
            .arg(qt(m_pick.sheet));
    }
    if (m_part.kind == ThemePart::Kind::Prop) {
        return tr("Drag over the prop's whole picture. Without one in this theme, it shows another theme's.");
    }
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
    case PickForm::Block: return instructionsForBlock(m_pick);
    case PickForm::Corners:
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
    const bool isBlock = block.size().area() > 1 || m_part.kind == ThemePart::Kind::Prop;
    const int slot = isElsewhere() ? 0 : m_slots->currentRow();
    TilePick pick = isElsewhere() ? emptyPick(m_pick.form) : m_pick;
    pick.sheet = m_shown;
    if (m_part.kind == ThemePart::Kind::Prop) {
        pick.cells = transformed(block, [](Point cell) { return std::optional{cell}; });
    } else if (isBlock) {
        pick.cells = pickBlock(sheetNamed(m_shown), block, pick.form, pick.cells);
    }
    if (isBlock && pick.form == PickForm::Block && block.size() != Size{3, 3} && block.size().area() != 4) {
        m_hint->setText(
            tr("That was %1×%2 sprites. Drag over the 3×3 block, or over its four inner corners, or "
               "choose another form above.")
                .arg(block.width)
                .arg(block.height));
        return;
    }
    m_pick = std::move(pick);
    if (isBlock) {
        if (m_part.kind == ThemePart::Kind::Face) {
            std::ranges::reverse(m_pick.cells);
        }
        commit(firstEmptySlot(m_pick));
        return;
    }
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
    Q_EMIT edited(TilePick{m_pick});
}

void PartPicker::showPick(int current)
{
    m_hint->setText(instructions());
    m_slots->display(sheetNamed(m_pick.empty() ? m_shown : m_pick.sheet), m_pick, current);
    m_view->display(sheetNamed(m_shown), isElsewhere() ? PickedCells{} : m_pick.cells);
    m_swap->setEnabled(m_pick.form == PickForm::Corners && !m_pick.empty());
    m_clearSlot->setEnabled(!m_pick.empty() && m_part.kind != ThemePart::Kind::Prop);
    m_clear->setEnabled(!m_pick.empty());
}

} // namespace mattock
