#include "widgets/exchange/map_export_dialog.h"

#include "model/files/saving/free_paths.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/layouts.h"
#include "widgets/common/controls/strings.h"
#include "widgets/render/export/map_writers.h"
#include "widgets/render/export/picture_writers.h"

#include <QDialogButtonBox>
#include <QDir>
#include <QFileDialog>
#include <QSettings>

namespace mattock {

namespace {

constexpr auto formatKey = "map_export/format";
constexpr auto folderKey = "map_export/folder";

QString whatItKeeps(const std::string& format)
{
    const QString whole = MapExportDialog::tr("Keeps the art, what each cell means, and all entities, rooms, "
                                              "regions and fields. Its sheets are written beside it.");
    const QString bitmap =
        MapExportDialog::tr("One pixel a cell, in each tile's colour, with monsters in red.");
    const std::map<std::string, QString> notes{
        {"json", MapExportDialog::tr("The level as a pack holds it, for a game to load.")},
        {"art", MapExportDialog::tr("The sprite in each cell, with collision, doors and outlines, as a pack "
                                    "holds them. Its sheet is written beside it.")},
        {"ascii",
         MapExportDialog::tr("One glyph a cell, with the start and the exit but no other entities.")},
        {"emoji", MapExportDialog::tr("One emoji a cell, to paste into a chat.")},
        {"png", MapExportDialog::tr("The map as Mattock draws it.")},
        {"tmx", whole},
        {"tmj", whole},
        {"ldtk", whole},
        {"godot4", MapExportDialog::tr("For Godot 4.3 and later: the art, collision, doors, lights and "
                                       "entities. Its pictures are written beside it.")},
        {"godot3", MapExportDialog::tr("For Godot 3: the art, collision, doors, lights and entities. Its "
                                       "pictures are written beside it.")},
        {"xp", MapExportDialog::tr("A layer of tiles and a layer of entities, as coloured glyphs.")},
        {"uvtt",
         MapExportDialog::tr(
             "For a virtual tabletop: walls, doors, lights, and a picture without monsters or treasure.")},
        {"bitmap", bitmap},
        {"bmp", bitmap}};
    return notes.contains(format) ? notes.at(format) : QString{};
}

} // namespace

MapExportDialog::MapExportDialog(Subject subject, QWidget* parent)
    : QDialog{parent},
      m_subject{std::move(subject)},
      m_fields{new QWidget},
      m_form{makeForm(m_fields)},
      m_format{named(new QComboBox, "map_export_format", tr("Format"))},
      m_path{named(new QLineEdit, "map_export_path", tr("File"))},
      m_cellSize{named(new QSpinBox, "map_export_cell_size", tr("Cell size"))},
      m_lit{named(new QCheckBox, "map_export_lit", {})},
      m_reveal{named(new QCheckBox{tr("Show secret doors and hidden traps")}, "map_export_reveal",
                     tr("Show secret doors and hidden traps"))},
      m_note{named(makeHint(), "map_export_note", {})},
      m_export{named(new QPushButton{tr("Export")}, "map_export_start", tr("Export"))},
      m_job{[this](const LatestJob<WrittenMap>::ResultOrProblem& result) { finish(result); }}
{
    setWindowTitle(tr("Export %1").arg(qt(m_subject.name)));
    setMinimumWidth(540);
    for (const MapWriter& each : mapWriters()) {
        m_format->addItem(QStringLiteral("%1 (.%2)").arg(qt(each.title), qt(each.extensions.front())),
                          qt(each.name));
    }
    const QSettings settings;
    m_format->setMaxVisibleItems(m_format->count());
    m_format->setCurrentIndex(std::max(0, m_format->findData(settings.value(formatKey, "tmx"))));
    m_path->setText(
        QDir::toNativeSeparators(QDir{settings.value(folderKey, QDir::homePath()).toString()}.filePath(
            qt(fileStemFor(m_subject.name)))));
    m_cellSize->setRange(0, largestCellSize);
    m_cellSize->setSingleStep(m_subject.themes.spriteSizeFor(m_subject.level->map));
    m_cellSize->setSpecialValueText(tr("Automatic"));
    m_cellSize->setSuffix(tr(" pixels"));
    m_note->setMinimumHeight(3 * fontMetrics().lineSpacing());
    m_note->setAlignment(Qt::AlignTop);

    m_form->addRow(tr("Format"), m_format);
    m_form->addRow(tr("File"), makePathRow(m_path, [this] { browse(); }));
    m_form->addRow(tr("Cell size"), m_cellSize);
    m_form->addRow(QString{}, m_lit);
    m_form->addRow(QString{}, m_reveal);
    auto* buttons = new QDialogButtonBox{QDialogButtonBox::Cancel};
    buttons->addButton(m_export, QDialogButtonBox::AcceptRole);
    setLayout(makeColumn({m_fields, {m_note, 1}, buttons}, 10));
    m_export->setDefault(true);

    connect(m_format, &QComboBox::currentIndexChanged, this, &MapExportDialog::formatChosen);
    connect(m_path, &QLineEdit::textEdited, this, &MapExportDialog::pathEdited);
    connect(buttons, &QDialogButtonBox::accepted, this, &MapExportDialog::start);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::rejected, this, [this] { m_job.cancel(); });
    formatChosen();
}

const MapWriter& MapExportDialog::writer() const
{
    return mapWriters()[m_format->currentIndex()];
}

void MapExportDialog::formatChosen()
{
    QString path = m_path->text();
    if (const QString suffix = QFileInfo{path}.suffix();
        !contains(writer().extensions, suffix.toLower().toStdString())) {
        path.chop(writerForFile(path) != nullptr ? suffix.size() + 1 : 0);
        m_path->setText(path + '.' + qt(writer().extensions.front()));
    }
    m_form->setRowVisible(m_cellSize, writer().drawsPicture);
    m_form->setRowVisible(m_lit, canBeLit(writer()));
    m_lit->setText(writer().drawsPicture ? tr("Draw lights and shadows") : tr("Add a picture of the light"));
    m_lit->setAccessibleName(m_lit->text());
    m_form->setRowVisible(m_reveal, writer().holdsArt);
    explain();
}

void MapExportDialog::pathEdited()
{
    const MapWriter* byExtension = writerForFile(m_path->text());
    if (byExtension != nullptr && byExtension->extensions != writer().extensions) {
        m_format->setCurrentIndex(m_format->findData(qt(byExtension->name)));
    }
    explain();
}

void MapExportDialog::explain()
{
    m_export->setEnabled(!m_path->text().trimmed().isEmpty());
    m_note->setText(whatItKeeps(writer().name)
                    + (QFileInfo{m_path->text()}.isFile() ? '\n' + tr("This replaces the file that is there.")
                                                          : QString{}));
}

void MapExportDialog::browse()
{
    const QString path = QFileDialog::getSaveFileName(
        this, windowTitle(), m_path->text(),
        QStringLiteral("%1 (*.%2)").arg(qt(writer().title), qt(writer().extensions.front())));
    if (!path.isEmpty()) {
        m_path->setText(QDir::toNativeSeparators(path));
        pathEdited();
        formatChosen();
    }
}

void MapExportDialog::start()
{
    m_fields->setEnabled(false);
    m_export->setEnabled(false);
    m_note->setText(tr("Writing…"));
    const std::optional<int> cellSize =
        m_cellSize->value() > 0 ? std::optional{m_cellSize->value()} : std::nullopt;
    m_job.start([format = writer(), subject = m_subject, lit = m_lit->isChecked(),
                 reveal = m_reveal->isChecked(), cellSize,
                 path = m_path->text()](const IsCancelled& /*cancelled*/) {
        return exportMap(format, {*subject.level,
                                  subject.themes,
                                  subject.name,
                                  subject.piece.get(),
                                  lit,
                                  cellSize,
                                  reveal ? nullptr : subject.content.get(),
                                  {},
                                  subject.content.get(),
                                  filesBeside(path)});
    });
}

void MapExportDialog::finish(const LatestJob<WrittenMap>::ResultOrProblem& result)
{
    m_fields->setEnabled(true);
    m_export->setEnabled(true);
    try {
        if (const auto* problem = std::get_if<Problem>(&result)) {
            throw Failure{*problem};
        }
        const auto& written = std::get<WrittenMap>(result);
        saveMap(m_path->text(), written, m_subject.inputs);
        m_summary = tr("Exported %1.").arg(m_path->text());
        for (const Problem& warning : written.warnings) {
            m_summary += ' ' + capitalised(qt(describe(warning))) + '.';
        }
        QSettings settings;
        settings.setValue(formatKey, qt(writer().name));
        settings.setValue(folderKey, QFileInfo{m_path->text()}.absolutePath());
        accept();
    } catch (const Failure& failure) {
        m_note->setText(tr("The map was not exported: %1.").arg(qt(failure.what())));
    }
}

} // namespace mattock
