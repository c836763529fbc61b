#pragma once

#include "widgets/paint/palette_pages.h"

#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QTabBar>

namespace mattock {

/// The tiles, chances and entities that can be painted, on a page for each sort, and a search of them all.
/// While an art layer is chosen, they give way to sprites.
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
    void followRow();
    void showInk();
    /// Marks the session's ink if the page has it.
    bool markInk();

    PaintSession& m_session;
    QTabBar* m_pages;
    QLineEdit* m_search;
    QListWidget* m_list;
    QLabel* m_empty;
    QLabel* m_name;
    QWidget* m_inkPage = nullptr;
    /// Made when it is first needed.
    QWidget* m_spritePage = nullptr;
    /// The height of the dock while the other page was on show.
    std::optional<int> m_otherHeight;
    /// What the inks were drawn in.
    std::weak_ptr<const ThemeArt> m_art;
    std::vector<Ink> m_inks;
};

} // namespace mattock
