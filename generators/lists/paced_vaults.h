#pragma once

#include "generators/lists/step.h"

namespace mattock {

/// Holds the vaults of each dug layout to the places that its pacing gives them.
class PacedVaults {
public:
    /// After any step, which has made the draft's rooms from `first` on.
    void note(const Step& step, RoomIndex first, const Draft& draft);
    /// Once the walls are final. Throws `Misplaced` for a vault that lies elsewhere along the way.
    void requireInPlace(const Draft& draft) const;

private:
    struct Vault {
        const Step* step = nullptr;
        RoomIndex room = noRoom;
        PacingRule rule;
    };

    std::vector<Vault> m_vaults;
};

} // namespace mattock
