#pragma once

#include "model/packs/pack.h"
#include "widgets/common/controls/difficulty_box.h"
#include "widgets/common/controls/fields.h"
#include "widgets/common/document/document.h"
#include "widgets/common/document/latest_job.h"

#include <QCheckBox>
#include <QDialog>
#include <QFormLayout>
#include <QLabel>
#include <QProgressBar>
#include <QTimer>

namespace mattock {

/// Writes a pack of a campaign, of a preset over some seeds, or of the level being looked at.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    ExportDialog(Document& document, std::optional<LevelOrder> shownLevel, QWidget* parent);

    /// Picks what to export.
    void choose(const std::string& campaign, Difficulty difficulty);

    /// Once accepted: what was written, as a sentence.
    const QString& summary() const { return m_summary; }

    /// Cancels an export that is under way; otherwise closes.
    void reject() override;

private:
    enum class Source { Campaign, Preset, ShownLevel };

    /// How far a worker has got.
    struct Progress {
        std::atomic<int> done = 0;
        std::atomic<int> total = 0;
    };

    QLayout* makeFormatBoxes();
    void offerSources();
    void sourceChosen();
    void browse();
    /// Plans the chosen levels, on any thread. Throws a `Failure` if the fields do not say which.
    std::function<Itinerary()> planner() const;
    void start();
    void showProgress();
    void finish(const LatestJob<int>::ResultOrProblem& result);
    void setBusy(bool busy);
    void complain(const Problem& problem);

    Document& m_document;
    std::optional<LevelOrder> m_shownLevel;
    QWidget* m_fields;
    QFormLayout* m_form;
    QComboBox* m_source;
    QLineEdit* m_seeds;
    QSpinBox* m_depth;
    DifficultyBox* m_difficulty;
    /// One for each of `mapWriters`, by its name.
    std::map<std::string, QCheckBox*> m_formats;
    QCheckBox* m_lit;
    QLineEdit* m_path;
    QLabel* m_note;
    QProgressBar* m_progress;
    QPushButton* m_export;
    QString m_summary;
    std::shared_ptr<Progress> m_work;
    QTimer m_poll;
    /// Gives the number of levels written.
    LatestJob<int> m_job;
};

} // namespace mattock
