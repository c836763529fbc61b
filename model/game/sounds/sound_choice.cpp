#include "model/game/sounds/sound_choice.h"

namespace mattock {

namespace {

/// The sound of each event, if it has one.
struct SoundFinder {
    using Heard = std::optional<Sound>;

    const Run* run;
    /// An arena has closed. All of it was on show, and its cells are not the run's.
    bool wasInArena;
    /// Those whom the player has struck in this action, perhaps in the dark or out of sight.
    std::set<CreatureId> struck;

    static Heard when(bool isHeard, Sound sound) { return isHeard ? Heard{sound} : std::nullopt; }
    bool sees(Point cell) const
    {
        return wasInArena || run->knowledge.valueOr(cell, Knowledge::Unknown) == Knowledge::Seen;
    }
    bool senses(CreatureId id) const
    {
        return id == CreatureId::Player || wasInArena || struck.contains(id) || run->sees((*run)[id]);
    }

    Heard operator()(const event::Attack& e)
    {
        if (e.who == CreatureId::Player) {
            struck.insert(e.hit.target);
        }
        if (!senses(e.hit.target)) {
            return std::nullopt;
        }
        if (e.hit.damage == 0) {
            return Sound::Blocked;
        }
        if (e.hit.target == CreatureId::Player) {
            return Sound::Hurt;
        }
        return e.reach == Reach::Ranged ? Sound::Shot : Sound::Hit;
    }
    Heard operator()(const event::Hurt& e) const
    {
        return when(e.hit.damage > 0 && senses(e.hit.target),
                    e.hit.target == CreatureId::Player ? Sound::Hurt : Sound::Hit);
    }
    Heard operator()(const event::Death& e) const
    {
        return when(senses(e.who), e.who == CreatureId::Player ? Sound::Death : Sound::Kill);
    }
    /// Healing sounds as the effect goes off, and not as health comes back, so that resting is quiet.
    Heard operator()(const event::Effect& e) const
    {
        const bool isSensed = sees(e.at) || e.target == CreatureId::Player;
        switch (e.kind) {
        case EffectKind::Heal:
        case EffectKind::Regeneration: return when(isSensed, Sound::Heal);
        case EffectKind::Blast: return when(isSensed, Sound::Blast);
        default: return std::nullopt;
        }
    }
    Heard operator()(const event::Open& e) const
    {
        if (e.who != CreatureId::Player && !sees(e.at)) {
            return std::nullopt;
        }
        if (!e.what) {
            return Sound::DoorOpen;
        }
        return e.what == kinds::chest ? Sound::Chest : Sound::Lever;
    }
    Heard operator()(const event::Take& e) const
    {
        return run->itemType(e.stack.item).gold > 0 ? Sound::Gold : Sound::PickUp;
    }
    Heard operator()(const event::Use& e) const
    {
        return when(run->itemType(e.stack.item).scroll, Sound::Scroll);
    }
    Heard operator()(const event::Notice& e) const { return when(run->sees((*run)[e.who]), Sound::Noticed); }
    Heard operator()(const event::EnterArena& /*e*/) const { return Sound::Noticed; }
    Heard operator()(const event::LevelUp& /*e*/) const { return Sound::LevelUp; }
    Heard operator()(const event::Descend& /*e*/) const { return Sound::Stairs; }
    Heard operator()(const event::Climb& /*e*/) const { return Sound::Stairs; }
    Heard operator()(const event::Trap& /*e*/) const { return Sound::Trap; }
    Heard operator()(const event::Spot& /*e*/) const { return Sound::Secret; }
    Heard operator()(const event::Unlock& /*e*/) const { return Sound::Unlock; }
    Heard operator()(const event::Close& /*e*/) const { return Sound::DoorClose; }
    Heard operator()(const event::Craft& /*e*/) const { return Sound::Craft; }
    Heard operator()(const event::Equip& /*e*/) const { return Sound::PickUp; }
    Heard operator()(const event::Dig& /*e*/) const { return Sound::Dig; }
    Heard operator()(const event::Fizzle& /*e*/) const { return Sound::Refusal; }
};

template <class Kind>
bool hasEventOf(const Events& events)
{
    return std::ranges::any_of(events, [](const Event& each) { return std::holds_alternative<Kind>(each); });
}

} // namespace

std::vector<Sound> soundsOf(const Events& events, const Run& run)
{
    // An arena opens at the end of an action, so what came before it happened in the dungeon.
    SoundFinder finder{hasEventOf<event::EnterArena>(events) ? &run.dungeon() : &run,
                       hasEventOf<event::LeaveArena>(events)};
    std::set<Sound> heard;
    const auto listen = [&finder, &heard]<class Kind>(const Kind& happening) {
        if constexpr (std::is_invocable_v<SoundFinder&, const Kind&>) {
            if (const std::optional<Sound> sound = finder(happening)) {
                heard.insert(*sound);
            }
        }
    };
    for (const Event& each : events) {
        std::visit(listen, each);
    }
    if (heard.contains(Sound::Death)) {
        return {Sound::Death};
    }
    if (heard.contains(Sound::Kill) || heard.contains(Sound::Blast)) {
        heard.erase(Sound::Hit);
    }
    constexpr int mostAtOnce = 3;
    return {heard.begin(), std::next(heard.begin(), std::min(countOf(heard), mostAtOnce))};
}

std::vector<Sound> SoundPacer::admit(const std::vector<Sound>& sounds, std::chrono::milliseconds now)
{
    std::vector<Sound> admitted = sounds;
    std::erase_if(admitted, [this, now](Sound sound) { return isTooSoon(sound, now); });
    for (const Sound sound : admitted) {
        m_lastPlayed[sound] = now;
    }
    if (contains(sounds, Sound::Refusal)) {
        m_lastRefused = now;
    }
    return admitted;
}

bool SoundPacer::isTooSoon(Sound sound, std::chrono::milliseconds now) const
{
    constexpr std::chrono::milliseconds gap{140};
    constexpr std::chrono::milliseconds everydayGap{400};
    // Longer than a keyboard's delay before it repeats, so that a key held against a wall is refused once.
    constexpr std::chrono::milliseconds refusalGap{700};
    if (sound == Sound::Refusal && m_lastRefused && now - *m_lastRefused < refusalGap) {
        return true;
    }
    // Only something more important may follow hard on another sound.
    return std::ranges::any_of(m_lastPlayed, [&](const auto& played) {
        const auto& [earlier, time] = played;
        return earlier <= sound
               && now - time < (earlier == sound && sound >= Sound::Gold ? everydayGap : gap);
    });
}

} // namespace mattock
