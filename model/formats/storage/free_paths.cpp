#include "model/formats/storage/free_paths.h"

#include <fmt/core.h>

namespace mattock {

namespace {

/// The same for all the spellings that some file system takes for one path: in any letter case, and with
/// accents joined to their letters or apart.
std::string foldedPath(const std::string& path)
{
    return QString::fromStdString(path)
        .normalized(QString::NormalizationForm_KD)
        .toCaseFolded()
        .toUpper()
        .toStdString();
}

} // namespace

FreePaths::FreePaths(const FileSet& files)
{
    for (const auto& [path, bytes] : files) {
        m_taken.insert(foldedPath(path));
    }
}

std::string FreePaths::claim(std::string_view part, const std::string& name, std::string_view ending)
{
    for (int number = 1;; ++number) {
        std::string tried = fmt::format("{}/{}{}{}", part, fileStemFor(name),
                                        number == 1 ? "" : fmt::format("-{}", number), ending);
        const std::string key = foldedPath(tried);
        if (const auto next = m_taken.lower_bound(key);
            m_released.erase(tried) > 0 || next == m_taken.end() || !next->starts_with(key)) {
            m_taken.insert(key);
            return tried;
        }
    }
}

} // namespace mattock
