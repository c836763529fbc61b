#include "widgets/content/content_session.h"

#include "generators/lab/search/search_renames.h"
#include "model/files/project/record_json.h"
#include "model/project/edits/content_uses.h"
#include "widgets/common/controls/strings.h"

namespace mattock {

namespace {

Property propertyIn(const Record& record, const PropertyPlace& place)
{
    return place.rows.empty() ? *record.find(place.key)
                              : *record.find(place.rows)->rows->at(place.row).find(place.key);
}

/// Custom fields belong to the Paint workspace.
std::optional<RecordPlace> firstDifference(Content before, Content after)
{
    const auto textAt = [](const Records& records, int index) {
        return index < records.count() ? writeRecord(records.at(index), nullptr).line().text() : "";
    };
    for (const ContentList list : allContentLists) {
        const Records old = recordsOf(before, list);
        const Records now = recordsOf(after, list);
        for (int index = 0; list != ContentList::Fields && index < std::max(old.count(), now.count());
             ++index) {
            if (textAt(old, index) != textAt(now, index)) {
                return RecordPlace{list, index};
            }
        }
    }
    return std::nullopt;
}

} // namespace

ContentSession::ContentSession(Document& document) : m_document{document}, m_content{document.content()}
{
    connect(&document, &Document::changed, this, &ContentSession::follow);
    connect(&document, &Document::replaced, this, [this] {
        m_content = m_document.content();
        choose({});
    });
}

Property ContentSession::property(const PropertyPlace& place)
{
    return propertyIn(records(place.record.list).at(place.record.index), place);
}

Record ContentSession::record()
{
    const Records list = records(m_place.list);
    return m_place.index < list.count() ? list.at(m_place.index) : Record{};
}

void ContentSession::choose(RecordPlace place)
{
    m_place = {place.list, std::max(0, std::min(place.index, records(place.list).count() - 1))};
    Q_EMIT changed();
}

void ContentSession::follow(const Patch& patch, bool fromHistory)
{
    if (!hasEditOf<ContentEdit, EditOf<Theme>>(patch)) {
        return;
    }
    const Content before = std::exchange(m_content, m_document.content());
    const std::optional<RecordPlace> touched =
        fromHistory ? firstDifference(before, m_content) : std::nullopt;
    choose(touched.value_or(m_place));
    if (touched) {
        Q_EMIT revisited();
    }
}

bool ContentSession::attempt(const QString& title, const std::function<Patch(const Project&)>& edit,
                             const QString& gesture)
{
    try {
        if (Patch patch = edit(m_document.project()); !patch.empty()) {
            m_document.apply(title, std::move(patch), gesture);
        }
        return true;
    } catch (const Failure& failure) {
        Q_EMIT message(tr("Nothing was changed: %1.").arg(qt(failure.what())));
        Q_EMIT changed();
        return false;
    }
}

void ContentSession::set(const PropertyPlace& place, const FieldValue& value)
{
    const QString subject =
        qt(describeRecord(place.record.list, records(place.record.list).at(place.record.index).name()));
    const FieldType type = property(place).type;
    if (place.key == "name") {
        attempt(tr("Rename %1").arg(subject), [&](const Project& project) {
            return renameRecordAndSearches(project, place.record, std::get<std::string>(value));
        });
        return;
    }
    const auto change = [&](const Record& record) {
        if (type == FieldType::Glyph && !isGlyph(fieldText(value))) {
            throw Failure{"content-edit", "a glyph is one printable ASCII character"};
        }
        propertyIn(record, place).set(value);
    };
    // Spinning a number, dragging through colours or typing on is one step.
    const bool flows = type != FieldType::Flag && type != FieldType::Choice;
    const QString title = tr("Change the %1 of %2").arg(qt(place.key).replace('_', ' '), subject);
    attempt(
        title, [&](const Project& project) { return changeRecord(project, place.record, change); },
        flows ? title + QString::number(place.row) : QString{});
}

void ContentSession::addRow(const std::string& rows)
{
    const auto change = [&](const Record& record) {
        const Records& list = *record.find(rows)->rows;
        list.insert(list.count(), std::nullopt);
        // It starts with a name that exists, so that the checks have nothing to say.
        const Property first = list.at(list.count() - 1).properties.front();
        if (const std::vector<std::string> names =
                records(first.sourceList().value_or(ContentList::Items)).names();
            !names.empty()) {
            first.set(names.front());
        }
    };
    attempt(tr("Add a line"), [&](const Project& project) { return changeRecord(project, m_place, change); });
}

void ContentSession::removeRow(const std::string& rows, int row)
{
    attempt(tr("Remove a line"), [&](const Project& project) {
        return changeRecord(project, m_place,
                            [&](const Record& record) { record.find(rows)->rows->erase(row); });
    });
}

void ContentSession::add(bool asCopy)
{
    const ContentList list = m_place.list;
    const std::optional<int> copied = asCopy ? std::optional{m_place.index} : std::nullopt;
    if (attempt(tr("Add the new %1").arg(qt(recordNouns[list])),
                [&](const Project& project) { return addRecord(project, list, copied); })) {
        choose({list, records(list).count() - 1});
    }
}

void ContentSession::remove()
{
    const std::string name = record().name();
    const QString subject = qt(describeRecord(m_place.list, name));
    const int users = countOf(usesOf(m_document.project(), m_place.list, name));
    if (attempt(tr("Delete %1").arg(subject),
                [this](const Project& project) { return removeRecord(project, m_place); })
        && users > 0) {
        Q_EMIT message(tr("Deleted %1, which is still named in %2. The problems list them.")
                           .arg(subject, qt(counted(users, "place"))));
    }
}

void ContentSession::borrowSprite(const std::string& source)
{
    const std::string key = spriteKeyOf(m_place.list, record().name());
    attempt(tr("Choose a sprite"),
            [&](const Project& project) { return mattock::borrowSprite(project, key, source); });
}

} // namespace mattock
