#include "runtime/core/made_level.h"

#include "model/art/art_check.h"
#include "model/files/maps/level_file.h"
#include "model/sight/light_sources.h"

#include <boost/archive/iterators/base64_from_binary.hpp>
#include <boost/archive/iterators/transform_width.hpp>
#include <fmt/format.h>

namespace mattock {

namespace {

JsonText base64Of(const std::string& bytes)
{
    using Letters = boost::archive::iterators::base64_from_binary<
        boost::archive::iterators::transform_width<std::string::const_iterator, 6, 8>>;
    std::string text{Letters{bytes.begin()}, Letters{bytes.end()}};
    return text.append((3 - (bytes.size() % 3)) % 3, '=');
}

} // namespace

MadeLevel::MadeLevel(std::shared_ptr<const OpenKit> kit, Level level)
    : m_kit{std::move(kit)}, m_level{std::move(level)}
{
    // What is made later has no way to say why it failed. The kit checks each theme once, which is enough for
    // a level that draws on nothing else.
    const ThemeSet& checked = themes();
    const Map& map = m_level.map;
    const auto isOwn = [](const Entity& entity) { return entity.kind->isCustom; };
    if (!map.art.layers.empty() || !map.art.themes.empty() || std::ranges::any_of(map.entities, isOwn)) {
        requireWholeArt(map, checked);
    }
}

const ArtFile& MadeLevel::art()
{
    return m_art.get([this] { return artOf(m_level, themes(), &m_kit->prepared().definitions()); });
}

const std::string& MadeLevel::levelFile()
{
    return m_levelFile.get([this] { return writeLevel(m_level).file(); });
}

const std::string& MadeLevel::artFile()
{
    return m_artFile.get([this] { return writeArt(art(), m_level, {sheetName()}); });
}

const std::string& MadeLevel::sheetName()
{
    const std::string& ofTheme = m_kit->themeSheetOf(m_level);
    if (art().sheet.empty()) {
        return ofTheme;
    }
    return m_sheetName.get([&] {
        std::uint64_t digest = hashText(ofTheme) + art().spriteSize;
        for (const DrawnSprite& drawn : art().sheet) {
            digest = scramble(scramble(digest ^ drawn.key().first) + drawn.key().second);
        }
        return fmt::format("art/{:016x}.png", digest);
    });
}

const std::string& MadeLevel::sheetPng()
{
    return art().sheet.empty() ? *m_kit->file(sheetName())
                               : m_sheetPng.get([this] { return encodePng(drawSheet()); });
}

Picture MadeLevel::drawSheet()
{
    return art().sheet.empty() ? decodePng(*m_kit->file(sheetName()))
                               : m_kit->sheets().sheetFor(art(), themes());
}

std::string MadeLevel::answer(bool withLight)
{
    ArtPaths paths{sheetName()};
    JsonObject files;
    if (!art().sheet.empty()) {
        files.add(paths.sheet, base64Of(sheetPng()));
    }
    if (withLight) {
        const std::string png = encodePng(cellLightOf(m_level, m_level.opaque()));
        paths.light = fmt::format("art/{:016x}-light.png", hashText(png));
        files.add(paths.light, base64Of(png));
    }
    const bool hasFiles = withLight || !art().sheet.empty();
    return fmt::format(R"({{"level": {}, "art": {}{}}})", levelFile(), writeArt(art(), m_level, paths),
                       hasFiles ? ", \"files\": " + files.line().text() : "");
}

Picture cellLightOf(const Level& level, const Mask& opaque)
{
    const Grid<Shade> shades = castLight(opaque, lightsOf(level), opaque.bounds());
    Picture picture{shades.size()};
    std::ranges::transform(shades.cells(), picture.cells().begin(), [&level](Shade cast) {
        const Shade shade = cast + Shade::of(level.ambient);
        const auto byteOf = [](int channel) { return (channel + 128) / 256; };
        return pixelOf({byteOf(shade.red()), byteOf(shade.green()), byteOf(shade.blue()), 255});
    });
    return picture;
}

} // namespace mattock
