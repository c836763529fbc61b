#pragma once

#include "model/exchange/writing/map_writer.h"

#include <QHash>
#include <QImage>
#include <QPainter>
#include <QRegularExpression>

namespace mattock::test {

/// The numbers between the brackets of a value such as `Rect2(0, 16, 16, 16)`.
inline QList<double> numbersIn(const QString& value)
{
    QList<double> numbers;
    for (const QString& part : value.section('(', 1).section(')', 0, 0).split(',', Qt::SkipEmptyParts)) {
        numbers += part.toDouble();
    }
    return numbers;
}

/// A node or a resource, with its attributes and its properties as the file spells them.
struct GodotSection {
    QString type;
    /// From the root, for a node.
    QString path;
    QString parent;
    QHash<QString, QString> values;

    QString operator[](const QString& name) const { return values.value(name); }

    QPointF vector(const QString& name, QPointF otherwise = {}) const
    {
        const QList<double> parts = numbersIn(values.value(name));
        return parts.size() == 2 ? QPointF{parts[0], parts[1]} : otherwise;
    }

    bool hasMeta(const QString& name, const QString& value) const
    {
        return values.value("metadata/" + name) == value
               || values.value("__meta__").contains('"' + name + "\": " + value);
    }
};

/// Reads a scene of either version that has one property to a line, and draws it without its light. It throws
/// at a line that it cannot read, and at a reference to what has not come before.
class GodotScene {
public:
    explicit GodotScene(const WrittenMap& written) : m_files{written.companions}
    {
        for (const QString& part : QString::fromStdString(written.bytes).split("\n[").mid(1)) {
            read(part.split('\n', Qt::SkipEmptyParts));
        }
    }

    const GodotSection& resource(const QString& reference) const { return m_resources.at(reference); }
    GodotSection& node(const QString& path) { return m_nodes.at(m_places.at(path)); }
    const GodotSection& node(const QString& path) const { return m_nodes.at(m_places.at(path)); }
    bool has(const QString& path) const { return m_places.contains(path); }

    /// Those whose paths begin so, and whose types end so.
    std::vector<GodotSection> nodes(const QString& path, const QString& type) const
    {
        std::vector<GodotSection> found;
        std::ranges::copy_if(m_nodes, std::back_inserter(found), [&](const GodotSection& each) {
            return each.path.startsWith(path) && each.type.endsWith(type);
        });
        return found;
    }

    QPointF placeOf(const GodotSection& each) const
    {
        return each.parent.isEmpty() ? QPointF{} : each.vector("position") + placeOf(node(each.parent));
    }

    bool shows(const GodotSection& each) const
    {
        return each.parent.isEmpty() || (each["visible"] != "false" && shows(node(each.parent)));
    }

    /// With every animation at that frame, or at its last.
    QImage drawn(int frame = 0) const
    {
        const QList<double> ground = numbersIn(node("Background")["polygon"]);
        const QList<double> color = numbersIn(node("Background")["color"]);
        QImage picture{qRound(ground[4]), qRound(ground[5]), QImage::Format_RGB32};
        picture.fill(QColor{qRound(color[0] * 255), qRound(color[1] * 255), qRound(color[2] * 255)});
        QPainter painter{&picture};
        for (const int z : {0, 1}) {
            for (const GodotSection& each : m_nodes) {
                if (shows(each) && each["z_index"].toInt() == z) {
                    draw(painter, each, frame);
                }
            }
        }
        painter.end();
        return picture;
    }

private:
    void read(const QStringList& lines)
    {
        static const QRegularExpression attribute{R"re((\w+)=(?:"([^"]*)"|(\d+|\[.*\](?=\]$))))re"};
        static const QRegularExpression reference{R"re((Ext|Sub)Resource\("?\d+"?\))re"};
        GodotSection section;
        for (const QRegularExpressionMatch& match : attribute.globalMatch(lines.front())) {
            section.values[match.captured(1)] = match.captured(2) + match.captured(3);
        }
        for (const QString& line : lines.mid(1)) {
            if (!line.contains(" = ")) {
                throw std::runtime_error{"not a property: " + line.toStdString()};
            }
            for (const QRegularExpressionMatch& match : reference.globalMatch(line)) {
                resource(match.captured());
            }
            section.values[line.section(" = ", 0, 0)] = line.section(" = ", 1);
        }
        section.type = section["type"];
        section.parent = section["parent"];
        if (lines.front().startsWith("node")) {
            const QString folder = section.parent == "." ? QString{} : section.parent + '/';
            section.path = section.parent.isEmpty() ? QString{"."} : folder + section["name"];
            if (!m_places.try_emplace(section.path, m_nodes.size()).second) {
                throw std::runtime_error{"two nodes at " + section.path.toStdString()};
            }
            m_nodes.push_back(section);
            return;
        }
        const QString id = lines.front().section("id=", -1).chopped(1);
        const QString sort = lines.front().startsWith("ext") ? "Ext" : "Sub";
        m_resources[sort + "Resource(" + id + ')'] = section;
    }

    QImage pictureOf(const QString& reference, int frame) const
    {
        const GodotSection& texture = resource(reference);
        if (texture.type == "AtlasTexture") {
            return partOf(pictureOf(texture["atlas"], frame), texture["region"]);
        }
        if (texture.type == "AnimatedTexture") {
            const int shown = std::min(frame, texture["frames"].toInt() - 1);
            return pictureOf(texture[QString{"frame_%1/texture"}.arg(shown)], frame);
        }
        QImage& picture = m_pictures[reference];
        if (picture.isNull()) {
            picture = QImage::fromData(QByteArrayView{m_files.at(texture["path"].toStdString())});
        }
        return picture;
    }

    static QImage partOf(const QImage& picture, const QString& region)
    {
        const QList<double> parts = numbersIn(region);
        return picture.copy(QRectF{parts[0], parts[1], parts[2], parts[3]}.toRect());
    }

    void drawGodot3Layer(QPainter& painter, const GodotSection& layer, int frame) const
    {
        const GodotSection& tiles = resource(layer["tile_set"]);
        const QList<double> data = numbersIn(layer["tile_data"]);
        for (qsizetype at = 0; at < data.size(); at += 3) {
            const QPoint cell{qRound(data[at]) % 0x10000, qRound(data[at]) / 0x10000};
            const QString tile = QString::number(data[at + 1]);
            painter.drawImage(cell * layer.vector("cell_size").x(),
                              partOf(pictureOf(tiles[tile + "/texture"], frame), tiles[tile + "/region"]));
        }
    }

    void drawGodot4Layer(QPainter& painter, const GodotSection& layer, int frame) const
    {
        const GodotSection& tiles = resource(layer["tile_set"]);
        const int side = qRound(tiles.vector("tile_size").x());
        const QList<double> data = numbersIn(layer["tile_map_data"]);
        for (qsizetype at = 2; at < data.size(); at += 12) {
            const auto word = [&](qsizetype place) {
                return qRound(data[at + (2 * place)] + (256 * data[at + (2 * place) + 1]));
            };
            const GodotSection& atlas = resource(tiles[QString{"sources/%1"}.arg(word(2))]);
            const QString tile = QString{"%1:%2/"}.arg(word(3)).arg(word(4));
            int shown = frame;
            while (shown > 0 && atlas[tile + QString{"animation_frame_%1/duration"}.arg(shown)].isEmpty()) {
                --shown;
            }
            if (atlas[tile + QString::number(word(5))] == "0") {
                painter.drawImage(QPoint{word(0), word(1)} * side, pictureOf(atlas["texture"], frame),
                                  {(word(3) + shown) * side, word(4) * side, side, side});
            }
        }
    }

    void draw(QPainter& painter, const GodotSection& each, int frame) const
    {
        static const QRegularExpression firstFrame{R"re(SubResource\("?\d+"?\))re"};
        if (each.type == "TileMap") {
            drawGodot3Layer(painter, each, frame);
        } else if (each.type == "TileMapLayer") {
            drawGodot4Layer(painter, each, frame);
        } else if (each.type.contains("Sprite")) {
            const QString frames = each["frames"] + each["sprite_frames"];
            const QImage sprite =
                pictureOf(frames.isEmpty() ? each["texture"]
                                           : firstFrame.match(resource(frames)["animations"]).captured(),
                          frame);
            const double side = sprite.width() * each.vector("scale", {1, 1}).x();
            painter.drawImage(QRectF{placeOf(each) - QPointF{side / 2, side / 2}, QSizeF{side, side}},
                              sprite);
        }
    }

    FileSet m_files;
    std::vector<GodotSection> m_nodes;
    std::map<QString, std::size_t> m_places;
    std::map<QString, GodotSection> m_resources;
    mutable std::map<QString, QImage> m_pictures;
};

} // namespace mattock::test
