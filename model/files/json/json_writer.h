#pragma once

#include "model/fields/color.h"
#include "model/grid/geometry.h"

#include <functional>
#include <vector>

namespace mattock {

/// A value written out as JSON. Files are laid out by hand so that they read, and diff, like the maps that
/// they hold: one row or one entity to a line.
class JsonText {
public:
    JsonText(int number);
    JsonText(bool flag);
    JsonText(double number);
    JsonText(std::string_view text);
    JsonText(const std::string& text) : JsonText{std::string_view{text}} {}
    JsonText(const char* text) : JsonText{std::string_view{text}} {}
    JsonText(Color color) : JsonText{color.text()} {}
    /// As `[x, y]`.
    JsonText(Point cell);

    /// Something that is JSON already.
    static JsonText raw(std::string json);
    static JsonText null() { return raw("null"); }
    template <class T>
    static JsonText orNull(const std::optional<T>& value)
    {
        return value ? JsonText{*value} : null();
    }

    const std::string& text() const { return m_text; }

private:
    JsonText() = default;

    std::string m_text;
};

/// What objects and lists share: parts that go on one line, or on a line each.
class JsonGroup {
public:
    JsonText line() const;
    JsonText block() const;
    /// A block that ends in a line break.
    std::string file() const { return block().text() + '\n'; }

protected:
    JsonGroup(char open, char close) : m_open{open}, m_close{close} {}
    void append(std::string part) { m_parts.push_back(std::move(part)); }

private:
    char m_open;
    char m_close;
    std::vector<std::string> m_parts;
};

class JsonList : public JsonGroup {
public:
    JsonList() : JsonGroup{'[', ']'} {}

    /// What `write` makes of each item, or else the items themselves.
    template <class Items, class Write = std::identity>
    static JsonList of(const Items& items, Write write = {})
    {
        JsonList list;
        for (const auto& item : items) {
            list.add(write(item));
        }
        return list;
    }

    JsonList& add(const JsonText& value)
    {
        append(value.text());
        return *this;
    }
};

/// Keys keep the order in which they are added.
class JsonObject : public JsonGroup {
public:
    JsonObject() : JsonGroup{'{', '}'} {}
    /// An object that starts with `format` and `version`.
    static JsonObject document(std::string_view format);

    JsonObject& add(std::string_view key, const JsonText& value);
    JsonObject& addIf(bool wanted, std::string_view key, const JsonText& value)
    {
        return wanted ? add(key, value) : *this;
    }
    /// Puts back what `JsonNode::unknownFields` kept.
    JsonObject& addUnknown(const std::string& fields);
};

} // namespace mattock
