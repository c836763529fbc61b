#include "widgets/render/look_atlas.h"

#include "model/grid/rng.h"

#include <bit>
#include <cstring>
#include <utility>

namespace mattock {

namespace {

/// With the size known at compile time, each row of a cell is one or two moves.
template <int Detail>
void copyLooks(std::span<const CellLook> looks, const std::uint32_t* starts, const QRgb* pixels, QRgb* target,
               std::ptrdiff_t stride)
{
    for (std::ptrdiff_t y = 0; y < Detail; ++y) {
        QRgb* next = &target[y * stride];
        for (const CellLook look : looks) {
            std::memcpy(next, &pixels[starts[static_cast<std::size_t>(look)] + (y * Detail)],
                        Detail * sizeof(QRgb));
            next += Detail;
        }
    }
}

constexpr auto lookCopiers = []<int... Index>(std::integer_sequence<int, Index...>) {
    return std::array{copyLooks<Index + 1>...};
}(std::make_integer_sequence<int, spritePixels>{});

} // namespace

LookAtlas::LookAtlas(std::shared_ptr<const ThemeArt> art) : m_art{std::move(art)} {}

std::uint32_t& LookAtlas::entryFor(const CellArt& art)
{
    const auto key = std::bit_cast<std::uint64_t>(art);
    for (std::size_t place = scramble(key);; ++place) {
        std::uint32_t& entry = m_table[place & (m_table.size() - 1)];
        if (entry == 0 || std::bit_cast<std::uint64_t>(m_stacks[entry - 1]) == key) {
            return entry;
        }
    }
}

CellLook LookAtlas::lookOf(const CellArt& art)
{
    std::uint32_t& entry = entryFor(art);
    if (entry != 0) {
        return CellLook{entry - 1};
    }
    const auto look = static_cast<CellLook>(m_stacks.size());
    m_stacks.push_back(art);
    entry = countOf(m_stacks);
    if (std::ranges::any_of(art,
                            [this](Sprite sprite) { return m_art->theme().animations.contains(sprite); })) {
        m_animated.push_back(look);
    }
    if (4 * m_stacks.size() > m_table.size()) {
        m_table.assign(4 * m_table.size(), 0);
        for (std::uint32_t number = 0; const CellArt& stack : m_stacks) {
            if (!m_dyes.contains(CellLook{number++})) {
                entryFor(stack) = number;
            }
        }
    }
    return look;
}

CellLook LookAtlas::dyed(CellLook plain, TileDye dye)
{
    const auto [entry, isNew] = m_dyedLooks.try_emplace({plain, dye}, static_cast<CellLook>(m_stacks.size()));
    if (isNew) {
        m_stacks.push_back(m_stacks[static_cast<std::size_t>(plain)]);
        m_dyes.emplace(entry->second, dye);
    }
    return entry->second;
}

void LookAtlas::prepare(int detail, std::size_t step)
{
    // Only a theme with hundreds of variants in several layers gets this far.
    constexpr std::size_t mostPixels = 8'000'000;
    m_detail = detail;
    Sheet& sheet = m_sheets.at(detail - 1);
    if (sheet.pixels.size() > mostPixels) {
        sheet = {};
    }
    sheet.starts.resize(m_stacks.size(), Sheet::absent);
    if (std::exchange(sheet.step, step) == step) {
        return;
    }
    for (const CellLook look : m_animated) {
        if (sheet.starts[static_cast<std::size_t>(look)] != Sheet::absent) {
            flatten(look, sheet);
        }
    }
}

void LookAtlas::flatten(CellLook look, Sheet& sheet) const
{
    const std::size_t area = static_cast<std::size_t>(m_detail) * m_detail;
    std::uint32_t& start = sheet.starts[static_cast<std::size_t>(look)];
    if (start == Sheet::absent) {
        start = static_cast<std::uint32_t>(sheet.pixels.size());
        sheet.pixels.resize(start + area);
    }
    const Theme& theme = m_art->theme();
    const std::span flat = std::span{sheet.pixels}.subspan(start, area);
    std::ranges::fill(flat, toQColor(theme.background).rgb());
    for (Sprite sprite : m_stacks[static_cast<std::size_t>(look)]) {
        if (sprite == Sprite::None) {
            break;
        }
        if (const auto frames = theme.animations.find(sprite);
            frames != theme.animations.end() && !frames->second.empty()) {
            sprite = frames->second[sheet.step % frames->second.size()];
        }
        std::ranges::transform(m_art->pixels(sprite, m_detail), flat, flat.begin(),
                               [](QRgb top, QRgb bottom) { return over(top, bottom) | 0xff000000U; });
    }
    if (const auto dye = m_dyes.find(look); dye != m_dyes.end()) {
        dye->second.apply(flat, m_detail);
    }
}

void LookAtlas::drawRow(std::span<const CellLook> looks, QRgb* target, std::ptrdiff_t stride)
{
    Sheet& sheet = m_sheets.at(m_detail - 1);
    for (const CellLook look : looks) {
        if (sheet.starts[static_cast<std::size_t>(look)] == Sheet::absent) {
            flatten(look, sheet);
        }
    }
    lookCopiers.at(m_detail - 1)(looks, sheet.starts.data(), sheet.pixels.data(), target, stride);
}

} // namespace mattock
