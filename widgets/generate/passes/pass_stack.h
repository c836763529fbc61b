#pragma once

#include "widgets/generate/session/generate_session.h"

namespace mattock {

/// The passes of the preset in Generate, the one of them that is chosen, and their edits. The commands that
/// name no place work on that one, and need it to be there.
class PassStack : public QObject {
    Q_OBJECT

public:
    /// Merged changes with one title undo as one, until `endGesture`.
    enum class Undo { Alone, Merged };

    explicit PassStack(GenerateSession& session);

    GenerateSession& session() const { return m_session; }
    bool isList() const { return m_isList; }
    /// With the preset's overrides in them.
    const PassList& passes() const { return m_passes; }
    int chosen() const { return m_chosen; }
    /// Null if the list is empty.
    const ListedPass* entry() const { return m_chosen < countOf(m_passes) ? &m_passes[m_chosen] : nullptr; }
    /// Null also for one that this Mattock lacks.
    const Pass* pass() const { return entry() != nullptr ? passWithId(entry()->pass) : nullptr; }
    /// False for the built-in game's pass in a project without that game.
    bool offers(std::string_view id) const;
    /// The nearest place that is on show above or below the chosen one; nothing at the end of the list.
    std::optional<int> neighbour(int step) const;
    /// Whether the chosen pass can be kept to a part of the map.
    bool takesScope() const;
    /// The map that a pass with a scope would find at that place.
    Size mapSizeAt(int place) const;
    /// Empty unless the level has failed.
    PassFault fault() const { return m_session.failure().value_or(Problem{}).inList; }

    void choose(int place);
    /// Throws a `Failure` if the preset is not sound.
    void openUp();
    void add(const Pass& added);
    /// Adds the pass that the failure asks for.
    void mend();
    void duplicate();
    /// `confirm` is asked if other passes, pins or campaigns have to change with it.
    void remove(const std::function<bool(const std::vector<std::string>& users)>& confirm);
    void move(int from, int to);
    void rename(const QString& name);
    void reroll();
    void setOn(int place, bool isOn);
    void setValues(const QString& title, const FieldValues& changes, Undo undo);
    void setScope(const QString& title, const PassScope& scope, Undo undo = Undo::Alone);
    void endGesture() { m_gesture = m_session.document().newGesture(); }

Q_SIGNALS:
    /// The passes are others, or the chosen one is.
    void changed();

private:
    /// `edit` returns the place to choose.
    void change(const QString& title, const std::function<int(PassList&)>& edit, Undo undo = Undo::Alone);
    void apply(const QString& title, Patch patch, int chosenAfter, Undo undo = Undo::Alone);
    void follow();

    GenerateSession& m_session;
    std::string m_presetName;
    bool m_isList = false;
    PassList m_passes;
    int m_chosen = 0;
    /// Set while an edit of its own is being made.
    std::optional<int> m_chosenAfter;
    QString m_gesture;
};

} // namespace mattock
