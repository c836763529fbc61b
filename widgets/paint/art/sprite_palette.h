#pragma once

#include "widgets/paint/session/paint_session.h"
#include "widgets/themes/sheet_palette.h"

#include <QLabel>

namespace mattock {

/// What the palette shows while an art layer is chosen: a sheet to pick from, and the sprites on the brush.
class SpritePalette : public QWidget {
    Q_OBJECT

public:
    explicit SpritePalette(PaintSession& session);

private:
    /// Marks where the ink came from. With none, turns to the sheet that the piece is likeliest to want.
    void showSource();
    void describe();

    PaintSession& m_session;
    SheetPalette* m_sheets;
    QLabel* m_picture;
    QLabel* m_name;
    QLabel* m_hint;
    /// Set while the ink is being taken from the sheet, which then shows it already.
    bool m_picking = false;
    /// The piece for which a sheet was last suggested.
    std::string m_suggestedFor;
};

} // namespace mattock
