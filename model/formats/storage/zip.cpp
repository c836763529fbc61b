#include "model/formats/storage/zip.h"

#include "model/limits.h"
#include "model/problem.h"

#include <QByteArray>

#include <fmt/core.h>
#include <zip.h>
#include <zlib.h>

#include <cstring>

namespace mattock {

namespace {

/// Serves an entry to libzip, saying that it is deflated already so that libzip only copies it.
struct EntrySource {
    const ZipEntry* entry;
    std::size_t position = 0;

    static zip_int64_t serve(void* self, void* data, zip_uint64_t length, zip_source_cmd_t command)
    {
        auto& source = *static_cast<EntrySource*>(self);
        const ZipEntry& entry = *source.entry;
        if (command == ZIP_SOURCE_SUPPORTS) {
            return ZIP_SOURCE_SUPPORTS_READABLE;
        }
        if (command == ZIP_SOURCE_READ) {
            const std::size_t copied = entry.deflated.copy(static_cast<char*>(data), length, source.position);
            source.position += copied;
            return static_cast<zip_int64_t>(copied);
        }
        if (command == ZIP_SOURCE_STAT) {
            auto* stat = static_cast<zip_stat_t*>(data);
            zip_stat_init(stat);
            stat->valid = ZIP_STAT_SIZE | ZIP_STAT_COMP_SIZE | ZIP_STAT_COMP_METHOD | ZIP_STAT_CRC;
            stat->size = entry.size;
            stat->comp_size = entry.deflated.size();
            stat->comp_method = ZIP_CM_DEFLATE;
            stat->crc = entry.crc;
            return sizeof(zip_stat_t);
        }
        return 0;
    }
};

void require(bool succeeded)
{
    if (!succeeded) {
        throw Failure{"zip", "the archive could not be put together; memory may have run out"};
    }
}

} // namespace

ZipEntry::ZipEntry(std::string entryPath, std::string_view bytes)
    : path{std::move(entryPath)}, size{bytes.size()}
{
    // Qt puts a length and a zlib header before the raw stream, and a checksum after it.
    constexpr qsizetype header = 6;
    constexpr qsizetype trailer = 4;
    constexpr int level = 3;
    const auto* data = reinterpret_cast<const uchar*>(bytes.data());
    const QByteArray packed = qCompress(data, std::ssize(bytes), level);
    deflated =
        bytes.empty() ? std::string{"\x03\x00", 2} : packed.sliced(header).chopped(trailer).toStdString();
    crc = static_cast<std::uint32_t>(crc32_z(0, data, bytes.size()));
}

std::string zipOf(const std::vector<ZipEntry>& entries)
{
    constexpr zip_uint16_t firstOfJanuary1980 = 0x21;
    constexpr zip_uint32_t readableFile = 0100644U << 16U;
    std::vector<EntrySource> sources;
    sources.reserve(entries.size());
    const std::unique_ptr<zip_source_t, decltype(&zip_source_free)> memory{
        zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free};
    std::unique_ptr<zip_t, decltype(&zip_discard)> archive{
        zip_open_from_source(memory.get(), ZIP_TRUNCATE, nullptr), zip_discard};
    require(archive != nullptr);
    zip_source_keep(memory.get());
    for (const ZipEntry& entry : entries) {
        zip_source_t* source = zip_source_function(archive.get(), EntrySource::serve,
                                                   &sources.emplace_back(EntrySource{&entry}));
        const zip_int64_t index = zip_file_add(archive.get(), entry.path.c_str(), source, ZIP_FL_ENC_UTF_8);
        require(index >= 0 && zip_file_set_dostime(archive.get(), index, 0, firstOfJanuary1980, 0) == 0
                && zip_file_set_external_attributes(archive.get(), index, 0, ZIP_OPSYS_UNIX, readableFile)
                       == 0);
    }
    require(zip_close(archive.get()) == 0);
    std::ignore = archive.release();

    zip_stat_t stat;
    require(zip_source_stat(memory.get(), &stat) == 0 && zip_source_open(memory.get()) == 0);
    std::string bytes(stat.size, '\0');
    require(zip_source_read(memory.get(), bytes.data(), bytes.size()) == std::ssize(bytes));
    zip_source_close(memory.get());
    return bytes;
}

ZipReader::ZipReader(std::string bytes, std::string file) : m_bytes{std::move(bytes)}, m_file{std::move(file)}
{
    zip_source_t* source = zip_source_buffer_create(m_bytes.data(), m_bytes.size(), 0, nullptr);
    m_archive = m_bytes.empty() ? nullptr : zip_open_from_source(source, ZIP_RDONLY, nullptr);
    if (m_archive == nullptr) {
        zip_source_free(source);
        throw Failure::inFile(m_file, m_bytes.starts_with("PK")
                                          ? "the pack is damaged or cut short; export or fetch it again"
                                          : "this is not a pack: it is not a zip archive");
    }
}

ZipReader::~ZipReader()
{
    zip_discard(m_archive);
}

std::vector<std::string> ZipReader::paths() const
{
    std::vector<std::string> paths;
    for (zip_int64_t index = 0; index < zip_get_num_entries(m_archive, 0); ++index) {
        const char* name = zip_get_name(m_archive, index, 0);
        if (name != nullptr && !std::string_view{name}.ends_with('/')) {
            paths.emplace_back(name);
        }
    }
    return paths;
}

std::string ZipReader::read(const std::string& path) const
{
    zip_stat_t stat;
    if (zip_stat(m_archive, path.c_str(), 0, &stat) != 0) {
        throw Failure::inFile(m_file, fmt::format("the entry {} is missing", path));
    }
    if (stat.size > limits::fileBytes) {
        throw Failure::inFile(
            m_file, fmt::format("the entry {} unpacks to more than {} MB", path, limits::fileBytes >> 20U));
    }
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> entry{zip_fopen_index(m_archive, stat.index, 0),
                                                                   zip_fclose};
    // Asking for a byte more than was promised makes libzip reach the end and check the CRC.
    std::string bytes(stat.size + 1, '\0');
    if (!entry || zip_fread(entry.get(), bytes.data(), bytes.size()) != static_cast<zip_int64_t>(stat.size)
        || zip_fread(entry.get(), &bytes.back(), 1) != 0) {
        throw Failure::inFile(m_file, fmt::format("the entry {} is damaged", path));
    }
    bytes.pop_back();
    return bytes;
}

} // namespace mattock
