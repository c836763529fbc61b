#pragma once

#include "model/game/records/property.h"
#include "widgets/common/document/document.h"

#include <QIcon>

namespace mattock {

/// One of the designer's kinds in one cell: its sprite, or else its icon.
QIcon kindIcon(const KindDefinition& kind, const ThemeArt& art, std::optional<Side> facing = {});

/// How records look in the default theme. Each is drawn once for as long as it looks the same.
class RecordPictures {
public:
    explicit RecordPictures(const Document& document) : m_document{document} {}

    /// Null if it has no picture.
    QIcon of(ContentList list, const std::string& name);

private:
    const Document& m_document;
    std::shared_ptr<const ThemeArt> m_art;
    std::map<std::string, QIcon> m_sprites;
    /// With the definition that each was drawn from.
    std::map<std::string, std::pair<CustomKind, QIcon>> m_kinds;
    std::map<std::string, std::pair<Tile, QIcon>> m_tiles;
};

} // namespace mattock
