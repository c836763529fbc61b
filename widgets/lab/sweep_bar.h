#pragma once

#include "widgets/common/controls/difficulty_box.h"
#include "widgets/common/controls/fields.h"
#include "widgets/lab/session/lab_session.h"

#include <QMenu>
#include <QToolBar>

namespace mattock {

/// Chooses what is swept, who plays it, and what it is compared with.
class SweepBar : public QToolBar {
    Q_OBJECT

public:
    /// Its commands go into `menu`.
    SweepBar(LabSession& session, QMenu& menu);

Q_SIGNALS:
    void message(const QString& text);

private:
    /// Returns what shows and hides the two together.
    QAction* addField(const QString& label, QWidget* field);
    void connectFields();
    void display();
    void offerSubjects();
    void offerBaselines();
    QString commandLine() const;

    LabSession& m_session;
    ChoiceField* m_subject;
    DifficultyBox* m_difficulty;
    TextField* m_seeds;
    NumberField* m_depth;
    ChoiceField* m_bot;
    ChoiceField* m_loadout;
    ChoiceField* m_baseline;
    QAction* m_difficultyShown = nullptr;
    QAction* m_depthShown = nullptr;
    QAction* m_loadoutShown = nullptr;
};

} // namespace mattock
