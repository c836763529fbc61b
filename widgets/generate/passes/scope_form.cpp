#include "widgets/generate/passes/scope_form.h"

#include "generators/editing/pass_edits.h"
#include "generators/editing/scope_edits.h"
#include "generators/passes/passes.h"
#include "generators/passes/room_tags.h"
#include "model/limits.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/layouts.h"
#include "widgets/common/controls/strings.h"
#include "widgets/common/controls/typing.h"
#include "widgets/paint/forms/form_parts.h"

#include <QActionGroup>

#include <set>

namespace mattock {

namespace {

constexpr std::array areaMembers{&Rect::x, &Rect::y, &Rect::width, &Rect::height};

QLabel* makeScopeLabel(const QString& text)
{
    QLabel* label = makeLabel(text);
    label->setMinimumWidth(label->fontMetrics().horizontalAdvance(ScopeForm::tr("Only in")) + 4);
    return label;
}

} // namespace

ScopeForm::ScopeForm(PassStack& stack, const PassPreviews& previews, ScopeLayer& layer, QMenu& menu)
    : m_stack{stack},
      m_previews{previews},
      m_showing{makeToggle(this, {"show_scope", tr("Show where the pass works"), {}, {Qt::SHIFT | Qt::Key_S}},
                           [&layer](bool on) { layer.setShown(on); })},
      m_part{new FilterField{"pass_part", tr("The parts to work in"),
                             [&stack] { return partsBefore(stack.passes(), stack.chosen()); }}},
      m_rooms{new FilterField{"pass_rooms", tr("The rooms to work in"), [this] { return roomNames(); }}}
{
    QBoxLayout* column = makeColumn({makeSwitches(menu)}, 4);
    m_rows = {makeAreaRow(), makeMaskRow(layer, menu), makeFilterRow(tr("Part"), m_part, &PassScope::part),
              makeFilterRow(tr("Rooms"), m_rooms, &PassScope::rooms)};
    for (QWidget* row : std::as_const(m_rows)) {
        column->addWidget(row);
    }
    layOut(this, {}, column);
    m_showing->setChecked(true);
    menu.addAction(m_showing);
    m_part->setToolTip(plainTip(tr("The names of earlier passes. A minus before one means outside it.")));
    m_rooms->setToolTip(plainTip(
        tr("Tags of rooms, or the names of their nodes or pieces. A minus before one leaves those out.")));
    connect(&stack, &PassStack::changed, this, &ScopeForm::display);
    display();
}

QLayout* ScopeForm::makeSwitches(QMenu& menu)
{
    const std::array<ActionLook, allLimits.size()> looks{
        {{"limit_to_area", tr("Only in a rectangle")},
         {"limit_to_mask", tr("Only in a painted mask")},
         {"limit_to_part", tr("Only in an earlier pass's part")},
         {"limit_to_rooms", tr("Only in rooms with a tag")}}};
    const std::array shortTexts{tr("Rectangle"), tr("Mask"), tr("Part"), tr("Rooms")};
    QLabel* label = makeScopeLabel(tr("Only in"));
    label->setToolTip(plainTip(tr("With none of these, the pass works on the whole map. With several, it "
                                  "works where they overlap.")));
    QBoxLayout* row = makeRow({label}, 3);
    menu.addSeparator();
    for (const Limit limit : allLimits) {
        const auto index = static_cast<std::size_t>(limit);
        QAction* action = makeAction(this, looks.at(index), [this, limit](bool on) { setLimit(limit, on); });
        action->setCheckable(true);
        action->setIconText(shortTexts.at(index));
        action->setToolTip(action->text());
        QToolButton* button = makeButton(action, Qt::ToolButtonTextOnly);
        button->setAccessibleName(action->text());
        button->setProperty("chip", true);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        row->addWidget(button);
        menu.addAction(action);
        m_switches.append(action);
    }
    return row;
}

QWidget* ScopeForm::makeAreaRow()
{
    const std::array ids{"area_x", "area_y", "area_width", "area_height"};
    const std::array spoken{tr("The rectangle's left column"), tr("The rectangle's top row"),
                            tr("The rectangle's width"), tr("The rectangle's height")};
    for (std::size_t index = 0; index < areaMembers.size(); ++index) {
        const int least = index < 2 ? 0 : 1;
        NumberField* field =
            makeBareNumber(ids.at(index), spoken.at(index), least, limits::mapSide - 1 + least);
        field->findChild<QSpinBox*>()->setFixedWidth(fontMetrics().horizontalAdvance("0000") + 14);
        connect(field, &NumberField::edited, this, [this, member = areaMembers.at(index)](int value) {
            const auto edit = [member, value](PassScope& scope) {
                Rect area = scope.area.value_or(Rect::at({}));
                area.*member = value;
                scope.area = area;
            };
            change(tr("Change a pass's rectangle"), edit, PassStack::Undo::Merged);
        });
        connect(field, &NumberField::finished, &m_stack, &PassStack::endGesture);
        m_numbers.append(field);
    }
    return layOut(new QWidget, {},
                  makeRow({makeScopeLabel(tr("At")), m_numbers[0], m_numbers[1], emptySpace,
                           makeLabel(tr("Size")), m_numbers[2], m_numbers[3]},
                          3));
}

QWidget* ScopeForm::makeMaskRow(ScopeLayer& layer, QMenu& menu)
{
    constexpr int widestBrush = 60;
    QAction* brush = makeAction(this, {"mask_brush", tr("Paint the mask"), "brush", {Qt::Key_B}});
    QAction* eraser = makeToggle(this, {"mask_eraser", tr("Erase the mask"), "erase", {Qt::Key_E}},
                                 [&layer](bool on) { layer.setErasing(on); });
    QAction* invert = makeAction(this, {"invert_mask", tr("Invert the mask"), "invert"}, [this] {
        change(tr("Invert a pass's mask"),
               [](PassScope& scope) { scope.mask = maskWhere(scope.mask, std::logical_not{}); });
    });
    auto* tools = new QActionGroup{this};
    tools->addAction(brush)->setCheckable(true);
    tools->addAction(eraser);
    brush->setChecked(true);
    m_maskCommands = {brush, eraser, invert};
    menu.addActions(m_maskCommands);

    auto* widths = new NumberField{"mask_brush_width", tr("The brush's width"), 1, widestBrush};
    widths->setToolTip(tr("The brush's width, in cells"));
    widths->display(ScopeLayer::usualBrushWidth);
    connect(widths, &NumberField::edited, &layer, &ScopeLayer::setBrushWidth);
    return layOut(new QWidget, {},
                  makeRow({makeScopeLabel(tr("Mask")),
                           makeButton(brush),
                           makeButton(eraser),
                           {widths, 1},
                           makeButton(invert)},
                          3));
}

QWidget* ScopeForm::makeFilterRow(const QString& label, FilterField* field, std::string PassScope::* filter)
{
    connect(field, &FilterField::edited, this, [this, filter](const std::string& text) {
        change(tr("Change where a pass works"), [&](PassScope& scope) { scope.*filter = text; });
    });
    return layOut(new QWidget, {}, makeRow({makeScopeLabel(label), {field, 1}}, 3));
}

void ScopeForm::setLimit(Limit limit, bool isOn)
{
    finishTyping();
    const Size map = m_stack.mapSizeAt(m_stack.chosen());
    const auto oneOf = [isOn](const std::vector<std::string>& names, std::string_view usual) {
        if (!isOn) {
            return std::string{};
        }
        return names.empty() || contains(names, usual) ? std::string{usual} : names.back();
    };
    change(tr("Change where a pass works"), [&](PassScope& scope) {
        // Pieces need all the space that they can get.
        const Rect area = m_stack.pass()->builtFrom ? Rect::at({}, map) : middleOf(map);
        switch (limit) {
        case Limit::Area: scope.area = isOn ? std::optional{area} : std::nullopt; break;
        case Limit::Painted: scope.mask = isOn ? blankMaskFor(scope, map) : Mask{}; break;
        case Limit::Part: scope.part = oneOf(partsBefore(m_stack.passes(), m_stack.chosen()), {}); break;
        case Limit::Rooms: scope.rooms = oneOf(roomNames(), dugRoomTagNames[DugRoomTag::Large]); break;
        }
    });
    m_showing->setChecked(true);
    if (limit == Limit::Painted) {
        m_maskCommands.front()->setChecked(true);
    }
    display();
}

void ScopeForm::change(const QString& title, const std::function<void(PassScope&)>& edit,
                       PassStack::Undo undo)
{
    if (m_stack.takesScope()) {
        PassScope scope = m_stack.entry()->scope;
        edit(scope);
        m_stack.setScope(title, scope, undo);
    }
}

std::vector<std::string> ScopeForm::roomNames() const
{
    const std::shared_ptr<const Level> level =
        m_previews.unfinished() ? m_previews.unfinished() : m_stack.session().level();
    if (!level) {
        return {};
    }
    std::set<std::string> names;
    for (const std::vector<std::string>& tags : tagsOfRooms(*level)) {
        names.insert(tags.begin(), tags.end());
    }
    // Dug rooms earn these only once the start and the exit are placed.
    if (std::ranges::none_of(std::span{m_stack.passes()}.first(m_stack.chosen()),
                             [](const ListedPass& earlier) { return earlier.pass == endsPassId; })) {
        for (const DugRoomTag tag : {DugRoomTag::Start, DugRoomTag::Exit}) {
            names.erase(std::string{dugRoomTagNames[tag]});
        }
    }
    for (const Room& room : level->rooms) {
        names.insert(room.tags.begin(), room.tags.end());
        names.insert(room.node);
    }
    names.erase("");
    return {names.begin(), names.end()};
}

void ScopeForm::display()
{
    const bool applies = m_stack.takesScope();
    const PassScope scope = applies ? m_stack.entry()->scope : PassScope{};
    const std::array isOn{scope.area.has_value(), !scope.mask.empty(), !scope.part.empty(),
                          !scope.rooms.empty()};
    const bool followsAny = !partsBefore(m_stack.passes(), m_stack.chosen()).empty();
    for (const Limit limit : allLimits) {
        const auto index = static_cast<int>(limit);
        m_switches[index]->setChecked(isOn.at(index));
        m_switches[index]->setEnabled(applies && (limit < Limit::Part || followsAny || isOn.at(index)));
        m_rows[index]->setVisible(isOn.at(index));
    }
    for (int index = 0; index < countOf(areaMembers); ++index) {
        m_numbers[index]->display(scope.area.value_or(Rect{}).*areaMembers.at(index));
    }
    for (QAction* action : std::as_const(m_maskCommands)) {
        action->setEnabled(!scope.mask.empty());
    }
    m_part->display(scope.part);
    m_rooms->display(scope.rooms);
    setHidden(!applies);
}

} // namespace mattock
