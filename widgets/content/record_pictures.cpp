#include "widgets/content/record_pictures.h"

#include "model/project/edits/content_edits.h"
#include "widgets/common/controls/look.h"
#include "widgets/content/sprite_picker.h"
#include "widgets/themes/theme_preview.h"

namespace mattock {

namespace {

template <class T, class Draw>
QIcon keptPicture(std::map<std::string, std::pair<T, QIcon>>& kept, const T* subject, const Draw& draw)
{
    if (subject == nullptr) {
        return {};
    }
    auto& [drawn, picture] = kept[subject->name];
    if (picture.isNull() || drawn != *subject) {
        drawn = *subject;
        picture = draw(*subject);
    }
    return picture;
}

} // namespace

QIcon kindIcon(const KindDefinition& kind, const ThemeArt& art, std::optional<Side> facing)
{
    return pixelIcon(imageOf(Entity{.kind = EntityKind::copyOf(kind), .facing = facing}, art));
}

QIcon RecordPictures::of(ContentList list, const std::string& name)
{
    if (const auto art = m_document.snapshot()->artOf({}); std::exchange(m_art, art) != art) {
        m_sprites.clear();
        m_kinds.clear();
        m_tiles.clear();
    }
    const Content& content = m_document.content();
    if (list == ContentList::Kinds) {
        return keptPicture(m_kinds, findNamed(content.customKinds, name),
                           [this](const CustomKind& kind) { return kindIcon(kind, *m_art); });
    }
    if (list == ContentList::Tiles) {
        return keptPicture(m_tiles, findNamed(content.tiles.all(), name), [&](const Tile& tile) {
            return pixelIcon(pictureOfPart({ThemePart::Kind::Tile, tile.name}, *m_art, content.tiles));
        });
    }
    const std::string key = spriteKeyOf(list, name);
    if (key.empty()) {
        return {};
    }
    QIcon& picture = m_sprites[key];
    picture = picture.isNull() ? spriteIcon(*m_art, key) : picture;
    return picture;
}

} // namespace mattock
