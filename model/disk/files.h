#pragma once

#include "model/files/bytes/file_set.h"
#include "model/files/json/json_reader.h"

#include <QString>

#include <functional>
#include <string>

namespace mattock {

// Each throws a `Failure` that names the file and the cause.
std::string readFile(const QString& path);
JsonNode readJsonFile(const QString& path);

/// Atomic: afterwards the file is whole, either old or new.
void writeFile(const QString& path, std::string_view bytes);
/// Also fails for a file that is past the limits of Mattock's own readers.
void writeReadableFile(const QString& path, std::string_view bytes);

using ByteSink = std::function<void(std::string_view)>;
/// Like `writeFile`, for a file that is made bit by bit. If `produce` throws, the old file stays.
void writeStream(const QString& path, const std::function<void(const ByteSink&)>& produce);

/// With any that are missing on the way to it.
void makeFolder(const QString& path);

} // namespace mattock
