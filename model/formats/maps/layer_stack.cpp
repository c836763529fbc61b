#include "model/formats/maps/layer_stack.h"

#include "model/collections.h"
#include "model/formats/limit_checks.h"
#include "model/text.h"

#include <fmt/format.h>

#include <algorithm>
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

LayerStack::LayerStack(const Glossary& glossary, std::string noun, Size size)
    : m_glossary{glossary},
      m_noun{std::move(noun)},
      m_entries{{.value = {"0", "empty cell"}}},
      m_entryAt{size}
{
}

void LayerStack::startLayer(const std::string& name, Hints hints)
{
    m_layer = name;
    m_layerMeaning = meaningOfLayer(name, m_glossary.source().content);
    m_hints = std::move(hints);
    m_entryOfNumber.clear();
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
    entry.value = {
        .from = std::to_string(number),
        .label = fmt::format("{} {}{}", m_noun, number, hint.name.empty() ? "" : " (" + hint.name + ')'),
        .place = fmt::format(" at cell {},{} of layer '{}'", cell.x, cell.y, m_layer),
        .picture = hint.picture};
    const Mapping& rules = m_glossary.rules();
    const Meaning* byName = rules.find(hint.name);
    entry.meaning = m_glossary.find(entry.value.from, byName != nullptr ? *byName : hint.stated);
    const bool isStated = byName != nullptr || hint.stated || rules.find(entry.value.from) != nullptr;
    entry.isFromRest = entry.meaning && !isStated;
    if (!entry.meaning) {
        entry.meaning = !m_layerMeaning && hint.isOpen ? Meaning{TileId::Floor} : m_layerMeaning;
    }
    entry.coversNothing =
        !entry.meaning || (entry.meaning->tile == TileId::Floor && (!isStated || entry.meaning->entity));
    return known->second;
}

void LayerStack::add(const Grid<std::uint32_t>& numbers, Point corner)
{
    std::uint32_t last = 0;
    std::uint32_t index = 0;
    for (const Point cell : numbers.bounds().moved(corner).intersected(m_entryAt.bounds())) {
        const std::uint32_t number = numbers[cell - corner];
        if (number == 0) {
            continue;
        }
        index = std::exchange(last, number) == number ? index : entryFor(number, cell);
        const Entry& entry = m_entries[index];
        if (!entry.coversNothing || !m_entries[m_entryAt[cell]].meaning) {
            m_entryAt[cell] = index;
        }
        if (entry.meaning && entry.meaning->entity) {
            checkEntityCount(m_entities.size() + 1);
            m_entities.push_back(*entry.meaning->entity);
            m_entities.back().at = cell;
        }
    }
}

Rect LayerStack::paintedBounds() const
{
    Rect bounds;
    for (const Point cell : m_entryAt.bounds()) {
        bounds = m_entryAt[cell] == 0 ? bounds : bounds.united(Rect::at(cell));
    }
    return bounds;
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
        return !entry.meaning || (entry.meaning->tile == TileId::Floor && !entry.meaning->entity);
    });
    if (!hasGround) {
        source.warn(
            "no cell is floor, so the empty ones were taken for floor; if they are not, name their tile with "
            + mapOption("0", "void"));
    }
    return Meaning{hasGround ? TileId::Void : TileId::Floor};
}

void LayerStack::warnOfIgnored() const
{
    const auto isIgnored = [](const Entry& entry) {
        return !entry.meaning && !entry.isShown && entry.value.from != "0";
    };
    if (const auto first = std::ranges::find_if(m_entries, isIgnored); first != m_entries.end()) {
        const auto others = std::ranges::count_if(m_entries, isIgnored) - 1;
        m_glossary.source().warn(fmt::format(
            "ignored the unknown {}{}{}, where other layers settle the cells; name its tile with {}",
            first->value.label, first->value.place, others == 0 ? "" : fmt::format(" and {} more", others),
            mapOption(first->value.from, "wall")));
    }
}

Map LayerStack::finish(Rect area, const std::optional<Meaning>& empty) &&
{
    for (const Point cell : area) {
        m_entries[m_entryAt[cell]].isShown = true;
    }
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
    Map map{area.size(), TileId::Void};
    for (const Point cell : area) {
        map.tiles[cell - area.corner()] = tiles[m_entryAt[cell]];
    }
    for (Entity& entity : m_entities) {
        entity.at = entity.at - area.corner();
    }
    map.entities = std::move(m_entities);
    return map;
}

} // namespace mattock
