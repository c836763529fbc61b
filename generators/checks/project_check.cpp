#include "generators/checks/project_check.h"

#include "generators/catalogue/catalogue.h"
#include "generators/catalogue/learning_presets.h"
#include "generators/catalogue/listed_presets.h"
#include "generators/checks/art_use_check.h"
#include "generators/checks/joint_check.h"
#include "generators/core/frozen_rooms.h"
#include "generators/core/piece_choice.h"
#include "generators/dressing/dressing_check.h"
#include "generators/dressing/placing_passes.h"
#include "generators/flow/plan/room_requests.h"
#include "generators/lab/embedded_pieces.h"
#include "generators/lab/stranding.h"
#include "generators/layouts/dug/vaults.h"
#include "generators/lists/list_order.h"
#include "model/game/records/content_check.h"
#include "model/map/checks/piece_check.h"
#include "model/project/edits/node_values.h"
#include "model/project/edits/painting.h"
#include "model/project/edits/pass_uses.h"
#include "model/project/scatter_names.h"

namespace mattock {

namespace {

/// Of a preset that is one layout, or one pass of a list.
void requirePiecesOf(const Preset& preset, const Project& project)
{
    const FieldValues& values = preset.parameters;
    frozenRoomsIn(values);
    for (const auto& [parameter, verb] : {std::pair{featureParameter, "features"},
                                          {exampleParameter, "learns from"},
                                          {pieceParameter, "stamps"}}) {
        if (const std::string name = textIn(values, parameter); !name.empty() && !project.findPiece(name)) {
            throw Failure{"missing-piece", fmt::format("it {} '{}', and there is no such piece", verb, name)};
        }
    }
    const std::optional<PieceKind> kind = findPass(preset.generator).builtFrom;
    for (const PacingRule& rule : pacingIn(values)) {
        const auto serves = [&](const PiecePtr& piece) {
            const bool isOfUse =
                kind || piece->hasTag(vaultTag) || piece->name == textIn(values, featureParameter);
            return piece->kind == kind.value_or(PieceKind::Room) && isOfUse && piece->hasTag(rule.tag);
        };
        if (rule.least > 0 && std::ranges::none_of(project.pieces, serves)) {
            throw Failure{"pacing-unmet",
                          fmt::format("the pacing rule '{}' needs a {} tagged '{}', and there is none",
                                      rule.text, kind ? "piece" : "vault", rule.tag)};
        }
    }
}

/// Likewise.
void requireContentOf(const Preset& preset, const Content& content)
{
    for (const std::string& tile : tilesNamedIn(preset.parameters)) {
        if (!content.tiles.find(tile)) {
            throw Failure{"missing-content", fmt::format("its pass {} names '{}', and there is no such tile",
                                                         preset.generator, tile)};
        }
    }
    if (preset.generator == scatterPassId) {
        const FieldValues values = completed(findPass(scatterPassId).parameters, preset.parameters);
        scatterableKind(textIn(values, kindParameter), textIn(values, typeParameter), content);
    }
}

void checkPreset(const Preset& preset, const Project& project)
{
    requireSound(preset);
    project.theme(preset.theme);
    requireFlowOf(preset, project);
    for (const Preset& pass : presetsOfPasses(preset)) {
        requirePiecesOf(pass, project);
        requireContentOf(pass, *project.content);
    }
}

/// A pass that asks for rooms which no level can have does nothing, and no level fails for it.
Problems findUnknownRooms(const Preset& preset, const Project& project)
{
    Problems problems;
    for (int place = 0; const ListedPass& entry : preset.passes) {
        for (const std::string_view label : labelsIn(entry.scope.rooms)) {
            // The room of a chain or of an inner flow has more after its node's name.
            const auto hasNode = [label](const Flow& flow) {
                return std::ranges::any_of(
                    flow.nodes, [label](const FlowNode& node) { return label.starts_with(node.name); });
            };
            const std::optional<Problem> unknown = findUnknownTag(label, project);
            if (unknown && !project.findPiece(label) && std::ranges::none_of(project.flows, hasNode)) {
                problems.push_back(inPass(*unknown, entry, place));
            }
        }
        ++place;
    }
    return problems;
}

Problems problemsOfPreset(const Preset& preset, const Project& project)
{
    Problems problems;
    try {
        checkPreset(preset, project);
        problems = checkPresetArt(preset, project);
        std::ranges::move(findUnknownRooms(preset, project), std::back_inserter(problems));
    } catch (const Failure& failure) {
        problems.push_back({.rule = failure.problem().rule, .message = failure.what()});
    }
    for (Problem& problem : problems) {
        problem.message = fmt::format("preset '{}': {}", preset.name, problem.message);
        problem.file = project.pathOf<Preset>(preset.name);
    }
    return problems;
}

std::uint64_t hashOf(const MapArt& art)
{
    const std::vector<std::uint64_t> sheets = transformed(
        art.sheets, [](const SheetName& name) { return hashText(name.theme + '/' + name.sheet); });
    std::uint64_t hash = 0;
    for (const ArtLayer& layer : art.layers) {
        for (const Sprite sprite : layer.cells.cells()) {
            hash =
                scramble(hash) + (sprite == noSprite ? 0 : sheets[sprite.sheet()] + sprite.inSheet(0).bits());
        }
    }
    return hash;
}

std::uint64_t hashOf(const Map& map)
{
    std::uint64_t hash = hashOf(map.art) + map.size().width;
    for (const TileId tile : map.tiles.cells()) {
        hash = scramble(hash) + static_cast<std::uint64_t>(tile);
    }
    for (const Entity& entity : map.entities) {
        hash = Rng{hash}
                   .forkAt(entity.at)
                   .fork(entity.kind->name)
                   .fork(entity.type)
                   .fork(entity.odds.percent)
                   .forkAt({entity.size.width, entity.size.height})
                   .fork(entity.kind->isCustom && entity.facing ? indexOf(*entity.facing) + 1 : 0)
                   .forkAt({static_cast<int>(useOf(entity).way), useOf(entity).required ? 1 : 0})
                   .state();
    }
    for (const ChanceCell& cell : map.chances) {
        for (const Chance::Outcome outcome : cell.chance.outcomes) {
            hash =
                Rng{hash}.forkAt(cell.at).forkAt({static_cast<int>(outcome.tile), outcome.percent}).state();
        }
    }
    return hash;
}

bool canPassUse(const Preset& preset, const Piece& piece, const Joints& joints, const Project& project)
{
    const PieceFilter filter = pieceFilterIn(preset.parameters);
    if (preset.generator == flowGenerator) {
        const Flow* flow = piece.kind == PieceKind::Room ? flowOf(preset, project) : nullptr;
        return flow != nullptr
               && (filter.feature == piece.name
                   || RoomRequests{*flow, project}.admits(piece, joints, filter.tags));
    }
    return (buildsFrom(preset, piece.kind)
            && (passesTags(piece, filter.tags) || filter.feature == piece.name))
           || EmbeddedPieces{preset}.mayHold(piece, joints);
}

bool canUse(const Preset& preset, const Piece& piece, const Joints& joints, const Project& project)
{
    if (preset.generator != customGenerator) {
        return canPassUse(preset, piece, joints, project);
    }
    return std::ranges::any_of(presetsOfPasses(preset),
                               [&](const Preset& pass) { return canPassUse(pass, piece, joints, project); });
}

/// Whether a pass stamps the piece by its name, or learns from it.
bool needsNoJointsOf(const Preset& preset, const Piece& piece)
{
    if (preset.generator != customGenerator && preset.generator != learnGenerator) {
        return false;
    }
    return std::ranges::any_of(presetsOfPasses(preset), [&piece](const Preset& pass) {
        return learnsFrom(pass, piece) || textIn(pass.parameters, pieceParameter) == piece.name;
    });
}

/// Empty if some preset can use the piece. One with no weight is shelved on purpose.
std::string whyUnusable(const Piece& piece, const Joints& joints, const Project& project)
{
    if (piece.weight == 0 || (piece.kind == PieceKind::Room && isNamedByNode(piece, project.flows))) {
        return {};
    }
    if (std::ranges::any_of(project.presets,
                            [&piece](const Preset& preset) { return needsNoJointsOf(preset, piece); })) {
        return {};
    }
    if (joints.usable.empty() && piece.kind != PieceKind::Chunk) {
        return piece.kind == PieceKind::Room
                   ? "it has no door or gap in its outer wall, and no plain wall with floor behind it"
                   : "it has no entry point on its edge";
    }
    const bool used = std::ranges::any_of(
        project.presets, [&](const Preset& preset) { return canUse(preset, piece, joints, project); });
    return used || isAskedForByFlow(piece, project)
               ? ""
               : fmt::format("none builds from {}s with its tags", pieceKindNames[piece.kind]);
}

/// With the first preset that could use the piece and does not suit it. A hand-made level stands alone.
std::optional<Problem> findAnySizeClash(const Piece& piece, const Joints& joints, const Project& project)
{
    if (project.themes.empty() || (piece.theme.empty() && piece.map.art.sheets.empty())) {
        return std::nullopt;
    }
    const auto clashWith = [&](const std::string& name) {
        const Theme* theme = name.empty() ? project.themes.front().get() : project.find<Theme>(name);
        return theme != nullptr ? findSizeClash(piece, *theme, project) : std::nullopt;
    };
    if (piece.kind == PieceKind::Level) {
        return clashWith(piece.theme);
    }
    for (const Preset& preset : project.presets) {
        if (std::optional<Problem> clash =
                canUse(preset, piece, joints, project) ? clashWith(preset.theme) : std::nullopt) {
            clash->message = fmt::format("in the preset '{}', {}", preset.name, clash->message);
            return clash;
        }
    }
    return std::nullopt;
}

/// The locks, gates and what opens them that have no partner in their own piece, among the pieces of one
/// kind.
class LooseLinks {
public:
    explicit LooseLinks(const Project& project) : m_project{project} {}

    /// Whether what stands at `cell` finds its partner in another piece.
    bool pairs(const Piece& piece, Point cell)
    {
        return piece.kind != PieceKind::Level
               && std::ranges::any_of(entitiesAt(piece.map, cell), [&](const Entity& entity) {
                      return hasPartner(entity, looseIn(piece.kind));
                  });
    }

private:
    const std::multimap<int, const Entity*>& looseIn(PieceKind kind)
    {
        const auto [loose, isNew] = m_loose.try_emplace(kind);
        for (const PiecePtr& piece : isNew ? std::span{m_project.pieces} : std::span<const PiecePtr>{}) {
            const auto linked = linkedEntities(piece->map);
            std::ranges::copy_if(linked, std::inserter(loose->second, loose->second.end()),
                                 [&](const auto& entry) {
                                     return piece->kind == kind && !hasPartner(*entry.second, linked)
                                            && (piece->weight > 0 || isNamedByNode(*piece, m_project.flows));
                                 });
        }
        return loose->second;
    }

    const Project& m_project;
    std::map<PieceKind, std::multimap<int, const Entity*>> m_loose;
};

Problem warningFor(const Piece& piece, std::string rule, std::string message)
{
    return {.severity = Severity::Warning,
            .rule = std::move(rule),
            .message = std::move(message),
            .piece = piece.name};
}

} // namespace

ProjectChecker::Findings ProjectChecker::inspect(const Piece& piece, const Content& content) const
{
    Findings findings{checkPiece(piece, content)};
    std::ranges::move(findStrandings(piece, content), std::back_inserter(findings.problems));
    if (m_themeSet) {
        std::ranges::move(checkPieceArt(piece, *m_themeSet), std::back_inserter(findings.problems));
    }
    for (const Entity& entity : piece.map.entities) {
        if (entity.kind == kinds::item) {
            findings.items.insert(entity.type);
        }
    }
    if (piece.kind != PieceKind::Level) {
        findings.joints = findJoints(piece, content.tiles);
        for (const Orientation orientation : allOrientations) {
            if (piece.possibleOrientations()[orientation.code]) {
                findings.likeness = std::max(findings.likeness,
                                             hashOf(piece.map.oriented(orientation)) + hashText(piece.theme));
            }
        }
    }
    return findings;
}

void ProjectChecker::followThemes(const Project& project)
{
    if (std::exchange(m_themes, project.themes) != project.themes) {
        m_known.clear();
        m_themeSet = m_themes.empty() ? std::nullopt : std::optional{project.themeSet({})};
        m_themeProblems = checkThemes(project);
    }
}

Problems ProjectChecker::check(const Project& project)
{
    if (std::exchange(m_content, project.content) != project.content) {
        m_known.clear();
    }
    followThemes(project);
    Problems problems = m_themeProblems;
    std::set<std::string> paintedItems;
    std::map<PiecePtr, Findings> known;
    std::vector<JointedPiece> jointed;
    LooseLinks loose{project};
    std::map<std::pair<PieceKind, std::uint64_t>, std::string> originals;
    for (const PiecePtr& piece : project.pieces) {
        const auto seen = m_known.find(piece);
        const Findings& own = known[piece] =
            seen != m_known.end() ? std::move(seen->second) : inspect(*piece, *project.content);
        for (const Problem& problem : own.problems) {
            if (problem.rule == "unlinked" && loose.pairs(*piece, problem.cell.value_or(Point{}))) {
                continue;
            }
            // Other faults are mended on the canvas, but a dangling name often comes from editing the files.
            problems.emplace_back(problem).file =
                problem.rule == "missing-content" ? project.pathOf<Piece>(piece->name) : "";
        }
        paintedItems.insert(own.items.begin(), own.items.end());
        if (std::optional<Problem> clash = findAnySizeClash(*piece, own.joints, project)) {
            problems.push_back(*std::move(clash));
        }
        if (piece->kind == PieceKind::Level) {
            continue;
        }
        jointed.push_back({piece.get(), &own.joints});
        if (const auto [original, isNew] = originals.try_emplace({piece->kind, own.likeness}, piece->name);
            !isNew) {
            problems.push_back(warningFor(
                *piece, "duplicate",
                fmt::format("it is the same as '{}', at most flipped or turned", original->second)));
        }
        if (const std::string reason = whyUnusable(*piece, own.joints, project); !reason.empty()) {
            problems.push_back(warningFor(*piece, "unusable", "no preset can use it: " + reason));
        }
    }
    std::ranges::move(checkJointsTogether(jointed, project), std::back_inserter(problems));
    m_known = std::move(known);
    std::ranges::move(itemsHeldIn(project.flows), std::inserter(paintedItems, paintedItems.end()));
    const Problems inContent =
        checkContent(*project.content, {paintedItems.begin(), paintedItems.end()}, project.sources->records);
    problems.insert(problems.begin(), inContent.begin(), inContent.end());
    for (const Dressing& dressing : project.dressings) {
        std::ranges::move(checkDressing(dressing, project), std::back_inserter(problems));
    }
    std::ranges::move(m_flows.check(project), std::back_inserter(problems));
    for (const Preset& preset : project.presets) {
        std::ranges::move(problemsOfPreset(preset, project), std::back_inserter(problems));
    }
    std::ranges::copy(m_campaigns.check(project), std::back_inserter(problems));
    return problems;
}

} // namespace mattock
