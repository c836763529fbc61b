#include "app/cli/level_io.h"

namespace mattock {

namespace {

class Convert : public Command {
    CommandHelp help() const override
    {
        return {"convert", "Reads any map that import reads and writes it as a level",
                "mattock convert level.json --lit -o level.png"};
    }

    void declare(Options& options) override
    {
        options.required("FILE", m_file, "The map to read");
        m_input.declare(options);
        m_output.declare(options);
    }

    Status run() override
    {
        m_output.check();
        const Project project = openDamagedProject().project;
        m_output.write(m_input.read(m_file, project), project);
        return Status::Done;
    }

    std::string m_file;
    LevelInput m_input;
    LevelOutput m_output;
};

} // namespace

std::unique_ptr<Command> convertCommand()
{
    return std::make_unique<Convert>();
}

} // namespace mattock
