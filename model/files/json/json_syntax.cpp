#include "model/files/json/json_syntax.h"

#include "model/files/bytes/text_faults.h"
#include "model/files/json/limit_checks.h"
#include "model/limits.h"
#include "model/problems/problem.h"
#include "model/text.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <ranges>
#include <utility>

namespace mattock {

namespace {

/// The likely cause, judged from the last letter that the parser read.
std::string slipAt(std::string_view text, std::size_t offset)
{
    if (offset >= text.size()) {
        return "the file ends in the middle of its JSON; it may have been cut short";
    }
    const char letter = text[offset];
    const std::string_view around = text.substr(offset == 0 ? 0 : offset - 1, 3);
    if (around.find("//") != std::string_view::npos || around.find("/*") != std::string_view::npos) {
        return "JSON allows no comments; remove this one";
    }
    if (text.substr(offset).starts_with("```")) {
        return "this is a Markdown fence, not JSON; remove the lines that start with ```";
    }
    if ((letter == ']' || letter == '}') && trimmed(text.substr(0, offset)).ends_with(',')) {
        return "JSON allows no comma before this closing bracket; remove it";
    }
    return "this is not valid JSON; look for a missing or extra comma, quote or bracket, or a bare word";
}

/// Hears the parts of a text from nlohmann_json's parser. That takes any depth, but copying and writing what
/// it made would overflow the stack.
class LimitedJsonBuilder final : public nlohmann::json::json_sax_t {
public:
    using Value = nlohmann::json;

    /// The value is added to `list`, if there is one.
    LimitedJsonBuilder(std::string_view text, const std::string& file, Value* list)
        : m_text{text}, m_file{file}, m_open{Group{.value = list}}
    {
    }

    void parse()
    {
        // The parser tells its place only once it has failed.
        const auto letters = std::views::transform(m_text, [this](const char& letter) -> const char& {
            m_lastRead = &letter;
            return *m_lastRead;
        });
        Value::sax_parse(letters.begin(), letters.end(), this);
    }

    bool null() override { return add(nullptr); }
    bool boolean(bool flag) override { return add(flag); }
    bool number_integer(std::int64_t number) override { return add(number); }
    bool number_float(double number, const std::string& /*text*/) override { return add(number); }
    bool string(std::string& text) override { return add(text); }
    bool binary(Value::binary_t& bytes) override { return add(bytes); }
    bool start_array(std::size_t /*count*/) override { return open(Value::value_t::array); }
    bool start_object(std::size_t /*count*/) override { return open(Value::value_t::object); }
    bool end_array() override { return close(); }
    bool end_object() override { return close(); }

    bool number_unsigned(std::uint64_t number) override
    {
        Group& group = m_open.back();
        if (group.sideAtKey != nullptr && std::in_range<int>(number)) {
            group.size.*group.sideAtKey = static_cast<int>(number);
        }
        return add(number);
    }

    bool key(std::string& name) override
    {
        m_key = name;
        m_open.back().noteKey(name);
        return true;
    }

    bool parse_error(std::size_t end, const std::string& token, const Value::exception& error) override
    {
        if (dynamic_cast<const Value::out_of_range*>(&error) != nullptr) {
            failAt(m_file, m_text, end - token.size(), "this number is too large");
        }
        if (trimmed(m_text).empty()) {
            throw Failure::inFile(m_file, "the file is empty");
        }
        rejectMergeConflict(m_file, m_text);
        failAt(m_file, m_text, end - 1, slipAt(m_text, end - 1));
    }

private:
    /// A list or an object that is still open.
    struct Group {
        Value* value = nullptr;
        std::size_t start = 0;
        int items = 0;
        int groups = 0;
        int mostGroups = limits::entities;
        /// As Tiled and LDtk state it for a layer.
        Size size;
        int Size::* sideAtKey = nullptr;
        bool isAtCells = false;
        bool isAtLongList = false;
        bool holdsManyCells = false;

        void noteKey(std::string_view name)
        {
            isAtCells = name == "data" || name == "intGridCsv";
            isAtLongList = name == "steps" || name == "line_of_sight" || name == "portals";
            sideAtKey = name == "width" || name == "__cWid" ? &Size::width : nullptr;
            sideAtKey = name == "height" || name == "__cHei" ? &Size::height : sideAtKey;
        }
    };

    template <class Item>
    bool add(const Item& item)
    {
        Group& group = m_open.back();
        if (++group.items > limits::mapSide * limits::mapSide) {
            failAt(
                m_file, m_text, group.start,
                fmt::format("this list is longer than the largest map, of {0}×{0} cells", limits::mapSide));
        }
        if (group.value != nullptr) {
            m_added =
                group.value->is_array() ? &group.value->emplace_back(item) : &((*group.value)[m_key] = item);
        }
        return true;
    }

    bool open(Value::value_t kind)
    {
        const auto at = static_cast<std::size_t>(m_lastRead - m_text.data());
        Group& parent = m_open.back();
        if (++parent.groups > parent.mostGroups) {
            failAt(m_file, m_text, parent.start,
                   fmt::format("this list holds more than the limit of {} entities or other parts",
                               parent.mostGroups));
        }
        if (std::ssize(m_open) > limits::jsonDepth) {
            failAt(m_file, m_text, at,
                   fmt::format("the JSON nests deeper than {} levels", limits::jsonDepth));
        }
        add(kind);
        // A list within a long list may be long too.
        const bool isLong = kind == Value::value_t::array && parent.isAtLongList;
        m_open.push_back({.value = m_added,
                          .start = at,
                          .mostGroups = isLong ? limits::longList : limits::entities,
                          .isAtLongList = isLong});
        return true;
    }

    /// A map that is too large is refused after its first layer, since all of them would take many seconds.
    bool close()
    {
        const Group group = m_open.back();
        m_open.pop_back();
        if (group.holdsManyCells && std::max(group.size.width, group.size.height) > limits::mapSide) {
            checkMapSize(group.size, m_file);
        }
        Group& parent = m_open.back();
        parent.holdsManyCells = parent.holdsManyCells || (parent.isAtCells && group.items > limits::mapSide);
        return true;
    }

    std::string_view m_text;
    const std::string& m_file;
    std::vector<Group> m_open;
    std::string m_key;
    Value* m_added = nullptr;
    const char* m_lastRead = nullptr;
};

} // namespace

nlohmann::json parseJsonText(std::string_view text, const std::string& file)
{
    nlohmann::json list = nlohmann::json::array();
    LimitedJsonBuilder{text, file, &list}.parse();
    return std::move(list.front());
}

void checkJsonText(std::string_view text, const std::string& file)
{
    LimitedJsonBuilder{text, file, nullptr}.parse();
}

} // namespace mattock
