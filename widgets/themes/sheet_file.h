#pragma once

#include "model/art/theme.h"

#include <QString>

#include <optional>
#include <string>

class QWidget;

namespace mattock {

/// A designer's PNG file, as it was read. The project keeps a copy, and the window follows the original.
struct SheetFile {
    QString path;
    std::string png;

    /// Throws a `Failure` unless the file is a picture that can be a sheet.
    static SheetFile read(const QString& path);
    /// Asks for a file, says so if it will not do, and remembers it.
    static std::optional<SheetFile> choose(QWidget& parent);

    std::string fileName() const;
    /// As a sheet that `theme` could take, with a guess at its grid.
    Sheet sheetFor(const Theme& theme) const;
    /// Notes where these bytes came from. The path belongs to this computer, so it stays out of the project.
    void remember() const;
    /// Empty for a sheet that was not chosen on this computer.
    static QString originOf(const std::string& png);
};

} // namespace mattock
