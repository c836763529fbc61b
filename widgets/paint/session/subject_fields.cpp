#include "widgets/paint/session/subject_fields.h"

#include "model/map/map_values.h"
#include "widgets/common/controls/strings.h"

namespace mattock {

std::string_view subjectSortOf(const PaintSession& session)
{
    if (session.entity() != nullptr) {
        return owners::entity;
    }
    if (session.region() != nullptr) {
        return owners::region;
    }
    return session.piece() && session.chance() == nullptr ? owners::piece : std::string_view{};
}

const FieldValues& subjectValuesOf(const PaintSession& session)
{
    static const FieldValues none;
    if (session.entity() != nullptr) {
        return session.entity()->fields;
    }
    if (session.region() != nullptr) {
        return session.region()->fields;
    }
    return subjectSortOf(session) == owners::piece ? session.piece()->map.fields : none;
}

void setSubjectField(PaintSession& session, const std::string& name, const std::optional<FieldValue>& value,
                     const QString& gesture)
{
    const QString title = PaintSession::tr("Change %1").arg(qt(name));
    const auto setIn = [&](auto& owner) {
        if (value) {
            owner.fields[name] = *value;
        } else {
            owner.fields.erase(name);
        }
    };
    if (session.entity() != nullptr && session.entity()->kind == kinds::joint) {
        session.changeJoint(title, setIn, gesture);
    } else if (session.entity() != nullptr) {
        Entity entity = *session.entity();
        setIn(entity);
        session.changeEntity(title, entity, gesture);
    } else if (session.region() != nullptr) {
        NamedRegion region = *session.region();
        setIn(region);
        session.changeRegion(title, region, gesture);
    } else if (subjectSortOf(session) == owners::piece) {
        Piece piece = *session.piece();
        setIn(piece.map);
        session.changePiece(title, std::move(piece), gesture);
    }
}

void setSubjectId(PaintSession& session, const std::string& id)
{
    if (session.entity() == nullptr || session.entity()->id == id) {
        return;
    }
    Entity entity = *session.entity();
    const std::string former = std::exchange(entity.id, id);
    const Map& map = session.piece()->map;
    // A file may have given two the same id, and the references then stay with the other.
    const bool takesReferences =
        std::ranges::count(map.entities, former, &Entity::id) == 1 && IdSupply{map}.isReferredTo(former);
    if (const Entity* other = findById(map, id)) {
        Q_EMIT session.message(PaintSession::tr("The %1 at %2, %3 has the id “%4” already.")
                                   .arg(qt(other->kind->name), QString::number(other->at.x),
                                        QString::number(other->at.y), qt(id)));
        return;
    }
    if (id.empty() && takesReferences) {
        Q_EMIT session.message(
            PaintSession::tr("References lead to “%1”, so it needs an id.").arg(qt(former)));
        return;
    }
    const QString title = PaintSession::tr("Change an id");
    const QString gesture = session.document().newGesture();
    session.changeEntity(title, entity, gesture);
    if (takesReferences) {
        session.apply(title, redirectReferences(*session.piece(), former, id), gesture);
        Piece piece = *session.piece();
        redirectReferences(piece.map.fields, former, id);
        session.changePiece(title, std::move(piece), gesture);
        redirectReferences(entity.fields, former, id);
        session.select(entity);
    }
}

} // namespace mattock
