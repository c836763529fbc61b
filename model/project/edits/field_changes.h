#pragma once

#include "model/project/patch.h"

#include <functional>

// Edits of one of the content's fields, by its place in their list, with its values following.
namespace mattock {

struct FieldRevision {
    Patch patch;
    /// The values that lose their field, or that it can no longer hold whole.
    int valuesLost = 0;
    bool losesDefault = false;
};

/// Its values are renamed, converted to a new type where they can be, and otherwise dropped. A new range or
/// fewer choices leave them for the checks to report. Throws a `Failure` rather than give it a new fault.
FieldRevision reviseField(const Project& project, int index, CustomField field);
FieldRevision removeField(const Project& project, int index);

/// Calls `visit` for each value that the field has in a piece. The piece's own has no cell.
void forEachValueIn(const Piece& piece, const CustomField& field,
                    const std::function<void(const FieldValue&, std::optional<Point>)>& visit);

/// Those that it has in a flow's nodes, and in what they hold.
std::vector<FieldValue> valuesIn(const Flow& flow, const CustomField& field);

bool isNumeric(const Field& field);

} // namespace mattock
