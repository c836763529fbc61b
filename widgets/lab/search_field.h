#pragma once

#include "widgets/lab/session/lab_session.h"

#include <QCompleter>
#include <QLineEdit>
#include <QStringListModel>

namespace mattock {

/// The Lab's search, with completion, and a wavy line under the place where it goes wrong.
class SearchField : public QLineEdit {
    Q_OBJECT

public:
    explicit SearchField(LabSession& session);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    /// Unless `asked`, it offers nothing before the first letter of a word.
    void offerCompletions(bool asked);
    void complete(const QString& choice);

    LabSession& m_session;
    QStringListModel m_choices;
    QCompleter m_completer;
    /// Where the text that a completion replaces starts.
    int m_completedFrom = 0;
};

} // namespace mattock
