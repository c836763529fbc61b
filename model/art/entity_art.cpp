#include "model/art/entity_art.h"

#include "model/art/autotiler.h"
#include "model/art/stand_in_theme.h"
#include "model/map/wide_doors.h"

#include <fmt/core.h>

namespace mattock {

namespace {

std::span<const Sprite> framesAt(const Theme& theme, const std::string& key)
{
    const auto found = theme.entities.find(key);
    return found == theme.entities.end() ? std::span<const Sprite>{} : found->second;
}

bool isPassage(const Entity& entity)
{
    return entity.kind == kinds::oneWay || entity.kind == kinds::linkedStairs;
}

/// The usual frames of a one-way passage lead south, and would mislead for any other facing.
std::span<const Sprite> framesOfPassage(const Theme& theme, const Entity& entity)
{
    const std::span turned = facingFramesOf(theme, entity);
    return turned.empty() && entity.facing.value_or(Side::Down) == Side::Down ? framesOf(theme, entity)
                                                                              : turned;
}

/// `preferred`, or else the first that has a picture for the kind; null if none has.
const Theme* themeWithProp(const Entity& entity, const Theme& preferred, const ThemeSet& themes)
{
    const auto hasIt = [&entity](const Theme& theme) { return theme.props.contains(entity.kind->name); };
    if (!entity.kind->isCustom) {
        return nullptr;
    }
    const auto found = std::ranges::find_if(themes.all(), hasIt);
    if (found == themes.all().end()) {
        return nullptr;
    }
    return hasIt(preferred) ? &preferred : &*found;
}

Grid<Sprite> pictureFacing(const Theme& theme, const Entity& entity)
{
    constexpr Orientation mirror{1};
    constexpr Orientation transpose{4};
    const KindDefinition& kind = *entity.kind;
    const bool isCrosswise = entity.size != kind.size && entity.size == transpose.apply(kind.size);
    const Side facing = entity.facing.value_or(isCrosswise ? Side::Right : Side::Down);
    const auto pictureFor = [&](Side side) {
        return theme.props.find(fmt::format("{}/{}", kind.name, compassNames[side]));
    };
    if (const auto own = pictureFor(facing); own != theme.props.end()) {
        return own->second;
    }
    if (const auto other = pictureFor(mirror.apply(facing)); other != theme.props.end()) {
        return turnedPicture(other->second, mirror);
    }
    const Grid<Sprite>& usual = theme.props.find(kind.name)->second;
    if (entity.turn == mirror || (usual.size() == kind.size && entity.turn != Orientation{})) {
        return turnedPicture(usual, entity.turn);
    }
    return isCrosswise ? turnedPicture(usual, transpose) : usual;
}

} // namespace

std::span<const Sprite> facingFramesOf(const Theme& theme, const Entity& entity)
{
    return entity.facing
               ? framesAt(theme, fmt::format("{}/{}", entity.kind->name, compassNames[*entity.facing]))
               : std::span<const Sprite>{};
}

std::span<const Sprite> framesInPlace(const Theme& theme, const Entity& entity, const Grid<TileId>& cells,
                                      const TileSet& tiles)
{
    if (isFreeForm(entity.kind)) {
        const std::span turned = facingFramesOf(theme, entity);
        return turned.empty() ? framesOf(theme, entity) : turned;
    }
    if (isPassage(entity)) {
        return framesOfPassage(theme, entity);
    }
    const std::string_view kind = entity.kind->name;
    if (const Side facing = entity.facing.value_or(Side::Down); facing != Side::Down) {
        return framesAt(theme, fmt::format("{}/{}/{}", kind, entity.type, compassNames[facing]));
    }
    if (standsOnDoor(entity.kind) && wayThrough(cells, entity.at, tiles).x != 0) {
        if (const std::span frames = framesAt(theme, fmt::format("{}/side", kind)); !frames.empty()) {
            return frames;
        }
    }
    return framesOf(theme, entity);
}

const Theme& themeOf(const Entity& entity, const MapArt& art, const ThemeSet& themes)
{
    const Theme& local = themes.at(art, entity.at);
    if (isPassage(entity)) {
        const Theme& own = framesOfPassage(local, entity).empty() ? themes.main() : local;
        return framesOfPassage(own, entity).empty() ? themes.named(standInTheme().name) : own;
    }
    return &local == &themes.main() || framesOf(local, entity).empty() ? themes.main() : local;
}

bool isProp(const Entity& entity, const ThemeSet& themes)
{
    return themeWithProp(entity, themes.main(), themes) != nullptr;
}

std::optional<PropPicture> propPictureOf(const Entity& entity, const MapArt& art, const ThemeSet& themes)
{
    const Theme* theme = themeWithProp(entity, themes.at(art, entity.at), themes);
    if (theme == nullptr) {
        return std::nullopt;
    }
    PropPicture picture{pictureFacing(*theme, entity)};
    const Rect ground = entity.footprint();
    picture.corner = {ground.x + ((ground.width - picture.cells.width()) / 2),
                      ground.bottom() - picture.cells.height()};
    return picture;
}

} // namespace mattock
