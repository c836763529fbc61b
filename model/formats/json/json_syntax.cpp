#include "model/formats/json/json_syntax.h"

#include "model/formats/storage/text_faults.h"
#include "model/limits.h"
#include "model/problem.h"
#include "model/text.h"

#include <fmt/core.h>

#include <array>

namespace mattock {

namespace {

/// The likely cause, judged from the last letter that the parser read.
std::string slipAt(std::string_view text, std::size_t offset)
{
    if (offset >= text.size()) {
        return "the file ends in the middle of its JSON; it may have been cut short";
    }
    const char letter = text[offset];
    const std::string_view around = text.substr(offset == 0 ? 0 : offset - 1, 3);
    if (around.find("//") != std::string_view::npos || around.find("/*") != std::string_view::npos) {
        return "JSON allows no comments; remove this one";
    }
    if (text.substr(offset).starts_with("```")) {
        return "this is a Markdown fence, not JSON; remove the lines that start with ```";
    }
    if ((letter == ']' || letter == '}') && trimmed(text.substr(0, offset)).ends_with(',')) {
        return "JSON allows no comma before this closing bracket; remove it";
    }
    return "this is not valid JSON; look for a missing or extra comma, quote or bracket, or a bare word";
}

/// Where the text that opens at `quote` closes.
std::size_t closingQuote(std::string_view text, std::size_t quote)
{
    for (std::size_t at = text.find('"', quote + 1); at != std::string_view::npos;
         at = text.find('"', at + 1)) {
        if (const std::size_t backslashes = at - 1 - text.find_last_not_of('\\', at - 1);
            backslashes % 2 == 0) {
            return at;
        }
    }
    return text.size();
}

} // namespace

void checkJsonShape(std::string_view text, const std::string& file)
{
    struct Group {
        std::size_t start = 0;
        int commas = 0;
        int groups = 0;
    };
    constexpr int mostCells = limits::mapSide * limits::mapSide;
    std::array<Group, limits::jsonDepth + 1> open;
    std::size_t depth = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char letter = text[at];
        if (letter == '"') {
            at = closingQuote(text, at);
        } else if (letter == ',' && ++open[depth].commas == mostCells) {
            failAt(
                file, text, open[depth].start,
                fmt::format("this list is longer than the largest map, of {0}×{0} cells", limits::mapSide));
        } else if ((letter == ']' || letter == '}') && depth > 0) {
            --depth;
        } else if (letter == '[' || letter == '{') {
            if (++open[depth].groups > limits::entities) {
                failAt(file, text, open[depth].start,
                       fmt::format("this list holds more than the limit of {} entities or other parts",
                                   limits::entities));
            }
            if (++depth == open.size()) {
                failAt(file, text, at,
                       fmt::format("the JSON nests deeper than {} levels", limits::jsonDepth));
            }
            open[depth] = {at};
        }
    }
}

void explainJsonError(std::string_view text, const std::string& file, std::size_t offset)
{
    if (trimmed(text).empty()) {
        throw Failure::inFile(file, "the file is empty");
    }
    rejectMergeConflict(file, text);
    failAt(file, text, offset, slipAt(text, offset));
}

} // namespace mattock
