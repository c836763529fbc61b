#pragma once

#include "widgets/common/document.h"
#include "widgets/common/fields.h"
#include "widgets/common/latest_job.h"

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

    /// Once accepted: what was written, as a sentence.
    const QString& summary() const { return m_summary; }

    /// Cancels an export that is under way; otherwise closes.
    void reject() override;

private:
    enum class Source { Campaign, Preset, ShownLevel };

    void offerSources();
    void sourceChosen();
    void browse();
    std::vector<LevelOrder> orders() const;
    void start();
    void finish(const LatestJob<std::string>::Outcome& outcome);
    void setBusy(bool busy);
    void complain(const Problem& problem);

    Document& m_document;
    std::optional<LevelOrder> m_shownLevel;
    QWidget* m_fields;
    QFormLayout* m_form;
    QComboBox* m_source;
    QLineEdit* m_seeds;
    QLineEdit* m_path;
    QLabel* m_note;
    QProgressBar* m_progress;
    QPushButton* m_export;
    QString m_summary;
    std::shared_ptr<std::atomic<int>> m_levelsDone = std::make_shared<std::atomic<int>>();
    QTimer m_poll;
    LatestJob<std::string> m_job;
};

} // namespace mattock
