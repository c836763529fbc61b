#pragma once

#include "model/game/records/records.h"
#include "model/project/patch.h"

// Edits of the content that keep the rest of the project in step. Each throws a `Failure` that says why, if
// it cannot be made.
namespace mattock {

struct RecordPlace {
    ContentList list = ContentList::Monsters;
    int index = 0;

    bool operator==(const RecordPlace&) const = default;
};

/// `change` may set anything but the name.
Patch changeRecord(const Project& project, RecordPlace place,
                   const std::function<void(const Record&)>& change);
/// Whatever named it follows, and so do its sprites.
Patch renameRecord(const Project& project, RecordPlace place, const std::string& name);
/// At the end of the list, under a free name. A copy has the sprites of its original.
Patch addRecord(const Project& project, ContentList list, std::optional<int> copied);
/// A text field at the end of the list, under a free name.
Patch addField(const Project& project, std::string_view owner);
/// Dressings let go of it. All else that named it is left for the checks to report, but a tile must be in no
/// piece. A kind takes its entities with it and a field its values; `removeKind` and `removeField` tell how
/// many.
Patch removeRecord(const Project& project, RecordPlace place);

/// What themes call the sprite of a record: `monster/rat`, `turret`. Empty if its list has no sprites.
std::string spriteKeyOf(ContentList list, std::string_view name);
/// Gives `key` the sprite of `source`, in every theme that has one.
Patch borrowSprite(const Project& project, const std::string& key, const std::string& source);
/// Replaces a tile's art with that of the tile `source` in every theme. With no source it shows its own
/// colour.
Patch redrawTile(const Project& project, const std::string& name, const std::string& source);

} // namespace mattock
