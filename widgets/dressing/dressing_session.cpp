#include "widgets/dressing/dressing_session.h"

#include "generators/editing/pass_edits.h"
#include "widgets/common/controls/strings.h"
#include "widgets/common/document/preset_lookup.h"
#include "widgets/dressing/rule_edits.h"

namespace mattock {

namespace {

template <class T>
int firstDifference(const std::vector<T>& before, const std::vector<T>& after)
{
    return static_cast<int>(std::ranges::mismatch(before, after).in2 - after.begin());
}

} // namespace

DressingSession::DressingSession(Document& document) : m_document{document}
{
    connect(&document, &Document::changed, this, &DressingSession::follow);
    connect(&document, &Document::replaced, this, [this] {
        m_request = {};
        open({});
    });
    open({});
}

const DressingRule* DressingSession::rule() const
{
    return dressing() != nullptr && m_rule < countOf(dressing()->rules) ? &dressing()->rules[m_rule]
                                                                        : nullptr;
}

const DressingChoice* DressingSession::choice() const
{
    return rule() != nullptr && m_choice < countOf(rule()->choices) ? &rule()->choices[m_choice] : nullptr;
}

void DressingSession::open(const std::string& name)
{
    chooseRule(std::exchange(m_name, name) == name ? m_rule : 0);
}

void DressingSession::chooseRule(int index)
{
    chooseChoice(std::exchange(m_rule, index) == index ? m_choice : 0);
}

void DressingSession::chooseChoice(int index)
{
    m_choice = index;
    endGesture();
    settle();
}

void DressingSession::setRequest(LevelRequest request)
{
    m_request = std::move(request);
    settle();
}

void DressingSession::addDressing(bool isForPreset, std::optional<int> place)
{
    const std::string name =
        m_document.project().freeName<Dressing>(preset() != nullptr ? preset()->name : "dressing");
    Patch patch{EditOf<Dressing>{std::nullopt, Dressing{name}}};
    if (isForPreset && preset() != nullptr) {
        patch.emplace_back(EditOf<Preset>{*preset(), withDressing(*preset(), name, place)});
    }
    m_document.apply(tr("Add the dressing %1").arg(qt(name)), std::move(patch));
    open(name);
}

void DressingSession::duplicateDressing()
{
    Dressing copy = *dressing();
    copy.name = m_document.project().freeName<Dressing>(copy.name);
    m_document.apply(tr("Add the dressing %1").arg(qt(copy.name)), {EditOf<Dressing>{std::nullopt, copy}});
    open(copy.name);
}

void DressingSession::giveToPreset()
{
    m_document.apply(tr("Dress %1 with %2").arg(qt(preset()->name), qt(m_name)),
                     {EditOf<Preset>{*preset(), withDressing(*preset(), m_name)}});
}

void DressingSession::addRule(DressingRule added)
{
    const int place = rule() != nullptr ? m_rule + 1 : 0;
    change(tr("Add a rule"), [&](Dressing& edited) {
        added.name = freeRuleName(edited, added.name);
        edited.rules.insert(edited.rules.begin() + place, std::move(added));
    });
    chooseRule(place);
}

void DressingSession::removeRule()
{
    change(tr("Delete the rule %1").arg(qt(rule()->name)),
           [this](Dressing& edited) { edited.rules.erase(edited.rules.begin() + m_rule); });
}

void DressingSession::moveRule(int from, int to)
{
    change(tr("Move a rule"), [from, to](Dressing& edited) {
        DressingRule moved = std::move(edited.rules.at(from));
        edited.rules.erase(edited.rules.begin() + from);
        edited.rules.insert(edited.rules.begin() + to, std::move(moved));
    });
    chooseRule(to);
}

void DressingSession::change(const QString& title, const std::function<void(Dressing&)>& edit, Step step)
{
    if (dressing() == nullptr) {
        return;
    }
    Dressing edited = *dressing();
    edit(edited);
    if (edited != *dressing()) {
        dropUnusedSheets(edited);
        m_document.apply(title, {EditOf<Dressing>{*dressing(), std::move(edited)}},
                         step == Step::Merged ? m_gesture + title : QString{});
    }
}

void DressingSession::changeRule(const QString& title, const std::function<void(DressingRule&)>& edit,
                                 Step step)
{
    if (rule() != nullptr) {
        change(title, [&](Dressing& edited) { edit(edited.rules[m_rule]); }, step);
    }
}

void DressingSession::changeChoice(const QString& title, const std::function<void(DressingChoice&)>& edit,
                                   Step step)
{
    if (choice() != nullptr) {
        changeRule(title, [&](DressingRule& edited) { edit(edited.choices[m_choice]); }, step);
    }
}

void DressingSession::follow(const Patch& patch, bool fromHistory)
{
    // A rename elsewhere drags dressings along, and its undoing belongs on show there.
    const bool showsChange = fromHistory && !hasEditOf<EditOf<Theme>, ContentEdit>(patch);
    for (const Edit& edit : patch) {
        if (const auto* dressed = std::get_if<EditOf<Dressing>>(&edit)) {
            followDressing(*dressed, showsChange);
        } else if (const auto* preset = std::get_if<EditOf<Preset>>(&edit);
                   preset != nullptr && preset->before && preset->after
                   && preset->before->name == m_request.preset) {
            m_request.preset = preset->after->name;
        } else if (std::holds_alternative<EditOf<Piece>>(edit)) {
            // They may name the piece.
            m_request.overrides.clear();
        }
    }
    settle();
}

void DressingSession::followDressing(const EditOf<Dressing>& edit, bool showsChange)
{
    if (!edit.after || !(showsChange || (edit.before && edit.before->name == m_name))) {
        return;
    }
    const std::vector<DressingRule>& after = edit.after->rules;
    const std::vector<DressingRule> before = edit.before.value_or(Dressing{}).rules;
    m_name = edit.after->name;
    if (showsChange && !std::ranges::is_permutation(before, after)) {
        m_rule = firstDifference(before, after);
        if (before.size() == after.size() && before[m_rule].choices != after[m_rule].choices) {
            m_choice = firstDifference(before[m_rule].choices, after[m_rule].choices);
        }
    } else if (m_rule < countOf(before)
               && (m_rule >= countOf(after) || after[m_rule].name != before[m_rule].name)) {
        const DressingRule* same = findNamed(after, before[m_rule].name);
        m_rule = same != nullptr ? static_cast<int>(same - after.data()) : m_rule;
    }
}

void DressingSession::settle()
{
    const Project& project = m_document.project();
    if (dressing() == nullptr && !project.dressings.empty()) {
        m_name = project.dressings.front().name;
    }
    if (preset() == nullptr) {
        m_request = {richestPreset(project), m_request.seed, m_request.depth};
    }
    m_rule = std::max(0, std::min(m_rule, dressing() != nullptr ? countOf(dressing()->rules) - 1 : 0));
    m_choice = std::max(0, std::min(m_choice, rule() != nullptr ? countOf(rule()->choices) - 1 : 0));
    Q_EMIT changed();
}

} // namespace mattock
