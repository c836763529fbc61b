#include "model/exchange/crawl/crawl_draws.h"

#include "model/collections.h"
#include "model/limits.h"
#include "model/text.h"

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <vector>

namespace mattock {

namespace {

/// The rolls for `T:20 U`, in which a glyph weighs 10 unless it says otherwise. Empty if none has weight.
std::string rollsFor(std::string_view choices)
{
    constexpr int usualWeight = 10;
    std::vector<std::pair<char, int>> weights;
    for (const std::string_view word : words(choices)) {
        if (const auto weight = word.size() > 2 && word[1] == ':' ? parseInt(word.substr(2)) : std::nullopt) {
            weights.emplace_back(word.front(), std::clamp(*weight, 0, limits::weight));
            continue;
        }
        for (const char glyph : word) {
            weights.emplace_back(glyph, usualWeight);
        }
    }
    std::int64_t total = 0;
    for (const auto& [glyph, weight] : weights) {
        total += weight;
    }
    std::string rolls;
    for (std::int64_t taken = 0; const auto& [glyph, weight] : weights) {
        taken += weight;
        rolls.resize(total == 0 ? 0 : ((taken * rollSides) + (total / 2)) / total, glyph);
    }
    return rolls;
}

/// Every order of a few things; of more than a roll can tell apart, only their rotations.
std::vector<std::vector<int>> ordersOf(int count)
{
    constexpr int mostPermuted = 4;
    std::vector<int> order(count);
    std::iota(order.begin(), order.end(), 0);
    std::vector<std::vector<int>> orders{order};
    while (count <= mostPermuted && std::ranges::next_permutation(order).found) {
        orders.push_back(order);
    }
    while (count > mostPermuted && countOf(orders) < std::min(count, rollSides)) {
        std::ranges::rotate(order, order.begin() + 1);
        orders.push_back(order);
    }
    return orders;
}

/// `abc` shuffles glyphs, and `ab/cd` blocks of them.
std::vector<std::string> blocksIn(std::string_view shuffled)
{
    const bool hasBlocks = contains(shuffled, '/');
    std::vector<std::string> blocks;
    bool startsBlock = true;
    for (const char glyph : shuffled) {
        if (glyph != '/' && glyph != ' ') {
            (startsBlock ? blocks.emplace_back() : blocks.back()) += glyph;
        }
        startsBlock = !hasBlocks || glyph == '/' || (startsBlock && glyph == ' ');
    }
    return blocks;
}

} // namespace

CrawlDraws::CrawlDraws(std::string_view glyphs)
{
    for (const char glyph : glyphs) {
        m_fates.try_emplace(glyph, Fate{std::string(rollSides, glyph)});
    }
}

bool CrawlDraws::substitute(std::string_view line)
{
    for (const std::string_view part : split(line, ',')) {
        const std::string_view rule = trimmed(part);
        const std::size_t sign = rule.find_first_of("=:", 1);
        const std::string rolls = sign == std::string_view::npos ? "" : rollsFor(rule.substr(sign + 1));
        if (rolls.empty()) {
            return false;
        }
        Replacements replacements;
        for (const char glyph : rule.substr(0, sign)) {
            replacements[glyph] = rolls;
        }
        replacements.erase(' ');
        apply(replacements, rule[sign] == ':' ? newGroup() : noGroup);
    }
    return true;
}

bool CrawlDraws::shuffle(std::string_view line)
{
    for (const std::string_view part : split(line, ',')) {
        const std::vector<std::string> blocks = blocksIn(trimmed(part));
        if (blocks.empty() || std::ranges::any_of(blocks, [&](const std::string& block) {
                return block.size() != blocks.front().size();
            })) {
            return false;
        }
        const std::vector<std::vector<int>> orders = ordersOf(countOf(blocks));
        Replacements replacements;
        for (std::size_t block = 0; block < blocks.size(); ++block) {
            for (std::size_t place = 0; place < blocks[block].size(); ++place) {
                std::string& rolls = replacements[blocks[block][place]];
                while (countOf(rolls) < rollSides) {
                    rolls += blocks[orders[rolls.size() * orders.size() / rollSides][block]][place];
                }
            }
        }
        apply(replacements, newGroup());
    }
    return true;
}

void CrawlDraws::apply(const Replacements& replacements, ChanceGroup group)
{
    for (auto& [glyph, fate] : m_fates) {
        const Fate before = fate;
        // Each run of rolls that leave one glyph is shared out among that glyph's replacements.
        for (std::size_t first = 0; first < before.rolls.size();) {
            const std::size_t end =
                std::min(before.rolls.size(), before.rolls.find_first_not_of(before.rolls[first], first));
            if (const auto found = replacements.find(before.rolls[first]); found != replacements.end()) {
                for (std::size_t roll = first; roll < end; ++roll) {
                    fate.rolls[roll] =
                        found->second[(((roll - first) * rollSides) + (rollSides / 2)) / (end - first)];
                }
                m_isExact = m_isExact && (before.isCertain() || Fate{found->second}.isCertain());
                fate.group = before.isCertain() ? group : before.group;
            }
            first = end;
        }
    }
}

} // namespace mattock
