#pragma once

#include "widgets/dressing/dressing_session.h"

#include <QToolButton>

namespace mattock {

/// Stands in for a rule while there is none, and offers the rules to start from as pictures.
class StartingPage : public QWidget {
    Q_OBJECT

public:
    explicit StartingPage(DressingSession& session);

private:
    void start(const DressingRule& rule);
    void display();

    DressingSession& m_session;
    std::vector<std::pair<QToolButton*, DressingRule>> m_starts;
};

} // namespace mattock
