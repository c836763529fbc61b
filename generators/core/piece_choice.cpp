#include "generators/core/piece_choice.h"

#include <bit>

namespace mattock {

namespace {

constexpr const char* tagsParameter = "tags";
constexpr const char* pacingParameter = "pacing";

/// -log2(`fraction` / 2^32), with 24 bits after the point.
std::uint64_t negativeLog(std::uint32_t fraction)
{
    const int zeros = std::countl_zero(fraction | 1U);
    std::uint64_t mantissa = std::uint64_t{fraction | 1U} << static_cast<unsigned>(zeros);
    std::uint64_t logarithm = 0;
    for (int bit = 0; bit < 24; ++bit) {
        mantissa = (mantissa * mantissa) >> 31U;
        const std::uint64_t carry = mantissa >> 32U;
        mantissa >>= carry;
        logarithm = (logarithm << 1U) | carry;
    }
    return (static_cast<std::uint64_t>(zeros + 1) << 24U) - logarithm;
}

std::uint32_t drawOf(const Rng& spot, const PreparedPiece& piece)
{
    return static_cast<std::uint32_t>(spot.fork(piece.key).state() >> 32U);
}

std::uint64_t timeFor(std::uint64_t logarithm, const PreparedPiece& piece)
{
    return (logarithm << 24U) / std::max(1, piece.piece->weight);
}

} // namespace

Pass piecesPass()
{
    constexpr auto group = ParameterGroup::Pieces;
    const Parameters parameters{
        textParameter(
            group, tagsParameter,
            "Uses only pieces with one of these tags, and none with a tag after a minus: crypt, -water"),
        textParameter(group, pacingParameter,
                      "Rules by tag, such as: boss last; shop exactly 1; shrine at most 2 in 30-80% apart"),
        textParameter(group, featureParameter, "The name of a piece that every level must hold")};
    return {.parameters = parameters, .addToBrief = [](Brief& brief, const FieldValues& values) {
                brief.pieces = pieceFilterIn(values);
                brief.pacing = pacingIn(values);
            }};
}

PieceFilter pieceFilterIn(const FieldValues& values)
{
    return {textIn(values, tagsParameter), textIn(values, featureParameter)};
}

std::vector<PacingRule> pacingIn(const FieldValues& values)
{
    return parsePacing(textIn(values, pacingParameter));
}

bool passesTags(const Piece& piece, std::string_view filter)
{
    return passesTags(piece.tags, filter);
}

bool passesTags(const std::vector<std::string>& tags, std::string_view filter)
{
    if (filter.empty()) {
        return true;
    }
    bool anyWanted = false;
    bool hasWanted = false;
    for (const std::string_view part : split(filter, ',')) {
        const std::string_view tag = trimmed(part);
        if (tag.starts_with('-')) {
            if (contains(tags, tag.substr(1))) {
                return false;
            }
        } else if (!tag.empty()) {
            anyWanted = true;
            hasWanted = hasWanted || contains(tags, tag);
        }
    }
    return hasWanted || !anyWanted;
}

bool canBeDrawn(const Piece& piece, int depth, std::string_view filter)
{
    return piece.weight > 0 && piece.depths.contains(depth) && passesTags(piece, filter);
}

bool isOffered(const Piece& piece, int depth, const PieceFilter& filter)
{
    return piece.name == filter.feature || canBeDrawn(piece, depth, filter.tags);
}

Shelf shelfOf(const Draft& draft, PieceKind kind, const PieceFilter& filter)
{
    const std::string_view noun = pieceKindNames[kind];
    Shelf shelf;
    int ofKind = 0;
    for (const PreparedPiece& prepared : draft.prepared.pieces()) {
        const Piece& piece = *prepared.piece;
        if (piece.kind != kind) {
            continue;
        }
        ++ofKind;
        if (isOffered(piece, draft.level.depth, filter)) {
            if (prepared.fault) {
                throw Failure{*prepared.fault};
            }
            shelf.push_back(&prepared);
        }
    }
    const PiecePtr featured = draft.prepared.project().findPiece(filter.feature);
    if (!filter.feature.empty() && (!featured || featured->kind != kind)) {
        throw Failure{"missing-piece",
                      fmt::format("the library has no {} named '{}' to feature", noun, filter.feature)};
    }
    if (ofKind == 0) {
        throw Failure{"too-few-pieces", fmt::format("the library has no {}s; paint or import some", noun)};
    }
    if (shelf.empty()) {
        throw Failure{"too-few-pieces",
                      fmt::format("no {} has a weight above 0 and suits depth {}{}", noun, draft.level.depth,
                                  filter.tags.empty() ? "" : fmt::format(" and the tags '{}'", filter.tags))};
    }
    return shelf;
}

std::uint64_t raceTime(const Rng& spot, const PreparedPiece& piece)
{
    return timeFor(negativeLog(drawOf(spot, piece)), piece);
}

std::uint64_t leastRaceTime(const Rng& spot, const PreparedPiece& piece)
{
    // -log2(x) is at least (1 - x) / ln 2, and 1477/1024 is just below 1 / ln 2.
    const std::uint64_t rest = ~drawOf(spot, piece) >> 8U;
    return timeFor((rest * 1477) >> 10U, piece);
}

std::vector<Pose> posesOf(const Shelf& shelf)
{
    std::vector<Pose> poses;
    for (const PreparedPiece* prepared : shelf) {
        for (const Orientation orientation : allOrientations) {
            if (prepared->piece->allows(orientation)) {
                poses.push_back({prepared, orientation});
            }
        }
    }
    return poses;
}

bool marksEnd(const Piece& piece, bool first, bool last)
{
    return (first && piece.map.find(kinds::start)) || (last && piece.map.find(kinds::exit));
}

} // namespace mattock
