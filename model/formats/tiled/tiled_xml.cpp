#include "model/collections.h"
#include "model/formats/storage/text_decoding.h"
#include "model/formats/tiled/tiled_element.h"
#include "model/limits.h"
#include "model/text.h"

#include <QByteArrayView>

#include <fmt/format.h>
#include <pugixml.hpp>

#include <algorithm>
#include <cmath>

namespace mattock {

namespace {

/// Qt's reader would take longer over a large map than all the rest of loading and saving it.
class XmlReader {
public:
    XmlReader(std::string_view text, const std::string& file) : m_text{text}, m_file{file} {}

    TiledElement read()
    {
        pugi::xml_document document;
        const pugi::xml_parse_result result =
            document.load_buffer(m_text.data(), m_text.size(), pugi::parse_default, pugi::encoding_utf8);
        if (result.status != pugi::status_ok) {
            const std::string_view whole = trimmed(m_text);
            const bool isWhole =
                whole.ends_with("</map>") || whole.ends_with("</tileset>") || whole.ends_with("</template>");
            throw Failure::inFile(m_file,
                                  isWhole
                                      ? "this is not valid XML: " + lowered(result.description())
                                      : "the file ends in the middle of its XML; it may have been cut short",
                                  lineAt(result.offset));
        }
        return elementOf(document.document_element(), 0);
    }

private:
    /// Offsets come in rising order.
    int lineAt(std::ptrdiff_t offset)
    {
        const std::string_view before = m_text.substr(0, offset);
        for (std::size_t end = before.find('\n', m_counted); end != std::string_view::npos;
             end = before.find('\n', end + 1)) {
            ++m_line;
        }
        m_counted = before.size();
        return m_line;
    }

    TiledElement elementOf(pugi::xml_node node, int depth)
    {
        TiledElement element{.tag = node.name(), .line = lineAt(node.offset_debug())};
        readAttributes(node, element);
        readContent(node, element, depth);
        return element;
    }

    static void readAttributes(pugi::xml_node node, TiledElement& element)
    {
        for (const pugi::xml_attribute attribute : node.attributes()) {
            element.set(attribute.name(), std::string{attribute.value()});
        }
    }

    void readContent(pugi::xml_node node, TiledElement& element, int depth)
    {
        if (depth > limits::jsonDepth) {
            throw Failure::inFile(
                m_file, fmt::format("the XML nests deeper than {} levels", limits::jsonDepth), m_line);
        }
        const bool holdsCells = std::string_view{node.name()} == "data" || element.tag == "chunk";
        for (const pugi::xml_node child : node.children()) {
            const std::string_view tag = child.name();
            if (child.type() != pugi::node_element) {
                element.data += child.value();
            } else if (holdsCells && tag == "tile") {
                element.numbers.push_back(child.attribute("gid").as_uint());
            } else if (tag == "image") {
                element.set("image", std::string{child.attribute("source").value()});
            } else if (tag == "data" || tag == "properties" || tag == "wangsets") {
                readAttributes(child, element);
                readContent(child, element, depth + 1);
            } else {
                element.children.push_back(elementOf(child, depth + 1));
            }
        }
    }

    std::string_view m_text;
    const std::string& m_file;
    std::size_t m_counted = 0;
    int m_line = 1;
};

/// Qt's writer would take each letter of a large layer by itself, and gives up at a control character.
class XmlWriter {
public:
    std::string write(const TiledElement& map) &&
    {
        constexpr std::size_t roomForAnObject = 512;
        std::size_t room = 0;
        for (const TiledElement& layer : map.children) {
            room += layer.data.size() + (roomForAnObject * (layer.children.size() + 1));
        }
        m_text.reserve(room);
        element(map, 0);
        return std::move(m_text);
    }

private:
    void attribute(std::string_view name, std::string_view value)
    {
        m_text.append(" ").append(name).append("=\"");
        const auto isPlain = [](unsigned char letter) {
            return letter >= ' ' && letter <= '~' && letter != '&' && letter != '<' && letter != '>'
                   && letter != '"';
        };
        if (std::ranges::all_of(value, isPlain)) {
            m_text.append(value) += '"';
            return;
        }
        for (const char letter : asUtf8(value)) {
            switch (letter) {
            case '&': m_text += "&amp;"; break;
            case '<': m_text += "&lt;"; break;
            case '>': m_text += "&gt;"; break;
            case '"': m_text += "&quot;"; break;
            case '\t':
            case '\n':
            case '\r': m_text += fmt::format("&#{};", static_cast<int>(letter)); break;
            // XML has no way at all to hold the other control characters.
            default: m_text += static_cast<unsigned char>(letter) < ' ' ? ' ' : letter;
            }
        }
        m_text += '"';
    }

    static bool belongsToChild(std::string_view name)
    {
        return name.starts_with("image") || name == "encoding" || name == "compression";
    }

    void open(const TiledElement& element, int depth)
    {
        m_text.append(depth, ' ').append("<").append(element.tag);
        for (const auto& [name, value] : element.attributes) {
            if (const auto* flag = std::get_if<bool>(&value); flag != nullptr && element.tag != "property") {
                attribute(name, *flag ? "1" : "0");
            } else if (!belongsToChild(name)) {
                const auto* number = std::get_if<double>(&value);
                const bool isWhole = number != nullptr && std::abs(*number) < limits::statistic
                                     && *number == std::floor(*number);
                attribute(name, isWhole ? std::to_string(static_cast<int>(*number)) : fieldText(value));
            }
        }
    }

    void imageAndCells(const TiledElement& element, int depth)
    {
        if (element.find("image") != nullptr) {
            m_text.append(depth, ' ').append("<image");
            attribute("source", element.text("image"));
            attribute("width", element.text("imagewidth"));
            attribute("height", element.text("imageheight"));
            m_text += "/>\n";
        }
        if (!element.data.empty()) {
            m_text.append(depth, ' ').append("<data");
            attribute("encoding", element.text("encoding"));
            if (element.find("compression") != nullptr) {
                attribute("compression", element.text("compression"));
            }
            m_text.append(">\n").append(element.data).append("\n</data>\n");
        }
    }

    void element(const TiledElement& part, int depth)
    {
        open(part, depth);
        if (part.children.empty() && part.data.empty() && part.find("image") == nullptr) {
            m_text += "/>\n";
            return;
        }
        m_text += ">\n";
        if (const auto properties = part.childrenTagged("property"); !properties.empty()) {
            m_text.append(depth + 1, ' ').append("<properties>\n");
            for (const TiledElement* property : properties) {
                element(*property, depth + 2);
            }
            m_text.append(depth + 1, ' ').append("</properties>\n");
        }
        imageAndCells(part, depth + 1);
        for (const TiledElement& child : part.children) {
            if (child.tag != "property") {
                element(child, depth + 1);
            }
        }
        m_text.append(depth, ' ').append("</").append(part.tag).append(">\n");
    }

    std::string m_text = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";
};

} // namespace

TiledElement parseTiledXml(std::string_view bytes, const std::string& file)
{
    const bool isUtf8 = !contains(bytes.substr(0, 2), '\0') && QByteArrayView{bytes}.isValidUtf8();
    return isUtf8 ? XmlReader{bytes, file}.read() : XmlReader{decodeText(bytes), file}.read();
}

std::string tiledXmlOf(const TiledElement& map)
{
    return XmlWriter{}.write(map);
}

} // namespace mattock
