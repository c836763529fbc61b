#pragma once

#include "widgets/lab/session/lab_session.h"

#include <QWidget>

namespace mattock {

/// One view of the sweep. It keeps up with the rows only while it is shown.
class LabPage : public QWidget {
    Q_OBJECT

public:
    explicit LabPage(LabSession& session) : m_session{session}
    {
        connect(&session, &LabSession::updated, this, [this] {
            if (isVisible()) {
                refresh();
            }
        });
    }

protected:
    static constexpr int gap = 8;
    static constexpr QMargins pageMargins{gap, gap, gap, gap};

    LabSession& session() const { return m_session; }
    virtual void refresh() = 0;
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    LabSession& m_session;
};

} // namespace mattock
