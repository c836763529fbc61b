#include "model/game/records/references.h"

namespace mattock {

namespace {

void forEachReference(Content& content,
                      const std::function<void(ContentList, const Record&, const Property&)>& visit)
{
    for (const ContentList list : allContentLists) {
        const Records records = recordsOf(content, list);
        for (int index = 0; index < records.count(); ++index) {
            const Record record = records.at(index);
            forEachProperty(record, [&](const Property& property) {
                if (!property.source.empty()) {
                    visit(list, record, property);
                }
            });
        }
    }
}

} // namespace

std::vector<Reference> referencesIn(const Content& content)
{
    Content viewed = content;
    std::vector<Reference> references;
    forEachReference(viewed, [&](ContentList list, const Record& record, const Property& property) {
        for (std::string& name : property.chosen()) {
            references.push_back(
                {list, record.name(), property.name, property.sourceList().value_or(list), std::move(name)});
        }
    });
    return references;
}

void renameReferences(Content& content, ContentList list, const std::string& from, const std::string& to)
{
    forEachReference(content,
                     [&](ContentList /*userList*/, const Record& /*record*/, const Property& property) {
                         std::vector<std::string> names = property.chosen();
                         if (property.sourceList() == list && contains(names, from)) {
                             std::ranges::replace(names, from, to);
                             property.set(property.isList ? FieldValue{listOf(names)} : FieldValue{to});
                         }
                     });
}

} // namespace mattock
