#include "model/disk/project_loading.h"
#include "model/files/art/art_file.h"
#include "widgets/render/scene_renderer.h"

#include <QTest>

namespace mattock::test {
namespace {

Entity entityOf(const CustomKind& kind, Point at)
{
    return {.kind = EntityKind::copyOf(kind), .at = at, .size = kind.size};
}

} // namespace

class KindLookTest : public QObject {
    Q_OBJECT

    std::shared_ptr<const ThemeArt> m_art =
        std::make_shared<const ThemeArt>(loadBlankProject().project.theme({}));

    Scene sceneWith(const std::vector<Entity>& entities) const
    {
        auto map = std::make_shared<Map>(Size{8, 8}, TileId::Floor);
        map->entities = entities;
        return {.map = map, .art = m_art};
    }

    QImage pictureWith(const std::vector<Entity>& entities) const
    {
        return pictureOf(sceneWith(entities), {0, 0, 8, 8}, usualSpriteSize);
    }

    /// The pixels that an entity changes.
    Rect markOf(const Entity& entity) const
    {
        const QImage bare = pictureWith({});
        const QImage drawn = pictureWith({entity});
        Rect mark;
        for (const Point pixel : Rect{0, 0, bare.width(), bare.height()}) {
            if (bare.pixel(pixel.x, pixel.y) != drawn.pixel(pixel.x, pixel.y)) {
                mark = mark.united(Rect::at(pixel));
            }
        }
        return mark;
    }

private Q_SLOTS:
    void aKindWithNoSpriteCoversJustItsCells()
    {
        CustomKind kind{"zone"};
        kind.size = {3, 2};
        QVERIFY(markOf(entityOf(kind, {1, 4})) == (Rect{16, 64, 48, 32}));
    }

    void everyIconAndEveryFacingLooksDifferent()
    {
        std::vector<QImage> seen;
        CustomKind kind{"guard"};
        for (const std::string& name : kindIconNames.all()) {
            kind.icon = kindIconNames.find(name).value_or(KindIcon{});
            for (const Side side : allSides) {
                Entity entity = entityOf(kind, {1, 1});
                entity.facing = side;
                const QImage picture = pictureWith({entity});
                QVERIFY2(!contains(seen, picture), name.c_str());
                seen.push_back(picture);
            }
        }
    }

    void passagesShowTheirFacingsInAThemeThatHasNoSpritesForThem()
    {
        std::vector<Entity> passages{{.kind = kinds::linkedStairs, .at = {1, 1}}};
        for (const Side side : allSides) {
            passages.push_back({.kind = kinds::oneWay, .at = {1, 1}, .facing = side});
        }
        const auto pictures = [&] {
            return transformed(passages, [this](const Entity& entity) { return pictureWith({entity}); });
        };
        const std::vector<QImage> withSprites = pictures();
        for (const QImage& picture : withSprites) {
            QVERIFY(std::ranges::count(withSprites, picture) == 1 && picture != pictureWith({}));
        }

        // Its usual sprite, which leads south, must not serve for the other facings.
        auto older = std::make_shared<Theme>(m_art->theme());
        std::erase_if(older->entities, [](const auto& entry) {
            return entry.first.starts_with("one_way/") || entry.first == "linked_stairs";
        });
        m_art = std::make_shared<const ThemeArt>(ThemeSet{older});
        QCOMPARE(pictures(), withSprites);

        const ArtFile inPack = artOf({.map = *sceneWith(passages).map}, m_art->themes(), nullptr);
        QCOMPARE(countOf(inPack.sheet), older->sheets.front().count() + 4);
    }

    void aTallOneShowsInRowsFarBelowItsCorner()
    {
        CustomKind kind{"tower"};
        kind.size = {1, 6};
        const SceneRenderer renderer{sceneWith({entityOf(kind, {1, 0})})};
        QCOMPARE(renderer.entitiesNear({0, 5, 8, 2}).size(), 1U);
    }
};

} // namespace mattock::test

QTEST_GUILESS_MAIN(mattock::test::KindLookTest)
#include "kind_look_test.moc"
