#pragma once

#include "widgets/content/property_editor.h"

#include <QCoreApplication>
#include <QScrollArea>

namespace mattock {

/// A field for each property of the record in hand.
class RecordForm : public QScrollArea {
    Q_DECLARE_TR_FUNCTIONS(RecordForm)

public:
    explicit RecordForm(ContentSession& session);

    void display();
    void editName();

private:
    void rebuild(const Record& record);
    QWidget* makeSpriteButton();
    QWidget* makeRows(const Property& property);
    QWidget* addEditor(const PropertyPlace& place);

    ContentSession& m_session;
    /// What the fields were built for: the record, and how many rows each of its lists had.
    std::vector<int> m_shape;
    std::vector<std::function<void()>> m_displays;
};

} // namespace mattock
