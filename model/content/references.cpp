#include "model/content/references.h"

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
                if (property.source) {
                    visit(list, record, property);
                }
            });
        }
    }
}

/// Nothing for an optional name that is left empty.
std::vector<std::string> namesIn(const Property& property)
{
    PropertyValue value = property.get();
    if (const auto* name = std::get_if<std::string>(&value)) {
        return name->empty() && !property.required ? std::vector<std::string>{} : std::vector{*name};
    }
    return std::get<std::vector<std::string>>(std::move(value));
}

} // namespace

std::vector<Reference> referencesIn(const Content& content)
{
    Content viewed = content;
    std::vector<Reference> references;
    forEachReference(viewed, [&](ContentList list, const Record& record, const Property& property) {
        for (std::string& name : namesIn(property)) {
            references.push_back(
                {list, record.name(), property.key, property.source.value_or(list), std::move(name)});
        }
    });
    return references;
}

void renameReferences(Content& content, ContentList list, const std::string& from, const std::string& to)
{
    forEachReference(content, [&](ContentList /*userList*/, const Record& /*record*/,
                                  const Property& property) {
        std::vector<std::string> names = namesIn(property);
        if (property.source == list && contains(names, from)) {
            std::ranges::replace(names, from, to);
            property.set(property.type == PropertyType::Choice ? PropertyValue{to} : PropertyValue{names});
        }
    });
}

} // namespace mattock
