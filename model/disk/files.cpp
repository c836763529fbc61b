#include "model/disk/files.h"

#include "model/disk/text_decoding.h"
#include "model/files/json/limit_checks.h"
#include "model/limits.h"
#include "model/problems/problem.h"
#include "model/text.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QSaveFile>

#include <fmt/core.h>

#include <cerrno>
#include <filesystem>

namespace mattock {

namespace {

[[noreturn]] void fail(const QString& path, std::string_view what, const QFileDevice& file)
{
    // The system's reason comes first, since Qt has none for a write that stops half way.
    const int code = errno;
    const std::string cause =
        code != 0 ? std::generic_category().message(code) : file.errorString().toStdString();
    throw Failure::inFile(path.toStdString(), fmt::format("cannot be {}: {}", what, lowered(cause)));
}

} // namespace

std::string readFile(const QString& path)
{
    if (QFileInfo{path}.isDir()) {
        throw Failure::inFile(path.toStdString(), "this is a folder, where a file is needed");
    }
    QFile file{path};
    errno = 0;
    if (!file.open(QIODevice::ReadOnly)) {
        fail(path, "read", file);
    }
    // A pipe has no size, so it is read up to the limit before it is judged.
    std::string bytes;
    for (qint64 filled = 0;;) {
        checkFileSize(std::max(file.size(), filled), path.toStdString());
        if (filled == std::ssize(bytes)) {
            bytes.resize(std::min<qint64>(limits::fileBytes + 1, std::max(file.size() + 1, 2 * filled)));
        }
        const qint64 added = file.read(&bytes[filled], std::ssize(bytes) - filled);
        if (file.error() != QFileDevice::NoError) {
            fail(path, "read", file);
        }
        if (added <= 0) {
            bytes.resize(filled);
            return bytes;
        }
        filled += added;
    }
}

JsonNode readJsonFile(const QString& path)
{
    return JsonNode::parse(decodeText(readFile(path)), path.toStdString());
}

void writeFile(const QString& path, std::string_view bytes)
{
    writeStream(path, [bytes](const ByteSink& sink) { sink(bytes); });
}

void writeReadableFile(const QString& path, std::string_view bytes)
{
    requireWithinLimits(bytes, path.toStdString());
    writeFile(path, bytes);
}

void writeStream(const QString& path, const std::function<void(const ByteSink&)>& produce)
{
    const QFileInfo target{path};
    if (target.isDir() || !target.dir().exists()) {
        throw Failure::inFile(path.toStdString(), target.isDir()
                                                      ? "cannot be written: it is a folder"
                                                      : "cannot be written: its folder does not exist");
    }
    if (target.exists() && !target.isWritable()) {
        throw Failure::inFile(path.toStdString(), "cannot be written: it is read-only");
    }
    QSaveFile replacement{path};
    QFile device{path};
    // A device or a pipe must be written through, never replaced.
    const bool isSpecial = target.exists() && !target.isFile();
    QFileDevice& file = isSpecial ? static_cast<QFileDevice&>(device) : replacement;
    const auto require = [&](bool done) {
        if (!done) {
            fail(path, "written", file);
        }
    };
    require(file.open(QIODevice::WriteOnly));
    // After a short write `commit` can still report success, and put a cut file in place of a good one.
    produce([&](std::string_view bytes) {
        const QByteArrayView view{bytes};
        errno = 0;
        require(file.write(view.data(), view.size()) == view.size());
    });
    require(file.flush() && (isSpecial || replacement.commit()));
}

void makeFolder(const QString& path)
{
    std::error_code error;
    std::filesystem::create_directories(QFile{path}.filesystemFileName(), error);
    if (error) {
        throw Failure::inFile(path.toStdString(), "cannot be written: " + lowered(error.message()));
    }
}

} // namespace mattock
