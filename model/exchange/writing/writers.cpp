#include "model/exchange/writing/writers.h"

#include "model/files/bytes/free_paths.h"
#include "model/files/json/limit_checks.h"

#include <QBuffer>
#include <QCryptographicHash>

#include <fmt/format.h>

#include <new>

namespace mattock {

std::string encoded(const QImage& image, const char* format)
{
    // For a PNG, a high "quality" only means light, quick compression.
    constexpr int quality = 70;
    QBuffer buffer;
    if (!image.save(&buffer, format, quality)) {
        throw std::bad_alloc{};
    }
    return buffer.data().toStdString();
}

std::string addPicture(WrittenMap& map, std::string_view stem, const std::string& bytes)
{
    const QByteArray digest =
        QCryptographicHash::hash(QByteArrayView{bytes}, QCryptographicHash::Sha256).left(4);
    std::string name = fmt::format("{}-{}.png", fileStemFor(stem), digest.toHex().toStdString());
    map.companions[name] = bytes;
    return name;
}

void addWarning(WrittenMap& map, std::string message)
{
    map.warnings.push_back({.severity = Severity::Warning, .rule = "export", .message = std::move(message)});
}

WrittenMap writeWithinLimits(const MapWriter& writer, const MapExport& job)
{
    WrittenMap written = writer.write(job);
    if (writer.isRead) {
        requireWithinLimits(written.bytes, job.name + '.' + writer.extensions.front());
    }
    return written;
}

} // namespace mattock
