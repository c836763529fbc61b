#pragma once

#include "model/fields/field.h"

#include <algorithm>

namespace mattock {

/// A field that code reads, and so knows the type of. It lasts as long as the program.
template <class T>
struct TypedField : Field {};

/// The same, for one that is either given or not. Its default is `noValue()`.
template <class T>
struct OptionalField : Field {};

/// The values of some such fields. It holds only those that differ from their defaults.
class TypedValues {
public:
    struct Entry {
        const Field* field;
        FieldValue value;
    };

    TypedValues() = default;
    TypedValues(const Field& field, FieldValue value) { set(field, std::move(value)); }

    bool operator==(const TypedValues& other) const
    {
        return m_entries.size() == other.m_entries.size()
               && std::ranges::all_of(
                   m_entries, [&other](const Entry& entry) { return other.of(*entry.field) == entry.value; });
    }

    const std::vector<Entry>& entries() const { return m_entries; }

    const FieldValue& of(const Field& field) const
    {
        const auto found = std::ranges::find(m_entries, &field, &Entry::field);
        return found != m_entries.end() ? found->value : field.defaultValue;
    }

    template <class T>
    T operator[](const TypedField<T>& field) const
    {
        return std::get<T>(of(field));
    }

    template <class T>
    std::optional<T> operator[](const OptionalField<T>& field) const
    {
        const T* value = std::get_if<T>(&of(field));
        return value != nullptr ? std::optional{*value} : std::nullopt;
    }

    TypedValues& set(const Field& field, FieldValue value);

private:
    std::vector<Entry> m_entries;
};

} // namespace mattock
