#include "widgets/exchange/kit_dialog.h"

#include "generators/checks/trial_levels.h"
#include "model/disk/files.h"
#include "model/disk/output_guard.h"
#include "model/files/saving/free_paths.h"
#include "model/packs/kit_writer.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/failures.h"
#include "widgets/common/controls/layouts.h"
#include "widgets/common/controls/sentence_list.h"
#include "widgets/common/controls/strings.h"

#include <QDir>
#include <QFileDialog>
#include <QSettings>

namespace mattock {

namespace {
constexpr auto kitProjectKey = "kit_export/project";
constexpr auto kitPathKey = "kit_export/path";
} // namespace

KitDialog::KitDialog(Document& document, QWidget* parent)
    : QDialog{parent},
      m_document{document},
      m_fields{new QWidget},
      m_path{named(new QLineEdit{usualPath()}, "kit_path", tr("File"))},
      m_note{named(makeHint(), "kit_note", {})},
      m_warnings{makeSentenceList("kit_warnings", tr("Warnings"))},
      m_progress{named(new QProgressBar, "kit_progress", tr("Progress"))},
      m_export{named(new QPushButton{tr("Export")}, "kit_start", tr("Export"))},
      m_buttons{new QDialogButtonBox{QDialogButtonBox::Cancel}},
      m_job{[this](const LatestJob<MadeKit>::ResultOrProblem& result) { finish(result); }}
{
    setWindowTitle(tr("Export kit"));
    setMinimumWidth(540);
    makeForm(m_fields)->addRow(tr("File"), makePathRow(m_path, [this] { browse(); }));
    m_note->setMinimumHeight(4 * fontMetrics().lineSpacing());
    m_note->setAlignment(Qt::AlignTop);
    m_progress->setRange(0, 0);
    m_buttons->addButton(m_export, QDialogButtonBox::AcceptRole);
    setLayout(makeColumn({m_fields, m_note, {m_warnings, 1}, m_progress, m_buttons}, 10));
    m_export->setDefault(true);
    m_warnings->hide();

    connect(m_path, &QLineEdit::textChanged, this, &KitDialog::explain);
    connect(m_buttons, &QDialogButtonBox::accepted, this, &KitDialog::start);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &KitDialog::reject);
    setBusy(false);
    explain();
}

/// A kit goes to the same place in a game's folder time after time.
QString KitDialog::usualPath() const
{
    const QSettings settings;
    const QString folder = m_document.folder();
    if (!folder.isEmpty() && settings.value(kitProjectKey).toString() == QDir{folder}.absolutePath()) {
        return settings.value(kitPathKey).toString();
    }
    return QDir::toNativeSeparators(QDir{folder.isEmpty() ? QDir::homePath() : folder}.filePath(
        qt(fileStemFor(m_document.project().name)) + ".kit"));
}

void KitDialog::explain()
{
    m_export->setEnabled(!m_path->text().trimmed().isEmpty());
    m_note->setText(tr("A kit holds the pieces, presets, flows, content, themes and campaigns. With it and "
                       "Mattock's library, your game makes new levels as it runs.")
                    + (QFileInfo{m_path->text()}.isFile() ? '\n' + tr("This replaces the file that is there.")
                                                          : QString{}));
}

void KitDialog::browse()
{
    const QString path =
        QFileDialog::getSaveFileName(this, windowTitle(), m_path->text(), tr("Kits (*.kit)"));
    if (!path.isEmpty()) {
        m_path->setText(QDir::toNativeSeparators(path));
    }
}

void KitDialog::start()
{
    try {
        requireFreeForOutput(m_path->text(), {m_document.folder()});
    } catch (const Failure& failure) {
        complain(failure.problem());
        return;
    }
    setBusy(true);
    m_note->setText(tr("Trying each preset and campaign…"));
    m_job.start([stored = m_document.stored(), project = m_document.project()](const IsCancelled& cancelled) {
        return MadeKit{kitOf(withEdits(stored, project)), describeKit(project),
                       tryMakingLevels(project, poolWorkers(), cancelled)};
    });
}

void KitDialog::finish(const LatestJob<MadeKit>::ResultOrProblem& result)
{
    setBusy(false);
    if (const auto* problem = std::get_if<Problem>(&result)) {
        complain(*problem);
        return;
    }
    const auto& kit = std::get<MadeKit>(result);
    try {
        writeFile(m_path->text(), kit.bytes);
    } catch (const Failure& failure) {
        complain(failure.problem());
        return;
    }
    if (!m_document.folder().isEmpty()) {
        QSettings settings;
        settings.setValue(kitProjectKey, QDir{m_document.folder()}.absolutePath());
        settings.setValue(kitPathKey, QDir::toNativeSeparators(QFileInfo{m_path->text()}.absoluteFilePath()));
    }
    m_summary = tr("Exported a kit of %1 to %2").arg(qt(kit.contents), m_path->text());
    if (kit.warnings.empty()) {
        accept();
    } else {
        showWarnings(kit.warnings);
    }
}

void KitDialog::showWarnings(const Problems& warnings)
{
    m_note->setMinimumHeight(0);
    m_note->setText(tr("The kit was written, but a game that asks for these will get an error:"));
    for (const Problem& warning : warnings) {
        m_warnings->addItem(
            new QListWidgetItem{severityIcon(warning.severity), capitalised(qt(describe(warning))) + '.'});
    }
    m_warnings->show();
    m_fields->setEnabled(false);
    m_buttons->setStandardButtons(QDialogButtonBox::Close);
    m_export->hide();
    m_buttons->button(QDialogButtonBox::Close)->setDefault(true);
    m_buttons->button(QDialogButtonBox::Close)->setFocus();
    resize(width(), sizeHint().height());
}

void KitDialog::reject()
{
    if (m_progress->isHidden()) {
        QDialog::reject();
    } else {
        m_job.cancel();
        setBusy(false);
        m_note->setText(tr("Cancelled. Nothing was written."));
    }
}

void KitDialog::setBusy(bool busy)
{
    m_fields->setEnabled(!busy);
    m_export->setEnabled(!busy);
    m_progress->setVisible(busy);
    if (!busy) {
        m_path->setFocus();
    }
}

void KitDialog::complain(const Problem& problem)
{
    m_note->setText(tr("Nothing was written: %1.").arg(qt(describe(problem))));
}

} // namespace mattock
