#pragma once

#include "model/problems/problem.h"

#include <optional>
#include <string>
#include <vector>

namespace mattock::fuzz {

enum class Syntax {
    /// With `format` and `version`.
    OwnJson,
    OtherJson,
    Xml,
    /// Lines, of which any first few are a sound file too.
    Text,
    Binary,
    /// Words on the command line, in a field or from a game.
    Typed,
};

/// One kind of input, and what Mattock does with it.
struct Parser {
    std::string name;
    Syntax syntax = Syntax::Typed;
    /// Sound inputs, the fullest first.
    std::vector<std::string> (*samples)() = nullptr;
    /// Reads the input, puts it to use, and where it can, writes it and reads it again. It throws a `Failure`
    /// for bad input; anything else that it throws is a fault in Mattock.
    void (*read)(const std::string& bytes, const std::string& file) = nullptr;
    std::string extension = "json";

    /// The path that input goes by. A sprite sheet lies beside it, as `sheet.png`.
    std::string file() const;
    /// Why the input is refused, if it is. Throws if the refusal does not name the file.
    std::optional<Problem> refusalOf(const std::string& bytes) const;
};

const std::vector<Parser>& allParsers();

// Each is defined in the file of its name.
std::vector<Parser> mapParsers();
std::vector<Parser> playParsers();
std::vector<Parser> projectParsers();
std::vector<Parser> runtimeParsers();
std::vector<Parser> typedParsers();

/// Throws for a fault in Mattock, as against one in the input.
void require(bool holds, const std::string& promise);

/// Runs work that must not fail, such as reading what Mattock has just written.
template <class Work>
auto withoutFailure(Work work)
{
    try {
        return work();
    } catch (const Failure& failure) {
        throw std::logic_error{failure.what()};
    }
}

/// Runs work on input that was read well, and whose failures need not name the file.
template <class Work>
void allowingFailure(Work work)
{
    try {
        work();
    } catch (const Failure& failure) {
        require(!failure.problem().message.empty(), "a failure explains itself");
    }
}

} // namespace mattock::fuzz
