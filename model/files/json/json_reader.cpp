#include "model/files/json/json_reader.h"

#include "model/collections.h"
#include "model/files/json/json_syntax.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <cmath>

namespace mattock {

using Json = nlohmann::json;

namespace {

/// Every value that is read gets its path, so this takes memory at most once.
std::string joinedPath(std::initializer_list<std::string_view> parts)
{
    std::size_t length = 0;
    for (const std::string_view part : parts) {
        length += part.size();
    }
    std::string path(length, '\0');
    for (char* next = path.data(); const std::string_view part : parts) {
        next = std::ranges::copy(part, next).out;
    }
    return path;
}

} // namespace

void checkFormatVersion(int version, const std::string& file)
{
    if (version > formatVersion) {
        throw Failure::inFile(
            file,
            fmt::format(
                "this is format version {}, and this Mattock reads up to {}; open it with a newer Mattock",
                version, formatVersion));
    }
}

struct JsonNode::Document {
    std::string file;
    Json root;
};

JsonNode::JsonNode(std::shared_ptr<const Document> document, const Json& value, std::string path)
    : m_document{std::move(document)}, m_value{&value}, m_path{std::move(path)}
{
}

JsonNode JsonNode::parse(std::string_view text, const std::string& file)
{
    const auto document = std::make_shared<const Document>(Document{file, parseJsonText(text, file)});
    return {document, document->root, ""};
}

const JsonNode& JsonNode::expectFormat(std::string_view format) const
{
    if ((*this)["format"].text() != format) {
        (*this)["format"].reject(fmt::format("\"{}\"", format));
    }
    checkFormatVersion((*this)["version"].number(1, std::numeric_limits<int>::max()), m_document->file);
    return *this;
}

JsonNode JsonNode::child(const Json& value, std::string_view key) const
{
    return {m_document, value, joinedPath({m_path, m_path.empty() ? "" : ".", key})};
}

JsonNode JsonNode::operator[](std::string_view key) const
{
    auto found = find(key);
    if (!found) {
        fail(fmt::format("has no \"{}\"", key));
    }
    return *std::move(found);
}

std::optional<JsonNode> JsonNode::find(std::string_view key) const
{
    expect(isObject(), "an object");
    const auto found = m_value->find(key);
    return found == m_value->end() || found->is_null() ? std::nullopt : std::optional{child(*found, key)};
}

std::vector<JsonNode> JsonNode::items(int most) const
{
    expect(m_value->is_array(), "a list");
    if (std::ssize(*m_value) > most) {
        fail(fmt::format("has more than the limit of {} items", most));
    }
    std::vector<JsonNode> nodes;
    nodes.reserve(m_value->size());
    for (const Json& item : *m_value) {
        nodes.push_back(
            {m_document, item, joinedPath({m_path, "[", fmt::format_int{nodes.size()}.c_str(), "]"})});
    }
    return nodes;
}

std::vector<JsonNode> JsonNode::itemsOf(std::string_view key, int most) const
{
    const auto list = find(key);
    return list ? list->items(most) : std::vector<JsonNode>{};
}

std::vector<std::pair<std::string, JsonNode>> JsonNode::members() const
{
    expect(isObject(), "an object");
    std::vector<std::pair<std::string, JsonNode>> nodes;
    for (const auto& member : m_value->items()) {
        nodes.emplace_back(member.key(), child(member.value(), member.key()));
    }
    return nodes;
}

std::vector<std::pair<std::string, JsonNode>> JsonNode::membersOf(std::string_view key) const
{
    const auto object = find(key);
    return object ? object->members() : decltype(members()){};
}

bool JsonNode::isObject() const
{
    return m_value->is_object();
}

bool JsonNode::isText() const
{
    return m_value->is_string();
}

bool JsonNode::isFlag() const
{
    return m_value->is_boolean();
}

int JsonNode::number(int min, int max) const
{
    const double value = m_value->is_number() ? m_value->get<double>() : 0.5;
    if (value != std::floor(value) || value < min || value > max) {
        reject(fmt::format("a whole number from {} to {}", min, max));
    }
    return static_cast<int>(value);
}

bool JsonNode::isNumber() const
{
    return m_value->is_number();
}

bool JsonNode::isList() const
{
    return m_value->is_array();
}

double JsonNode::real() const
{
    expect(isNumber(), "a number");
    return m_value->get<double>();
}

double JsonNode::realOf(std::string_view key, double otherwise) const
{
    read(key, otherwise, &JsonNode::real);
    return otherwise;
}

std::vector<std::uint32_t> JsonNode::wholeNumbers() const
{
    expect(isList(), "a list");
    std::vector<std::uint32_t> numbers;
    numbers.reserve(m_value->size());
    for (const Json& item : *m_value) {
        const double value = item.is_number() ? item.get<double>() : -1;
        if (value < 0 || value > std::numeric_limits<std::uint32_t>::max()
            || static_cast<std::uint32_t>(value) != value) {
            JsonNode{m_document, item, fmt::format("{}[{}]", m_path, numbers.size())}.reject(
                "a whole number from 0 to 4294967295");
        }
        numbers.push_back(static_cast<std::uint32_t>(value));
    }
    return numbers;
}

bool JsonNode::flag() const
{
    expect(isFlag(), "true or false");
    return m_value->get<bool>();
}

std::string JsonNode::text() const
{
    expect(isText(), "text");
    return m_value->get<std::string>();
}

std::string JsonNode::name() const
{
    std::string value = text();
    expect(!trimmed(value).empty(), "a name");
    return value;
}

Color JsonNode::color() const
{
    const auto value = Color::parse(text());
    if (!value) {
        reject("a colour such as \"#ffb060\"");
    }
    return *value;
}

std::string JsonNode::seedText() const
{
    return m_value->is_number_unsigned() ? dump() : text();
}

void JsonNode::read(std::string_view key, int& target, int min, int max) const
{
    read(key, target, [=](const JsonNode& node) { return node.number(min, max); });
}

void JsonNode::read(std::string_view key, std::vector<std::string>& target) const
{
    read(key, target, [](const JsonNode& list) { return transformed(list.items(), &JsonNode::name); });
}

std::string JsonNode::unknownFields(const std::vector<std::string_view>& known) const
{
    std::string fields;
    for (const auto& member : m_value->items()) {
        if (!contains(known, member.key())) {
            fields += fmt::format("{}{}: {}", fields.empty() ? "" : ", ", Json(member.key()).dump(),
                                  member.value().dump());
        }
    }
    return fields;
}

std::string JsonNode::dump() const
{
    return m_value->dump();
}

void JsonNode::fail(const std::string& complaint) const
{
    throw Failure::inFile(m_document->file,
                          fmt::format("{} {}", m_path.empty() ? "the file" : m_path, complaint));
}

void JsonNode::expect(bool isSuitable, const char* wanted) const
{
    if (!isSuitable) {
        reject(wanted);
    }
}

void JsonNode::reject(const std::string& wanted) const
{
    constexpr std::size_t longestQuoted = 40;
    std::string found = m_value->is_array() ? "a list" : "an object";
    if (m_value->is_primitive()) {
        found = dump().size() > longestQuoted ? "a long text" : dump();
    }
    fail(fmt::format("must be {}, not {}", wanted, found));
}

} // namespace mattock
