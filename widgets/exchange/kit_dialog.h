#pragma once

#include "widgets/common/document/document.h"
#include "widgets/common/document/latest_job.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QProgressBar>
#include <QPushButton>

namespace mattock {

/// Writes the project's kit, and stays open if there is anything to warn of.
class KitDialog : public QDialog {
    Q_OBJECT

public:
    KitDialog(Document& document, QWidget* parent);

    /// What was written, as a sentence; empty if nothing was.
    const QString& summary() const { return m_summary; }

    /// Cancels an export that is under way; otherwise closes.
    void reject() override;

private:
    struct MadeKit {
        std::string bytes;
        std::string contents;
        Problems warnings;
    };

    QString usualPath() const;
    void explain();
    void browse();
    void start();
    void finish(const LatestJob<MadeKit>::ResultOrProblem& result);
    void showWarnings(const Problems& warnings);
    void setBusy(bool busy);
    void complain(const Problem& problem);

    Document& m_document;
    QWidget* m_fields;
    QLineEdit* m_path;
    QLabel* m_note;
    QListWidget* m_warnings;
    QProgressBar* m_progress;
    QPushButton* m_export;
    QDialogButtonBox* m_buttons;
    QString m_summary;
    LatestJob<MadeKit> m_job;
};

} // namespace mattock
