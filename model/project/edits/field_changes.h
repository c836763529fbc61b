#pragma once

#include "model/project/patch.h"

namespace mattock {

/// A definition as the designer has left it.
struct RevisedField {
    /// Empty for a new one.
    std::string formerName;
    CustomField definition;
};

/// Why the project cannot have these definitions; empty if it can.
std::string faultOf(const std::vector<RevisedField>& fields);

struct FieldRevision {
    Patch patch;
    /// The values that lose their field, or that it can no longer hold.
    int valuesLost = 0;
};

/// Gives the project these definitions, and makes the values in every piece follow: renamed, converted to a
/// new type where they can be, and otherwise dropped.
FieldRevision reviseFields(const Project& project, const std::vector<RevisedField>& fields);

} // namespace mattock
