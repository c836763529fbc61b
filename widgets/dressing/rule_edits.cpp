#include "widgets/dressing/rule_edits.h"

#include "generators/dressing/dressing_choices.h"
#include "model/collections.h"
#include "model/game/content/game_presence.h"
#include "model/map/tile_set.h"
#include "model/project/numbering.h"

#include <QCoreApplication>

namespace mattock {

namespace {

/// Nine cells in reading order: `w` is walkable, `?` anything, and the rest are the built-in tiles' glyphs.
Grid<PatternCell> patternSpelt(std::string_view glyphs)
{
    const TileSet tiles;
    Grid<PatternCell> pattern{{3, 3}};
    std::ranges::transform(glyphs, pattern.cells().begin(), [&tiles](char glyph) {
        if (const std::optional<TileId> tile = tiles.findGlyph(glyph)) {
            return PatternCell{PatternCell::Test::Tile, tiles[*tile].name};
        }
        return PatternCell{glyph == 'w' ? PatternCell::Test::Walkable : PatternCell::Test::Anything};
    });
    return pattern;
}

std::vector<Sprite*> spritesPutBy(Dressing& dressing)
{
    std::vector<Sprite*> sprites;
    for (DressingRule& rule : dressing.rules) {
        for (DressingChoice& choice : rule.choices) {
            for (Sprite& sprite : choice.sprites.cells()) {
                sprites.push_back(&sprite);
            }
        }
    }
    std::erase_if(sprites, [](const Sprite* sprite) { return *sprite == noSprite; });
    return sprites;
}

} // namespace

std::vector<DressingRule> startingRules()
{
    const auto rule = [](const char* name, std::string_view glyphs, RuleTurns turns, int chance,
                         int spacing) {
        return DressingRule{.name = QCoreApplication::translate("mattock::Dressing", name).toStdString(),
                            .pattern = patternSpelt(glyphs),
                            .at = {1, 1},
                            .turns = turns,
                            .chance = chance,
                            .spacing = spacing};
    };
    using enum RuleTurns;
    return {rule(QT_TRANSLATE_NOOP("mattock::Dressing", "on floor"), "????.????", None, 8, 0),
            rule(QT_TRANSLATE_NOOP("mattock::Dressing", "in the open"), "wwww.wwww", None, 10, 4),
            rule(QT_TRANSLATE_NOOP("mattock::Dressing", "along a north wall"), "###?.????", None, 30, 1),
            rule(QT_TRANSLATE_NOOP("mattock::Dressing", "along any wall"), "###?.????", All, 15, 1),
            rule(QT_TRANSLATE_NOOP("mattock::Dressing", "in a corner"), "?#?#.w?w?", All, 60, 0),
            rule(QT_TRANSLATE_NOOP("mattock::Dressing", "on a wall's face"), "???###?w?", None, 40, 2),
            rule(QT_TRANSLATE_NOOP("mattock::Dressing", "beside a door"), "?#+?.w???", All, 50, 0),
            rule(QT_TRANSLATE_NOOP("mattock::Dressing", "at the water's edge"), "?~??.????", All, 30, 0)};
}

Rect resizedBounds(Size size, Side side, int by)
{
    const Point step = stepTo(side);
    return {std::min(step.x, 0) * by, std::min(step.y, 0) * by, size.width + (std::abs(step.x) * by),
            size.height + (std::abs(step.y) * by)};
}

bool canResizePattern(Size size, Side side, int by)
{
    const Rect bounds = resizedBounds(size, side, by);
    return !bounds.empty() && std::max(bounds.width, bounds.height) <= DressingRule::largestPattern;
}

void resizePattern(DressingRule& rule, Side side, int by)
{
    if (canResizePattern(rule.pattern.size(), side, by)) {
        const Rect bounds = resizedBounds(rule.pattern.size(), side, by);
        rule.pattern = rule.pattern.cropped(bounds);
        rule.at = {std::clamp(rule.at.x - bounds.x, 0, bounds.width - 1),
                   std::clamp(rule.at.y - bounds.y, 0, bounds.height - 1)};
    }
}

std::vector<EntityKind> kindsToPut(const Content& content)
{
    std::vector<EntityKind> offered = transformed(content.customKinds, EntityKind::copyOf);
    offered.insert(offered.end(), {kinds::decor, kinds::light});
    if (usesBuiltInGame(content)) {
        offered.insert(offered.end(), {kinds::chest, kinds::trap, kinds::item, kinds::monster});
    }
    std::erase_if(offered, [](const EntityKind& kind) { return !whyRulesCannotPut(kind).empty(); });
    return offered;
}

std::string freeRuleName(const Dressing& dressing, const std::string& wanted)
{
    return Numbering{}.freeName(
        wanted, [&dressing](const std::string& name) { return findNamed(dressing.rules, name) != nullptr; });
}

Grid<Sprite> enlistSprites(Dressing& dressing, const SheetName& sheet, Grid<Sprite> sprites)
{
    const int place = enlistSheet(dressing.sheets, sheet);
    for (Sprite& sprite : sprites.cells()) {
        sprite = sprite.inSheet(place);
    }
    return sprites;
}

void dropUnusedSheets(Dressing& dressing)
{
    const std::vector<Sprite*> sprites = spritesPutBy(dressing);
    const std::vector<int> used = transformed(sprites, [](const Sprite* sprite) { return sprite->sheet(); });
    // Those that stay keep their order, so that the file changes no more than it must.
    std::vector<SheetName> kept;
    std::vector<int> places;
    places.reserve(dressing.sheets.size());
    for (int sheet = 0; sheet < countOf(dressing.sheets); ++sheet) {
        places.push_back(contains(used, sheet) ? enlistSheet(kept, dressing.sheets[sheet]) : 0);
    }
    for (Sprite* sprite : sprites) {
        *sprite = sprite->inSheet(places.at(sprite->sheet()));
    }
    dressing.sheets = std::move(kept);
}

} // namespace mattock
