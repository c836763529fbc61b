#pragma once

#include "widgets/paint/session/paint_session.h"

#include <QLabel>
#include <QListWidget>
#include <QTabBar>

namespace mattock {

/// The tiles, chances and entities that can be painted, on a page for each sort.
class PalettePanel : public QWidget {
    Q_OBJECT

public:
    explicit PalettePanel(PaintSession& session);

private:
    enum class Page { Tiles, Chances, Monsters, Items, Mechanisms, Lights, Decor, Sites };

    std::vector<Ink> inksOn(Page page) const;
    /// A few to start from, those of the open piece, and the one on the brush.
    std::vector<Ink> chances() const;
    void fill();
    void showInk();
    /// Marks the session's ink if the page has it.
    bool markInk();

    PaintSession& m_session;
    QTabBar* m_pages;
    QListWidget* m_list;
    QLabel* m_name;
    std::vector<Ink> m_inks;
};

} // namespace mattock
