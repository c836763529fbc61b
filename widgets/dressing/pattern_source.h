#pragma once

#include "widgets/dressing/rule_pictures.h"

namespace mattock {

/// A pattern for a `PatternPanel` to edit, wherever it is kept.
class PatternSource : public QObject {
    Q_OBJECT

public:
    enum class Use {
        /// It is looked for, and one of its cells takes a result.
        Rule,
        Search,
        /// Its tiles are laid. It has the size of another pattern.
        Replacement
    };
    using Step = DressingSession::Step;

    /// Its controls are named after `id`.
    PatternSource(QString id, Use use) : m_id{std::move(id)}, m_use{use} {}

    const QString& id() const { return m_id; }
    Use use() const { return m_use; }
    /// Empty while there is none to edit.
    virtual Grid<PatternCell> pattern() const = 0;
    virtual RulePictures pictures() const = 0;

    virtual void put(Point cell, const PatternCell& ink, Step step) = 0;
    /// As `resizePattern` does.
    virtual void resize(Side side, int by) = 0;
    virtual void endGesture() = 0;

    /// Only a rule has these.
    virtual std::optional<Point> resultCell() const { return std::nullopt; }
    virtual ChoicePicture result() const { return {}; }
    virtual void moveResult(Point /*cell*/, Step /*step*/) {}

    QString titleOf(const PatternCell& cell, const RulePictures& drawn) const
    {
        return m_use == Use::Replacement && cell == PatternCell{} ? tr("Unchanged") : drawn.titleOf(cell);
    }

Q_SIGNALS:
    void changed();

private:
    QString m_id;
    Use m_use;
};

} // namespace mattock
