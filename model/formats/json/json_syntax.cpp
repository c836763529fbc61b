#include "model/formats/json/json_syntax.h"

#include "model/formats/limit_checks.h"
#include "model/formats/storage/text_faults.h"
#include "model/limits.h"
#include "model/problem.h"
#include "model/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>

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

/// A list or an object that is still open.
struct Group {
    std::size_t start = 0;
    int commas = 0;
    int groups = 0;
    int mostGroups = limits::entities;
    /// As Tiled and LDtk state it for a layer.
    Size size;
    bool isAtCells = false;
    bool isAtLongList = false;
    bool holdsManyCells = false;

    /// The group that `bracket` opens in this one. A list within a long list may be long too.
    Group inner(char bracket, std::size_t at) const
    {
        const bool isLong = bracket == '[' && isAtLongList;
        return {
            .start = at, .mostGroups = isLong ? limits::longList : limits::entities, .isAtLongList = isLong};
    }

    /// `rest` is all that follows the closing quote.
    void noteKey(std::string_view key, std::string_view rest)
    {
        isAtCells = key == "data" || key == "intGridCsv";
        isAtLongList = key == "steps" || key == "line_of_sight" || key == "portals";
        const bool isWidth = key == "width" || key == "__cWid";
        if (isWidth || key == "height" || key == "__cHei") {
            rest.remove_prefix(std::min(rest.find_first_not_of(": \t\r\n"), rest.size()));
            std::from_chars(rest.data(), rest.data() + rest.size(), isWidth ? size.width : size.height);
        }
    }
};

/// A layer may state its size after its cells, and parsing those first would take seconds.
void closeGroup(const Group& group, Group& parent, const std::string& file)
{
    if (group.holdsManyCells && std::max(group.size.width, group.size.height) > limits::mapSide) {
        checkMapSize(group.size, file);
    }
    parent.holdsManyCells = parent.holdsManyCells || (parent.isAtCells && group.commas >= limits::mapSide);
}

} // namespace

void checkJsonShape(std::string_view text, const std::string& file)
{
    constexpr int mostCells = limits::mapSide * limits::mapSide;
    std::array<Group, limits::jsonDepth + 1> open;
    std::size_t depth = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char letter = text[at];
        if (letter == '"') {
            const std::size_t first = at + 1;
            at = closingQuote(text, at);
            open[depth].noteKey(text.substr(first, at - first), text.substr(std::min(at + 1, text.size())));
        } else if (letter == ',' && ++open[depth].commas == mostCells) {
            failAt(
                file, text, open[depth].start,
                fmt::format("this list is longer than the largest map, of {0}×{0} cells", limits::mapSide));
        } else if ((letter == ']' || letter == '}') && depth > 0) {
            closeGroup(open[depth], open[depth - 1], file);
            --depth;
        } else if (letter == '[' || letter == '{') {
            Group& parent = open[depth];
            if (++parent.groups > parent.mostGroups) {
                failAt(file, text, parent.start,
                       fmt::format("this list holds more than the limit of {} entities or other parts",
                                   parent.mostGroups));
            }
            if (++depth == open.size()) {
                failAt(file, text, at,
                       fmt::format("the JSON nests deeper than {} levels", limits::jsonDepth));
            }
            open[depth] = parent.inner(letter, at);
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
