#include "model/exchange/writing/writers.h"

#include "model/art/prop_kinds.h"
#include "model/files/json/limit_checks.h"
#include "model/files/saving/free_paths.h"

#include <QBuffer>
#include <QCryptographicHash>

#include <fmt/format.h>

#include <new>

namespace mattock {

namespace {

/// Whether all that the project has of its own is props, and the map holds none of them.
bool hasNothingToDeclare(const MapExport& job)
{
    const auto isOwn = [](const Entity& entity) { return entity.kind->isCustom; };
    return job.definitions != nullptr && job.definitions->fields.empty()
           && std::ranges::none_of(job.level.map.entities, isOwn)
           && ownKindsBesidesProps(*job.definitions, job.themes).empty();
}

} // namespace

std::string encoded(const QImage& image, const char* format)
{
    // For a PNG, a high "quality" only means light, quick compression.
    constexpr int quality = 70;
    QBuffer buffer;
    if (!image.save(&buffer, format, quality)) {
        throw std::bad_alloc{};
    }
    return buffer.data().toStdString();
}

std::string addCompanion(WrittenMap& map, std::string_view stem, std::string_view ending,
                         const std::string& bytes)
{
    const QByteArray digest =
        QCryptographicHash::hash(QByteArrayView{bytes}, QCryptographicHash::Sha256).left(4);
    std::string name = fmt::format("{}-{}{}", fileStemFor(stem), digest.toHex().toStdString(), ending);
    map.companions[name] = bytes;
    return name;
}

std::string addPicture(WrittenMap& map, std::string_view stem, const std::string& bytes)
{
    return addCompanion(map, stem, ".png", bytes);
}

std::string addOwnPicture(WrittenMap& map, const std::string& file, const std::string& bytes,
                          const InTheWay& isInTheWay)
{
    std::string name = file.substr(file.find_last_of("/\\:") + 1);
    const std::string folded = lowered(name);
    const auto twin =
        std::ranges::find(map.companions, folded, [](const auto& entry) { return lowered(entry.first); });
    if (twin != map.companions.end() && twin->second == bytes) {
        return twin->first;
    }
    if (twin == map.companions.end() && folded.ends_with(".png")
        && !(isInTheWay && isInTheWay(name, bytes))) {
        map.companions[name] = bytes;
        return name;
    }
    std::string other = addPicture(map, name.substr(0, name.rfind('.')), bytes);
    addWarning(map, fmt::format("another file is called {}, so the map names its picture {}", name, other));
    return other;
}

bool hasOwnGame(const Definitions& definitions)
{
    return !definitions.customKinds.empty()
           || std::ranges::any_of(definitions.fields, [](const CustomField& field) {
                  return field.isList || field.belongsTo(owners::tile)
                         || contains(field.owners, kinds::joint->name)
                         || contains(std::array{FieldType::Point, FieldType::Points, FieldType::Entity},
                                     field.type);
              });
}

void addWarning(WrittenMap& map, std::string message)
{
    map.warnings.push_back({.severity = Severity::Warning, .rule = "export", .message = std::move(message)});
}

WrittenMap writeWithinLimits(const MapWriter& writer, const MapExport& job)
{
    MapExport declared = job;
    declared.definitions = hasNothingToDeclare(job) ? nullptr : job.definitions;
    WrittenMap written = writer.write(declared);
    if (writer.isRead) {
        requireWithinLimits(written.bytes, job.name + '.' + writer.extensions.front());
    }
    return written;
}

} // namespace mattock
