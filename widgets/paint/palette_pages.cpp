#include "widgets/paint/palette_pages.h"

#include "model/game/content/game_presence.h"

namespace mattock {
namespace {

/// A few to start from, those of the open piece, and the one on the brush.
std::vector<Ink> chancesOffered(const PaintSession& session)
{
    std::vector<Ink> inks{Chance{{{TileId::Wall, 30}}},
                          Chance{{{TileId::Wall, 50}}, TileId::Floor, 1},
                          Chance{{{TileId::Floor, 50}}, TileId::Wall, 1},
                          Chance{{{TileId::Door, 50}}, TileId::Wall},
                          Chance{{{TileId::Water, 40}}},
                          Chance{{{TileId::Grass, 50}}}};
    const auto add = [&inks](const Chance& chance) {
        const auto isIt = [&chance](const Ink& ink) { return std::get<Chance>(ink) == chance; };
        if (std::ranges::none_of(inks, isIt)) {
            inks.emplace_back(chance);
        }
    };
    for (const ChanceCell& cell :
         session.piece() ? std::span{session.piece()->map.chances} : std::span<const ChanceCell>{}) {
        add(cell.chance);
    }
    if (const auto* held = std::get_if<Chance>(&session.ink())) {
        add(*held);
    }
    return inks;
}

} // namespace

std::vector<Ink> inksOn(PalettePage page, const PaintSession& session)
{
    const Content& content = session.document().content();
    const bool isOfTheGame =
        page == PalettePage::Monsters || page == PalettePage::Items || page == PalettePage::Sites;
    if (isOfTheGame && !usesBuiltInGame(content)) {
        return {};
    }
    std::vector<Ink> inks;
    const auto addTypes = [&](const EntityKind& kind, const std::vector<std::string>& types) {
        for (const std::string& type : types) {
            inks.emplace_back(entityOfType(kind, type, content));
        }
    };
    const auto addKinds = [&](std::initializer_list<EntityKind> kinds) {
        for (const EntityKind& kind : kinds) {
            // A kind of the project's own may have taken a built-in one's name.
            if (kind->isCustom || contains(content.kinds, kind)) {
                addTypes(kind, {""});
            }
        }
    };
    switch (page) {
    case PalettePage::Tiles:
        std::ranges::copy(content.tiles.ids(), std::back_inserter(inks));
        // Void is the first tile, but the least wanted.
        std::ranges::rotate(inks, inks.begin() + 1);
        addKinds({kinds::start, kinds::exit, kinds::sealed, kinds::joint});
        break;
    case PalettePage::Chances: return chancesOffered(session);
    case PalettePage::OwnKinds:
        for (const CustomKind& kind : content.customKinds) {
            addKinds({EntityKind::copyOf(kind)});
        }
        break;
    case PalettePage::Monsters:
        addKinds({kinds::monster});
        addTypes(kinds::monster, namesOf(content.monsters));
        break;
    case PalettePage::Items:
        addKinds({kinds::item, kinds::chest});
        addTypes(kinds::item, namesOf(content.items));
        break;
    case PalettePage::Mechanisms:
        addKinds({kinds::lock, kinds::key, kinds::gate, kinds::lever, kinds::plate, kinds::secret,
                  kinds::oneWay, kinds::linkedStairs});
        addTypes(kinds::trap, namesOf(content.traps));
        break;
    case PalettePage::Lights: addTypes(kinds::light, namesOf(content.lights)); break;
    case PalettePage::Decor: addTypes(kinds::decor, namesOf(content.decor)); break;
    case PalettePage::Sites:
        addTypes(kinds::site, {"shop", "inn", "hire", "warp"});
        addTypes(kinds::site, terrainNames());
        addTypes(kinds::companion, namesOf(content.companions));
        break;
    }
    return inks;
}

} // namespace mattock
