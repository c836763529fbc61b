#pragma once

#include <cstdint>
#include <functional>
#include <span>

namespace mattock {

/// The system's usual output, through SDL. That is loaded only here, since linking it would slow the start of
/// every command. Without SDL or a device, nothing is heard and nothing is said.
///
/// Opening and closing can take long. Do both on one thread.
class AudioDevice {
public:
    /// Called on a thread of SDL's, for the next samples of a `Waveform`.
    using Source = std::function<void(std::span<float>)>;

    /// Opens it, paused.
    explicit AudioDevice(Source source);
    AudioDevice(const AudioDevice&) = delete;
    AudioDevice& operator=(const AudioDevice&) = delete;
    ~AudioDevice();

    void start() const;

private:
    Source m_source;
    bool m_hasDriver = false;
    /// 0 if none could be opened.
    std::uint32_t m_id = 0;
};

} // namespace mattock
