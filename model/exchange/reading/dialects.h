#pragma once

#include "model/exchange/reading/mapping.h"

#include <QChar>

#include <map>

namespace mattock {

/// What the glyphs of one way of drawing maps in text usually mean.
using Dialect = std::map<QChar, Meaning>;

/// The project's own glyphs, with `<` or `@` for the start and `>` for the exit. Lines and blocks are wall.
Dialect ownDialect(const TileSet& tiles);
/// The same, but `-` is floor, `/` and `\` are doors, and `.` is the outside.
Dialect dashDialect(const TileSet& tiles);
/// The same, but `-` and `|` are wall.
Dialect typedBoxDialect(const TileSet& tiles);
/// That of the Moving AI Lab's benchmarks.
Dialect movingAiDialect(const TileSet& tiles);
/// That of the vaults of Dungeon Crawl Stone Soup.
Dialect crawlDialect(const Content& content);

std::optional<Meaning> meaningIn(const Dialect& dialect, QChar glyph);

/// Keeps only the first start and the first exit, where stairs stood for several.
void dropSpareMarkers(Map& map);

} // namespace mattock
