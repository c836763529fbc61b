#pragma once

#include <memory>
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

/// An archive with no dates or owners in it: the same entries always give the same bytes.
std::string zipOf(const std::vector<ZipEntry>& entries);

/// Reads an archive without trusting it. Errors are thrown as a `Failure` that names `file`.
class ZipReader {
public:
    ZipReader(std::string bytes, std::string file);
    ZipReader(const ZipReader&) = delete;
    ZipReader& operator=(const ZipReader&) = delete;
    ~ZipReader();

    /// Every entry but folders, repeats included.
    std::vector<std::string> paths() const;
    std::string read(const std::string& path) const;

private:
    std::string m_bytes;
    std::string m_file;
    zip* m_archive = nullptr;
};

} // namespace mattock
