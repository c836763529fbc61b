#include "widgets/content/property_editor.h"

#include "widgets/common/controls/strings.h"

namespace mattock {

namespace {

/// With any that are chosen but that the content lacks, so that they show.
std::vector<std::string> offeredFor(const Property& property, ContentSession& session)
{
    const std::optional<ContentList> list = property.sourceList();
    std::vector<std::string> names = list ? session.records(*list).names() : property.choices;
    for (const std::string& name : property.chosen()) {
        if (!name.empty() && !contains(names, name)) {
            names.push_back(name);
        }
    }
    return names;
}

} // namespace

FieldEditor makePropertyEditor(ContentSession& session, const PropertyPlace& place,
                               Qt::ConnectionType sending)
{
    const Property property = session.property(place);
    const QString id =
        place.rows.empty()
            ? "content_" + qt(place.key)
            : QStringLiteral("content_%1_%2_%3").arg(qt(place.rows)).arg(place.row + 1).arg(qt(place.key));
    const FieldBinding binding{
        .id = id,
        .spoken = labelFor(place.key),
        .blankText = property.source.empty() || property.required ? QString{} : ContentSession::tr("none"),
        .get = [&session, place] { return session.property(place).get(); },
        .set =
            [&session, place, sending](const FieldValue& value) {
                QMetaObject::invokeMethod(
                    &session, [&session, place, value] { session.set(place, value); }, sending);
            },
        .choices = [&session, place] { return offeredFor(session.property(place), session); }};
    FieldEditor editor = makeFieldEditor(property, binding, session);
    editor.widget->setToolTip(qt(property.help));
    editor.display();
    return editor;
}

} // namespace mattock
