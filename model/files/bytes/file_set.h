#pragma once

#include <array>
#include <map>
#include <string>

namespace mattock {

/// The bytes of some files, by relative path with `/` between its parts.
using FileSet = std::map<std::string, std::string, std::less<>>;

inline constexpr std::string_view projectFileName = "mattock.json";

/// The folders that hold the rest.
inline constexpr std::array projectParts{"campaigns", "content", "dressing", "flows",
                                         "pieces",    "presets", "themes"};

bool isJsonIn(std::string_view part, const std::string& path);
/// All of `path` up to and including its last slash.
std::string folderOf(const std::string& path);

} // namespace mattock
