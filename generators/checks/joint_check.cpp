#include "generators/checks/joint_check.h"

#include "generators/catalogue/catalogue.h"
#include "generators/core/piece_choice.h"
#include "generators/flow/plan/room_requests.h"
#include "model/grid/connections.h"
#include "model/project/chunk_sizes.h"

#include <set>

namespace mattock {

namespace {

/// What one preset can draw at one depth.
struct Offer {
    const Preset* preset = nullptr;
    std::vector<JointedPiece> pieces;
};

/// Those of the presets that build from `kind`, at each depth where a piece comes in or drops out. A flow
/// makes none: each node has its own rooms, and hallways are dug between those that do not meet.
std::vector<Offer> offersOf(const std::vector<JointedPiece>& pieces, PieceKind kind,
                            const std::vector<Preset>& presets)
{
    constexpr std::size_t mostDepths = 16;
    std::set<int> depths;
    for (const auto& [piece, joints] : pieces) {
        if (piece->kind == kind && depths.size() < mostDepths) {
            depths.insert({piece->depths.min, piece->depths.max.value_or(0) + 1});
        }
    }
    std::vector<Offer> offers;
    for (const Preset& preset : presets) {
        const PieceFilter filter = pieceFilterIn(preset.values());
        const bool offersAll = buildsFrom(preset, kind) && preset.layout() != flowGenerator;
        for (const int depth : offersAll ? depths : std::set<int>{}) {
            std::ranges::copy_if(pieces, std::back_inserter(offers.emplace_back(Offer{&preset}).pieces),
                                 [&](const JointedPiece& each) {
                                     return each.piece->kind == kind && isOffered(*each.piece, depth, filter);
                                 });
        }
    }
    return offers;
}

void warnOnce(Problems& problems, std::string rule, const Piece& piece, std::optional<Point> cell,
              std::string message)
{
    if (std::ranges::none_of(problems, [&](const Problem& known) {
            return known.cell == cell && known.piece == piece.name && known.rule == rule;
        })) {
        problems.push_back({.severity = Severity::Warning,
                            .rule = std::move(rule),
                            .message = std::move(message),
                            .piece = piece.name,
                            .cell = cell});
    }
}

/// Rooms whose doors suit only each other never share a level with the rest.
void checkFamilies(const Offer& offer, const JointWidths& widths, Problems& problems)
{
    std::map<std::tuple<std::string, int, bool>, std::vector<std::pair<const Joint*, int>>> sorts;
    for (int room = 0; room < countOf(offer.pieces); ++room) {
        for (const Joint& joint : offer.pieces[room].joints->usable) {
            sorts[{joint.name, joint.width(), joint.isDoorPlace}].emplace_back(&joint, room);
        }
    }
    Connections families{countOf(offer.pieces)};
    for (const auto& [sort, joints] : sorts) {
        for (const auto& [otherSort, others] : sorts) {
            if (widths.meeting(*joints.front().first, *others.front().first) > 0) {
                for (const auto& [joint, room] : joints) {
                    families.join(room, others.front().second);
                }
            }
        }
    }
    const JointedPiece* first = nullptr;
    for (int room = 0; room < countOf(offer.pieces); ++room) {
        const JointedPiece& head = offer.pieces[room];
        if (families.groupOf(room) != room || head.joints->usable.empty()) {
            continue;
        }
        // A warning about its joints has already said why.
        if (first != nullptr
            && std::ranges::find(problems, head.piece->name, &Problem::piece) == problems.end()) {
            const Joint& joint = head.joints->usable.front();
            warnOnce(problems, "separate-rooms", *head.piece, joint.door().corner(),
                     fmt::format("no doors lead from this room to '{}', so a level of the preset '{}' never "
                                 "has both; draw a room with "
                                 "a {} and a {}",
                                 first->piece->name, offer.preset->name, describeDoor(joint),
                                 describeDoor(first->joints->usable.front())));
        }
        first = first != nullptr ? first : &head;
    }
}

void checkWidths(const Offer& offer, Problems& problems)
{
    const JointWidths widths{offer.pieces};
    checkFamilies(offer, widths, problems);
    for (const auto& [piece, joints] : offer.pieces) {
        for (const Joint& joint : joints->usable) {
            const int partner = widths.partnerWidth(joint);
            if (partner != joint.width()) {
                warnOnce(
                    problems, "narrowed-joint", *piece, joint.door().corner(),
                    fmt::format("no room that the preset '{}' offers can match this {}, so {} to {}; draw a "
                                "room that has one like it and another door",
                                offer.preset->name, describeDoor(joint),
                                partner < joint.width() ? "it narrows" : "the doors that meet it narrow",
                                counted(std::min(partner, joint.width()), "cell")));
            }
        }
    }
}

void checkNames(std::vector<JointedPiece> pieces, const std::vector<Flow>& flows, Problems& problems)
{
    std::erase_if(pieces, [&flows](const JointedPiece& each) {
        return each.piece->weight == 0 && !isNamedByNode(*each.piece, flows);
    });
    std::map<std::pair<PieceKind, std::string>, int> namesakes;
    for (const auto& [piece, joints] : pieces) {
        for (const Joint& joint : joints->usable) {
            ++namesakes[{piece->kind, joint.name}];
        }
    }
    for (const auto& [piece, joints] : pieces) {
        for (const Joint& joint : joints->usable) {
            if (!joint.name.empty() && namesakes[{piece->kind, joint.name}] == 1) {
                warnOnce(problems, "unmatched-joint", *piece, joint.door().corner(),
                         fmt::format(
                             "no other joint of a {} is named '{}', so only a copy of this piece can meet it",
                             pieceKindNames[piece->kind], joint.name));
            }
        }
    }
}

void checkChunkSizes(const std::vector<Offer>& offers, Problems& problems)
{
    std::set<const Piece*> chosen;
    std::vector<Size> sizes;
    for (const Offer& offer : offers) {
        const std::string feature = pieceFilterIn(offer.preset->values()).feature;
        SizeTally all;
        std::optional<Size> featured;
        for (const auto& [piece, joints] : offer.pieces) {
            all.add(piece->map.size());
            featured = piece->name == feature ? piece->map.size() : featured;
        }
        sizes.push_back(featured.value_or(all.commonest()));
        for (const auto& [piece, joints] : offer.pieces) {
            if (piece->map.size() == sizes.back()) {
                chosen.insert(piece);
            }
        }
    }
    for (std::size_t index = 0; index < offers.size(); ++index) {
        for (const auto& [piece, joints] : offers[index].pieces) {
            if (chosen.insert(piece).second) {
                warnOnce(problems, "unusable", *piece, std::nullopt,
                         fmt::format(
                             "no preset can use it: it is {}×{}, and '{}' builds from chunks of {}×{}; give "
                             "the chunks of its size a tag, and a preset with that tag",
                             piece->map.size().width, piece->map.size().height, offers[index].preset->name,
                             sizes[index].width, sizes[index].height));
            }
        }
    }
}

} // namespace

Problems checkJointsTogether(const std::vector<JointedPiece>& pieces, const Project& project)
{
    Problems problems;
    checkNames(pieces, project.flows, problems);
    for (const Offer& offer : offersOf(pieces, PieceKind::Room, project.presets)) {
        checkWidths(offer, problems);
    }
    checkChunkSizes(offersOf(pieces, PieceKind::Chunk, project.presets), problems);
    return problems;
}

} // namespace mattock
