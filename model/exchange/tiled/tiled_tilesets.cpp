#include "model/exchange/tiled/tiled_tilesets.h"

#include "model/collections.h"
#include "model/disk/files.h"
#include "model/text.h"

#include <QDir>
#include <QFileInfo>

#include <fmt/format.h>

#include <algorithm>

namespace mattock {

namespace {

/// What a tile's properties or collision shapes say about walking on it, if anything.
std::optional<bool> blocks(const TiledElement& tile)
{
    for (const auto& [name, value] : tile.properties()) {
        const bool isSet = contains(words("true 1 yes"), lowered(fieldText(value)));
        const std::string plain = dashed(name);
        const std::string_view word = std::string_view{plain}.substr(plain.starts_with("is-") ? 3 : 0);
        if (contains(words("solid collides collide collision collidable blocked blocking blocks wall "
                           "obstacle impassable"),
                     word)) {
            return isSet;
        }
        if (word == "walkable" || word == "passable") {
            return !isSet;
        }
    }
    const auto hasShapes = [](const TiledElement& group) { return !group.childrenTagged("object").empty(); };
    return std::ranges::any_of(tile.childrenTagged("objectgroup"), hasShapes) ? std::optional{true}
                                                                              : std::nullopt;
}

std::string nameOf(const TiledElement& tile)
{
    const Properties properties = tile.properties();
    std::string name = tile.type();
    for (const std::string_view key : {"tile", "type", "kind", "terrain", "name"}) {
        name = name.empty() ? textOf(properties, key) : name;
    }
    return name;
}

QImage pictureIn(const TiledTilesets::Tileset& tileset, int id)
{
    const auto pixels = [&](const char* name) {
        return std::clamp(tileset.element.whole(name), 0, tileset.image.width());
    };
    const QSize step{pixels("tilewidth") + pixels("spacing"), pixels("tileheight") + pixels("spacing")};
    if (step.isEmpty()) {
        return {};
    }
    const int columns =
        std::max(1, (tileset.image.width() - pixels("margin") + pixels("spacing")) / step.width());
    if (id / columns > tileset.image.height() / step.height()) {
        return {};
    }
    return tileset.image.copy(pixels("margin") + (id % columns * step.width()),
                              pixels("margin") + (id / columns * step.height()), pixels("tilewidth"),
                              pixels("tileheight"));
}

} // namespace

std::optional<TiledElement> readReferred(const MapSource& source, const std::string& path,
                                         std::string_view what)
{
    if (!source.has(path, what)) {
        return std::nullopt;
    }
    try {
        return parseTiled(readFile(QString::fromStdString(path)), path);
    } catch (const Failure& failure) {
        source.warn(fmt::format("{} was not read: {}", what, failure.what()));
        return std::nullopt;
    }
}

QImage TiledTilesets::Tileset::loadImage() const
{
    QImage loaded{QString::fromStdString(imagePath)};
    const std::string text = element.text("transparentcolor");
    if (const auto clear = Color::parse(text.starts_with('#') ? text : '#' + text);
        clear && !loaded.isNull()) {
        loaded.convertTo(QImage::Format_ARGB32);
        for (int y = 0; y < loaded.height(); ++y) {
            std::ranges::replace(std::span{reinterpret_cast<QRgb*>(loaded.scanLine(y)),
                                           static_cast<std::size_t>(loaded.width())},
                                 qRgb(clear->red, clear->green, clear->blue), QRgb{0});
        }
    }
    return loaded;
}

TiledTilesets::TiledTilesets(const MapSource& source, const TiledElement& root, const QString& folder)
    : m_source{source}
{
    for (const TiledElement& reference :
         root.tag() == "tileset" ? std::vector{root} : root.childrenTagged("tileset")) {
        add(reference, folder);
    }
    std::ranges::sort(m_all, {}, &Tileset::firstNumber);
}

void TiledTilesets::add(const TiledElement& reference, const QString& folder)
{
    Tileset tileset{.firstNumber = static_cast<std::uint32_t>(std::max(1, reference.whole("firstgid"))),
                    .element = reference};
    const QFileInfo external{QDir{folder},
                             QString::fromStdString(reference.text("source")).replace('\\', '/')};
    if (reference.has("source")) {
        tileset.element =
            readReferred(m_source, m_source.pathOf(external.filePath().toStdString()), "the tileset")
                .value_or(TiledElement{});
    }
    tileset.name = tileset.element.has("name") ? tileset.element.text("name")
                                               : external.completeBaseName().toStdString();
    tileset.folder = reference.has("source") ? external.path() : folder;
    if (const QString image = QString::fromStdString(tileset.element.text("image")); !image.isEmpty()) {
        tileset.imagePath = m_source.pathOf(QDir{tileset.folder}.filePath(image).toStdString());
        if (m_source.has(tileset.imagePath, "the image") && m_source.previewing) {
            tileset.image = tileset.loadImage();
        }
    }
    for (const TiledElement& tile : tileset.element.childrenTagged("tile")) {
        tileset.tiles[tile.whole("id")] = tile;
        tileset.marksBlocking = tileset.marksBlocking || blocks(tile).value_or(false);
    }
    if (m_source.notes != nullptr && !tileset.element.childrenTagged("wangset").empty()) {
        m_source.notes->hasWangSet = true;
    }
    m_all.push_back(std::move(tileset));
}

std::string TiledTilesets::vocabulary() const
{
    return fmt::format("tiled/{}", fmt::join(namesOf(m_all), "+"));
}

const TiledTilesets::Tileset* TiledTilesets::tilesetOf(std::uint32_t number) const
{
    const auto after = std::ranges::upper_bound(m_all, number, {}, &Tileset::firstNumber);
    return after == m_all.begin() ? nullptr : &*std::prev(after);
}

const TiledElement* TiledTilesets::tile(std::uint32_t number) const
{
    const Tileset* tileset = tilesetOf(number);
    if (tileset == nullptr) {
        return nullptr;
    }
    const auto found = tileset->tiles.find(number - tileset->firstNumber);
    return found == tileset->tiles.end() ? nullptr : &found->second;
}

NumberHint TiledTilesets::hintFor(std::uint32_t number, const TileSet& tiles) const
{
    NumberHint hint;
    if (const TiledElement* described = tile(number)) {
        hint.name = nameOf(*described);
        const auto own = tiles.find(hint.name);
        hint.stated = own ? Meaning{*own} : meaningOfWord(hint.name, m_source.content);
        if (const auto isWall = blocks(*described); isWall && !hint.stated) {
            hint.stated = Meaning{*isWall ? TileId::Wall : TileId::Floor};
        }
        if (!trimmed(hint.name).empty()) {
            constexpr Color grey{0x80, 0x80, 0x80};
            hint.newTile = Tile{.name = hint.name, .color = grey, .fields = described->properties()};
        }
    }
    if (const Tileset* tileset = tilesetOf(number)) {
        hint.isOpen = tileset->marksBlocking && hint.name.empty();
        hint.picture = pictureIn(*tileset, static_cast<int>(number - tileset->firstNumber));
    }
    return hint;
}

} // namespace mattock
