#include "model/files/project/content_files.h"

#include "model/files/project/record_json.h"
#include "model/game/records/records.h"
#include "model/map/yielding_kinds.h"

#include <fmt/core.h>

#include <set>

namespace mattock {

namespace {

constexpr std::string_view contentFormat = "mattock-content";

void readTile(const JsonNode& node, TileSet& tiles)
{
    Tile tile;
    std::vector<std::string> none;
    readRecord(node, describeTile(tile), none);
    if (const std::string fault = faultOf(tile, tiles, tiles.find(tile.name)); !fault.empty()) {
        node.fail(fault);
    }
    tiles.define(tile);
}

void readInto(const JsonNode& node, const Record& record, ContentList list, Content& content)
{
    std::vector<std::string> complaints;
    readRecord(node, record, complaints);
    for (std::string& complaint : complaints) {
        content.corrections.push_back({list, record.name(), std::move(complaint)});
    }
}

bool lastClashes(const std::vector<CustomField>& fields)
{
    return std::any_of(fields.begin(), fields.end() - 1,
                       [&fields](const CustomField& earlier) { return earlier.clashesWith(fields.back()); });
}

void readList(const JsonNode& given, ContentList list, Content& content)
{
    const Records records = recordsOf(content, list);
    if (list == ContentList::Rules) {
        readInto(given, records.at(0), list, content);
        return;
    }
    const std::vector<std::string> earlier = records.names();
    std::set<std::string> names{earlier.begin(), earlier.end()};
    for (const JsonNode& node : given.items()) {
        if (list == ContentList::Tiles) {
            readTile(node, content.tiles);
            continue;
        }
        const std::string name = node["name"].name();
        if (const std::string why = list == ContentList::Kinds ? content.whyNotAKind(name) : "";
            !why.empty() && !isYieldedName(name)) {
            node.fail("needs another name: " + why);
        }
        records.insert(records.count(), std::nullopt);
        readInto(node, records.at(records.count() - 1), list, content);
        if (!names.insert(name).second && (list != ContentList::Fields || lastClashes(content.fields))) {
            node.fail(fmt::format("repeats the name '{}'", name));
        }
    }
}

/// The rule settings are one object, with every value spelled out.
JsonText writeList(ContentList list, const Records& records)
{
    return list == ContentList::Rules ? writeRecord(records.at(0), nullptr).block()
                                      : writeRecords(records).block();
}

using RecordKey = RecordPaths::key_type;

/// Empty if there is no such record.
std::string textOfRecord(Content content, const RecordKey& key)
{
    const Records records = recordsOf(content, key.first);
    const std::optional<int> index = records.find(key.second);
    return index ? writeRecord(records.at(*index), nullptr).line().text() : "";
}

/// The records that have a number out of range, and have not been edited. Only their files still hold that
/// number, so writing them from the content would change it.
std::set<RecordKey> recordsToKeep(const Content& before, const Content& after)
{
    std::set<RecordKey> kept;
    for (const Correction& correction : after.corrections) {
        if (const RecordKey key{correction.list, correction.record};
            textOfRecord(before, key) == textOfRecord(after, key)) {
            kept.insert(key);
        }
    }
    return kept;
}

/// Which file holds each record.
class Homes {
public:
    explicit Homes(const FileSet& files)
    {
        for (const auto& [path, bytes] : files) {
            if (isJsonIn("content", path)) {
                note(path, JsonNode::parse(bytes, path));
            }
        }
    }

    const RecordPaths& recordPaths() const { return m_paths; }

    /// The whole text of every file that `content` would have, with the `kept` records as they were given.
    FileSet write(Content content, const std::set<RecordKey>& kept) const
    {
        std::map<std::string, JsonObject> documents;
        const auto documentAt = [&](const std::string& path) -> JsonObject& {
            return documents.try_emplace(path, JsonObject::document(contentFormat)).first->second;
        };
        for (const ContentList list : allContentLists) {
            const Records records = recordsOf(content, list);
            const std::vector<std::string> paths = pathsOf(list, records, content.fields);
            for (const std::string& path : std::set<std::string>{paths.begin(), paths.end()}) {
                const auto isHere = [&](int index) { return paths[index] == path; };
                documentAt(path).add(contentListNames[list], writeListKeeping(list, records, isHere, kept));
            }
        }
        for (const auto& [path, unknown] : m_unknown) {
            documentAt(path).addUnknown(unknown);
        }
        FileSet files;
        for (const auto& [path, document] : documents) {
            files[path] = document.file();
        }
        return files;
    }

private:
    JsonText writeListKeeping(ContentList list, const Records& records,
                              const std::function<bool(int)>& wanted, const std::set<RecordKey>& kept) const
    {
        const auto asGiven = [&](const Record& record) {
            const RecordKey key{list, record.name()};
            return kept.contains(key) && m_given.contains(key)
                       ? std::optional{JsonText::raw(m_given.at(key).dump())}
                       : std::nullopt;
        };
        if (list == ContentList::Rules) {
            return asGiven(records.at(0)).value_or(writeList(list, records));
        }
        const Record blank = records.blank();
        JsonList written;
        for (int index = 0; index < records.count(); ++index) {
            if (wanted(index)) {
                const Record record = records.at(index);
                written.add(asGiven(record).value_or(writeRecord(record, &blank).line()));
            }
        }
        return written.block();
    }

    void note(const std::string& path, const JsonNode& file)
    {
        std::vector<std::string_view> known{"format", "version"};
        for (const ContentList list : allContentLists) {
            known.push_back(contentListNames[list]);
            const auto given = file.find(contentListNames[list]);
            if (!given) {
                continue;
            }
            m_firstPaths.try_emplace(list, path);
            if (list == ContentList::Rules) {
                m_paths[{list, ""}] = path;
                m_given.insert_or_assign({list, ""}, *given);
                continue;
            }
            for (const JsonNode& node : given->items()) {
                m_paths[{list, node["name"].text()}] = path;
                m_given.insert_or_assign({list, node["name"].text()}, node);
                if (list == ContentList::Fields) {
                    CustomField field{node["name"].text()};
                    node.read("owners", field.owners);
                    m_fieldHomes.emplace_back(std::move(field), path);
                }
            }
        }
        m_unknown[path] = file.unknownFields(known);
    }

    /// Fields may share a name. One is told from its namesakes by its owners or, where those have all
    /// changed, by its turn among them. Empty for a new one.
    std::string homeOfField(const std::vector<CustomField>& fields, int index) const
    {
        const CustomField& field = fields.at(index);
        std::vector<std::string> namesakes;
        for (const auto& [held, path] : m_fieldHomes) {
            if (held.clashesWith(field)) {
                return path;
            }
            if (held.name == field.name) {
                namesakes.push_back(path);
            }
        }
        const auto countUpTo = [&](int end) {
            return std::ranges::count(fields.begin(), fields.begin() + end, field.name, &CustomField::name);
        };
        return countUpTo(countOf(fields)) == countOf(namesakes) ? namesakes.at(countUpTo(index)) : "";
    }

    std::vector<std::string> pathsOf(ContentList list, const Records& records,
                                     const std::vector<CustomField>& fields) const
    {
        const auto first = m_firstPaths.find(list);
        std::string path = first != m_firstPaths.end()
                               ? first->second
                               : fmt::format("content/{}.json", contentListNames[list]);
        std::vector<std::string> paths;
        for (const std::string& name : records.names()) {
            if (list == ContentList::Fields) {
                const std::string own = homeOfField(fields, countOf(paths));
                path = own.empty() ? path : own;
            } else if (const auto home = m_paths.find({list, name}); home != m_paths.end()) {
                path = home->second;
            }
            paths.push_back(path);
        }
        return paths;
    }

    RecordPaths m_paths;
    std::vector<std::pair<CustomField, std::string>> m_fieldHomes;
    std::map<RecordKey, JsonNode> m_given;
    std::map<ContentList, std::string> m_firstPaths;
    /// For every file, so that one left without records is still written.
    std::map<std::string, UnknownFields> m_unknown;
};

} // namespace

Content readContent(const std::vector<JsonNode>& files)
{
    Content content;
    for (const JsonNode& file : files) {
        file.expectFormat(contentFormat);
        for (const ContentList list : allContentLists) {
            if (const auto given = file.find(contentListNames[list])) {
                readList(*given, list, content);
            }
        }
    }
    content.refreshKinds();
    for (Tile& tile : content.tiles.definitions()) {
        content.conform(tile.fields, owners::tile);
    }
    return content;
}

RecordPaths recordPathsIn(const FileSet& files)
{
    return Homes{files}.recordPaths();
}

JsonObject writeContent(const Content& content)
{
    Content viewed = content;
    JsonObject document = JsonObject::document(contentFormat);
    for (const ContentList list : allContentLists) {
        document.add(contentListNames[list], writeList(list, recordsOf(viewed, list)));
    }
    return document;
}

FileSet writeContentFiles(const FileSet& files, const Content& before, const Content& after)
{
    if (before == after) {
        return {};
    }
    const Homes homes{files};
    FileSet written = homes.write(after, recordsToKeep(before, after));
    const FileSet old = homes.write(before, recordsToKeep(before, before));
    std::erase_if(written, [&old](const auto& file) {
        return old.contains(file.first) && old.at(file.first) == file.second;
    });
    return written;
}

} // namespace mattock
