#pragma once

#include "model/grid/side.h"

#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

namespace mattock {

enum class Severity { Error, Warning };

/// Some nodes and links of a flow. A link goes by the names of its two nodes, and a room of an unfolded flow
/// by its own name, which `drawnNodeOf` traces back.
struct FlowPlace {
    std::string flow;
    std::vector<std::string> nodes;
    std::vector<std::pair<std::string, std::string>> links;

    bool operator==(const FlowPlace&) const = default;
};

/// What is wrong with a list of passes. Its places count from 0.
struct PassFault {
    /// Nothing where no pass is to blame, as when one is missing.
    std::optional<int> place;
    /// The pass that would mend it, if any, and the place to put that.
    std::string mend;
    int mendPlace = 0;

    bool operator==(const PassFault&) const = default;
};

/// Something wrong, and where. Checks, loaders and generators all report this one type.
struct Problem {
    Severity severity = Severity::Error;
    /// A stable name that scripts can match, such as `entity-in-rock`.
    std::string rule;
    std::string message;
    std::string file;
    /// Place in `file`, from 1; 0 where unknown.
    int line = 0;
    int column = 0;
    std::string piece;
    std::optional<Point> cell;
    /// For a level that failed for want of a chunk, the openings that the chunk must have.
    std::optional<Sides> missingOpenings;
    /// The end of the sentence, where that names options of the command line. The window can leave it out.
    std::string optionAdvice;
    /// The first node or, with none, the first link is the one that the sentence speaks of.
    FlowPlace inFlow;
    PassFault inList;

    bool operator==(const Problem&) const = default;
};

using Problems = std::vector<Problem>;

/// The problem as one sentence that starts with its place: `rooms.txt:14:3: unknown glyph '%'`.
std::string describe(const Problem& problem);
bool hasErrors(const Problems& problems);

/// Thrown when a problem ends the work.
class Failure : public std::runtime_error {
public:
    explicit Failure(Problem problem);
    Failure(std::string rule, std::string message);
    static Failure inFile(std::string file, std::string message, int line = 0, int column = 0);

    Failure withOptionAdvice(std::string advice) const;

    const Problem& problem() const { return m_problem; }

private:
    Problem m_problem;
};

/// Thrown to unwind work that nobody waits for any more.
class Cancelled : public std::exception {};

} // namespace mattock
