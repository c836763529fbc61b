#pragma once

#include "generators/checks/campaign_check.h"
#include "generators/checks/flows_check.h"
#include "model/map/joints/joints.h"
#include "model/problems/problem.h"
#include "model/project/project.h"

#include <set>

namespace mattock {

/// Finds what is wrong with a project's themes, pieces, dressings, flows, presets and campaigns. It remembers
/// the pieces that it has seen, so checking again after an edit costs only the pieces that changed.
class ProjectChecker {
public:
    Problems check(const Project& project);

private:
    struct Findings {
        Problems problems;
        /// The same for two pieces of one kind that differ only in orientation.
        std::uint64_t likeness = 0;
        Joints joints;
        /// The types of item that it holds.
        std::set<std::string> items;
    };

    Findings inspect(const Piece& piece, const Content& content) const;
    void followThemes(const Project& project);

    std::shared_ptr<const Content> m_content;
    ThemeList m_themes;
    /// Of those, unless there are none.
    std::optional<ThemeSet> m_themeSet;
    Problems m_themeProblems;
    std::map<PiecePtr, Findings> m_known;
    FlowsChecker m_flows;
    CampaignChecker m_campaigns;
};

} // namespace mattock
