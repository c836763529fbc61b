#pragma once

#include "model/play/run.h"

#include <QColor>
#include <QElapsedTimer>
#include <QPointF>

namespace mattock {

/// Turns events into slides, lunges, flashes and rising numbers. The rules have moved on already, so none of
/// it ever holds up input.
class PlayEffects {
public:
    struct Caption {
        QPointF at;
        QString text;
        QColor color;
        double born = 0;
    };

    PlayEffects() { m_clock.start(); }

    void add(const Events& events, const Run& run);
    double now() const { return static_cast<double>(m_clock.nsecsElapsed()) / 1e9; }
    /// Whether anything is still in motion.
    bool busy() const { return now() < m_busyUntil; }

    /// The corner of its sprite while it slides; with `lunging`, also while it strikes.
    QPointF positionOf(const Creature& creature, bool lunging = true) const;
    bool facesLeft(CreatureId id) const;
    double flashOf(CreatureId id) const;
    const std::vector<Caption>& captions() const { return m_captions; }
    /// How far a caption is through its life, from 0 to 1.
    double ageOf(const Caption& caption) const;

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
    void addCaption(const Creature& over, const QString& text, const QColor& color);
    QPointF slid(CreatureId id, Point to) const;

    QElapsedTimer m_clock;
    std::map<CreatureId, Motion> m_motions;
    std::vector<Caption> m_captions;
    double m_busyUntil = 0;
};

} // namespace mattock
