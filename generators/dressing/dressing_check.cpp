#include "generators/dressing/dressing_check.h"

#include "generators/dressing/dressing_choices.h"
#include "generators/dressing/rule_matching.h"
#include "generators/passes/room_tags.h"
#include "model/art/art_check.h"
#include "model/map/footing.h"

#include <fmt/format.h>

namespace mattock {

namespace {

void addOnce(Problems& problems, std::string rule, std::string message, Severity severity = Severity::Error)
{
    Problem problem{.severity = severity, .rule = std::move(rule), .message = std::move(message)};
    if (!contains(problems, problem)) {
        problems.push_back(std::move(problem));
    }
}

void warnOfIdleRule(Problems& problems, std::string message)
{
    addOnce(problems, "idle-rule", std::move(message), Severity::Warning);
}

void checkChoiceOfKind(const DressingChoice& choice, const Content& content, Problems& problems)
{
    const std::optional<EntityKind> kind = content.findKind(choice.kind);
    if (!kind) {
        addOnce(problems, "missing-content", fmt::format("there is no kind '{}'", choice.kind));
        return;
    }
    const std::optional<std::vector<std::string>> types = typesToDressWith(*kind, content);
    if (const std::string reason = whyRulesCannotPut(*kind); !reason.empty()) {
        addOnce(problems, "bad-rule", fmt::format("the kind '{}' {}", choice.kind, reason));
    } else if (types && choice.type.empty()) {
        addOnce(problems, "bad-rule", fmt::format("it must say which type of {} to put", choice.kind));
    } else if (types ? !contains(*types, choice.type) : !choice.type.empty() && !(*kind)->isCustom) {
        addOnce(problems, "missing-content", fmt::format("there is no {} '{}'", choice.kind, choice.type));
    }
}

bool allowsFooting(const PatternCell& asked, Footing footing, const TileSet& tiles)
{
    return std::ranges::any_of(
        tiles.ids(), [&](TileId id) { return passes(tiles[id], asked) && suitsFooting(id, footing, tiles); });
}

/// Only for a rule that has no faults.
void checkFooting(const DressingRule& rule, const DressingChoice& choice, const Content& content,
                  Problems& problems)
{
    const Entity entity = entityOfChoice(choice, stepToFloor(rule, content.tiles), content);
    const Footing footing = entity.hangsOnWall() ? Footing::Wall : entity.kind->footing;
    const Rect covered = entity.footprint().moved(rule.at).intersected(rule.pattern.bounds());
    if (!std::ranges::all_of(
            covered, [&](Point cell) { return allowsFooting(rule.pattern[cell], footing, content.tiles); })) {
        warnOfIdleRule(problems, fmt::format("'{}' belongs on {}, and the pattern has none where it would go",
                                             choice.type.empty() ? choice.kind : choice.type,
                                             footing == Footing::Door ? "a door" : footingNames[footing]));
    }
}

void checkRuleTags(const DressingRule& rule, const Project& project, Problems& problems)
{
    const std::vector<std::string_view> parts = transformed(split(rule.tags, ','), trimmed);
    for (const std::string_view part : parts) {
        const std::string_view tag = part.substr(part.starts_with('-') ? 1 : 0);
        if (const std::optional<Problem> unknown =
                part.empty() ? std::nullopt : findUnknownTag(tag, project)) {
            addOnce(problems, unknown->rule, unknown->message, unknown->severity);
        } else if (tag != part && contains(parts, tag)) {
            warnOfIdleRule(problems, fmt::format("its room must both have and lack the tag '{}'", tag));
        }
    }
}

void checkRuleSprites(const DressingRule& rule, const Dressing& dressing, const Project& project,
                      Problems& problems)
{
    for (const DressingChoice& choice : rule.choices) {
        for (const Problem& problem : checkSprites(choice.sprites, dressing.sheets, project.themes)) {
            addOnce(problems, problem.rule, problem.message);
        }
    }
}

bool putsAnything(const DressingChoice& choice)
{
    const auto isDrawn = [](Sprite sprite) { return sprite != noSprite; };
    return choice.weight > 0
           && (!choice.kind.empty() || std::ranges::any_of(choice.sprites.cells(), isDrawn));
}

} // namespace

Problems faultsOfRule(const DressingRule& rule, const Content& content)
{
    Problems problems;
    for (const PatternCell& asked : rule.pattern.cells()) {
        if (asked.test == PatternCell::Test::Tile && !content.tiles.find(asked.tile)) {
            addOnce(problems, "missing-content", fmt::format("there is no tile '{}'", asked.tile));
        }
    }
    for (const DressingChoice& choice : rule.choices) {
        if (!choice.kind.empty()) {
            checkChoiceOfKind(choice, content, problems);
        }
    }
    return problems;
}

Problems checkRule(const DressingRule& rule, const Dressing& dressing, const Project& project)
{
    Problems problems = faultsOfRule(rule, *project.content);
    const bool canRun = problems.empty();
    checkRuleSprites(rule, dressing, project, problems);
    for (const DressingChoice& choice : rule.choices) {
        if (canRun && !choice.kind.empty()) {
            checkFooting(rule, choice, *project.content, problems);
        }
    }
    checkRuleTags(rule, project, problems);
    if (std::ranges::none_of(rule.choices, putsAnything)) {
        warnOfIdleRule(problems, "it has nothing to put");
    }
    if (rule.chance == 0) {
        warnOfIdleRule(problems, "its chance is 0");
    }
    if (!rule.depths.contains(rule.depths.min)) {
        warnOfIdleRule(problems, "no depth lies in its range");
    }
    return problems;
}

Problems checkDressing(const Dressing& dressing, const Project& project)
{
    Problems problems;
    for (const DressingRule& rule : dressing.rules) {
        for (Problem& problem : rule.isOn ? checkRule(rule, dressing, project) : Problems{}) {
            problems.push_back(problemInRule(std::move(problem), rule, dressing, project));
        }
    }
    return problems;
}

Problem problemInRule(Problem problem, const DressingRule& rule, const Dressing& dressing,
                      const Project& project)
{
    problem.message = fmt::format("dressing '{}', rule '{}': {}", dressing.name, rule.name, problem.message);
    problem.file = project.pathOf<Dressing>(dressing.name);
    return problem;
}

std::optional<Problem> findUnknownTag(std::string_view tag, const Project& project)
{
    // The room that is dug for a node has the tags that it asked for.
    const auto asks = [tag](const FlowNode& node) {
        return contains(transformed(split(node.tags, ','), trimmed), tag);
    };
    // And a pass gives its name to the rooms that it makes.
    const auto names = [tag](const Preset& preset) { return findNamed(preset.passes, tag) != nullptr; };
    if (dugRoomTagNames.find(tag) || std::ranges::any_of(project.presets, names)
        || std::ranges::any_of(project.flows,
                               [&asks](const Flow& flow) { return std::ranges::any_of(flow.nodes, asks); })
        || std::ranges::any_of(project.pieces, [tag](const PiecePtr& piece) { return piece->hasTag(tag); })) {
        return std::nullopt;
    }
    return Problem{.severity = Severity::Warning,
                   .rule = "unknown-tag",
                   .message = fmt::format("no piece or dug room has the tag '{}'", tag)};
}

} // namespace mattock
