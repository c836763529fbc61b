#pragma once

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
std::vector<TextBlock> findTextBlocks(const QString& text, const std::function<bool(QChar)>& isGlyph);

} // namespace mattock
