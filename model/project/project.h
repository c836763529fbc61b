#pragma once

#include "model/art/theme.h"
#include "model/art/theme_set.h"
#include "model/game/content/content.h"
#include "model/map/piece.h"
#include "model/project/campaign.h"
#include "model/project/document_kind.h"
#include "model/project/dressing.h"
#include "model/project/flow.h"
#include "model/project/numbering.h"
#include "model/project/preset.h"
#include "model/project/source_files.h"

#include <tuple>

namespace mattock {

using PiecePtr = std::shared_ptr<const Piece>;

struct ProjectSettings {
    /// The `FROM=TILE` rules that earlier imports used, by the name of their format.
    std::map<std::string, std::vector<std::string>, std::less<>> importRules;

    bool operator==(const ProjectSettings&) const = default;
};

struct DocumentRename {
    std::string_view noun;
    std::string from;
    std::string to;
};

[[noreturn]] void failToFindDocument(std::string_view noun, std::string_view name,
                                     const std::vector<std::string>& names);

/// Everything that a designer has made. The large parts are immutable and shared, so a copy is a cheap
/// snapshot that a worker can read without locks.
struct Project {
    std::string name;
    std::shared_ptr<const Content> content = std::make_shared<Content>();
    std::vector<PiecePtr> pieces;
    std::vector<Preset> presets;
    std::vector<std::shared_ptr<const Theme>> themes;
    std::vector<Campaign> campaigns;
    std::vector<Dressing> dressings;
    std::vector<Flow> flows;
    ProjectSettings settings;
    std::shared_ptr<const SourceFiles> sources = std::make_shared<SourceFiles>();
    /// Oldest first. They let a save keep each document in the folder that it was filed in.
    std::vector<DocumentRename> renames;

    /// Edits, undo, renames, reading, saving and merging all go by this list, in its order. Each kind also
    /// has an entry in `documentFormats`, and one that others name has its `Mentions`.
    static constexpr std::tuple documentKinds{
        DocumentKind<Theme>{"theme", &Project::themes, DocumentOrder::Chosen},
        DocumentKind<Piece>{"piece", &Project::pieces},
        DocumentKind<Dressing>{"dressing", &Project::dressings},
        DocumentKind<Flow>{"flow", &Project::flows},
        DocumentKind<Preset>{"preset", &Project::presets},
        DocumentKind<Campaign>{"campaign", &Project::campaigns, DocumentOrder::Chosen},
    };
    template <class T>
    static constexpr DocumentKind<T> kindOf = std::get<DocumentKind<T>>(documentKinds);

    template <class T>
    const std::vector<HandleOf<T>>& all() const
    {
        return this->*kindOf<T>.list;
    }

    /// Where among its kind it stands, or would be added.
    template <class T>
    int placeOf(std::string_view sought) const
    {
        const auto found = kindOf<T>.order == DocumentOrder::ByName
                               ? std::ranges::lower_bound(all<T>(), sought, std::less{}, &T::name)
                               : std::ranges::find(all<T>(), sought, &T::name);
        return static_cast<int>(found - all<T>().begin());
    }

    /// These are null if there is none of that name.
    template <class T>
    const T* find(std::string_view sought) const
    {
        const int place = placeOf<T>(sought);
        const T* found = place < countOf(all<T>()) ? &heldBy(all<T>()[place]) : nullptr;
        return found != nullptr && found->name == sought ? found : nullptr;
    }
    PiecePtr findPiece(std::string_view sought) const;

    /// These throw a `Failure` that lists the names there are. An empty name means the default.
    template <class T>
    const HandleOf<T>& named(std::string_view sought) const
    {
        const auto found = sought.empty() ? all<T>().begin() : std::ranges::find(all<T>(), sought, &T::name);
        if (found == all<T>().end()) {
            failToFindDocument(kindOf<T>.noun, sought, namesOf(all<T>()));
        }
        return *found;
    }
    const Preset& preset(std::string_view sought) const { return named<Preset>(sought); }
    const std::shared_ptr<const Theme>& theme(std::string_view sought) const { return named<Theme>(sought); }
    ThemeSet themeSet(std::string_view sought) const { return ThemeSet{theme(sought), themes}; }
    const Campaign& campaign(std::string_view sought) const { return named<Campaign>(sought); }

    /// Adds a document, or replaces the one of the same name. `place` counts only where the order is chosen.
    template <class Handle>
    void put(Handle added, std::optional<int> place = std::nullopt)
    {
        using T = std::remove_cvref_t<decltype(heldBy(added))>;
        auto& list = this->*kindOf<T>.list;
        const int usual = placeOf<T>(heldBy(added).name);
        if (find<T>(heldBy(added).name) != nullptr) {
            list[usual] = std::move(added);
        } else {
            const int wanted = kindOf<T>.order == DocumentOrder::Chosen ? place.value_or(usual) : usual;
            list.insert(list.begin() + std::min(wanted, usual), std::move(added));
        }
    }

    /// `wanted`, numbered if that is taken.
    template <class T>
    std::string freeName(const std::string& wanted) const
    {
        return Numbering{}.freeName(wanted,
                                    [this](const std::string& tried) { return find<T>(tried) != nullptr; });
    }

    /// The file that it was read from; empty for what has been made or renamed since.
    template <class T>
    std::string pathOf(const std::string& sought) const
    {
        return pathIn(sources->documents, kindOf<T>.noun, sought);
    }
};

template <class Visit>
void forEachDocumentKind(const Visit& visit)
{
    std::apply([&visit](const auto&... each) { (visit(each), ...); }, Project::documentKinds);
}

/// A piece by itself, as a level to show, play or write.
Level levelOf(const Piece& piece, const Project& project);

} // namespace mattock
