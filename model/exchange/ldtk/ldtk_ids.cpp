#include "model/exchange/ldtk/ldtk_ids.h"

#include "model/text.h"

#include <QRegularExpression>
#include <QUuid>

#include <fmt/format.h>

namespace mattock {

LdtkIds::LdtkIds(std::string_view seed) : m_seed{seed} {}

std::string LdtkIds::iidOf(std::string_view name) const
{
    return QUuid::createUuidV5({}, QByteArray::fromStdString(fmt::format("{} {}", m_seed, name)))
        .toString(QUuid::WithoutBraces)
        .toStdString();
}

std::string ldtkIdentifier(std::string_view name, std::set<std::string>& taken)
{
    static const QRegularExpression forbidden{R"([^A-Za-z0-9_]+|^(?=\d)|^$)"};
    const std::string plain = QString::fromUtf8(QByteArrayView{name}).replace(forbidden, "_").toStdString();
    std::string identifier = plain;
    for (int number = 2; !taken.insert(lowered(identifier)).second; ++number) {
        identifier = fmt::format("{}_{}", plain, number);
    }
    return identifier;
}

std::vector<std::string> ldtkIdentifiers(const std::vector<std::string>& choices)
{
    std::set<std::string> taken;
    return transformed(choices,
                       [&taken](const std::string& choice) { return ldtkIdentifier(choice, taken); });
}

std::optional<std::string> ldtkDocOf(const std::string& name, const std::string& identifier,
                                     const std::string& help)
{
    if (name == identifier && !nameInLdtkDoc(help, identifier)) {
        return help.empty() ? std::nullopt : std::optional{help};
    }
    return help.empty() ? name : name + '\n' + help;
}

std::optional<std::string> nameInLdtkDoc(const std::string& doc, const std::string& identifier)
{
    const std::string given = lowered(identifier);
    for (const std::string& name : {doc, doc.substr(0, doc.find('\n'))}) {
        std::set<std::string> none;
        const std::string plain = lowered(ldtkIdentifier(name, none));
        if (!name.empty()
            && (given == plain
                || (given.starts_with(plain + '_') && parseInt(given.substr(plain.size() + 1))))) {
            return name;
        }
    }
    return std::nullopt;
}

const LdtkEnums::Entry& LdtkEnums::enumFor(const CustomField& field, LdtkIds& ids)
{
    const auto [known, isNew] = m_entries.try_emplace({field.name, field.choices});
    if (isNew) {
        constexpr int grey = 0xa0a0a4;
        known->second = {ldtkIdentifier(field.name, m_identifiers), ids.nextUid()};
        const JsonList values = JsonList::of(ldtkIdentifiers(field.choices), [&](const std::string& id) {
            return JsonObject{}.add("id", id).add("tileRect", JsonText::null()).add("color", grey).line();
        });
        m_definitions.add(
            JsonObject{}
                .add("identifier", known->second.identifier)
                .add("uid", known->second.uid)
                .add("values", values.line())
                .addUnknown(
                    R"("iconTilesetUid": null, "externalRelPath": null, "externalFileChecksum": null, "tags": [])")
                .line());
    }
    return known->second;
}

} // namespace mattock
