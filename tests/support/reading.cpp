#include "tests/support/reading.h"

#include "model/files/maps/entity_json.h"
#include "model/files/maps/map_json.h"
#include "tests/support/ascii.h"
#include "tests/support/wording.h"

#include <fmt/format.h>

namespace mattock::test {

QString Reading::entities() const
{
    QStringList parts;
    for (const Entity& entity : map().entities) {
        parts += QString::fromStdString(
            fmt::format("{} {},{}", Meaning::of(entity).name({}), entity.at.x, entity.at.y));
    }
    return parts.join("; ");
}

QString Reading::entityLines() const
{
    QString lines;
    for (const Entity& entity : map().entities) {
        lines += QString::fromStdString(writeEntity(entity).text()).remove('"') + '\n';
    }
    return lines;
}

Reading read(const std::string& bytes, const std::vector<std::string>& rules, const std::string& layer)
{
    Mapping mapping;
    for (const std::string& rule : rules) {
        mapping.add(rule, *starter().content);
    }
    Reading reading;
    ReadingNotes notes;
    reading.cells = sentenceOf([&] {
        reading.maps = readMaps({.file = "map",
                                 .bytes = bytes,
                                 .content = *starter().content,
                                 .mapping = mapping,
                                 .layer = layer,
                                 .notes = &notes});
    });
    reading.cells = reading.maps.empty() ? reading.cells : drawn(reading.maps.front().level.map);
    for (const Problem& warning : notes.warnings) {
        reading.warnings += QString::fromStdString(describe(warning)) + '\n';
    }
    return reading;
}

} // namespace mattock::test
