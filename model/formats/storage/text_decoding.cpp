#include "model/formats/storage/text_decoding.h"

#include <iconv.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <memory>
#include <system_error>

namespace mattock {

namespace {

struct TextEncoding {
    /// As iconv knows it.
    const char* name;
    std::size_t unitBytes;
    std::string_view mark;
};

constexpr TextEncoding latin1{"ISO-8859-1", 1};
constexpr TextEncoding utf16Big{"UTF-16BE", 2, "\xfe\xff"};
constexpr TextEncoding utf16Little{"UTF-16LE", 2, "\xff\xfe"};
constexpr std::array markedEncodings{TextEncoding{"UTF-8", 1, "\xef\xbb\xbf"},
                                     TextEncoding{"UTF-32BE", 4, {"\0\0\xfe\xff", 4}},
                                     TextEncoding{"UTF-32LE", 4, {"\xff\xfe\0\0", 4}}, utf16Big, utf16Little};

/// A damaged letter becomes U+FFFD, and one that the end cuts short is dropped.
std::string convertedToUtf8(std::string bytes, const TextEncoding& encoding)
{
    iconv_t converter = iconv_open("UTF-8", encoding.name);
    if (reinterpret_cast<std::intptr_t>(converter) == -1) {
        throw std::system_error{errno, std::generic_category(), encoding.name};
    }
    const std::unique_ptr<void, decltype(&iconv_close)> closer{converter, iconv_close};
    std::string text;
    char* from = bytes.data();
    for (std::size_t left = bytes.size(); left > 0;) {
        std::array<char, 4096> block{};
        char* to = block.data();
        std::size_t room = block.size();
        const int error = iconv(converter, &from, &left, &to, &room) == SIZE_MAX ? errno : 0;
        text.append(block.data(), to);
        if (error == EILSEQ) {
            text += "\xef\xbf\xbd";
            from += encoding.unitBytes;
            left -= encoding.unitBytes;
        } else if (error != E2BIG) {
            break;
        }
    }
    return text;
}

/// Goes by rule, since the detectors of ICU and uchardet take short Western texts for other alphabets.
std::string inAnyEncodingAsUtf8(std::string_view bytes)
{
    for (const TextEncoding& encoding : markedEncodings) {
        if (bytes.starts_with(encoding.mark)) {
            return convertedToUtf8(std::string{bytes.substr(encoding.mark.size())}, encoding);
        }
    }
    // Without a mark, UTF-16 gives itself away by the zero beside its first ASCII letter.
    if (bytes.size() >= 2 && (bytes[0] == 0) != (bytes[1] == 0)) {
        return convertedToUtf8(std::string{bytes}, bytes[0] == 0 ? utf16Big : utf16Little);
    }
    return asUtf8(bytes);
}

} // namespace

std::string decodeText(std::string_view bytes)
{
    std::string text = inAnyEncodingAsUtf8(bytes);
    std::size_t kept = std::min(text.find('\r'), text.size());
    for (std::size_t at = kept; at < text.size(); ++at) {
        if (text[at] != '\r' || text[at + 1] != '\n') {
            text[kept++] = text[at] == '\r' ? '\n' : text[at];
        }
    }
    text.resize(kept);
    return text;
}

std::string asUtf8(std::string_view text)
{
    const auto isBeyondAscii = [](unsigned char byte) { return byte >= 0x80; };
    for (std::string_view rest = text;;) {
        rest.remove_prefix(std::ranges::find_if(rest, isBeyondAscii) - rest.begin());
        const std::size_t length = firstLetterOf(rest).utf8.size();
        if (length == 0) {
            return rest.empty() ? std::string{text} : convertedToUtf8(std::string{text}, latin1);
        }
        rest.remove_prefix(length);
    }
}

Utf8Letter firstLetterOf(std::string_view text)
{
    std::int32_t code = 0;
    const auto length =
        utf8proc_iterate(reinterpret_cast<const std::uint8_t*>(text.data()), std::ssize(text), &code);
    return length > 0 ? Utf8Letter{code, text.substr(0, length)} : Utf8Letter{};
}

} // namespace mattock
