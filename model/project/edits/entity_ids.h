#pragma once

#include "model/map/piece.h"
#include "model/project/numbering.h"
#include "model/project/paint_edit.h"

#include <unordered_set>

namespace mattock {

/// Gives out ids for a map. A new one is also none that a broken reference names, which would latch on to it.
class IdSupply {
public:
    explicit IdSupply(const Map& map);

    bool isHeld(const std::string& id) const { return m_held.contains(id); }
    bool isReferredTo(const std::string& id) const { return m_referredTo.contains(id); }

    void hold(const std::string& id) { m_held.insert(id); }

    /// `wanted`, or that with a number. It is then held.
    std::string takeNew(const std::string& wanted);

private:
    std::unordered_set<std::string> m_held;
    std::unordered_set<std::string> m_referredTo;
    Numbering m_numbering;
};

/// What to call an entity that needs an id: `turret`, `goblin`.
std::string idStemOf(const Entity& entity);

/// Makes the references to `from` lead to `to`, and says whether there were any.
bool redirectReferences(FieldValues& values, const std::string& from, const std::string& to);

/// The same for all of a piece's entities and regions. Its own fields are beyond a `PaintEdit`.
PaintEdit redirectReferences(const Piece& piece, const std::string& from, const std::string& to);

} // namespace mattock
