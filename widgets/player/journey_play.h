#pragma once

#include "model/journey/report.h"
#include "model/journey/trade.h"
#include "widgets/common/latest_job.h"
#include "widgets/player/playable.h"

namespace mattock {

class Canvas;
class PlayView;

/// Leads a play view from map to map of a campaign. It keeps the run saved, and keeps a report of all that
/// has been played.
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
    const std::vector<Note>& notes() const { return m_report.visits.at(m_reported).notes; }
    std::shared_ptr<const ThemeArt> art() const { return m_playable->artOf(*run().level); }
    /// None while a map is on its way.
    Prospect prospect() const;
    bool busy() const { return m_job.busy(); }

    /// The run that was last saved, if there is one. Throws a `Failure` if it cannot be read.
    std::optional<Journey> savedJourney() const;
    void begin(std::optional<int> dungeon);
    void resume(Journey saved);
    /// Follows the prospect, if it leads elsewhere.
    void travelOn();
    /// Says why if it is refused.
    Verdict make(const Deal& deal);
    void pin(const std::string& text);
    /// False if it could not be, after `failed`.
    bool save();
    /// Saves, and lets go of the view.
    void stop();

    const Report& report();

Q_SIGNALS:
    /// A map has come on show.
    void arrived();
    void changed();
    /// The hero has lost turns to slow ground.
    void toiled();
    void failed(const QString& sentence);

private:
    /// How the next map relates to those in the report.
    enum class Arrival { Fresh, Resumed, ThroughWarp, BackFromVillage };

    void fetch(Arrival arrival, std::function<Journey()> work);
    void arrive(Journey next);
    void followRun();
    void record();
    QString savePath() const;

    std::shared_ptr<const Playable> m_playable;
    PlayView& m_view;
    Canvas& m_canvas;
    Journey m_journey;
    bool m_playing = false;
    Point m_lastCell;
    Report m_report;
    /// Where in the report the visit under way is, and the one that waits at a warp point.
    int m_reported = 0;
    std::optional<int> m_reportedAtWarp;
    Arrival m_arrival = Arrival::Fresh;
    LatestJob<Journey> m_job;
};

} // namespace mattock
