#include "widgets/campaign/export_dialog.h"

#include "generators/batch/level_orders.h"
#include "model/formats/pack.h"
#include "widgets/common/controls.h"
#include "widgets/common/strings.h"

#include <QDialogButtonBox>
#include <QDir>
#include <QFileDialog>
#include <QHBoxLayout>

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
      m_path{named(new QLineEdit, "export_path", tr("File"))},
      m_note{named(makeHint(), "export_note", {})},
      m_progress{named(new QProgressBar, "export_progress", tr("Progress"))},
      m_export{named(new QPushButton{tr("Export")}, "export_start", tr("Export"))},
      m_job{[this](const LatestJob<std::string>::Outcome& outcome) { finish(outcome); }}
{
    setWindowTitle(tr("Export pack"));
    setMinimumWidth(520);
    auto* browseButton = new QPushButton{tr("Browse…")};
    browseButton->setAutoDefault(false);
    auto* pathRow = new QHBoxLayout;
    pathRow->addWidget(m_path, 1);
    pathRow->addWidget(browseButton);
    m_form->addRow(tr("Levels"), m_source);
    m_form->addRow(tr("Seeds"), m_seeds);
    m_form->addRow(tr("File"), pathRow);
    auto* buttons = new QDialogButtonBox{QDialogButtonBox::Cancel};
    buttons->addButton(m_export, QDialogButtonBox::AcceptRole);
    m_export->setDefault(true);
    m_note->setMinimumHeight(3 * fontMetrics().lineSpacing());
    m_note->setAlignment(Qt::AlignTop);
    m_progress->setFormat(tr("%v of %m levels"));
    auto* column = new QVBoxLayout{this};
    column->setSpacing(10);
    for (QWidget* part : std::initializer_list<QWidget*>{m_fields, m_note, m_progress, buttons}) {
        column->addWidget(part);
    }

    connect(m_source, &QComboBox::currentIndexChanged, this, &ExportDialog::sourceChosen);
    connect(m_path, &QLineEdit::textChanged, this, [this](const QString& path) {
        m_note->setText(
            QFileInfo{path}.isFile()
                ? tr("This replaces the file that is there, once every level has passed its checks.")
                : tr("A pack holds the levels, their art and the content. Every level is checked first."));
    });
    connect(browseButton, &QPushButton::clicked, this, &ExportDialog::browse);
    connect(buttons, &QDialogButtonBox::accepted, this, &ExportDialog::start);
    connect(buttons, &QDialogButtonBox::rejected, this, &ExportDialog::reject);
    connect(&m_poll, &QTimer::timeout, this, [this] { m_progress->setValue(*m_levelsDone); });
    offerSources();
    setBusy(false);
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
    m_form->setRowVisible(m_seeds,
                          static_cast<Source>(m_source->currentData(sourceRole).toInt()) == Source::Preset);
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

std::vector<LevelOrder> ExportDialog::orders() const
{
    const Project& project = m_document.project();
    const std::string name = m_source->currentData(nameRole).toString().toStdString();
    const auto source = static_cast<Source>(m_source->currentData(sourceRole).toInt());
    if (source == Source::Campaign) {
        return ordersFor(project.campaign(name), project);
    }
    if (source == Source::ShownLevel && m_shownLevel) {
        return {*m_shownLevel};
    }
    const auto seeds = SeedRange::parse(m_seeds->text().toStdString());
    if (!seeds) {
        throw Failure{"bad-seeds",
                      tr("write the seeds as two numbers, the lower first, such as 1..20").toStdString()};
    }
    return ordersFor(project.preset(name), *seeds);
}

void ExportDialog::start()
{
    PackPlan plan{m_source->currentData(nameRole).toString().toStdString()};
    try {
        if (m_path->text().trimmed().isEmpty()) {
            throw Failure{"no-file", tr("name the file to write").toStdString()};
        }
        // The command line refuses too: without the file, seeds would give other levels than they will later.
        if (const Problems& damaged = m_document.stored().problems; !damaged.empty()) {
            throw Failure{damaged.front()};
        }
        plan.levels = orders();
    } catch (const Failure& failure) {
        complain(failure.problem());
        return;
    }
    *m_levelsDone = 0;
    m_progress->setRange(0, countOf(plan.levels));
    m_progress->setValue(0);
    setBusy(true);
    m_job.start([plan, stored = m_document.stored(), project = m_document.project(),
                 done = m_levelsDone](const IsCancelled& cancelled) mutable {
        const Stock stock{project};
        plan.makeLevel = [&](const LevelOrder& order) { return generate(stock, order, {cancelled}); };
        plan.progress = [&done](int levels) { *done = levels; };
        return writePack(plan, stored);
    });
}

void ExportDialog::finish(const LatestJob<std::string>::Outcome& outcome)
{
    setBusy(false);
    try {
        if (const auto* problem = std::get_if<Problem>(&outcome)) {
            throw Failure{*problem};
        }
        writeFile(m_path->text(), std::get<std::string>(outcome));
        m_summary = tr("Exported %1 to %2").arg(qt(counted(m_progress->maximum(), "level")), m_path->text());
        accept();
    } catch (const Failure& failure) {
        complain(failure.problem());
    }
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
