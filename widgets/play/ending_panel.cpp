#include "widgets/play/ending_panel.h"

#include "model/game/content/game_presence.h"
#include "model/game/wording/naming.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/strings.h"

#include <QAction>
#include <QHBoxLayout>
#include <QPushButton>

namespace mattock {

EndingPanel::EndingPanel(QWidget& window, QAction* rewind, QAction* restart, QAction* stop)
    : QFrame{&window}, m_verdict{named(makeLabel(), "play_verdict", {})}
{
    named(this, "play_ending", tr("The end of the run"));
    auto* row = new QHBoxLayout{this};
    row->setContentsMargins(16, 10, 10, 10);
    row->addWidget(m_verdict);
    row->addSpacing(12);
    for (const auto& [text, action] : {std::pair{tr("Rewind (Ctrl+Z)"), rewind},
                                       {tr("Play again (F5)"), restart},
                                       {tr("Back to editing (Esc)"), stop}}) {
        auto* button = new QPushButton{text};
        button->setFocusPolicy(Qt::NoFocus);
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        row->addWidget(button);
    }
    makeFloating(*this);
}

void EndingPanel::display(const Run* run)
{
    if (run == nullptr || !run->over()) {
        hide();
        return;
    }
    const QString turns = qt(counted(run->turn, "turn"));
    const QString how = run->ending == Ending::Exit
                            ? tr("You reached the exit in %1").arg(turns)
                            : tr("You died after %1 (%2)").arg(turns, qt(spokenName(run->killer)));
    m_verdict->setText(usesBuiltInGame(*run->content) ? tr("%1,\nwith %2 and %3 gold.")
                                                            .arg(how, qt(counted(run->hero.points, "point")))
                                                            .arg(run->hero.inventory.gold)
                                                      : how + '.');
    show();
}

} // namespace mattock
