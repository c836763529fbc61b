#pragma once

#include "model/fields/field.h"

#include <optional>

namespace mattock {

struct ConvertedValue {
    /// Nothing if none of it could be kept.
    std::optional<FieldValue> value;
    /// Some or all of it has gone.
    bool isLossy = false;
};

/// As much of a value of `from` as `to` can hold. Ranges do not count: the checks report those.
ConvertedValue convertValue(const FieldValue& value, const Field& from, const Field& to);

} // namespace mattock
