#pragma once

#include "model/project/patch.h"

namespace mattock {

/// What refers to a piece by its name, each as "preset 'crypt'" or "campaign 'tour'".
std::vector<std::string> usersOfPiece(const Project& project, const std::string& name);

/// Renames a piece, and makes all its users follow.
Patch renamePiece(const Project& project, const PiecePtr& piece, const std::string& name);

} // namespace mattock
