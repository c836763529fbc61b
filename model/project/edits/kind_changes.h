#pragma once

#include "model/project/patch.h"

// Edits of one of the designer's kinds, by its place in their list, with the rest of the project following.
namespace mattock {

/// Gives the project `content`, which has one more kind at the end. It adopts the unknown entities of its
/// name. A copy gets the fields and sprites of its `original`, and a new one a look unlike the last.
Patch addKind(const Project& project, Content content, const std::string& original);
/// Gives the project `content`, in which the kind has changed. Entities that had its size take the new one,
/// and they gain or lose a facing with it.
Patch changeKind(const Project& project, Content content, int index);
/// Gives the project `content`, in which the kind has a new name. Its entities, fields, sprites, dressing
/// rules, passes and import rules follow, and it adopts the unknown entities of that name.
Patch renameKind(const Project& project, Content content, int index);

struct KindRemoval {
    Patch patch;
    int entities = 0;
    /// Those that the entities are in.
    int pieces = 0;
    int flows = 0;
    int scatterLines = 0;
    int dressingRules = 0;
    /// Those that scatter it, and the sets of overrides that make one do so.
    int passes = 0;
    /// Those cleared because their target has gone.
    int references = 0;
    /// Those that the heir's field of the same name cannot hold.
    int valuesLost = 0;
    /// The fields that nothing else has.
    std::vector<std::string> fieldsDeleted;
    /// Those that the heir gains, so that the entities keep their values.
    std::vector<std::string> fieldsHandedOn;

    /// Whether there is anything that an heir could take over.
    bool isPlaced() const { return entities + scatterLines + dressingRules + passes > 0; }
};

/// Its entities, scatter lines, choices in dressings and passes become the `heir`'s, which is another of the
/// designer's kinds. With no heir they are removed, but a pass is only switched off.
KindRemoval removeKind(const Project& project, int index, const std::string& heir = {});

} // namespace mattock
