#include "model/exchange/reading/glossary.h"

#include "model/exchange/reading/unknown_values.h"

#include <fmt/format.h>

#include <algorithm>

namespace mattock {

Sighting Sighting::ofGlyph(const std::string& glyph, int line, int column)
{
    return {.from = glyph, .label = fmt::format("glyph '{}'", glyph), .line = line, .column = column};
}

std::string mapOption(std::string_view from, std::string_view tile)
{
    return fmt::format("--map {0}{1}={2}{0}", from.find('\'') == std::string_view::npos ? '\'' : '"', from,
                       tile);
}

Glossary::Glossary(const MapSource& source, std::string vocabulary)
    : m_source{source}, m_vocabulary{std::move(vocabulary)}
{
    if (const auto remembered = source.remembered.find(m_vocabulary); remembered != source.remembered.end()) {
        for (const std::string& rule : remembered->second) {
            try {
                m_rules.add(rule, source.content);
            } catch (const Failure&) {
                source.warn(
                    fmt::format("the project's rule '{}' names no tile or entity, and was not used", rule));
            }
        }
    }
    m_rules.add(source.mapping);
}

std::optional<Meaning> Glossary::find(std::string_view from, const std::optional<Meaning>& usual) const
{
    if (const Meaning* given = m_rules.find(from)) {
        return *given;
    }
    return usual || m_rules.rest() == nullptr ? usual : *m_rules.rest();
}

Meaning Glossary::settle(const Sighting& value, const std::optional<Meaning>& meaning) const
{
    record(value, meaning, false);
    return meaning ? *meaning : Meaning{m_source.unknown->standInFor(value, m_source.file)};
}

void Glossary::note(const Sighting& value, const std::optional<Meaning>& meaning) const
{
    record(value, meaning, true);
}

void Glossary::noteNew(const Sighting& value, const std::string& becomes) const
{
    record(value, std::nullopt, true, becomes);
}

void Glossary::record(const Sighting& value, const std::optional<Meaning>& meaning, bool isDispensable,
                      const std::string& becomes) const
{
    // A photograph has a colour for every pixel.
    constexpr std::size_t mostTerms = 400;
    if (m_source.notes == nullptr) {
        return;
    }
    std::vector<Term>& terms = m_source.notes->terms;
    const auto known = std::ranges::find_if(
        terms, [&](const Term& term) { return term.from == value.from && term.vocabulary == m_vocabulary; });
    if (known == terms.end() && terms.size() < mostTerms) {
        terms.push_back(
            {m_vocabulary, value.from, value.label, meaning, isDispensable, value.picture, {}, becomes});
    } else if (known != terms.end() && !meaning && !isDispensable) {
        known->meaning.reset();
        known->isDispensable = false;
    }
}

} // namespace mattock
