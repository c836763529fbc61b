#include "model/formats/storage/text_decoding.h"
#include "model/formats/tiled/tiled_element.h"
#include "model/limits.h"
#include "model/text.h"

#include <QXmlStreamReader>

#include <fmt/format.h>

#include <algorithm>

namespace mattock {

namespace {

class XmlReader {
public:
    XmlReader(std::string_view bytes, const std::string& file) : m_file{file}
    {
        const std::string text = decodeText(bytes);
        // The text is UTF-8 by now, whatever its declaration says.
        std::string_view body = trimmed(text);
        if (const std::size_t end = body.find("?>");
            body.starts_with("<?xml") && end != std::string_view::npos) {
            body.remove_prefix(end + 2);
        }
        m_linesBefore = static_cast<int>(std::count(text.data(), body.data(), '\n'));
        m_xml.addData(QByteArray{body.data(), std::ssize(body)});
    }

    TiledElement read()
    {
        TiledElement root;
        if (m_xml.readNextStartElement()) {
            readElement(root, 0);
        }
        if (m_xml.error() == QXmlStreamReader::PrematureEndOfDocumentError) {
            fail("the file ends in the middle of its XML; it may have been cut short");
        }
        if (m_xml.hasError()) {
            fail("this is not valid XML: " + m_xml.errorString().toLower().remove('.').toStdString());
        }
        return root;
    }

private:
    int line() const { return m_linesBefore + static_cast<int>(m_xml.lineNumber()); }
    [[noreturn]] void fail(const std::string& message) const
    {
        throw Failure::inFile(m_file, message, line());
    }

    void readElement(TiledElement& element, int depth)
    {
        element.tag = m_xml.name().toUtf8().toStdString();
        element.line = line();
        readAttributes(element);
        readContent(element, depth, false);
    }

    void readAttributes(TiledElement& element) const
    {
        for (const QXmlStreamAttribute& attribute : m_xml.attributes()) {
            element.set(attribute.name().toUtf8().toStdString(), attribute.value().toUtf8().toStdString());
        }
    }

    void readContent(TiledElement& element, int depth, bool isCells)
    {
        if (depth > limits::jsonDepth) {
            fail(fmt::format("the XML nests deeper than {} levels", limits::jsonDepth));
        }
        isCells = isCells || element.tag == "chunk";
        while (!m_xml.hasError() && m_xml.readNext() != QXmlStreamReader::EndElement) {
            if (m_xml.isCharacters() && (isCells || element.tag == "property")) {
                const QByteArray text = m_xml.text().toUtf8();
                element.data.append(text.constData(), text.size());
            } else if (m_xml.isStartElement()) {
                readChild(element, depth + 1, isCells);
            }
        }
    }

    void readChild(TiledElement& parent, int depth, bool isCells)
    {
        const QStringView tag = m_xml.name();
        if (isCells && tag == u"tile") {
            parent.numbers.push_back(m_xml.attributes().value("gid").toUInt());
            m_xml.skipCurrentElement();
        } else if (tag == u"image") {
            parent.set("image", m_xml.attributes().value("source").toUtf8().toStdString());
            m_xml.skipCurrentElement();
        } else if (tag == u"data") {
            readAttributes(parent);
            readContent(parent, depth, true);
        } else if (tag == u"properties" || tag == u"wangsets") {
            readContent(parent, depth, false);
        } else {
            readElement(parent.children.emplace_back(), depth);
        }
    }

    const std::string& m_file;
    QXmlStreamReader m_xml;
    int m_linesBefore = 0;
};

/// Qt's writer would take each letter of a large layer by itself, and gives up at a control character.
class XmlWriter {
public:
    std::string write(const TiledElement& map) &&
    {
        element(map, 0);
        return std::move(m_text);
    }

private:
    void attribute(std::string_view name, std::string_view value)
    {
        m_text.append(" ").append(name).append("=\"");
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
                attribute(name, fieldText(value));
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
    return XmlReader{bytes, file}.read();
}

std::string tiledXmlOf(const TiledElement& map)
{
    return XmlWriter{}.write(map);
}

} // namespace mattock
