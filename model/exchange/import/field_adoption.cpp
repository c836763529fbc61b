#include "model/exchange/import/field_adoption.h"

#include "model/exchange/objects/properties.h"
#include "model/fields/field_rules.h"
#include "model/map/map_values.h"

#include <fmt/format.h>

#include <set>

namespace mattock {

namespace {

/// All that have a value for one field of one owner.
struct FieldUse {
    std::vector<FieldValues*> holders;
    bool areOurs = true;
};

/// What `field` makes of a value that another field may have made whole.
FieldValue takenBy(const Field& field, FieldValue value)
{
    if (const auto* whole = std::get_if<int>(&value)) {
        return conformed(static_cast<double>(*whole), field);
    }
    if (auto* list = std::get_if<FieldList>(&value)) {
        for (FieldItem& item : *list) {
            item.value = takenBy({.type = FieldType::Any}, std::move(item.value));
        }
    }
    return conformed(value, field);
}

bool canHold(const CustomField& field, const std::string& name, const FieldUse& use)
{
    const CustomField loose = withoutRange(field);
    return std::ranges::all_of(use.holders, [&](const FieldValues* values) {
        return suits(takenBy(loose, values->at(name)), loose);
    });
}

/// The plainest field that holds all the values. Any text could be a reference and any pair of numbers a
/// point, so those come late.
std::optional<CustomField> inferredFrom(const std::string& name, const FieldUse& use)
{
    for (const std::vector<FieldType>& types :
         {std::vector{FieldType::Text, FieldType::Flag, FieldType::Integer, FieldType::Number,
                      FieldType::Color, FieldType::Entity},
          {FieldType::Points, FieldType::Point}}) {
        for (const bool isList : {false, true}) {
            for (const FieldType type : types) {
                CustomField field{name, type};
                field.isList = isList;
                if (canHold(field, name, use)) {
                    return field;
                }
            }
        }
    }
    return std::nullopt;
}

class FieldAdopter {
public:
    FieldAdopter(const MapSource& source, Content& content) : m_source{source}, m_content{content} {}

    void gather(FoundMap& found, const Declarations& declared)
    {
        for (const CustomField& field : declared.fields) {
            if (!contains(m_declared, field)) {
                m_declared.push_back(field);
                if (declared.areOurs && !clashesAmong(field, m_content.fields)) {
                    m_content.fields.push_back(field);
                }
            }
        }
        std::ranges::copy_if(declared.fieldHints, std::back_inserter(m_hints),
                             [this](const CustomField& hint) { return !contains(m_hints, hint); });
        forEachOwnerIn(
            found.level.map, [&](FieldValues& values, std::string_view owner, std::optional<Point> /*cell*/) {
                if (!values.empty() && (contains(owners::all, owner) || m_content.findKind(owner))) {
                    gather(values, owner, declared.areOurs);
                }
            });
        for (Room& room : found.level.rooms) {
            gather(room.fields, owners::piece, declared.areOurs);
        }
    }

    void gather(FieldValues& values, std::string_view owner, bool areOurs)
    {
        for (const auto& [name, value] : values) {
            FieldUse& use = m_uses[{std::string{owner}, name}];
            use.holders.push_back(&values);
            use.areOurs = use.areOurs && areOurs;
        }
    }

    /// Declared fields come first, in the file's order.
    void adoptAll()
    {
        std::vector<Key> keys;
        for (const CustomField& field : m_declared) {
            for (const std::string& owner : field.owners) {
                keys.emplace_back(owner, field.name);
            }
        }
        std::ranges::transform(m_uses, std::back_inserter(keys), [](const auto& use) { return use.first; });
        std::set<Key> done;
        for (const Key& key : keys) {
            if (key.first != owners::entity && !trimmed(key.second).empty() && done.insert(key).second) {
                adopt(key.first, key.second, m_uses[key]);
            }
        }
    }

private:
    /// An owner, and the name of a field.
    using Key = std::pair<std::string, std::string>;

    static const CustomField* findAmong(const std::vector<CustomField>& all, const std::string& owner,
                                        const std::string& name)
    {
        const auto found = std::ranges::find_if(
            all, [&](const CustomField& field) { return field.name == name && field.belongsTo(owner); });
        return found != all.end() ? &*found : nullptr;
    }

    /// What the values' field would be in an empty project. Values of mixed types are made text.
    std::optional<CustomField> wantedFor(const std::string& owner, const std::string& name,
                                         const FieldUse& use) const
    {
        const CustomField* declared = findAmong(m_declared, owner, name);
        const CustomField* given = declared != nullptr ? declared : findAmong(m_hints, owner, name);
        if (given != nullptr && ((use.areOurs && declared != nullptr) || canHold(*given, name, use))) {
            return *given;
        }
        std::optional<CustomField> field = inferredFrom(name, use);
        if (!field && !use.areOurs) {
            m_source.warn(fmt::format(
                "the values of the {} field '{}' are of several types, so all became text", owner, name));
            for (FieldValues* values : use.holders) {
                values->at(name) = fieldText(values->at(name));
            }
            field = CustomField{name};
        }
        if (field && given != nullptr) {
            field->help = given->help;
        }
        return field;
    }

    bool serves(const CustomField& field, const std::string& owner, const std::string& name,
                const FieldUse& use) const
    {
        const CustomField* declared = findAmong(m_declared, owner, name);
        const bool isTheSame = declared == nullptr
                               || std::tie(declared->type, declared->isList, declared->choices)
                                      == std::tie(field.type, field.isList, field.choices);
        return (use.areOurs && isTheSame) || canHold(field, name, use);
    }

    /// One that the import has added already may gain an owner. The project's own stay as they are.
    void add(CustomField field, const std::string& owner)
    {
        for (CustomField& added : std::span{m_content.fields}.subspan(m_source.content.fields.size())) {
            if (field.owners = added.owners; field == added) {
                added.owners.push_back(owner);
                return;
            }
        }
        field.owners = {owner};
        m_content.fields.push_back(std::move(field));
    }

    void adopt(const std::string& owner, const std::string& name, const FieldUse& use)
    {
        std::string target = name;
        if (const CustomField* own = m_content.findField(name, owner);
            own == nullptr || !serves(*own, owner, name, use)) {
            std::optional<CustomField> wanted = wantedFor(owner, name, use);
            if (!wanted) {
                return;
            }
            for (int number = 2; !isFreeFor(target, owner, name, use); ++number) {
                target = fmt::format("{}-{}", name, number);
            }
            if (wanted->name = target; m_content.findField(target, owner) == nullptr) {
                add(*std::move(wanted), owner);
            }
        }
        if (target != name) {
            m_source.warn(
                fmt::format("the project's {} field '{}' cannot hold the file's values, so they are in '{}'",
                            owner, name, target));
        }
        const CustomField* field = m_content.findField(target, owner);
        for (FieldValues* values : use.holders) {
            FieldValue value = takenBy(*field, values->at(name));
            values->erase(name);
            values->emplace(target, std::move(value));
        }
    }

    /// Whether the values of `name` can go under `target`.
    bool isFreeFor(const std::string& target, const std::string& owner, const std::string& name,
                   const FieldUse& use) const
    {
        const CustomField* own = m_content.findField(target, owner);
        const auto other = m_uses.find({owner, target});
        return (target == name || other == m_uses.end() || other->second.holders.empty())
               && (own == nullptr || canHold(*own, name, use));
    }

    const MapSource& m_source;
    Content& m_content;
    std::vector<CustomField> m_declared;
    std::vector<CustomField> m_hints;
    std::map<Key, FieldUse> m_uses;
};

} // namespace

bool clashesAmong(const CustomField& field, const std::vector<CustomField>& others)
{
    return std::ranges::any_of(others,
                               [&field](const CustomField& other) { return other.clashesWith(field); });
}

void adoptFields(const std::vector<FoundMap*>& maps, const MapSource& source, Content& content)
{
    FieldAdopter adopter{source, content};
    bool areOurs = true;
    for (FoundMap* found : maps) {
        if (const std::optional<Declarations>& declared = found->declared) {
            adopter.gather(*found, *declared);
            areOurs = areOurs && declared->areOurs;
        }
    }
    for (Tile& tile : std::span{content.tiles.definitions()}.subspan(source.content.tiles.all().size())) {
        adopter.gather(tile.fields, owners::tile, areOurs);
    }
    adopter.adoptAll();
}

} // namespace mattock
