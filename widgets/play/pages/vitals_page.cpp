#include "widgets/play/pages/vitals_page.h"

#include "model/game/content/game_presence.h"
#include "model/game/rules/combat.h"
#include "model/game/run/filth.h"
#include "model/game/run/ground.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/strings.h"
#include "widgets/play/session/item_text.h"

#include <QGridLayout>
#include <QPainter>
#include <QProgressBar>

namespace mattock {

/// It has a notch where rest stops healing, if that is short of full.
class HealthBar : public QProgressBar {
public:
    void display(int health, int full, int rested)
    {
        setRange(0, full);
        setValue(health);
        m_rested = rested < full ? rested : 0;
        setToolTip(m_rested > 0 ? VitalsPage::tr("Rest heals up to %1, at the notch").arg(rested)
                                : QString{});
        setAccessibleDescription(toolTip());
        update();
    }

protected:
    void paintEvent(QPaintEvent* event) override
    {
        QProgressBar::paintEvent(event);
        if (m_rested > 0) {
            constexpr double notch = 5;
            const double across = 1 + ((width() - 2.) * m_rested / maximum());
            QPainter painter{this};
            painter.setRenderHint(QPainter::Antialiasing);
            painter.setPen(Qt::NoPen);
            painter.setBrush(palette().windowText());
            for (const auto& [edge, tip] :
                 {std::pair<double, double>{0, notch}, {height(), height() - notch}}) {
                painter.drawPolygon(
                    QList<QPointF>{{across - notch, edge}, {across + notch, edge}, {across, tip}});
            }
        }
    }

private:
    int m_rested = 0;
};

VitalsPage::VitalsPage()
    : m_health{named(new HealthBar, "health", tr("Health"))},
      m_experience{named(new QProgressBar, "experience", tr("Experience"))},
      m_actions{named(makeLabel(), "actions_left", tr("Actions left"))},
      m_numbers{named(makeHint(), "numbers", tr("Numbers"))},
      m_conditions{named(makeLabel(), "conditions", tr("Effects and companions"))}
{
    m_health->setFormat(tr("Health %v / %m"));
    m_conditions->setWordWrap(true);
    auto* grid = new QGridLayout{this};
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setVerticalSpacing(4);
    grid->addWidget(m_health, 0, 0, 1, 2);
    grid->addWidget(m_experience, 1, 0);
    grid->addWidget(m_actions, 1, 1);
    grid->addWidget(m_numbers, 2, 0, 1, 2);
    grid->addWidget(m_conditions, 3, 0, 1, 2);
}

void VitalsPage::display(const Run& run)
{
    const Creature& player = run.player();
    const Hero& hero = run.hero;
    m_health->display(player.health, player.stats.health, restedHealthOf(player.stats.health, run.rules()));
    m_health->setVisible(healthMatters(run));
    const bool hasGame = usesBuiltInGame(*run.content);
    m_experience->setVisible(hasGame);
    m_actions->setVisible(hasGame);
    if (!hasGame) {
        m_numbers->setText(tr("Keys %1 · Turn %2").arg(hero.inventory.keys.size()).arg(run.turn));
        m_conditions->hide();
        return;
    }

    const int needed = experienceNeeded(hero, run.rules());
    m_experience->setRange(0, needed);
    m_experience->setValue(std::min(hero.experience, needed));
    m_experience->setFormat(tr("Level %1, XP %v / %m").arg(hero.level));
    const int used = std::min(run.actionsUsed, run.actionsPerTurn());
    m_actions->setText(
        tr("Actions %1%2")
            .arg(QString{"●"}.repeated(run.actionsPerTurn() - used), QString{"○"}.repeated(used)));
    m_numbers->setText(tr("Damage %1 · Armour %2\nGold %3 · Keys %4 · Points %5 · Turn %6")
                           .arg(ItemText::ofDamage(blowOf(run, player)))
                           .arg(defenceOf(run, player).armour)
                           .arg(hero.inventory.gold)
                           .arg(hero.inventory.keys.size())
                           .arg(hero.points)
                           .arg(run.turn));

    QStringList notes;
    for (const Condition& condition : player.conditions) {
        notes += tr("%1 (%2)").arg(labelFor(condition.effect.name), qt(counted(condition.turnsLeft, "turn")));
    }
    for (const CreatureId id : run.allies()) {
        const Creature& ally = run[id];
        const std::optional<int> lifetime = ally.lifetime;
        notes += tr("%1 %2/%3").arg(labelFor(ally.type)).arg(ally.health).arg(ally.stats.health)
                 + (lifetime ? qt(" (" + counted(*lifetime, "turn") + ')') : QString{});
    }
    const Run& dungeon = run.dungeon();
    if (percentToClean(dungeon) > 0) {
        notes +=
            tr("Cleaned %1% (%2% opens the exit)").arg(percentCleaned(dungeon)).arg(percentToClean(dungeon));
    } else if (run.carried(Tool::Mop) != nullptr) {
        notes += tr("Cleaned %1%").arg(percentCleaned(dungeon));
    }
    m_conditions->setText(notes.join(" · "));
    m_conditions->setVisible(!notes.isEmpty());
}

} // namespace mattock
