#include "widgets/play/pages/bestiary_page.h"

#include "model/game/wording/looking.h"
#include "model/game/wording/naming.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/layouts.h"
#include "widgets/common/controls/look.h"
#include "widgets/common/controls/strings.h"
#include "widgets/play/drawing/run_sprites.h"

#include <QListWidget>

namespace mattock {

BestiaryPage::BestiaryPage()
    : m_hint{makeHint(tr("Monsters are noted here as you meet them. Try other weapons and coloured light on "
                         "them to learn more."))},
      m_list{named(new QListWidget, "bestiary", tr("Bestiary"))}
{
    m_list->setIconSize({32, 32});
    m_list->setWordWrap(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setFocusPolicy(Qt::TabFocus);
    setFocusProxy(m_list);
    layOut(this, {0, 6, 0, 0}, makeColumn({m_hint, {m_list, 1}}));
}

void BestiaryPage::display(const Run& run)
{
    if (std::exchange(m_shown, run.hero.bestiary) == run.hero.bestiary) {
        return;
    }
    m_hint->setVisible(m_shown.empty());
    m_list->clear();
    for (const auto& [monster, facts] : m_shown) {
        QStringList known;
        if (const MonsterType* type = findNamed(run.content->monsters, monster);
            type != nullptr && type->speed > 1) {
            known += qt(describeSpeed(*type));
        }
        for (const Fact& fact : facts) {
            known += fact.kind == FactKind::Met ? QStringList{} : QStringList{qt(describe(fact))};
        }
        m_list->addItem(
            new QListWidgetItem{pixelIcon(spriteImage(art(), "monster", monster)),
                                labelFor(monster) + QChar::LineSeparator
                                    + (known.isEmpty() ? tr("nothing known yet") : known.join(", "))});
    }
}

} // namespace mattock
