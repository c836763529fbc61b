#include "model/project/project.h"

#include "model/map/tile_effects.h"
#include "model/problems/problem.h"

#include <fmt/core.h>

namespace mattock {

void failToFindDocument(std::string_view noun, std::string_view name, const std::vector<std::string>& names)
{
    throw Failure{"unknown-name", names.empty() ? fmt::format("the project has no {}", noun)
                                                : fmt::format("the project has no {} named '{}'; it has {}",
                                                              noun, name, listed(names))};
}

PiecePtr Project::findPiece(std::string_view sought) const
{
    return find<Piece>(sought) != nullptr ? pieces[placeOf<Piece>(sought)] : nullptr;
}

Level levelOf(const Piece& piece, const Project& project)
{
    return {.depth = piece.depths.min,
            .theme = piece.theme.empty() ? project.theme({})->name : piece.theme,
            .tileSet = tilesForLevel(*project.content),
            .map = piece.map};
}

} // namespace mattock
