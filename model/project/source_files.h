#pragma once

#include "model/content/content.h"

#include <map>
#include <string>

namespace mattock {

using PathsByName = std::map<std::string, std::string>;

/// The files that a project was read from, as paths within its folder, so that a problem can name its file.
struct SourceFiles {
    PathsByName pieces;
    PathsByName presets;
    PathsByName campaigns;
    RecordPaths records;

    /// These are empty for what has been made or renamed since.
    std::string ofPiece(const std::string& name) const { return pathIn(pieces, name); }
    std::string ofPreset(const std::string& name) const { return pathIn(presets, name); }
    std::string ofCampaign(const std::string& name) const { return pathIn(campaigns, name); }

private:
    static std::string pathIn(const PathsByName& paths, const std::string& name)
    {
        const auto found = paths.find(name);
        return found == paths.end() ? std::string{} : found->second;
    }
};

} // namespace mattock
