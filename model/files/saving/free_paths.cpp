#include "model/files/saving/free_paths.h"

#include <fmt/core.h>
#include <utf8proc.h>

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <vector>

namespace mattock {

namespace {

void appendCodePoint(std::string& text, std::int32_t code)
{
    std::array<std::uint8_t, 4> bytes{};
    text.append(bytes.begin(), bytes.begin() + utf8proc_encode_char(code, bytes.data()));
}

std::vector<std::int32_t> codePointsOf(std::string_view text)
{
    std::vector<std::int32_t> codes;
    while (!text.empty()) {
        const auto length = utf8proc_iterate(reinterpret_cast<const std::uint8_t*>(text.data()),
                                             std::ssize(text), &codes.emplace_back());
        text.remove_prefix(std::max<utf8proc_ssize_t>(1, length));
    }
    return codes;
}

/// `group` is one of Unicode's: L for letters, N for numbers.
bool isInUnicodeGroup(std::int32_t code, char group)
{
    return *utf8proc_category_string(code) == group;
}

bool isReservedOnWindows(const std::string& stem)
{
    const std::vector<std::int32_t> codes = codePointsOf(stem);
    return stem == "con" || stem == "prn" || stem == "aux" || stem == "nul"
           || ((stem.starts_with("com") || stem.starts_with("lpt")) && codes.size() == 4
               && isInUnicodeGroup(codes.back(), 'N'));
}

/// The same for all the spellings that some file system takes for one path: in any letter case, and with
/// accents joined to their letters or apart.
std::string foldedPath(const std::string& path)
{
    const std::unique_ptr<std::uint8_t, void (*)(void*)> folded{
        utf8proc_NFKC_Casefold(reinterpret_cast<const std::uint8_t*>(path.c_str())), std::free};
    std::string upper;
    for (const std::int32_t code :
         codePointsOf(folded ? reinterpret_cast<char*>(folded.get()) : path.c_str())) {
        appendCodePoint(upper, utf8proc_toupper(code));
    }
    return upper;
}

} // namespace

std::string fileStemFor(std::string_view name)
{
    // File systems count in units of UTF-16.
    constexpr int longest = 60;
    std::string stem;
    bool isAfterGap = false;
    for (int length = 0; const std::int32_t code : codePointsOf(name)) {
        length += code > 0xffff ? 2 : 1;
        const bool isKept =
            length <= longest && (code == '_' || isInUnicodeGroup(code, 'L') || isInUnicodeGroup(code, 'N'));
        if (isKept) {
            stem += isAfterGap ? "-" : "";
            appendCodePoint(stem, utf8proc_tolower(code));
        }
        isAfterGap = !isKept && !stem.empty();
    }
    if (stem.empty()) {
        return "unnamed";
    }
    return isReservedOnWindows(stem) ? stem + '_' : stem;
}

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
