#include "tests/support/ascii.h"

#include "model/disk/project_loading.h"
#include "model/exchange/import/map_files.h"
#include "model/game/content/spawning.h"

namespace mattock::test {

namespace {

std::optional<Entity> entityFor(char glyph)
{
    const Content& content = *starter().content;
    switch (glyph) {
    case '@':
    case '<': return Entity{.kind = kinds::start};
    case '>': return Entity{.kind = kinds::exit};
    case '*': return entityOfType(kinds::light, "torch", content);
    case 'g': return entityOfType(kinds::monster, "goblin", content);
    case 'r': return entityOfType(kinds::monster, "rat", content);
    case '!': return entityOfType(kinds::item, "healing-potion", content);
    case '$': return entityOfType(kinds::item, "gold", content);
    case 'k': return Entity{.kind = kinds::key, .values = {fields::key, 1}};
    case 'L': return Entity{.kind = kinds::lock, .values = {fields::key, 1}};
    default: return std::nullopt;
    }
}

} // namespace

const Project& starter()
{
    static const Project project = loadStarterProject().project;
    return project;
}

Map mapOf(const Picture& rows)
{
    Map map{{countOf(rows.front()), countOf(rows)}, TileId::Void};
    for (const Point cell : map.bounds()) {
        const char glyph = rows.at(cell.y).at(cell.x);
        const std::optional<Entity> entity = entityFor(glyph);
        const TileId underEntity = glyph == 'L' ? TileId::Door : TileId::Floor;
        const auto tile = entity ? underEntity : starter().content->tiles.findGlyph(glyph);
        if (!tile) {
            throw std::invalid_argument{std::string{"the picture has the unknown glyph "} + glyph};
        }
        Meaning{*tile, entity}.paint(map, cell);
    }
    return map;
}

Level levelOf(const Picture& rows)
{
    return {.theme = starter().theme({})->name, .tileSet = starter().content->tiles, .map = mapOf(rows)};
}

PiecePtr pieceOf(std::string name, PieceKind kind, const Picture& rows, std::vector<std::string> tags)
{
    return std::make_shared<const Piece>(
        Piece{.name = std::move(name), .kind = kind, .tags = std::move(tags), .map = mapOf(rows)});
}

QString drawn(const Map& map)
{
    Map tilesAlone = map;
    tilesAlone.entities.clear();
    return QString::fromStdString(writeTextMap(tilesAlone, starter().content->tiles));
}

QString drawn(const Picture& rows)
{
    QString text;
    for (const std::string& row : rows) {
        text += QString::fromStdString(row) + '\n';
    }
    return text;
}

} // namespace mattock::test
