#include "model/exchange/crawl/crawl_depths.h"

#include "model/limits.h"
#include "model/text.h"

#include <QRegularExpression>

#include <algorithm>
#include <bitset>
#include <map>

namespace mattock {

namespace {

/// Crawl's `$` in the main dungeon.
constexpr int lastLevel = 15;
/// It stands for every depth from there on.
constexpr int deepest = 100;

using Depths = std::bitset<deepest + 1>;

Depths depthsBetween(int min, int max)
{
    Depths depths;
    for (int depth = std::clamp(min, 1, deepest); depth <= std::min(max, deepest); ++depth) {
        depths.set(depth);
    }
    return depths;
}

/// A list such as `D:7-13, !D:9, Orc`. Other branches count their own depths.
struct DepthList {
    Depths allowed;
    Depths denied;
    bool allowsElsewhere = false;

    explicit DepthList(std::string_view text)
    {
        static const QRegularExpression range{
            R"(^(!?)\s*(?:D\s*$|(?:D\s*:\s*)?(?:\*|(\d{1,4}|\$)\s*(?:-\s*(\d{1,4}|\$|))?)$))"};
        for (const std::string_view part : split(text, ',')) {
            const QString entry = QString::fromUtf8(QByteArrayView{trimmed(part)});
            const auto match = range.match(entry);
            if (!match.hasMatch()) {
                allowsElsewhere = allowsElsewhere || (!entry.isEmpty() && !entry.startsWith('!'));
                continue;
            }
            const int min = match.captured(2) == "$" ? lastLevel : match.captured(2).toInt();
            const int max = match.captured(match.capturedStart(3) < 0 ? 2 : 3).toInt();
            (match.captured(1).isEmpty() ? allowed : denied) |= depthsBetween(min, max == 0 ? deepest : max);
        }
    }

    /// Every depth that is not denied, if the list allows none by name.
    Depths orAll() const { return (allowed.any() ? allowed : depthsBetween(1, deepest)) & ~denied; }
};

/// Of `100 (D:2-4), 20 (Crypt), 5`, the first whose range holds the depth counts, and else the one without a
/// range.
std::array<int, deepest + 1> weightsByDepth(const std::string& text)
{
    static const QRegularExpression clause{R"((\d{1,9})\s*(?:\(([^)]*)\))?)"};
    std::array<int, deepest + 1> weights{};
    int usual = CrawlRarity{}.weight;
    Depths settled;
    for (const QRegularExpressionMatch& match : clause.globalMatch(QString::fromStdString(text))) {
        const int weight = std::min(match.captured(1).toInt(), limits::weight);
        if (match.capturedStart(2) < 0) {
            usual = weight;
            continue;
        }
        const DepthList list{match.captured(2).toStdString()};
        const Depths depths =
            list.allowsElsewhere && list.allowed.none() ? Depths{} : list.orAll() & ~settled;
        for (int depth = 1; depth <= deepest; ++depth) {
            weights.at(depth) = depths[depth] ? weight : weights.at(depth);
        }
        settled |= depths;
    }
    for (int depth = 1; depth <= deepest; ++depth) {
        weights.at(depth) = settled[depth] ? weights.at(depth) : usual;
    }
    return weights;
}

} // namespace

CrawlRarity crawlRarityOf(const std::string& depths, const std::string& weights)
{
    CrawlRarity rarity;
    const DepthList list{depths};
    if (list.allowsElsewhere && list.allowed.none()) {
        rarity.lost.emplace_back("its depths, which lie outside the main dungeon");
    }
    const Depths allowed = list.orAll();
    const std::array weightAt = weightsByDepth(weights);
    std::vector<int> found;
    std::map<int, int> depthsByWeight;
    for (int depth = 1; depth <= deepest; ++depth) {
        if (allowed[depth] && weightAt.at(depth) > 0) {
            depthsByWeight[weightAt.at(depth)] += depth <= lastLevel || found.empty() ? 1 : 0;
            found.push_back(depth);
        }
    }
    if (found.empty()) {
        // It is shelved, but keeps its depths.
        rarity.depths = weights.empty() ? DepthRange{} : crawlRarityOf(depths, {}).depths;
        rarity.weight = 0;
        return rarity;
    }
    rarity.depths = {found.front(), found.back() == deepest ? std::nullopt : std::optional{found.back()}};
    rarity.weight = std::ranges::max_element(depthsByWeight, {}, &std::pair<const int, int>::second)->first;
    if (found.back() - found.front() >= std::ssize(found)) {
        rarity.lost.emplace_back("the gaps in its depths");
    }
    if (depthsByWeight.size() > 1) {
        rarity.lost.emplace_back("its other weights at some depths");
    }
    return rarity;
}

} // namespace mattock
