#include "widgets/campaign/session/campaign_session.h"

#include "generators/campaign/campaign_levels.h"
#include "generators/checks/campaign_check.h"
#include "widgets/common/controls/strings.h"

namespace mattock {

namespace {

int clampedIndex(int index, int count)
{
    return std::max(0, std::min(index, count - 1));
}

Level makePlace(Place place, const Campaign& campaign, const CampaignSurvey& survey, const Snapshot& snapshot,
                const IsCancelled& cancelled)
{
    if (const auto& village = campaign.village; village && place == villagePlace) {
        return makeVillage(*village, snapshot.project());
    }
    if (place.kind == PlaceKind::Land) {
        if (place.number > countOf(survey.lands)) {
            throw Failure{survey.landProblem.value_or(
                Problem{.message = "the campaign ends before it reaches this land"})};
        }
        return survey.lands[place.number - 1].level;
    }
    if (place.number > countOf(survey.depths)) {
        // The survey is of a shorter campaign, and the next one will ask again.
        throw Cancelled{};
    }
    const SurveyedDepth& surveyed = survey.depths[place.number - 1];
    if (const auto& planned = surveyed.planned) {
        return makeLevel(*planned, snapshot.prepared(), {cancelled});
    }
    throw Failure{surveyed.problem};
}

} // namespace

CampaignSession::CampaignSession(Document& document)
    : m_document{document},
      m_gesture{document.newGesture()},
      m_surveying{[this](LatestJob<Findings>::ResultOrProblem result) {
          auto* findings = std::get_if<Findings>(&result);
          m_findings =
              findings != nullptr ? std::move(*findings) : Findings{.problems = {std::get<Problem>(result)}};
          startLevel();
          Q_EMIT surveyed();
      }},
      m_making{[this](LatestJob<Level>::ResultOrProblem result) { receive(std::move(result)); }}
{
    connect(&document, &Document::changed, this, &CampaignSession::follow);
    connect(&document, &Document::replaced, this, [this] { choose(0); });
}

const Campaign* CampaignSession::campaign() const
{
    const std::vector<Campaign>& campaigns = m_document.project().campaigns;
    return m_index < countOf(campaigns) ? &campaigns[m_index] : nullptr;
}

void CampaignSession::choose(int campaignIndex)
{
    m_index = campaignIndex;
    m_place = {};
    m_depth = 1;
    m_landIndex = 0;
    m_stageIndex = 0;
    m_surveying.cancel();
    m_making.cancel();
    m_findings = {};
    keepChoicesValid();
    startSurvey();
    Q_EMIT placeChosen();
    Q_EMIT changed();
    Q_EMIT surveyed();
}

void CampaignSession::setDifficulty(Difficulty wanted)
{
    m_difficulty = wanted;
    startSurvey();
}

void CampaignSession::show(Place wanted)
{
    m_place = wanted;
    m_depth = wanted.kind == PlaceKind::Dungeon ? wanted.number : m_depth;
    m_landIndex = wanted.kind == PlaceKind::Land ? wanted.number - 1 : m_landIndex;
    keepChoicesValid();
    startLevel();
    Q_EMIT placeChosen();
    Q_EMIT changed();
}

void CampaignSession::showIn(const std::string& campaignName, Place wanted)
{
    const auto* named = m_document.project().find<Campaign>(campaignName);
    if (named != nullptr && named != campaign()) {
        choose(m_document.project().placeOf<Campaign>(campaignName));
    }
    if (named != nullptr && wanted != m_place) {
        show(wanted);
    }
}

void CampaignSession::chooseStage(int wanted)
{
    m_stageIndex = wanted;
    keepChoicesValid();
    Q_EMIT changed();
}

void CampaignSession::edit(const QString& title, const Change& change, const QString& control)
{
    if (campaign() == nullptr) {
        return;
    }
    Campaign edited = *campaign();
    change(edited);
    std::erase_if(edited.fixed, [](const FixedLevel& fixed) { return fixed == FixedLevel{fixed.depth}; });
    if (edited != *campaign()) {
        m_document.apply(title, {EditOf<Campaign>{*campaign(), std::move(edited), m_index}},
                         control.isEmpty() ? control : m_gesture + ' ' + control);
    }
}

void CampaignSession::follow(const Patch& patch, bool fromHistory)
{
    // First, because bringing the workspace to the front makes its forms read the choices.
    keepChoicesValid();
    // A rename elsewhere drags campaigns along, and its undoing belongs on show there.
    const auto isCampaignEdit = [](const Edit& each) {
        return std::holds_alternative<EditOf<Campaign>>(each);
    };
    if (fromHistory && !patch.empty() && std::ranges::all_of(patch, isCampaignEdit)) {
        int first = std::numeric_limits<int>::max();
        for (const Edit& each : patch) {
            first = std::min(first, std::get<EditOf<Campaign>>(each).place.value_or(m_index));
        }
        if (first != m_index) {
            choose(first);
        }
        Q_EMIT attentionWanted();
    }
    startSurvey();
    Q_EMIT changed();
}

void CampaignSession::keepChoicesValid()
{
    m_index = clampedIndex(m_index, countOf(m_document.project().campaigns));
    const Campaign none;
    const Campaign& current = campaign() != nullptr ? *campaign() : none;
    m_depth = std::clamp(m_depth, 1, current.length);
    m_landIndex = clampedIndex(m_landIndex, countOf(current.lands));
    m_stageIndex = clampedIndex(m_stageIndex, countOf(current.stages));
    if (m_place.kind == PlaceKind::Land && !current.lands.empty()) {
        m_place.number = m_landIndex + 1;
    } else if (m_place != villagePlace || !current.village) {
        m_place = {PlaceKind::Dungeon, m_depth};
    }
}

void CampaignSession::setActive(bool active)
{
    m_active = active;
    if (m_stale) {
        startSurvey();
    }
}

const PlannedLevel* CampaignSession::plannedAt(int atDepth) const
{
    if (atDepth > countOf(survey().depths)) {
        return nullptr;
    }
    const auto& planned = survey().depths[atDepth - 1].planned;
    return planned ? &*planned : nullptr;
}

void CampaignSession::startSurvey()
{
    m_stale = !m_active;
    if (m_stale) {
        return;
    }
    if (campaign() == nullptr) {
        m_surveying.cancel();
        m_making.cancel();
        m_findings = {};
        Q_EMIT surveyed();
        receive(Problem{
            .message = tr("the project has no campaign. Add one with the + button above").toStdString()});
        return;
    }
    m_surveying.start([current = *campaign(), snapshot = m_document.snapshot(),
                       size = m_difficulty](const IsCancelled& /*cancelled*/) {
        const auto made =
            std::make_shared<const CampaignSurvey>(surveyOf(current, snapshot->project(), size));
        return Findings{made, checkCampaign(current, *made, snapshot->project())};
    });
}

void CampaignSession::startLevel()
{
    if (campaign() != nullptr && !survey().depths.empty()) {
        m_making.start([wanted = m_place, current = *campaign(), made = m_findings.survey,
                        snapshot = m_document.snapshot()](const IsCancelled& cancelled) {
            return makePlace(wanted, current, *made, *snapshot, cancelled);
        });
    }
}

void CampaignSession::receive(LatestJob<Level>::ResultOrProblem result)
{
    auto* made = std::get_if<Level>(&result);
    m_level = made != nullptr ? std::make_shared<const Level>(std::move(*made)) : nullptr;
    m_failure = made != nullptr ? QString{} : capitalised(qt(describe(std::get<Problem>(result)))) + '.';
    Q_EMIT levelMade();
}

} // namespace mattock
