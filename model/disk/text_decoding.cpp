#include "model/disk/text_decoding.h"

#include <QStringDecoder>

namespace mattock {

namespace {

/// The detectors of ICU and uchardet take short Western texts for other alphabets, so none is used. Qt knows
/// UTF-16 by its mark, or else by its first letter.
QString decodedByQt(QByteArrayView bytes)
{
    const auto first = static_cast<std::uint8_t>(bytes.size() < 2 ? 0 : bytes[0] | bytes[1]);
    QStringDecoder decoder{
        QStringConverter::encodingForData(bytes, first)
            .value_or(bytes.isValidUtf8() ? QStringConverter::Utf8 : QStringConverter::Latin1)};
    return decoder(bytes);
}

} // namespace

std::string asUtf8(std::string_view bytes)
{
    return decodedByQt(bytes).toStdString();
}

std::string decodeText(std::string_view bytes)
{
    return decodedByQt(bytes).replace("\r\n", "\n").replace('\r', '\n').toStdString();
}

} // namespace mattock
