#include "model/grid/bit_mask.h"

#include "model/collections.h"

#include <cstring>

namespace mattock {

namespace {

/// The unbroken runs of `open` that hold one of `seeds`, all of which are open.
BitMask::Bits runsHolding(BitMask::Bits seeds, BitMask::Bits open)
{
    // Adding carries each seed to the top of its run. Going down takes doubling strides.
    const BitMask::Bits upwards = ((open + seeds) ^ open) & open;
    for (const unsigned stride : {1U, 2U, 4U, 8U, 16U, 32U}) {
        seeds |= (seeds >> stride) & open;
        open &= open >> stride;
    }
    return seeds | upwards;
}

} // namespace

BitMask::Bits packed(std::span<const Flag> flags)
{
    // One multiplication gathers the low bits of eight bytes into the top byte.
    constexpr std::uint64_t gather =
        std::endian::native == std::endian::little ? 0x0102040810204080U : 0x8040201008040201U;
    BitMask::Bits bits = 0;
    std::size_t done = 0;
    for (std::uint64_t eight = 0; done + sizeof eight <= flags.size(); done += sizeof eight) {
        std::memcpy(&eight, &flags[done], sizeof eight);
        bits |= ((eight * gather) >> 56U) << done;
    }
    for (; done < flags.size(); ++done) {
        bits |= BitMask::Bits{flags[done].value} << done;
    }
    return bits;
}

BitMask::BitMask(Size size)
    : m_size{size},
      m_stride{((size.width + wordCells - 1) / wordCells) + 1},
      m_words((static_cast<std::size_t>(m_stride) * (size.height + 2)) + 1)
{
}

BitMask::BitMask(const Mask& mask) : BitMask{mask.size()}
{
    for (int y = 0; y < m_size.height; ++y) {
        const std::span row = mask.row(y);
        int x = 0;
        for (; x + wordCells <= m_size.width; x += wordCells) {
            m_words[placeOf({x, y})] = packed(row.subspan(x, wordCells));
        }
        m_words[placeOf({x, y})] = packed(row.subspan(x));
    }
}

BitMask::Word BitMask::wordOf(Point cell) const
{
    if (!Rect::at({}, m_size).contains(cell)) {
        return {placeOf({}), 0};
    }
    return {placeOf(cell), Bits{1} << static_cast<unsigned>(cell.x % wordCells)};
}

bool BitMask::operator[](Point cell) const
{
    const Word word = wordOf(cell);
    return (m_words[word.place] & word.bits) != 0;
}

void BitMask::set(Point cell, bool value)
{
    const Word word = wordOf(cell);
    m_words[word.place] = (m_words[word.place] & ~word.bits) | (value ? word.bits : 0);
}

void BitMask::subtract(const BitMask& other)
{
    std::ranges::transform(m_words, other.m_words, m_words.begin(),
                           [](Bits own, Bits taken) { return own & ~taken; });
}

std::optional<Point> BitMask::first() const
{
    const auto word = std::ranges::find_if(m_words, [](Bits bits) { return bits != 0; });
    if (word == m_words.end()) {
        return std::nullopt;
    }
    return startOf(static_cast<int>(word - m_words.begin())) + Point{std::countr_zero(*word), 0};
}

int BitMask::regionCount() const
{
    BitMask left = *this;
    std::vector<Word> words;
    int count = 0;
    for (int place = 0; place < countOf(m_words); ++place) {
        while (const Bits bits = left.m_words[place]) {
            words.assign(1, {place, bits & (~bits + 1)});
            left.drain(words);
            ++count;
        }
    }
    return count;
}

std::vector<BitMask::Word> BitMask::takeRegion(Point origin)
{
    std::vector<Word> words;
    if ((*this)[origin]) {
        words.push_back(wordOf(origin));
        drain(words);
    }
    return words;
}

void BitMask::drain(std::vector<Word>& words)
{
    const std::span all{m_words};
    std::size_t count = 0;
    // Whole runs are taken as soon as they are touched, so no run is listed twice.
    const auto take = [&](int place, Bits touched) {
        if (const Bits seeds = touched & all[place]; seeds != 0) {
            const Bits runs = runsHolding(seeds, all[place]);
            all[place] &= ~runs;
            words[count++] = {place, runs};
        }
    };
    take(words.front().place, words.front().bits);
    for (std::size_t next = 0; next < count; ++next) {
        if (words.size() < count + 4) {
            words.resize(4 * (count + 16));
        }
        const auto [place, bits] = words[next];
        take(place - m_stride, bits);
        take(place + m_stride, bits);
        take(place - 1, bits << lastBit);
        take(place + 1, bits >> lastBit);
    }
    words.resize(count);
}

} // namespace mattock
