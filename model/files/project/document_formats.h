#pragma once

#include "model/files/art/theme_file.h"
#include "model/files/bytes/file_set.h"
#include "model/files/maps/piece_file.h"
#include "model/files/project/campaign_file.h"
#include "model/files/project/dressing_file.h"
#include "model/files/project/flow_file.h"
#include "model/files/project/preset_file.h"
#include "model/files/project/project_files.h"

namespace mattock {

/// How one of `Project::documentKinds` is kept in a project's folder.
template <class T>
struct DocumentFormat {
    /// One of the `projectParts`.
    std::string_view folder;
    /// What follows the name in a new one's path. A slash gives it a folder of its own.
    std::string_view ending = ".json";
    /// `stored` has its files and its content.
    T (*read)(const JsonNode& file, const std::string& path, const StoredProject& stored) = nullptr;
    /// Its own file, at `path`, and any that lie beside it.
    FileSet (*write)(const T& document, const std::string& path, const Content& content) = nullptr;
    /// The paths of the files that lie beside it, which several documents may share.
    std::vector<std::string> (*companionsOf)(const T& document, const std::string& beside) = nullptr;
    /// Where the order is chosen: the names that the project's own file puts first.
    std::vector<JsonNode> (*firstIn)(const JsonNode& projectFile) = nullptr;
    /// Whether a project must have one.
    bool isNeeded = false;
    /// Whether its file may mean something else once the content has changed.
    bool leansOnContent = false;
};

/// For a kind that is one file, which says all there is to say.
template <class T, auto Read, auto Write>
constexpr DocumentFormat<T> plainFormat(std::string_view folder,
                                        decltype(DocumentFormat<T>::firstIn) firstIn = nullptr)
{
    return {.folder = folder,
            .read = [](const JsonNode& file, const std::string&, const StoredProject&) { return Read(file); },
            .write = [](const T& document, const std::string& path,
                        const Content&) { return FileSet{{path, Write(document)}}; },
            .firstIn = firstIn};
}

inline constexpr std::tuple documentFormats{
    DocumentFormat<Theme>{
        .folder = "themes",
        .ending = "/theme.json",
        .read =
            [](const JsonNode& file, const std::string& path, const StoredProject& stored) {
                return readTheme(file, stored.files, folderOf(path), stored.makeTheme);
            },
        .write =
            [](const Theme& theme, const std::string& path, const Content&) {
                FileSet files;
                for (auto& [name, bytes] : writeTheme(theme)) {
                    files[name == themeFileName ? path : folderOf(path) + name] = std::move(bytes);
                }
                return files;
            },
        .companionsOf =
            [](const Theme& theme, const std::string& beside) {
                return transformed(pictureFilesOf(theme),
                                   [&beside](const std::string& file) { return beside + file; });
            },
        .firstIn =
            [](const JsonNode& projectFile) {
                const std::optional<JsonNode> usual = projectFile.find("theme");
                return usual ? std::vector{*usual} : std::vector<JsonNode>{};
            },
        .isNeeded = true},
    DocumentFormat<Piece>{
        .folder = "pieces",
        .read = [](const JsonNode& file, const std::string&,
                   const StoredProject& stored) { return readPiece(file, *stored.project.content); },
        .write = [](const Piece& piece, const std::string& path,
                    const Content& content) { return FileSet{{path, writePiece(piece, content.tiles)}}; },
        // For the tiles' glyphs and names, and for what its lights leave out.
        .leansOnContent = true},
    plainFormat<Dressing, readDressing, writeDressing>("dressing"),
    DocumentFormat<Flow>{
        .folder = "flows",
        .read = [](const JsonNode& file, const std::string&,
                   const StoredProject& stored) { return readFlow(file, *stored.project.content); },
        .write = [](const Flow& flow, const std::string& path,
                    const Content&) { return FileSet{{path, writeFlow(flow)}}; },
        // For the kinds of its nodes' entities.
        .leansOnContent = true},
    DocumentFormat<Preset>{.folder = "presets",
                           .read =
                               [](const JsonNode& file, const std::string&, const StoredProject& stored) {
                                   return readPreset(file, stored.project.content->customKinds);
                               },
                           .write = [](const Preset& preset, const std::string& path,
                                       const Content&) { return FileSet{{path, writePreset(preset)}}; }},
    plainFormat<Campaign, readCampaign, writeCampaign>(
        "campaigns", [](const JsonNode& projectFile) { return projectFile.itemsOf("campaigns"); }),
};

template <class T>
const DocumentFormat<T>& documentFormatOf(const DocumentKind<T>& /*kind*/)
{
    static_assert(std::ranges::count(projectParts, std::get<DocumentFormat<T>>(documentFormats).folder) == 1);
    return std::get<DocumentFormat<T>>(documentFormats);
}

} // namespace mattock
