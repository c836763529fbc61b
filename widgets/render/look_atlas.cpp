#include "widgets/render/look_atlas.h"

#include "model/grid/rng.h"
#include "widgets/render/tint.h"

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

MATTOCK_PIXEL_LOOP void blendRow(const QRgb* top, QRgb* bottom, int pixels)
{
    for (int x = 0; x < pixels; ++x) {
        bottom[x] = over(top[x], bottom[x]) | 0xff000000U;
    }
}

constexpr auto lookCopiers = []<int... Index>(std::integer_sequence<int, Index...>) {
    return std::array{copyLooks<Index + 1>...};
}(std::make_integer_sequence<int, usualSpriteSize>{});

} // namespace

LookAtlas::LookAtlas(std::shared_ptr<const ThemeArt> art, Ground ground)
    : m_art{std::move(art)}, m_ground{ground}
{
    lookOf({});
}

std::span<const DrawnSprite> LookAtlas::spritesOf(CellLook look) const
{
    const Stack stack = m_stacks[static_cast<std::size_t>(look)];
    return std::span{m_sprites}.subspan(stack.start, stack.size);
}

std::uint32_t& LookAtlas::entryFor(std::span<const DrawnSprite> stack)
{
    std::uint64_t hash = 0;
    for (const DrawnSprite& drawn : stack) {
        hash = std::rotl(hash, 21) + drawn.sprite.bits()
               + (static_cast<std::uint64_t>(drawn.x + (3 * drawn.y)) << 32U);
    }
    for (std::size_t place = scramble(hash);; ++place) {
        std::uint32_t& entry = m_table[place & (m_table.size() - 1)];
        if (entry == 0 || std::ranges::equal(spritesOf(CellLook{entry - 1}), stack)) {
            return entry;
        }
    }
}

CellLook LookAtlas::lookOf(std::span<const DrawnSprite> stack)
{
    std::uint32_t& entry = entryFor(stack);
    if (entry != 0) {
        return CellLook{entry - 1};
    }
    const auto look = static_cast<CellLook>(m_stacks.size());
    m_stacks.push_back(
        {static_cast<std::uint32_t>(m_sprites.size()), static_cast<std::uint32_t>(stack.size())});
    m_sprites.insert(m_sprites.end(), stack.begin(), stack.end());
    entry = countOf(m_stacks);
    for (const DrawnSprite& drawn : stack) {
        if (const Animation* animation = m_art->themes().animationOf(drawn.sprite)) {
            m_animated[animation].push_back(look);
        }
    }
    if (4 * m_stacks.size() > m_table.size()) {
        m_table.assign(4 * m_table.size(), 0);
        for (std::uint32_t number = 0; number < m_stacks.size(); ++number) {
            if (!m_dyes.contains(CellLook{number})) {
                entryFor(spritesOf(CellLook{number})) = number + 1;
            }
        }
    }
    return look;
}

CellLook LookAtlas::dyed(CellLook plain, TileDye dye, int count)
{
    const auto [entry, isNew] =
        m_dyedLooks.try_emplace({plain, dye, count}, static_cast<CellLook>(m_stacks.size()));
    if (isNew) {
        m_stacks.push_back(m_stacks[static_cast<std::size_t>(plain)]);
        m_dyes.try_emplace(entry->second, dye, count);
    }
    return entry->second;
}

void LookAtlas::prepare(int detail, double seconds)
{
    // A screenful of cells that all differ has fewer.
    constexpr std::size_t mostPixels = 16'000'000;
    m_detail = detail;
    std::size_t pixels = 0;
    for (const auto& [side, flats] : m_flats) {
        pixels += flats.pixels.size();
    }
    if (pixels > mostPixels) {
        m_flats.clear();
    }
    Flats& flats = m_flats[detail];
    flats.starts.resize(m_stacks.size(), Flats::absent);
    const double before = std::exchange(flats.seconds, seconds);
    for (const auto& [animation, looks] : m_animated) {
        if (animation->frameAt(before) == animation->frameAt(seconds)) {
            continue;
        }
        for (const CellLook look : looks) {
            if (flats.starts[static_cast<std::size_t>(look)] != Flats::absent) {
                flatten(look, flats);
            }
        }
    }
}

void LookAtlas::flatten(CellLook look, Flats& flats) const
{
    const std::size_t area = static_cast<std::size_t>(m_detail) * m_detail;
    std::uint32_t& start = flats.starts[static_cast<std::size_t>(look)];
    if (start == Flats::absent) {
        start = static_cast<std::uint32_t>(flats.pixels.size());
        flats.pixels.resize(start + area);
    }
    const std::span flat = std::span{flats.pixels}.subspan(start, area);
    const QRgb solid = m_ground == Ground::Background ? 0xff000000U : 0;
    std::ranges::fill(flat, solid != 0 ? toQColor(m_art->theme().background).rgb() : 0);
    const auto lay = [&](std::span<const DrawnSprite> sprites) {
        for (DrawnSprite drawn : sprites) {
            drawn.sprite = m_art->themes().frameOf(drawn.sprite, flats.seconds);
            std::ranges::transform(m_art->pixels(drawn, m_detail), flat, flat.begin(),
                                   [solid](QRgb top, QRgb bottom) { return over(top, bottom) | solid; });
        }
    };
    std::span sprites = spritesOf(look);
    if (const auto found = m_dyes.find(look); found != m_dyes.end()) {
        const auto& [dye, count] = found->second;
        lay(sprites.first(count));
        dye.apply(flat, m_detail);
        sprites = sprites.subspan(count);
    }
    lay(sprites);
}

void LookAtlas::drawRow(std::span<const CellLook> looks, QRgb* target, std::ptrdiff_t stride)
{
    Flats& flats = m_flats.at(m_detail);
    for (const CellLook look : looks) {
        if (flats.starts[static_cast<std::size_t>(look)] == Flats::absent) {
            flatten(look, flats);
        }
    }
    if (m_ground == Ground::Background && m_detail <= countOf(lookCopiers)) {
        lookCopiers.at(m_detail - 1)(looks, flats.starts.data(), flats.pixels.data(), target, stride);
        return;
    }
    for (std::ptrdiff_t y = 0; y < m_detail; ++y) {
        for (QRgb* next = &target[y * stride]; const CellLook look : looks) {
            const QRgb* row = &flats.pixels[flats.starts[static_cast<std::size_t>(look)] + (y * m_detail)];
            if (m_ground == Ground::Background) {
                std::copy_n(row, m_detail, next);
            } else if (look != bare) {
                blendRow(row, next, m_detail);
            }
            next += m_detail;
        }
    }
}

} // namespace mattock
