#include "widgets/lab/charts/scatter_axis.h"

#include "model/round_step.h"
#include "widgets/lab/session/search_text.h"

#include <QtMath>

#include <algorithm>
#include <cmath>

namespace mattock {

void ScatterAxis::fit(const LabSession& session, double pixels)
{
    column = session.column(chooser->chosen());
    std::vector<int> ends;
    for (const LiveSweep* sweep : {session.sweep(), session.baseline()}) {
        if (sweep != nullptr && sweep->summary()[column].count() > 0) {
            ends.insert(ends.end(),
                        {sweep->summary()[column].lowest().value, sweep->summary()[column].highest().value});
        }
    }
    const auto [least, most] = std::ranges::minmax(ends.empty() ? std::vector{0} : ends);
    const double values = most - least + 1.;
    const double width = std::ceil(values / std::max(1., pixels / leastSpotPixels));
    spots = qCeil(values / width);
    low = least - 0.5;
    high = low + (spots * width);
}

QString ScatterAxis::search(double fromPlace, double toPlace) const
{
    const auto valueAt = [this](double place) {
        return std::max(0LL, std::llround(std::lerp(low, high, std::clamp(place, 0., 1.))));
    };
    return rangeSearch(column, valueAt(fromPlace), valueAt(toPlace));
}

std::vector<std::int64_t> ScatterAxis::ticks(int most) const
{
    const std::int64_t step = roundStep((high - low) / std::max(1, most));
    std::vector<std::int64_t> values;
    for (std::int64_t value = std::llround(std::ceil(low / static_cast<double>(step))) * step;
         static_cast<double>(value) <= high; value += step) {
        values.push_back(value);
    }
    return values;
}

} // namespace mattock
