#pragma once

#include "model/game/run/run.h"
#include "widgets/render/scene.h"

#include <QColor>
#include <QElapsedTimer>

namespace mattock {

/// Turns events into slides, lunges, flashes, missiles and rising numbers. The rules have moved on already,
/// so none of it ever holds up input.
class PlayEffects {
public:
    struct Caption {
        QPointF at;
        QString text;
        QColor color;
        double born = 0;
    };

    /// A sprite of the theme's `effect` kind that plays once, on its way from one cell to another.
    struct Spark {
        std::string_view sprite;
        Point from;
        Point to;
        double born = 0;
        double seconds = 0;
    };

    PlayEffects() { m_clock.start(); }

    void add(const Events& events, const Run& run);
    /// After a jump, nothing should slide.
    void clear();

    double now() const { return static_cast<double>(m_clock.nsecsElapsed()) / 1e9; }
    /// Whether anything is still in motion.
    bool busy() const { return now() < m_busyUntil; }

    /// The corner of its sprite while it slides; with `lunging`, also while it strikes.
    QPointF positionOf(const Creature& creature, bool lunging = true) const;
    bool facesLeft(CreatureId id) const;
    double flashOf(CreatureId id) const;
    std::vector<CreatureId> flashing() const;
    const std::vector<Caption>& captions() const { return m_captions; }
    const std::vector<Spark>& sparks() const { return m_sparks; }
    /// How far each is through its life, from 0 to 1.
    double ageOf(const Caption& caption) const;
    double ageOf(const Spark& spark) const;

private:
    struct Motion {
        QPointF from;
        double movedAt = -1;
        QPointF lunge;
        double struckAt = -1;
        double hitAt = -1;
        bool facesLeft = false;
    };

    void addMove(const event::Move& move);
    void addAttack(const event::Attack& attack, const Run& run);
    void addHit(const Hit& hit, const Run& run);
    void addEffect(const event::Effect& effect, const Run& run);
    void addCaption(const Run& run, CreatureId over, const QString& text, const QColor& color);
    QPointF slid(CreatureId id, Point to) const;

    QElapsedTimer m_clock;
    std::map<CreatureId, Motion> m_motions;
    std::vector<Caption> m_captions;
    std::vector<Spark> m_sparks;
    double m_busyUntil = 0;
};

} // namespace mattock
