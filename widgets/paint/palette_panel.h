#pragma once

#include "widgets/paint/palette_pages.h"

#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QTabBar>

namespace mattock {

/// The tiles, chances and entities that can be painted, on a page for each sort, and a search of them all.
class PalettePanel : public QWidget {
    Q_OBJECT

public:
    /// Its command goes into `menu`.
    PalettePanel(PaintSession& session, QMenu& menu);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void addSearch(QMenu& menu);
    /// Hides those that have nothing.
    void offerPages();
    PalettePage page() const { return static_cast<PalettePage>(m_pages->currentIndex()); }
    /// From every page, those that are called so first.
    std::vector<Ink> inksMatching(const QString& text) const;
    void fill();
    void showInk();
    /// Marks the session's ink if the page has it.
    bool markInk();

    PaintSession& m_session;
    QTabBar* m_pages;
    QLineEdit* m_search;
    QListWidget* m_list;
    QLabel* m_empty;
    QLabel* m_name;
    std::vector<Ink> m_inks;
};

} // namespace mattock
