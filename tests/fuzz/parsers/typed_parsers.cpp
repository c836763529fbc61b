#include "generators/catalogue/catalogue.h"
#include "generators/core/frozen_rooms.h"
#include "generators/core/pacing_rules.h"
#include "generators/lab/search/search.h"
#include "model/exchange/reading/mapping.h"
#include "model/fields/custom_field.h"
#include "tests/fuzz/parsers/parsers.h"
#include "tests/fuzz/parsers/samples.h"

namespace mattock::fuzz {

namespace {

using Lines = std::vector<std::string>;

void trySearch(const std::string& text, const std::string& /*file*/)
{
    const Search search{text, storedStarter().project};
    search.matches(
        {.figures = Figures{.rooms = 9, .pathLength = 40}, .pieces = {{0, 2}}, .playout = Playout{}});
    search.matches({.failure = std::make_shared<const Problem>()});
}

/// The short texts that options and forms take.
void tryOption(const std::string& text, const std::string& /*file*/)
{
    if (const auto seeds = SeedRange::parse(text)) {
        require(seeds->first <= seeds->last, "a range rises");
    }
    if (const auto color = Color::parse(text)) {
        require(color->text() == lowered(text), "a colour reads as it is written");
    }
    for (const FieldType type : customFieldTypes) {
        suits(parseValue(text, type), {.type = type});
    }
    if (const std::size_t equals = text.find('='); equals != std::string::npos) {
        allowingFailure([&] { Mapping{}.add(text, *sampleContent()); });
        allowingFailure([&] {
            parseParameter(findGenerator("snap").parameters, text.substr(0, equals), text.substr(equals + 1));
        });
    }
}

void tryFrozenRooms(const std::string& text, const std::string& /*file*/)
{
    const std::vector<FrozenRoom> rooms = parseFrozenRooms(text);
    require(withoutFailure([&] { return parseFrozenRooms(textOf(rooms)); }) == rooms,
            "locked rooms read as they are written");
}

} // namespace

std::vector<Parser> typedParsers()
{
    return {
        {"search", Syntax::Typed,
         [] {
             return Lines{R"(path_length > 120 and not (uses("gatehouse") || rooms / 2.5 <= -loops * 3))",
                          "ok && turns != 4"};
         },
         trySearch},
        {"option", Syntax::Typed,
         [] {
             return Lines{"1..18446744073709551615", "#FFb060", "path_rooms=12", "%=light/torch", "-1.5e3"};
         },
         tryOption},
        {"pacing", Syntax::Typed,
         [] { return Lines{"boss last; shop exactly 1, shrine at least 1 at most 2 in 30-80% apart"}; },
         [](const std::string& text, const std::string& /*file*/) { parsePacing(text); }},
        {"locked-rooms", Syntax::Typed,
         [] {
             return Lines{"1 2 path 5 7 8 moon hall%3B 50%25; 0 0 side 0 1 1 1 cell",
                          "node wing/2 5 7 8 9 moon piece great%20hall; node den 4 1 1 1 1 dug 7 5"};
         },
         tryFrozenRooms},
    };
}

} // namespace mattock::fuzz
