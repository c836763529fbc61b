#include "model/exchange/reading/layer_stack.h"

#include "model/collections.h"
#include "model/exchange/reading/layer_names.h"
#include "model/files/json/limit_checks.h"
#include "model/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <span>
#include <utility>

namespace mattock {

namespace {

/// The tile that a layer is named after: `Walls`, `collision_layer`, `Ground 2`, but not `Wall shadows`.
std::optional<Meaning> meaningOfLayer(const std::string& path, const Content& content)
{
    const std::string name = dashed(path.substr(path.rfind('/') + 1));
    std::vector<std::string_view> parts = split(name, '-');
    std::erase_if(parts, [](std::string_view part) {
        return parseInt(part) || contains(words("layer tile tiles map main base"), part);
    });
    const auto meaning = meaningOfWord(fmt::to_string(fmt::join(parts, "-")), content);
    return meaning && !meaning->entity ? meaning : std::nullopt;
}

} // namespace

LayerStack::LayerStack(const Glossary& glossary, Rect extent, TileSet& tiles)
    : m_glossary{glossary},
      m_tiles{tiles},
      m_corner{extent.corner()},
      m_entries{{.value = {"0", "empty cell"}}},
      m_entryAt{extent.size()}
{
}

void LayerStack::startLayer(const std::string& name, std::string noun, Hints hints, bool isDecoration)
{
    // The lowest layer has nothing to decorate.
    m_isDecoration = m_hints && (isDecoration || isNamedAsDecoration(name));
    m_layer = name;
    m_noun = std::move(noun);
    m_layerMeaning = meaningOfLayer(name, m_glossary.source().content);
    m_hints = std::move(hints);
    m_entryOfNumber.clear();
}

const Meaning* LayerStack::ruleFor(const std::string& bare, const NumberHint& hint)
{
    const Mapping& rules = m_glossary.rules();
    if (const Meaning* own = rules.find(m_layer + '/' + bare)) {
        return own;
    }
    const Meaning* general = hint.ignoresBareRule ? nullptr : rules.find(bare);
    if (general == nullptr) {
        return rules.find(hint.name);
    }
    if (const std::string& first = m_layerOfRule.try_emplace(bare, m_layer).first->second;
        hint.isLayersOwn && first != m_layer) {
        m_glossary.source().warnWithOptionAdvice(
            fmt::format(
                "the layers '{}' and '{}' each have a {} of their own, and its rule was used for both", first,
                m_layer, bare),
            "name one with " + mapOption(m_layer + '/' + bare, "TILE"));
    }
    return general;
}

std::uint32_t LayerStack::entryFor(std::uint32_t number, Point cell)
{
    const auto [known, isNew] = m_entryOfNumber.try_emplace(number, m_entries.size());
    if (!isNew) {
        return known->second;
    }
    checkValueCount(m_entries.size());
    const NumberHint hint = m_hints(number);
    Entry& entry = m_entries.emplace_back();
    const std::string bare = hint.spelling.empty() ? std::to_string(number) : hint.spelling;
    entry.value = {.from = hint.isLayersOwn ? m_layer + '/' + bare : bare,
                   .label =
                       fmt::format("{} {}{}{}", m_noun, bare, hint.name.empty() ? "" : " (" + hint.name + ')',
                                   hint.isLayersOwn ? " of '" + m_layer + '\'' : ""),
                   .place = fmt::format(" at cell {},{}{}", cell.x, cell.y,
                                        hint.isLayersOwn ? "" : " of layer '" + m_layer + '\''),
                   .picture = hint.picture,
                   .isArt = m_noun.starts_with("tile")};
    const Meaning* given = ruleFor(bare, hint);
    entry.meaning = given != nullptr ? *given : m_glossary.find(entry.value.from, hint.stated);
    const bool isStated = given != nullptr || hint.stated;
    entry.isFromRest = entry.meaning && !isStated;
    if (!entry.meaning) {
        entry.meaning = !m_layerMeaning && hint.isOpen ? Meaning{TileId::Floor} : m_layerMeaning;
    }
    if (!entry.meaning && hint.newTile) {
        const std::optional<TileId> earlier = m_tiles.find(hint.newTile->name);
        entry.meaning = earlier ? std::optional{Meaning{*earlier}} : std::nullopt;
        entry.newTile = hint.newTile;
    }
    entry.isDecoration = m_isDecoration && !entry.meaning && !entry.newTile;
    entry.coversNothing = entry.newTile || !entry.meaning
                          || (entry.meaning->tile == TileId::Floor && (!isStated || entry.meaning->entity));
    return known->second;
}

bool LayerStack::covers(const Entry& entry, Point cell) const
{
    const Entry& below = m_entries[m_entryAt[cell]];
    if (entry.isDecoration || below.newTile) {
        return entry.newTile.has_value();
    }
    if (entry.value.isArt && !entry.meaning && !entry.newTile && m_entryAt[cell] != 0) {
        return !below.meaning && std::ranges::any_of(fourSteps, [&](Point step) {
            return m_entryAt.valueOr(cell + step, 0) == 0;
        });
    }
    return !below.meaning || (entry.newTile && below.meaning->tile == TileId::Floor);
}

void LayerStack::add(const Grid<std::uint32_t>& numbers, Point corner)
{
    corner = corner - m_corner;
    std::uint32_t last = 0;
    std::uint32_t index = 0;
    for (const Point cell : numbers.bounds().moved(corner).intersected(m_entryAt.bounds())) {
        const std::uint32_t number = numbers[cell - corner];
        if (number == 0) {
            continue;
        }
        index = std::exchange(last, number) == number ? index : entryFor(number, cell);
        const Entry& entry = m_entries[index];
        if (!entry.coversNothing || covers(entry, cell)) {
            m_entryAt[cell] = index;
        } else if (entry.isDecoration) {
            m_decorated = m_decorated.united(Rect::at(cell + m_corner));
        }
        if (entry.meaning && entry.meaning->entity) {
            checkEntityCount(m_entities.size() + 1);
            m_entities.push_back(*entry.meaning->entity);
            m_entities.back().at = cell;
        }
    }
}

Rect LayerStack::boundsWith(Rect frame) const
{
    for (const Point cell : frame == m_entryAt.bounds().moved(m_corner) ? Rect{} : m_entryAt.bounds()) {
        frame = m_entryAt[cell] == 0 ? frame : frame.united(Rect::at(cell + m_corner));
    }
    return frame.united(m_decorated);
}

std::optional<Meaning> LayerStack::meaningOfEmpty(const std::optional<Meaning>& stated) const
{
    const MapSource& source = m_glossary.source();
    const auto painted = std::span{m_entries}.subspan(1);
    // `*` would leave nothing of the map if it took the empty cells as well as all the others.
    const bool restMayApply = !std::ranges::all_of(painted, &Entry::isFromRest);
    if (auto given = m_glossary.find("0", stated);
        given && (stated || restMayApply || m_glossary.rules().find("0") != nullptr)) {
        return given;
    }
    const bool hasGround = std::ranges::any_of(painted, [](const Entry& entry) {
        return entry.meaning ? entry.meaning->tile == TileId::Floor && !entry.meaning->entity
                             : !entry.isDecoration;
    });
    if (!hasGround) {
        source.warnWithOptionAdvice("no cell is floor, so the empty ones were taken for floor",
                                    "if they are not, name their tile with " + mapOption("0", "void"));
    }
    return Meaning{hasGround ? TileId::Void : TileId::Floor};
}

void LayerStack::warnOfIgnored() const
{
    const auto isIgnored = [](const Entry& entry) {
        return !entry.meaning && !entry.isShown && !entry.isDecoration && entry.value.from != "0";
    };
    if (const auto first = std::ranges::find_if(m_entries, isIgnored); first != m_entries.end()) {
        const auto others = std::ranges::count_if(m_entries, isIgnored) - 1;
        m_glossary.source().warnWithOptionAdvice(
            fmt::format("gave no meaning to the unknown {}{}{}, where other layers settle the cells",
                        first->value.label, first->value.place,
                        others == 0 ? "" : fmt::format(" and {} more", others)),
            "name its tile with " + mapOption(first->value.from, "wall"));
    }
}

/// A file does not say whether a value blocks. One that makes up much of the map's edge is taken to.
void LayerStack::addNewTiles(Rect area)
{
    const auto isWanted = [](const Entry& entry) { return entry.isShown && entry.newTile && !entry.meaning; };
    if (std::ranges::none_of(m_entries, isWanted)) {
        return;
    }
    std::vector<int> onEdge(m_entries.size());
    int edge = 0;
    for (const Point cell : area) {
        if (area.onEdge(cell)) {
            ++onEdge[m_entryAt[cell]];
            ++edge;
        }
    }
    for (std::size_t index = 0; index < m_entries.size(); ++index) {
        if (Entry& entry = m_entries[index]; isWanted(entry)) {
            Tile tile = entry.newTile.value_or(Tile{});
            tile.opaque = onEdge[index] * 4 > edge;
            tile.walkable = !tile.opaque;
            const std::optional<TileId> twin = m_tiles.find(tile.name);
            if (const std::optional<TileId> id = twin ? twin : addWithFreeGlyph(m_tiles, std::move(tile))) {
                entry.meaning = Meaning{*id};
                m_glossary.noteNew(entry.value, "tile");
            }
        }
    }
}

void LayerStack::finish(Rect area, const std::optional<Meaning>& empty, Map& map) &&
{
    area = area.moved(m_corner * -1);
    for (const Point cell : area) {
        m_entries[m_entryAt[cell]].isShown = true;
    }
    addNewTiles(area);
    if (m_entries.front().isShown) {
        m_entries.front().meaning = meaningOfEmpty(empty);
    }
    std::vector<TileId> tiles(m_entries.size());
    for (std::size_t index = 0; index < m_entries.size(); ++index) {
        if (const Entry& entry = m_entries[index]; entry.isShown) {
            tiles[index] = m_glossary.settle(entry.value, entry.meaning).tile;
        } else if (index > 0) {
            m_glossary.note(entry.value, entry.meaning);
        }
    }
    warnOfIgnored();
    map.tiles = Grid<TileId>{area.size()};
    map.floors = Grid<FloorStyle>{area.size()};
    for (const Point cell : area) {
        map.tiles[cell - area.corner()] = tiles[m_entryAt[cell]];
    }
    for (Entity& entity : m_entities) {
        entity.at = entity.at - area.corner();
    }
    joinLargeEntities(m_entities);
    map.entities = std::move(m_entities);
}

bool holdsDoors(const Grid<std::uint32_t>& numbers, const Glossary& glossary, const LayerStack::Hints& hints)
{
    const std::set<std::uint32_t> distinct(numbers.cells().begin(), numbers.cells().end());
    return std::ranges::any_of(distinct, [&](std::uint32_t number) {
        const NumberHint hint = number == 0 ? NumberHint{} : hints(number);
        const std::optional<Meaning> meaning =
            glossary.find(hint.spelling.empty() ? std::to_string(number) : hint.spelling, hint.stated);
        return meaning && meaning->tile == TileId::Door;
    });
}

Point stackLayers(const std::vector<NumberLayer>& layers, const Glossary& glossary,
                  const std::optional<Meaning>& empty, Level& level)
{
    const MapSource& source = glossary.source();
    const Rect frame = Rect::at({}, layers.front().area.size());
    Rect extent = frame;
    for (const NumberLayer& layer : layers) {
        extent = layer.area.size() == frame.size() ? extent.united(layer.area) : extent;
    }
    checkMapSize(extent.size(), source.file);
    checkUnpackedSize(sizeof(std::uint32_t) * frame.size().area() * layers.size(), source.file);
    LayerStack stack{glossary, extent, level.tileSet};
    for (const NumberLayer& layer : layers) {
        if (layer.area.size() == frame.size()) {
            stack.startLayer(layer.name, layer.noun, layer.hints, layer.isDecoration);
            stack.add(layer.numbers(), layer.area.corner());
        } else {
            source.warnWithOptionAdvice(
                fmt::format("skipped the layer '{}', whose grid is of another size", layer.name),
                "read it with --layer " + layer.name);
        }
    }
    const Rect area = stack.boundsWith(frame);
    std::move(stack).finish(area, empty, level.map);
    return area.corner();
}

} // namespace mattock
