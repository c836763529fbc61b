#include "model/fields/typed_values.h"

namespace mattock {

TypedValues& TypedValues::set(const Field& field, FieldValue value)
{
    // Enough for most entities, which then take one allocation.
    constexpr std::size_t usualCount = 4;
    const auto found = std::ranges::find(m_entries, &field, &Entry::field);
    if (value == field.defaultValue) {
        m_entries.erase(found, found == m_entries.end() ? found : found + 1);
    } else if (found != m_entries.end()) {
        found->value = std::move(value);
    } else {
        m_entries.reserve(usualCount);
        m_entries.push_back({&field, std::move(value)});
    }
    return *this;
}

} // namespace mattock
