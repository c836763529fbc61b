#include "app/cli/interruption.h"

#include <atomic>
#include <csignal>
#include <tuple>

namespace mattock {

namespace {

// A signal handler can reach nothing but a global.
std::atomic<int> noted = 0;

void handleWith(void (*handler)(int))
{
    for (const int signal : {SIGINT, SIGTERM}) {
        std::ignore = std::signal(signal, handler);
    }
}

void note(int signal)
{
    noted = signal;
    handleWith(SIG_DFL);
}

} // namespace

Interruption::Interruption()
{
    handleWith(note);
}

Interruption::~Interruption()
{
    handleWith(SIG_DFL);
    if (happened()) {
        std::ignore = std::raise(noted);
    }
}

bool Interruption::happened() const
{
    return noted != 0;
}

} // namespace mattock
