#pragma once

#include "model/disk/files.h"

#include <cstdint>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

struct zip;

namespace mattock {

/// A file that is compressed already, so that the work can be spread over threads.
struct ZipEntry {
    std::string path;
    std::string deflated;
    std::uint64_t size = 0;
    std::uint32_t crc = 0;

    ZipEntry(std::string entryPath, std::string_view bytes);
};

/// Writes an archive entry by entry, holding only its directory; libzip would want every entry before it
/// wrote the first. There are no dates or owners in it, so the same entries always give the same bytes.
class ZipWriter {
public:
    explicit ZipWriter(ByteSink sink) : m_sink{std::move(sink)} {}

    /// Throws a `Failure` past any of the limits that `ZipReader` holds an archive to.
    void add(const ZipEntry& entry);
    void finish();

private:
    ByteSink m_sink;
    std::string m_directory;
    std::uint64_t m_written = 0;
    std::uint64_t m_unpacked = 0;
    std::uint64_t m_entries = 0;
};

/// Reads an archive without trusting it, and without loading it whole. Errors are thrown as a `Failure` that
/// names the file. Threads can share one.
class ZipReader {
public:
    explicit ZipReader(const QString& file);

    const std::string& file() const { return m_file; }
    /// Every entry but folders, repeats included.
    std::vector<std::string> paths() const;
    std::string read(const std::string& path) const;

private:
    std::string m_file;
    std::unique_ptr<zip, void (*)(zip*)> m_archive;
    mutable std::mutex m_mutex;
};

/// Whether a file starts as zip archives do.
bool looksLikeZip(const QString& file);

} // namespace mattock
