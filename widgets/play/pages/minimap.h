#pragma once

#include "widgets/play/pages/run_page.h"

namespace mattock {

/// What the player has explored round them, at a few pixels a cell.
class Minimap : public RunPage {
public:
    Minimap();

private:
    void display(const Run& run) override;
    void paintEvent(QPaintEvent* event) override;

    QImage m_cells;
};

} // namespace mattock
