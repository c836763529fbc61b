#pragma once

namespace mattock {

/// A workspace whose level is to be played at a campaign's difficulty.
class ThreatChooser {
public:
    ThreatChooser() = default;
    ThreatChooser(const ThreatChooser&) = delete;
    ThreatChooser& operator=(const ThreatChooser&) = delete;
    virtual ~ThreatChooser() = default;

    /// For `RunSetup::threat`.
    virtual int threat() const = 0;
};

} // namespace mattock
