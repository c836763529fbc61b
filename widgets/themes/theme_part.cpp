#include "widgets/themes/theme_part.h"

#include "model/art/stand_in_theme.h"
#include "model/collections.h"
#include "model/limits.h"
#include "model/project/edits/kind_sprites.h"
#include "widgets/common/controls/strings.h"

#include <QCoreApplication>

#include <set>

namespace mattock {

namespace {

/// Its sprites in the sheet of the first.
TilePick pickOfProp(const Grid<Sprite>& picture, const Theme& theme)
{
    TilePick pick;
    for (const Sprite sprite : picture.cells()) {
        if (sprite != noSprite
            && (pick.sheet.empty() || pick.sheet == theme.sheets.at(sprite.sheet()).name)) {
            pick.sheet = theme.sheets.at(sprite.sheet()).name;
            pick.cells.emplace_back(sprite.cell());
        }
    }
    return pick;
}

Grid<Sprite> propOfPick(const TilePick& pick, const Theme& theme)
{
    Rect block;
    for (const std::optional<Point>& cell : pick.cells) {
        block = cell ? block.united(Rect::at(*cell)) : block;
    }
    Grid<Sprite> picture{{std::min(block.width, limits::kindSide), std::min(block.height, limits::kindSide)}};
    for (const Point cell : picture.bounds()) {
        if (contains(pick.cells, std::optional{block.corner() + cell})) {
            picture[cell] = {theme.findSheet(pick.sheet).value_or(0), block.corner() + cell};
        }
    }
    return picture;
}

void addKindParts(std::vector<ThemePart>& parts, const CustomKind& kind, const Project& project)
{
    const bool hasPicture = std::ranges::any_of(
        project.themes, [&kind](const auto& theme) { return theme->props.contains(kind.name); });
    const ThemePart::Kind sort = hasPicture ? ThemePart::Kind::Prop : ThemePart::Kind::Entity;
    Entity sample{.kind = EntityKind::copyOf(kind)};
    sample.size = hasPicture ? kind.size : sample.size;
    parts.push_back({sort, kind.name, sample});
    for (const Side facing : std::span{allSides}.first(kind.hasFacing ? allSides.size() : 0)) {
        sample.facing = facing;
        parts.push_back({sort, facingSpriteKey(kind.name, facing), sample});
    }
}

} // namespace

QString ThemePart::label() const
{
    if (kind == Kind::Face) {
        return QCoreApplication::translate("ThemePart", "Wall face");
    }
    if (sample && sample->facing) {
        const QStringList ways{QObject::tr("north"), QObject::tr("east"), QObject::tr("south"),
                               QObject::tr("west")};
        return labelFor(sample->kind->name) + ": " + ways.at(static_cast<int>(*sample->facing));
    }
    return labelFor(name).replace('/', ": ");
}

std::vector<PickForm> ThemePart::forms() const
{
    using enum PickForm;
    if (kind != Kind::Tile) {
        return {kind == Kind::Entity ? Frames : Variants};
    }
    if (name == "wall") {
        return {Block, Quarters, Corners, Blob, Variants};
    }
    if (name == "door") {
        return {Door};
    }
    if (name == "floor") {
        return {Variants, Frames};
    }
    return {Variants, Block, Frames, Quarters, Corners, Blob};
}

TilePick ThemePart::pickIn(const ThemeRecipe& recipe) const
{
    TilePick pick{forms().front()};
    const auto& picks = kind == Kind::Tile ? recipe.tiles : recipe.entities;
    if (kind == Kind::Face) {
        pick = recipe.face;
    } else if (kind == Kind::Prop) {
        const auto prop = recipe.base.props.find(name);
        pick = prop != recipe.base.props.end() ? pickOfProp(prop->second, recipe.base) : pick;
    } else if (const auto found = picks.find(name); found != picks.end()) {
        pick = found->second;
    }
    pick.cells.resize(slotCount(pick.form).value_or(countOf(pick.cells)));
    return pick;
}

void ThemePart::setPick(ThemeRecipe& recipe, TilePick pick) const
{
    if (kind == Kind::Face) {
        recipe.face = std::move(pick);
    } else if (kind == Kind::Tile) {
        recipe.tiles[name] = std::move(pick);
    } else if (kind == Kind::Entity) {
        recipe.entities[name] = std::move(pick);
    } else if (pick.empty()) {
        recipe.base.props.erase(name);
    } else {
        recipe.base.props[name] = propOfPick(pick, recipe.base);
        // A theme's facings count only beside its usual picture.
        recipe.base.props.try_emplace(name.substr(0, name.find('/')), recipe.base.props[name]);
    }
}

std::vector<ThemePart> partsOf(const Theme& theme, const Project& project)
{
    const Content& content = *project.content;
    using Kind = ThemePart::Kind;
    std::vector<ThemePart> parts{{Kind::Tile, "wall"}, {Kind::Face, "wall"}};
    for (const Tile& tile : content.tiles.all()) {
        if (tile.name != "wall" && tile.name != "void") {
            parts.push_back({Kind::Tile, tile.name});
        }
    }
    parts.push_back({Kind::Entity, "player"});
    for (const CustomKind& kind : content.customKinds) {
        addKindParts(parts, kind, project);
    }
    std::set<std::string> entities;
    for (const Theme* source : {&theme, &standInTheme()}) {
        for (const auto& [entity, frames] : source->entities) {
            entities.insert(entity);
        }
    }
    const auto addTypes = [&entities](const std::string& kind, const auto& types) {
        for (const auto& type : types) {
            entities.insert(kind + '/' + type.name);
        }
    };
    addTypes("monster", content.monsters);
    addTypes("item", content.items);
    addTypes("light", content.lights);
    addTypes("decor", content.decor);
    for (const ThemePart& part : parts) {
        if (part.kind == Kind::Entity || part.kind == Kind::Prop) {
            entities.erase(part.name);
        }
    }
    for (const std::string& entity : entities) {
        parts.push_back({Kind::Entity, entity});
    }
    return parts;
}

std::optional<int> findPart(const std::vector<ThemePart>& parts, const ThemePart& wanted)
{
    const auto isTile = [](const ThemePart& part) {
        return part.kind == ThemePart::Kind::Tile || part.kind == ThemePart::Kind::Face;
    };
    for (const std::string& name : {wanted.name, wanted.name.substr(0, wanted.name.find('/'))}) {
        const auto found = std::ranges::find_if(parts, [&](const ThemePart& part) {
            return part.name == name && isTile(part) == isTile(wanted);
        });
        if (found != parts.end()) {
            return static_cast<int>(found - parts.begin());
        }
    }
    return std::nullopt;
}

} // namespace mattock
