#pragma once

#include "model/problems/problem.h"
#include "model/project/edits/document_edits.h"

// What the edits of the content share.
namespace mattock {

[[noreturn]] inline void refuseContentEdit(std::string reason)
{
    throw Failure{"content-edit", std::move(reason)};
}

/// Empty if that is the content already.
inline Patch contentPatch(const Project& project, Content content)
{
    content.refreshKinds();
    return content == *project.content
               ? Patch{}
               : Patch{ContentEdit{project.content, std::make_shared<const Content>(std::move(content))}};
}

/// For a new kind or tile. Each is far from the one before it, and all show on a dark floor.
inline Color colorAfter(Color last)
{
    constexpr std::array<Color, 7> colors{{{0x6c, 0xc4, 0xe8},
                                           {0xf0, 0x88, 0x48},
                                           {0x78, 0xd0, 0x78},
                                           {0xe8, 0x70, 0xb0},
                                           {0xf0, 0xd0, 0x58},
                                           {0xa8, 0x88, 0xf0},
                                           {0xe8, 0x58, 0x58}}};
    const auto place = static_cast<std::size_t>(std::ranges::find(colors, last) - colors.begin());
    return colors.at((place + 1) % colors.size());
}

/// A change for `changingEach` that runs `change` on the accepted level of each pin. A pin then reports no
/// difference where only a name has changed.
template <class Change>
auto inPinnedLevels(const Change& change)
{
    return [change](Preset& preset) {
        for (Pin& pin : preset.pins) {
            Level level = *pin.accepted;
            change(level);
            pin.accepted = std::make_shared<const Level>(std::move(level));
        }
    };
}

} // namespace mattock
