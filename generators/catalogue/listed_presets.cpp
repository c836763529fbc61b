#include "generators/catalogue/listed_presets.h"

#include "generators/catalogue/catalogue.h"
#include "generators/core/frozen_rooms.h"

namespace mattock {

namespace {

void requireParameterOf(const Pass& pass, const std::string& name)
{
    if (findNamed(pass.parameters, name) == nullptr) {
        const bool isSize = findNamed(pass.sizeParameters, name) != nullptr;
        throw Failure{
            "bad-parameter",
            isSize ? fmt::format("a pass has no {}; give it an area, or set that in the preset's parameters",
                                 name)
                   : fmt::format("there is no parameter '{}'; this pass has {}", name,
                                 listed(namesOf(pass.parameters)))};
    }
}

/// Adds the pass's parameters, after `prefix`, unless another has given `parameters` one of that name.
void offerOverrides(const ListedPass& entry, const std::string& prefix, Parameters& parameters)
{
    const Pass* pass = passWithId(entry.pass);
    for (Parameter parameter : pass != nullptr ? std::span{pass->parameters} : std::span<const Parameter>{}) {
        if (const auto value = entry.values.find(parameter.name);
            value != entry.values.end() && suits(value->second, parameter)) {
            parameter.defaultValue = value->second;
        }
        parameter.name.insert(0, prefix);
        if (findNamed(parameters, parameter.name) == nullptr) {
            parameters.push_back(std::move(parameter));
        }
    }
}

} // namespace

Preset openedUp(Preset preset)
{
    if (preset.generator == customGenerator) {
        return preset;
    }
    const Generator generator = findGenerator(preset);
    const FieldValues values = completed(generator.parameters, preset.parameters);
    preset.passes = generator.passes;
    for (const Parameter& side : findPass(generator.id).sizeParameters) {
        preset.parameters[side.name] = values.at(side.name);
    }
    foldOverrides(preset.parameters, preset.passes);
    for (ListedPass& entry : preset.passes) {
        const Parameters& parameters = findPass(entry.pass).parameters;
        std::erase_if(entry.values, [&parameters](const auto& value) {
            return findNamed(parameters, value.first)->defaultValue == value.second;
        });
    }
    preset.generator = customGenerator;
    return preset;
}

void foldOverrides(FieldValues& overrides, PassList& passes)
{
    const FieldValues all = overrides;
    for (ListedPass& entry : passes) {
        const Pass* pass = passWithId(entry.pass);
        for (const auto& [key, given] : all) {
            const std::string name{parameterInKey(key)};
            if (pass == nullptr || findNamed(pass->parameters, name) == nullptr
                || (key != name && key != entry.label() + '.' + name)) {
                continue;
            }
            // Rooms are locked in one layout, and mean nothing to another.
            if (key == frozenRoomsParameter && !overrides.contains(key)) {
                continue;
            }
            entry.values[name] = *overrideFor(entry, name, all);
            overrides.erase(key);
        }
    }
}

void completePasses(PassList& passes)
{
    fixStreams(passes);
    for (int place = 0; place < countOf(passes); ++place) {
        ListedPass& entry = passes[place];
        if (!entry.isOn) {
            continue;
        }
        try {
            const Pass& pass = findPass(entry.pass);
            for (const auto& [name, value] : entry.values) {
                requireParameterOf(pass, name);
            }
            entry.values = completed(pass.parameters, std::move(entry.values));
        } catch (const Failure& failure) {
            throw Failure{inPass(failure.problem(), entry, place)};
        }
    }
}

Parameters overridableIn(const PassList& passes)
{
    Parameters parameters;
    for (const bool isLabelled : {false, true}) {
        for (const bool isOn : {true, false}) {
            for (const ListedPass& entry : passes) {
                if (entry.isOn == isOn) {
                    offerOverrides(entry, isLabelled ? entry.label() + '.' : "", parameters);
                }
            }
        }
    }
    return parameters;
}

std::vector<Preset> presetsOfPasses(const Preset& preset)
{
    if (preset.generator != customGenerator) {
        return {preset};
    }
    FieldValues overrides = preset.parameters;
    PassList passes = preset.passes;
    foldOverrides(overrides, passes);
    std::erase_if(passes, [](const ListedPass& entry) { return !entry.isOn; });
    return transformed(passes, [&preset](const ListedPass& entry) {
        return Preset{
            .name = preset.name, .generator = entry.pass, .parameters = entry.values, .theme = preset.theme};
    });
}

} // namespace mattock
