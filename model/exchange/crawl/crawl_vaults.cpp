#include "model/collections.h"
#include "model/disk/text_decoding.h"
#include "model/exchange/crawl/crawl_depths.h"
#include "model/exchange/crawl/crawl_draws.h"
#include "model/exchange/crawl/crawl_script.h"
#include "model/exchange/reading/dialects.h"
#include "model/exchange/reading/glossary.h"
#include "model/files/json/limit_checks.h"
#include "model/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace mattock {

namespace {

/// All that one glyph of a vault can come out as.
struct Outcomes {
    Chance tile;
    std::vector<Entity> entities;

    /// The rolls come in order.
    void add(int roll, const Meaning& meaning)
    {
        if (tile.outcomes.empty() || tile.outcomes.back().tile != meaning.tile) {
            tile.outcomes.push_back({meaning.tile, 0});
        }
        ++tile.outcomes.back().percent;
        if (!meaning.entity) {
            return;
        }
        const Entity* last = entities.empty() ? nullptr : &entities.back();
        if (last == nullptr || last->kind != meaning.entity->kind || last->type != meaning.entity->type
            || !last->odds.includes(roll - 1)) {
            entities.push_back(*meaning.entity);
            entities.back().odds = {.percent = 0, .from = roll};
        }
        ++entities.back().odds.percent;
    }

    void finish()
    {
        tile.otherwise = tile.outcomes.back().tile;
        tile.outcomes.pop_back();
        std::erase_if(entities, [](const Entity& entity) {
            return !entity.odds.isCertain() && isStartOrExit(entity.kind);
        });
    }

    void paint(Map& map, Point cell, CrawlDraws& draws) const
    {
        // What stands on a cell has to follow that cell's own roll.
        const bool needsGroup =
            tile.group == noGroup && entities.size() + std::min<std::size_t>(tile.outcomes.size(), 1) > 1;
        const ChanceGroup group = needsGroup ? draws.newGroup() : tile.group;
        map.tiles[cell] = tile.otherwise;
        checkEntityCount(map.entities.size() + entities.size());
        if (!tile.outcomes.empty()) {
            checkChanceCount(map.chances.size() + 1);
            map.setChance(cell, {tile.outcomes, tile.otherwise, group});
        }
        for (Entity entity : entities) {
            entity.at = cell;
            entity.odds.group = entity.odds.isCertain() ? noGroup : group;
            map.entities.push_back(std::move(entity));
        }
    }
};

Outcomes outcomesOf(char glyph, const CrawlDraws& draws, const Dialect& dialect, const Glossary& glossary)
{
    const bool hasRule = glossary.rules().find({&glyph, 1}) != nullptr;
    const CrawlDraws::Fate fate =
        hasRule ? CrawlDraws::Fate{std::string(rollSides, glyph)} : draws.fateOf(glyph);
    Outcomes outcomes{.tile = {.group = fate.group}};
    Meaning meaning;
    for (int roll = 0; roll < rollSides; ++roll) {
        if (const char drawn = fate.rolls[roll]; roll == 0 || drawn != fate.rolls[roll - 1]) {
            const Sighting seen = Sighting::ofGlyph(asUtf8({&drawn, 1}), 0, 0);
            // In Crawl itself, a glyph that means nothing is floor.
            meaning = glossary.settle(seen, glossary.find(seen.from, meaningIn(dialect, QLatin1Char{drawn}))
                                                .value_or(Meaning{TileId::Floor}));
        }
        outcomes.add(roll, meaning);
    }
    outcomes.finish();
    return outcomes;
}

Map mapOf(CrawlVault& vault, const Glossary& glossary)
{
    Size size{0, countOf(vault.rows)};
    for (const std::string& row : vault.rows) {
        size.width = std::max(size.width, static_cast<int>(row.find_last_not_of(" \t") + 1));
    }
    checkMapSize(size, glossary.source().file, vault.firstRowLine);
    CrawlDraws draws{fmt::to_string(fmt::join(vault.rows, ""))};
    for (const auto& [isShuffle, rules] : vault.draws) {
        if (!(isShuffle ? draws.shuffle(rules) : draws.substitute(rules))) {
            vault.skip(fmt::format("'{}: {}'", isShuffle ? "SHUFFLE" : "SUBST", rules));
        }
    }
    if (!draws.isExact()) {
        vault.skip("the second roll where cells are drawn twice");
    }
    const Dialect dialect = crawlDialect(glossary.source().content);
    std::map<char, Outcomes> byGlyph;
    Map map{size, TileId::Void};
    for (int y = 0; const std::string_view row : vault.rows) {
        for (int x = 0; const char glyph : row.substr(0, row.find_last_not_of(" \t") + 1)) {
            const auto [known, isNew] = byGlyph.try_emplace(glyph);
            if (isNew) {
                known->second = outcomesOf(glyph, draws, dialect, glossary);
            }
            known->second.paint(map, {x++, y}, draws);
        }
        ++y;
    }
    dropSpareMarkers(map);
    return map;
}

/// Crawl may mirror a vault each way, and then turn it a quarter to either side. Tags forbid each of these.
Orientations orientationsOf(const CrawlVault& vault)
{
    constexpr unsigned across = 1;
    constexpr unsigned down = 2;
    constexpr unsigned transposed = 4;
    const unsigned forbidden =
        (contains(vault.tags, "no_hmirror") ? across : 0) | (contains(vault.tags, "no_vmirror") ? down : 0);
    Orientations allowed;
    for (const auto& [mirror, whenTransposed] :
         {std::pair{0U, 0U}, {across, down}, {down, across}, {across | down, across | down}}) {
        if ((mirror & forbidden) == 0) {
            allowed.set(mirror);
            allowed.set(transposed | (whenTransposed ^ across), !contains(vault.tags, "no_rotate"));
            allowed.set(transposed | (whenTransposed ^ down), !contains(vault.tags, "no_rotate"));
        }
    }
    return allowed;
}

FoundMap foundMapOf(CrawlVault& vault, const Glossary& glossary)
{
    const TileSet& tiles = glossary.source().content.tiles;
    Map map = mapOf(vault, glossary);
    const CrawlRarity rarity =
        crawlRarityOf(vault.depths.empty() ? vault.defaultDepths : vault.depths, vault.weights);
    for (const std::string& what : rarity.lost) {
        vault.skip(what);
    }
    Piece piece{
        .kind = likelyKind(map, tiles), .tags = vault.tags, .weight = rarity.weight, .depths = rarity.depths};
    piece.orientations = orientationsOf(vault);
    return {
        vault.name, {.depth = rarity.depths.min, .tileSet = tiles, .map = std::move(map)}, std::move(piece)};
}

} // namespace

std::vector<FoundMap> readCrawlVaults(const MapSource& source)
{
    const Glossary glossary{source, "crawl"};
    std::vector<FoundMap> maps;
    for (CrawlVault& vault : parseCrawlScript(source)) {
        if (!vault.rows.empty()) {
            maps.push_back(foundMapOf(vault, glossary));
        } else if (!vault.name.empty()) {
            vault.skip("the whole vault, which has no map");
        }
        if (!vault.skipped.empty()) {
            source.warn("skipped " + listed(vault.skipped), vault.line, vault.name);
        }
    }
    if (maps.empty()) {
        source.fail("the file holds no vault with rows between MAP and ENDMAP");
    }
    return maps;
}

} // namespace mattock
