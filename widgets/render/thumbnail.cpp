#include "widgets/render/thumbnail.h"

#include "widgets/render/scene_renderer.h"

namespace mattock {

QImage thumbnailOf(const Scene& scene, QSize pixels, bool lit)
{
    const Size size = scene.map->size();
    const QSize fitted =
        QSize{size.width, size.height}.scaled(pixels, Qt::KeepAspectRatio).expandedTo({1, 1});
    if (fitted.width() >= size.width) {
        const int detail = std::min(scene.spriteSize(), (fitted.width() + size.width - 1) / size.width);
        const QImage image = pictureOf(scene, scene.map->bounds(), detail, lit);
        return image.width() > fitted.width()
                   ? image.scaled(fitted, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                   : image;
    }
    // With more cells than pixels, a sample of the cells stands for them all.
    Map sample{{fitted.width(), fitted.height()}, TileId::Void};
    const MapArt& art = scene.map->art;
    const auto sampled = [&]<class T>(const Grid<T>& cells) {
        Grid<T> some{cells.empty() ? Size{} : sample.size()};
        for (const Point pixel : some.bounds()) {
            some[pixel] =
                cells[{pixel.x * size.width / fitted.width(), pixel.y * size.height / fitted.height()}];
        }
        return some;
    };
    sample.tiles = sampled(scene.map->tiles);
    sample.art = {.sheets = art.sheets,
                  .hidesDerived = sampled(art.hidesDerived),
                  .themes = art.themes,
                  .themeCells = sampled(art.themeCells)};
    for (const ArtLayer& layer : art.layers) {
        sample.art.layers.push_back(
            {layer.name, layer.style, sampled(layer.cells), layer.isLocked, layer.isForShutJoints});
    }
    Scene reduced = scene;
    reduced.map = std::make_shared<const Map>(std::move(sample));
    return pictureOf(reduced, reduced.map->bounds(), 1);
}

} // namespace mattock
