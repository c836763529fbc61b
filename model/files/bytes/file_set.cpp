#include "model/files/bytes/file_set.h"

#include "model/text.h"

namespace mattock {

bool isJsonIn(std::string_view part, const std::string& path)
{
    return path.starts_with(std::string{part} + '/') && lowered(path).ends_with(".json");
}

std::string folderOf(const std::string& path)
{
    return path.substr(0, path.rfind('/') + 1);
}

} // namespace mattock
