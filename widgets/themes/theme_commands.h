#pragma once

#include "widgets/common/document/document.h"
#include "widgets/themes/sheet_originals.h"
#include "widgets/themes/theme_part.h"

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
    void reloadOriginals();

    Document& m_document;
    SheetOriginals m_originals;
};

} // namespace mattock
