#pragma once

#include "widgets/common/controls/fields.h"
#include "widgets/render/theme_art.h"
#include "widgets/themes/sheet_view.h"
#include "widgets/themes/slot_strip.h"
#include "widgets/themes/theme_part.h"

#include <QLabel>

namespace mattock {

/// Where the sprites for one part of a theme are pointed at: its form, its slots and the sheet.
class PartPicker : public QWidget {
    Q_OBJECT

public:
    /// `sheetBar` goes above the sheet.
    explicit PartPicker(QWidget* sheetBar);

    /// `art` is that of the recipe's theme, and `sheet` names the one of its sheets to show.
    void display(const ThemePart& part, const ThemeRecipe& recipe, std::shared_ptr<const ThemeArt> art,
                 const std::string& sheet);

Q_SIGNALS:
    void edited(const mattock::TilePick& pick);
    void faceHeightEdited(int cells);

private:
    const CutSheet& sheetNamed(const std::string& name) const;
    /// Whether the part has sprites from another sheet than the one on show.
    bool isElsewhere() const { return !m_pick.empty() && m_pick.sheet != m_shown; }
    QString instructions() const;
    void take(Rect block);
    void clearSlot();
    /// Shows `m_pick` with slot `current` chosen, and announces it.
    void commit(int current);
    void showPick(int current);

    ThemePart m_part;
    TilePick m_pick;
    std::shared_ptr<const ThemeArt> m_art;
    std::string m_shown;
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
