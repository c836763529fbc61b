#pragma once

#include "model/game/journey/end_summary.h"
#include "model/game/journey/trade.h"
#include "widgets/common/document/latest_job.h"
#include "widgets/play/session/play_session.h"
#include "widgets/player/playable.h"
#include "widgets/player/visit_store.h"

namespace mattock {

class Canvas;
class PlayView;

/// Leads a play view from map to map of a campaign. It keeps the run saved, and with it all that has been
/// played.
class JourneyPlay : public QObject {
    Q_OBJECT

public:
    JourneyPlay(std::shared_ptr<const Playable> playable, PlayView& view, Canvas& canvas);

    const Itinerary& itinerary() const { return m_playable->itinerary(); }
    /// Its replay may lag behind the run.
    const Journey& journey() const { return m_journey; }
    bool playing() const { return m_playing; }
    /// These need a game under way.
    const Run& run() const;
    PlaySession& session() const;
    EndSummary summary() const;
    const std::vector<Note>& notes() const { return m_reported.notes; }
    std::shared_ptr<const ThemeArt> art() const { return m_playable->artOf(*run().level); }
    /// None while a map is on its way.
    Situation situation() const;
    bool busy() const { return m_job.busy(); }

    bool hasSavedRun() const { return QFile::exists(savePath()); }
    /// The run that was last saved, if there is one. Throws a `Failure` if it cannot be read.
    std::optional<Journey> savedJourney() const;
    void begin(std::optional<int> dungeon, Difficulty difficulty);
    void resume(Journey saved);
    /// Goes where the situation leads, if anywhere.
    void travelOn();
    /// Says why if it is refused.
    Verdict make(const Deal& deal);
    void pin(const std::string& text);
    /// False if it could not be, after `failed`.
    bool save();
    /// Saves, and lets go of the view.
    void stop();

    /// Up to the last step.
    const VisitStore& visits();
    /// All but the one that is being played.
    void forgetVisits();

Q_SIGNALS:
    /// A map has come on show.
    void arrived();
    void changed();
    /// The hero has lost turns to slow ground.
    void toiled();
    void failed(const QString& sentence);

private:
    void fetch(std::function<Journey()> work);
    void arrive(Journey next);
    /// Turns to the reported visit that this one goes on from, or else to a new one.
    void startReporting(const Visit& visit);
    void followRun();
    /// Brings the time of the visit and of the journey up to date.
    void countTime();
    void record();
    QString savePath() const;

    std::shared_ptr<const Playable> m_playable;
    PlayView& m_view;
    Canvas& m_canvas;
    Journey m_journey;
    bool m_playing = false;
    Point m_lastCell;
    /// How many of the session's have been added to the visit and the journey.
    int m_secondsCounted = 0;
    VisitStore m_visits;
    /// The visit under way.
    ReportedVisit m_reported;
    VisitStore::Key m_reportedKey;
    /// Whether the map on its way is that of the saved run.
    bool m_resuming = false;
    LatestJob<Journey> m_job;
};

} // namespace mattock
