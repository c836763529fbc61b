#include "app/cli/command.h"
#include "app/cli/printing.h"
#include "generators/catalogue/catalogue.h"
#include "generators/game/population.h"
#include "model/files/maps/field_json.h"
#include "model/game/content/game_presence.h"

namespace mattock {

namespace {

JsonText writeGenerator(const Generator& generator)
{
    return JsonObject{}
        .add("id", generator.id)
        .add("version", generator.version)
        .add("summary", generator.summary)
        .add("parameters", JsonList::of(generator.parameters, descriptionOf).block())
        .block();
}

std::string tableOf(const Generator& generator)
{
    std::string text =
        fmt::format("{} (version {}): {}\n", generator.id, generator.version, generator.summary);
    for (const Parameter& parameter : generator.parameters) {
        const std::string range = parameter.type == FieldType::Integer
                                      ? fmt::format("{}..{}", parameter.min, parameter.max)
                                      : std::string{publicTypeOf(parameter)};
        text += fmt::format("  {:<22} {:<10} {}\n", parameter.name + "=" + fieldText(parameter.defaultValue),
                            range, parameter.help);
    }
    return text + '\n';
}

class Generators : public Command {
    void declare(Options& options) override { options.flag("--json", m_json, "Writes JSON"); }

    Status run() override
    {
        const bool hidesGame = projectFolder() && !usesBuiltInGame(*openDamagedProject().project.content);
        std::vector<Generator> generators = allGenerators();
        std::string text;
        for (Generator& generator : generators) {
            if (hidesGame) {
                std::erase_if(generator.parameters, isOfBuiltInGame);
            }
            text += tableOf(generator);
        }
        print(m_json ? JsonList::of(generators, writeGenerator).file() : text);
        return Status::Done;
    }

    bool m_json = false;
};

} // namespace

NamedCommand generatorsCommand()
{
    return {"generators", "Lists the generators and their parameters", "mattock generators --json",
            std::make_unique<Generators>()};
}

} // namespace mattock
