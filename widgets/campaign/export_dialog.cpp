#include "widgets/campaign/export_dialog.h"

#include "generators/campaign/campaign_levels.h"
#include "model/files/saving/free_paths.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/layouts.h"
#include "widgets/common/controls/strings.h"
#include "widgets/render/export/map_writers.h"
#include "widgets/render/export/picture_writers.h"

#include <QDialogButtonBox>
#include <QDir>
#include <QFileDialog>
#include <QGridLayout>

namespace mattock {

namespace {
constexpr int sourceRole = Qt::UserRole;
constexpr int nameRole = Qt::UserRole + 1;
} // namespace

ExportDialog::ExportDialog(Document& document, std::optional<LevelOrder> shownLevel, QWidget* parent)
    : QDialog{parent},
      m_document{document},
      m_shownLevel{std::move(shownLevel)},
      m_fields{new QWidget},
      m_form{makeForm(m_fields)},
      m_source{named(new QComboBox, "export_source", tr("Levels"))},
      m_seeds{named(new QLineEdit{"1..20"}, "export_seeds", tr("Seeds"))},
      m_depth{makeSpinBox("export_depth", tr("Depth"), 1, limits::depth)},
      m_difficulty{new DifficultyBox{"export_difficulty"}},
      m_lit{named(new QCheckBox{tr("Add a picture of each map's light")}, "export_lit",
                  tr("Add a picture of each map's light"))},
      m_path{named(new QLineEdit, "export_path", tr("File"))},
      m_note{named(makeHint(), "export_note", {})},
      m_progress{named(new QProgressBar, "export_progress", tr("Progress"))},
      m_export{named(new QPushButton{tr("Export")}, "export_start", tr("Export"))},
      m_job{[this](const LatestJob<int>::ResultOrProblem& result) { finish(result); }}
{
    setWindowTitle(tr("Export pack"));
    setMinimumWidth(520);
    m_form->addRow(tr("Levels"), m_source);
    m_form->addRow(tr("Seeds"), m_seeds);
    m_form->addRow(tr("Depth"), m_depth);
    m_form->addRow(tr("Difficulty"), m_difficulty);
    m_form->addRow(tr("Also as"), makeFormatBoxes());
    m_form->addRow(tr("Light"), m_lit);
    m_form->addRow(tr("File"), makePathRow(m_path, [this] { browse(); }));
    m_form->setVerticalSpacing(8);
    auto* buttons = new QDialogButtonBox{QDialogButtonBox::Cancel};
    buttons->addButton(m_export, QDialogButtonBox::AcceptRole);
    m_export->setDefault(true);
    m_note->setMinimumHeight(3 * fontMetrics().lineSpacing());
    m_note->setAlignment(Qt::AlignTop);
    m_progress->setFormat(tr("%v of %m maps"));
    setLayout(makeColumn({m_fields, m_note, m_progress, buttons}, 10));

    connect(m_source, &QComboBox::currentIndexChanged, this, &ExportDialog::sourceChosen);
    connect(m_path, &QLineEdit::textChanged, this, [this](const QString& path) {
        m_note->setText(
            QFileInfo{path}.isFile()
                ? tr("This replaces the file that is there, once every level has passed its checks.")
                : tr("A pack holds the levels, their art and the content. Every level is checked first."));
    });
    connect(buttons, &QDialogButtonBox::accepted, this, &ExportDialog::start);
    connect(buttons, &QDialogButtonBox::rejected, this, &ExportDialog::reject);
    connect(&m_poll, &QTimer::timeout, this, &ExportDialog::showProgress);
    offerSources();
    setBusy(false);
}

QLayout* ExportDialog::makeFormatBoxes()
{
    constexpr int columns = 2;
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(4);
    for (const MapWriter& format : mapWriters()) {
        // Every pack holds these two already.
        if (format.name != "json" && format.name != "art") {
            auto* box = named(new QCheckBox{qt(format.title)}, "export_" + qt(format.name), qt(format.title));
            grid->addWidget(box, countOf(m_formats) / columns, countOf(m_formats) % columns);
            m_formats[format.name] = box;
        }
    }
    return grid;
}

void ExportDialog::choose(const std::string& campaign, Difficulty difficulty)
{
    // Campaigns come first, so a preset of the same name is not the one found.
    m_source->setCurrentIndex(std::max(0, m_source->findData(qt(campaign), nameRole)));
    m_difficulty->display(difficulty);
}

void ExportDialog::offerSources()
{
    const auto offer = [this](const QString& text, Source source, const std::string& name) {
        const QSignalBlocker quiet{m_source};
        m_source->addItem(text, static_cast<int>(source));
        m_source->setItemData(m_source->count() - 1, qt(name), nameRole);
    };
    for (const Campaign& campaign : m_document.project().campaigns) {
        offer(tr("Campaign: %1").arg(qt(campaign.name)), Source::Campaign, campaign.name);
    }
    if (m_shownLevel) {
        offer(tr("The level in Generate: %1, seed %2")
                  .arg(qt(m_shownLevel->preset.name), qt(m_shownLevel->seed.text())),
              Source::ShownLevel, m_shownLevel->preset.name);
    }
    for (const Preset& preset : m_document.project().presets) {
        offer(tr("Preset: %1").arg(qt(preset.name)), Source::Preset, preset.name);
    }
    sourceChosen();
}

void ExportDialog::sourceChosen()
{
    const bool isPreset = static_cast<Source>(m_source->currentData(sourceRole).toInt()) == Source::Preset;
    m_form->setRowVisible(m_seeds, isPreset);
    m_form->setRowVisible(m_depth, isPreset);
    if (!m_path->isModified()) {
        const QDir folder{m_document.folder().isEmpty() ? QDir::homePath() : m_document.folder()};
        const std::string name = m_source->currentData(nameRole).toString().toStdString();
        m_path->setText(QDir::toNativeSeparators(folder.filePath(qt(fileStemFor(name)) + ".levelpack")));
    }
}

void ExportDialog::browse()
{
    const QString path =
        QFileDialog::getSaveFileName(this, windowTitle(), m_path->text(), tr("Level packs (*.levelpack)"));
    if (!path.isEmpty()) {
        m_path->setText(QDir::toNativeSeparators(path));
        m_path->setModified(true);
    }
}

std::function<Itinerary()> ExportDialog::planner() const
{
    const Project& project = m_document.project();
    const std::string name = m_source->currentData(nameRole).toString().toStdString();
    const auto source = static_cast<Source>(m_source->currentData(sourceRole).toInt());
    const auto plannerOf = [&](auto levels) {
        return [levels = std::move(levels), project, difficulty = m_difficulty->chosen()] {
            return itineraryOf(levels, project, difficulty);
        };
    };
    if (source == Source::Campaign) {
        return plannerOf(project.campaign(name));
    }
    if (source == Source::ShownLevel && m_shownLevel) {
        return plannerOf(std::vector{*m_shownLevel});
    }
    const auto seeds = SeedRange::parse(m_seeds->text().toStdString());
    if (!seeds) {
        throw Failure{"bad-seeds",
                      tr("write the seeds as two numbers, the lower first, such as 1..20").toStdString()};
    }
    return plannerOf(ordersFor(project.preset(name), *seeds, m_depth->value()));
}

void ExportDialog::start()
{
    std::function<Itinerary()> plan;
    try {
        if (m_path->text().trimmed().isEmpty()) {
            throw Failure{"no-file", tr("name the file to write").toStdString()};
        }
        requireFreeForOutput(m_path->text(), {m_document.folder()});
        requireUndamaged(m_document.project(), m_document.stored().problems);
        plan = planner();
    } catch (const Failure& failure) {
        complain(failure.problem());
        return;
    }
    std::vector<MapWriter> formats = mapWriters();
    std::erase_if(formats, [this](const MapWriter& format) {
        return !m_formats.contains(format.name) || !m_formats.at(format.name)->isChecked();
    });
    m_work = std::make_shared<Progress>();
    showProgress();
    setBusy(true);
    m_job.start([plan, formats, lit = m_lit->isChecked(), path = m_path->text(), stored = m_document.stored(),
                 project = m_document.project(), work = m_work](const IsCancelled& cancelled) {
        const Itinerary itinerary = plan();
        work->total = countOf(itinerary.places());
        writePack(path, itinerary, withEdits(stored, project),
                  {formats, [&work](int maps) { work->done = maps; }, cancelled, poolWorkers(),
                   lit ? lightPictureOf : nullptr});
        return countOf(itinerary.dungeons);
    });
}

void ExportDialog::showProgress()
{
    m_progress->setRange(0, m_work->total);
    m_progress->setValue(m_work->done);
}

void ExportDialog::finish(const LatestJob<int>::ResultOrProblem& result)
{
    setBusy(false);
    if (const auto* problem = std::get_if<Problem>(&result)) {
        complain(*problem);
        return;
    }
    m_summary = tr("Exported %1 to %2").arg(qt(counted(std::get<int>(result), "level")), m_path->text());
    accept();
}

void ExportDialog::reject()
{
    if (m_poll.isActive()) {
        m_job.cancel();
        setBusy(false);
        m_note->setText(tr("Cancelled. Nothing was written."));
    } else {
        QDialog::reject();
    }
}

void ExportDialog::setBusy(bool busy)
{
    constexpr int pollMilliseconds = 50;
    m_fields->setEnabled(!busy);
    m_export->setEnabled(!busy);
    m_progress->setVisible(busy);
    if (busy) {
        m_poll.start(pollMilliseconds);
    } else {
        m_poll.stop();
    }
}

void ExportDialog::complain(const Problem& problem)
{
    m_note->setText(tr("Nothing was written: %1.").arg(qt(describe(problem))));
}

} // namespace mattock
