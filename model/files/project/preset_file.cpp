#include "model/files/project/preset_file.h"

#include "model/collections.h"
#include "model/files/maps/field_json.h"
#include "model/files/maps/level_file.h"
#include "model/files/maps/map_json.h"
#include "model/files/maps/pass_list_json.h"
#include "model/game/content/content.h"
#include "model/map/yielding_kinds.h"

namespace mattock {

namespace {

Pin readPin(const JsonNode& node, const std::vector<CustomKind>& ownKinds)
{
    // A level's file says all there is to say about it, so the content has nothing to add but whose the names
    // of kinds are.
    Content bare;
    yieldTo(ownKinds, bare.kinds);
    Pin pin{.seed = node["seed"].seed(),
            .overrides = readParameters(node),
            .accepted = std::make_shared<const Level>(readLevel(node["level"], bare)),
            .unknown = node.unknownFields({"seed", "depth", "note", "parameters", "level"})};
    node.read("depth", pin.depth, 1, limits::depth);
    node.read("note", pin.note);
    return pin;
}

JsonText writePin(const Pin& pin)
{
    return JsonObject{}
        .add("seed", pin.seed.text())
        .add("depth", pin.depth)
        .addIf(!pin.note.empty(), "note", pin.note)
        .addIf(!pin.overrides.empty(), "parameters", writeValues(pin.overrides).line())
        .addUnknown(pin.unknown)
        .add("level", writeLevel(*pin.accepted).block())
        .block();
}

/// A preset that has been opened up has a list of its own in the place of any that its file had lying idle.
UnknownFields unknownFieldsOf(const Preset& preset)
{
    return preset.generator == customGenerator && !preset.unknown.empty()
               ? JsonNode::parse('{' + preset.unknown + '}', {}).unknownFields({"passes"})
               : preset.unknown;
}

} // namespace

Preset readPreset(const JsonNode& file, const std::vector<CustomKind>& ownKinds)
{
    file.expectFormat("mattock-preset");
    Preset preset{.name = file["name"].name(),
                  .generator = file["generator"].name(),
                  .parameters = readParameters(file)};
    file.read("generator_version", preset.generatorVersion, 1, limits::statistic);
    file.read("theme", preset.theme);
    for (const auto& [tag, theme] : file.membersOf("tag_themes")) {
        preset.tagThemes[tag] = theme.name();
    }
    file.read("ambient", preset.ambient);
    file.read("expectations", preset.expectations);
    preset.pins = transformed(file.itemsOf("pins"),
                              [&ownKinds](const JsonNode& pin) { return readPin(pin, ownKinds); });
    std::vector<std::string_view> known{"format", "version",    "name",    "generator",  "generator_version",
                                        "theme",  "tag_themes", "ambient", "parameters", "expectations",
                                        "pins"};
    if (preset.generator == customGenerator) {
        preset.passes = readPasses(file);
        known.emplace_back("passes");
    }
    preset.unknown = file.unknownFields(known);
    return preset;
}

std::string writePreset(const Preset& preset)
{
    JsonObject tagThemes;
    for (const auto& [tag, theme] : preset.tagThemes) {
        tagThemes.add(tag, theme);
    }
    return JsonObject::document("mattock-preset")
        .add("name", preset.name)
        .add("generator", preset.generator)
        .add("generator_version", preset.generatorVersion)
        .addIf(!preset.theme.empty(), "theme", preset.theme)
        .addIf(!preset.tagThemes.empty(), "tag_themes", tagThemes.line())
        .add("ambient", preset.ambient)
        .add("parameters", writeValues(preset.parameters).block())
        .addIf(preset.generator == customGenerator, "passes", writePasses(preset.passes).block())
        .addIf(!preset.expectations.empty(), "expectations", JsonList::of(preset.expectations).block())
        .addUnknown(unknownFieldsOf(preset))
        .addIf(!preset.pins.empty(), "pins", JsonList::of(preset.pins, writePin).block())
        .file();
}

} // namespace mattock
