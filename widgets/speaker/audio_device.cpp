#include "widgets/speaker/audio_device.h"

#include "model/game/sounds/synthesis.h"

#include <QLibrary>

#include <SDL.h>

namespace mattock {

namespace {

template <class Function>
bool resolveIn(QLibrary& library, const char* name, Function*& function)
{
    function = reinterpret_cast<Function*>(library.resolve(name));
    return function != nullptr;
}

void ignoreAlsaError(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/,
                     const char* /*format*/, ...)
{
}

/// ALSA, which SDL may choose, prints a page of errors where there is no sound card.
void hushAlsa()
{
    QLibrary alsa{"asound", 2};
    if (int (*setHandler)(decltype(&ignoreAlsaError)) = nullptr;
        resolveIn(alsa, "snd_lib_error_set_handler", setHandler)) {
        setHandler(ignoreAlsaError);
    }
}

struct Sdl {
    decltype(&SDL_SetHint) setHint = nullptr;
    decltype(&SDL_InitSubSystem) init = nullptr;
    decltype(&SDL_QuitSubSystem) quit = nullptr;
    decltype(&SDL_OpenAudioDevice) open = nullptr;
    decltype(&SDL_PauseAudioDevice) pause = nullptr;
    decltype(&SDL_CloseAudioDevice) close = nullptr;
    bool isLoaded = false;
};

Sdl loadSdl()
{
    // Its name on Linux and macOS, and then on Windows. It stays loaded.
    QLibrary library{"SDL2-2.0", 0};
    if (!library.load()) {
        library.setFileName("SDL2");
    }
    Sdl loaded;
    loaded.isLoaded = resolveIn(library, "SDL_SetHint", loaded.setHint)
                      && resolveIn(library, "SDL_InitSubSystem", loaded.init)
                      && resolveIn(library, "SDL_QuitSubSystem", loaded.quit)
                      && resolveIn(library, "SDL_OpenAudioDevice", loaded.open)
                      && resolveIn(library, "SDL_PauseAudioDevice", loaded.pause)
                      && resolveIn(library, "SDL_CloseAudioDevice", loaded.close);
    if (loaded.isLoaded) {
        // SDL would turn Ctrl+C and SIGTERM into events, which nobody reads.
        loaded.setHint("SDL_NO_SIGNAL_HANDLERS", "1");
        loaded.setHint("SDL_AUDIO_DEVICE_APP_NAME", "Mattock");
        hushAlsa();
    }
    return loaded;
}

const Sdl& sdl()
{
    static const Sdl loaded = loadSdl();
    return loaded;
}

void SDLCALL feedDevice(void* source, Uint8* bytes, int count)
{
    (*static_cast<AudioDevice::Source*>(source))(
        {reinterpret_cast<float*>(bytes), static_cast<std::size_t>(count) / sizeof(float)});
}

} // namespace

AudioDevice::AudioDevice(Source source)
    : m_source{std::move(source)}, m_hasDriver{sdl().isLoaded && sdl().init(SDL_INIT_AUDIO) == 0}
{
    if (m_hasDriver) {
        // SDL converts this to whatever the device wants.
        const SDL_AudioSpec format{.freq = samplesPerSecond,
                                   .format = AUDIO_F32SYS,
                                   .channels = 1,
                                   .samples = 1024,
                                   .callback = feedDevice,
                                   .userdata = &m_source};
        m_id = sdl().open(nullptr, 0, &format, nullptr, 0);
    }
}

AudioDevice::~AudioDevice()
{
    if (m_id != 0) {
        sdl().close(m_id);
    }
    if (m_hasDriver) {
        sdl().quit(SDL_INIT_AUDIO);
    }
}

void AudioDevice::start() const
{
    if (m_id != 0) {
        sdl().pause(m_id, 0);
    }
}

} // namespace mattock
