#pragma once

#include "model/art/theme.h"
#include "model/disk/text_decoding.h"
#include "model/disk/zip.h"
#include "model/game/files/pack_manifest.h"

namespace mattock {

/// Where a file of `themes/` lies as its designer made it, if the flattened theme would not look the same.
std::string originalOf(const std::string& path);

/// SHA-256, as lower-case hexadecimal.
std::string checksumOf(std::string_view bytes);

/// The entries of a pack, each checked against the manifest as it is read. Nothing is ever unpacked to disk.
/// Every function throws a `Failure` that names the pack and the entry. Threads can share one.
class PackArchive {
public:
    explicit PackArchive(const QString& file);

    const ZipReader& zip() const { return m_zip; }
    const Manifest& manifest() const { return m_manifest; }
    const std::string& identity() const { return m_identity; }

    std::string read(const std::string& path) const;
    JsonNode readJson(const std::string& path) const
    {
        return JsonNode::parse(decodeText(read(path)), shownName(path));
    }
    /// Refuses a map that is not what the manifest says that it is.
    Level readMap(Place place, const Content& content) const;
    Content readContent() const;
    std::vector<std::shared_ptr<const Theme>> readThemes() const;

    std::string shownName(const std::string& path) const { return m_zip.file() + ": " + path; }
    [[noreturn]] void fail(std::string message) const;

private:
    /// The listed JSON entries in a folder.
    std::vector<std::string> documentsIn(std::string_view folder) const;

    ZipReader m_zip;
    Manifest m_manifest;
    std::string m_identity;
};

} // namespace mattock
