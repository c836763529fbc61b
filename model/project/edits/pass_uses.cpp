#include "model/project/edits/pass_uses.h"

#include "model/problems/problem.h"
#include "model/project/edits/content_uses.h"
#include "model/project/pattern_words.h"
#include "model/project/scatter_names.h"

namespace mattock {

namespace {

bool namesOneTile(std::string_view parameter)
{
    return parameter == "tile" || parameter.ends_with("_tile");
}

/// Empty for any other parameter, and for a pattern that cannot be read, which the preset's check reports.
Grid<PatternCell> patternOfParameter(std::string_view parameter, const FieldValue& value)
{
    try {
        return parameter == "pattern" || parameter == "with" ? patternIn(value, parameter)
                                                             : Grid<PatternCell>{};
    } catch (const Failure&) {
        return {};
    }
}

/// Follows one record through the values that are given to one list of passes.
class RecordFollower {
public:
    RecordFollower(ContentList list, const std::string& from, const std::string& to, const Preset& preset)
        : m_list{list}, m_from{from}, m_to{to}, m_preset{preset}
    {
    }

    bool followIn(ListedPass& entry) const
    {
        bool found = false;
        for (auto& [name, value] : entry.values) {
            if (isNamedBy(name, value) && (name != typeParameter || scattersItsKind(entry, {}))) {
                found = true;
                const bool isMended = replaceIn(name, value);
                entry.isOn = entry.isOn && isMended;
            }
        }
        return found;
    }

    bool followIn(FieldValues& overrides) const
    {
        bool found = false;
        for (auto& [key, value] : overrides) {
            const std::string_view name = parameterInKey(key);
            if (isNamedBy(name, value) && (name != typeParameter || isTypeOfItsKind(key, overrides))) {
                found = true;
                replaceIn(name, value);
            }
        }
        return found;
    }

private:
    bool isNamedBy(std::string_view parameter, const FieldValue& value) const
    {
        if (m_list == ContentList::Tiles) {
            return contains(tilesNamedIn({{std::string{parameter}, value}}), m_from);
        }
        return parameter == (m_list == ContentList::Kinds ? kindParameter : typeParameter)
               && value == FieldValue{m_from};
    }

    /// A monster and an item may have one name.
    bool scattersItsKind(const ListedPass& entry, const FieldValues& overrides) const
    {
        const std::optional<EntityKind> typed = entityKindOf(m_list);
        if (!typed || entry.pass != scatterPassId) {
            return false;
        }
        for (const FieldValues* values : {&overrides, &m_preset.parameters, &entry.values}) {
            if (const FieldValue* kind = overrideFor(entry, kindParameter, *values)) {
                return fieldText(*kind) == (*typed)->name;
            }
        }
        return usualScatteredKind == (*typed)->name;
    }

    bool isTypeOfItsKind(const std::string& key, const FieldValues& overrides) const
    {
        return std::ranges::any_of(m_preset.passes, [&](const ListedPass& entry) {
            return overrideFor(entry, typeParameter, overrides) == &overrides.at(key)
                   && scattersItsKind(entry, overrides);
        });
    }

    /// False if the value still names the record.
    bool replaceIn(std::string_view parameter, FieldValue& value) const
    {
        Grid<PatternCell> pattern = patternOfParameter(parameter, value);
        if (pattern.empty()) {
            value = m_to.empty() ? m_from : m_to;
            return !m_to.empty();
        }
        bool isMended = true;
        for (PatternCell& cell : pattern.cells()) {
            if (cell.tile != m_from) {
                continue;
            }
            if (!m_to.empty()) {
                cell.tile = m_to;
            } else if (cell.isNegated) {
                cell = {};
            } else {
                isMended = false;
            }
        }
        value = valueOfPattern(pattern);
        return isMended;
    }

    ContentList m_list;
    const std::string& m_from;
    const std::string& m_to;
    const Preset& m_preset;
};

} // namespace

std::vector<std::string> tilesNamedIn(const FieldValues& values)
{
    std::vector<std::string> names;
    for (const auto& [parameter, value] : values) {
        if (namesOneTile(parameter)) {
            names.push_back(fieldText(value));
        }
        const Grid<PatternCell> pattern = patternOfParameter(parameter, value);
        std::ranges::transform(pattern.cells(), std::back_inserter(names), &PatternCell::tile);
    }
    std::erase(names, std::string{});
    return names;
}

int followInPasses(Preset& preset, ContentList list, const std::string& from, const std::string& to)
{
    const RecordFollower follower{list, from, to, preset};
    int count = follower.followIn(preset.parameters) ? 1 : 0;
    for (ListedPass& entry : preset.passes) {
        count += follower.followIn(entry) ? 1 : 0;
    }
    for (Pin& pin : preset.pins) {
        count += follower.followIn(pin.overrides) ? 1 : 0;
    }
    return count;
}

int followInPasses(Campaign& campaign, const Project& project, ContentList list, const std::string& from,
                   const std::string& to)
{
    int count = 0;
    const auto follow = [&](const std::string& presetName, FieldValues& overrides) {
        if (const Preset* preset = findNamed(project.presets, presetName)) {
            count += RecordFollower{list, from, to, *preset}.followIn(overrides) ? 1 : 0;
        }
    };
    for (CampaignStage& stage : campaign.stages) {
        follow(stage.preset, stage.overrides);
    }
    for (Land& land : campaign.lands) {
        follow(land.preset, land.overrides);
    }
    return count;
}

} // namespace mattock
