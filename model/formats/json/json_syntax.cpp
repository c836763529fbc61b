#include "model/formats/json/json_syntax.h"

#include "model/limits.h"
#include "model/problem.h"
#include "model/text.h"

#include <fmt/core.h>

namespace mattock {

namespace {

[[noreturn]] void failAt(const std::string& file, std::string_view text, std::size_t offset,
                         std::string message)
{
    const std::string_view before = text.substr(0, offset);
    const std::size_t lineStart = before.rfind('\n') + 1;
    throw Failure::inFile(file, std::move(message), 1 + static_cast<int>(std::ranges::count(before, '\n')),
                          1 + static_cast<int>(before.size() - lineStart));
}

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

} // namespace

void checkJsonDepth(std::string_view text, const std::string& file)
{
    int depth = 0;
    bool inText = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char letter = text[at];
        if (letter == '"') {
            inText = !inText;
        } else if (inText) {
            at += letter == '\\' ? 1 : 0;
        } else if (letter == ']' || letter == '}') {
            --depth;
        } else if ((letter == '[' || letter == '{') && ++depth > limits::jsonDepth) {
            failAt(file, text, at, fmt::format("the JSON nests deeper than {} levels", limits::jsonDepth));
        }
    }
}

void explainJsonError(std::string_view text, const std::string& file, std::size_t offset)
{
    if (trimmed(text).empty()) {
        throw Failure::inFile(file, "the file is empty");
    }
    if (const std::size_t marker = text.find("<<<<<<< "); marker != std::string_view::npos) {
        failAt(file, text, marker, "the file holds an unresolved merge conflict; resolve it and save again");
    }
    failAt(file, text, offset, slipAt(text, offset));
}

} // namespace mattock
