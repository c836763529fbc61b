#include "generators/lab/search/search_words.h"

#include "generators/lab/search/columns.h"

#include <algorithm>
#include <set>

namespace mattock {

namespace {

double truthOf(bool holds)
{
    return holds ? 1 : 0;
}

SearchWord plainWord(std::string_view name, ValueType type, bool needsBot, const RowValue& value)
{
    return {std::string{name}, type, Argument::None, needsBot,
            [value](const std::string& /*name*/, const Project& /*project*/) { return value; }};
}

/// How often the pieces that `counts` accepts are placed, but no more than `most`.
RowValue placements(const Project& project, const std::function<bool(const Piece&)>& counts,
                    int most = std::numeric_limits<int>::max())
{
    auto counted = transformed(project.pieces, [&](const PiecePtr& piece) { return Flag{counts(*piece)}; });
    return [counted, most](const SweepRow& row) {
        int times = 0;
        for (const PieceUse use : row.pieces) {
            times += counted.at(use.piece) ? use.times : 0;
        }
        return row.figures ? std::min(times, most) : unknownValue;
    };
}

RowValue uses(const std::string& name, const Project& project)
{
    return placements(project, [&name](const Piece& piece) { return piece.name == name; }, 1);
}

RowValue timesPlaced(const std::string& name, const Project& project)
{
    return placements(project, [&name](const Piece& piece) { return piece.name == name; });
}

RowValue entitiesOfKind(const std::string& kind, const Project& /*project*/)
{
    return [key = keyOfKind(kind)](const SweepRow& row) {
        return row.figures ? countIn(row.kinds, key) : unknownValue;
    };
}

/// A piece comes first, since stored searches may count one that is called `gate` or `start`.
RowValue count(const std::string& name, const Project& project)
{
    return project.findPiece(name) ? timesPlaced(name, project) : entitiesOfKind(name, project);
}

RowValue tagged(const std::string& tag, const Project& project)
{
    return placements(project, [&tag](const Piece& piece) { return piece.hasTag(tag); });
}

RowValue fails(const std::string& cause, const Project& /*project*/)
{
    return [cause](const SweepRow& row) {
        return truthOf(
            !row.ok()
            && (row.failure->rule == cause || row.failure->message.find(cause) != std::string::npos));
    };
}

RowValue blames(const std::string& piece, const Project& /*project*/)
{
    return [piece](const SweepRow& row) { return truthOf(!row.ok() && row.failure->piece == piece); };
}

template <std::string Playout::* Field>
RowValue deathBy(const std::string& name, const Project& /*project*/)
{
    return [name](const SweepRow& row) {
        return row.playout ? truthOf((*row.playout).*Field == name) : unknownValue;
    };
}

template <Ending Wanted>
double endsIn(const SweepRow& row)
{
    return row.playout ? truthOf(row.playout->ending == Wanted) : unknownValue;
}

double hasFinished(const SweepRow& row)
{
    return row.career ? truthOf(row.career->won) : unknownValue;
}

double isUnbeaten(const SweepRow& row)
{
    return row.career ? truthOf(row.career->won || row.depth < row.career->deepest) : unknownValue;
}

double deepestOfCareer(const SweepRow& row)
{
    return row.career ? row.career->deepest : unknownValue;
}

std::vector<SearchWord> listWords()
{
    std::vector<SearchWord> words{
        plainWord("ok", ValueType::Truth, false, [](const SweepRow& row) { return truthOf(row.ok()); }),
        plainWord("seed", ValueType::Number, false,
                  [](const SweepRow& row) { return static_cast<double>(row.seed); }),
        plainWord("depth", ValueType::Number, false,
                  [](const SweepRow& row) { return static_cast<double>(row.depth); }),
        {"uses", ValueType::Truth, Argument::Piece, false, uses},
        {"count", ValueType::Number, Argument::PieceOrKind, false, count},
        {"placed", ValueType::Number, Argument::Piece, false, timesPlaced},
        {"entities", ValueType::Number, Argument::Kind, false, entitiesOfKind},
        {"tagged", ValueType::Number, Argument::Tag, false, tagged},
        {"fails", ValueType::Truth, Argument::Cause, false, fails},
        {"blames", ValueType::Truth, Argument::Piece, false, blames},
        plainWord("won", ValueType::Truth, true, endsIn<Ending::Exit>),
        plainWord("died", ValueType::Truth, true, endsIn<Ending::Death>),
        {"killed_by", ValueType::Truth, Argument::Killer, true, deathBy<&Playout::killer>},
        {"died_in", ValueType::Truth, Argument::Piece, true, deathBy<&Playout::place>},
        plainWord("finished", ValueType::Truth, true, hasFinished),
        plainWord("unbeaten", ValueType::Truth, true, isUnbeaten),
        plainWord("deepest", ValueType::Number, true, deepestOfCareer),
    };
    for (const Column& column : allColumns()) {
        words.push_back(plainWord(column.name, ValueType::Number, column.needsBot,
                                  [read = column.read](const SweepRow& row) {
                                      const std::optional<int> value = read(row);
                                      return value ? *value : unknownValue;
                                  }));
    }
    return words;
}

} // namespace

const std::vector<SearchWord>& searchWords()
{
    static const std::vector<SearchWord> words = listWords();
    return words;
}

std::vector<std::string> namesFor(Argument argument, const Project& project)
{
    std::set<std::string> names;
    for (const PiecePtr& piece : project.pieces) {
        if (argument == Argument::Piece || argument == Argument::PieceOrKind) {
            names.insert(piece->name);
        } else if (argument == Argument::Tag) {
            names.insert(piece->tags.begin(), piece->tags.end());
        }
    }
    const auto add = [&names](const std::vector<std::string>& more) {
        names.insert(more.begin(), more.end());
    };
    if (argument == Argument::Kind || argument == Argument::PieceOrKind) {
        add(countableKinds(*project.content));
    } else if (argument == Argument::Killer) {
        add(namesOf(project.content->monsters));
        add(namesOf(project.content->effects));
        add({"fall"});
    }
    return {names.begin(), names.end()};
}

} // namespace mattock
