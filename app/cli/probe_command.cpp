#include "app/cli/level_input.h"
#include "app/cli/printing.h"
#include "model/disk/text_decoding.h"
#include "model/files/json/json_writer.h"
#include "model/map/checks/level_check.h"
#include "model/map/passage_walks.h"
#include "model/sight/field_of_view.h"
#include "model/sight/light.h"
#include "model/sight/light_sources.h"

#include <fmt/core.h>

#include <iostream>

namespace mattock {

namespace {

class Prober {
public:
    explicit Prober(const Level& level)
        : m_walkable{level.passable()},
          m_passages{level.map.entities},
          m_opaque{level.opaque()},
          m_lights{lightsOf(level)}
    {
    }

    JsonObject answer(std::string_view line) const
    {
        const std::vector<std::string_view> parts = words(line);
        const std::string query = lowered(parts.front());
        std::vector<int> numbers;
        for (const std::string_view part : std::span{parts}.subspan(1)) {
            numbers.push_back(parseInt(part).value_or(0));
            if (!parseInt(part)) {
                throw Failure{"bad-query", fmt::format("'{}' is not a whole number", part)};
            }
        }
        if (query == "path" && numbers.size() == 4) {
            const Point from = cell(numbers[0], numbers[1]);
            return path(from, cell(numbers[2], numbers[3]));
        }
        if (query == "fov" && numbers.size() == 3 && numbers[2] >= 0) {
            std::vector<Point> cells = fieldOfView(m_opaque, cell(numbers[0], numbers[1]), numbers[2]);
            std::ranges::sort(cells);
            return JsonObject{}.add("cells", JsonList::of(cells).line());
        }
        if (query == "light" && numbers.size() == 2) {
            return light(cell(numbers[0], numbers[1]));
        }
        throw Failure{
            "bad-query",
            fmt::format("cannot read '{}'; ask path X1 Y1 X2 Y2, fov X Y RADIUS or light X Y", line)};
    }

private:
    Point cell(int x, int y) const
    {
        if (!m_opaque.contains({x, y})) {
            throw Failure{"bad-query", fmt::format("{},{} lies outside the map of {}×{} cells", x, y,
                                                   m_opaque.width(), m_opaque.height())};
        }
        return {x, y};
    }

    JsonObject path(Point from, Point to) const
    {
        const auto walk = shortestWalk(m_walkable, from, to, m_passages);
        return JsonObject{}
            .add("length", walk ? JsonText{walk->length} : JsonText::null())
            .add("cells", JsonList::of(walk.value_or(Walk{}).cells).line());
    }

    JsonObject light(Point at) const
    {
        const Shade shade = castLight(m_opaque, m_lights, Rect::at(at))[{0, 0}];
        JsonList color;
        for (const int channel : {shade.red(), shade.green(), shade.blue()}) {
            color.add(JsonText::raw(fmt::format("{:.6f}", channel / double{Shade::full})));
        }
        return JsonObject{}.add("color", color.line());
    }

    Mask m_walkable;
    Passages m_passages;
    Mask m_opaque;
    std::vector<Light> m_lights;
};

class Probe : public Command {
    void declare(Options& options) override
    {
        options.required("LEVEL", m_file, "Any file that convert reads");
        m_input.declare(options);
    }

    Status run() override
    {
        const Level level = m_input.read(m_file, openDamagedProject().project);
        for (Problem& problem : checkLights(level)) {
            problem.file = m_file;
            tell(lineOf(problem));
        }
        const Prober prober{level};
        Status status = Status::Done;
        int number = 0;
        for (std::string raw; std::getline(std::cin, raw);) {
            ++number;
            const std::string line{trimmed(decodeText(raw))};
            if (line.empty()) {
                continue;
            }
            JsonObject answer;
            try {
                answer = prober.answer(line);
            } catch (const Failure& failure) {
                // Every query gets its line, so that answers stay in step with questions.
                answer.add("error", failure.what());
                tell(fmt::format("line {}: {}", number, failure.what()));
                status = Status::Failed;
            }
            print(answer.line().text() + '\n');
        }
        return status;
    }

    std::string m_file;
    LevelInput m_input;
};

} // namespace

NamedCommand probeCommand()
{
    return {"probe", "Answers path, fov and light queries from standard input, with one JSON line each",
            "echo 'fov 10 12 8' | mattock probe level.json", std::make_unique<Probe>()};
}

} // namespace mattock
