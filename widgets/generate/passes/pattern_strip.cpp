#include "widgets/generate/passes/pattern_strip.h"

#include "model/project/pattern_words.h"
#include "widgets/common/controls/layouts.h"
#include "widgets/dressing/pattern_panel.h"
#include "widgets/dressing/rule_edits.h"
#include "widgets/generate/forms/parameter_form.h"

namespace mattock {

namespace {

const Parameter* parameterFrom(const Pass* pass, std::string_view source)
{
    if (pass == nullptr) {
        return nullptr;
    }
    const auto found = std::ranges::find(pass->parameters, source, &Parameter::source);
    return found != pass->parameters.end() ? &*found : nullptr;
}

/// The chosen pass's pattern, or its replacement.
class PassPattern : public PatternSource {
public:
    PassPattern(PassStack& stack, const QString& name, Use purpose)
        : PatternSource{name, purpose}, m_stack{stack}
    {
        connect(&stack, &PassStack::changed, this, &PatternSource::changed);
    }

    Grid<PatternCell> pattern() const override
    {
        return read(ownSource()).cropped(read(patternSource).bounds());
    }

    RulePictures pictures() const override
    {
        return RulePictures{m_stack.session().document(), m_stack.session().preset()};
    }

    void put(Point cell, const PatternCell& ink, Step step) override
    {
        Grid<PatternCell> cells = pattern();
        cells[cell] = ink;
        FieldValues changes;
        write(changes, ownSource(), cells);
        m_stack.setValues(tr("Change a pattern"), changes,
                          step == Step::Merged ? PassStack::Undo::Merged : PassStack::Undo::Alone);
    }

    void resize(Side side, int by) override
    {
        const Rect bounds = resizedBounds(pattern().size(), side, by);
        FieldValues changes;
        for (const std::string_view source : {patternSource, replacementSource}) {
            write(changes, source, read(source).cropped(bounds));
        }
        m_stack.setValues(tr("Resize a pattern"), changes, PassStack::Undo::Alone);
    }

    void endGesture() override { m_stack.endGesture(); }

private:
    std::string_view ownSource() const
    {
        return use() == Use::Replacement ? replacementSource : patternSource;
    }

    Grid<PatternCell> read(std::string_view source) const
    {
        const Parameter* parameter = parameterFrom(m_stack.pass(), source);
        if (parameter == nullptr) {
            return {};
        }
        const FieldValues& values = m_stack.entry()->values;
        const auto given = values.find(parameter->name);
        try {
            return patternIn(given != values.end() ? given->second : parameter->defaultValue,
                             parameter->name);
        } catch (const Failure&) {
            // The level's notice says what is wrong with it, and painting starts it afresh.
            return Grid<PatternCell>{{1, 1}};
        }
    }

    void write(FieldValues& changes, std::string_view source, const Grid<PatternCell>& cells) const
    {
        if (const Parameter* parameter = parameterFrom(m_stack.pass(), source)) {
            changes[parameter->name] = valueOfPattern(cells);
        }
    }

    PassStack& m_stack;
};

} // namespace

PatternStrip::PatternStrip(PassStack& stack, QMenu& menu) : m_stack{stack}
{
    constexpr int stripHeight = 214;
    using enum PatternSource::Use;
    setObjectName("pattern_strip");
    setFixedHeight(stripHeight);
    QMenu& sizes = *menu.addMenu(tr("Pattern"));
    layOut(this, {8, 0, 8, 6},
           makeRow({{new PatternPanel{new PassPattern{stack, "pass_pattern", Search}, sizes}, 1},
                    {new PatternPanel{new PassPattern{stack, "pass_replacement", Replacement}, sizes}, 1}},
                   12));
    connect(&stack, &PassStack::changed, this, &PatternStrip::display);
    hide();
}

void PatternStrip::setAway(bool isAway)
{
    m_isAway = isAway;
    display();
}

void PatternStrip::display()
{
    setHidden(m_isAway || parameterFrom(m_stack.pass(), patternSource) == nullptr);
}

} // namespace mattock
