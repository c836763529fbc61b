#include "model/formats/storage/text_decoding.h"

#include <QString>
#include <QStringDecoder>

#include <algorithm>

namespace mattock {

namespace {

std::optional<QStringConverter::Encoding> markedEncoding(QByteArrayView bytes)
{
    if (const auto marked = QStringConverter::encodingForData(bytes)) {
        return marked;
    }
    // Without a mark, UTF-16 gives itself away by the zero beside its first ASCII letter.
    if (bytes.size() >= 2 && (bytes[0] == 0) != (bytes[1] == 0)) {
        return bytes[0] == 0 ? QStringConverter::Utf16BE : QStringConverter::Utf16LE;
    }
    return std::nullopt;
}

} // namespace

std::string decodeText(std::string_view bytes)
{
    const auto encoding = markedEncoding(bytes);
    std::string text =
        encoding ? QString{QStringDecoder{*encoding}.decode(bytes)}.toStdString() : asUtf8(bytes);
    std::size_t kept = std::min(text.find('\r'), text.size());
    for (std::size_t at = kept; at < text.size(); ++at) {
        if (text[at] != '\r' || text[at + 1] != '\n') {
            text[kept++] = text[at] == '\r' ? '\n' : text[at];
        }
    }
    text.resize(kept);
    return text;
}

std::string asUtf8(std::string_view text)
{
    const QByteArrayView bytes{text};
    return bytes.isValidUtf8() ? std::string{text} : QString::fromLatin1(bytes).toStdString();
}

} // namespace mattock
