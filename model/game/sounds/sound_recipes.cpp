#include "model/game/sounds/sound_recipes.h"

#include "model/collections.h"

#include <cmath>

namespace mattock {

namespace {

/// Notes `step` milliseconds apart, in semitones from middle C. The last one rings for `ring`.
std::vector<Chirp> melody(Timbre timbre, const std::vector<int>& notes, int step, int ring)
{
    std::vector<Chirp> chirps;
    chirps.reserve(notes.size());
    for (const int note : notes) {
        const double pitch = 261.63 * std::exp2(note / 12.0);
        const bool isLast = chirps.size() + 1 == notes.size();
        chirps.push_back({timbre, countOf(chirps) * step, isLast ? ring : 3 * step, pitch, pitch, 1, 8});
    }
    return chirps;
}

/// Each chirp is {timbre, start, length, from, to, volume, swell}. The tunes share a key, so that they can
/// overlap.
std::vector<Chirp> chirpsOf(Sound sound)
{
    constexpr Timbre pure = Timbre::Pure;
    constexpr Timbre warm = Timbre::Warm;
    constexpr Timbre metal = Timbre::Metal;
    constexpr Timbre hiss = Timbre::Hiss;
    switch (sound) {
    case Sound::Victory: return melody(warm, {0, 4, 7, 12, 7, 12, 16}, 105, 700);
    case Sound::Death: return melody(warm, {4, 0, -3, -8}, 170, 650);
    case Sound::LevelUp: return melody(warm, {7, 12, 16, 19}, 75, 420);
    case Sound::Stairs: return melody(pure, {12, 7, 4, 0}, 80, 260);
    case Sound::Trap: return {{hiss, 0, 40, 2200, 1600}, {metal, 25, 260, 620, 330}};
    case Sound::Blast: return {{hiss, 0, 520, 900, 140, 1, 8}, {pure, 0, 300, 150, 70, 0.7}};
    case Sound::Hurt: return {{warm, 0, 220, 370, 175}, {hiss, 0, 70, 700, 400, 0.4}};
    case Sound::Kill:
        return {{hiss, 0, 80, 1300, 600, 0.7}, {warm, 0, 120, 330, 220}, {warm, 80, 220, 220, 130}};
    case Sound::Shot: return {{warm, 0, 110, 520, 390, 0.7}, {hiss, 10, 170, 2400, 900, 1, 30}};
    case Sound::Hit: return {{hiss, 0, 90, 1500, 600}, {pure, 0, 130, 300, 170}};
    case Sound::Blocked: return {{metal, 0, 170, 740, 740}, {hiss, 0, 30, 2000, 2000, 0.4}};
    case Sound::Noticed: return melody(warm, {4, 10}, 70, 190);
    case Sound::Heal: return {{pure, 0, 420, 392, 523, 1, 70}, {pure, 110, 420, 587, 784, 0.7, 70}};
    case Sound::Scroll: return {{hiss, 0, 200, 1200, 2600, 0.6, 50}, {pure, 90, 300, 659, 1319, 0.7, 40}};
    case Sound::Secret: return melody(pure, {14, 21}, 90, 320);
    case Sound::Unlock:
        return {{metal, 0, 50, 900, 900, 0.7}, {hiss, 70, 40, 1800, 1800}, {metal, 70, 150, 1175, 1175}};
    case Sound::Lever: return {{hiss, 0, 110, 600, 1100, 0.6, 20}, {metal, 100, 170, 330, 294}};
    case Sound::Chest: return {{warm, 0, 200, 165, 262, 1, 30}, {metal, 130, 280, 784, 784, 0.6}};
    case Sound::Purchase: return melody(metal, {19, 16, 24}, 60, 280);
    case Sound::Craft: return melody(metal, {9, 9}, 110, 240);
    case Sound::Gold: return melody(metal, {21, 26}, 50, 220);
    case Sound::PickUp: return {{pure, 0, 130, 440, 740, 1, 8}};
    case Sound::Dig: return {{hiss, 0, 110, 900, 450}, {hiss, 80, 160, 550, 280, 0.7}};
    case Sound::DoorOpen: return {{hiss, 0, 50, 700, 500, 0.6}, {warm, 20, 190, 233, 349, 1, 30}};
    case Sound::DoorClose: return {{hiss, 0, 90, 350, 600, 0.4, 40}, {warm, 60, 130, 294, 185}};
    case Sound::Refusal: return {{warm, 0, 130, 262, 220, 1, 8}};
    }
    return {};
}

} // namespace

Waveform waveformOf(Sound sound)
{
    // Soft, and 4 decibels softer still for what is heard all the time.
    return synthesise(chirpsOf(sound), sound >= Sound::Gold ? 0.035 : 0.055);
}

} // namespace mattock
