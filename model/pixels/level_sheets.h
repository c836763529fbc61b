#pragma once

#include "model/files/art/art_file.h"
#include "model/pixels/picture.h"

#include <mutex>

namespace mattock {

/// Draws the sheets of levels that need their own. It decodes each picture once, and threads can share it.
class LevelSheets {
public:
    /// `art` must have sprites of its own. Throws a `Failure` if a picture cannot be read.
    Picture sheetFor(const ArtFile& art, const ThemeSet& themes) const;

private:
    const Picture& decoded(const SheetImage& image) const;

    mutable std::mutex m_mutex;
    mutable std::map<std::shared_ptr<const std::string>, Picture> m_decoded;
};

} // namespace mattock
