#pragma once

#include "widgets/common/document/document.h"
#include "widgets/common/document/path_watch.h"
#include "widgets/themes/theme_part.h"

#include <QDateTime>

namespace mattock {

/// Opens the editor on a theme, or on the default one for an empty name, with `part` chosen.
/// Returns the name that the theme has afterwards.
std::string editTheme(Document& document, const std::string& name, QWidget& parent,
                      const ThemePart& part = {});

/// Adds and changes the document's themes, and keeps them in step with the designer's original sheets.
class ThemeCommands : public QObject {
    Q_OBJECT

public:
    explicit ThemeCommands(Document& document);

    /// Asks for a sheet and its sprites. Returns the new theme's name, or an empty one if there is none.
    std::string add(QWidget& parent);
    std::string edit(const std::string& name, QWidget& parent) { return editTheme(m_document, name, parent); }

Q_SIGNALS:
    void message(const QString& text);

private:
    void watchOriginals();
    void reloadOriginals();
    /// Whether the original may have been drawn on since the project's copy was made.
    bool isNewer(const QString& original, const Theme& theme) const;

    Document& m_document;
    PathWatch m_watch;
    /// When each original was last looked at, so that a reload that is undone stays undone.
    std::map<QString, QDateTime> m_seen;
};

} // namespace mattock
