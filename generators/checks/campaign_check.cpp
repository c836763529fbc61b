#include "generators/checks/campaign_check.h"

#include "generators/checks/endless_gold.h"
#include "model/map/checks/level_check.h"

#include <fmt/format.h>

#include <set>

namespace mattock {

namespace {

class Inspection {
public:
    Inspection(const Campaign& campaign, const CampaignSurvey& survey, const Project& project)
        : m_campaign{campaign}, m_survey{survey}, m_project{project}, m_content{*project.content}
    {
    }

    Problems run() &&
    {
        checkDepths();
        checkStages();
        checkFixedLevels();
        checkLands();
        checkResources();
        if (const auto& village = m_campaign.village) {
            checkVillage(*village);
            checkServices(village->services);
        }
        for (RecordProblem& found : findEndlessGold(m_campaign, m_project)) {
            m_problems.push_back(std::move(found.problem));
        }
        if (!m_campaign.loadout.empty() && findNamed(m_content.loadouts, m_campaign.loadout) == nullptr) {
            error("missing-content", fmt::format("the content has no loadout '{}'", m_campaign.loadout));
        }
        return std::move(m_problems);
    }

private:
    void error(std::string rule, std::string message)
    {
        if (std::ranges::count(m_problems, message, &Problem::message) == 0) {
            m_problems.push_back({.rule = std::move(rule), .message = std::move(message)});
        }
    }

    void warn(std::string rule, std::string message)
    {
        m_problems.push_back(
            {.severity = Severity::Warning, .rule = std::move(rule), .message = std::move(message)});
    }

    void attempt(const std::function<void()>& work)
    {
        try {
            work();
        } catch (const Failure& failure) {
            error(failure.problem().rule, failure.what());
        }
    }

    void checkDepths()
    {
        const auto isGap = [this](int depth) {
            return depth <= countOf(m_survey.depths)
                   && m_survey.depths[depth - 1].problem.rule == "campaign-gap";
        };
        for (int depth = 1; depth <= countOf(m_survey.depths); ++depth) {
            const SurveyedDepth& surveyed = m_survey.depths[depth - 1];
            if (isGap(depth)) {
                const int first = depth;
                while (isGap(depth + 1)) {
                    ++depth;
                }
                error("campaign-gap", first == depth
                                          ? fmt::format("no stage serves depth {}", depth)
                                          : fmt::format("no stage serves depths {} to {}", first, depth));
            } else if (!surveyed.planned) {
                error(surveyed.problem.rule, describe(surveyed.problem));
            }
        }
    }

    void checkStages()
    {
        for (const CampaignStage& stage : m_campaign.stages) {
            attempt([&] {
                const Preset& preset = m_project.preset(stage.preset);
                completed(findGenerator(preset, m_project).parameters, stage.overrides);
                if (const std::string name = textIn(stage.overrides, dressingParameter); !name.empty()) {
                    m_project.named<Dressing>(name);
                }
                if (const std::string name = textIn(stage.overrides, flowParameter); !name.empty()) {
                    m_project.named<Flow>(name);
                }
            });
            if (stage.depths.min > m_campaign.length) {
                warn("past-the-end", fmt::format("the stage of '{}' starts at depth {}, after the last level",
                                                 stage.preset, stage.depths.min));
            }
        }
    }

    void checkFixedLevels()
    {
        for (const FixedLevel& fixed : m_campaign.fixed) {
            if (fixed.depth > m_campaign.length) {
                warn("past-the-end",
                     fmt::format("the fixed level at depth {} lies after the last level", fixed.depth));
            }
            if (const PiecePtr piece = m_project.findPiece(fixed.piece)) {
                requireLevel(*piece, fmt::format("depth {}", fixed.depth));
            }
        }
    }

    void requireLevel(const Piece& piece, const std::string& use)
    {
        if (piece.kind != PieceKind::Level) {
            error("not-a-level", fmt::format("{} needs a piece of the kind level, and '{}' is a {}", use,
                                             piece.name, pieceKindNames[piece.kind]));
        }
    }

    void checkLands()
    {
        if (const auto& problem = m_survey.landProblem) {
            error(problem->rule, problem->message);
            return;
        }
        for (const auto& [listing, level, order] : m_survey.lands) {
            if (const Problems faults = checkLevel(level); !faults.empty()) {
                error(
                    faults.front().rule,
                    fmt::format("the land '{}' cannot be walked all over; make every terrain's tile walkable",
                                listing.name));
            }
        }
        if (m_survey.lands.size() < m_campaign.lands.size()) {
            warn("past-the-end", fmt::format("the land '{}' lies after the last level",
                                             m_campaign.lands[m_survey.lands.size()].name));
        }
    }

    /// A resource is an item that some monster yields.
    void checkResources()
    {
        std::set<std::string> met;
        for (const SurveyedDepth& depth : m_survey.depths) {
            if (const auto& planned = depth.planned; planned && !planned->piece) {
                std::ranges::transform(encountersOf(*planned, m_content), std::inserter(met, met.end()),
                                       &TableEntry::type);
            }
        }
        std::map<std::string, std::vector<std::string>> sources;
        for (const MonsterType& monster : m_content.monsters) {
            for (const Yield& yield : monster.resources) {
                sources[yield.item].push_back(monster.name);
            }
        }
        for (const auto& [item, monsters] : sources) {
            if (!m_survey.lands.empty() && std::ranges::none_of(monsters, [&met](const std::string& name) {
                    return met.contains(name);
                })) {
                warn("unsupplied-resource", fmt::format("no land supplies '{}', as no dungeon is home to {}",
                                                        item, listed(monsters, "or")));
            }
        }
    }

    void checkVillage(const Village& village)
    {
        attempt([&] { m_project.theme(village.theme); });
        const PiecePtr piece = m_project.findPiece(village.piece);
        if (!piece) {
            error("unknown-name",
                  fmt::format("the project has no piece named '{}' for the village", village.piece));
            return;
        }
        requireLevel(*piece, "the village");
        const bool hasWarps = m_campaign.warpEvery > 0 && m_campaign.warpEvery <= m_campaign.length;
        for (const std::string_view site : {sites::shop, sites::inn, sites::hire, sites::warp}) {
            if (!findSite(piece->map, site) && (site != sites::warp || hasWarps)) {
                warn("missing-site", fmt::format("the village has no '{}' site; paint one", site));
                m_problems.back().piece = piece->name;
            }
        }
    }

    void checkServices(const Services& services)
    {
        for (const std::string& ware : services.wares) {
            if (const ItemType* item = findNamed(m_content.items, ware); item == nullptr) {
                error("missing-content", fmt::format("the shop sells '{}', which the content lacks", ware));
            } else if (item->price == 0) {
                warn("no-price", fmt::format("the shop cannot sell '{}' until it has a price", ware));
            }
        }
        for (const std::string& companion : services.companions) {
            if (findNamed(m_content.companions, companion) == nullptr) {
                error(
                    "missing-content",
                    fmt::format("the village offers the companion '{}', which the content lacks", companion));
            }
        }
    }

    const Campaign& m_campaign;
    const CampaignSurvey& m_survey;
    const Project& m_project;
    const Content& m_content;
    Problems m_problems;
};

} // namespace

Problems checkCampaign(const Campaign& campaign, const CampaignSurvey& survey, const Project& project)
{
    return Inspection{campaign, survey, project}.run();
}

bool CampaignChecker::isCurrent(const Project& project) const
{
    const auto isSame = [&](const std::string& piece) {
        return project.findPiece(piece) == m_checked.findPiece(piece);
    };
    return project.content == m_checked.content && project.themes == m_checked.themes
           && project.dressings == m_checked.dressings && project.campaigns == m_checked.campaigns
           && project.flows == m_checked.flows && project.presets == m_checked.presets
           && std::ranges::all_of(project.campaigns, [&](const Campaign& campaign) {
                  return isSame(campaign.village.value_or(Village{}).piece)
                         && std::ranges::all_of(campaign.fixed, isSame, &FixedLevel::piece);
              });
}

const Problems& CampaignChecker::check(const Project& project)
{
    if (!isCurrent(project)) {
        m_problems.clear();
        for (const Campaign& campaign : project.campaigns) {
            for (Problem& problem :
                 checkCampaign(campaign, surveyOf(campaign, project, Difficulty::Normal), project)) {
                problem.message = fmt::format("campaign '{}': {}", campaign.name, problem.message);
                problem.file = project.pathOf<Campaign>(campaign.name);
                m_problems.push_back(std::move(problem));
            }
        }
        m_checked = project;
    }
    return m_problems;
}

} // namespace mattock
