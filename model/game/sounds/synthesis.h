#pragma once

#include <vector>

namespace mattock {

inline constexpr int samplesPerSecond = 44'100;

/// One channel, from −1 to 1.
using Waveform = std::vector<float>;

enum class Timbre {
    /// A sine.
    Pure,
    /// The first few harmonics.
    Warm,
    /// Overtones that are not harmonics, and die away first.
    Metal,
    /// A band of noise round the pitch.
    Hiss,
};

/// A note that swells and dies away. Times are in milliseconds, and pitches in hertz.
struct Chirp {
    Timbre timbre = Timbre::Pure;
    int start = 0;
    int length = 100;
    /// It glides from one pitch to the other.
    double from = 440;
    double to = 440;
    /// Against the other chirps of its sound.
    double volume = 1;
    int swell = 4;
};

/// The chirps together, beginning and ending in silence. The loudest tenth of a second is scaled to a root
/// mean square of `loudness`, in which the bass counts for less, as it does to the ear.
Waveform synthesise(const std::vector<Chirp>& chirps, double loudness);

constexpr int samplesIn(int milliseconds)
{
    return milliseconds * samplesPerSecond / 1000;
}

} // namespace mattock
