#include "model/files/bytes/text_faults.h"

#include "model/problems/problem.h"

#include <algorithm>

namespace mattock {

void failAt(const std::string& file, std::string_view text, std::size_t offset, std::string message)
{
    const std::string_view before = text.substr(0, offset);
    // Old Macs end a line with a carriage return alone.
    const char lineEnd = before.find('\n') == std::string_view::npos ? '\r' : '\n';
    const std::size_t lineStart = before.rfind(lineEnd) + 1;
    throw Failure::inFile(file, std::move(message), 1 + static_cast<int>(std::ranges::count(before, lineEnd)),
                          1 + static_cast<int>(before.size() - lineStart));
}

void rejectMergeConflict(const std::string& file, std::string_view text)
{
    constexpr std::string_view marker = "<<<<<<< ";
    for (std::size_t at = text.find(marker); at != std::string_view::npos; at = text.find(marker, at + 1)) {
        if (at == 0 || text[at - 1] == '\n' || text[at - 1] == '\r') {
            failAt(file, text, at, "the file holds an unresolved merge conflict; resolve it and save again");
        }
    }
}

} // namespace mattock
