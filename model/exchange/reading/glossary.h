#pragma once

#include "model/exchange/reading/map_source.h"

namespace mattock {

/// A value, and where in its file it was first met.
struct Sighting {
    std::string from;
    /// "glyph '%'", "tile number 7".
    std::string label;
    /// " at pixel 4,9", where a line and a column cannot say it.
    std::string place;
    int line = 0;
    int column = 0;
    QImage picture;
    /// It is one of a tileset's many pictures, most of which are floor or wall.
    bool isArt = false;

    static Sighting ofGlyph(const std::string& glyph, int line, int column);
};

/// `--map 'FROM=TILE'`, quoted for a shell.
std::string mapOption(std::string_view from, std::string_view tile);

/// The one place where the values of a file get their meaning, so that every format asks in the same way.
class Glossary {
public:
    /// Files of one `vocabulary` share the rules that the project remembers.
    Glossary(const MapSource& source, std::string vocabulary);

    const MapSource& source() const { return m_source; }
    const Mapping& rules() const { return m_rules; }

    /// The user's rule for `from`, else its `usual` meaning, else the rule for all the rest.
    std::optional<Meaning> find(std::string_view from, const std::optional<Meaning>& usual = {}) const;
    /// Notes a value that cannot be left out. One without a meaning gets a stand-in, and is listed as
    /// unknown.
    Meaning settle(const Sighting& value, const std::optional<Meaning>& meaning) const;
    /// Notes a value that is left out unless it has a meaning.
    void note(const Sighting& value, const std::optional<Meaning>& meaning) const;

    /// Notes a value that `becomes` a new tile or kind.
    void noteNew(const Sighting& value, const std::string& becomes) const;

private:
    void record(const Sighting& value, const std::optional<Meaning>& meaning, bool isDispensable,
                const std::string& becomes = {}) const;

    const MapSource& m_source;
    std::string m_vocabulary;
    Mapping m_rules;
};

} // namespace mattock
