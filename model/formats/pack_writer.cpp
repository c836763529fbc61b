#include "model/formats/level_file.h"
#include "model/formats/pack.h"
#include "model/formats/pack_checksum.h"
#include "model/formats/storage/text_decoding.h"
#include "model/formats/storage/zip.h"
#include "model/formats/theme_file.h"
#include "model/in_order.h"
#include "model/level/autotiler.h"
#include "model/level/level_check.h"

#include <fmt/format.h>

#include <set>

namespace mattock {

namespace {

struct PackFile {
    ZipEntry entry;
    std::string checksum;

    PackFile(std::string path, std::string_view bytes)
        : entry{std::move(path), bytes}, checksum{checksumOf(bytes)}
    {
    }
};

struct PackedLevel {
    PackFile level;
    PackFile art;
    JsonText listing;
    std::string theme;
};

std::string sheetPathOf(const std::string& theme, const StoredProject& stored)
{
    const std::string& path = stored.themePaths.at(theme);
    return path.substr(0, path.rfind('/') + 1) + JsonNode::parse(stored.files.at(path), path)["sheet"].text();
}

/// For each layer that is used, one row of sprite numbers a line.
JsonText writeLayers(const Level& level, const Theme& theme)
{
    const Autotiler autotiler{theme, level.tileSet, artSeedOf(level)};
    std::array<JsonList, Theme::mostLayers> layers;
    std::size_t used = 1;
    for (int y = 0; y < level.map.size().height; ++y) {
        std::array<std::string, Theme::mostLayers> rows;
        for (int x = 0; x < level.map.size().width; ++x) {
            const CellArt art = autotiler.artAt(level.map, {x, y});
            for (std::size_t layer = 0; layer < art.size(); ++layer) {
                rows[layer]
                    .append(x == 0 ? "[" : ",")
                    .append(fmt::format_int{static_cast<int>(art[layer])}.c_str());
                used = art[layer] == Sprite::None ? used : std::max(used, layer + 1);
            }
        }
        for (std::size_t layer = 0; layer < layers.size(); ++layer) {
            layers[layer].add(JsonText::raw(rows[layer] + ']'));
        }
    }
    JsonList all;
    for (const JsonList& layer : std::span{layers}.first(used)) {
        all.add(layer.block());
    }
    return all.block();
}

std::string writeArt(const Level& level, const Theme& theme, const std::string& sheetPath)
{
    JsonList entities;
    for (const Entity& entity : level.map.entities) {
        JsonList frames;
        for (const Sprite frame : framesOf(theme, entity)) {
            frames.add(static_cast<int>(frame));
        }
        if (entity.kind != EntityKind::Sealed) {
            entities.add(JsonObject{}
                             .add("kind", entityKindNames[entity.kind])
                             .add("x", entity.at.x)
                             .add("y", entity.at.y)
                             .add("size", entity.footprint().width)
                             .add("frames", frames.line())
                             .line());
        }
    }
    return JsonObject::document("mattock-art")
        .add("sheet", sheetPath)
        .add("sprite_size", spritePixels)
        .add("sheet_columns", spriteGridOf(theme.sheet).width)
        .add("background", theme.background)
        .add("layers", writeLayers(level, theme))
        .add("entities", entities.block())
        .file();
}

PackedLevel packLevel(const PackPlan& plan, int index, const Project& project,
                      const std::map<std::string, std::string>& sheets)
{
    const LevelOrder& order = plan.levels[index];
    try {
        const Level level = plan.makeLevel(order);
        if (const Problems problems = checkLevel(level); !problems.empty()) {
            throw Failure{problems.front()};
        }
        PackFile cells{fmt::format("levels/{:04}.json", index + 1), writeLevel(level).file()};
        PackFile art{fmt::format("art/{:04}.json", index + 1),
                     writeArt(level, *project.theme(level.theme), sheets.at(level.theme))};
        const JsonText line = JsonObject{}
                                  .add("file", cells.entry.path)
                                  .add("depth", level.depth)
                                  .add("seed", order.seed.text())
                                  .add("preset", order.preset.name)
                                  .add("art", art.entry.path)
                                  .line();
        return {std::move(cells), std::move(art), line, level.theme};
    } catch (const Failure& failure) {
        Problem problem = failure.problem();
        problem.file =
            fmt::format("level {} (preset '{}', seed {})", index + 1, order.preset.name, order.seed.text());
        throw Failure{problem};
    }
}

} // namespace

std::string writePack(const PackPlan& plan, const StoredProject& stored)
{
    std::map<std::string, std::string> sheets;
    for (const auto& [theme, path] : stored.themePaths) {
        sheets[theme] = sheetPathOf(theme, stored);
    }
    std::vector<PackFile> files;
    std::set<std::string> copied;
    JsonList listings;
    makeInOrder(
        countOf(plan.levels), [&](int index) { return packLevel(plan, index, stored.project, sheets); },
        [&](PackedLevel packed) {
            listings.add(packed.listing);
            copied.insert({stored.themePaths.at(packed.theme), sheets.at(packed.theme)});
            files.push_back(std::move(packed.level));
            files.push_back(std::move(packed.art));
            if (plan.progress) {
                plan.progress(countOf(files) / 2);
            }
        });
    for (const auto& [path, bytes] : stored.files) {
        if (path.starts_with("content/") || copied.contains(path)) {
            // A checkout with other line ends must still give the same pack.
            files.emplace_back(path, lowered(path).ends_with(".json") ? decodeText(bytes) : bytes);
        }
    }

    JsonObject checksums;
    for (const PackFile& file : files) {
        checksums.add(file.entry.path, file.checksum);
    }
    std::vector<ZipEntry> entries;
    entries.emplace_back(std::string{manifestPath}, JsonObject::document(packFormat)
                                                        .add("name", plan.name)
                                                        .add("levels", listings.block())
                                                        .add("files", checksums.block())
                                                        .file());
    for (PackFile& file : files) {
        entries.push_back(std::move(file.entry));
    }
    return zipOf(entries);
}

} // namespace mattock
