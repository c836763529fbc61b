#pragma once

namespace mattock {

/// While it lives, the first Ctrl+C or request to terminate is only noted, so that output can be left whole.
/// A second one ends the program at once.
class Interruption {
public:
    Interruption();
    Interruption(const Interruption&) = delete;
    Interruption& operator=(const Interruption&) = delete;
    /// Passes a noted signal on, so that the shell learns how the program ended.
    ~Interruption();

    bool happened() const;
};

} // namespace mattock
