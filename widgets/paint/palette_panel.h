#pragma once

#include "widgets/paint/paint_session.h"

#include <QLabel>
#include <QListWidget>
#include <QTabBar>

namespace mattock {

/// The tiles and entities that can be painted, on a page for each sort.
class PalettePanel : public QWidget {
    Q_OBJECT

public:
    explicit PalettePanel(PaintSession& session);

private:
    enum class Page { Tiles, Enemies, Items, Lights, Decor };

    std::vector<Ink> inksOn(Page page) const;
    void fill();
    void showInk();

    PaintSession& m_session;
    QTabBar* m_pages;
    QListWidget* m_list;
    QLabel* m_name;
    std::vector<Ink> m_inks;
};

} // namespace mattock
