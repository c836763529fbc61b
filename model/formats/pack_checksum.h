#pragma once

#include <QCryptographicHash>

#include <string>

namespace mattock {

inline constexpr std::string_view packFormat = "mattock-pack";
inline constexpr std::string_view manifestPath = "manifest.json";

/// SHA-256, as lower-case hexadecimal.
inline std::string checksumOf(std::string_view bytes)
{
    return QCryptographicHash::hash(QByteArrayView{bytes}, QCryptographicHash::Sha256).toHex().toStdString();
}

} // namespace mattock
