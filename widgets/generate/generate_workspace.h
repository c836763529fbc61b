#pragma once

#include "widgets/generate/level_overlays.h"
#include "widgets/generate/passes/scope_layer.h"
#include "widgets/generate/room_picker.h"
#include "widgets/generate/seed_bar.h"
#include "widgets/generate/step_scrubber.h"
#include "widgets/workspace/level_card.h"
#include "widgets/workspace/workspace.h"

#include <QStackedWidget>

namespace mattock {

class DressingWindow;
class PatternStrip;

class GenerateWorkspace : public Workspace {
    Q_OBJECT

public:
    explicit GenerateWorkspace(Document& document);

    GenerateSession& session() { return m_session; }
    const PassPreviews& passPreviews() const { return m_previews; }
    /// Shows the level of an order whose preset is one of the project's, perhaps with other parameters.
    void showLevel(const LevelOrder& order);
    /// Opens the editor of dressing rules on the level that is on show.
    QAction* dressingAction() const { return m_editDressing; }

    std::shared_ptr<const Level> level() const override { return m_session.level(); }
    void setLit(bool lit) override;

Q_SIGNALS:

    void keptAsLevel(const mattock::PiecePtr& piece);
    /// No level can be made without one.
    void chunkWanted(mattock::Sides openings);
    void saveWanted();

protected:
    void restoreCanvas() override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* makeWall();
    void addViewControls();
    void refreshWall();
    void showStep();
    void editDressing(bool isNew);

    GenerateSession m_session;
    PassStack m_stack;
    PassPreviews m_previews;
    ScopeLayer m_scopes;
    LevelOverlays m_overlays;
    RoomPicker m_picker;
    SeedBar* m_seeds;
    StepScrubber* m_scrubber = nullptr;
    QStackedWidget* m_views;
    PatternStrip* m_patterns = nullptr;
    QAction* m_showWall = nullptr;
    QAction* m_editDressing;
    /// Made when it is first wanted.
    DressingWindow* m_dressing = nullptr;
    std::vector<LevelCard*> m_wall;
    bool m_lit = false;
};

} // namespace mattock
