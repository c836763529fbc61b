#pragma once

#include "widgets/dressing/pattern_source.h"
#include "widgets/dressing/rule_edits.h"

namespace mattock {

/// The pattern of the chosen rule.
class RulePattern : public PatternSource {
public:
    explicit RulePattern(DressingSession& session) : PatternSource{"pattern", Use::Rule}, m_session{session}
    {
        connect(&session, &DressingSession::changed, this, &PatternSource::changed);
    }

    Grid<PatternCell> pattern() const override
    {
        return m_session.rule() != nullptr ? m_session.rule()->pattern : Grid<PatternCell>{};
    }

    RulePictures pictures() const override { return RulePictures{m_session}; }

    void put(Point cell, const PatternCell& ink, Step step) override
    {
        m_session.changeRule(
            tr("Change a pattern"), [&](DressingRule& rule) { rule.pattern[cell] = ink; }, step);
    }

    void resize(Side side, int by) override
    {
        m_session.changeRule(tr("Resize a pattern"),
                             [=](DressingRule& rule) { resizePattern(rule, side, by); });
    }

    void endGesture() override { m_session.endGesture(); }

    std::optional<Point> resultCell() const override
    {
        return m_session.rule() != nullptr ? std::optional{m_session.rule()->at} : std::nullopt;
    }

    ChoicePicture result() const override
    {
        return m_session.choice() != nullptr ? pictures().pictureOf(*m_session.choice(), *m_session.rule())
                                             : ChoicePicture{};
    }

    void moveResult(Point cell, Step step) override
    {
        m_session.changeRule(
            tr("Move a rule's result"), [cell](DressingRule& rule) { rule.at = cell; }, step);
    }

private:
    DressingSession& m_session;
};

} // namespace mattock
