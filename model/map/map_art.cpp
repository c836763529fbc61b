#include "model/map/map_art.h"

#include <algorithm>

namespace mattock {

int enlistSheet(std::vector<SheetName>& sheets, const SheetName& sheet)
{
    const auto place = static_cast<std::size_t>(std::ranges::find(sheets, sheet) - sheets.begin());
    if (place == sheets.size()) {
        sheets.push_back(sheet);
    }
    return static_cast<int>(place);
}

bool MapArt::hidesAllDerived() const
{
    return !hidesDerived.empty() && std::ranges::all_of(hidesDerived.cells(), std::identity{});
}

MapArt MapArt::oriented(Orientation orientation) const
{
    MapArt result = *this;
    for (ArtLayer& layer : result.layers) {
        layer.cells = turnedPicture(layer.cells, orientation);
        layer.style.offset = orientation.apply(layer.style.offset, {1, 1});
    }
    result.hidesDerived = orientation.apply(hidesDerived);
    result.themeCells = orientation.apply(themeCells);
    return result;
}

MapArt MapArt::cropped(Rect area) const
{
    MapArt result{.sheets = sheets, .themes = themes, .seed = seed, .unknown = unknown};
    for (const ArtLayer& layer : layers) {
        result.layers.push_back({layer.name, layer.style, layer.cells.cropped(area), layer.isLocked,
                                 layer.isForShutJoints, layer.unknown});
    }
    if (Mask hidden = hidesDerived.empty() ? Mask{} : hidesDerived.cropped(area, hidesAllDerived());
        std::ranges::any_of(hidden.cells(), std::identity{})) {
        result.hidesDerived = std::move(hidden);
    }
    if (!themeCells.empty()) {
        result.themeCells = themeCells.cropped(area);
    }
    return result;
}

} // namespace mattock
