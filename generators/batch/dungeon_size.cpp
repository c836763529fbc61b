#include "generators/batch/dungeon_size.h"

#include "generators/core/catalogue.h"
#include "generators/core/piece_choice.h"

namespace mattock {

namespace {

// Generators that share a meaning share its parameter's name.
constexpr std::array lengths{"width", "height", "columns", "rows"};
constexpr std::array counts{"path_rooms", "side_rooms", "side_branches", "min_rooms", "max_rooms", "pockets"};

/// The percentage that scales both sides so that the area scales by `percent`.
int sidePercentOf(int percent)
{
    int root = 1;
    while ((root + 1) * (root + 1) <= percent * 100) {
        ++root;
    }
    return root;
}

/// No cavern is used twice in a level, so a larger grid gives up rows and columns until there are enough.
void fitToCaverns(LevelOrder& order, const FieldValues& usual, const Project& project)
{
    const auto available = std::ranges::count_if(project.pieces, [&](const PiecePtr& piece) {
        return piece->kind == PieceKind::Cavern && canBeDrawn(*piece, order.depth, textIn(usual, "tags"));
    });
    int& columns = std::get<int>(order.preset.parameters.at("columns"));
    int& rows = std::get<int>(order.preset.parameters.at("rows"));
    const Size least{std::get<int>(usual.at("columns")), std::get<int>(usual.at("rows"))};
    while (Size{columns, rows}.area() > std::max(static_cast<int>(available), least.area())) {
        --(rows - least.height >= columns - least.width ? rows : columns);
    }
}

} // namespace

LevelOrder resized(LevelOrder order, int percent, const Project& project)
{
    if (percent == 100) {
        return order;
    }
    Preset& preset = order.preset;
    const Generator& generator = findGenerator(preset, project);
    const FieldValues values = completed(generator.parameters, preset.parameters);
    for (const Parameter& parameter : generator.parameters) {
        const bool isLength = contains(lengths, parameter.name);
        if (isLength || contains(counts, parameter.name)) {
            const int factor = isLength ? sidePercentOf(percent) : percent;
            const int scaled = ((std::get<int>(values.at(parameter.name)) * factor) + 50) / 100;
            preset.parameters[parameter.name] = std::clamp(scaled, parameter.min, parameter.max);
        }
    }
    if (generator.builtFrom == PieceKind::Cavern) {
        fitToCaverns(order, values, project);
    }
    return order;
}

} // namespace mattock
