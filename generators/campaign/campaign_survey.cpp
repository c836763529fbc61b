#include "generators/campaign/campaign_survey.h"

#include "generators/campaign/campaign_levels.h"

namespace mattock {

namespace {

Threat threatOf(const PlannedLevel& planned, const Project& project, int difficultyThreat)
{
    Threat threat;
    double total = 0;
    const auto count = [&](const MonsterStats& stats, double weight) {
        const int strength = underThreat(underThreat(stats, planned.threat), difficultyThreat).strength;
        threat.least = total == 0 ? strength : std::min(threat.least, strength);
        threat.most = std::max(threat.most, strength);
        total += weight;
        threat.mean += (strength - threat.mean) * weight / total;
    };
    const Content& content = *project.content;
    if (planned.piece) {
        for (const Entity& entity : makeHandMadeLevel(planned, project).map.entities) {
            if (entity.kind == kinds::monster) {
                count(statsOf(entity), 1);
            }
        }
        return threat;
    }
    for (const TableEntry* entry : encountersOf(planned, content)) {
        if (const MonsterType* type = findNamed(content.monsters, entry->type)) {
            count(statsAt(*type, planned.order.depth, false, content.rules),
                  entry->weight * static_cast<double>(entry->minCount + entry->maxCount));
        }
    }
    return threat;
}

} // namespace

std::vector<const TableEntry*> encountersOf(const PlannedLevel& planned, const Content& content)
{
    const Habitat habitat = habitatOf(planned);
    std::vector<const TableEntry*> entries;
    if (const Table* table = tableFor({.kind = kinds::monster}, content, habitat)) {
        for (const TableEntry& entry : table->entries) {
            if (entry.weight > 0 && entry.maxCount > 0 && suits(entry, habitat)) {
                entries.push_back(&entry);
            }
        }
    }
    return entries;
}

CampaignSurvey surveyOf(const Campaign& campaign, const Project& project, Difficulty difficulty)
{
    CampaignSurvey survey;
    try {
        survey.lands = makeLands(campaign, project);
    } catch (const Failure& failure) {
        survey.landProblem = failure.problem();
    }
    for (int depth = 1; depth <= campaign.length; ++depth) {
        SurveyedDepth& surveyed = survey.depths.emplace_back();
        try {
            PlannedLevel planned =
                planLevel(campaign, project, depth, terrainAt(survey.lands, depth), difficulty);
            surveyed.threat = threatOf(planned, project, campaign.threats[difficulty]);
            surveyed.planned = std::move(planned);
        } catch (const Failure& failure) {
            surveyed.problem = failure.problem();
        }
    }
    return survey;
}

} // namespace mattock
