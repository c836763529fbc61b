#include "generators/batch/project_check.h"

#include "generators/batch/level_orders.h"
#include "generators/core/pacing_rules.h"
#include "model/level/piece_check.h"

namespace mattock {

namespace {

template <class Try>
void noteFailure(Problems& problems, const std::string& owner, Try attempt)
{
    try {
        attempt();
    } catch (const Failure& failure) {
        problems.push_back(
            {.rule = failure.problem().rule, .message = fmt::format("{}: {}", owner, failure.what())});
    }
}

void checkPreset(const Preset& preset, const Project& project)
{
    const Generator& generator = findGenerator(preset.generator, preset.generatorVersion);
    const ParameterValues values = completed(generator.parameters, preset.parameters);
    project.theme(preset.theme);
    if (const auto pacing = values.find("pacing"); pacing != values.end()) {
        for (const PacingRule& rule : parsePacing(textOf(pacing->second))) {
            const auto serves = [&](const PiecePtr& piece) {
                return piece->kind == generator.builtFrom && piece->hasTag(rule.tag);
            };
            if (rule.least > 0 && std::ranges::none_of(project.pieces, serves)) {
                throw Failure{"pacing-unmet",
                              fmt::format("the pacing rule '{}' needs a piece tagged '{}', and there is none",
                                          rule.text, rule.tag)};
            }
        }
    }
}

} // namespace

Problems ProjectChecker::check(const Project& project)
{
    if (std::exchange(m_content, project.content) != project.content) {
        m_known.clear();
    }
    Problems problems;
    std::map<PiecePtr, Problems> known;
    for (const PiecePtr& piece : project.pieces) {
        const auto seen = m_known.find(piece);
        const Problems& own = known[piece] =
            seen != m_known.end() ? std::move(seen->second) : checkPiece(*piece, *project.content);
        problems.insert(problems.end(), own.begin(), own.end());
    }
    m_known = std::move(known);
    for (const Preset& preset : project.presets) {
        noteFailure(problems, fmt::format("preset '{}'", preset.name), [&] { checkPreset(preset, project); });
    }
    for (const Campaign& campaign : project.campaigns) {
        noteFailure(problems, fmt::format("campaign '{}'", campaign.name),
                    [&] { ordersFor(campaign, project); });
    }
    return problems;
}

} // namespace mattock
