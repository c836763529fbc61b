#include "widgets/play/play_effects.h"

#include "widgets/common/look.h"
#include "widgets/render/scene.h"

#include <cmath>
#include <numbers>

namespace mattock {

namespace {

constexpr double slideSeconds = 0.11;
constexpr double lungeSeconds = 0.14;
constexpr double flashSeconds = 0.22;
constexpr double captionSeconds = 0.8;

double progress(double now, double began, double seconds)
{
    return std::clamp((now - began) / seconds, 0., 1.);
}

} // namespace

void PlayEffects::add(const Events& events, const Run& run)
{
    std::erase_if(m_captions, [this](const Caption& caption) { return ageOf(caption) >= 1; });
    m_busyUntil = std::max(m_busyUntil, now() + flashSeconds);
    for (const Event& happened : events) {
        std::visit(Overloaded{[&](const event::Move& move) { addMove(move); },
                              [&](const event::Attack& attack) { addAttack(attack, run); },
                              [&](const event::Use& use) {
                                  addCaption(run.player(), QStringLiteral("+%1").arg(use.healed),
                                             marks::good);
                              },
                              [&](const event::Notice& notice) {
                                  if (run.sees(run[notice.who])) {
                                      addCaption(run[notice.who], "!", marks::accent);
                                  }
                              },
                              [](const auto&) {}},
                   happened);
    }
}

void PlayEffects::addMove(const event::Move& move)
{
    const QPointF from = slid(move.who, move.from);
    Motion& motion = m_motions[move.who];
    motion.from = from;
    motion.movedAt = now();
    motion.facesLeft = move.to.x == move.from.x ? motion.facesLeft : move.to.x < move.from.x;
}

void PlayEffects::addAttack(const event::Attack& attack, const Run& run)
{
    const Point towards = unitStep(run[attack.target].at - run[attack.who].at);
    Motion& attacker = m_motions[attack.who];
    attacker.lunge = cornerOf(towards) * 0.3;
    attacker.struckAt = now();
    attacker.facesLeft = towards.x == 0 ? attacker.facesLeft : towards.x < 0;
    if (attack.damage > 0) {
        m_motions[attack.target].hitAt = now();
    }
    addCaption(run[attack.target], QString::number(-attack.damage),
               attack.target == CreatureId::Player ? marks::bad : marks::text);
}

void PlayEffects::addCaption(const Creature& over, const QString& text, const QColor& color)
{
    // Several in one turn fan out, so that each can be read.
    const QPointF at = cornerOf(over.at) + QPointF{over.footprint().width / 2., 0};
    const auto crowd = std::ranges::count_if(m_captions, [&](const Caption& other) {
        return other.at.y() == at.y() && ageOf(other) < 0.1 && std::abs(other.at.x() - at.x()) < 0.9;
    });
    constexpr std::array shifts{0., 0.5, -0.5};
    m_captions.push_back({at + QPointF{shifts.at(crowd % shifts.size()), 0}, text, color, now()});
    m_busyUntil = now() + captionSeconds;
}

QPointF PlayEffects::slid(CreatureId id, Point to) const
{
    const auto motion = m_motions.find(id);
    const double done = motion == m_motions.end() ? 1 : progress(now(), motion->second.movedAt, slideSeconds);
    return done >= 1 ? cornerOf(to) : motion->second.from + ((cornerOf(to) - motion->second.from) * done);
}

QPointF PlayEffects::positionOf(const Creature& creature, bool lunging) const
{
    const auto motion = m_motions.find(creature.id);
    const double done =
        motion == m_motions.end() || !lunging ? 1 : progress(now(), motion->second.struckAt, lungeSeconds);
    return slid(creature.id, creature.at)
           + (done >= 1 ? QPointF{} : motion->second.lunge * std::sin(done * std::numbers::pi));
}

bool PlayEffects::facesLeft(CreatureId id) const
{
    const auto motion = m_motions.find(id);
    return motion != m_motions.end() && motion->second.facesLeft;
}

double PlayEffects::flashOf(CreatureId id) const
{
    const auto motion = m_motions.find(id);
    return motion == m_motions.end() ? 0 : 1 - progress(now(), motion->second.hitAt, flashSeconds);
}

double PlayEffects::ageOf(const Caption& caption) const
{
    return progress(now(), caption.born, captionSeconds);
}

} // namespace mattock
