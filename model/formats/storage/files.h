#pragma once

#include <QString>

#include <functional>
#include <map>
#include <string>

namespace mattock {

/// The bytes of some files, by relative path with `/` between its parts.
using FileSet = std::map<std::string, std::string, std::less<>>;

// Each throws a `Failure` that names the file and the cause.
std::string readFile(const QString& path);
/// Atomic: afterwards the file is whole, either old or new.
void writeFile(const QString& path, std::string_view bytes);

using ByteSink = std::function<void(std::string_view)>;
/// Like `writeFile`, for a file that is made bit by bit. If `produce` throws, the old file stays.
void writeStream(const QString& path, const std::function<void(const ByteSink&)>& produce);

/// With any that are missing on the way to it.
void makeFolder(const QString& path);

/// A file name for something that a user named: safe on every system, and never empty.
std::string fileStemFor(std::string_view name);

} // namespace mattock
