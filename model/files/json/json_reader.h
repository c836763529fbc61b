#pragma once

#include "model/fields/color.h"
#include "model/grid/seed.h"
#include "model/limits.h"
#include "model/problems/problem.h"
#include "model/text.h"

#include <nlohmann/json_fwd.hpp>

#include <functional>
#include <memory>

namespace mattock {

/// The version that this Mattock writes, and the newest that it reads, of each of its formats.
constexpr int formatVersion = 1;

/// Throws a `Failure` if `file` has a newer version than that.
void checkFormatVersion(int version, const std::string& file);

/// A value in a JSON file. Every accessor throws a `Failure` that names the file and the place in it when
/// the value is missing, of the wrong type or out of range.
class JsonNode {
public:
    /// Parses the UTF-8 of a whole file.
    static JsonNode parse(std::string_view text, const std::string& file);

    /// Checks `format` and `version`.
    const JsonNode& expectFormat(std::string_view format) const;

    JsonNode operator[](std::string_view key) const;
    /// Nothing where the field is absent or null.
    std::optional<JsonNode> find(std::string_view key) const;
    std::vector<JsonNode> items(int most = limits::entities) const;
    /// The items of a list that may be left out.
    std::vector<JsonNode> itemsOf(std::string_view key, int most = limits::entities) const;
    /// Sorted by key.
    std::vector<std::pair<std::string, JsonNode>> members() const;
    /// The members of an object that may be left out.
    std::vector<std::pair<std::string, JsonNode>> membersOf(std::string_view key) const;

    bool isObject() const;
    bool isText() const;
    bool isFlag() const;
    bool isNumber() const;
    bool isList() const;

    /// Any number, whole or not.
    double real() const;
    /// The same, of a field that may be left out.
    double realOf(std::string_view key, double otherwise = 0) const;
    /// A list of whole numbers from 0 to 2^32 - 1, without the cost of a node for each.
    std::vector<std::uint32_t> wholeNumbers() const;
    int number(int min, int max) const;
    bool flag() const;
    std::string text() const;
    /// Text that is not empty.
    std::string name() const;
    Color color() const;
    /// A seed, whether it was written as text or as a number.
    std::string seedText() const;
    Seed seed() const { return Seed{seedText()}; }

    template <class Enum, std::size_t Count>
    Enum choice(const EnumNames<Enum, Count>& names) const
    {
        const auto value = names.find(text());
        if (!value) {
            reject(listed(names.all(), "or"));
        }
        return *value;
    }

    // These leave `target` as it is where the field is absent.
    template <class Target, class Convert>
    void read(std::string_view key, Target& target, Convert convert) const
    {
        if (const auto node = find(key)) {
            target = std::invoke(convert, *node);
        }
    }
    void read(std::string_view key, int& target, int min, int max) const;
    void read(std::string_view key, bool& target) const { read(key, target, &JsonNode::flag); }
    void read(std::string_view key, std::string& target) const { read(key, target, &JsonNode::text); }
    void read(std::string_view key, Color& target) const { read(key, target, &JsonNode::color); }
    void read(std::string_view key, std::vector<std::string>& target) const;

    /// The fields other than `known`, as `"key": value` pairs separated by commas.
    std::string unknownFields(const std::vector<std::string_view>& known) const;
    /// The value as compact JSON.
    std::string dump() const;

    /// Throws, with `complaint` after the value's place: "rows[3] is too short".
    [[noreturn]] void fail(const std::string& complaint) const;
    /// Throws "… must be `wanted`, not …".
    [[noreturn]] void reject(const std::string& wanted) const;
    /// Rejects the value unless it `isSuitable`.
    void expect(bool isSuitable, const char* wanted) const;

private:
    struct Document;
    JsonNode(std::shared_ptr<const Document> document, const nlohmann::json& value, std::string path);
    JsonNode child(const nlohmann::json& value, std::string_view key) const;

    std::shared_ptr<const Document> m_document;
    const nlohmann::json* m_value;
    std::string m_path;
};

} // namespace mattock
