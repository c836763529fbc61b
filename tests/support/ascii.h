#pragma once

#include "model/map/level.h"
#include "model/project/project.h"

#include <QString>

namespace mattock::test {

using Picture = std::vector<std::string>;

/// The built-in starter project, read once.
const Project& starter();

/// A map drawn in the starter's glyphs. Besides tiles: `<` or `@` is the start, `>` the exit, `*` a torch,
/// `g` a goblin, `r` a rat, `!` a healing potion, `$` gold, `k` key 1 and `L` a door with lock 1.
Map mapOf(const Picture& rows);
Level levelOf(const Picture& rows);
PiecePtr pieceOf(std::string name, PieceKind kind, const Picture& rows, std::vector<std::string> tags = {});

inline TypedValues lightValues(const Glow& glow)
{
    Entity light;
    setGlow(light, glow);
    return light.values;
}

inline TypedValues jointValues(JointUse use)
{
    return TypedValues{fields::way, std::string{jointWayNames[use.way]}}.set(fields::required, use.required);
}

/// The tiles of a map as rows joined by line breaks, for `QCOMPARE`.
QString drawn(const Map& map);
QString drawn(const Picture& rows);

} // namespace mattock::test
