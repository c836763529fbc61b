#pragma once

#include "model/exchange/import/map_import.h"
#include "widgets/common/controls/fields.h"
#include "widgets/common/document/latest_job.h"
#include "widgets/common/document/snapshot.h"

#include <QCheckBox>
#include <QDialog>
#include <QFormLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>

namespace mattock {

class ImportPreview;
class MappingTable;

/// Shows what some files would add to a project, beside the table that gives their values a meaning.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    ImportDialog(std::shared_ptr<const Snapshot> snapshot, QStringList paths, QWidget* parent);

    // Once accepted: what to add, and the rules that the project is to remember.
    Import chosen() const;
    const RememberedRules& rules() const { return m_rules; }

private:
    struct Reading {
        Import found;
        ReadingNotes notes;
        /// What stopped it.
        std::optional<Problem> failure;
        /// What will need mending in the pieces.
        Problems problems;
    };

    void arrange();
    static Reading read(const QStringList& paths, const Project& project, ImportOptions options);
    void reread();
    void receive(LatestJob<Reading>::ResultOrProblem result);
    void showTerms(std::vector<Term> terms);
    void showNotes(const Reading& reading);
    void showVerdict();
    void setRule(const std::string& vocabulary, const std::string& from, const std::string& meaning);

    std::shared_ptr<const Snapshot> m_snapshot;
    QStringList m_paths;
    RememberedRules m_rules;
    std::optional<Problem> m_failure;
    int m_unsettled = 0;
    bool m_hasBadChunkSize = false;

    ImportPreview* m_preview;
    MappingTable* m_table;
    QFormLayout* m_form;
    ChoiceField* m_kind;
    ChoiceField* m_layer;
    QLineEdit* m_chunkSize;
    QLineEdit* m_tags;
    QCheckBox* m_withThemes;
    QCheckBox* m_everyPixel;
    QPlainTextEdit* m_notes;
    QLabel* m_verdict;
    QPushButton* m_import;
    LatestJob<Reading> m_job;
};

} // namespace mattock
