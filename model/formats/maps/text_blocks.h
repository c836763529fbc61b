#pragma once

#include "model/formats/maps/map_source.h"

#include <QString>

#include <functional>
#include <optional>
#include <vector>

namespace mattock {

/// A row of a map, and where it stands in its file.
struct TextRow {
    QString cells;
    int line = 0;
    /// Of its first cell, from 1.
    int column = 1;
    int columnsPerCell = 1;
};

struct TextBlock {
    QString title;
    std::vector<TextRow> rows;
};

/// The line without its heading or comment marks, if it is words rather than cells.
std::optional<QString> titleIn(const QString& line, const std::function<bool(QChar)>& isGlyph);

/// Finds the maps in text as people really keep it: between blank lines or Markdown fences, under titles,
/// indented, spaced out, copied from a spreadsheet, or quoted as in source code. `isGlyph` tells the letters
/// that are cells from those of a title.
std::vector<TextBlock> findTextBlocks(const MapSource& source, const QString& text,
                                      const std::function<bool(QChar)>& isGlyph);

// These throw a `Failure` as soon as a map is sure to be too large, long before its size is known.
void checkLineLength(const MapSource& source, QStringView line, int number);
/// `cells` is how many the newest of a map's `rows` has at least.
void checkNewRow(const MapSource& source, std::size_t rows, std::size_t cells, int line);

} // namespace mattock
