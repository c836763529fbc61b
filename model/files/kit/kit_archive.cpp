#include "model/files/kit/kit_archive.h"

#include "model/files/bytes/checksum.h"
#include "model/files/json/json_reader.h"

#include <boost/endian/conversion.hpp>
#include <fmt/format.h>

#include <utility>

namespace mattock {

namespace {

/// As a PNG's does, it shows up a transfer that has changed line ends or dropped the eighth bit.
constexpr std::string_view kitSignature = "\x89MKIT\r\n\x1a";
constexpr std::size_t kitNumberBytes = 4;
/// The signature, the version, and the length and the checksum of the rest.
constexpr std::size_t kitHeaderBytes = kitSignature.size() + (3 * kitNumberBytes);

[[noreturn]] void failKit(std::string message)
{
    throw Failure{"bad-kit", std::move(message)};
}

void appendKitNumber(std::string& bytes, std::size_t number)
{
    std::array<unsigned char, kitNumberBytes> spelt{};
    boost::endian::store_little_u32(spelt.data(), static_cast<std::uint32_t>(number));
    bytes.append(spelt.begin(), spelt.end());
}

void appendKitRun(std::string& bytes, std::string_view run)
{
    appendKitNumber(bytes, run.size());
    bytes += run;
}

class KitCursor {
public:
    explicit KitCursor(std::string_view bytes) : m_rest{bytes} {}

    std::string_view rest() const { return m_rest; }

    std::string_view take(std::size_t count)
    {
        if (count > m_rest.size()) {
            failKit("the kit is cut short; copy or export it again");
        }
        return std::exchange(m_rest, m_rest.substr(count)).substr(0, count);
    }

    std::uint32_t number()
    {
        return boost::endian::load_little_u32(
            reinterpret_cast<const unsigned char*>(take(kitNumberBytes).data()));
    }

    std::string_view run() { return take(number()); }

private:
    std::string_view m_rest;
};

std::string_view checkedBodyOf(std::string_view bytes)
{
    if (!looksLikeKit(bytes)) {
        failKit(bytes.starts_with("PK")
                    ? "this is a pack or another zip file; make a kit with 'mattock export --kit'"
                    : "this is not a kit, or it was read as text; make one with 'mattock export --kit'");
    }
    KitCursor header{bytes.substr(kitSignature.size())};
    if (const std::uint32_t version = header.number(); version > formatVersion) {
        failKit(
            fmt::format("the kit has format version {}, and this library reads up to {}; use a newer library",
                        version, formatVersion));
    }
    const std::uint32_t length = header.number();
    const std::uint32_t checksum = header.number();
    const std::string_view body = header.take(length);
    if (!header.rest().empty() || crcOf(body) != checksum) {
        failKit("the kit is damaged, since it does not match its checksum; copy or export it again");
    }
    return body;
}

} // namespace

bool looksLikeKit(std::string_view bytes)
{
    return bytes.starts_with(kitSignature);
}

std::string writeKitArchive(const FileSet& files)
{
    // A theme's sheet is usually there twice, for the project and for the game, and is stored once.
    std::map<std::string_view, std::size_t> stored;
    std::string body;
    std::uint64_t unpacked = 0;
    for (const auto& [path, bytes] : files) {
        const auto [entry, isNew] = stored.try_emplace(bytes, stored.size());
        appendKitRun(body, path);
        appendKitNumber(body, entry->second);
        if (isNew) {
            appendKitRun(body, bytes);
        }
        unpacked += path.size() + bytes.size() + (3 * kitNumberBytes);
    }
    if (unpacked + kitHeaderBytes > limits::fileBytes) {
        throw Failure{"too-large", fmt::format("a kit holds at most {} MiB", limits::fileBytes >> 20U)};
    }
    std::string kit{kitSignature};
    appendKitNumber(kit, formatVersion);
    appendKitNumber(kit, body.size());
    appendKitNumber(kit, crcOf(body));
    return kit + body;
}

FileSet readKitArchive(std::string_view bytes)
{
    KitCursor body{checkedBodyOf(bytes)};
    std::vector<std::string_view> stored;
    FileSet files;
    for (std::uint64_t unpacked = 0; !body.rest().empty();) {
        const std::string_view path = body.run();
        const std::uint32_t place = body.number();
        if (place == stored.size()) {
            stored.push_back(body.run());
        }
        unpacked += place < stored.size() ? stored[place].size() : 0;
        if (place >= stored.size() || unpacked > limits::fileBytes
            || !files.emplace(path, stored[place]).second) {
            failKit("the kit's list of files is damaged; export it again");
        }
    }
    return files;
}

} // namespace mattock
