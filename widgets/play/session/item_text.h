#pragma once

#include "model/game/run/run.h"

#include <QCoreApplication>

namespace mattock {

/// Items and effects in a player's words.
struct ItemText {
    Q_DECLARE_TR_FUNCTIONS(ItemText)

public:
    static QString title(const Run& run, const Stack& stack);
    /// One fact a line. Unless it is `equipped` itself, its numbers are compared with those of the item that
    /// it would replace.
    static QStringList facts(const Run& run, const Stack& stack, bool equipped);
    static QString ofEffect(const EffectType& effect, int level);
    /// "5 slashing + 4 fire".
    static QString ofDamage(const std::vector<Damage>& damage);
};

} // namespace mattock
