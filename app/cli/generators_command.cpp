#include "app/cli/command.h"
#include "app/cli/printing.h"
#include "generators/catalogue/catalogue.h"
#include "generators/game/population.h"
#include "model/files/maps/field_json.h"
#include "model/game/content/game_presence.h"

#include <fmt/format.h>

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

JsonText writePass(const Pass& pass)
{
    return JsonObject{}
        .add("id", pass.id)
        .add("role", passRoleNames[pass.role])
        .add("summary", pass.summary)
        .add("parameters", JsonList::of(pass.parameters, descriptionOf).block())
        .block();
}

std::string rangeOf(const Parameter& parameter)
{
    if (parameter.type == FieldType::Integer) {
        return fmt::format("{}..{}", parameter.min, parameter.max);
    }
    return parameter.choices.empty() ? std::string{publicTypeOf(parameter)}
                                     : fmt::format("{}", fmt::join(parameter.choices, "|"));
}

std::string tableOf(std::string heading, const Parameters& parameters)
{
    for (const Parameter& parameter : parameters) {
        heading +=
            fmt::format("\n  {:<22} {:<10} {}", parameter.name + "=" + fieldText(parameter.defaultValue),
                        rangeOf(parameter), parameter.help);
    }
    return heading + "\n\n";
}

class PassListing : public Command {
    void declare(Options& options) override { options.flag("--json", m_json, "Writes JSON"); }

    Status run() override
    {
        std::vector<Pass> passes = allPasses();
        if (projectFolder() && !usesBuiltInGame(*openDamagedProject().project.content)) {
            std::erase_if(passes, [](const Pass& pass) {
                return std::ranges::any_of(pass.parameters, isOfBuiltInGame);
            });
        }
        std::string text;
        for (const Pass& pass : passes) {
            text += tableOf(fmt::format("{} ({}): {}", pass.id, passRoleNames[pass.role], pass.summary),
                            pass.parameters);
        }
        print(m_json ? JsonList::of(passes, writePass).file() : text);
        return Status::Done;
    }

    bool m_json = false;
};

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
            text += tableOf(
                fmt::format("{} (version {}): {}", generator.id, generator.version, generator.summary),
                generator.parameters);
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

NamedCommand passesCommand()
{
    return {"passes", "Lists the passes that a preset can stack, and their parameters",
            "mattock passes --json", std::make_unique<PassListing>()};
}

} // namespace mattock
