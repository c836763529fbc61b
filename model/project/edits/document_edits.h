#pragma once

#include "model/project/patch.h"

// Edits of whole documents that keep the others in step. Each takes the name of one that the project has.
namespace mattock {

/// Runs `change` on a copy of every document that it can be called with, and tells `visit` of those that
/// differ.
template <class Change, class Visit>
void forEachChange(const Project& project, const Change& change, const Visit& visit)
{
    forEachDocumentKind([&]<class T>(const DocumentKind<T>& /*kind*/) {
        if constexpr (std::invocable<const Change&, T&>) {
            for (const HandleOf<T>& old : project.all<T>()) {
                T changed = heldBy(old);
                change(changed);
                if (changed != heldBy(old)) {
                    visit(old, std::move(changed));
                }
            }
        }
    });
}

/// The edits that `change` would make, after those of `patch`.
template <class Change>
Patch changingEach(const Project& project, const Change& change, Patch patch = {})
{
    forEachChange(project, change, [&patch]<class T>(const HandleOf<T>& old, T changed) {
        patch.emplace_back(EditOf<T>{old, handleTo(std::move(changed))});
    });
    return patch;
}

struct NameChange {
    std::string from;
    std::string to;

    void applyTo(std::string& name) const { name = name == from ? to : name; }
};

/// Where other documents name one of this kind. It is called with each of them, to make it follow the change.
template <class T>
struct Mentions;

template <>
struct Mentions<Theme> : NameChange {
    /// What was painted from a theme that goes keeps its sheets' names, and is whole again once that is back.
    void follow(std::vector<SheetName>& sheets) const
    {
        for (SheetName& sheet : to.empty() ? std::span<SheetName>{} : sheets) {
            applyTo(sheet.theme);
        }
    }

    void follow(MapArt& art) const
    {
        follow(art.sheets);
        for (std::string& theme : to.empty() ? std::span<std::string>{} : art.themes) {
            applyTo(theme);
        }
    }

    void operator()(Piece& piece) const
    {
        applyTo(piece.theme);
        follow(piece.map.art);
    }

    void operator()(Dressing& dressing) const { follow(dressing.sheets); }

    void operator()(Preset& preset) const
    {
        applyTo(preset.theme);
        for (auto& [tag, theme] : preset.tagThemes) {
            applyTo(theme);
        }
        std::erase_if(preset.tagThemes, [](const auto& entry) { return entry.second.empty(); });
        // A new name is no change to a pinned level.
        for (Pin& pin : preset.pins) {
            if (!pin.accepted->map.art.sheets.empty() || !pin.accepted->map.art.themes.empty()) {
                auto level = std::make_shared<Level>(*pin.accepted);
                follow(level->map.art);
                pin.accepted = std::move(level);
            }
        }
    }

    void operator()(Campaign& campaign) const
    {
        if (campaign.village) {
            applyTo(campaign.village->theme);
        }
    }
};

template <>
struct Mentions<Preset> : NameChange {
    void operator()(Campaign& campaign) const
    {
        const auto follow = [this](auto& part) { applyTo(part.preset); };
        std::ranges::for_each(campaign.stages, follow);
        std::ranges::for_each(campaign.fixed, follow);
        std::ranges::for_each(campaign.lands, follow);
    }
};

/// For the documents that a preset names in a parameter.
template <const std::string_view& Parameter>
struct ParameterMentions : NameChange {
    void follow(FieldValues& parameters) const
    {
        forEachTextOf(Parameter, parameters, [this](std::string& name) { applyTo(name); });
    }

    void operator()(Preset& preset) const
    {
        forEachValuesIn(preset, [this](FieldValues& values) { follow(values); });
    }

    void operator()(Campaign& campaign) const
    {
        const auto followIn = [this](auto& part) { follow(part.overrides); };
        std::ranges::for_each(campaign.stages, followIn);
        std::ranges::for_each(campaign.lands, followIn);
    }
};

template <>
struct Mentions<Dressing> : ParameterMentions<dressingParameter> {};

template <>
struct Mentions<Flow> : ParameterMentions<flowParameter> {

    using ParameterMentions::operator();
    void operator()(Flow& flow) const
    {
        for (FlowNode& node : flow.nodes) {
            std::ranges::for_each(node.flows, [this](std::string& name) { applyTo(name); });
            std::erase(node.flows, "");
        }
    }
};

struct DocumentName {
    std::string_view noun;
    std::string name;
};

template <class T>
std::vector<DocumentName> documentsNaming(const Project& project, const std::string& name)
{
    std::vector<DocumentName> users;
    // Whatever would follow a rename names it.
    forEachChange(project, Mentions<T>{NameChange{name, name + '?'}},
                  [&users]<class User>(const HandleOf<User>& /*old*/, const User& user) {
                      users.push_back({Project::kindOf<User>.noun, user.name});
                  });
    return users;
}

/// Whatever named it follows to the replacement's name, or names the default if there is no replacement.
template <class T>
Patch replacingDocument(const Project& project, const std::string& name,
                        const OptionalHandleOf<T>& replacement)
{
    return changingEach(project,
                        Mentions<T>{NameChange{name, replacement ? replacement->name : std::string{}}},
                        {EditOf<T>{project.named<T>(name), replacement, project.placeOf<T>(name)}});
}

template <class T>
Patch renamingDocument(const Project& project, const std::string& from, const std::string& to)
{
    T renamed = heldBy(project.named<T>(from));
    renamed.name = to;
    return replacingDocument<T>(project, from, handleTo(std::move(renamed)));
}

template <class T>
Patch makingDefault(const Project& project, const std::string& name)
{
    const HandleOf<T>& moved = project.named<T>(name);
    return {EditOf<T>{.before = moved, .place = project.placeOf<T>(name)},
            EditOf<T>{.after = moved, .place = 0}};
}

} // namespace mattock
