#pragma once

#include "model/project/edits/content_edits.h"
#include "widgets/common/document/document.h"
#include "widgets/content/record_pictures.h"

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
/// nothing, and one that would lose something asks first.
class ContentSession : public QObject {
    Q_OBJECT

public:
    explicit ContentSession(Document& document);

    Document& document() const { return m_document; }
    const Content& content() const { return m_content; }
    /// Views of a copy of the content, good until the next `changed`.
    Records records(ContentList list) { return recordsOf(m_content, list); }
    Property property(const PropertyPlace& place);
    RecordPlace place() const { return m_place; }
    /// One without properties while the list is empty.
    Record record();
    void choose(RecordPlace place);
    /// Those of the kind or tile in hand, without their owners. A tile's value that nothing defines is text.
    std::vector<CustomField> fieldsInHand() const;
    QIcon pictureOf(ContentList list, const std::string& name) { return m_pictures.of(list, name); }

    void set(const PropertyPlace& place, const FieldValue& value);
    /// For the tile in hand. Empty text clears it.
    void setTileValue(const Field& field, const FieldValue& value);
    void addRow(const std::string& rows);
    void removeRow(const std::string& rows, int row);
    void add(bool asCopy);
    void addField(const std::string& owner);
    void remove();
    void borrowSprite(const std::string& key, const std::string& source);
    /// Makes the tile in hand look like another or, for an empty name, like its own colour.
    void redrawTile(const std::string& source);
    /// Of the kind in hand: the one for a facing, or else all.
    void dropSprites(std::optional<Side> facing);

Q_SIGNALS:
    /// The content, its sprites, or the record in hand.
    void changed();
    /// An undo or redo has changed the record that is now in hand.
    void revisited();
    /// A new record is in hand, and wants a name.
    void added();
    void message(const QString& text);

private:
    void follow(const Patch& patch, bool fromHistory);
    bool attempt(const QString& title, const std::function<Patch(const Project&)>& edit,
                 const QString& gesture = {});
    void rename(RecordPlace place, const std::string& name, const QString& title);
    void changeField(const PropertyPlace& place, const FieldValue& value, const QString& title);
    void finishAdding(ContentList list);
    /// For questions.
    QWidget* window() const;

    Document& m_document;
    Content m_content;
    RecordPlace m_place;
    RecordPictures m_pictures;
};

} // namespace mattock
