#pragma once

#include "widgets/common/controls/fields.h"
#include "widgets/themes/sheet_view.h"
#include "widgets/themes/slot_strip.h"
#include "widgets/themes/theme_part.h"

#include <QLabel>

namespace mattock {

/// Where the sprites for one part of a theme are pointed at: its form, its slots and the sheet.
class PartPicker : public QWidget {
    Q_OBJECT

public:
    PartPicker();

    void display(const ThemePart& part, const ThemeRecipe& recipe, CutSheet sheet);

Q_SIGNALS:
    void edited(const mattock::TilePick& pick);
    void faceHeightEdited(int cells);

private:
    QString instructions() const;
    void take(Rect block);
    void clearSlot();
    /// Shows `m_pick` with slot `current` chosen, and announces it.
    void commit(int current);
    void showPick(int current);

    ThemePart m_part;
    TilePick m_pick;
    CutSheet m_sheet;
    QComboBox* m_form;
    QComboBox* m_faceHeight;
    QAction* m_swap;
    QAction* m_clearSlot;
    QAction* m_clear;
    QLabel* m_hint;
    SlotStrip* m_slots;
    SheetView* m_view;
};

} // namespace mattock
