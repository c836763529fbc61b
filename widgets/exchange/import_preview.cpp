#include "widgets/exchange/import_preview.h"

#include "widgets/canvas/marks.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/layouts.h"
#include "widgets/common/controls/look.h"
#include "widgets/common/controls/strings.h"

namespace mattock {

namespace {

/// Walls of every shape, to show a theme by.
Map sampleRooms()
{
    Map map{{17, 11}, TileId::Wall};
    for (const Rect floor :
         {Rect{1, 1, 7, 6}, {9, 1, 7, 3}, {11, 4, 1, 2}, {10, 6, 6, 4}, {3, 7, 1, 2}, {3, 8, 7, 1}}) {
        map.tiles.fill(floor, TileId::Floor);
    }
    map.tiles[{4, 3}] = TileId::Wall;
    map.tiles[{8, 2}] = TileId::Door;
    return map;
}

} // namespace

ImportPreview::ImportPreview(std::shared_ptr<const Snapshot> snapshot)
    : m_snapshot{std::move(snapshot)},
      m_list{named(new QListWidget, "import_list", tr("What will be imported"))},
      m_canvas{named(new Canvas, "import_canvas", tr("Preview"))}
{
    m_list->setFixedWidth(220);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setTextElideMode(Qt::ElideMiddle);
    m_canvas->setLayers({this});
    layOut(this, {}, makeRow({m_list, {m_canvas, 1}}));
    connect(m_list, &QListWidget::currentRowChanged, this, &ImportPreview::showCurrent);
    connect(m_list, &QListWidget::itemChanged, this, &ImportPreview::choiceChanged);
    displayNothing(tr("Reading…"));
}

void ImportPreview::display(Import found)
{
    m_found = std::move(found);
    m_prepared =
        std::make_unique<Snapshot>(m_found.preparing(m_snapshot->project()), std::make_shared<ArtStore>());
    QStringList entries;
    for (const PiecePtr& piece : m_found.pieces) {
        entries +=
            tr("%1\n%2, %3×%4")
                .arg(qt(piece->name), labelFor(pieceKindNames[piece->kind]),
                     QString::number(piece->map.size().width), QString::number(piece->map.size().height));
    }
    for (const auto& theme : m_found.themes) {
        entries += tr("%1\nTheme").arg(qt(theme->name));
    }
    const QSignalBlocker quiet{m_list};
    if (entries.size() != m_list->count()) {
        m_list->clear();
        while (m_list->count() < entries.size()) {
            (new QListWidgetItem{m_list})->setCheckState(Qt::Checked);
        }
        m_list->setCurrentRow(0);
    }
    for (int row = 0; row < m_list->count(); ++row) {
        m_list->item(row)->setText(entries[row]);
    }
    showCurrent();
}

void ImportPreview::displayNothing(const QString& hint)
{
    display({});
    m_canvas->clearScene(hint);
}

Import ImportPreview::chosen() const
{
    Import ticked;
    for (int row = 0; row < m_list->count(); ++row) {
        if (m_list->item(row)->checkState() != Qt::Checked) {
            continue;
        }
        if (row < countOf(m_found.pieces)) {
            ticked.pieces.push_back(m_found.pieces[row]);
            ticked.unclear.push_back(m_found.unclear[row]);
        } else {
            ticked.themes.push_back(m_found.themes[row - m_found.pieces.size()]);
        }
    }
    if (!ticked.pieces.empty()) {
        ticked.additions = m_found.additions;
        ticked.art = m_found.art;
        // The pieces cannot do without a theme whose sheet they are painted from.
        std::ranges::copy_if(m_found.themes, std::back_inserter(ticked.themes), [&ticked](const auto& theme) {
            return !contains(ticked.themes, theme)
                   && std::ranges::any_of(ticked.pieces, [&theme](const PiecePtr& piece) {
                          return std::ranges::count(piece->map.art.sheets, theme->name, &SheetName::theme)
                                 > 0;
                      });
        });
    }
    return ticked;
}

void ImportPreview::showCurrent()
{
    const int row = m_list->currentRow();
    const Project& project = m_prepared->project();
    m_unclear.clear();
    if (row >= countOf(m_found.pieces)) {
        const auto level =
            std::make_shared<const Level>(Level{.tileSet = project.content->tiles, .map = sampleRooms()});
        m_canvas->setScene(
            sceneOf(level, std::make_shared<const ThemeArt>(m_found.themes[row - m_found.pieces.size()])));
    } else if (row >= 0) {
        m_unclear = m_found.unclear[row];
        Level level = levelOf(*m_found.pieces[row], project);
        level.tileSet = project.content->tiles;
        m_canvas->setScene(m_prepared->sceneOf(std::make_shared<const Level>(std::move(level))));
    }
    m_canvas->fit();
}

void ImportPreview::paint(const Canvas& canvas, QPainter& painter)
{
    drawCells(painter, canvas.camera(), m_unclear, marks::faded(marks::bad, 150));
    // Colour alone is no signal, but labels need room.
    constexpr std::size_t mostLabelled = 400;
    for (const Point cell : m_unclear.size() <= mostLabelled ? m_unclear : std::vector<Point>{}) {
        if (const QRectF area = canvas.camera().toView(Rect::at(cell));
            area.height() >= fontMetrics().height()) {
            painter.setPen(marks::text);
            painter.drawText(area, Qt::AlignCenter, QStringLiteral("?"));
        }
    }
}

} // namespace mattock
