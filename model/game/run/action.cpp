#include "model/game/run/action.h"

#include <fmt/format.h>

#include <map>

namespace mattock {

namespace {

using Words = std::span<const std::string_view>;
using Parsed = std::optional<Action>;

// Both in the order of `eightSteps`.
constexpr std::array<std::string_view, 8> shortWays{"n", "ne", "e", "se", "s", "sw", "w", "nw"};
constexpr std::array<std::string_view, 8> longWays{"north", "northeast", "east", "southeast",
                                                   "south", "southwest", "west", "northwest"};

std::string joined(Words words)
{
    return fmt::to_string(fmt::join(words, "-"));
}

/// What comes before and after the last `joint`; everything is before if there is none.
std::pair<Words, Words> splitAt(Words words, std::string_view joint)
{
    for (std::size_t place = words.size(); place-- > 1;) {
        if (words[place] == joint) {
            return {words.first(place), words.subspan(place + 1)};
        }
    }
    return {words, {}};
}

std::optional<Point> pointIn(Words words)
{
    const auto x = words.size() == 2 ? parseInt(words[0]) : std::nullopt;
    const auto y = x ? parseInt(words[1]) : std::nullopt;
    return x && y ? std::optional{Point{*x, *y}} : std::nullopt;
}

/// A number that people count from 1, perhaps after an `@`, counted from 0.
std::optional<int> placeIn(std::string_view word)
{
    const int number = parseInt(word.substr(word.starts_with('@') ? 1 : 0)).value_or(0);
    return number > 0 ? std::optional{number - 1} : std::nullopt;
}

std::optional<Point> stepIn(Words words)
{
    std::string way = joined(words);
    std::erase(way, '-');
    for (std::size_t i = 0; i < eightSteps.size(); ++i) {
        if (way == shortWays[i] || way == longWays[i]) {
            return eightSteps[i];
        }
    }
    return std::nullopt;
}

Parsed parseMove(Words words)
{
    const auto step = stepIn(words.front() == "go" || words.front() == "move" ? words.subspan(1) : words);
    return step ? Parsed{action::Move{*step}} : std::nullopt;
}

Parsed parseClose(Words rest)
{
    const auto step = stepIn(rest);
    return step ? Parsed{action::Close{step}} : std::nullopt;
}

Parsed parseAttack(Words rest)
{
    const auto target = pointIn(rest);
    return target ? Parsed{action::Attack{*target}} : std::nullopt;
}

Parsed parseUse(Words rest)
{
    const auto target = rest.size() > 2 ? pointIn(rest.last(2)) : std::nullopt;
    return action::Use{joined(target ? splitAt(rest.first(rest.size() - 2), "at").first : rest), target};
}

Parsed parseEquip(Words rest)
{
    const auto [item, where] = splitAt(rest, "to");
    const auto slot = slotNames.find(joined(where));
    return action::Equip{joined(slot ? item : rest), slot};
}

Parsed parseUnequip(Words rest)
{
    const auto [from, where] = splitAt(rest, "to");
    const auto slot = slotNames.find(joined(from));
    const auto cell = placeIn(joined(where));
    return slot && (cell || where.empty()) ? Parsed{action::Unequip{*slot, cell}} : std::nullopt;
}

Parsed parseDrop(Words rest)
{
    const auto count = rest.size() > 1 ? parseInt(rest.front()) : std::nullopt;
    return action::Drop{joined(rest.subspan(count ? 1 : 0)), count};
}

Parsed parseArrange(Words rest)
{
    const auto from = placeIn(rest.front());
    const auto to = rest.size() > 1 ? placeIn(rest[1]) : std::nullopt;
    const auto count = rest.size() == 3 ? parseInt(rest[2]) : std::nullopt;
    return from && to && (count || rest.size() == 2) ? Parsed{action::Arrange{*from, *to, count}}
                                                     : std::nullopt;
}

Parsed parseWrite(Words rest)
{
    const auto [scroll, ink] = splitAt(rest, "with");
    return action::Write{joined(scroll), joined(ink)};
}

Parsed parseUnplan(Words rest)
{
    const auto place = placeIn(joined(rest));
    return place ? Parsed{action::Unplan{place}} : std::nullopt;
}

Parsed parseWithObject(std::string_view verb, Words rest)
{
    static const std::map<std::string_view, Parsed (*)(Words)> parsers{
        {"attack", parseAttack},
        {"use", parseUse},
        {"read", parseUse},
        {"equip", parseEquip},
        {"unequip", parseUnequip},
        {"drop", parseDrop},
        {"arrange", parseArrange},
        {"write", parseWrite},
        {"unplan", parseUnplan},
        {"close", parseClose},
        {"craft", [](Words name) -> Parsed { return action::Craft{joined(name)}; }},
        {"identify", [](Words name) -> Parsed { return action::Identify{joined(name)}; }}};
    const auto parser = parsers.find(verb);
    return parser != parsers.end() ? parser->second(rest) : std::nullopt;
}

struct Writer {
    /// `before` and then the value plus `offset`, or nothing without a value.
    static std::string optional(std::string_view before, std::optional<int> value, int offset = 0)
    {
        return value ? fmt::format("{}{}", before, *value + offset) : "";
    }

    std::string operator()(const action::Move& a) const
    {
        return std::string{shortWays.at(std::ranges::find(eightSteps, a.step) - eightSteps.begin())};
    }
    std::string operator()(const action::Attack& a) const
    {
        return fmt::format("attack {} {}", a.target.x, a.target.y);
    }
    std::string operator()(const action::Wait& /*a*/) const { return "wait"; }
    std::string operator()(const action::Search& /*a*/) const { return "search"; }
    std::string operator()(const action::Take& /*a*/) const { return "take"; }
    std::string operator()(const action::Operate& /*a*/) const { return "open"; }
    std::string operator()(const action::Use& a) const
    {
        return "use " + typedName(a.item)
               + (a.target ? fmt::format(" at {} {}", a.target->x, a.target->y) : "");
    }
    std::string operator()(const action::Equip& a) const
    {
        return "equip " + typedName(a.item) + (a.slot ? fmt::format(" to {}", slotNames[*a.slot]) : "");
    }
    std::string operator()(const action::Unequip& a) const
    {
        return fmt::format("unequip {}{}", slotNames[a.slot], optional(" to @", a.to, 1));
    }
    std::string operator()(const action::Drop& a) const
    {
        return fmt::format("drop{} {}", optional(" ", a.count), typedName(a.item));
    }
    std::string operator()(const action::Arrange& a) const
    {
        return fmt::format("arrange @{} @{}{}", a.from + 1, a.to + 1, optional(" ", a.count));
    }
    std::string operator()(const action::Craft& a) const { return "craft " + typedName(a.recipe); }
    std::string operator()(const action::Identify& a) const { return "identify " + typedName(a.item); }
    std::string operator()(const action::Write& a) const
    {
        return "write " + typedName(a.scroll) + (a.ink.empty() ? "" : " with " + typedName(a.ink));
    }
    std::string operator()(const action::Clean& /*a*/) const { return "clean"; }
    std::string operator()(const action::Descend& /*a*/) const { return "descend"; }
    std::string operator()(const action::Close& a) const
    {
        return a.step ? "close " + (*this)(action::Move{*a.step}) : "close";
    }
    std::string operator()(const action::Flee& /*a*/) const { return "flee"; }
    std::string operator()(const action::GiveUp& /*a*/) const { return "give up"; }
    std::string operator()(const action::ShowMap& /*a*/) const { return "map"; }
    std::string operator()(const action::Unplan& a) const { return "unplan" + optional(" ", a.place, 1); }
    std::string operator()(const action::Go& a) const { return a.once ? "go once" : "go"; }
};

} // namespace

std::string typedName(std::string_view name)
{
    std::string text = lowered(name);
    std::ranges::replace(text, ',', ' ');
    return joined(words(text));
}

std::optional<Action> parseAction(std::string_view line)
{
    static const std::map<std::string, Action> lone{
        {"wait", action::Wait{}},       {"search", action::Search{}},  {"take", action::Take{}},
        {"open", action::Operate{}},    {"pull", action::Operate{}},   {"clean", action::Clean{}},
        {"descend", action::Descend{}}, {"map", action::ShowMap{}},    {"unplan", action::Unplan{}},
        {"go", action::Go{}},           {"go-once", action::Go{true}}, {"climb", action::Operate{}},
        {"close", action::Close{}},     {"flee", action::Flee{}},      {"give-up", action::GiveUp{}}};
    std::string text = lowered(line);
    std::ranges::replace(text, ',', ' ');
    const std::vector<std::string_view> parts = words(text);
    if (parts.empty()) {
        return std::nullopt;
    }
    if (const auto found = lone.find(joined(parts)); found != lone.end()) {
        return found->second;
    }
    if (Parsed move = parseMove(parts)) {
        return move;
    }
    return parts.size() > 1 ? parseWithObject(parts.front(), Words{parts}.subspan(1)) : std::nullopt;
}

std::string textOf(const Action& action)
{
    return std::visit(Writer{}, action);
}

std::string describeUnknownAction(std::string_view line)
{
    return fmt::format("unknown action '{}'; give a direction such as n or se, wait, search, attack X Y, "
                       "take, open, close, pull, climb, use ITEM, "
                       "equip ITEM, unequip SLOT, drop ITEM, craft RECIPE, identify ITEM, write SCROLL, "
                       "clean, map, descend or give up",
                       trimmed(line));
}

} // namespace mattock
