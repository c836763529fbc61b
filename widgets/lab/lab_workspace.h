#pragma once

#include "widgets/lab/matches_panel.h"
#include "widgets/lab/pages/pins_page.h"
#include "widgets/workspace/threat_chooser.h"
#include "widgets/workspace/workspace.h"

#include <QStackedWidget>
#include <QTabBar>

namespace mattock {

/// Shows what a preset or a campaign does over many seeds. Its canvas is seen only in play.
class LabWorkspace : public Workspace, public ThreatChooser {
    Q_OBJECT

public:
    explicit LabWorkspace(Document& document);

    LabSession& session() { return m_session; }
    std::shared_ptr<const Level> level() const override;
    int threat() const override;
    void setLit(bool lit) override;

protected:
    void restoreCanvas() override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    using ReplayJob = LatestJob<std::shared_ptr<const Replay>>;

    QWidget* makeHeader();
    void addPages();
    /// Returns the number of its tab.
    int addPage(LabPage* page, const QString& id, const QString& title, const QString& iconName);
    void connectMatches();
    void showCounts();
    void watchReplay(bool ofBaseline, std::uint64_t seed, int depth);

    LabSession m_session;
    PinWatch m_pinWatch;
    QTabBar* m_tabs;
    QStackedWidget* m_pages;
    QLabel* m_trouble;
    MatchesPanel* m_matches = nullptr;
    PinsPage* m_pins = nullptr;
    int m_failuresTab = 0;
    int m_pinsTab = 0;
    /// What was on show when the Lab's own widgets made way for the game.
    std::shared_ptr<const Level> m_played;
    ReplayJob m_replaying;
};

} // namespace mattock
