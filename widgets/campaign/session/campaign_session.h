#pragma once

#include "generators/campaign/campaign_survey.h"
#include "widgets/common/document/document.h"
#include "widgets/common/document/latest_job.h"

namespace mattock {

/// The campaign being edited, the place in it that is on show, and what workers have made of both.
class CampaignSession : public QObject {
    Q_OBJECT

public:
    using Change = std::function<void(Campaign&)>;

    explicit CampaignSession(Document& document);

    Document& document() const { return m_document; }
    /// Null if the project has none.
    const Campaign* campaign() const;
    int index() const { return m_index; }
    void choose(int campaignIndex);
    Difficulty difficulty() const { return m_difficulty; }
    void setDifficulty(Difficulty wanted);

    Place place() const { return m_place; }
    void show(Place wanted);
    /// Does nothing if the project has no such campaign, or the place is on show already.
    void showIn(const std::string& campaignName, Place wanted);
    // The last of each to be chosen, which the forms edit. The two indices count from 0.
    int depth() const { return m_depth; }
    int landIndex() const { return m_landIndex; }
    int stageIndex() const { return m_stageIndex; }
    void chooseStage(int wanted);

    /// Changes in a row that belong to one `control` undo as one, until `endGesture`.
    void edit(const QString& title, const Change& change, const QString& control = {});
    void endGesture() { m_gesture = m_document.newGesture(); }

    /// Nothing is worked out while the workspace is hidden.
    void setActive(bool active);
    bool busy() const { return m_surveying.busy() || m_making.busy(); }
    /// These may lag behind the campaign. The survey is never null.
    const CampaignSurvey& survey() const { return *m_findings.survey; }
    const Problems& problems() const { return m_findings.problems; }
    /// Null if the survey has no plan for the depth.
    const PlannedLevel* plannedAt(int atDepth) const;
    /// The place's map; null if it cannot be made, and then `failure` says why.
    const std::shared_ptr<const Level>& level() const { return m_level; }
    const QString& failure() const { return m_failure; }

Q_SIGNALS:
    /// The campaign, or what is chosen in it.
    void changed();
    /// The user has picked a place, perhaps the same one again.
    void placeChosen();
    void surveyed();
    void levelMade();
    void attentionWanted();

private:
    struct Findings {
        std::shared_ptr<const CampaignSurvey> survey = std::make_shared<CampaignSurvey>();
        Problems problems;
    };

    void follow(const Patch& patch, bool fromHistory);
    void keepChoicesValid();
    void startSurvey();
    void startLevel();
    void receive(LatestJob<Level>::ResultOrProblem result);

    Document& m_document;
    int m_index = 0;
    Difficulty m_difficulty = Difficulty::Normal;
    Place m_place;
    int m_depth = 1;
    int m_landIndex = 0;
    int m_stageIndex = 0;
    QString m_gesture;
    bool m_active = false;
    bool m_stale = true;
    Findings m_findings;
    std::shared_ptr<const Level> m_level;
    QString m_failure;
    LatestJob<Findings> m_surveying;
    LatestJob<Level> m_making;
};

} // namespace mattock
