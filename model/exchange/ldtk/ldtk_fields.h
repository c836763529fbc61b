#pragma once

#include "model/exchange/ldtk/ldtk_ids.h"
#include "model/exchange/ldtk/ldtk_names.h"
#include "model/exchange/objects/properties.h"

namespace mattock {

/// What LDtk is told of a field.
struct LdtkFieldDefinition {
    std::string identifier;
    int uid = 0;
    std::optional<std::string> doc;
    /// What LDtk calls its type: for games, and for itself.
    std::string shownType;
    std::string editorType;
    bool isArray = false;
    std::string_view displayMode = "Hidden";
    std::optional<int> tilesetUid;
    std::optional<double> min;
    std::optional<double> max;
    JsonText defaultValue = JsonText::null();

    JsonText line() const;
};

/// What all the fields of a project share.
struct LdtkProjectParts {
    LdtkIds& ids;
    LdtkEnums enums;
    /// By the ids that Mattock gives entities.
    std::map<std::string, std::string> entityIids;
    /// The layer, the level and the world that every reference leads into, as members of a JSON object.
    std::string place;
};

/// The fields of one kind of entity, or of the level. LDtk declares them first, and lists them all each time.
class LdtkFields {
public:
    /// Declares the project's own, with their types, ranges, defaults and help.
    void define(const PropertyFields& fields, LdtkProjectParts& parts);
    /// Declares a plain field for each of `properties` that none can hold yet.
    void declare(const Properties& properties, LdtkProjectParts& parts);

    JsonList definitions() const;
    JsonList instances(const Properties& properties, const LdtkProjectParts& parts) const;

private:
    struct Own {
        std::string name;
        CustomField field;
        LdtkFieldDefinition definition;
    };
    struct Plain {
        int uid = 0;
        std::string identifier;
        /// False once it has held a fraction.
        bool isWhole = true;
    };
    /// A property's name, and the index of its value's type.
    using Key = std::pair<std::string, std::size_t>;

    bool isHeldByOwn(const std::string& name, const FieldValue& value, const LdtkProjectParts& parts) const;
    /// Those that need a plain field, with structured values as JSON text.
    Properties plainAmong(const Properties& properties, const LdtkProjectParts& parts) const;

    std::vector<Own> m_own;
    std::map<Key, Plain> m_plain;
    std::set<std::string> m_identifiers{std::string{ldtkSpriteField}};
};

} // namespace mattock
