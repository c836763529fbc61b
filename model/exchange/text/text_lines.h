#pragma once

#include <QString>

#include <functional>
#include <optional>

// What one line of a text file is, seen by itself.

namespace mattock {

/// Tells the letters that are cells from those of a title.
using IsGlyph = std::function<bool(QChar)>;

/// A row of a map, and where it stands in its file.
struct TextRow {
    QString cells;
    int line = 0;
    /// Of its first cell, from 1.
    int column = 1;
    int columnsPerCell = 1;
    /// It is a string in source code.
    bool isQuoted = false;
    /// No row follows on from it: a bracket closes its list, or it is a constant for one sign.
    bool endsList = false;
};

/// The line without its quotes or a comment after it. It is left empty if the line only frames a map.
TextRow rowIn(const QString& raw, int number, const IsGlyph& isGlyph);
/// A row from a spreadsheet, with one cell between each two tabs, as plain cells.
QString withoutTabs(const QString& line);

/// The line without its heading or comment marks, if it is words rather than cells.
std::optional<QString> titleIn(const QString& line, const IsGlyph& isGlyph);
/// What a comment says, if the line is one. A row can start like a comment, as in `# . . +`.
std::optional<QString> commentIn(const QString& line, const IsGlyph& isGlyph);
/// Dashes or equals signs alone.
bool isRule(const QString& line);
/// Whether every second character is a space.
bool isSpacedOut(QStringView cells);

} // namespace mattock
