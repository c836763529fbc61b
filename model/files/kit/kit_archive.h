#pragma once

#include "model/files/bytes/file_set.h"

namespace mattock {

/// The bytes of a kit that holds `files`. docs/runtime.md gives the layout.
std::string writeKitArchive(const FileSet& files);

/// Throws a `Failure` that says whether the bytes are no kit, a newer one or a damaged one.
FileSet readKitArchive(std::string_view bytes);

/// By its first bytes.
bool looksLikeKit(std::string_view bytes);

} // namespace mattock
