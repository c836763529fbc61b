#pragma once

#include "model/map/chance.h"

#include <map>
#include <string>
#include <string_view>

namespace mattock {

/// What the SUBST and SHUFFLE lines of a Crawl vault do to each of its glyphs, as rolls of our chances.
class CrawlDraws {
public:
    struct Fate {
        /// The glyph that each roll leaves.
        std::string rolls;
        ChanceGroup group = noGroup;

        bool isCertain() const { return rolls.find_first_not_of(rolls.front()) == std::string::npos; }
    };

    /// `glyphs` are those that the map is drawn with.
    explicit CrawlDraws(std::string_view glyphs);

    // Each takes what follows the colon, and is false if that cannot be read.
    bool substitute(std::string_view line);
    bool shuffle(std::string_view line);

    const Fate& fateOf(char glyph) const { return m_fates.at(glyph); }
    ChanceGroup newGroup() { return ++m_groups; }
    /// False once a draw has followed another on the same cells, which then share the one roll.
    bool isExact() const { return m_isExact; }

private:
    /// For each glyph, what takes its place on each roll.
    using Replacements = std::map<char, std::string>;
    void apply(const Replacements& replacements, ChanceGroup group);

    std::map<char, Fate> m_fates;
    ChanceGroup m_groups = noGroup;
    bool m_isExact = true;
};

} // namespace mattock
