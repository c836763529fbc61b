#pragma once

#include "model/disk/output_guard.h"
#include "model/exchange/writing/map_writer.h"
#include "model/project/project.h"
#include "widgets/common/document/latest_job.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace mattock {

/// Writes one piece or level in a format of the user's choice.
class MapExportDialog : public QDialog {
    Q_OBJECT

public:
    struct Subject {
        std::string name;
        std::shared_ptr<const Level> level;
        ThemeSet themes;
        std::shared_ptr<const Content> content;
        /// Null for a level.
        PiecePtr piece;
        Inputs inputs;
    };

    MapExportDialog(Subject subject, QWidget* parent);

    /// Once accepted: what was written, as a sentence.
    const QString& summary() const { return m_summary; }

private:
    const MapWriter& writer() const;
    void formatChosen();
    void pathEdited();
    void explain();
    void browse();
    void start();
    void finish(const LatestJob<WrittenMap>::ResultOrProblem& result);

    Subject m_subject;
    QWidget* m_fields;
    QFormLayout* m_form;
    QComboBox* m_format;
    QLineEdit* m_path;
    QSpinBox* m_cellSize;
    QCheckBox* m_lit;
    QCheckBox* m_reveal;
    QLabel* m_note;
    QPushButton* m_export;
    QString m_summary;
    LatestJob<WrittenMap> m_job;
};

} // namespace mattock
