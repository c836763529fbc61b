#include "model/game/files/event_json.h"

namespace mattock {

namespace {

JsonText writeHitPart(const HitPart& part)
{
    return JsonObject{}
        .add("type", part.type)
        .add("power", part.power)
        .add("rolled", part.rolled)
        .add("affinity", part.affinity)
        .add("light", part.light)
        .add("blocked", part.blocked)
        .add("dealt", part.dealt)
        .line();
}

struct EventWriter {
    const Run* run;

    JsonObject named(std::string_view name) const
    {
        return JsonObject{}.add("turn", run->turn).add("event", name);
    }
    JsonObject by(std::string_view name, CreatureId who) const
    {
        return named(name).add("actor", (*run)[who].type).add("actor_id", static_cast<int>(who));
    }
    JsonObject own(std::string_view name) const { return by(name, CreatureId::Player); }

    static JsonObject with(JsonObject object, const Stack& stack)
    {
        return object.add("item", stack.item)
            .add("count", stack.count)
            .addIf(stack.level != 1, "level", stack.level);
    }

    JsonObject with(JsonObject object, const Hit& hit) const
    {
        return object.add("target", (*run)[hit.target].type)
            .add("target_id", static_cast<int>(hit.target))
            .add("damage", hit.damage)
            .add("health_left", hit.healthLeft)
            .add("parts", JsonList::of(hit.parts, writeHitPart).line());
    }

    JsonObject operator()(const event::Move& e) const
    {
        return by("move", e.who).add("from", e.from).add("to", e.to);
    }
    JsonObject operator()(const event::Attack& e) const
    {
        return with(by("attack", e.who).add("reach", reachNames[e.reach]), e.hit);
    }
    JsonObject operator()(const event::Hurt& e) const
    {
        return with(named("hurt").add("cause", e.cause), e.hit);
    }
    JsonObject operator()(const event::Slow& e) const
    {
        return by("slow", e.who).add("tile", e.tile).add("turns", e.turns);
    }
    JsonObject operator()(const event::Heal& e) const { return by("heal", e.who).add("amount", e.amount); }
    JsonObject operator()(const event::Death& e) const { return by("death", e.who).add("at", e.at); }
    JsonObject operator()(const event::Reward& e) const
    {
        return own("reward").add("points", e.points).add("experience", e.experience).add("gold", e.gold);
    }
    JsonObject operator()(const event::LevelUp& e) const { return own("level_up").add("level", e.level); }
    JsonObject operator()(const event::Drop& e) const
    {
        return with(e.who ? by("drop", *e.who) : named("drop"), e.stack).add("at", e.at);
    }
    JsonObject operator()(const event::Take& e) const { return with(own("take"), e.stack); }
    JsonObject operator()(const event::Use& e) const { return with(own("use"), e.stack); }
    JsonObject operator()(const event::Spend& e) const { return with(own("spend"), e.stack); }
    JsonObject operator()(const event::Craft& e) const { return with(own("craft"), e.stack); }
    JsonObject operator()(const event::Equip& e) const
    {
        return own("equip").add("item", e.item).add("slot", slotNames[e.slot]);
    }
    JsonObject operator()(const event::Unequip& e) const
    {
        return own("unequip").add("item", e.item).add("slot", slotNames[e.slot]);
    }
    JsonObject operator()(const event::Identify& e) const { return own("identify").add("item", e.item); }
    JsonObject operator()(const event::Open& e) const
    {
        return by("open", e.who).add("at", e.at).add("what", e.what ? (*e.what)->name : "door");
    }
    JsonObject operator()(const event::Unlock& e) const { return own("unlock").add("at", e.at); }
    JsonObject operator()(const event::Spot& e) const
    {
        return own("spot").add("what", e.what->name).add("at", e.at);
    }
    JsonObject operator()(const event::Trap& e) const
    {
        return own("trap").add("type", e.type).add("at", e.at);
    }
    JsonObject operator()(const event::Close& e) const { return own("close").add("at", e.at); }
    JsonObject operator()(const event::GiveUp& /*e*/) const { return own("give_up"); }
    JsonObject operator()(const event::Dig& e) const { return own("dig").add("at", e.at); }
    JsonObject operator()(const event::Clean& e) const { return own("clean").add("cells", e.cells); }
    JsonObject operator()(const event::Read& e) const { return own("read").add("text", e.text); }
    JsonObject operator()(const event::ShowMap& e) const { return own("map").add("text", e.text); }
    JsonObject operator()(const event::Descend& /*e*/) const { return own("descend"); }
    JsonObject operator()(const event::Climb& e) const
    {
        return own("climb").add("from", e.from).add("to", e.to);
    }
    JsonObject operator()(const event::Notice& e) const
    {
        return by("notice", e.who).add("sense", senseNames[e.sense]);
    }
    JsonObject operator()(const event::LoseTrack& e) const { return by("lose_track", e.who); }
    JsonObject operator()(const event::Flee& e) const { return by("flee", e.who); }
    JsonObject operator()(const event::Discover& e) const
    {
        return own("discover")
            .add("monster", e.monster)
            .add("fact", factKindNames[e.fact.kind])
            .addIf(!e.fact.detail.empty(), "detail", e.fact.detail);
    }
    JsonObject operator()(const event::Join& e) const { return by("join", e.who); }
    JsonObject operator()(const event::Leave& e) const { return by("leave", e.who); }
    JsonObject operator()(const event::Effect& e) const
    {
        return (e.target ? by("effect", *e.target) : named("effect"))
            .add("effect", e.name)
            .add("at", e.at)
            .add("turns", e.turns);
    }
    JsonObject operator()(const event::Expire& e) const
    {
        return by("expire", e.who).add("effect", e.effect);
    }
    JsonObject operator()(const event::LeaveArena& e) const
    {
        return own("leave_arena").addIf(e.fled, "fled", true);
    }
    JsonObject operator()(const event::Plan& e) const
    {
        return own("plan").add("actions", JsonList::of(e.actions).line()).add("points_left", e.pointsLeft);
    }
    JsonObject operator()(const event::Fizzle& e) const
    {
        return own("fizzle").add("action", e.action).add("reason", e.reason);
    }

    JsonObject operator()(const event::EnterArena& e) const
    {
        const JsonList foes = JsonList::of(e.foes, [this](CreatureId id) {
            const Creature& foe = (*run)[id];
            return JsonObject{}
                .add("type", foe.type)
                .add("id", static_cast<int>(id))
                .add("at", foe.at)
                .line();
        });
        return own("enter_arena").add("at", run->player().at).add("foes", foes.line());
    }
};

} // namespace

JsonObject writeEvent(const Event& event, const Run& run)
{
    return std::visit(EventWriter{&run}, event);
}

JsonObject writeRefusal(const Refusal& refusal, std::string_view action, const Run& run)
{
    // It belongs to the turn that the action would have been in.
    return JsonObject{}
        .add("turn", run.turn + (run.actionsUsed == 0 ? 1 : 0))
        .add("event", "refused")
        .add("action", action)
        .add("reason", refusal.reason);
}

JsonObject writeEnd(const Run& run)
{
    return JsonObject{}
        .add("event", "end")
        .add("outcome", endingNames[run.ending])
        .add("turns", run.turn)
        .add("hash", hashOf(run))
        .add("health", run.player().health)
        .add("points", run.hero.points)
        .add("gold", run.hero.inventory.gold)
        .add("level", run.hero.level)
        .addIf(!run.killer.empty(), "killer", run.killer);
}

} // namespace mattock
