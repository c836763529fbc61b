#include "model/game/wording/narration.h"

#include "model/game/wording/naming.h"

#include <fmt/format.h>

namespace mattock {

namespace {

std::string sentence(std::string text)
{
    if (!text.empty() && text.front() >= 'a' && text.front() <= 'z') {
        text.front() = static_cast<char>(text.front() - 'a' + 'A');
    }
    return text.empty() ? text : text + ".";
}

struct Narrator {
    const Run* run;

    std::string name(CreatureId id) const { return creatureName((*run)[id]); }
    /// "you hit", "the rat hits".
    std::string does(CreatureId id, std::string_view verb) const
    {
        return fmt::format("{} {}{}", name(id), verb, id == CreatureId::Player ? "" : "s");
    }
    std::string you(std::string_view verb, const Stack& stack) const
    {
        return fmt::format("You {} {}.", verb, stackName(stack, *run));
    }

    /// The dead count as seen: they may have fallen in an arena that has closed since.
    std::string ifSeen(CreatureId id, std::string_view verb, std::string_view rest) const
    {
        return run->sees((*run)[id]) || !(*run)[id].alive()
                   ? sentence(fmt::format("{} {}", does(id, verb), rest))
                   : "";
    }

    std::string operator()(const event::Attack& e) const
    {
        const std::string target = name(e.hit.target);
        return sentence(e.hit.damage == 0
                            ? fmt::format("{} to hurt {}", does(e.who, "fail"), target)
                            : fmt::format("{} {} for {}",
                                          does(e.who, e.reach == Reach::Ranged ? "shoot" : "hit"), target,
                                          e.hit.damage));
    }
    std::string operator()(const event::Hurt& e) const
    {
        return ifSeen(e.hit.target, "take", fmt::format("{} from the {}", e.hit.damage, spokenName(e.cause)));
    }
    std::string operator()(const event::Slow& e) const
    {
        return e.who == CreatureId::Player
                   ? fmt::format("A step into the {} takes {}.", spokenName(e.tile), counted(e.turns, "turn"))
                   : "";
    }
    std::string operator()(const event::Heal& e) const
    {
        return e.amount > 1 ? ifSeen(e.who, "regain", fmt::format("{} health", e.amount)) : "";
    }
    std::string operator()(const event::Death& e) const { return sentence(does(e.who, "die")); }
    std::string operator()(const event::Reward& e) const
    {
        return e.experience + e.gold == 0
                   ? ""
                   : fmt::format("You gain {} experience{}.", e.experience,
                                 e.gold > 0 ? fmt::format(" and {} gold", e.gold) : "");
    }
    std::string operator()(const event::LevelUp& e) const
    {
        const bool isQuicker =
            e.level == run->rules().secondActionLevel || e.level == run->rules().thirdActionLevel;
        return fmt::format("You reach level {}{}.", e.level,
                           isQuicker ? ", and gain an action each turn" : "");
    }
    std::string operator()(const event::Drop& e) const
    {
        // An arrow that comes to lie elsewhere is not worth a line.
        if (e.who == CreatureId::Player && e.stack.item == run->equipped(Slot::Weapon).ammo
            && e.at != run->player().at) {
            return {};
        }
        return sentence((e.who ? does(*e.who, "drop") : "it holds") + " " + stackName(e.stack, *run));
    }
    std::string operator()(const event::Take& e) const { return you("take", e.stack); }
    std::string operator()(const event::Use& e) const
    {
        return you(run->itemType(e.stack.item).scroll ? "read" : "use", e.stack);
    }
    std::string operator()(const event::Craft& e) const { return you("make", e.stack); }
    std::string operator()(const event::Equip& e) const { return you("equip", {e.item}); }
    std::string operator()(const event::Unequip& e) const { return you("put away", {e.item}); }
    std::string operator()(const event::Identify& e) const { return you("now know", {e.item}); }
    std::string operator()(const event::Open& e) const
    {
        if (e.what == kinds::gate) {
            return "A gate rattles open.";
        }
        if (e.what == kinds::plate) {
            return ifSeen(e.who, "step", "on a plate");
        }
        if (e.what == kinds::lever) {
            return "You pull the lever.";
        }
        return e.what ? "You open the chest." : "";
    }
    std::string operator()(const event::Unlock& /*e*/) const { return "You unlock the door."; }
    std::string operator()(const event::Spot& e) const
    {
        return e.what == kinds::secret ? "You find a secret door." : "You spot a trap.";
    }
    std::string operator()(const event::Trap& e) const
    {
        return fmt::format("You spring a trap: {}.", spokenName(e.type));
    }
    std::string operator()(const event::Close& /*e*/) const { return "You close the door."; }
    std::string operator()(const event::GiveUp& /*e*/) const { return "You give up this level."; }
    std::string operator()(const event::Dig& /*e*/) const { return "You dig through the wall."; }
    std::string operator()(const event::Clean& e) const
    {
        return fmt::format("You mop {}.", counted(e.cells, "cell"));
    }
    std::string operator()(const event::Read& e) const { return fmt::format("It reads: “{}”", e.text); }
    std::string operator()(const event::ShowMap& e) const { return e.text; }
    std::string operator()(const event::Descend& /*e*/) const { return "You take the stairs down."; }
    std::string operator()(const event::Climb& /*e*/) const
    {
        return "The stairs bring you to another part of this level.";
    }
    std::string operator()(const event::Notice& e) const
    {
        using Sign = std::pair<std::string_view, std::string_view>;
        constexpr std::array<Sign, 5> signs{{{"notice", "you"},
                                             {"see", "you"},
                                             {"hear", "something"},
                                             {"pick", "up your scent"},
                                             {"turn", "on you"}}};
        const auto [verb, rest] = signs.at(static_cast<std::size_t>(e.sense));
        return ifSeen(e.who, verb, rest);
    }
    std::string operator()(const event::LoseTrack& e) const { return ifSeen(e.who, "lose", "track of you"); }
    std::string operator()(const event::Flee& e) const { return ifSeen(e.who, "turn", "to flee"); }
    std::string operator()(const event::Discover& e) const
    {
        return e.fact.kind == FactKind::Met
                   ? fmt::format("New in the bestiary: {}.", spokenName(e.monster))
                   : fmt::format("Bestiary: {}, {}.", spokenName(e.monster), describe(e.fact));
    }
    std::string operator()(const event::Join& e) const
    {
        return fmt::format("The {} {}.", spokenName((*run)[e.who].type),
                           (*run)[e.who].team == Team::Friend ? "joins you" : "appears");
    }
    std::string operator()(const event::Leave& e) const { return sentence(does(e.who, "fade") + " away"); }
    std::string operator()(const event::Effect& e) const
    {
        if (e.kind == EffectKind::Alarm) {
            return "A bell rings out.";
        }
        return e.target && e.turns > 0
                   ? ifSeen(*e.target, "get",
                            fmt::format("{} for {}", spokenName(e.name), counted(e.turns, "turn")))
                   : "";
    }
    std::string operator()(const event::Expire& e) const
    {
        return e.who == CreatureId::Player ? fmt::format("The {} wears off.", spokenName(e.effect)) : "";
    }
    std::string operator()(const event::EnterArena& e) const
    {
        const int others = countOf(e.foes) - 1;
        return fmt::format("You face {}{}. Plan your moves.", name(e.foes.front()),
                           others > 0 ? fmt::format(" and {} more", others) : "");
    }
    std::string operator()(const event::LeaveArena& e) const
    {
        return e.fled ? "You get away." : "You win the fight.";
    }
    std::string operator()(const event::Fizzle& e) const
    {
        return sentence("you lose an action: " + e.reason);
    }
    std::string operator()(const event::Move& /*e*/) const { return {}; }
    std::string operator()(const event::Spend& /*e*/) const { return {}; }
    std::string operator()(const event::Plan& /*e*/) const { return {}; }
};

std::string arithmeticOf(const HitPart& part)
{
    std::string text =
        fmt::format("{}{}{} of {}", part.type, part.type.empty() ? "" : " ", part.rolled, part.power);
    text += part.affinity == 100
                ? ""
                : fmt::format(" × {}% {}", part.affinity, part.affinity > 100 ? "weak" : "strong");
    text += part.light == 100 ? "" : fmt::format(" × {}% light", part.light);
    text += part.blocked == 0 ? "" : fmt::format(" − {} blocked", part.blocked);
    return fmt::format("{} = {}", text, part.dealt);
}

} // namespace

std::string narrate(const Event& event, const Run& run)
{
    return std::visit(Narrator{&run}, event);
}

std::string narrate(const Refusal& refusal)
{
    return sentence(refusal.reason);
}

std::string arithmeticOf(const Event& event)
{
    std::vector<std::string> parts;
    if (const Hit* hit = hitIn(event)) {
        for (const HitPart& part : hit->parts) {
            parts.push_back(arithmeticOf(part));
        }
    }
    return fmt::to_string(fmt::join(parts, "; "));
}

} // namespace mattock
