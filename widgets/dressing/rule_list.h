#pragma once

#include "widgets/dressing/rule_pictures.h"

#include <QListWidget>

namespace mattock {

/// The rules of the open dressing in their order, to choose, tick and drag.
class RuleList : public QListWidget {
    Q_OBJECT

public:
    explicit RuleList(DressingSession& session);

    /// How many places each rule dressed in the preview; none while that is not known.
    void setCounts(const std::vector<int>& counts);

private:
    void display();
    QString summaryOf(const DressingRule& rule, int index) const;

    DressingSession& m_session;
    std::vector<int> m_counts;
    /// What the rows' icons show.
    RulePictures m_pictures;
    std::vector<DressingRule> m_drawn;
};

} // namespace mattock
