#include "generators/catalogue/catalogue.h"
#include "generators/flow/plan/flow_check.h"
#include "generators/lab/expectations.h"
#include "model/art/art_check.h"
#include "model/disk/project_loading.h"
#include "model/files/art/art_file.h"
#include "model/files/art/theme_file.h"
#include "model/files/maps/piece_file.h"
#include "model/files/project/campaign_file.h"
#include "model/files/project/content_files.h"
#include "model/files/project/dressing_file.h"
#include "model/files/project/flow_file.h"
#include "model/files/project/preset_file.h"
#include "model/game/records/content_check.h"
#include "model/map/checks/piece_check.h"
#include "model/sheets/theme_building.h"
#include "tests/fuzz/parsers/parsers.h"
#include "tests/fuzz/parsers/samples.h"

namespace mattock::fuzz {

namespace {

/// `first`, and then some of the starter's files whose paths begin so.
std::vector<std::string> withStarterFiles(std::string first, std::string_view start)
{
    constexpr std::size_t enough = 12;
    std::vector<std::string> files{std::move(first)};
    for (const auto& [path, bytes] : storedStarter().files) {
        if (path.starts_with(start) && path.ends_with(".json") && files.size() < enough) {
            files.push_back(bytes);
        }
    }
    return files;
}

/// What is saved must open, and save as the same bytes again.
template <class Read, class Write>
auto readAndSave(const std::string& bytes, const std::string& file, Read read, Write write)
{
    auto value = read(JsonNode::parse(bytes, file));
    withoutFailure([&] {
        const std::string saved = write(value);
        require(write(read(JsonNode::parse(saved, "saved"))) == saved, "this saves the same twice: " + saved);
    });
    return value;
}

void tryProjectFile(const std::string& bytes, const std::string& file)
{
    FileSet files = sampleProject().files;
    files["mattock.json"] = bytes;
    const StoredProject stored = loadProjectFiles(std::move(files), file);
    Project edited = stored.project;
    edited.settings.importRules["bitmap"] = {"#00ff00=grass"};
    withoutFailure([&] { loadProjectFiles(withEdits(stored, edited).files); });
    if (!stored.problems.empty()) {
        throw Failure{stored.problems.front()};
    }
}

void tryPiece(const std::string& bytes, const std::string& file)
{
    Project project = sampleProject().project;
    const Content& content = *project.content;
    const Piece piece = readAndSave(
        bytes, file, [&](const JsonNode& node) { return readPiece(node, content); },
        [&](const Piece& read) { return writePiece(read, content.tiles); });
    checkPiece(piece, content);
    project.put(std::make_shared<const Piece>(piece));
    const PreparedProject prepared{std::move(project)};
}

std::vector<std::string> presetSamples()
{
    Preset preset = storedStarter().project.preset("snap");
    preset.tagThemes = {{"wet", "cave"}};
    preset.expectations = {"path_length >= 60"};
    preset.pins = {{Seed{}, 2, {{"locks", 1}}, "A note", std::make_shared<const Level>(sampleLevel())}};
    return withStarterFiles(writePreset(preset), "presets/");
}

void tryPreset(const std::string& bytes, const std::string& file)
{
    const Preset preset =
        readAndSave(bytes, file, [](const JsonNode& node) { return readPreset(node); }, writePreset);
    expectationsOf(preset, sampleProject().project);
    allowingFailure([&] { requireSound(preset); });
}

void tryContent(const std::string& bytes, const std::string& file)
{
    checkContent(readAndSave(
        bytes, file, [](const JsonNode& node) { return readContent({node}); },
        [](const Content& content) { return writeContent(content).file(); }));
}

std::vector<std::string> campaignSamples()
{
    Campaign campaign = storedStarter().project.campaign("descent");
    campaign.fixed = {{.depth = 2, .piece = "village"}, {.depth = 3, .preset = "bsp", .seed = Seed{}}};
    campaign.lands = {{"Fenmark", "world"}};
    return withStarterFiles(writeCampaign(campaign), "campaigns/");
}

std::vector<std::string> themeSamples()
{
    std::string own = sampleThemeFile();
    own.insert(own.rfind('}'), R"(, "own": {
    "sheet": "sheet.png", "sprite_size": 16, "margin": 0, "spacing": 0, "face_height": 3, "face": [[1, 3]],
    "tiles": {
      "floor": {"form": "variants", "cells": [[0, 3]]},
      "water": {"form": "frames", "cells": [[0, 3], [1, 3]]},
      "door": {"form": "door", "cells": [[0, 0], null, [1, 0], null]},
      "wall": {"form": "quarters", "cells": [[0, 0], [1, 0], [0, 1], [1, 1], [0, 2], [1, 2]]}
    },
    "entities": {"key": [[1, 3]]}
  }
)");
    std::string sheets = sampleThemeFile();
    sheets.insert(sheets.rfind('}'), R"(, "sprite_size": 24, "sheet_sprite_size": 16, "sheets": [
    {"name": "trees", "sheet": "sheet.png", "pixels": [32, 64], "sprite_size": 8, "margin": 1, "spacing": 2,
     "tile_size": [8, 16], "offset": [0, -2], "transparent": "#ff00ff",
     "animations": [{"cell": [0, 0], "frames": [{"cell": [0, 0], "ms": 100}, {"cell": [1, 0], "ms": 250}]}]},
    {"name": "statues", "images": {"0": "sheet.png", "7": "gone.png"}}
  ],
  "props": {"table": [["trees:0,0", "trees:1,0h"], [null, 3]], "table/e": [["statues:0,0dv"]]}
)");
    return {own, sheets, sampleThemeFile()};
}

std::vector<std::string> dressingSamples()
{
    return withStarterFiles(R"({
  "format": "mattock-dressing", "version": 1, "name": "moss",
  "sheets": [{"theme": "small", "sheet": "main"}],
  "rules": [
    {"name": "foot of a wall", "pattern": [["wall", "*"], ["@walkable", "!door"]], "at": [0, 1], "turns": "mirror",
     "chance": 30, "spacing": 2, "where": "rooms", "tags": "wet", "min_depth": 2, "max_depth": 5,
     "layer": "moss", "place": "under",
     "put": [{"sprites": ["0,3 1,3h", ". 0,0d"], "weight": 3}, {"kind": "light", "type": "torch", "facing": "e"}]}
  ]
})",
                            "dressing/");
}

std::vector<std::string> flowSamples()
{
    return withStarterFiles(R"({
  "format": "mattock-flow", "version": 1, "name": "keep",
  "nodes": [
    {"name": "gate", "start": true, "dig": "cave", "size": [9, 7], "at": [0, -96]},
    {"name": "wing", "tags": "wet, -boss", "rooms": [1, 3], "keys": ["red"], "flows": ["spur"]},
    {"name": "Höhle", "piece": "Höhle", "chance": 50, "fields": {"mood": "grim"}},
    {"name": "tower", "levers": ["winch"], "entities": [{"kind": "chest", "chance": 50}, {"kind": "light", "radius": 4}]},
    {"name": "hall"},
    {"name": "throne", "exit": true}
  ],
  "links": [
    {"from": "gate", "to": "wing", "direction": "e"},
    {"from": "wing", "to": "gate", "one_way": true},
    {"from": "gate", "to": "Höhle", "secret": true, "joint": "arch", "chance": 80},
    {"from": "gate", "to": "tower", "stairs": true},
    {"from": "gate", "to": "hall", "lock": "red"},
    {"from": "hall", "to": "throne", "gate": "winch"}
  ]
})",
                            "flows/");
}

void tryFlow(const std::string& bytes, const std::string& file)
{
    Project project = sampleProject().project;
    const Flow flow = readAndSave(
        bytes, file, [&](const JsonNode& node) { return readFlow(node, *project.content); }, writeFlow);
    project.put(std::make_shared<const Piece>(samplePiece()));
    project.put(
        Flow{"spur", {{.name = "in", .isStart = true}, {.name = "out", .isExit = true}}, {{"in", "out"}}});
    withoutFailure([&] { checkFlow(flow, project); });
}

void tryTheme(const std::string& bytes, const std::string& file)
{
    static const Level level = sampleLevel();
    const Theme theme =
        readTheme(JsonNode::parse(bytes, file), {{"sheet.png", sampleSheet()}}, "", buildTheme);
    writeTheme(theme);
    checkSheets(theme);
    allowingFailure([&] {
        const Content content;
        writeArt(artOf(level, ThemeSet{std::make_shared<const Theme>(theme)}, &content), level, {});
    });
}

void trySheet(const std::string& bytes, const std::string& file)
{
    const Theme theme =
        readTheme(JsonNode::parse(sampleThemeFile(), file), {{"sheet.png", bytes}}, "", buildTheme);
    decodeSheet(*theme.sheets.front().image.png, file);
}

} // namespace

std::vector<Parser> projectParsers()
{
    return {
        {"project", Syntax::OwnJson, [] { return std::vector{sampleProject().files.at("mattock.json")}; },
         tryProjectFile},
        {"piece", Syntax::OwnJson,
         [] { return withStarterFiles(writePiece(samplePiece(), sampleContent()->tiles), "pieces/c"); },
         tryPiece},
        {"preset", Syntax::OwnJson, presetSamples, tryPreset},
        {"content", Syntax::OwnJson,
         [] { return withStarterFiles(writeContent(*sampleContent()).file(), "content/"); }, tryContent},
        {"campaign", Syntax::OwnJson, campaignSamples,
         [](const std::string& bytes, const std::string& file) {
             readAndSave(bytes, file, readCampaign, writeCampaign);
         }},
        {"dressing", Syntax::OwnJson, dressingSamples,
         [](const std::string& bytes, const std::string& file) {
             readAndSave(bytes, file, readDressing, writeDressing);
         }},
        {"flow", Syntax::OwnJson, flowSamples, tryFlow},
        {"theme", Syntax::OwnJson, themeSamples, tryTheme},
        {"sheet", Syntax::Binary, [] { return std::vector{sampleSheet()}; }, trySheet},
    };
}

} // namespace mattock::fuzz
