#include "widgets/paint/session/field_picker.h"

#include "model/map/map_values.h"
#include "widgets/common/controls/strings.h"
#include "widgets/paint/session/subject_fields.h"

namespace mattock {
namespace {

/// Makes it an empty list if it is none.
FieldList& listIn(FieldValue& value)
{
    auto* list = std::get_if<FieldList>(&value);
    return list != nullptr ? *list : value.emplace<FieldList>();
}

bool takesManyClicks(const FieldPicker::Request& request)
{
    return request.field.type == FieldType::Points || (request.field.isList && !request.item);
}

/// The part of a draft that clicks go to.
FieldValue& partPicked(FieldValue& draft, const FieldPicker::Request& request)
{
    const bool addsRoute = request.field.isList && request.field.type == FieldType::Points;
    if (!request.item && !addsRoute) {
        return draft;
    }
    FieldList& items = listIn(draft);
    return items.at(request.item.value_or(items.size() - 1)).value;
}

} // namespace

FieldPicker::FieldPicker(PaintSession& session) : QObject{&session}, m_session{session}
{
    for (const auto signal :
         {&PaintSession::opened, &PaintSession::restyled, &PaintSession::selectionChanged}) {
        connect(&session, signal, this, &FieldPicker::cancel);
    }
    connect(&session, &PaintSession::painted, this, &FieldPicker::cancel);
}

void FieldPicker::start(Request request)
{
    finish();
    const FieldValues& values = subjectValuesOf(m_session);
    const auto value = values.find(request.field.name);
    m_draft = value != values.end() ? value->second : request.field.defaultValue;
    if (request.item) {
        listIn(m_draft).resize(std::max(listIn(m_draft).size(), *request.item + 1));
    } else if (request.field.isList && request.field.type == FieldType::Points) {
        listIn(m_draft).emplace_back().value = FieldList{};
    }
    m_isTouched = false;
    m_named.clear();
    m_request = std::move(request);
    Q_EMIT changed();
}

QString FieldPicker::instruction() const
{
    const Request& asked = *request();
    const QString name = qt(asked.field.name);
    const bool wantsEntities = asked.field.type == FieldType::Entity;
    if (!takesManyClicks(asked)) {
        return (wantsEntities ? tr("%1: click an entity. Esc cancels.")
                              : tr("%1: click a cell. Esc cancels."))
            .arg(name);
    }
    return (wantsEntities ? tr("%1: click each entity, and the last one twice. Esc cancels.")
                          : tr("%1: click each cell, and the last one twice. Esc cancels."))
        .arg(name);
}

std::optional<Point> FieldPicker::routeEnd() const
{
    std::optional<Point> last;
    if (request()->field.type == FieldType::Points) {
        FieldValue copy = m_draft;
        forEachIn<Point>(partPicked(copy, *request()), [&last](Point cell) { last = cell; });
    }
    return last;
}

const Entity* FieldPicker::targetOf(const std::string& id) const
{
    const auto named = m_request ? m_named.find(id) : m_named.end();
    return named != m_named.end() ? &named->second : findById(m_session.piece()->map, id);
}

std::string FieldPicker::idFor(const Entity& target)
{
    if (!target.id.empty()) {
        return target.id;
    }
    IdSupply ids{m_session.piece()->map};
    for (const auto& [id, entity] : m_named) {
        if (entity == target) {
            return id;
        }
        ids.hold(id);
    }
    return m_named.emplace(ids.takeNew(idStemOf(target)), target).first->first;
}

void FieldPicker::click(Point cell)
{
    const Request* asked = request();
    if (asked == nullptr) {
        return;
    }
    const Map& map = m_session.piece()->map;
    if (!map.tiles.contains(cell)) {
        Q_EMIT m_session.message(tr("That cell is off the piece."));
    } else if (asked->field.type != FieldType::Entity) {
        take(*asked, cell);
    } else if (const Entity* target = topEntityAt(map, cell)) {
        take(*asked, EntityRef{idFor(*target)});
    } else {
        Q_EMIT m_session.message(tr("Nothing stands there. Click an entity, or press Esc."));
    }
}

void FieldPicker::take(const Request& asked, const FieldValue& picked)
{
    FieldValue& part = partPicked(m_draft, asked);
    if (!takesManyClicks(asked)) {
        part = picked;
        m_isTouched = true;
        finish();
    } else if (FieldList& items = listIn(part); !items.empty() && items.back().value == picked) {
        finish();
    } else {
        items.push_back({picked});
        m_isTouched = true;
    }
}

void FieldPicker::finish()
{
    const std::optional<Request> asked = std::exchange(m_request, std::nullopt);
    if (!asked) {
        return;
    }
    if (m_isTouched) {
        const QString title = tr("Change %1").arg(qt(asked->field.name));
        const QString gesture = m_session.document().newGesture();
        for (const auto& [id, target] : m_named) {
            Entity named = target;
            named.id = id;
            if (m_session.entity() != nullptr && *m_session.entity() == target) {
                m_session.changeEntity(title, named, gesture);
            } else {
                m_session.apply(title, replaceEntity(*m_session.piece(), target, named), gesture);
            }
        }
        setSubjectField(m_session, asked->field.name, m_draft, gesture);
    }
    Q_EMIT changed();
}

void FieldPicker::cancel()
{
    if (const std::optional<Request> asked = std::exchange(m_request, std::nullopt)) {
        Q_EMIT m_session.message(tr("Cancelled: %1 is as it was.").arg(qt(asked->field.name)));
        Q_EMIT changed();
    }
}

} // namespace mattock
