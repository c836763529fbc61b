#pragma once

#include "generators/catalogue/dressing_trial.h"
#include "widgets/canvas/canvas.h"
#include "widgets/canvas/light_preview.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/fields.h"
#include "widgets/common/document/latest_job.h"
#include "widgets/dressing/dressing_session.h"
#include "widgets/dressing/place_marks.h"

#include <QMenu>
#include <QProgressBar>
#include <QTimer>

namespace mattock {

/// A real level with the open dressing, whatever its preset's own, and what the chosen rule came to in it.
class DressingPreview : public QWidget {
    Q_OBJECT

public:
    /// Its commands go into `menu`.
    DressingPreview(DressingSession& session, QMenu& menu);

    bool busy() const { return m_job.busy(); }
    const PlaceMarks& placeMarks() const { return m_marks; }

Q_SIGNALS:
    /// How many places each rule has dressed; none while that is not known.
    void counted(const std::vector<int>& places);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Tried {
        std::shared_ptr<const Level> level;
        std::vector<std::string> rules;
        std::vector<RuleOutcome> outcomes;
    };
    /// All that a level follows from.
    using Question = std::tuple<std::shared_ptr<const Snapshot>, LevelRequest, std::string>;

    QWidget* makeSeedBar(QMenu& menu);
    QWidget* makeViewButtons(QMenu& menu);
    void addNotices();
    void setSeed(const Seed& seed);
    void showLayers();
    void regenerate();
    void receive(LatestJob<Tried>::ResultOrProblem result);
    void frameLevel();
    void bringPlaceIntoView();
    void display();
    void displayOutcome();

    DressingSession& m_session;
    Canvas* m_canvas;
    ChoiceField* m_presets;
    TextField* m_seed;
    NumberField* m_depth;
    QAction* m_showsMarks = nullptr;
    QAction* m_showsLight = nullptr;
    QAction* m_give = nullptr;
    /// These float over the canvas. The first says why there is no new level.
    QFrame* m_notice;
    QLabel* m_noticeIcon;
    QLabel* m_noticeText;
    QProgressBar* m_progress;
    QPushButton* m_cancel;
    QFrame* m_offer;
    QLabel* m_offerText;
    QLabel* m_verdictIcon;
    QLabel* m_verdict;
    QTimer m_patience;
    LightPreview m_light;
    PlaceMarks m_marks;
    /// The view moves by itself only for another preset or another rule.
    std::string m_framedPreset;
    int m_framedRule = -1;
    Question m_asked;
    Tried m_tried;
    LatestJob<Tried> m_job;
};

} // namespace mattock
