#include "app/cli/map_reading.h"

#include "app/cli/printing.h"

namespace mattock {

void MapReading::declare(Options& options)
{
    options.add("--layer", "NAME", m_layer,
                "The one layer or group to take cells from; all of them if left out");
    options.add("--map", "FROM=TILE", m_rules,
                "What a glyph, colour, number or object type stands for; * is all the rest");
    options.flag("--every-pixel", m_everyPixel,
                 "Takes each pixel of a bitmap for a cell, even if it looks enlarged");
}

std::vector<std::string> MapReading::with(const Project& project,
                                          const std::function<void(const ReadOptions&)>& read) const
{
    ReadingNotes notes;
    ReadOptions options{.layer = m_layer.value_or(""), .notes = &notes, .keepsEveryPixel = m_everyPixel};
    try {
        for (const std::string& rule : m_rules) {
            options.mapping.add(rule, *project.content);
        }
    } catch (const Failure& failure) {
        throw UsageError{failure.what()};
    }
    try {
        read(options);
    } catch (const Failure&) {
        // A missing tileset is often why a number is unknown.
        std::erase_if(notes.warnings, [](const Problem& warning) { return warning.rule != missingFileRule; });
        tellAll(notes.warnings);
        throw;
    }
    tellAll(notes.warnings);
    return notes.referredFiles;
}

} // namespace mattock
