// Kits and requests go through the runtime's own classes. Its C functions would turn any exception into a
// sentence, and here only a `Failure` is allowed.

#include "generators/catalogue/catalogue.h"
#include "model/disk/files.h"
#include "model/files/bytes/checksum.h"
#include "model/files/kit/kit_archive.h"
#include "runtime/api/handles.h"
#include "runtime/core/request.h"
#include "tests/fuzz/parsers/parsers.h"

#include <boost/endian/conversion.hpp>

namespace mattock::fuzz {

namespace {

const std::string& tinyKitSample()
{
    static const std::string bytes = readFile(MATTOCK_SOURCE_DIR "/tests/fixtures/tiny.kit");
    return bytes;
}

std::vector<std::string> requestSamples()
{
    return {
        R"({"preset": "rooms", "seed": "7", "depth": 3, "light": true, "set": {"locks": 2, "variety": true, "tags": "-wet"}})",
        R"({"preset": "dug", "seed": 18446744073709551615})",
        R"({"generator": "caves", "seed": "é", "set": {"width": 20, "height": "16", "decor_seed": "b"}})",
        R"({"preset": "planned", "seed": "1"})",
        R"({"campaign": "trip", "depth": 1, "seed": "2", "difficulty": "hard"})",
        R"({"campaign": "errand", "depth": 2})",
        R"({"campaign": "trip", "land": 1})",
        R"({"campaign": "trip", "village": true})",
    };
}

bool isFarAboveUsual(std::string_view name, int value)
{
    return std::ranges::any_of(allGenerators(), [&](const Generator& generator) {
        const Parameter* parameter = findNamed(generator.parameters, name);
        return parameter != nullptr && parameter->type == FieldType::Integer
               && parameter->unit == FieldUnit::Plain
               && value > (2 * std::get<int>(parameter->defaultValue)) + 8 && value <= parameter->wholeMax();
    });
}

/// Whether any member, however deep, rightly asks for a level that would take all of the fuzzer's time.
bool asksForMuch(const JsonNode& node, std::string_view name = {})
{
    if (node.isObject()) {
        return std::ranges::any_of(
            node.members(), [](const auto& member) { return asksForMuch(member.second, member.first); });
    }
    if (node.isList()) {
        return std::ranges::any_of(node.items(), [](const JsonNode& item) { return asksForMuch(item); });
    }
    const double number = node.isNumber() ? std::clamp(node.real(), 0.0, 1e9) : 0;
    return isFarAboveUsual(name, node.isText() ? parseInt(trimmed(node.text())).value_or(0)
                                               : static_cast<int>(number));
}

void requireModest(const std::string& json, const std::string& file)
{
    if (asksForMuch(JsonNode::parse(json, file))) {
        throw Failure::inFile(file, "this is sound, but too large to fuzz");
    }
}

/// Asks of a level all that a game might. Once it has been made, only its sheet may fail.
void useAsAGameWould(mattock_level& level)
{
    withoutFailure([&] {
        JsonNode::parse(level.made.levelFile(), "level");
        JsonNode::parse(level.made.artFile(), "art");
    });
    // Only now are the designer's pictures decoded.
    allowingFailure([&] {
        level.made.answer(true);
        level.made.drawSheet();
    });
    for (const Point cell : level.level().map.bounds()) {
        const bool isDoor = level.state().setDoor(cell, true);
        require(!isDoor || (level.state().flagsAt(cell) & MATTOCK_OPAQUE) == 0,
                "an open door lets light through");
        level.state().reveal(cell);
        level.state().spriteAt(0, cell, 1.5);
    }
    for (int index = 0; index < mattock_entity_count(&level); ++index) {
        require(mattock_entity_fields(&level, index) != nullptr, "an entity has fields");
        mattock_entity_sprite(&level, index, 1.5);
    }
    mattock_point start{};
    mattock_point end{};
    mattock_start(&level, &start);
    mattock_exit(&level, &end);
    mattock_path(&level, &start, &end, nullptr, 0);
    mattock_sight(&level, start.x, start.y, 0, nullptr, 0);
    mattock_theme_sprite(&level, "player", 1.5);
    require(mattock_light_pixels(&level) != nullptr, "a level has light");
}

void answerRequest(const std::shared_ptr<const OpenKit>& kit, const std::string& text)
{
    const Request request{text};
    request.wantsLight();
    requireModest(text, "request");
    mattock_level level{MadeLevel{kit, request.makeLevel(kit->prepared())}};
    useAsAGameWould(level);
}

/// A game knows which kit it has opened, so the runtime names no file but those inside it.
template <class Work>
void namingFile(const std::string& file, Work work)
{
    try {
        work();
    } catch (const Failure& failure) {
        throw Failure::inFile(file, failure.what());
    }
}

void tryKit(const std::string& bytes, const std::string& file)
{
    std::shared_ptr<const OpenKit> kit;
    namingFile(file, [&] { kit = std::make_shared<const OpenKit>(readKit(bytes)); });
    for (const auto& [path, text] : readKitArchive(bytes)) {
        if (isJsonIn("project/presets", path) || isJsonIn("project/campaigns", path)) {
            requireModest(text, file);
        }
    }
    for (const std::string& request : requestSamples()) {
        allowingFailure([&] { answerRequest(kit, request); });
    }
}

/// With the length and the checksum that its header should have, which no mutation would get right. One that
/// is cut short stays so.
std::string resealedKit(std::string bytes)
{
    constexpr std::size_t lengthAt = 12;
    constexpr std::size_t checksumAt = 16;
    constexpr std::size_t bodyAt = 20;
    auto* header = reinterpret_cast<unsigned char*>(bytes.data());
    if (bytes.size() >= bodyAt
        && boost::endian::load_little_u32(header + lengthAt) <= bytes.size() - bodyAt) {
        boost::endian::store_little_u32(header + lengthAt, bytes.size() - bodyAt);
        boost::endian::store_little_u32(header + checksumAt, crcOf(std::string_view{bytes}.substr(bodyAt)));
    }
    return bytes;
}

void tryKitBytes(const std::string& bytes, const std::string& file)
{
    allowingFailure([&] { readKitArchive(bytes); });
    tryKit(resealedKit(bytes), file);
}

/// The kit's JSON files as one object, in which a value can grow or shrink without spoiling the rest.
std::vector<std::string> kitFilesSamples()
{
    JsonObject files;
    for (const auto& [path, bytes] : readKitArchive(tinyKitSample())) {
        if (path.ends_with(".json") && !path.starts_with("themes/")) {
            files.add(path, JsonText::raw(bytes));
        }
    }
    return {files.file()};
}

void tryKitFiles(const std::string& bytes, const std::string& file)
{
    FileSet files = readKitArchive(tinyKitSample());
    for (const auto& [path, document] : JsonNode::parse(bytes, file).members()) {
        files[path] = document.dump();
    }
    tryKit(writeKitArchive(files), file);
}

void tryRequest(const std::string& bytes, const std::string& /*file*/)
{
    static const auto kit = std::make_shared<const OpenKit>(readKit(tinyKitSample()));
    answerRequest(kit, bytes);
}

} // namespace

std::vector<Parser> runtimeParsers()
{
    return {
        {"kit", Syntax::Binary, [] { return std::vector{tinyKitSample()}; }, tryKitBytes, "kit"},
        {"kit-files", Syntax::OtherJson, kitFilesSamples, tryKitFiles},
        {"request", Syntax::Typed, requestSamples, tryRequest},
    };
}

} // namespace mattock::fuzz
