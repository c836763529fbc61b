// The commands of `PlayView` that the hero carries out.

#include "widgets/common/controls/controls.h"
#include "widgets/play/play_view.h"

#include <QMessageBox>
#include <QPushButton>

namespace mattock {

QList<QAction*> PlayView::makeHeroActions()
{
    m_rest = makeAction(this, {"rest", tr("Rest until &healed"), {}, {Qt::Key_H}},
                        [this] { m_session->beginChore(ChoreKind::Rest); });
    m_flee = makeAction(this, {"flee", tr("Flee from the fight"), {}, {Qt::Key_U}},
                        [this] { m_session->act(action::Flee{}); });
    QList<QAction*> deeds{makeAction(this, {"explore", tr("E&xplore"), "footsteps", {Qt::Key_O}},
                                     [this] { m_session->beginChore(ChoreKind::Explore); }),
                          m_rest,
                          makeAction(this, {"look", tr("Look arou&nd"), "eye", {Qt::Key_L}},
                                     [this] {
                                         m_session->toggleLook();
                                         m_canvas->setFocus();
                                     }),
                          makeAction(this, {"close_door", tr("Close a &door"), {}, {Qt::Key_K}},
                                     [this] { m_session->act(action::Close{}); }),
                          m_flee,
                          makeAction(this,
                                     {"give_up", tr("G&ive up the level…"), "flag", {Qt::CTRL | Qt::Key_G}},
                                     [this] { askToGiveUp(); })};
    for (QAction* deed : std::as_const(deeds)) {
        deed->setAutoRepeat(false);
    }
    return deeds;
}

void PlayView::askToGiveUp()
{
    const QPointer<PlaySession> asked = m_session.get();
    asked->interrupt();
    // Nobody should be asked, only to be refused.
    Run trial = asked->run();
    if (const ActionResult result = act(trial, action::GiveUp{}); std::holds_alternative<Refusal>(result)) {
        Q_EMIT asked->refused(std::get<Refusal>(result));
        return;
    }
    QMessageBox question{QMessageBox::Question, tr("Give up the level"), m_costOfGivingUp,
                         QMessageBox::Ok | QMessageBox::Cancel, m_canvas->window()};
    question.button(QMessageBox::Ok)->setText(tr("&Give up"));
    question.setDefaultButton(QMessageBox::Cancel);
    if (question.exec() == QMessageBox::Ok && asked != nullptr && asked == m_session.get()) {
        asked->act(action::GiveUp{});
    }
}

} // namespace mattock
