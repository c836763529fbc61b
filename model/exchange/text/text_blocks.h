#pragma once

#include "model/exchange/reading/map_source.h"
#include "model/exchange/text/text_lines.h"

namespace mattock {

struct TextBlock {
    QString title;
    std::vector<TextRow> rows;
};

/// Finds the maps in text as people really keep it: between blank lines or Markdown fences, under titles,
/// indented, spaced out, copied from a spreadsheet, or quoted as in source code.
std::vector<TextBlock> findTextBlocks(const MapSource& source, const QString& text, const IsGlyph& isGlyph);

// These throw a `Failure` as soon as a map is sure to be too large, long before its size is known.
void checkLineLength(const MapSource& source, QStringView line, int number);
/// `cells` is how many the newest of a map's `rows` has at least.
void checkNewRow(const MapSource& source, std::size_t rows, std::size_t cells, int line);

} // namespace mattock
