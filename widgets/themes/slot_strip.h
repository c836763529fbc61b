#pragma once

#include "model/sheets/theme_sheet.h"

#include <QListWidget>

namespace mattock {

/// The places that a pick has for sprites, each with a diagram of what belongs there. The current one is
/// filled next.
class SlotStrip : public QListWidget {
    Q_OBJECT

public:
    SlotStrip();

    /// A form that takes any number of sprites gets one empty slot at the end.
    void display(const CutSheet& sheet, const TilePick& pick, int current);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitHeight();
};

} // namespace mattock
