#pragma once

#include "widgets/lab/charts/ranking.h"

namespace mattock {

/// How often each piece appears, beside those that never do and why.
class PiecesPage : public LabPage {
    Q_OBJECT

public:
    explicit PiecesPage(LabSession& lab);

protected:
    void refresh() override;

private:
    std::optional<double> baselineShareOf(const std::string& piece) const;

    Ranking* m_used;
    Ranking* m_unused;
};

} // namespace mattock
