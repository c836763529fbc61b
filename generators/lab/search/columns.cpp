#include "generators/lab/search/columns.h"

#include "generators/lab/search/search_tokens.h"
#include "model/art/prop_kinds.h"
#include "model/game/content/game_presence.h"

#include <algorithm>
#include <array>

namespace mattock {

namespace {

template <auto Field>
std::optional<int> figure(const SweepRow& row)
{
    return row.figures ? std::optional<int>{(*row.figures).*Field} : std::nullopt;
}

template <auto Field>
std::optional<int> played(const SweepRow& row)
{
    return row.playout ? std::optional<int>{(*row.playout).*Field} : std::nullopt;
}

Column ofGame(Column column)
{
    column.needsGame = true;
    return column;
}

std::vector<Column> listColumns()
{
    return {
        Column{"room_loops", "Loops that lead through several rooms", figure<&Figures::roomLoops>, false,
               true},
        Column{"leaf_rooms", "Rooms with one link", figure<&Figures::leafRooms>, false, true},
        Column{"rooms", "Rooms, chunk slots or caverns", figure<&Figures::rooms>},
        Column{"floor_cells", "Walkable cells", figure<&Figures::floorCells>},
        Column{"path_length", "The fewest 4-neighbour steps from start to exit, locks ignored",
               figure<&Figures::pathLength>},
        Column{"walk_back", "Steps back over old ground, to fetch the keys and levers that the exit needs",
               figure<&Figures::walkBack>, false, true},
        Column{"dead_ends", "Walkable cells with exactly one walkable 4-neighbour",
               figure<&Figures::deadEnds>},
        Column{"loops", "Obstacles that can be walked right round, pillars included",
               figure<&Figures::loops>},
        ofGame(Column{"monsters", "Monsters", figure<&Figures::monsters>}),
        ofGame(Column{"items", "Items or stacks of them that lie in the open", figure<&Figures::items>}),
        Column{"lights", "Lights", figure<&Figures::lights>},
        Column{"locks", "Locked doors", figure<&Figures::locks>},
        Column{"piece_variety", "How many different pieces were placed", figure<&Figures::pieceVariety>},
        Column{"lit_percent", "The share of the floor that can be seen without carrying a light",
               figure<&Figures::litPercent>},
        ofGame(Column{"monster_strength", "The strength of all monsters together",
                      figure<&Figures::monsterStrength>}),
        ofGame(Column{"treasure", "The worth in gold of the treasure that lies in the open",
                      figure<&Figures::treasure>}),
        Column{"turns", "How many turns the bot played", played<&Playout::turns>, true},
        Column{"damage", "The damage that the bot took", played<&Playout::damage>, true},
        Column{"health_left", "The bot's health at the end", played<&Playout::healthLeft>, true},
        ofGame(Column{"lowest_health", "The least that the bot's health came down to, in percent",
                      played<&Playout::lowestHealth>, true, true}),
        ofGame(Column{"full_health", "The bot's full health at the end", played<&Playout::fullHealth>, true,
                      true}),
        ofGame(Column{"hero_level", "The bot's experience level at the end", played<&Playout::heroLevel>,
                      true, true}),
        ofGame(Column{"gold", "The bot's gold at the end", played<&Playout::gold>, true, true}),
    };
}

} // namespace

std::span<const Column> allColumns()
{
    static const std::vector<Column> columns = listColumns();
    return columns;
}

std::span<const Column> columnsOf(bool withBot)
{
    return withBot ? allColumns()
                   : allColumns().first(std::ranges::count(allColumns(), false, &Column::needsBot));
}

const Column* findColumn(std::string_view name)
{
    const std::span all = allColumns();
    const auto found = std::ranges::find(all, name, &Column::name);
    return found == all.end() ? nullptr : &*found;
}

std::vector<Column> kindColumnsOf(const Project& project)
{
    const std::vector<std::string> names = ownKindsBesidesProps(*project.content, project.themeSet({}));
    return transformed(names, [&project](const std::string& kind) {
        const auto read = [key = keyOfKind(kind)](const SweepRow& row) {
            return row.figures ? std::optional{countIn(row.kinds, key)} : std::nullopt;
        };
        const std::string word = project.findPiece(kind) ? "entities" : "count";
        return Column{.name = word + '(' + quotedForSearch(kind) + ')',
                      .help = "Entities of the kind '" + kind + "'",
                      .read = read,
                      .endsRow = true,
                      .kind = kind};
    });
}

std::vector<Column> columnsToShow(const Project& project, bool withBot)
{
    const bool hasGame = usesBuiltInGame(*project.content);
    std::vector<Column> columns;
    std::ranges::copy_if(columnsOf(false), std::back_inserter(columns),
                         [hasGame](const Column& column) { return hasGame || !column.needsGame; });
    std::ranges::move(kindColumnsOf(project), std::back_inserter(columns));
    std::ranges::copy_if(columnsOf(withBot), std::back_inserter(columns), [hasGame](const Column& column) {
        return column.needsBot && (hasGame || !column.needsGame);
    });
    return columns;
}

} // namespace mattock
