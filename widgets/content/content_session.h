#pragma once

#include "model/project/edits/content_edits.h"
#include "widgets/common/document/document.h"

namespace mattock {

/// One value in the content: a property of a record, or of one of that record's rows.
struct PropertyPlace {
    RecordPlace record;
    std::string key;
    /// The key of the rows, if it is in one.
    std::string rows;
    int row = 0;
};

/// The record in hand, and every edit of the content. An edit that cannot be made says why and changes
/// nothing.
class ContentSession : public QObject {
    Q_OBJECT

public:
    explicit ContentSession(Document& document);

    Document& document() const { return m_document; }
    /// Views of a copy of the content, good until the next `changed`.
    Records records(ContentList list) { return recordsOf(m_content, list); }
    Property property(const PropertyPlace& place);
    RecordPlace place() const { return m_place; }
    /// One without properties while the list is empty.
    Record record();
    void choose(RecordPlace place);

    void set(const PropertyPlace& place, const FieldValue& value);
    void addRow(const std::string& rows);
    void removeRow(const std::string& rows, int row);
    void add(bool asCopy);
    void remove();
    void borrowSprite(const std::string& source);

Q_SIGNALS:
    /// The content, its sprites, or the record in hand.
    void changed();
    /// An undo or redo has changed the record that is now in hand.
    void revisited();
    void message(const QString& text);

private:
    void follow(const Patch& patch, bool fromHistory);
    bool attempt(const QString& title, const std::function<Patch(const Project&)>& edit,
                 const QString& gesture = {});

    Document& m_document;
    Content m_content;
    RecordPlace m_place;
};

} // namespace mattock
