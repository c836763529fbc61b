#pragma once

#include "model/disk/files.h"
#include "runtime/include/mattock.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <memory>
#include <stdexcept>

// libmattock's handles with owners, and its answers as Qt's JSON, which owes nothing to the library's own.
namespace mattock::test {

using KitHandle = std::unique_ptr<mattock_kit, decltype(&mattock_close)>;
using LevelHandle = std::unique_ptr<mattock_level, decltype(&mattock_release)>;

/// Frees `text`.
inline std::string taken(char* text)
{
    const std::unique_ptr<char, decltype(&mattock_free)> owner{text, mattock_free};
    return text != nullptr ? text : "";
}

/// These throw the library's sentence.
inline KitHandle openKit(std::string_view bytes)
{
    char* error = nullptr;
    KitHandle kit{mattock_open(bytes.data(), bytes.size(), &error), mattock_close};
    return kit ? std::move(kit) : throw Failure{"refused", taken(error)};
}

inline LevelHandle levelFrom(const KitHandle& kit, const std::string& request)
{
    char* error = nullptr;
    LevelHandle level{mattock_generate(kit.get(), request.c_str(), &error), mattock_release};
    return level ? std::move(level) : throw Failure{"refused", taken(error)};
}

/// The kit of `tests/fixtures/tiny`, as version 1 wrote it.
inline const std::string& tinyKitBytes()
{
    static const std::string bytes = readFile(MATTOCK_SOURCE_DIR "/tests/fixtures/tiny.kit");
    return bytes;
}

inline const KitHandle& tinyKit()
{
    static const KitHandle kit = openKit(tinyKitBytes());
    return kit;
}

/// Empty unless it is valid JSON.
inline QJsonObject objectIn(const std::string& json)
{
    return QJsonDocument::fromJson(QByteArray::fromStdString(json)).object();
}

inline QJsonObject answerTo(const KitHandle& kit, const std::string& request)
{
    return objectIn(taken(mattock_generate_json(kit.get(), request.c_str())));
}

/// Empty if the kit has none at that path.
inline std::string fileOfKit(const KitHandle& kit, const QString& path)
{
    std::size_t size = 0;
    const auto* bytes = static_cast<const char*>(mattock_kit_file(kit.get(), qUtf8Printable(path), &size));
    return bytes != nullptr ? std::string{bytes, size} : "";
}

inline QJsonArray asJson(mattock_point cell)
{
    return {cell.x, cell.y};
}

inline QJsonArray asJson(mattock_rect area)
{
    return {area.x, area.y, area.width, area.height};
}

/// All that a function with a capacity gives. `arguments` are those before its buffer.
template <class Item, class Function, class... Arguments>
QJsonArray allOf(Function function, Arguments... arguments)
{
    std::vector<Item> items(function(arguments..., nullptr, 0));
    function(arguments..., items.data(), static_cast<int>(items.size()));
    QJsonArray list;
    for (const Item& item : items) {
        list.append(asJson(item));
    }
    return list;
}

inline QJsonArray pathIn(mattock_level* level, mattock_point from, mattock_point to)
{
    return allOf<mattock_point>(mattock_path, level, &from, &to);
}

inline QJsonArray sightIn(mattock_level* level, mattock_point from, int radius)
{
    return allOf<mattock_point>(mattock_sight, level, from.x, from.y, radius);
}

inline mattock_entity entityAt(mattock_level* level, int index)
{
    mattock_entity entity{};
    return mattock_entity_get(level, index, &entity) == 1 ? entity
                                                          : throw std::out_of_range{"no such entity"};
}

inline int indexOfKind(mattock_level* level, std::string_view kind)
{
    int index = 0;
    while (entityAt(level, index).kind != kind) {
        ++index;
    }
    return index;
}

/// The sprites of a cell, bottom first.
inline QJsonArray stackAt(mattock_level* level, int x, int y)
{
    QJsonArray sprites;
    for (int layer = 0; layer < mattock_layer_count(level); ++layer) {
        sprites.append(mattock_sprite(level, layer, x, y, 0));
    }
    return sprites;
}

/// A value, read through the accessors alone.
inline QJsonValue asJson(const mattock_value* value)
{
    QJsonArray list;
    QJsonObject object;
    for (int index = 0; index < mattock_count(value); ++index) {
        const char* name = mattock_member_name(value, index);
        if (name != nullptr && mattock_member(value, name) == mattock_item(value, index)) {
            object.insert(QString::fromUtf8(name), asJson(mattock_item(value, index)));
        } else {
            list.append(asJson(mattock_item(value, index)));
        }
    }
    switch (mattock_type(value)) {
    case MATTOCK_FLAG: return mattock_number(value) == 1;
    case MATTOCK_NUMBER: return mattock_number(value);
    case MATTOCK_TEXT: return QString::fromUtf8(mattock_text(value));
    case MATTOCK_LIST: return list;
    case MATTOCK_OBJECT: return object;
    default: return QJsonValue::Null;
    }
}

} // namespace mattock::test
