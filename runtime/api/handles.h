#pragma once

#include "model/files/art/sprite_numbers.h"
#include "runtime/core/level_state.h"
#include "runtime/core/made_level.h"
#include "runtime/include/mattock.h"

#include <nlohmann/json_fwd.hpp>

// What the handles of `mattock.h` hold, and what keeps exceptions from crossing it.

struct mattock_kit {
    std::shared_ptr<const mattock::OpenKit> open;
};

/// It keeps whatever it has given out a pointer to.
struct mattock_level {
    mattock::MadeLevel made;
    mattock::Lazy<mattock::LevelState> lazyState;
    mattock::Lazy<mattock::SpriteNumbers> themeSprites;
    mattock::Lazy<std::pair<mattock::Size, std::string>> sheetPixels;
    std::string lightPixels;
    /// By what they are the values of.
    std::map<const void*, std::shared_ptr<const nlohmann::json>> values;

    const mattock::Level& level() const { return made.level(); }

    mattock::LevelState& state()
    {
        return lazyState.get([this] { return mattock::LevelState{made.level(), made.art()}; });
    }

    /// Null if the index is out of range.
    const mattock::Entity* entity(int index)
    {
        const std::vector<mattock::NumberedEntity>& shown = made.art().entities;
        return index >= 0 && index < mattock::countOf(shown) ? &level().map.entities[shown[index].index]
                                                             : nullptr;
    }
};

namespace mattock {

/// What `answer` gives, or `otherwise` if there is no level or it throws.
template <class Answer, class Result = std::invoke_result_t<Answer>>
Result guarded(const mattock_level* level, Answer answer,
               std::type_identity_t<Result> otherwise = {}) noexcept
{
    try {
        return level != nullptr ? answer() : otherwise;
    } catch (...) {
        return otherwise;
    }
}

inline mattock_point forGame(Point cell)
{
    return {cell.x, cell.y};
}

inline mattock_rect forGame(Rect area)
{
    return {area.x, area.y, area.width, area.height};
}

/// Copies as many as fit, and gives the number of all.
template <class Item, class Out>
int handOut(const std::vector<Item>& items, Out* out, int capacity)
{
    for (int index = 0; out != nullptr && index < std::min(capacity, countOf(items)); ++index) {
        out[index] = forGame(items[index]);
    }
    return countOf(items);
}

/// For a result that the caller may not want.
template <class T>
void storeIn(T* place, std::type_identity_t<T> value)
{
    if (place != nullptr) {
        *place = value;
    }
}

} // namespace mattock
