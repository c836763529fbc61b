#include "app/cli/level_input.h"
#include "app/cli/level_output.h"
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
        m_output.check();
        const Project project = openDamagedProject().project;
        FoundMap found = m_input.find(m_file, project);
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
