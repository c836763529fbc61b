#pragma once

#include "widgets/paint/session/paint_session.h"

namespace mattock {

/// Whether its values are cells or entities of the map.
inline bool isPickedOnMap(const Field& field)
{
    return field.type == FieldType::Point || field.type == FieldType::Points
           || field.type == FieldType::Entity;
}

/// Fills in a point, a route or a reference of what is selected, from clicks on the map. Nothing is changed
/// until it finishes, so each use is one undo step and can be cancelled.
class FieldPicker : public QObject {
    Q_OBJECT

public:
    struct Request {
        CustomField field;
        /// Which item of a list to change; without one, items are added.
        std::optional<std::size_t> item;

        bool operator==(const Request&) const = default;
    };

    explicit FieldPicker(PaintSession& session);

    void start(Request request);

    /// Null unless it is waiting for a click.
    const Request* request() const { return m_request ? &*m_request : nullptr; }

    /// These need a request.
    const FieldValue& draft() const { return m_draft; }
    QString instruction() const;
    /// Where the route that is being drawn has got to.
    std::optional<Point> routeEnd() const;

    /// Also knows the ids that it has yet to give. Null if nothing has it.
    const Entity* targetOf(const std::string& id) const;

    void click(Point cell);
    void finish();
    void cancel();

Q_SIGNALS:
    /// It has started or stopped.
    void changed();

private:
    std::string idFor(const Entity& target);
    void take(const Request& asked, const FieldValue& picked);

    PaintSession& m_session;
    std::optional<Request> m_request;
    FieldValue m_draft;
    bool m_isTouched = false;
    /// Targets that had no id, by the one that they are to have.
    std::map<std::string, Entity> m_named;
};

} // namespace mattock
