#include "generators/editing/pass_edits.h"

#include "generators/catalogue/catalogue.h"
#include "generators/catalogue/listed_presets.h"
#include "generators/core/frozen_rooms.h"
#include "generators/layouts/layouts.h"
#include "generators/lists/list_order.h"
#include "generators/lists/list_runner.h"
#include "generators/passes/room_tags.h"
#include "model/limits.h"
#include "model/project/edits/document_edits.h"

namespace mattock {

namespace {

constexpr std::array<std::string_view, 2> partParameters{"start_in", "exit_in"};

/// Layouts and shaping passes mix freely, and so does one that this Mattock lacks.
PassRole sortOf(const Pass* pass)
{
    return pass != nullptr ? std::max(pass->role, PassRole::Shape) : PassRole::Shape;
}

bool hasParameter(const ListedPass& entry, std::string_view name)
{
    const Pass* pass = passWithId(entry.pass);
    return pass != nullptr && findNamed(pass->parameters, name) != nullptr;
}

/// Null unless the first pass that is on makes the whole map.
const ListedPass* mapMakerIn(const PassList& passes)
{
    const auto first = std::ranges::find(passes, true, &ListedPass::isOn);
    const Pass* pass = first != passes.end() ? passWithId(first->pass) : nullptr;
    return pass != nullptr && beginsMap(*pass, *first) ? &*first : nullptr;
}

int freeStream(const PassList& passes, std::string_view id, int least)
{
    int stream = least % limits::statistic;
    while (std::ranges::any_of(
        passes, [&](const ListedPass& entry) { return entry.pass == id && entry.stream == stream; })) {
        stream = (stream + 1) % limits::statistic;
    }
    return stream;
}

std::optional<Problem> faultOfPreset(const Preset& preset)
{
    try {
        requireSound(preset);
        return std::nullopt;
    } catch (const Failure& failure) {
        return failure.problem();
    }
}

/// `parts`, with `labels` wherever it has `old`, and with that one's sign.
std::string withLabels(const std::string& parts, std::string_view old, const std::vector<std::string>& labels)
{
    if (!contains(labelsIn(parts), old)) {
        return parts;
    }
    std::vector<std::string> terms;
    for (const std::string_view piece : split(parts, ',')) {
        const std::string_view term = trimmed(piece);
        const std::string sign{term.starts_with('-') ? "-" : ""};
        if (term.substr(sign.size()) == old) {
            std::ranges::transform(labels, std::back_inserter(terms),
                                   [&sign](const std::string& label) { return sign + label; });
        } else if (!term.empty()) {
            terms.emplace_back(term);
        }
    }
    return fieldText(listOf(terms));
}

/// Makes the passes from `first` on call a part by its new label, or by none if that is empty. They keep the
/// old one too for as long as another pass before them has it.
void relabelPart(PassList& passes, int first, const std::string& old, const std::string& label)
{
    for (int place = first; place < countOf(passes); ++place) {
        std::vector<std::string> labels{old, label};
        std::erase_if(labels, [&](const std::string& each) {
            return std::none_of(passes.begin(), passes.begin() + place,
                                [&each](const ListedPass& earlier) { return earlier.label() == each; });
        });
        ListedPass& entry = passes[place];
        entry.scope.part = withLabels(entry.scope.part, old, labels);
        for (const std::string_view parameter : partParameters) {
            forEachTextOf(parameter, entry.values,
                          [&](std::string& parts) { parts = withLabels(parts, old, labels); });
        }
    }
}

/// The same in the overrides of a list from which the old label is gone, unless it `isShared`.
void relabelOverriddenParts(FieldValues& overrides, const std::string& old, const std::string& label,
                            bool isShared)
{
    std::vector<std::string> labels{isShared ? old : std::string{}, label};
    std::erase(labels, "");
    for (const std::string_view parameter : partParameters) {
        forEachTextOf(parameter, overrides,
                      [&](std::string& parts) { parts = withLabels(parts, old, labels); });
    }
}

/// Whether rooms can come by that tag or name in some other way than from a pass that has just lost it.
bool isStillOfRooms(const std::string& tag, const PassList& passes, const Project& project)
{
    return std::ranges::find(passes, tag, &ListedPass::name) != passes.end()
           || dugRoomTagNames.find(tag).has_value()
           || std::ranges::any_of(
               project.pieces,
               [&tag](const PiecePtr& piece) { return piece->name == tag || piece->hasTag(tag); })
           || std::ranges::any_of(project.flows,
                                  [&tag](const Flow& flow) { return findNamed(flow.nodes, tag) != nullptr; });
}

/// A pass's name is also a tag of its rooms. This makes the preset's scopes and themes ask for the new one,
/// or for none if that is empty.
void retagRooms(Preset& preset, const std::string& old, const std::string& tag, const Project& project)
{
    if (old.empty()) {
        return;
    }
    const bool stays = isStillOfRooms(old, preset.passes, project);
    std::vector<std::string> tags{stays ? old : std::string{}, tag};
    std::erase(tags, "");
    for (ListedPass& entry : preset.passes) {
        entry.scope.rooms = withLabels(entry.scope.rooms, old, tags);
    }
    if (const auto themed = preset.tagThemes.find(old); themed != preset.tagThemes.end()) {
        if (!tag.empty()) {
            preset.tagThemes.emplace(tag, themed->second);
        }
        if (!stays) {
            preset.tagThemes.erase(themed);
        }
    }
}

/// Replaces the preset, and has `follow` change the overrides that pins and campaigns give it. Those that it
/// no longer has a use for go.
PassRemoval replacingList(const Project& project, const Preset& before, Preset after,
                          const std::function<void(FieldValues&)>& follow)
{
    const Generator had = findGenerator(before);
    const Generator has = findGenerator(after);
    const auto changes = [&](FieldValues& overrides) {
        const FieldValues old = overrides;
        follow(overrides);
        std::erase_if(overrides,
                      [&](const auto& entry) { return had.has(entry.first) && !has.has(entry.first); });
        return overrides != old;
    };
    PassRemoval result;
    for (Pin& pin : after.pins) {
        if (changes(pin.overrides)) {
            result.users.push_back(fmt::format("the pinned seed {}", pin.seed.text()));
        }
    }
    const auto inCampaign = [&](Campaign& campaign) {
        bool hasChanged = false;
        const auto inPart = [&](auto& part) {
            hasChanged = (part.preset == before.name && changes(part.overrides)) || hasChanged;
        };
        std::ranges::for_each(campaign.stages, inPart);
        std::ranges::for_each(campaign.lands, inPart);
        if (hasChanged) {
            result.users.push_back(fmt::format("the campaign '{}'", campaign.name));
        }
    };
    result.patch = changingEach(project, inCampaign, {EditOf<Preset>{before, std::move(after)}});
    return result;
}

} // namespace

PassList foldedPasses(const Preset& preset)
{
    FieldValues overrides = preset.parameters;
    PassList passes = preset.passes;
    foldOverrides(overrides, passes);
    return passes;
}

Preset withPassesEdited(Preset preset, const std::function<void(PassList&)>& edit)
{
    foldOverrides(preset.parameters, preset.passes);
    fixStreams(preset.passes);
    edit(preset.passes);
    omitUsualStreams(preset.passes);
    return preset;
}

bool choosesOwnSize(const Preset& preset)
{
    const ListedPass* maker = mapMakerIn(preset.passes);
    return maker != nullptr && findPass(maker->pass).builtFrom.has_value();
}

Parameters withoutIdleSize(Parameters parameters, const Preset& preset)
{
    if (choosesOwnSize(preset)) {
        std::erase_if(parameters,
                      [](const Parameter& each) { return each.name == "width" || each.name == "height"; });
    }
    return parameters;
}

std::string lockedRoomsKeyOf(const Preset& preset)
{
    const auto locks = [](const ListedPass& entry) { return hasParameter(entry, frozenRoomsParameter); };
    const ListedPass named{.pass = preset.generator};
    const ListedPass* maker = preset.generator == customGenerator ? mapMakerIn(preset.passes) : &named;
    if (maker == nullptr || !locks(*maker)) {
        return {};
    }
    // The plain key is for the first that has the parameter, even if that is off.
    const bool isFirst = maker == &named || maker == &*std::ranges::find_if(preset.passes, locks);
    return isFirst ? std::string{frozenRoomsParameter}
                   : fmt::format("{}.{}", maker->label(), frozenRoomsParameter);
}

int placeForPass(const PassList& passes, const Pass& pass, int chosen)
{
    if (pass.id == flowGenerator || pass.id == landGenerator) {
        return 0;
    }
    const PassRole sort = sortOf(&pass);
    if (sort != PassRole::Route && chosen >= 0 && chosen < countOf(passes)
        && sortOf(passWithId(passes[chosen].pass)) == sort) {
        return chosen + 1;
    }
    // The catalogue has those of the route in the order in which they need each other.
    const auto later = std::ranges::find_if(passes, [&](const ListedPass& entry) {
        const Pass* other = passWithId(entry.pass);
        return sortOf(other) > sort || (sort == PassRole::Route && sortOf(other) == sort && other > &pass);
    });
    return static_cast<int>(later - passes.begin());
}

void insertPass(PassList& passes, int place, ListedPass added)
{
    const std::string label = Numbering{}.freeName(added.label(), [&passes](const std::string& tried) {
        return std::ranges::find(passes, tried, &ListedPass::label) != passes.end();
    });
    added.name = label == added.pass ? std::string{} : label;
    added.stream = freeStream(passes, added.pass, 0);
    passes.insert(passes.begin() + std::min(place, countOf(passes)), std::move(added));
}

std::string whyNotToAdd(const Preset& preset, const Pass& pass)
{
    const Preset tried = withPassesEdited(preset, [&pass](PassList& passes) {
        insertPass(passes, placeForPass(passes, pass, -1), {.pass = pass.id});
    });
    const Problem fault = faultOfPreset(tried).value_or(Problem{});
    return fault.rule == "pass-order" && !faultOfPreset(preset) ? fault.message : std::string{};
}

int mendPasses(PassList& passes, const PassFault& fault)
{
    const int wanted = std::min(fault.mendPlace, countOf(passes));
    const bool isSingle = findPass(fault.mend).isSingle;
    for (int place = 0; place < countOf(passes); ++place) {
        if (ListedPass& entry = passes[place];
            entry.pass == fault.mend && !entry.isOn && (isSingle || place == wanted)) {
            entry.isOn = true;
            return place;
        }
    }
    insertPass(passes, wanted, {.pass = fault.mend});
    return wanted;
}

void rerollPass(PassList& passes, int place)
{
    ListedPass& entry = passes.at(place);
    entry.stream = freeStream(passes, entry.pass, entry.stream.value_or(0) + 1);
}

void setPassValues(ListedPass& entry, const FieldValues& changes)
{
    const Parameters& parameters = findPass(entry.pass).parameters;
    for (const auto& [name, value] : changes) {
        if (const Parameter* parameter = findNamed(parameters, name);
            parameter != nullptr && parameter->defaultValue == value) {
            entry.values.erase(name);
        } else {
            entry.values[name] = value;
        }
    }
}

std::vector<std::string> partsBefore(const PassList& passes, int place)
{
    std::vector<std::string> labels;
    for (const ListedPass& entry : std::span{passes}.first(std::min(place, countOf(passes)))) {
        if (sortOf(passWithId(entry.pass)) == PassRole::Shape && !contains(labels, entry.label())) {
            labels.push_back(entry.label());
        }
    }
    return labels;
}

bool namesParts(std::string_view parameter)
{
    return contains(partParameters, parameter);
}

void copyOverrides(FieldValues& overrides, const ListedPass& entry, const std::string& label)
{
    for (const auto& [key, value] : FieldValues{overrides}) {
        if (const std::string_view name = parameterInKey(key);
            key == fmt::format("{}.{}", entry.label(), name) && hasParameter(entry, name)) {
            overrides[fmt::format("{}.{}", label, name)] = value;
        }
    }
}

Patch renamingPass(const Project& project, const Preset& preset, int place, const std::string& name)
{
    const ListedPass& old = preset.passes.at(place);
    Preset renamed = withPassesEdited(preset, [&](PassList& passes) {
        passes[place].name = name;
        relabelPart(passes, place + 1, old.label(), name);
    });
    retagRooms(renamed, old.name, name, project);
    const bool isShared = std::ranges::count(preset.passes, old.label(), &ListedPass::label) > 1;
    const auto follow = [&](FieldValues& overrides) {
        copyOverrides(overrides, old, name);
        relabelOverriddenParts(overrides, old.label(), name, isShared);
    };
    return replacingList(project, preset, std::move(renamed), follow).patch;
}

PassRemoval removingPass(const Project& project, const Preset& preset, int place)
{
    const ListedPass& old = preset.passes.at(place);
    const Preset naming =
        withPassesEdited(preset, [place](PassList& passes) { passes.erase(passes.begin() + place); });
    Preset shorter = naming;
    relabelPart(shorter.passes, place, old.label(), {});
    retagRooms(shorter, old.name, {}, project);
    std::vector<std::string> users;
    for (int later = place; later < countOf(naming.passes); ++later) {
        if (shorter.passes[later] != naming.passes[later]) {
            users.push_back(describePass(naming.passes[later], later + 1));
        }
    }
    if (shorter.tagThemes != naming.tagThemes) {
        users.emplace_back("the themes by room tag");
    }
    const bool isShared = std::ranges::count(preset.passes, old.label(), &ListedPass::label) > 1;
    PassRemoval removal = replacingList(project, preset, std::move(shorter), [&](FieldValues& overrides) {
        relabelOverriddenParts(overrides, old.label(), {}, isShared);
    });
    removal.users.insert(removal.users.begin(), users.begin(), users.end());
    return removal;
}

bool usesDressing(const Preset& preset, std::string_view dressing)
{
    return std::ranges::any_of(presetsOfPasses(preset), [dressing](const Preset& each) {
        return textIn(each.parameters, dressingParameter) == dressing;
    });
}

Preset withDressing(Preset preset, const std::string& dressing, std::optional<int> place)
{
    const FieldValues values{{std::string{dressingParameter}, dressing}};
    if (preset.generator != customGenerator) {
        return withOverrides(std::move(preset), values);
    }
    return withPassesEdited(std::move(preset), [&](PassList& passes) {
        // The last is the one that a trial of the dressing stands in for.
        int last = countOf(passes) - 1;
        while (last >= 0 && !(passes[last].isOn && hasParameter(passes[last], dressingParameter))) {
            --last;
        }
        if (const int target = place.value_or(last); target >= 0) {
            setPassValues(passes.at(target), values);
        } else {
            insertPass(passes, countOf(passes), {.pass = std::string{dressingParameter}, .values = values});
        }
    });
}

} // namespace mattock
