#pragma once

#include "generators/dressing/dressing_pass.h"
#include "widgets/canvas/canvas_layer.h"

namespace mattock {

/// Frames each place that a rule has dressed, and dots the others where its pattern fits.
class PlaceMarks : public CanvasLayer {
public:
    void setOutcome(RuleOutcome outcome) { m_outcome = std::move(outcome); }
    const RuleOutcome& outcome() const { return m_outcome; }

    void paint(const Canvas& canvas, QPainter& painter) override;

private:
    RuleOutcome m_outcome;
};

} // namespace mattock
