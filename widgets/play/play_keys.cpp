#include "widgets/play/play_keys.h"

#include <QKeyEvent>

namespace mattock {

namespace {

std::optional<Point> stepFor(const QKeyEvent& event)
{
    const int key = event.key();
    if (event.modifiers().testFlag(Qt::KeypadModifier) && key >= Qt::Key_1 && key <= Qt::Key_9) {
        return Point{((key - Qt::Key_1) % 3) - 1, 1 - ((key - Qt::Key_1) / 3)};
    }
    // Both in the order of `eightSteps`. The second is also the keypad without Num Lock.
    constexpr std::array letters{Qt::Key_W, Qt::Key_E, Qt::Key_D, Qt::Key_C,
                                 Qt::Key_S, Qt::Key_Z, Qt::Key_A, Qt::Key_Q};
    constexpr std::array arrows{Qt::Key_Up,   Qt::Key_PageUp, Qt::Key_Right, Qt::Key_PageDown,
                                Qt::Key_Down, Qt::Key_End,    Qt::Key_Left,  Qt::Key_Home};
    for (std::size_t way = 0; way < eightSteps.size(); ++way) {
        if (key == letters[way] || key == arrows[way]) {
            return eightSteps[way];
        }
    }
    if (key == Qt::Key_Space || key == Qt::Key_Period || key == Qt::Key_Clear) {
        return Point{};
    }
    return std::nullopt;
}

} // namespace

bool playKey(PlaySession& session, const QKeyEvent& event)
{
    const int key = event.key();
    if (event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)) {
        return false;
    }
    if (const auto step = stepFor(event)) {
        session.act(*step == Point{} ? Action{action::Wait{}} : Action{action::Move{*step}});
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        session.interact();
    } else if (key == Qt::Key_G || key == Qt::Key_Comma) {
        session.act(action::Take{});
    } else if (key == Qt::Key_Greater) {
        session.act(action::Descend{});
    } else if (key >= Qt::Key_1 && key <= Qt::Key_9) {
        session.useStack(key - Qt::Key_1);
    } else {
        return false;
    }
    return true;
}

std::vector<std::pair<QString, QString>> playKeyHelp()
{
    return {{PlaySession::tr("Arrows, WASD, keypad"), PlaySession::tr("Move; into a monster, attack")},
            {PlaySession::tr("Q, E, Z, C"), PlaySession::tr("Move diagonally")},
            {PlaySession::tr("Click"), PlaySession::tr("Walk there")},
            {PlaySession::tr("Space"), PlaySession::tr("Wait a turn")},
            {PlaySession::tr("Enter"), PlaySession::tr("Take what is here, or the stairs")},
            {PlaySession::tr("G; >"), PlaySession::tr("Take; go down")},
            {PlaySession::tr("1 to 9"), PlaySession::tr("Use or equip from the bag")},
            {PlaySession::tr("F6, then Enter or Delete"), PlaySession::tr("Go to the bag, and use or drop")},
            {PlaySession::tr("F5; Esc"), PlaySession::tr("Start again; stop")}};
}

} // namespace mattock
