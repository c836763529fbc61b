#pragma once

#include "model/files/kit/kit_archive.h"

#include <QFile>
#include <QFileInfo>

namespace mattock {

/// What to tell someone who gives a kit in the place of a project, a pack or a map.
inline constexpr std::string_view kitIsForGames =
    "this is a kit, from which a game makes levels with Mattock's library; Mattock itself can only check it, "
    "with 'mattock verify'";

/// By its first bytes.
inline bool isKitFile(const QString& path)
{
    constexpr qint64 enoughToTell = 64;
    QFile file{path};
    return QFileInfo{path}.isFile() && file.open(QIODevice::ReadOnly)
           && looksLikeKit(file.read(enoughToTell).toStdString());
}

} // namespace mattock
