#pragma once

#include "widgets/common/controls/fields.h"
#include "widgets/lab/session/lab_session.h"

namespace mattock {

/// One axis of the scatter plot: the figure chosen for it, and the range that it shows.
struct ScatterAxis {
    static constexpr int leastSpotPixels = 4;

    ChoiceField* chooser = nullptr;
    Column column = *findColumn("path_length");
    double low = 0;
    double high = 1;

    /// Levels are counted in so many spots, each a whole number of values wide, so that drawing costs the
    /// same for any number of levels.
    int spots = 1;

    /// Takes the chosen figure, and spans its values in both the sweep and the baseline.
    void fit(const LabSession& session, double pixels);
    /// From 0 at the low end to 1 at the high one.
    double placeOf(double value) const { return (value - low) / (high - low); }
    QString search(double fromPlace, double toPlace) const;
    std::vector<std::int64_t> ticks(int most) const;
};

} // namespace mattock
