#include "model/play/action.h"

#include "model/collections.h"
#include "model/text.h"

#include <fmt/format.h>

#include <span>

namespace mattock {

namespace {

using Words = std::span<const std::string_view>;

// Both in the order of `eightSteps`.
constexpr std::array<std::string_view, 8> shortWays{"n", "ne", "e", "se", "s", "sw", "w", "nw"};
constexpr std::array<std::string_view, 8> longWays{"north", "northeast", "east", "southeast",
                                                   "south", "southwest", "west", "northwest"};

std::optional<Action> parseMove(Words words)
{
    if (words.front() == "go" || words.front() == "move") {
        words = words.subspan(1);
    }
    std::string way = fmt::to_string(fmt::join(words, ""));
    std::erase(way, '-');
    for (std::size_t i = 0; i < eightSteps.size(); ++i) {
        if (way == shortWays[i] || way == longWays[i]) {
            return action::Move{eightSteps[i]};
        }
    }
    return std::nullopt;
}

std::optional<Action> parseWithObject(std::string_view verb, Words rest)
{
    const std::string item = fmt::to_string(fmt::join(rest, "-"));
    if (verb == "use") {
        return action::Use{item};
    }
    if (verb == "equip") {
        return action::Equip{item};
    }
    if (verb == "drop") {
        return action::Drop{item};
    }
    const auto x = parseInt(rest.front());
    const auto y = parseInt(rest.back());
    if (verb == "attack" && rest.size() == 2 && x && y) {
        return action::Attack{{*x, *y}};
    }
    return std::nullopt;
}

} // namespace

std::optional<Action> parseAction(std::string_view line)
{
    std::string text = lowered(line);
    std::ranges::replace(text, ',', ' ');
    const std::vector<std::string_view> parts = words(text);
    if (parts.empty()) {
        return std::nullopt;
    }
    if (auto move = parseMove(parts)) {
        return move;
    }
    const std::string_view verb = parts.front();
    if (parts.size() > 1) {
        return parseWithObject(verb, Words{parts}.subspan(1));
    }
    if (verb == "wait") {
        return action::Wait{};
    }
    if (verb == "take") {
        return action::Take{};
    }
    if (verb == "descend") {
        return action::Descend{};
    }
    return std::nullopt;
}

std::string textOf(const Action& action)
{
    return std::visit(Overloaded{
                          [](const action::Move& move) {
                              return std::string{shortWays.at(std::ranges::find(eightSteps, move.step)
                                                              - eightSteps.begin())};
                          },
                          [](const action::Attack& attack) {
                              return fmt::format("attack {} {}", attack.target.x, attack.target.y);
                          },
                          [](const action::Wait&) { return std::string{"wait"}; },
                          [](const action::Take&) { return std::string{"take"}; },
                          [](const action::Use& use) { return "use " + use.item; },
                          [](const action::Equip& equip) { return "equip " + equip.item; },
                          [](const action::Drop& drop) { return "drop " + drop.item; },
                          [](const action::Descend&) { return std::string{"descend"}; },
                      },
                      action);
}

std::string describeUnknownAction(std::string_view line)
{
    return fmt::format(
        "unknown action '{}'; give a direction such as n or se, wait, attack X Y, take, use ITEM, "
        "equip ITEM, drop ITEM or descend",
        trimmed(line));
}

} // namespace mattock
