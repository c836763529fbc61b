#include "widgets/play/session/play_keys.h"

#include "model/game/content/game_presence.h"
#include "widgets/common/controls/keys.h"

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

void aimKey(PlaySession& session, Aim aim, const QKeyEvent& event)
{
    const int key = event.key();
    const Point step = stepFor(event).value_or(Point{});
    if (isEnterKey(key) || key == Qt::Key_F) {
        session.act(aim.action(session.run()));
    } else if (key == Qt::Key_Space) {
        aim.nextTarget(session.run());
        session.setAim(aim);
    } else if (step != Point{}) {
        aim.cursor = aim.cursor + step;
        session.setAim(aim);
    } else if (key != Qt::Key_Shift) {
        session.setAim(std::nullopt);
    }
}

void lookKey(PlaySession& session, Point cursor, const QKeyEvent& event)
{
    const int key = event.key();
    const Point step = stepFor(event).value_or(Point{});
    if (key == Qt::Key_Space) {
        session.lookOn(event.modifiers().testFlag(Qt::ShiftModifier) ? -1 : 1);
    } else if (step != Point{}) {
        session.setLook(session.run().tiles.bounds().contains(cursor + step) ? cursor + step : cursor);
    } else if (isEnterKey(key) && cursor != session.run().player().at) {
        session.setLook(std::nullopt);
        session.goTo(cursor);
    } else if (key == Qt::Key_F && !session.run().over()) {
        session.setAim(Aim{std::nullopt, cursor});
    } else if (key != Qt::Key_Shift) {
        session.setLook(std::nullopt);
    }
}

} // namespace

bool playKey(PlaySession& session, const QKeyEvent& event)
{
    static const std::map<int, Action> actions{{Qt::Key_G, action::Take{}},
                                               {Qt::Key_Comma, action::Take{}},
                                               {Qt::Key_X, action::Search{}},
                                               {Qt::Key_V, action::Clean{}},
                                               {Qt::Key_Backspace, action::Unplan{}}};
    const int key = event.key();
    if (event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)) {
        return false;
    }
    const bool isOfGame = key == Qt::Key_F || key == Qt::Key_V || key == Qt::Key_Backspace;
    if (isOfGame && !usesBuiltInGame(*session.run().content)) {
        return false;
    }
    if (const std::optional<Aim> aim = session.aim()) {
        aimKey(session, *aim, event);
    } else if (const std::optional<Point> cursor = session.look()) {
        lookKey(session, *cursor, event);
    } else if (const auto step = stepFor(event)) {
        session.act(*step == Point{} ? Action{action::Wait{}} : Action{action::Move{*step}});
    } else if (isEnterKey(key)) {
        session.interact();
    } else if (key == Qt::Key_F) {
        session.beginAim(std::nullopt);
    } else if (key == Qt::Key_Greater) {
        session.headDown();
    } else if (actions.contains(key)) {
        session.act(actions.at(key));
    } else if (key >= Qt::Key_1 && key <= Qt::Key_8) {
        session.useCell(key - Qt::Key_1);
    } else {
        return false;
    }
    return true;
}

std::vector<std::pair<QString, QString>> playKeyHelp(bool hasGame)
{
    if (!hasGame) {
        return {{PlaySession::tr("Arrows, WASD, keypad"), PlaySession::tr("Move; open or unlock a door")},
                {PlaySession::tr("Q, E, Z, C"), PlaySession::tr("Move diagonally")},
                {PlaySession::tr("Click"), PlaySession::tr("Walk there")},
                {PlaySession::tr("Space; X"), PlaySession::tr("Wait; search for secret doors")},
                {PlaySession::tr("Enter"), PlaySession::tr("Pull a lever, or go down")},
                {PlaySession::tr("O; >"), PlaySession::tr("Explore; walk to the exit")},
                {PlaySession::tr("L; K"), PlaySession::tr("Look around; close a door")},
                {PlaySession::tr("Ctrl+G"), PlaySession::tr("Give up the level")},
                {PlaySession::tr("M"), PlaySession::tr("Copy the map as emoji")}};
    }
    return {
        {PlaySession::tr("Arrows, WASD, keypad"),
         PlaySession::tr("Move; attack, open or dig what is in the way")},
        {PlaySession::tr("Q, E, Z, C"), PlaySession::tr("Move diagonally")},
        {PlaySession::tr("Click"), PlaySession::tr("Walk there, or attack")},
        {PlaySession::tr("F"), PlaySession::tr("Aim the weapon; again to strike")},
        {PlaySession::tr("Space; X"), PlaySession::tr("Wait; search for traps and doors")},
        {PlaySession::tr("Enter"), PlaySession::tr("Take, pull or go down; run the plan")},
        {PlaySession::tr("O; H; L"), PlaySession::tr("Explore; rest until healed; look around")},
        {PlaySession::tr(">"), PlaySession::tr("Go down, or walk to the exit")},
        {PlaySession::tr("G; K; V"), PlaySession::tr("Take; close a door; mop")},
        {PlaySession::tr("1 to 8"), PlaySession::tr("Use or equip from the bag's top row")},
        {PlaySession::tr("I; R; B"), PlaySession::tr("Bag; recipes; bestiary (Esc returns)")},
        {PlaySession::tr("In the bag"),
         PlaySession::tr("Enter uses, Delete drops, Space picks up and puts down")},
        {PlaySession::tr("Shift; Ctrl"), PlaySession::tr("Pick up or drag half of a stack; one")},
        {PlaySession::tr("Backspace; U"), PlaySession::tr("In a planned fight: take back an action; flee")},
        {PlaySession::tr("Ctrl+G"), PlaySession::tr("Give up the level")},
        {PlaySession::tr("M"), PlaySession::tr("Copy the map as emoji")}};
}

} // namespace mattock
