#include "model/game/sounds/synthesis.h"

#include "model/grid/rng.h"

#include <cmath>
#include <numbers>

namespace mattock {

namespace {

/// How far a pitch turns in one sample, in radians.
double turnOf(double pitch)
{
    return 2 * std::numbers::pi * pitch / samplesPerSecond;
}

class Oscillator {
public:
    explicit Oscillator(Timbre timbre) : m_timbre{timbre} {}

    /// `fade` is the envelope, which the overtones follow more steeply.
    double next(double pitch, double fade)
    {
        m_phase += turnOf(pitch);
        const auto partial = [this](double ratio) { return std::sin(m_phase * ratio); };
        switch (m_timbre) {
        case Timbre::Pure: return partial(1);
        case Timbre::Warm: return partial(1) + (fade * ((0.4 * partial(2)) + (0.2 * partial(3))));
        case Timbre::Metal:
            return partial(1) + (fade * ((0.35 * partial(2.76)) + (0.1 * fade * partial(4.1))));
        case Timbre::Hiss: break;
        }
        return hiss(turnOf(pitch));
    }

private:
    /// White noise through a state-variable filter, whose resonant low pass has no harsh top.
    double hiss(double turn)
    {
        const double white = m_chance.between(-1000, 1000) / 1000.0;
        m_low += turn * m_band;
        m_band += turn * (white - m_low - (0.6 * m_band));
        // A narrower band passes less of the noise.
        return m_low / std::sqrt(turn);
    }

    Timbre m_timbre;
    double m_phase = 0;
    Rng m_chance{1};
    double m_low = 0;
    double m_band = 0;
};

/// From 0 to 1 over `length` samples, with no corner at either end.
double easedIn(int sample, int length)
{
    return sample >= length ? 1 : (1 - std::cos(std::numbers::pi * sample / length)) / 2;
}

void addChirp(Waveform& wave, const Chirp& chirp)
{
    const int start = samplesIn(chirp.start);
    const int length = samplesIn(chirp.length);
    wave.resize(std::max(countOf(wave), start + length));
    Oscillator oscillator{chirp.timbre};
    for (int sample = 0; sample < length; ++sample) {
        const double along = static_cast<double>(sample) / length;
        const double fade = easedIn(sample, samplesIn(chirp.swell)) * (1 - along) * (1 - along) * (1 - along);
        const double pitch = chirp.from * std::pow(chirp.to / chirp.from, along);
        wave[start + sample] += static_cast<float>(chirp.volume * fade * oscillator.next(pitch, fade));
    }
}

Waveform withoutBass(Waveform wave, double pitch)
{
    double bass = 0;
    for (float& sample : wave) {
        bass += turnOf(pitch) * (sample - bass);
        sample -= static_cast<float>(bass);
    }
    return wave;
}

double loudnessOf(const Waveform& wave)
{
    constexpr int span = samplesIn(100);
    const Waveform heard = withoutBass(wave, 300);
    double energy = 0;
    double most = 0;
    for (int sample = 0; sample < countOf(heard); ++sample) {
        const double entering = heard[sample];
        const double leaving = sample >= span ? heard[sample - span] : 0;
        energy += (entering * entering) - (leaving * leaving);
        most = std::max(most, energy);
    }
    return std::sqrt(most / span);
}

} // namespace

Waveform synthesise(const std::vector<Chirp>& chirps, double loudness)
{
    Waveform wave;
    for (const Chirp& chirp : chirps) {
        addChirp(wave, chirp);
    }
    // This takes out any offset, and the rumble in the noise.
    wave = withoutBass(std::move(wave), 50);
    const double unscaled = loudnessOf(wave);
    const double gain = unscaled > 0 ? loudness / unscaled : 0;
    for (int sample = 0; sample < countOf(wave); ++sample) {
        wave[sample] *= static_cast<float>(gain * easedIn(countOf(wave) - 1 - sample, samplesIn(5)));
    }
    return wave;
}

} // namespace mattock
