#include "widgets/paint/tools/clipboard.h"

#include "model/exchange/import/map_files.h"
#include "model/files/maps/piece_file.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace mattock {

namespace {
constexpr auto pieceMimeType = "application/x-mattock-piece";
}

void copyToClipboard(const Map& map, const TileSet& tiles)
{
    auto* data = new QMimeData;
    data->setText(QString::fromStdString(writeTextMap(map, tiles)));
    data->setData(pieceMimeType,
                  QByteArray::fromStdString(writePiece({.name = "clipboard", .map = map}, tiles)));
    QGuiApplication::clipboard()->setMimeData(data);
}

Map mapOnClipboard(const Content& content)
{
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    std::string bytes;
    if (data != nullptr) {
        bytes = data->hasFormat(pieceMimeType) ? data->data(pieceMimeType).toStdString()
                                               : data->text().toStdString();
    }
    if (trimmed(bytes).empty()) {
        throw Failure{"empty-clipboard", "the clipboard holds no text"};
    }
    const Mapping none;
    Level level = std::move(readMaps({"clipboard", bytes, content, none}).front().level);
    if (level.tileSet.all().size() != content.tiles.all().size()) {
        throw Failure{"missing-content", "the clipboard's level has tiles that this project lacks"};
    }
    return std::move(level.map);
}

} // namespace mattock
