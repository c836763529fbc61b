#include "model/project/edits/theme_edits.h"

#include "model/project/edits/content_patch.h"

namespace mattock {

Patch replacingTheme(const Project& project, const std::string& name,
                     const std::shared_ptr<const Theme>& replacement, const SheetRenames& renames)
{
    const Mentions<Theme> mentions{{name, replacement->name}};
    const auto follow = [&](std::vector<SheetName>& sheets) {
        for (SheetName& each : sheets) {
            if (const auto renamed = renames.find(each.sheet);
                each.theme == name && renamed != renames.end()) {
                each.sheet = renamed->second;
            }
        }
    };
    const Overloaded change{[&](Piece& piece) {
                                follow(piece.map.art.sheets);
                                mentions(piece);
                            },
                            [&](Dressing& dressing) {
                                follow(dressing.sheets);
                                mentions(dressing);
                            },
                            [&](Preset& preset) {
                                if (!renames.empty()) {
                                    inPinnedLevels([&](Level& level) { follow(level.map.art.sheets); })(
                                        preset);
                                }
                                mentions(preset);
                            },
                            [&](Campaign& campaign) { mentions(campaign); }};
    return changingEach(project, change,
                        {EditOf<Theme>{project.theme(name), replacement, project.placeOf<Theme>(name)}});
}

std::vector<DocumentName> paintedFrom(const Project& project, const std::string& theme,
                                      const std::string& sheet)
{
    const auto isSought = [&](const SheetName& name) {
        return name.theme == theme && (sheet.empty() || name.sheet == sheet);
    };
    const auto hasSprite = [&](const Grid<Sprite>& sprites, const std::vector<SheetName>& sheets) {
        return std::ranges::any_of(sprites.cells(), [&](Sprite sprite) {
            return sprite != noSprite && isSought(sheets.at(sprite.sheet()));
        });
    };
    std::vector<DocumentName> users;
    for (const PiecePtr& piece : project.pieces) {
        const MapArt& art = piece->map.art;
        if (std::ranges::any_of(art.layers,
                                [&](const ArtLayer& layer) { return hasSprite(layer.cells, art.sheets); })) {
            users.push_back({Project::kindOf<Piece>.noun, piece->name});
        }
    }
    for (const Dressing& dressing : project.dressings) {
        const auto putsOne = [&](const DressingChoice& choice) {
            return hasSprite(choice.sprites, dressing.sheets);
        };
        if (std::ranges::any_of(dressing.rules, [&](const DressingRule& rule) {
                return std::ranges::any_of(rule.choices, putsOne);
            })) {
            users.push_back({Project::kindOf<Dressing>.noun, dressing.name});
        }
    }
    return users;
}

} // namespace mattock
