#include "widgets/common/document/live_checks.h"

namespace mattock {

LiveChecks::LiveChecks(Document& document, QObject* parent)
    : QObject{parent}, m_document{document}, m_job{[this](LatestJob<Problems>::ResultOrProblem result) {
          Problems all = m_document.stored().problems;
          std::visit(Overloaded{[&](Problems& found) { std::ranges::move(found, std::back_inserter(all)); },
                                [&](Problem& failure) { all.push_back(std::move(failure)); }},
                     result);
          if (all != m_problems) {
              m_problems = std::move(all);
              Q_EMIT updated();
          }
      }}
{
    connect(&document, &Document::changed, this, &LiveChecks::check);
    connect(&document, &Document::replaced, this, &LiveChecks::check);
    connect(&document, &Document::reloaded, this, &LiveChecks::check);
    check();
}

void LiveChecks::check()
{
    m_job.start([checker = m_checker, snapshot = m_document.snapshot()](const IsCancelled&) {
        return checker->check(snapshot->project());
    });
}

} // namespace mattock
