#pragma once

#include "widgets/content/form_page.h"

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
    void fillPlainly(const Record& record);
    QString emptyHint() const;

    ContentSession& m_session;
    /// What the fields were built for: the record, and how many rows each of its lists had.
    std::vector<int> m_shape;
    /// And the fields that it has, if it is a kind or a tile.
    std::vector<CustomField> m_fields;
    FormPage* m_page = nullptr;
};

} // namespace mattock
