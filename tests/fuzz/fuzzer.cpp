// What libFuzzer calls. `--parser=NAME` picks the parser, and `--samples=FOLDER` writes its samples there.
// Without a parser, their names are listed.

#include "model/collections.h"
#include "model/disk/files.h"
#include "model/grid/rng.h"
#include "tests/fuzz/parsers/parsers.h"
#include "tests/fuzz/parsers/values.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <span>

using namespace mattock;

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

namespace {

const fuzz::Parser* chosen = nullptr;

std::string optionIn(std::span<char*> arguments, std::string_view start)
{
    const auto found =
        std::ranges::find_if(arguments, [&](std::string_view word) { return word.starts_with(start); });
    return found == arguments.end() ? "" : std::string{*found}.substr(start.size());
}

/// Another value of the same input, or one from the edge of a range.
std::string replacementFor(std::string_view value, const std::vector<std::string_view>& others, Rng& rng)
{
    static const std::vector<std::string> numbers{
        "0",    "-1",      "1",          "2",           "3",          "7",   "100",   "256",   "999",
        "4097", "1000000", "2147483647", "-2147483648", "4294967295", "0.5", "1e308", "-1e308"};
    static const std::vector<std::string> oddities{"null", "true",  "false",  "[]",          "{}",
                                                   "[[]]", R"("")", R"(" ")", R"("\u0000é")"};
    switch (rng.between(0, 4)) {
    case 0: return rng.pick(oddities);
    case 1:
    case 2: return std::string{rng.pick(others)};
    default: return value.starts_with('"') ? '"' + rng.pick(numbers) + '"' : rng.pick(numbers);
    }
}

} // namespace

extern "C" int LLVMFuzzerInitialize(const int* count, char*** words)
{
    const std::span<char*> arguments{*words, static_cast<std::size_t>(*count)};
    const std::string name = optionIn(arguments, "--parser=");
    chosen = findNamed(fuzz::allParsers(), name);
    if (chosen == nullptr) {
        fmt::print(name.empty() ? stdout : stderr, "{}\n", fmt::join(namesOf(fuzz::allParsers()), " "));
        std::exit(name.empty() ? EXIT_SUCCESS : EXIT_FAILURE);
    }
    if (const std::string folder = optionIn(arguments, "--samples="); !folder.empty()) {
        for (int number = 0; const std::string& sample : chosen->samples()) {
            writeFile(QString::fromStdString(fmt::format("{}/sample-{}", folder, ++number)), sample);
        }
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    chosen->refusalOf({data, size});
    return 0;
}

/// Nearly every change to single bytes breaks JSON or XML, so most of the time a whole value is changed.
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room,
                                               unsigned seed)
{
    std::string text{data, data + size};
    const bool isStrict =
        text.starts_with('{')
        || contains(std::array{fuzz::Syntax::OwnJson, fuzz::Syntax::OtherJson, fuzz::Syntax::Xml},
                    chosen->syntax);
    const std::vector<std::string_view> values = fuzz::valuesIn(text);
    Rng rng{seed};
    if (values.empty() || rng.between(1, 10) > (isStrict ? 8 : 1)) {
        return LLVMFuzzerMutate(data, size, room);
    }
    const std::string_view value = rng.pick(values);
    text.replace(std::to_address(value.begin()) - text.data(), value.size(),
                 replacementFor(value, values, rng));
    text.resize(std::min(text.size(), room));
    std::ranges::copy(text, data);
    return text.size();
}
