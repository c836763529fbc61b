#include "model/exchange/tiled/tiled_cells.h"
#include "model/exchange/tiled/tiled_part.h"
#include "model/limits.h"

#include <QRegularExpression>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace mattock {

namespace {

/// Qt's writer would take each letter of a large layer by itself, and gives up at a control character.
class XmlWriter {
public:
    TiledXml write(const TiledPart& map) &&
    {
        // Room that is never written to costs nothing, and growing would copy the whole file.
        constexpr std::size_t roomForAnObject = 1024;
        constexpr std::size_t roomForACell = 7;
        std::size_t room = 0;
        for (const TiledPart& layer : map.children) {
            room += (needsPacking(layer.cells) ? 0 : roomForACell * layer.cells.cells().size())
                    + (roomForAnObject * (layer.children.size() + 1));
        }
        m_text.reserve(room);
        element(map, 0);
        return {std::move(m_text), m_hasBlanks};
    }

private:
    void escaped(std::string_view value)
    {
        const auto isPlain = [](unsigned char letter) {
            return letter >= ' ' && letter <= '~' && letter != '&' && letter != '<' && letter != '>'
                   && letter != '"';
        };
        if (std::ranges::all_of(value, isPlain)) {
            m_text += value;
            return;
        }
        static const QRegularExpression forbidden{R"([\x00-\x08\x0b\x0c\x0e-\x1f\x{fffe}\x{ffff}])"};
        QString text = QString::fromStdString(' ' + std::string{value});
        m_hasBlanks = m_hasBlanks || text.contains(forbidden);
        // The space keeps a byte order mark at the start from being taken for no part of the text.
        text = text.replace(forbidden, " ").sliced(1).toHtmlEscaped();
        m_text += text.replace('\t', "&#9;").replace('\n', "&#10;").replace('\r', "&#13;").toStdString();
    }

    void spell(const FieldValue& value)
    {
        if (const auto* text = std::get_if<std::string>(&value)) {
            escaped(*text);
        } else if (const auto* number = std::get_if<double>(&value);
                   number != nullptr && std::abs(*number) < limits::statistic
                   && static_cast<int>(*number) == *number) {
            const fmt::format_int digits{static_cast<int>(*number)};
            m_text.append(digits.data(), digits.size());
        } else {
            m_text += fieldText(value);
        }
    }

    void attribute(std::string_view name, const FieldValue& value)
    {
        ((m_text += ' ') += name) += "=\"";
        if (const auto* flag = std::get_if<bool>(&value)) {
            m_text += *flag ? '1' : '0';
        } else {
            spell(value);
        }
        m_text += '"';
    }

    void properties(const TiledPart& part, int depth)
    {
        m_text.append(depth, ' ').append("<properties>\n");
        for (const auto& [name, value] : part.properties) {
            m_text.append(depth + 1, ' ').append("<property name=\"");
            escaped(name);
            const TiledPropertyType type = part.typeOf(name, value);
            m_text.append("\" type=\"").append(type.type);
            if (!type.custom.empty()) {
                m_text += "\" propertytype=\"";
                escaped(type.custom);
            }
            m_text += "\" value=\"";
            spell(value);
            m_text += "\"/>\n";
        }
        m_text.append(depth, ' ').append("</properties>\n");
    }

    /// `image`, `imagewidth`, `imageheight` and `transparentcolor` are an element of their own.
    void image(const TiledPart& part, int depth)
    {
        m_text.append(depth, ' ').append("<image");
        for (const auto& [name, value] : part.attributes) {
            if (name.starts_with(imagePrefix)) {
                attribute(name == imagePrefix ? "source" : name.substr(imagePrefix.size()), value);
            } else if (name == transparentColor) {
                attribute("trans", fieldText(value).substr(1));
            }
        }
        m_text += "/>\n";
    }

    void cells(const Grid<std::uint32_t>& numbers, int depth)
    {
        m_text.append(depth, ' ');
        if (needsPacking(numbers)) {
            m_text.append("<data encoding=\"base64\" compression=\"zlib\">\n").append(packedCells(numbers));
        } else {
            appendCsv(m_text.append("<data encoding=\"csv\">\n"), numbers);
        }
        m_text += "\n</data>\n";
    }

    void element(const TiledPart& part, int depth)
    {
        (m_text.append(depth, ' ') += '<') += part.tag;
        bool hasImage = false;
        for (const auto& [name, value] : part.attributes) {
            if (name.starts_with(imagePrefix)) {
                hasImage = true;
            } else if (name != transparentColor) {
                attribute(name, value);
            }
        }
        if (part.children.empty() && part.properties.empty() && part.cells.empty() && !hasImage) {
            m_text += "/>\n";
            return;
        }
        m_text += ">\n";
        if (!part.properties.empty()) {
            properties(part, depth + 1);
        }
        if (hasImage) {
            image(part, depth + 1);
        }
        if (!part.cells.empty()) {
            cells(part.cells, depth + 1);
        }
        for (const TiledPart& child : part.children) {
            element(child, depth + 1);
        }
        m_text.append(depth, ' ').append("</").append(part.tag).append(">\n");
    }

    static constexpr std::string_view imagePrefix = "image";
    static constexpr std::string_view transparentColor = "transparentcolor";

    std::string m_text = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";
    bool m_hasBlanks = false;
};

} // namespace

TiledXml tiledXmlOf(const TiledPart& map)
{
    return XmlWriter{}.write(map);
}

} // namespace mattock
