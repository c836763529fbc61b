#include "model/files/json/json_writer.h"

#include "model/files/json/json_reader.h"

#include <fmt/format.h>

namespace mattock {

JsonText::JsonText(int number) : m_text{fmt::to_string(number)} {}

JsonText::JsonText(bool flag) : m_text{flag ? "true" : "false"} {}

JsonText::JsonText(double number) : m_text{fmt::format("{:.12g}", number)} {}

JsonText::JsonText(std::string_view text) : m_text{'"'}
{
    for (const char letter : text) {
        if (letter == '"' || letter == '\\') {
            m_text += '\\';
        }
        if (static_cast<unsigned char>(letter) < ' ') {
            m_text += letter == '\n' ? "\\n" : fmt::format("\\u{:04x}", static_cast<int>(letter));
        } else {
            m_text += letter;
        }
    }
    m_text += '"';
}

JsonText::JsonText(Point cell) : m_text{fmt::format("[{}, {}]", cell.x, cell.y)} {}

JsonText JsonText::raw(std::string json)
{
    JsonText value;
    value.m_text = std::move(json);
    return value;
}

JsonText JsonGroup::line() const
{
    return JsonText::raw(fmt::format("{}{}{}", m_open, fmt::join(m_parts, ", "), m_close));
}

JsonText JsonGroup::block() const
{
    if (m_parts.empty()) {
        return line();
    }
    std::string text{m_open};
    for (const std::string& part : m_parts) {
        for (const std::string_view row : split(part, '\n')) {
            text.append("\n  ").append(row);
        }
        text += ',';
    }
    text.back() = '\n';
    return JsonText::raw(text + m_close);
}

JsonObject JsonObject::document(std::string_view format)
{
    return JsonObject{}.add("format", format).add("version", formatVersion);
}

JsonObject& JsonObject::add(std::string_view key, const JsonText& value)
{
    append(JsonText{key}.text() + ": " + value.text());
    return *this;
}

JsonObject& JsonObject::addUnknown(const std::string& fields)
{
    if (!fields.empty()) {
        append(fields);
    }
    return *this;
}

} // namespace mattock
