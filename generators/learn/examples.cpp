#include "generators/learn/examples.h"

#include "generators/core/piece_choice.h"
#include "model/map/outcome.h"

namespace mattock {

namespace {

/// Floor that has no inner corner is only rectangles, none of which touches another.
bool hasInnerCorner(const TileWindow& window, const Patterns& patterns)
{
    return std::ranges::count_if(std::array{0, 1, 3, 4},
                                 [&](int place) { return patterns.isOpen(window[place]); })
           == 3;
}

/// Whether some patterns can stand all along one side of a map, however long that is.
bool canWallIn(Side side, const Patterns& patterns)
{
    std::vector<Flag> fits(patterns.count());
    for (int pattern = 0; pattern < patterns.count(); ++pattern) {
        fits[pattern] = true;
        for (std::size_t place = 0; place < TileWindow{}.size(); ++place) {
            const Point offset = offsetInWindow(place);
            const bool isOnBorder = (offset.x * stepTo(side).x) + (offset.y * stepTo(side).y) == 1;
            fits[pattern] = fits[pattern] && (!isOnBorder || patterns[pattern][place] == patterns.rock());
        }
    }
    const Side along = sideOf(turned(stepTo(side)));
    return contains(patterns.thatGoOn(std::move(fits), std::array{along, opposite(along)}), Flag{true});
}

} // namespace

ExampleChoice ExampleChoice::in(const FieldValues& values)
{
    return {textIn(values, exampleParameter), textIn(values, exampleTagsParameter)};
}

bool ExampleChoice::admits(const Piece& piece) const
{
    if (trimmed(tags).empty()) {
        return name.empty() ? piece.hasTag(exampleTag) : piece.name == name;
    }
    return piece.name == name || passesTags(piece, tags);
}

std::vector<PiecePtr> ExampleChoice::among(const Project& project, int depth) const
{
    if (!name.empty() && !project.findPiece(name)) {
        throw Failure{"missing-piece", fmt::format("it learns from '{}', and there is no such piece", name)};
    }
    std::vector<PiecePtr> pieces;
    bool isAnyAdmitted = false;
    for (const PiecePtr& piece : project.pieces) {
        if (admits(*piece)) {
            isAnyAdmitted = true;
            if (piece->name == name || canBeDrawn(*piece, depth, {})) {
                pieces.push_back(piece);
            }
        }
    }
    if (!pieces.empty()) {
        return pieces;
    }
    const std::string_view wanted = trimmed(tags).empty() ? exampleTag : trimmed(tags);
    throw Failure{
        "too-few-pieces",
        isAnyAdmitted
            ? fmt::format(
                  "no piece tagged '{}' suits depth {}; widen the depths of one, and give it a weight",
                  wanted, depth)
            : fmt::format(
                  "there is no example to learn from; paint a small level of about 20×20 cells, and tag "
                  "it '{}' or name it as the example",
                  wanted)};
}

std::vector<Example> examplesOf(const Piece& piece, const TileSet& tiles)
{
    constexpr int outcomes = 4;
    const auto orientations = static_cast<unsigned>(piece.allowedOrientations().to_ulong());
    std::vector<Example> examples;
    if (piece.map.chances.empty()) {
        examples.push_back({piece.map.tiles, orientations});
    }
    for (int outcome = 0; !piece.map.chances.empty() && outcome < outcomes; ++outcome) {
        examples.push_back({resolved(piece.map, tiles, Rng{0}.fork(outcome)).tiles, orientations});
    }
    for (Example& example : examples) {
        std::ranges::replace(example.tiles.cells(), TileId::Void, TileId::Wall);
    }
    return examples;
}

std::string whyTooLittle(std::span<const Example> examples, const Patterns& patterns, bool isForWholeMap)
{
    constexpr int leastSide = 5;
    if (std::ranges::all_of(examples, [](const Example& example) {
            return std::min(example.tiles.width(), example.tiles.height()) < leastSide;
        })) {
        const Size size = examples.front().tiles.size();
        return fmt::format(
            "it is only {}×{} cells; enlarge it to 12×12 or more, and paint a few rooms and ways", size.width,
            size.height);
    }
    bool hasFloor = false;
    bool hasWays = false;
    int endless = 0;
    for (int pattern = 0; pattern < patterns.count(); ++pattern) {
        hasFloor = hasFloor || patterns.isOpen(patterns[pattern][windowMiddle]);
        hasWays = hasWays || (patterns.isEndless(pattern) && hasInnerCorner(patterns[pattern], patterns));
        endless += static_cast<int>(patterns.isEndless(pattern));
    }
    if (patterns.count() == 1) {
        return "it is all one tile; paint a few rooms and ways, with walls between them";
    }
    if (!hasFloor) {
        return "it has no floor; paint a few rooms and ways";
    }
    if (endless < 2) {
        return "its 3×3 patterns cannot be continued; paint more of it, so that each sort of wall, corner "
               "and "
               "way comes several times";
    }
    if (isForWholeMap && !hasWays) {
        return "it shows no way from one room to another that can be repeated; paint a few more rooms, and "
               "join them";
    }
    for (const Side side : allSides) {
        if (isForWholeMap && !canWallIn(side, patterns)) {
            return fmt::format("it has no wall that could close a level to the {}; paint a wall round it",
                               std::array{"north", "east", "south", "west"}.at(indexOf(side)));
        }
    }
    return {};
}

} // namespace mattock
