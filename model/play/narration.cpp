#include "model/play/narration.h"

#include <fmt/core.h>

namespace mattock {

namespace {

std::string sentence(std::string text)
{
    if (!text.empty() && text.front() >= 'a' && text.front() <= 'z') {
        text.front() = static_cast<char>(text.front() - 'a' + 'A');
    }
    return text.empty() ? text : text + ".";
}

std::string amountOf(const std::string& item, int count)
{
    return count == 1 ? "the " + spokenName(item) : fmt::format("{} × {}", count, spokenName(item));
}

struct Narrator {
    const Run* run;

    std::string name(CreatureId id) const
    {
        const Creature& creature = (*run)[id];
        return id == CreatureId::Player
                   ? "you"
                   : fmt::format("the {}{}", creature.stats.giant ? "giant " : "", spokenName(creature.type));
    }

    /// "you hit", "the rat hits".
    std::string does(CreatureId id, std::string_view verb) const
    {
        return fmt::format("{} {}{}", name(id), verb, id == CreatureId::Player ? "" : "s");
    }

    std::string ifSeen(CreatureId id, const std::string& text) const
    {
        return run->sees((*run)[id]) ? sentence(text) : "";
    }

    std::string operator()(const event::Move& /*event*/) const { return {}; }
    std::string operator()(const event::Open& /*event*/) const { return {}; }
    std::string operator()(const event::Attack& e) const
    {
        return sentence(e.damage == 0
                            ? fmt::format("{} to hurt {}", does(e.who, "fail"), name(e.target))
                            : fmt::format("{} {} for {}", does(e.who, "hit"), name(e.target), e.damage));
    }
    std::string operator()(const event::Death& e) const { return sentence(does(e.who, "die")); }
    std::string operator()(const event::Drop& e) const
    {
        return sentence(does(e.who, "drop") + " " + amountOf(e.item, e.count));
    }
    std::string operator()(const event::Take& e) const
    {
        return sentence("you take " + amountOf(e.item, e.count));
    }
    std::string operator()(const event::Use& e) const
    {
        return fmt::format("The {} restores {} health.", spokenName(e.item), e.healed);
    }
    std::string operator()(const event::Equip& e) const
    {
        return sentence("you equip " + amountOf(e.item, 1));
    }
    std::string operator()(const event::Unlock& /*event*/) const { return "You unlock the door."; }
    std::string operator()(const event::Notice& e) const
    {
        return ifSeen(e.who, does(e.who, "notice") + " you");
    }
    std::string operator()(const event::LoseTrack& e) const
    {
        return ifSeen(e.who, does(e.who, "lose") + " track of you");
    }
    std::string operator()(const event::Read& e) const { return fmt::format("It reads: “{}”", e.text); }
    std::string operator()(const event::Descend& /*event*/) const { return "You take the stairs down."; }
};

} // namespace

std::string narrate(const Event& event, const Run& run)
{
    return std::visit(Narrator{&run}, event);
}

std::string narrate(const Refusal& refusal)
{
    return sentence(refusal.reason);
}

std::string spokenName(std::string name)
{
    std::ranges::replace(name, '-', ' ');
    return name;
}

} // namespace mattock
