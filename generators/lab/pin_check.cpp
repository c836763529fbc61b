#include "generators/lab/pin_check.h"

#include "generators/lab/summary.h"
#include "model/map/level_difference.h"
#include "model/project/edits/pins.h"

#include <fmt/core.h>

#include <algorithm>

namespace mattock {

std::string PinState::describeChange() const
{
    constexpr std::size_t mostNamed = 3;
    if (failure) {
        return "it can no longer be made: " + describe(*failure);
    }
    std::vector<std::string> names = changedPieces;
    if (names.size() > mostNamed + 1) {
        names.resize(mostNamed);
        names.push_back(fmt::format("{} other pieces", changedPieces.size() - mostNamed));
    }
    return fmt::format("{} {}{}", changedCells.size(),
                       changedCells.size() == 1 ? "cell differs" : "cells differ",
                       names.empty() ? "" : ", in " + listed(names));
}

PinState inspectPin(const PreparedProject& prepared, const Preset& preset, const Pin& pin,
                    const Watcher& watcher)
{
    PinState state;
    try {
        state.level = std::make_shared<const Level>(generate(prepared, orderOf(preset, pin), watcher));
    } catch (const Failure& failure) {
        state.failure = failure.problem();
        return state;
    }
    state.changedCells = changedCells(*pin.accepted, *state.level);
    NameCounts cellsByPiece;
    for (const Point cell : state.changedCells) {
        if (const Room* room = state.level->roomAt(cell); room != nullptr && !room->piece.empty()) {
            ++cellsByPiece[room->piece];
        }
    }
    for (const auto& [piece, cells] : ranked(cellsByPiece)) {
        state.changedPieces.push_back(piece);
    }
    return state;
}

Problems findChangedPins(const Project& project)
{
    if (std::ranges::all_of(project.presets, [](const Preset& preset) { return preset.pins.empty(); })) {
        return {};
    }
    const PreparedProject prepared{project};
    Problems problems;
    for (const Preset& preset : project.presets) {
        for (const Pin& pin : preset.pins) {
            if (const PinState state = inspectPin(prepared, preset, pin); state.changed()) {
                problems.push_back({.rule = "pin-changed",
                                    .message = fmt::format("preset '{}': the pinned seed {}{} has changed: "
                                                           "{}; undo the edit, or accept it in the Lab",
                                                           preset.name, pin.seed.text(),
                                                           pin.note.empty() ? "" : " (" + pin.note + ")",
                                                           state.describeChange())});
            }
        }
    }
    return problems;
}

} // namespace mattock
