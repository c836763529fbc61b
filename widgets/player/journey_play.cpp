#include "widgets/player/journey_play.h"

#include "model/game/files/journey_files.h"
#include "widgets/play/play_view.h"
#include "widgets/play/sound/play_sounds.h"
#include "widgets/player/place_names.h"

#include <QDir>
#include <QStandardPaths>

namespace mattock {

namespace {

QDir runsFolder()
{
    return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/runs"};
}

/// A campaign that is played from the editor has no pack to name.
Report headingOf(const Playable& playable)
{
    const Itinerary& itinerary = playable.itinerary();
    const QString pack = QFileInfo{playable.source().files.value(0)}.fileName();
    return {.campaign = itinerary.name,
            .difficulty = itinerary.difficulty,
            .pack = pack.toStdString(),
            .packId = pack.isEmpty() ? std::string{} : playable.identity(),
            .length = countOf(itinerary.dungeons)};
}

int plusSeconds(int seconds, int more)
{
    return std::min(seconds, std::numeric_limits<int>::max() - more) + more;
}

} // namespace

JourneyPlay::JourneyPlay(std::shared_ptr<const Playable> playable, PlayView& view, Canvas& canvas)
    : m_playable{std::move(playable)},
      m_view{view},
      m_canvas{canvas},
      m_visits{runsFolder().filePath(qt(m_playable->identity())), headingOf(*m_playable)},
      m_job{[this](LatestJob<Journey>::ResultOrProblem result) {
          try {
              if (const auto* problem = std::get_if<Problem>(&result)) {
                  throw Failure{*problem};
              }
              arrive(std::get<Journey>(std::move(result)));
          } catch (const Failure& failure) {
              Q_EMIT failed(tr("This cannot be played: %1.").arg(qt(failure.what())));
          }
          Q_EMIT changed();
      }}
{
    connect(&view, &PlayView::changed, this, &JourneyPlay::followRun);
}

const Run& JourneyPlay::run() const
{
    return session().run();
}

PlaySession& JourneyPlay::session() const
{
    return *m_view.session();
}

EndSummary JourneyPlay::summary() const
{
    return endSummaryOf(itinerary(), m_journey, run(), m_reported.seconds);
}

Situation JourneyPlay::situation() const
{
    return m_playing && !busy() ? situationOf(itinerary(), m_journey, run()) : Situation::None;
}

void JourneyPlay::fetch(std::function<Journey()> work)
{
    m_resuming = false;
    m_job.cancel();
    m_job.start([work = std::move(work)](const IsCancelled& /*cancelled*/) { return work(); });
    Q_EMIT changed();
}

void JourneyPlay::begin(std::optional<int> dungeon, Difficulty difficulty)
{
    fetch([playable = m_playable, dungeon, difficulty] {
        return setOut(playable->itinerary(), dungeon, difficulty);
    });
}

void JourneyPlay::resume(Journey saved)
{
    fetch([journey = std::move(saved)] { return journey; });
    m_resuming = true;
}

void JourneyPlay::travelOn()
{
    if (!leadsElsewhere(situation())) {
        return;
    }
    record();
    fetch([playable = m_playable, from = m_journey, ended = run()] {
        return travel(playable->itinerary(), from, ended);
    });
}

void JourneyPlay::arrive(Journey next)
{
    const Replay& replay = next.visit.replay;
    m_view.start(m_canvas, std::make_unique<PlaySession>(replay, countOf(replay.steps)),
                 m_playable->artOf(*replay.setup.level));
    m_playing = true;
    m_lastCell = run().player().at;
    m_secondsCounted = 0;
    startReporting(next.visit);
    m_reported.difficulty = next.difficulty;
    m_journey = std::move(next);
    Q_EMIT arrived();
    save();
}

void JourneyPlay::startReporting(const Visit& visit)
{
    const bool mayGoOn = m_resuming || !visit.replay.steps.empty();
    m_reportedKey = m_visits.newKey(visit.place);
    m_reported = {.title = titleOf(visit.place, itinerary()).toStdString()};
    try {
        if (const auto last = mayGoOn ? m_visits.lastAt(visit.place) : std::nullopt) {
            if (ReportedVisit earlier = m_visits.at(*last); goesOnFrom(visit, earlier.visit)) {
                m_reportedKey = *last;
                m_reported = std::move(earlier);
            }
        }
    } catch (const Failure& failure) {
        Q_EMIT failed(tr("Earlier notes on this map cannot be read: %1.").arg(qt(failure.what())));
    }
}

void JourneyPlay::followRun()
{
    if (!m_playing) {
        return;
    }
    countTime();
    const bool moved = std::exchange(m_lastCell, run().player().at) != run().player().at;
    if (const int lost = moved ? turnsLostAt(m_journey.visit.place, run()) : 0; lost > 0) {
        m_view.session()->linger(lost);
        Q_EMIT toiled();
    }
    if (situation() == Situation::Victory) {
        m_view.sounds().play({Sound::Victory});
    }
    if (situation() == Situation::Onward) {
        travelOn();
    }
    Q_EMIT changed();
}

Verdict JourneyPlay::make(const Deal& deal)
{
    auto result = strike(deal, heroOf(run()), *run().content);
    if (const auto* refusal = std::get_if<Refusal>(&result)) {
        m_view.sounds().play({Sound::Refusal});
        return *refusal;
    }
    m_view.sounds().play({Sound::Purchase});
    session().countTime();
    session().amend({.hero = std::get<Hero>(std::move(result))});
    return {};
}

void JourneyPlay::pin(const std::string& text)
{
    session().countTime();
    countTime();
    m_reported.notes.push_back(
        {text, run().dungeon().player().at, run().turn, m_view.session()->timeline().position()});
    save();
    Q_EMIT changed();
}

void JourneyPlay::countTime()
{
    const int played = session().secondsPlayed();
    const int more = played - std::exchange(m_secondsCounted, played);
    m_reported.seconds = plusSeconds(m_reported.seconds, more);
    m_journey.totals.seconds = plusSeconds(m_journey.totals.seconds, more);
}

void JourneyPlay::record()
{
    if (m_playing) {
        m_journey.visit.replay = m_view.session()->timeline().past();
        m_reported.visit = m_journey.visit;
        m_reported.figures = figuresOf(run());
        m_visits.put(m_reportedKey, m_reported);
    }
}

const VisitStore& JourneyPlay::visits()
{
    record();
    return m_visits;
}

void JourneyPlay::forgetVisits()
{
    m_visits.clearExcept(m_playing ? m_reportedKey : VisitStore::Key{});
    Q_EMIT changed();
}

QString JourneyPlay::savePath() const
{
    return runsFolder().filePath(qt(m_playable->identity()) + ".json");
}

std::optional<Journey> JourneyPlay::savedJourney() const
{
    if (!hasSavedRun()) {
        return std::nullopt;
    }
    return readJourney(readJsonFile(savePath()), itinerary());
}

bool JourneyPlay::save()
{
    record();
    try {
        m_visits.write();
        if (situation() == Situation::Victory) {
            QFile::remove(savePath());
        } else if (m_playing) {
            writeReadableFile(savePath(), writeJourney(m_journey, itinerary()));
        }
        return true;
    } catch (const Failure& failure) {
        Q_EMIT failed(tr("The run was not saved: %1.").arg(qt(failure.what())));
        return false;
    }
}

void JourneyPlay::stop()
{
    m_job.cancel();
    save();
    m_playing = false;
    m_view.stop();
    Q_EMIT changed();
}

} // namespace mattock
