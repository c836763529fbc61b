#include "app/cli/command.h"

namespace mattock {

namespace {

class Sweep : public Command {
    CommandHelp help() const override
    {
        return {"sweep", "Gives one row of figures for each seed",
                "mattock sweep --preset snap --seeds 1..1000"};
    }
    void declare(Options& /*options*/) override {}
    Status run() override { throw UsageError{"sweep is not ready"}; }
};

} // namespace

std::unique_ptr<Command> sweepCommand()
{
    return std::make_unique<Sweep>();
}

} // namespace mattock
