#include "generators/lists/list_order.h"

#include "generators/layouts/layouts.h"
#include "generators/passes/passes.h"

namespace mattock {

namespace {

[[noreturn]] void refuseStep(const Step& step, std::string_view complaint)
{
    throw Failure{Problem{.rule = "pass-order",
                          .message = fmt::format("{} {}", describePass(step), complaint),
                          .inList = {step.place}}};
}

/// What those that come before it have to do with it.
void requireMayFollow(const Step& step, std::span<const Step> earlier)
{
    const PassRole role = step.pass->role;
    for (const Step& other : earlier) {
        if (other.pass->role > role && other.pass->role >= PassRole::Furnish) {
            refuseStep(step, fmt::format("must come before {}, which needs the {} final; move it up",
                                         describePass(other),
                                         other.pass->role == PassRole::Dress && role == PassRole::Furnish
                                             ? "tiles"
                                             : "walls"));
        }
        if (other.pass == step.pass && step.pass->isSingle) {
            refuseStep(step, fmt::format("can run only once, and {} has; remove one", describePass(other)));
        }
        if (other.is(landGenerator) && role == PassRole::Route) {
            refuseStep(
                step, "has no place in a land, which is open country with its own start and exit; remove it");
        }
        if (other.is(flowGenerator) && step.is(locksPassId)) {
            refuseStep(step, "has no place in a flow; draw the locks in that, and remove the pass");
        }
    }
    if ((step.is(flowGenerator) || step.is(landGenerator)) && !earlier.empty()) {
        refuseStep(step, "must be the first; move it up, and let the others work round it");
    }
}

void requireSoundScope(const Step& step, const PassList& list, bool isInFlow)
{
    const PassScope& scope = step.entry->scope;
    if (!scope.isWholeMap() && (step.pass->isSingle || step.is(landGenerator))) {
        refuseStep(step, "works on the whole map; take away its area, mask, part and rooms");
    }
    Brief brief;
    if (step.is(endsPassId)) {
        step.pass->addToBrief(brief, *step.values);
    }
    if (isInFlow && !(brief.startPart.empty() && brief.exitPart.empty())) {
        refuseStep(step, "cannot move the start or the exit of a flow; leave start_in and exit_in empty");
    }
    const std::span earlier = std::span{list}.first(step.place.value_or(0));
    for (const std::string_view parts :
         std::array<std::string_view, 3>{scope.part, brief.startPart, brief.exitPart}) {
        for (const std::string_view label : labelsIn(parts)) {
            if (std::ranges::find(earlier, label, &ListedPass::label) == earlier.end()) {
                refuseStep(step,
                           fmt::format("asks for the part '{}', and no pass before it has that name", label));
            }
        }
    }
}

void requireEndsInTime(const Steps& steps, int listLength)
{
    const auto ends = std::ranges::find_if(
        steps, [](const Step& step) { return step.is(endsPassId) || step.is(landGenerator); });
    const auto inNeed = std::ranges::find_if(
        steps, [](const Step& step) { return step.is(locksPassId) || step.pass->role >= PassRole::Furnish; });
    if (ends == steps.end()) {
        throw Failure{
            Problem{.rule = "pass-order",
                    .message = "no pass places the start and the exit; add ends",
                    .inList = {.mend = std::string{endsPassId},
                               .mendPlace = inNeed != steps.end() ? inNeed->place.value_or(0) : listLength}}};
    }
    if (inNeed < ends) {
        refuseStep(*inNeed,
                   fmt::format("needs the start and the exit; move it below {}", describePass(*ends)));
    }
}

} // namespace

void requireRunnable(const Steps& steps, const PassList& list)
{
    if (std::ranges::none_of(steps, &Step::movesWalls)) {
        throw Failure{Problem{.rule = "pass-order",
                              .message = "no pass makes any floor; add a layout, such as caves",
                              .inList = {.mend = "caves"}}};
    }
    for (std::size_t index = 0; index < steps.size(); ++index) {
        requireMayFollow(steps[index], std::span{steps}.first(index));
        requireSoundScope(steps[index], list, steps.front().is(flowGenerator));
    }
    requireEndsInTime(steps, countOf(list));
}

std::vector<std::string_view> labelsIn(std::string_view parts)
{
    std::vector<std::string_view> labels;
    for (const std::string_view piece : split(parts, ',')) {
        if (const std::string_view label = trimmed(piece); !label.empty()) {
            labels.push_back(label.substr(label.starts_with('-') ? 1 : 0));
        }
    }
    return labels;
}

} // namespace mattock
