#include "app/cli/command.h"
#include "app/cli/printing.h"
#include "model/packs/pack.h"

#include <fmt/core.h>

namespace mattock {

namespace {

class Verify : public Command {
    void declare(Options& options) override { options.required("PACK", m_file, "The pack to check"); }

    Status run() override
    {
        const PackVerdict verdict = verifyPack(QString::fromStdString(m_file));
        tellAll(verdict.problems);
        if (!verdict.problems.empty()) {
            return Status::Failed;
        }
        print(fmt::format("{} is sound: {}, {}\n", m_file, counted(verdict.levels, "level"),
                          counted(verdict.files, "file")));
        return Status::Done;
    }

    std::string m_file;
};

} // namespace

NamedCommand verifyCommand()
{
    return {"verify", "Checks every checksum and every level of a pack", "mattock verify snap.levelpack",
            std::make_unique<Verify>()};
}

} // namespace mattock
