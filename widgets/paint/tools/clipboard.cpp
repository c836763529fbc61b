#include "widgets/paint/tools/clipboard.h"

#include "model/exchange/import/map_files.h"
#include "model/files/maps/piece_file.h"
#include "model/project/edits/ink_upkeep.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace mattock {

namespace {
constexpr auto pieceMimeType = "application/x-mattock-piece";
/// The project's folder and the piece's name, a line each.
constexpr auto homeMimeType = "application/x-mattock-home";

/// Within the program it also keeps what was copied as it was then, since kinds and fields may be renamed
/// before it is pasted.
struct CopiedMap : QMimeData {
    Map map;
    std::shared_ptr<const Content> content;
};

QByteArray projectLineOf(const Document& document)
{
    return document.folder().toUtf8() + '\n';
}

} // namespace

void copyToClipboard(const Map& map, const Document& document, const std::string& home)
{
    const TileSet& tiles = document.content().tiles;
    auto* data = new CopiedMap;
    data->map = map;
    data->content = document.project().content;
    data->setData(homeMimeType, projectLineOf(document) + QByteArray::fromStdString(home));
    data->setText(QString::fromStdString(writeTextMap(map, tiles)));
    data->setData(pieceMimeType,
                  QByteArray::fromStdString(writePiece({.name = "clipboard", .map = map}, tiles)));
    QGuiApplication::clipboard()->setMimeData(data);
}

Map mapOnClipboard(const Document& document)
{
    const Content& content = document.content();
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
    const auto* copied = dynamic_cast<const CopiedMap*>(data);
    if (copied != nullptr && copied->data(homeMimeType).startsWith(projectLineOf(document))) {
        if (Ink ink = Stamp{copied->map}; followDefinitions(ink, *copied->content, content)) {
            level.map.entities = std::get<Stamp>(ink).map.entities;
            level.map.regions = std::get<Stamp>(ink).map.regions;
        }
    }
    return std::move(level.map);
}

std::string homeOfClipboard(const Document& document)
{
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    const QByteArray home = data != nullptr ? data->data(homeMimeType) : QByteArray{};
    const QByteArray project = projectLineOf(document);
    return home.startsWith(project) ? home.mid(project.size()).toStdString() : "elsewhere";
}

} // namespace mattock
