#include "model/game/files/pack_manifest.h"

#include "model/files/project/campaign_file.h"
#include "model/limits.h"

#include <fmt/format.h>

namespace mattock {

namespace {

constexpr std::string_view packFormat = "mattock-pack";

MapEntries readEntries(const JsonNode& node)
{
    MapEntries entries{node["file"].name()};
    node.read("art", entries.art);
    return entries;
}

DungeonListing readDungeon(const JsonNode& node)
{
    DungeonListing dungeon{node["depth"].number(1, limits::depth), node["seed"].seed()};
    node.read("preset", dungeon.preset);
    node.read("piece", dungeon.piece);
    node.read("terrain", dungeon.terrain);
    node.read("warp", dungeon.hasWarp);
    return dungeon;
}

JsonText writeDungeon(const DungeonListing& dungeon, const MapEntries& entries)
{
    return JsonObject{}
        .add("file", entries.file)
        .add("depth", dungeon.depth)
        .add("seed", dungeon.seed.text())
        .add("preset", dungeon.preset)
        .addIf(!dungeon.piece.empty(), "piece", dungeon.piece)
        .addIf(!dungeon.terrain.empty(), "terrain", dungeon.terrain)
        .addIf(dungeon.hasWarp, "warp", true)
        .add("art", entries.art)
        .line();
}

LandListing readLandListing(const JsonNode& node, int firstDungeon, int dungeons)
{
    LandListing land{node["name"].text(), firstDungeon};
    for (const JsonNode& site : node["sites"].items()) {
        const int next = land.lastDungeon() + 1;
        if (site["level"].number(1, dungeons) != next) {
            site["level"].reject(fmt::format("{}, since sites open in the order of the levels", next));
        }
        land.sites.push_back({site["x"].number(0, limits::mapSide), site["y"].number(0, limits::mapSide)});
    }
    node.read("open_sites", land.openSites, 1, Land::mostSites);
    if (land.sites.empty()) {
        node.fail("has no sites");
    }
    return land;
}

JsonText writeLandListing(const LandListing& land, const MapEntries& entries)
{
    JsonList sites;
    for (int level = land.firstDungeon; const Point site : land.sites) {
        sites.add(JsonObject{}.add("level", level++).add("x", site.x).add("y", site.y).line());
    }
    return JsonObject{}
        .add("name", land.name)
        .add("file", entries.file)
        .add("art", entries.art)
        .addIf(land.openSites != 1, "open_sites", land.openSites)
        .add("sites", sites.block())
        .block();
}

} // namespace

Manifest readManifest(const JsonNode& file)
{
    Manifest manifest{{.name = file.expectFormat(packFormat)["name"].text()}};
    Itinerary& itinerary = manifest.itinerary;
    file.read("title", itinerary.title);
    file.read("description", itinerary.description);
    file.read("permadeath", itinerary.permadeath);
    file.read("loadout", itinerary.loadout);
    file.read("seed", itinerary.seed, &JsonNode::seed);
    if (const auto difficulty = file.find("difficulty")) {
        itinerary.difficulty = difficulty->choice(difficultyNames);
    }
    itinerary.threats = readThreats(file);
    const std::vector<JsonNode> levels = file["levels"].items();
    if (levels.empty() || countOf(levels) > limits::packLevels) {
        file["levels"].fail(fmt::format("must list from 1 to {} levels", limits::packLevels));
    }
    for (const JsonNode& node : levels) {
        itinerary.dungeons.push_back(readDungeon(node));
        manifest.maps[{PlaceKind::Dungeon, countOf(itinerary.dungeons)}] = readEntries(node);
    }
    for (const JsonNode& node : file.itemsOf("lands")) {
        const int first = itinerary.lands.empty() ? 1 : itinerary.lands.back().lastDungeon() + 1;
        itinerary.lands.push_back(readLandListing(node, first, countOf(levels)));
        manifest.maps[{PlaceKind::Land, countOf(itinerary.lands)}] = readEntries(node);
    }
    if (const auto node = file.find("village")) {
        itinerary.village = readServices(*node);
        manifest.maps[villagePlace] = readEntries(*node);
    }
    for (const auto& [path, checksum] : file["files"].members()) {
        manifest.checksums[path] = lowered(checksum.text());
    }
    return manifest;
}

std::string writeManifest(const Manifest& manifest)
{
    const Itinerary& itinerary = manifest.itinerary;
    JsonObject file = JsonObject::document(packFormat);
    file.add("name", itinerary.name)
        .addIf(!itinerary.title.empty(), "title", itinerary.title)
        .addIf(!itinerary.description.empty(), "description", itinerary.description)
        .add("seed", itinerary.seed.text())
        .add("difficulty", difficultyNames[itinerary.difficulty])
        .add("permadeath", itinerary.permadeath)
        .addIf(!itinerary.loadout.empty(), "loadout", itinerary.loadout);
    writeThreats(file, itinerary.threats);
    JsonList levels;
    JsonList lands;
    for (const auto& [place, entries] : manifest.maps) {
        if (place.kind == PlaceKind::Dungeon) {
            levels.add(writeDungeon(itinerary.dungeon(place.number), entries));
        } else if (place.kind == PlaceKind::Land) {
            lands.add(writeLandListing(itinerary.land(place.number), entries));
        } else if (const auto& services = itinerary.village) {
            JsonObject village = JsonObject{}.add("file", entries.file).add("art", entries.art);
            writeServices(village, *services);
            file.add("village", village.block());
        }
    }
    JsonObject checksums;
    for (const auto& [path, checksum] : manifest.checksums) {
        checksums.add(path, checksum);
    }
    return file.add("levels", levels.block())
        .addIf(!itinerary.lands.empty(), "lands", lands.block())
        .add("files", checksums.block())
        .file();
}

} // namespace mattock
