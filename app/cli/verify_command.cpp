#include "app/cli/command.h"
#include "app/cli/printing.h"
#include "generators/checks/trial_levels.h"
#include "model/disk/kit_recognition.h"
#include "model/disk/zip.h"
#include "model/files/kit/kit_file.h"
#include "model/packs/kit_writer.h"
#include "model/packs/pack.h"
#include "widgets/render/worker_pool.h"

#include <fmt/core.h>

namespace mattock {

namespace {

class Verify : public Command {
    void declare(Options& options) override { options.required("FILE", m_file, "The pack or kit to check"); }

    Status run() override
    {
        const QString file = QString::fromStdString(m_file);
        // By its name too, so that a damaged kit is refused as a kit.
        if (isKitFile(file) || (file.endsWith(".kit", Qt::CaseInsensitive) && !looksLikeZip(file))) {
            const Project project = projectInKit(readFile(file));
            tellAll(tryMakingLevels(project, poolWorkers()));
            print(fmt::format("{} is sound: a kit of {}\n", m_file, describeKit(project)));
            return Status::Done;
        }
        const PackVerdict verdict = verifyPack(file);
        tellAll(verdict.problems);
        if (!verdict.problems.empty()) {
            return Status::Failed;
        }
        print(fmt::format("{} is sound: {}, {}\n", m_file, counted(verdict.levels, "level"),
                          counted(verdict.files, "file")));
        return Status::Done;
    }

    Project projectInKit(const std::string& bytes) const
    {
        try {
            return readKit(bytes).project;
        } catch (const Failure& failure) {
            throw Failure::inFile(m_file, failure.what());
        }
    }

    std::string m_file;
};

} // namespace

NamedCommand verifyCommand()
{
    return {"verify", "Checks every checksum and every level of a pack, or a kit",
            "mattock verify snap.levelpack", std::make_unique<Verify>()};
}

} // namespace mattock
