#pragma once

#include "model/project/patch.h"

namespace mattock {

/// What refers to a piece by its name, each as "preset 'crypt'" or "campaign 'tour'".
std::vector<std::string> usersOfPiece(const Project& project, const std::string& name);

/// Makes the parameters that name a piece follow it.
void renamePieceIn(FieldValues& values, const std::string& from, const std::string& to);

/// Renames a piece, and makes all its users follow.
Patch renamePiece(const Project& project, const PiecePtr& piece, const std::string& name);

} // namespace mattock
