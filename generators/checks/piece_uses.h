#pragma once

#include "model/project/edits/document_edits.h"

namespace mattock {

/// Not beside the other kinds', since it has to read generators' parameters and searches.
template <>
struct Mentions<Piece> : NameChange {
    void operator()(Flow& flow) const;
    void operator()(Preset& preset) const;
    void operator()(Campaign& campaign) const;
};

/// What refers to a piece by its name, each as "preset 'crypt'" or "campaign 'tour'".
std::vector<std::string> usersOfPiece(const Project& project, const std::string& name);

/// Makes the parameters that name a piece follow it.
void renamePieceIn(FieldValues& values, const std::string& from, const std::string& to);

} // namespace mattock
