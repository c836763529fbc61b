#pragma once

#include "model/game/content/content.h"

#include <map>
#include <string>

namespace mattock {

using PathsByName = std::map<std::string, std::string>;
/// Where documents lie within a project's folder, by the noun of their kind.
using DocumentPaths = std::map<std::string_view, PathsByName>;

/// Empty if it has none.
inline std::string pathIn(const DocumentPaths& paths, std::string_view noun, const std::string& name)
{
    const auto ofKind = paths.find(noun);
    return ofKind != paths.end() && ofKind->second.contains(name) ? ofKind->second.at(name) : std::string{};
}

/// The files that a project was read from, so that a problem can name its file.
struct SourceFiles {
    DocumentPaths documents;
    RecordPaths records;
};

} // namespace mattock
