#include "model/project/edits/kind_sprites.h"

#include "model/project/edits/content_patch.h"

#include <fmt/core.h>

namespace mattock {

namespace {

bool isMattocksSprite(std::string_view key)
{
    return contains(std::array<std::string_view, 4>{"player", "note", "effect", "filth"}, key);
}

std::vector<std::string> spriteKeysOfKind(const std::string& kind)
{
    std::vector<std::string> keys =
        transformed(allSides, [&kind](Side facing) { return facingSpriteKey(kind, facing); });
    keys.push_back(kind);
    return keys;
}

} // namespace

std::string facingSpriteKey(std::string_view kind, Side facing)
{
    return fmt::format("{}/{}", kind, compassNames[facing]);
}

std::string whyNoSpritesFor(std::string_view kind)
{
    if (isMattocksSprite(kind)) {
        return fmt::format("themes keep the name '{}' for a sprite of Mattock's own", kind);
    }
    return contains(kind, '/') ? "a kind's name cannot have a '/', which themes put before a facing" : "";
}

void copyKindSprites(Theme& theme, const std::string& from, const std::string& to)
{
    const std::vector<std::string> sources = spriteKeysOfKind(from);
    const std::vector<std::string> targets = spriteKeysOfKind(to);
    for (std::size_t index = 0; index < sources.size(); ++index) {
        if (const auto frames = theme.entities.find(sources[index]); frames != theme.entities.end()) {
            theme.entities[targets[index]] = frames->second;
        }
        if (const auto picture = theme.props.find(sources[index]); picture != theme.props.end()) {
            theme.props[targets[index]] = picture->second;
        }
    }
}

void dropKindSprites(Theme& theme, const std::string& kind)
{
    for (const std::string& key : spriteKeysOfKind(kind)) {
        if (!isMattocksSprite(key)) {
            theme.entities.erase(key);
        }
        theme.props.erase(key);
    }
}

Patch dropSprites(const Project& project, const std::string& kind, std::optional<Side> facing)
{
    if (facing) {
        return changingEach(project, [key = facingSpriteKey(kind, *facing)](Theme& theme) {
            theme.entities.erase(key);
            theme.props.erase(key);
        });
    }
    if (isMattocksSprite(kind)) {
        refuseContentEdit(whyNoSpritesFor(kind) + "; rename the kind first");
    }
    return changingEach(project, [&kind](Theme& theme) { dropKindSprites(theme, kind); });
}

} // namespace mattock
