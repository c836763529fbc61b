#include "model/disk/zip.h"

#include "model/disk/kit_recognition.h"
#include "model/files/bytes/checksum.h"
#include "model/files/json/limit_checks.h"
#include "model/files/saving/deflate.h"
#include "model/limits.h"
#include "model/problems/problem.h"

#include <QFile>
#include <QFileInfo>

#include <fmt/format.h>
#include <zip.h>

namespace mattock {

namespace {

/// The lowest `width` bytes of a number, lowest first.
std::string field(std::uint64_t value, int width)
{
    std::string bytes;
    for (; width > 0; --width, value >>= 8U) {
        bytes += static_cast<char>(value & 0xffU);
    }
    return bytes;
}

/// The fields that an entry's own header and its line in the directory have in common.
std::string sharedFieldsOf(const ZipEntry& entry)
{
    constexpr int versionNeeded = 20;
    constexpr int namesAreUtf8 = 0x800;
    constexpr int midnight = 0;
    constexpr int firstOfJanuary1980 = 0x21;
    constexpr int extraLength = 0;
    return field(versionNeeded, 2) + field(namesAreUtf8, 2) + field(ZIP_CM_DEFLATE, 2) + field(midnight, 2)
           + field(firstOfJanuary1980, 2) + field(entry.crc, 4) + field(entry.deflated.size(), 4)
           + field(entry.size, 4) + field(entry.path.size(), 2) + field(extraLength, 2);
}

std::string whyNoArchive(const QString& file)
{
    if (isKitFile(file)) {
        return std::string{kitIsForGames};
    }
    // Reading it says why, if the trouble is that it cannot be read at all.
    const std::string start = looksLikeZip(file) ? "PK" : readFile(file).substr(0, 2);
    if (start.empty()) {
        return "the file is empty";
    }
    return start == "PK" ? "the pack is damaged or cut short; export or fetch it again"
                         : "this is not a pack: it is not a zip archive";
}

} // namespace

ZipEntry::ZipEntry(std::string entryPath, std::string_view bytes)
    : path{std::move(entryPath)}, size{bytes.size()}
{
    constexpr int level = 3;
    deflated = deflatedStream(bytes, level);
    crc = crcOf(bytes);
}

void ZipWriter::add(const ZipEntry& entry)
{
    constexpr int madeOnUnix = 0x314;
    constexpr int commentDiskAndTextFlag = 0;
    constexpr std::uint32_t readableFile = 0100644U << 16U;
    const std::string shared = sharedFieldsOf(entry);
    const std::string header = "PK\x03\x04" + shared + entry.path;
    m_directory += "PK\x01\x02" + field(madeOnUnix, 2) + shared + field(commentDiskAndTextFlag, 6)
                   + field(readableFile, 4) + field(m_written, 4) + entry.path;
    m_written += header.size() + entry.deflated.size();
    m_unpacked += entry.size;
    ++m_entries;
    checkFileSize(entry.size, entry.path);
    if (m_written + m_directory.size() >= UINT32_MAX || m_unpacked > limits::unpackedBytes
        || m_entries > limits::packEntries) {
        throw Failure{"too-large",
                      fmt::format("a pack holds at most {} GiB and {} files; export fewer levels or formats",
                                  limits::unpackedBytes >> 30U, limits::packEntries)};
    }
    m_sink(header);
    m_sink(entry.deflated);
}

void ZipWriter::finish()
{
    constexpr int disks = 0;
    constexpr int commentLength = 0;
    m_sink(m_directory + "PK\x05\x06" + field(disks, 4) + field(m_entries, 2) + field(m_entries, 2)
           + field(m_directory.size(), 4) + field(m_written, 4) + field(commentLength, 2));
}

ZipReader::ZipReader(const QString& file)
    : m_file{file.toStdString()}, m_archive{zip_open(m_file.c_str(), ZIP_RDONLY, nullptr), zip_discard}
{
    if (!m_archive) {
        throw Failure::inFile(m_file, whyNoArchive(file));
    }
    const zip_int64_t entries = zip_get_num_entries(m_archive.get(), 0);
    if (entries > limits::packEntries) {
        throw Failure::inFile(
            m_file, fmt::format("the pack holds more than the limit of {} files", limits::packEntries));
    }
    std::uint64_t unpacked = 0;
    for (zip_int64_t index = 0; index < entries; ++index) {
        if (zip_stat_t stat; zip_stat_index(m_archive.get(), index, 0, &stat) == 0) {
            checkFileSize(stat.size, fmt::format("{}: {}", m_file, stat.name));
            unpacked += stat.size;
        }
    }
    checkUnpackedSize(unpacked, m_file);
}

std::vector<std::string> ZipReader::paths() const
{
    const std::scoped_lock lock{m_mutex};
    std::vector<std::string> paths;
    for (zip_int64_t index = 0; index < zip_get_num_entries(m_archive.get(), 0); ++index) {
        const char* name = zip_get_name(m_archive.get(), index, 0);
        if (name != nullptr && !std::string_view{name}.ends_with('/')) {
            paths.emplace_back(name);
        }
    }
    return paths;
}

std::string ZipReader::read(const std::string& path) const
{
    const std::scoped_lock lock{m_mutex};
    zip_stat_t stat;
    if (zip_stat(m_archive.get(), path.c_str(), 0, &stat) != 0) {
        throw Failure::inFile(m_file, fmt::format("the entry {} is missing", path));
    }
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> entry{
        zip_fopen_index(m_archive.get(), stat.index, 0), zip_fclose};
    // Asking for a byte more than was promised makes libzip reach the end and check the CRC.
    std::string bytes(stat.size + 1, '\0');
    if (!entry || zip_fread(entry.get(), bytes.data(), bytes.size()) != static_cast<zip_int64_t>(stat.size)
        || zip_fread(entry.get(), &bytes.back(), 1) != 0) {
        throw Failure::inFile(m_file, fmt::format("the entry {} is damaged", path));
    }
    bytes.pop_back();
    return bytes;
}

bool looksLikeZip(const QString& file)
{
    QFile device{file};
    return QFileInfo{file}.isFile() && device.open(QIODevice::ReadOnly) && device.read(4) == "PK\x03\x04";
}

} // namespace mattock
