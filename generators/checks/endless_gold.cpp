#include "generators/checks/endless_gold.h"

#include "model/game/journey/trade.h"
#include "model/game/records/records.h"

#include <fmt/format.h>

#include <deque>
#include <numeric>

namespace mattock {

namespace {

constexpr std::string_view endlessGoldRule = "endless-gold";

/// Gold in small parts, since one of several things that a recipe makes can cost less than a coin.
using Cost = std::int64_t;
constexpr Cost coin = 10'000;
/// Stands for what is found but not sold. It is beyond any purse, yet a cycle that multiplies it wears it
/// down.
constexpr Cost scarce = coin * 10'000'000'000;
/// Sums stop here, and do not overflow.
constexpr Cost dearest = scarce * 20'000;

std::string spokenCost(Cost cost)
{
    const Cost hundredths = (cost + (coin / 200)) / (coin / 100);
    return hundredths % 100 == 0 ? std::to_string(hundredths / 100)
                                 : fmt::format("{}.{:02}", hundredths / 100, hundredths % 100);
}

/// A recipe, or the writing of a scroll. Items go by their places in the content.
struct Making {
    struct Need {
        /// Any one of them will do.
        std::vector<int> items;
        int count = 1;
    };

    /// Null for a scroll.
    const Recipe* recipe = nullptr;
    int makes = 0;
    /// Less any that it uses up itself.
    int count = 1;
    std::vector<Need> needs;
};

/// Finds the least that each item costs when it is bought or made, by relaxing costs as for shortest paths:
/// whenever one falls, all that is made of it is costed again. Costs are rounded up, so each is one that a
/// player can really reach, and stopping early can only miss a gain.
class Economy {
public:
    Economy(const Services& services, const Content& content)
        : m_content{content},
          m_costs(content.items.size(), scarce),
          m_sources(content.items.size()),
          m_uses(content.items.size())
    {
        for (int index = 0; const ItemType& item : content.items) {
            m_places.try_emplace(item.name, index++);
        }
        for (const std::string& ware : waresOf(services, content)) {
            const int item = m_wares.emplace_back(m_places.at(ware));
            m_costs[item] = content.items[item].price * coin;
        }
        for (const Recipe& recipe : content.recipes) {
            addRecipe(recipe);
        }
        addScrolls();
        settleCosts();
    }

    std::vector<RecordProblem> findGains() const
    {
        std::vector<RecordProblem> gains;
        for (const Making& making : m_makings) {
            if (worthOf(m_content.items[making.makes]) * coin * making.count > costOf(making)) {
                gains.push_back(gainBy(making));
            }
        }
        for (const int ware : m_wares) {
            // Treasure turns into gold when it is dropped and picked up again.
            if (const ItemType& item = m_content.items[ware]; item.gold > item.price) {
                gains.push_back(
                    warningOf(ContentList::Items, item.name,
                              fmt::format("buying '{}' makes endless gold: it costs {} and is worth {} "
                                          "gold; raise its price to {}, or take it off the wares",
                                          item.name, item.price, item.gold, item.gold)));
            }
        }
        return gains;
    }

private:
    void add(Making making)
    {
        for (const Making::Need& need : making.needs) {
            for (const int item : need.items) {
                m_uses[item].push_back(countOf(m_makings));
            }
        }
        m_makings.push_back(std::move(making));
    }

    /// The content's own checks report a recipe that names what does not exist.
    void addRecipe(const Recipe& recipe)
    {
        const auto isKnown = [this](const std::string& item) { return m_places.contains(item); };
        if (!isKnown(recipe.makes) || !std::ranges::all_of(recipe.needs, isKnown, &Portion::item)) {
            return;
        }
        Making making{&recipe, m_places.at(recipe.makes), recipe.count};
        for (const Portion& need : recipe.needs) {
            if (need.item == recipe.makes && !turnsToGold(making)) {
                making.count -= need.count;
            } else {
                making.needs.push_back({{m_places.at(need.item)}, need.count});
            }
        }
        if (making.count > 0) {
            add(std::move(making));
        }
    }

    /// The quill is kept, so it costs nothing in the long run.
    void addScrolls()
    {
        std::map<Tool, std::vector<int>> tools;
        for (int index = 0; const ItemType& item : m_content.items) {
            tools[item.tool].push_back(index++);
        }
        if (!tools.contains(Tool::Quill) || !tools.contains(Tool::Paper) || !tools.contains(Tool::Ink)) {
            return;
        }
        for (int index = 0; index < countOf(m_content.items); ++index) {
            if (m_content.items[index].scroll) {
                add({.makes = index, .needs = {{.items = tools[Tool::Paper]}, {.items = tools[Tool::Ink]}}});
            }
        }
    }

    void settleCosts()
    {
        // A cycle that gains very little on each lap could take billions of them to settle.
        int stepsLeft = 500'000;
        std::deque<int> waiting(m_makings.size());
        std::iota(waiting.begin(), waiting.end(), 0);
        std::vector<bool> isWaiting(m_makings.size(), true);
        for (; !waiting.empty() && stepsLeft > 0; waiting.pop_front(), --stepsLeft) {
            const Making& making = m_makings[waiting.front()];
            isWaiting[waiting.front()] = false;
            const Cost each = (costOf(making) + making.count - 1) / making.count;
            if (turnsToGold(making) || each >= m_costs[making.makes]) {
                continue;
            }
            m_costs[making.makes] = each;
            m_sources[making.makes] = &making;
            for (const int use : m_uses[making.makes]) {
                if (!isWaiting[use]) {
                    isWaiting[use] = true;
                    waiting.push_back(use);
                }
            }
        }
    }

    /// What is made is then never in the bag, to be sold or made into something else.
    bool turnsToGold(const Making& making) const { return m_content.items[making.makes].gold > 0; }
    Cost worthOf(const ItemType& item) const
    {
        return item.gold > 0 ? item.gold : offerFor(item, m_content.rules);
    }

    int cheapestOf(const Making::Need& need) const
    {
        return std::ranges::min(need.items, {}, [this](int item) { return m_costs[item]; });
    }

    Cost costOf(const Making& making) const
    {
        Cost sum = 0;
        for (const Making::Need& need : making.needs) {
            sum = std::min(dearest, sum + (m_costs[cheapestOf(need)] * need.count));
        }
        return sum;
    }

    /// "2 bone at 3 each", "1 ink at 4 by the recipe 'ink'".
    std::string describeNeed(const Making::Need& need) const
    {
        const int item = cheapestOf(need);
        std::string text = fmt::format("{} {} at {}{}", need.count, m_content.items[item].name,
                                       spokenCost(m_costs[item]), need.count > 1 ? " each" : "");
        if (const Making* source = m_sources[item]) {
            text += source->recipe != nullptr ? fmt::format(" by the recipe '{}'", source->recipe->name)
                                              : " by writing it";
        }
        return text;
    }

    std::string describeWayOut(const Making& making) const
    {
        const ItemType& made = m_content.items[making.makes];
        const Cost fairWorth = costOf(making) / coin / making.count;
        if (fairWorth == 0) {
            return "make it need something that is scarce, or that costs as much";
        }
        const Cost fairPrice =
            turnsToGold(making) ? fairWorth : (((fairWorth + 1) * 100) - 1) / m_content.rules.sellPercent;
        return fmt::format(
            "lower the {} of '{}' to {}, or make what it needs dearer or take that off the wares",
            turnsToGold(making) ? "gold" : "price", made.name, fairPrice);
    }

    RecordProblem gainBy(const Making& making) const
    {
        const ItemType& made = m_content.items[making.makes];
        const Recipe* recipe = making.recipe;
        const auto needs =
            transformed(making.needs, [this](const Making::Need& need) { return describeNeed(need); });
        const std::string cost = needs.empty()
                                     ? std::string{"nothing"}
                                     : fmt::format("{} ({})", spokenCost(costOf(making)), listed(needs));
        const std::string output =
            fmt::format("{} {}{}", making.count,
                        recipe != nullptr && making.count < recipe->count ? "more " : "", made.name);
        const Cost worth = worthOf(made) * making.count;
        const std::string sums =
            fmt::format("it costs {}, and {}; {}", cost,
                        turnsToGold(making) ? fmt::format("gives {} gold", worth)
                                            : fmt::format("the shop pays {} for {}", worth, output),
                        describeWayOut(making));
        return recipe != nullptr
                   ? warningOf(ContentList::Recipes, recipe->name,
                               fmt::format("the recipe '{}' makes endless gold: {}", recipe->name, sums))
                   : warningOf(ContentList::Items, made.name,
                               fmt::format("writing '{}' makes endless gold: {}", made.name, sums));
    }

    static RecordProblem warningOf(ContentList list, const std::string& record, std::string message)
    {
        return {{.severity = Severity::Warning,
                 .rule = std::string{endlessGoldRule},
                 .message = std::move(message)},
                list,
                record};
    }

    const Content& m_content;
    std::map<std::string_view, int> m_places;
    std::vector<int> m_wares;
    std::vector<Making> m_makings;
    /// For each item: its least cost, what makes it for that unless it is bought, and the makings that need
    /// it.
    std::vector<Cost> m_costs;
    std::vector<const Making*> m_sources;
    std::vector<std::vector<int>> m_uses;
};

} // namespace

std::vector<RecordProblem> findEndlessGold(const Campaign& campaign, const Project& project)
{
    if (!campaign.village) {
        return {};
    }
    const PiecePtr piece = project.findPiece(campaign.village->piece);
    if (!piece || !findSite(piece->map, sites::shop)) {
        return {};
    }
    return Economy{campaign.village->services, *project.content}.findGains();
}

std::optional<RecordProblem> findSourceOfGold(const Problem& problem, const Project& project)
{
    if (problem.rule != endlessGoldRule) {
        return std::nullopt;
    }
    for (const Campaign& campaign : project.campaigns) {
        for (RecordProblem& found : findEndlessGold(campaign, project)) {
            // Among the project's problems, the campaign's name comes first.
            if (problem.message.ends_with(found.problem.message)) {
                return std::move(found);
            }
        }
    }
    return std::nullopt;
}

} // namespace mattock
