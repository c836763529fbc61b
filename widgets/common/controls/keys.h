#pragma once

#include "model/grid/geometry.h"

#include <Qt>

#include <optional>

namespace mattock {

inline bool isEnterKey(int key)
{
    return key == Qt::Key_Return || key == Qt::Key_Enter;
}

inline bool isDeleteKey(int key)
{
    return key == Qt::Key_Delete || key == Qt::Key_Backspace;
}

/// The step that an arrow key stands for; nothing for any other key.
inline std::optional<Point> arrowStep(int key)
{
    constexpr std::array arrows{Qt::Key_Up, Qt::Key_Right, Qt::Key_Down, Qt::Key_Left};
    for (std::size_t way = 0; way < arrows.size(); ++way) {
        if (key == arrows[way]) {
            return fourSteps[way];
        }
    }
    return std::nullopt;
}

} // namespace mattock
