#include "app/cli/printing.h"

#include "model/text.h"

#include <cerrno>
#include <iostream>
#include <system_error>

namespace mattock {

void print(std::string_view text)
{
    errno = 0;
    if (!(std::cout << text << std::flush)) {
        const std::string cause = errno == 0 ? "" : ": " + lowered(std::generic_category().message(errno));
        throw Failure{"output", "standard output cannot be written" + cause};
    }
}

void tell(std::string_view line)
{
    std::cerr << line << '\n';
}

void tellAll(const Problems& problems)
{
    for (const Problem& problem : problems) {
        tell(lineOf(problem));
    }
}

std::string lineOf(const Problem& problem)
{
    return (problem.severity == Severity::Warning ? "warning: " : "") + describe(problem);
}

} // namespace mattock
