#pragma once

#include "widgets/generate/session/generate_session.h"

#include <QMenu>
#include <QToolBar>

namespace mattock {

/// Steps through seeds and depths, and back through those seen before.
class SeedBar : public QToolBar {
    Q_OBJECT

public:
    /// Its commands go into `menu`.
    SeedBar(GenerateSession& session, QMenu& menu);

    /// How many seeds a step moves by: one, or a whole wall.
    void setStride(int stride) { m_stride = stride; }

private:
    void addSeedControls(QMenu& menu);
    void addPin(QMenu& menu);
    void addHistory(QMenu& menu);
    void addDepth();
    void listRequests(QMenu& list);
    QString commandLine() const;

    GenerateSession& m_session;
    int m_stride = 1;
};

} // namespace mattock
