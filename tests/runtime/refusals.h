#pragma once

#include "model/files/kit/kit_archive.h"
#include "tests/runtime/library.h"
#include "tests/support/wording.h"

// Each sort of kit and request that the library must refuse.
namespace mattock::test {

/// Input, and a part of the sentence that it must get.
using Refusals = std::vector<std::pair<std::string, QString>>;

/// The tiny kit with a sound checksum, as only another program could have written it. An empty `from` stands
/// for the whole file, and an empty file is left out.
inline std::string tinyKitWith(const std::string& path, std::string_view from, const std::string& to)
{
    FileSet files = readKitArchive(tinyKitBytes());
    files.at(path) = from.empty() ? to : replaced(files.at(path), from, to);
    std::erase_if(files, [](const auto& file) { return file.second.empty(); });
    return writeKitArchive(files);
}

inline std::string withByteFlipped(std::string bytes, std::size_t place)
{
    bytes.at(place) ^= 2;
    return bytes;
}

inline Refusals damagedKits()
{
    const std::string& kit = tinyKitBytes();
    return {
        {"", "has no bytes"},
        {R"({"format": "mattock-project"})", "not a kit"},
        {readFile(MATTOCK_SOURCE_DIR "/tests/fixtures/trial.levelpack"), "this is a pack"},
        {replaced(kit, "\r\n", "\n"), "read as text"},
        {kit.substr(0, 10), "cut short"},
        {kit.substr(0, kit.size() - 1), "cut short"},
        {kit + '\0', "does not match its checksum"},
        {withByteFlipped(kit, kit.size() / 2), "does not match its checksum"},
        {withByteFlipped(kit, 8), "format version 3, and this library reads up to 1"},
        {tinyKitWith("kit.json", "", ""), "kit.json"},
        {tinyKitWith("kit.json", R"("version": 1)", R"("version": 2)"), "kit.json: this is format version 2"},
        {tinyKitWith("kit.json", R"("flat")", R"("other")"), "lacks the sheets of the theme 'flat'"},
        {tinyKitWith("themes/flat/sheet.png", "", ""), "must be a file of the kit"},
        {tinyKitWith("project/themes/flat/sheet.png", "", "no picture"), "sheet.png, which is damaged"},
        {tinyKitWith("project/mattock.json", "", ""), "mattock.json"},
        {tinyKitWith("project/pieces/cross.json", "", "{\"\xff"), "pieces/cross.json:1"},
        {tinyKitWith("project/content/all.json", R"("effect": "spikes")", R"("effect": 7)"),
         "content/all.json: traps[0].effect must be"},
    };
}

inline Refusals badRequests()
{
    const auto withRooms = [](const std::string& more) {
        return R"({"preset": "rooms", "seed": "1", )" + more + '}';
    };
    return {
        {"", "must be an object, such as"},
        {"rooms", "request:1:1"},
        {R"({"preset": "rooms")", "cut short"},
        {"[]", "must be an object, such as"},
        {std::string(100'000, '['), "deep"},
        {"{\"preset\": \"\xff\xfe\"}", "request:1"},
        {"{}", "must name a preset, a generator or a campaign"},
        {R"({"preset": "rooms"})", R"(has no "seed")"},
        {R"({"preset": "rooms", "seed": []})", "seed must be"},
        {R"({"preset": "", "seed": "1"})", "preset must be"},
        {R"({"preset": "\"\\\nö", "seed": "1"})", "no preset named '\"\\\nö'"},
        {R"({"preset": "room", "seed": "1"})", "dug, isle, planned and rooms"},
        {R"({"generator": "maze", "seed": "1"})", "there is no generator 'maze'"},
        {R"({"generator": "chunks", "seed": "1"})", "chunk"},
        {withRooms(R"("dept": 2)"), "dept does not belong"},
        {withRooms(R"("generator": "bsp")"), "generator does not belong"},
        {withRooms(R"("depth": 0)"), "depth must be a whole number from 1"},
        {withRooms(R"("depth": 1.5)"), "depth must be a whole number from 1"},
        {withRooms(R"("set": [])"), "set must be an object"},
        {withRooms(R"("set": {"lock": 1})"), "'lock'"},
        {withRooms(R"("set": {"locks": -1})"), "locks must be"},
        {withRooms(R"("set": {"locks": [1]})"), "set.locks must be a number, text, true or false"},
        {R"({"campaign": "tour", "depth": 1})", "no campaign named 'tour'"},
        {R"({"campaign": "trip"})", R"(needs a "depth")"},
        {R"({"campaign": "trip", "depth": 5})", "depth must be a whole number from 1 to 4"},
        {R"({"campaign": "trip", "depth": 1, "difficulty": "evil"})", "easy, normal or hard"},
        {R"({"campaign": "trip", "depth": 1, "set": {}})", "set does not belong"},
        {R"({"campaign": "trip", "land": 2})", "land must be a whole number from 1 to 1"},
        {R"({"campaign": "errand", "land": 1})", "has no lands"},
        {R"({"campaign": "errand", "village": true})", "has no village"},
    };
}

} // namespace mattock::test
