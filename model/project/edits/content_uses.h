#pragma once

#include "model/game/records/records.h"
#include "model/project/patch.h"

namespace mattock {

/// Something in a project that names a record of the content.
struct ContentUse {
    enum class By { Record, Piece, Preset, Campaign, Dressing, Flow };

    By by = By::Record;
    std::string name;
    /// Of a record.
    ContentList list = ContentList::Rules;
    /// In a piece.
    std::optional<Point> cell;
    /// Of a field in its list, where its name need not tell.
    std::optional<int> index;
};

/// Each user once.
std::vector<ContentUse> usesOf(const Project& project, ContentList list, const std::string& name);
/// The kinds that have the field at `index`, and the tiles, pieces and flows that give it a value.
std::vector<ContentUse> usesOfField(const Project& project, int index);

/// The edits that make pieces, dressings, flows, presets and campaigns follow a rename.
Patch renameUses(const Project& project, ContentList list, const std::string& from, const std::string& to);

/// The kind of entity that a record of this list is the type of, if any.
std::optional<EntityKind> entityKindOf(ContentList list);

} // namespace mattock
