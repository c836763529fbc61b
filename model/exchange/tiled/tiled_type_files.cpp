#include "model/exchange/tiled/tiled_type_files.h"

#include "model/disk/files.h"
#include "model/exchange/tiled/tiled_element.h"
#include "model/exchange/writing/writers.h"

#include <QDir>
#include <QFileInfo>

#include <fmt/format.h>

namespace mattock {

namespace {

void collectDefaults(const std::string& name, const JsonNode& value, Properties& defaults)
{
    if (value.isObject()) {
        for (const auto& [member, inner] : value.members()) {
            collectDefaults(fmt::format("{}.{}", name, member), inner, defaults);
        }
    } else if (value.isText() || value.isNumber() || value.isFlag()) {
        defaults[name] = propertyOf(value);
    }
}

/// An entry of a project's `propertyTypes`, or of a list of object types, which have no `type`.
void readJsonType(const JsonNode& node, TiledTypes& types)
{
    if (node.find("values")) {
        TiledEnum& choice = types.enums.emplace_back(TiledEnum{node["name"].name()});
        choice.values = transformed(node["values"].items(), std::mem_fn(&JsonNode::text));
        node.read("valuesAsFlags", choice.areFlags);
        return;
    }
    std::vector<std::string> uses;
    std::string color;
    node.read("useAs", uses);
    node.read("color", color);
    TiledClass read{node["name"].name(), colorInTiled(color), !node.find("type") || contains(uses, "object")};
    for (const JsonNode& entry : node.itemsOf(node.find("type") ? "members" : "properties")) {
        TiledMember& member = read.members.emplace_back(TiledMember{entry["name"].text()});
        entry.read("type", member.type.type);
        entry.read("propertyType", member.type.custom);
        entry.read("propertytype", member.type.custom);
        if (const auto value = entry.find("value")) {
            collectDefaults(member.name, *value, member.defaults);
        }
    }
    types.classes.push_back(std::move(read));
}

void readXmlTypes(const TiledElement& root, TiledTypes& types)
{
    for (const TiledElement& element : root.childrenTagged("objecttype")) {
        TiledClass read{element.text("name"), colorInTiled(element.text("color")), true};
        for (const TiledElement& entry : element.childrenTagged("property")) {
            TiledMember& member = read.members.emplace_back(
                TiledMember{entry.text("name"), {entry.text("type"), entry.text("propertytype")}});
            member.defaults[member.name] = entry.text("default");
        }
        if (!trimmed(read.name).empty()) {
            types.classes.push_back(std::move(read));
        }
    }
}

/// Returns the file of object types that a project names, if any.
QString readTypeFile(const QString& path, TiledTypes& types)
{
    if (path.endsWith(".xml", Qt::CaseInsensitive)) {
        readXmlTypes(parseTiledXml(readFile(path), path.toStdString()), types);
        return {};
    }
    const JsonNode file = readJsonFile(path);
    for (const JsonNode& node : file.isList() ? file.items() : file.itemsOf("propertyTypes")) {
        readJsonType(node, types);
    }
    std::string named;
    if (file.isObject()) {
        file.read("objectTypesFile", named);
    }
    return named.empty() ? QString{}
                         : QDir::cleanPath(QFileInfo{path}.dir().filePath(QString::fromStdString(named)));
}

/// A project further up may be about other maps.
bool isAbout(const QString& typeFile, const QString& map)
{
    try {
        return !typeFile.endsWith(QString::fromUtf8(QByteArrayView{tiledProjectEnding}))
               || QFileInfo{typeFile}.absolutePath() == QFileInfo{map}.absolutePath()
               || std::ranges::any_of(foldersOfTiledProject(typeFile),
                                      [&map](const QString& folder) { return map.startsWith(folder + '/'); });
    } catch (const Failure&) {
        // Reading it will say what is wrong.
        return true;
    }
}

QStringList typeFilesIn(const QDir& folder)
{
    QStringList names =
        folder.entryList({"*.tiled-project", "objecttypes.xml", "objecttypes.json", "propertytypes.json"},
                         QDir::Files | QDir::Hidden, QDir::Name);
    // Earlier exports have left theirs, with kinds that may have been renamed or deleted since.
    const QStringList exported = folder.entryList({"mattock-*.tiled-project"}, QDir::Files, QDir::Time);
    names.removeIf([&exported](const QString& name) { return exported.indexOf(name) > 0; });
    return names;
}

QStringList nearestTypeFiles(const MapSource& source)
{
    const QFileInfo map{QString::fromStdString(source.file)};
    std::map<QString, QStringList> own;
    std::map<QString, QStringList>& listings =
        source.projectsByFolder != nullptr ? *source.projectsByFolder : own;
    QStringList files;
    QDir folder = map.absoluteDir();
    for (bool isThere = map.isFile(); isThere && files.isEmpty();
         isThere = !folder.isRoot() && folder.cdUp()) {
        const auto [listing, isNew] = listings.try_emplace(folder.path());
        if (isNew) {
            listing->second = typeFilesIn(folder);
        }
        for (const QString& name : std::as_const(listing->second)) {
            if (isAbout(folder.filePath(name), QDir::cleanPath(map.absoluteFilePath()))) {
                files += folder.filePath(name);
            }
        }
    }
    return files;
}

} // namespace

TiledTypes tiledTypesFor(const MapSource& source)
{
    QStringList files = nearestTypeFiles(source);
    if (!source.tiledProject.isEmpty()) {
        files.prepend(QFileInfo{source.tiledProject}.absoluteFilePath());
        files.removeDuplicates();
    }
    TiledTypes types;
    for (qsizetype next = 0; next < files.size(); ++next) {
        try {
            if (const QString named = readTypeFile(files[next], types);
                !named.isEmpty() && !files.contains(named)) {
                files += named;
            }
        } catch (const Failure& failure) {
            source.warn(fmt::format("Tiled's types were not all read: {}", failure.what()));
        }
    }
    return types;
}

QStringList foldersOfTiledProject(const QString& path)
{
    std::vector<std::string> names;
    readJsonFile(path).read("folders", names);
    const QDir home = QFileInfo{path}.absoluteDir();
    QStringList folders;
    for (const std::string& name : names) {
        folders += QDir::cleanPath(home.filePath(QString::fromStdString(name)));
    }
    return folders.isEmpty() ? QStringList{home.path()} : folders;
}

} // namespace mattock
