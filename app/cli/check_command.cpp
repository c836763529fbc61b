#include "app/cli/command.h"
#include "app/cli/preset_choice.h"
#include "app/cli/printing.h"
#include "generators/checks/project_check.h"
#include "generators/lab/expectations.h"
#include "generators/lab/pin_check.h"
#include "generators/lab/stranding.h"
#include "model/disk/files.h"
#include "model/exchange/import/additions.h"
#include "model/exchange/import/map_files.h"
#include "model/files/json/json_writer.h"
#include "model/map/checks/generated_check.h"
#include "model/map/checks/piece_check.h"
#include "widgets/render/worker_pool.h"

#include <QFileInfo>

namespace mattock {

namespace {

JsonText writeProblem(const Problem& problem)
{
    const auto textOrNull = [](const std::string& text) {
        return text.empty() ? JsonText::null() : JsonText{text};
    };
    const auto writeEnds = [](const std::pair<std::string, std::string>& link) {
        return JsonObject{}.add("from", link.first).add("to", link.second).line();
    };
    const FlowPlace& place = problem.inFlow;
    return JsonObject{}
        .add("severity", problem.severity == Severity::Error ? "error" : "warning")
        .add("rule", problem.rule)
        .add("piece", textOrNull(problem.piece))
        .add("x", problem.cell ? JsonText{problem.cell->x} : JsonText::null())
        .add("y", problem.cell ? JsonText{problem.cell->y} : JsonText::null())
        .add("message", problem.file.empty() ? problem.message : describe(problem))
        .add("file", textOrNull(problem.file))
        .add("flow", textOrNull(place.flow))
        .add("nodes", place.flow.empty() ? JsonText::null() : JsonList::of(place.nodes).line())
        .add("links", place.flow.empty() ? JsonText::null() : JsonList::of(place.links, writeEnds).line())
        .line();
}

class Check : public Command {
    void declare(Options& options) override
    {
        options.add("PATH", "", m_path, "A project's folder, or a map file");
        options.add("--seeds", "A..B", m_seeds,
                    "Also makes these seeds of each preset, and holds them to its expectations");
        options.add("--preset", "NAME", m_presets, "Makes the seeds of this preset only");
        options.add("--depth", m_depth, 1, limits::depth, "How deep those levels lie; 1 if left out");
        options.flag("--json", m_json, "Writes JSON");
    }

    Status run() override
    {
        const Problems problems = findProblems();
        std::string text;
        for (const Problem& problem : problems) {
            text += lineOf(problem) + '\n';
        }
        print(m_json ? JsonList::of(problems, writeProblem).file() : text);
        if (problems.empty() && !m_json) {
            tell("no problems");
        }
        return hasErrors(problems) ? Status::Failed : Status::Done;
    }

    Problems findProblems()
    {
        if (m_path && !QFileInfo::exists(QString::fromStdString(*m_path))) {
            throw Failure::inFile(*m_path, "there is no such file or folder");
        }
        if (!m_seeds && (m_depth || !m_presets.empty())) {
            throw UsageError{"--preset and --depth need --seeds A..B"};
        }
        const std::optional<SeedRange> seeds = m_seeds ? std::optional{seedRangeOf(*m_seeds)} : std::nullopt;
        if (m_path && QFileInfo{QString::fromStdString(*m_path)}.isFile()) {
            if (seeds) {
                throw UsageError{"--seeds needs a project's folder, not a file"};
            }
            return checkFile(*m_path, *openDamagedProject().project.content);
        }
        projectFolder() = m_path ? m_path : projectFolder();
        StoredProject stored = openDamagedProject();
        const Project& project = stored.project;
        const auto report = [&stored](Problems found) {
            std::ranges::move(found, std::back_inserter(stored.problems));
        };
        report(ProjectChecker{}.check(project));
        report(findUnreadableExpectations(project));
        report(findChangedPins(project));
        if (seeds) {
            for (const std::string& name : m_presets.empty() ? namesOf(project.presets) : m_presets) {
                report(checkSeeds(project, project.preset(name), *seeds, m_depth.value_or(1), poolWorkers()));
            }
        }
        return std::move(stored.problems);
    }

    static Problems checkFile(const std::string& file, const Content& known)
    {
        const std::string bytes = readFile(QString::fromStdString(file));
        const Mapping none;
        Problems problems;
        const MapSource source{file, bytes, known, none, {defaultChunkSize}};
        std::vector<FoundMap> maps = readMaps(source);
        const Content content = adoptDefinitions(maps, source).addedTo(known);
        const auto report = [&problems](Problems more) {
            std::ranges::move(more, std::back_inserter(problems));
        };
        for (FoundMap& found : maps) {
            const bool isLevel =
                found.level.origin || found.level.tileSet.all().size() > content.tiles.all().size();
            if (isLevel) {
                report(checkMadeLevel(found.level));
                report(findStrandings(found.level, content));
            } else {
                const Piece piece = pieceOf(std::move(found), content.tiles);
                report(checkPiece(piece, content));
                report(findStrandings(piece, content));
            }
        }
        return problems;
    }

    std::optional<std::string> m_path;
    std::optional<std::string> m_seeds;
    std::vector<std::string> m_presets;
    std::optional<int> m_depth;
    bool m_json = false;
};

} // namespace

NamedCommand checkCommand()
{
    return {"check", "Reports the problems of a project or a map file", "mattock check my-dungeon",
            std::make_unique<Check>()};
}

} // namespace mattock
