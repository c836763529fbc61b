#include "app/cli/level_input.h"
#include "app/cli/level_output.h"
#include "app/cli/printing.h"
#include "model/map/outcome.h"

namespace mattock {

namespace {

class Convert : public Command {
    void declare(Options& options) override
    {
        options.required("FILE", m_file, "The map to read");
        m_input.declare(options);
        options.add("--seed", "S", m_seed, "Settles what the map leaves to chance");
        m_output.declare(options);
    }

    Status run() override
    {
        const MapWriter& writer = m_output.writer();
        Project project = openDamagedProject().project;
        FoundMap found = m_input.find(m_file, project, writer.holdsArt || writer.name == "json");
        if (writer.holdsArt) {
            std::ranges::for_each(found.themes, [&project](const auto& theme) { project.put(theme); });
        } else if (!found.themes.empty()) {
            tell("warning: left out the map's art, since the project lacks its sheets; 'mattock import' "
                 "keeps both");
            found.level.map.art = {};
            if (project.find<Theme>(found.level.theme) == nullptr) {
                found.level.theme.clear();
            }
        }
        if (m_seed) {
            found.level = resolved(std::move(found.level), Seed{*m_seed});
        }
        m_output.write(std::move(found), project, inputsWith(m_input.files()));
        return Status::Done;
    }

    std::string m_file;
    std::optional<std::string> m_seed;
    LevelInput m_input;
    LevelOutput m_output;
};

} // namespace

NamedCommand convertCommand()
{
    return {"convert", "Reads a piece, a level or any map that import reads, and writes it in another format",
            "mattock convert my-dungeon/pieces/gatehouse.json -o gatehouse.tmx", std::make_unique<Convert>()};
}

} // namespace mattock
