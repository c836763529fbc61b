#include "widgets/player/journey_play.h"

#include "model/formats/journey_files.h"
#include "widgets/play/play_view.h"
#include "widgets/player/place_names.h"

#include <QDir>
#include <QStandardPaths>

namespace mattock {

JourneyPlay::JourneyPlay(std::shared_ptr<const Playable> playable, PlayView& view, Canvas& canvas)
    : m_playable{std::move(playable)},
      m_view{view},
      m_canvas{canvas},
      m_report{itinerary().name, itinerary().difficulty},
      m_job{[this](LatestJob<Journey>::Outcome outcome) {
          try {
              if (const auto* problem = std::get_if<Problem>(&outcome)) {
                  throw Failure{*problem};
              }
              arrive(std::get<Journey>(std::move(outcome)));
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
    return m_view.session()->run();
}

Prospect JourneyPlay::prospect() const
{
    return m_playing && !busy() ? prospectOf(itinerary(), m_journey, run()) : Prospect::None;
}

void JourneyPlay::fetch(Arrival arrival, std::function<Journey()> work)
{
    m_arrival = arrival;
    m_job.cancel();
    m_job.start([work = std::move(work)](const IsCancelled& /*cancelled*/) { return work(); });
    Q_EMIT changed();
}

void JourneyPlay::begin(std::optional<int> dungeon)
{
    fetch(Arrival::Fresh,
          [playable = m_playable, dungeon] { return setOut(playable->itinerary(), dungeon); });
}

void JourneyPlay::resume(Journey saved)
{
    fetch(Arrival::Resumed, [journey = std::move(saved)] { return journey; });
}

void JourneyPlay::travelOn()
{
    const Prospect ahead = prospect();
    if (!leadsElsewhere(ahead)) {
        return;
    }
    record();
    const Arrival otherwise = ahead == Prospect::WarpBack ? Arrival::BackFromVillage : Arrival::Fresh;
    fetch(ahead == Prospect::WarpToVillage ? Arrival::ThroughWarp : otherwise,
          [playable = m_playable, from = m_journey, ended = run()] {
              return travel(playable->itinerary(), from, ended);
          });
}

void JourneyPlay::arrive(Journey next)
{
    const Replay& replay = next.visit.replay;
    m_view.start(m_canvas, replay, countOf(replay.steps), m_playable->artOf(*replay.setup.level));
    m_playing = true;
    m_lastCell = run().player().at;
    // A visit that goes on stays one visit in the report.
    const bool goesOn = m_arrival == Arrival::Resumed && !m_report.visits.empty()
                        && m_journey.visit.replay.setup.seed == replay.setup.seed;
    const auto atWarp = goesOn ? m_reportedAtWarp : std::exchange(m_reportedAtWarp, std::nullopt);
    if (m_arrival == Arrival::ThroughWarp) {
        m_reportedAtWarp = m_reported;
    }
    if (m_arrival == Arrival::BackFromVillage && atWarp) {
        m_reported = *atWarp;
    } else if (!goesOn) {
        m_reported = countOf(m_report.visits);
        m_report.visits.push_back({.title = titleOf(next.visit.place, itinerary()).toStdString()});
    }
    m_journey = std::move(next);
    Q_EMIT arrived();
    save();
}

void JourneyPlay::followRun()
{
    if (!m_playing) {
        return;
    }
    const bool moved = std::exchange(m_lastCell, run().player().at) != run().player().at;
    if (const int lost = moved ? turnsLostAt(m_journey.visit.place, run()) : 0; lost > 0) {
        m_view.session()->linger(lost);
        Q_EMIT toiled();
    }
    if (prospect() == Prospect::Onward) {
        travelOn();
    }
    Q_EMIT changed();
}

Verdict JourneyPlay::make(const Deal& deal)
{
    auto result = strike(deal, heroOf(run()), *run().content);
    if (const auto* refusal = std::get_if<Refusal>(&result)) {
        return *refusal;
    }
    m_view.session()->amend({.hero = std::get<Hero>(std::move(result))});
    return {};
}

void JourneyPlay::pin(const std::string& text)
{
    m_report.visits.at(m_reported)
        .notes.push_back(
            {text, run().dungeon().player().at, run().turn, m_view.session()->timeline().position()});
    Q_EMIT changed();
}

void JourneyPlay::record()
{
    if (m_playing) {
        m_journey.visit.replay = m_view.session()->timeline().past();
        ReportedVisit& reported = m_report.visits.at(m_reported);
        reported.visit = m_journey.visit;
        reported.figures = figuresOf(run());
    }
}

const Report& JourneyPlay::report()
{
    record();
    return m_report;
}

QString JourneyPlay::savePath() const
{
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/runs/"
           + qt(m_playable->identity()) + ".json";
}

std::optional<Journey> JourneyPlay::savedJourney() const
{
    if (!QFile::exists(savePath())) {
        return std::nullopt;
    }
    return readJourney(JsonNode::parse(readFile(savePath()), savePath().toStdString()), itinerary());
}

bool JourneyPlay::save()
{
    record();
    try {
        if (prospect() == Prospect::Victory) {
            QFile::remove(savePath());
        } else if (m_playing) {
            QFileInfo{savePath()}.dir().mkpath(".");
            writeFile(savePath(), writeJourney(m_journey, itinerary()));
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
