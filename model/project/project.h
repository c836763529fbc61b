#pragma once

#include "model/content/content.h"
#include "model/content/theme.h"
#include "model/level/piece.h"
#include "model/project/campaign.h"
#include "model/project/preset.h"
#include "model/project/source_files.h"

#include <memory>

namespace mattock {

using PiecePtr = std::shared_ptr<const Piece>;

struct ProjectSettings {
    /// The `FROM=TILE` rules that earlier imports used, by the name of their format.
    std::map<std::string, std::vector<std::string>, std::less<>> importRules;

    bool operator==(const ProjectSettings&) const = default;
};

/// Everything that a designer has made. The large parts are immutable and shared, so a copy is a cheap
/// snapshot that a worker can read without locks.
struct Project {
    std::string name;
    std::shared_ptr<const Content> content = std::make_shared<Content>();
    /// Both sorted by name, so that nothing depends on the order of files.
    std::vector<PiecePtr> pieces;
    std::vector<Preset> presets;
    /// The first of each is the default.
    std::vector<std::shared_ptr<const Theme>> themes;
    std::vector<Campaign> campaigns;
    ProjectSettings settings;
    std::shared_ptr<const SourceFiles> sources = std::make_shared<SourceFiles>();

    /// Null if there is none of that name.
    PiecePtr findPiece(std::string_view pieceName) const;
    /// These add, or replace the one of the same name.
    void put(PiecePtr piece);
    void put(Preset preset);
    void put(std::shared_ptr<const Theme> added);

    /// These throw a `Failure` that lists the names there are. An empty name means the default.
    const Preset& preset(std::string_view presetName) const;
    const std::shared_ptr<const Theme>& theme(std::string_view themeName) const;
    const Campaign& campaign(std::string_view campaignName) const;

    /// `wanted`, numbered if that is taken.
    std::string freePieceName(const std::string& wanted) const;
    std::string freePresetName(const std::string& wanted) const;
    std::string freeThemeName(const std::string& wanted) const;
    std::vector<std::string> themeNames() const;
};

/// A piece by itself, as a level to show, play or write.
Level levelOf(const Piece& piece, const Project& project);

} // namespace mattock
