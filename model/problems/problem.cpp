#include "model/problems/problem.h"

#include <fmt/core.h>

#include <algorithm>

namespace mattock {

std::string describe(const Problem& problem)
{
    std::string place = problem.file;
    if (problem.line > 0) {
        place += fmt::format(":{}", problem.line);
    }
    if (problem.column > 0) {
        place += fmt::format(":{}", problem.column);
    }
    if (const FlowPlace& part = problem.inFlow; !part.flow.empty()) {
        place += fmt::format("{}flow '{}'", place.empty() ? "" : ": ", part.flow);
        if (!part.nodes.empty()) {
            place += fmt::format(", node '{}'", part.nodes.front());
        } else if (!part.links.empty()) {
            place +=
                fmt::format(", link from '{}' to '{}'", part.links.front().first, part.links.front().second);
        }
    }
    if (!problem.piece.empty()) {
        place += fmt::format("{}piece '{}'", place.empty() ? "" : ": ", problem.piece);
    }
    if (problem.cell) {
        place += fmt::format("{}cell {},{}", place.empty() ? "" : ", ", problem.cell->x, problem.cell->y);
    }
    return fmt::format("{}{}{}{}{}", place, place.empty() ? "" : ": ", problem.message,
                       problem.optionAdvice.empty() ? "" : "; ", problem.optionAdvice);
}

bool hasErrors(const Problems& problems)
{
    return std::ranges::any_of(problems, [](const Problem& p) { return p.severity == Severity::Error; });
}

Failure::Failure(Problem problem) : std::runtime_error{describe(problem)}, m_problem{std::move(problem)} {}

Failure::Failure(std::string rule, std::string message)
    : Failure{Problem{.rule = std::move(rule), .message = std::move(message)}}
{
}

Failure Failure::inFile(std::string file, std::string message, int line, int column)
{
    return Failure{Problem{.rule = "bad-file",
                           .message = std::move(message),
                           .file = std::move(file),
                           .line = line,
                           .column = column}};
}

Failure Failure::withOptionAdvice(std::string advice) const
{
    Problem advised = m_problem;
    advised.optionAdvice = std::move(advice);
    return Failure{std::move(advised)};
}

} // namespace mattock
