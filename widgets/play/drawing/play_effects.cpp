#include "widgets/play/drawing/play_effects.h"

#include "model/game/rules/effects.h"
#include "widgets/common/controls/look.h"

#include <QCoreApplication>

#include <numbers>

namespace mattock {

namespace {

constexpr double slideSeconds = 0.11;
constexpr double lungeSeconds = 0.14;
constexpr double flashSeconds = 0.22;
constexpr double sparkSeconds = 0.36;
constexpr double captionSeconds = 0.8;

double progress(double now, double began, double seconds)
{
    return std::clamp((now - began) / seconds, 0., 1.);
}

} // namespace

void PlayEffects::add(const Events& events, const Run& run)
{
    std::erase_if(m_captions, [this](const Caption& caption) { return ageOf(caption) >= 1; });
    std::erase_if(m_sparks, [this](const Spark& spark) { return ageOf(spark) >= 1; });
    m_busyUntil = std::max(m_busyUntil, now() + sparkSeconds);
    const auto sparkle = [this](Point cell) {
        m_sparks.push_back({"sparkle", cell, cell, now(), sparkSeconds});
    };
    for (const Event& happened : events) {
        std::visit(
            Overloaded{[&](const event::Move& e) { addMove(e); },
                       [&](const event::Attack& e) { addAttack(e, run); },
                       [&](const event::Hurt& e) { addHit(e.hit, run); },
                       [&](const event::Effect& e) { addEffect(e, run); },
                       [&](const event::Heal& e) {
                           addCaption(run, e.who, QStringLiteral("+%1").arg(e.amount), marks::good);
                       },
                       [&](const event::Notice& e) {
                           addCaption(run, e.who, run[e.who].mind.mood == Mood::Investigating ? "?" : "!",
                                      marks::accent);
                       },
                       [&](const event::LevelUp& e) {
                           addCaption(run, CreatureId::Player,
                                      QCoreApplication::translate("PlayEffects", "Level %1").arg(e.level),
                                      marks::accent);
                       },
                       [&](const event::Spot& e) { sparkle(e.at); },
                       [&](const event::Join& e) { sparkle(run[e.who].at); },
                       [&](const event::Clean&) { sparkle(run.player().at); }, [](const auto&) {}},
            happened);
    }
}

void PlayEffects::clear()
{
    m_motions.clear();
    m_captions.clear();
    m_sparks.clear();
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
    const Creature& striker = run[attack.who];
    const Point target = run[attack.hit.target].at;
    const Point towards = unitStep(target - striker.at);
    Motion& motion = m_motions[attack.who];
    motion.lunge = cornerOf(towards) * (attack.reach == Reach::Ranged ? -0.1 : 0.3);
    motion.struckAt = now();
    motion.facesLeft = towards.x == 0 ? motion.facesLeft : towards.x < 0;
    if (attack.reach != Reach::Adjacent && kingLength(target - striker.at) > 1) {
        const bool isArrow = striker.isPlayer() || contains(striker.nature->damageTypes, "piercing");
        m_sparks.push_back({isArrow ? "arrow" : "bolt", striker.at, target, now(), lungeSeconds});
    }
    addHit(attack.hit, run);
}

void PlayEffects::addHit(const Hit& hit, const Run& run)
{
    if (hit.damage > 0) {
        m_motions[hit.target].hitAt = now();
    }
    const DamageType* type =
        findNamed(run.content->damageTypes, std::ranges::max(hit.parts, {}, &HitPart::dealt).type);
    const bool isWeak =
        std::ranges::any_of(hit.parts, [](const HitPart& part) { return part.affinity > 100; });
    const QColor color = type != nullptr ? toQColor(type->color) : marks::text;
    addCaption(run, hit.target, QString::number(-hit.damage) + (isWeak ? "!" : ""),
               hit.target == CreatureId::Player ? marks::bad : color);
}

void PlayEffects::addEffect(const event::Effect& effect, const Run& run)
{
    const EffectType* type = findNamed(run.content->effects, effect.name);
    if (type == nullptr || effect.kind == EffectKind::Fling) {
        return;
    }
    for (const Point cell : cellsAffected(run, {.effect = type, .at = effect.at})) {
        const bool isViolent = effect.kind == EffectKind::Blast || effect.kind == EffectKind::Harm;
        m_sparks.push_back({isViolent ? "blast" : "sparkle", cell, cell, now(), sparkSeconds});
    }
}

void PlayEffects::addCaption(const Run& run, CreatureId over, const QString& text, const QColor& color)
{
    if (!run.sees(run[over])) {
        return;
    }
    // Several in one turn fan out, so that each can be read.
    const QPointF at = cornerOf(run[over].at) + QPointF{run[over].footprint().width / 2., 0};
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

std::vector<CreatureId> PlayEffects::flashing() const
{
    std::vector<CreatureId> found;
    for (const auto& [id, motion] : m_motions) {
        if (progress(now(), motion.hitAt, flashSeconds) < 1) {
            found.push_back(id);
        }
    }
    return found;
}

double PlayEffects::ageOf(const Caption& caption) const
{
    return progress(now(), caption.born, captionSeconds);
}

double PlayEffects::ageOf(const Spark& spark) const
{
    return progress(now(), spark.born, spark.seconds);
}

} // namespace mattock
