#include "generators/lab/summary.h"

#include <algorithm>
#include <cmath>

namespace mattock {

namespace {

constexpr std::size_t exampleSeeds = 5;

} // namespace

void Sightings::add(const SweepRow& row)
{
    if (count++ == 0) {
        std::ranges::transform(row.pieces, std::back_inserter(commonPieces), &PieceUse::piece);
    }
    std::erase_if(commonPieces, [&row](int piece) {
        return !std::ranges::binary_search(row.pieces, piece, {}, &PieceUse::piece);
    });
    if (seeds.size() < exampleSeeds && (seeds.empty() || seeds.back() != row.seed)) {
        seeds.push_back(row.seed);
    }
}

std::string Sightings::describeSeeds() const
{
    auto texts = transformed(seeds, [](std::uint64_t seed) { return std::to_string(seed); });
    if (seeds.size() == exampleSeeds && count > exampleSeeds) {
        texts.emplace_back("more");
    }
    return (texts.size() == 1 ? "seed " : "seeds ") + listed(texts);
}

std::vector<std::pair<std::string, std::uint64_t>> ranked(const NameCounts& counts)
{
    std::vector<std::pair<std::string, std::uint64_t>> ranking{counts.begin(), counts.end()};
    std::ranges::sort(ranking, [](const auto& a, const auto& b) {
        return std::tie(b.second, a.first) < std::tie(a.second, b.first);
    });
    return ranking;
}

void BotTally::add(const Playout& playout)
{
    ++runs;
    wins += playout.ending == Ending::Exit ? 1 : 0;
    turns += playout.turns;
    damage += playout.damage;
    lowestHealth += playout.lowestHealth;
    fullHealth += playout.fullHealth;
    heroLevel += playout.heroLevel;
    gold += playout.gold;
    if (playout.ending == Ending::Death) {
        ++deaths;
        ++killers[playout.killer];
    }
    if (!playout.place.empty()) {
        ++places[playout.place];
    }
}

void BotTally::add(const BotTally& other)
{
    for (const auto sum :
         {&BotTally::runs, &BotTally::wins, &BotTally::deaths, &BotTally::turns, &BotTally::damage,
          &BotTally::lowestHealth, &BotTally::fullHealth, &BotTally::heroLevel, &BotTally::gold}) {
        this->*sum += other.*sum;
    }
    for (const auto counts : {&BotTally::killers, &BotTally::places}) {
        for (const auto& [name, count] : other.*counts) {
            (this->*counts)[name] += count;
        }
    }
}

void CareerTally::add(const Career& career)
{
    ++heroes;
    ++(career.won ? finished : beaten[career.deepest]);
}

void Summary::add(const SweepRow& row)
{
    ++m_levels;
    m_deepest = std::max(m_deepest, row.depth);
    if (const auto& career = row.career; career && m_lastSeed != row.seed) {
        m_lastSeed = row.seed;
        m_careers.add(*career);
    }
    for (std::size_t index = 0; const Column& column : allColumns()) {
        if (const std::optional<int> value = column.read(row)) {
            m_columns[index].add(*value, row.seed);
        }
        ++index;
    }
    if (row.figures) {
        addKinds(row);
    }
    if (!row.ok()) {
        ++m_failed;
        const Problem& cause = *row.failure;
        m_failures.try_emplace({cause.rule, cause.piece, cause.message}, FailureGroup{cause})
            .first->second.sightings.add(row);
    }
    if (!row.pieces.empty()) {
        m_pieces.resize(std::max(m_pieces.size(), static_cast<std::size_t>(row.pieces.back().piece) + 1));
    }
    for (const PieceUse use : row.pieces) {
        ++m_pieces[use.piece].levels;
        m_pieces[use.piece].placements += use.times;
    }
    if (const auto& playout = row.playout) {
        m_bot.add(*playout);
        DepthTally& depth = m_depths[row.depth];
        depth.presets.insert(row.preset);
        depth.bot.add(*playout);
    }
}

void Summary::addKinds(const SweepRow& row)
{
    for (const KindCount& kind : row.kinds) {
        if (kind.isCustom) {
            m_kinds.try_emplace(kind.key, m_absentKind);
        }
    }
    for (auto& [key, counts] : m_kinds) {
        counts.add(countIn(row.kinds, key), row.seed);
    }
    m_absentKind.add(0, row.seed);
}

const Distribution& Summary::operator[](const Column& column) const
{
    if (column.kind.empty()) {
        return m_columns.at(findColumn(column.name) - allColumns().data());
    }
    const auto found = m_kinds.find(keyOfKind(column.kind));
    return found != m_kinds.end() ? found->second : m_absentKind;
}

PiecePtr Summary::suspectOf(const Sightings& sightings, const Project& project) const
{
    const auto shareOf = [this](int piece) { return rateOf(usageOf(piece).levels, m_levels).share; };
    const auto rarest = std::ranges::min_element(sightings.commonPieces, {}, shareOf);
    if (rarest == sightings.commonPieces.end()) {
        return nullptr;
    }
    // Any piece of the project could have turned up in them all by luck.
    constexpr double mostLuck = 0.01;
    const double luck =
        std::pow(shareOf(*rarest), static_cast<double>(sightings.count)) * countOf(project.pieces);
    return luck < mostLuck ? project.pieces.at(*rarest) : nullptr;
}

std::vector<FailureGroup> Summary::failures() const
{
    auto groups = transformed(m_failures, [](const auto& entry) { return entry.second; });
    std::ranges::sort(groups, [](const FailureGroup& a, const FailureGroup& b) {
        return std::tie(b.sightings.count, a.sightings.seeds, a.cause.message)
               < std::tie(a.sightings.count, b.sightings.seeds, b.cause.message);
    });
    return groups;
}

} // namespace mattock
