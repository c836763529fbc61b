#pragma once

#include "model/files/json/json_reader.h"
#include "model/files/maps/entity_json.h"
#include "model/files/project/content_files.h"
#include "tests/support/generator_library.h"

#include <fmt/format.h>

// Kinds and fields of a designer's own, for the tests of generation and checks.

namespace mattock::test {

inline Content contentWith(std::string_view lists)
{
    return readContent({JsonNode::parse(
        fmt::format(R"({{"format": "mattock-content", "version": 1, {}}})", lists), "things")});
}

inline const Content& thingContent()
{
    static const Content content = contentWith(R"(
        "kinds": [{"name": "crate", "solid": true},
                  {"name": "turret", "width": 2, "solid": true, "facing": true},
                  {"name": "alarm"},
                  {"name": "rug", "resizable": true},
                  {"name": "zone", "stands_on": "anywhere", "resizable": true},
                  {"name": "banner", "stands_on": "wall", "facing": true, "resizable": true},
                  {"name": "bell", "stands_on": "door"},
                  {"name": "idol", "max_per_piece": 1, "max_per_level": 2}],
        "fields": [{"name": "patrol", "type": "points", "owners": ["turret"]},
                   {"name": "wakes", "type": "entity", "owners": ["alarm", "region", "piece", "joint"]},
                   {"name": "all", "type": "entity", "list": true, "owners": ["alarm"]},
                   {"name": "spot", "type": "point", "owners": ["joint"]},
                   {"name": "volume", "type": "integer", "min": 1, "max": 5, "owners": ["alarm"]}])");
    return content;
}

/// `piece` with the entities of a JSON list added.
inline Piece withThings(Piece piece, std::string_view list, const Content& content = thingContent())
{
    const JsonNode file = JsonNode::parse(fmt::format(R"({{"entities": [{}]}})", list), "things");
    std::ranges::move(readEntities(file.itemsOf("entities"), piece.map.bounds(), content),
                      std::back_inserter(piece.map.entities));
    piece.map.sortEntities();
    return piece;
}

/// `projectOf`, with the kinds and fields of `things`.
inline Project projectWithThings(const std::vector<Piece>& pieces, const Content& things = thingContent())
{
    Project project = projectOf(pieces);
    auto content = std::make_shared<Content>(*project.content);
    content->customKinds = things.customKinds;
    content->fields = things.fields;
    content->refreshKinds();
    project.content = std::move(content);
    return project;
}

} // namespace mattock::test
