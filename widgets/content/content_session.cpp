#include "widgets/content/content_session.h"

#include "generators/lab/search/search_renames.h"
#include "model/fields/field_wording.h"
#include "model/files/project/record_json.h"
#include "model/game/content/game_presence.h"
#include "model/project/edits/content_patch.h"
#include "model/project/edits/content_uses.h"
#include "model/project/edits/kind_sprites.h"
#include "widgets/common/controls/strings.h"
#include "widgets/content/content_questions.h"

#include <QWidget>

namespace mattock {

namespace {

Property propertyIn(const Record& record, const PropertyPlace& place)
{
    return place.rows.empty() ? *record.find(place.key)
                              : *record.find(place.rows)->rows->at(place.row).find(place.key);
}

std::optional<RecordPlace> firstDifference(Content before, Content after)
{
    const auto textAt = [](const Records& records, int index) {
        return index < records.count() ? writeRecord(records.at(index), nullptr).line().text() : "";
    };
    // A change to a kind or a field spreads to other lists, so those two come first.
    std::vector lists{ContentList::Kinds, ContentList::Fields};
    lists.insert(lists.end(), allContentLists.begin(), allContentLists.end());
    for (const ContentList list : lists) {
        const Records old = recordsOf(before, list);
        const Records now = recordsOf(after, list);
        for (int index = 0; index < std::max(old.count(), now.count()); ++index) {
            if (textAt(old, index) != textAt(now, index)) {
                return RecordPlace{list, index};
            }
        }
    }
    return std::nullopt;
}

/// As an import does, whose definitions are the lesser part of it.
bool addsOrRemovesPieces(const Patch& patch)
{
    return std::ranges::any_of(patch, [](const Edit& edit) {
        const auto* piece = std::get_if<EditOf<Piece>>(&edit);
        return piece != nullptr && (!piece->before || !piece->after);
    });
}

RecordPlace firstPlaceIn(const Content& content)
{
    return {usesBuiltInGame(content) ? ContentList::Monsters : ContentList::Kinds};
}

int countEntities(const Project& project, const std::string& kind)
{
    int count = 0;
    for (const PiecePtr& piece : project.pieces) {
        count += piece->map.count(EntityKind::unknown(kind));
    }
    return count;
}

} // namespace

ContentSession::ContentSession(Document& document)
    : m_document{document},
      m_content{document.content()},
      m_place{firstPlaceIn(m_content)},
      m_pictures{document}
{
    connect(&document, &Document::changed, this, &ContentSession::follow);
    connect(&document, &Document::replaced, this, [this] {
        m_content = m_document.content();
        choose(firstPlaceIn(m_content));
    });
}

QWidget* ContentSession::window() const
{
    return qobject_cast<QWidget*>(parent());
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

std::vector<CustomField> ContentSession::fieldsInHand() const
{
    std::vector<CustomField> fields;
    if (m_place.list == ContentList::Kinds && m_place.index < countOf(m_content.customKinds)) {
        fields = m_content.fieldsOf(m_content.customKinds[m_place.index].name);
    } else if (m_place.list == ContentList::Tiles) {
        fields = m_content.fieldsOf(owners::tile);
        for (const auto& [name, value] : m_content.tiles.all().at(m_place.index).fields) {
            if (findNamed(fields, name) == nullptr) {
                fields.emplace_back(name);
            }
        }
    }
    for (CustomField& field : fields) {
        field.owners.clear();
    }
    return fields;
}

void ContentSession::follow(const Patch& patch, bool fromHistory)
{
    if (!hasEditOf<ContentEdit, EditOf<Theme>>(patch)) {
        return;
    }
    const Content before = std::exchange(m_content, m_document.content());
    const std::optional<RecordPlace> touched =
        fromHistory && !addsOrRemovesPieces(patch) ? firstDifference(before, m_content) : std::nullopt;
    choose(touched.value_or(m_place));
    if (touched) {
        Q_EMIT revisited();
    }
}

bool ContentSession::attempt(const QString& title, const std::function<Patch(const Project&)>& edit,
                             const QString& gesture)
{
    try {
        // Files may be reloaded while a question is open.
        const std::shared_ptr<const Snapshot> asked = m_document.snapshot();
        Patch patch = edit(asked->project());
        if (patch.empty()) {
            Q_EMIT changed();
            return false;
        }
        if (asked != m_document.snapshot()) {
            refuseContentEdit("the project changed while the question was open");
        }
        m_document.apply(title, std::move(patch), gesture);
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
    const QString title = place.key == "name"
                              ? tr("Rename %1").arg(subject)
                              : tr("Change the %1 of %2").arg(qt(place.key).replace('_', ' '), subject);
    if (place.record.list == ContentList::Fields) {
        changeField(place, value, title);
        return;
    }
    if (place.key == "name") {
        rename(place.record, fieldText(value), title);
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
    attempt(
        title, [&](const Project& project) { return changeRecord(project, place.record, change); },
        flows ? title + QString::number(place.row) : QString{});
}

void ContentSession::rename(RecordPlace place, const std::string& name, const QString& title)
{
    const int strays = place.list == ContentList::Kinds ? countEntities(m_document.project(), name) : 0;
    if (attempt(title, [&](const Project& project) { return renameRecordAndSearches(project, place, name); })
        && strays > 0) {
        Q_EMIT message(tr("The kind %1 has adopted %2 of that name.").arg(qt(name), countedEntities(strays)));
    }
}

void ContentSession::changeField(const PropertyPlace& place, const FieldValue& value, const QString& title)
{
    const auto edit = [&](const Project& project) {
        const bool isBound = place.key == "min" || place.key == "max";
        const bool clears = (isBound || place.key == "default") && fieldText(value).empty();
        if (isBound && !clears && !std::holds_alternative<double>(value)) {
            refuseContentEdit("the " + place.key + " must be a number, and not '" + fieldText(value) + "'");
        }
        CustomField field = project.content->fields.at(place.record.index);
        describeField(field).find(place.key)->set(clears ? noValue() : value);
        FieldRevision revision = reviseField(project, place.record.index, std::move(field));
        return agreesToLoss(revision, title, tr("Change it"), window()) ? std::move(revision.patch) : Patch{};
    };
    attempt(title, edit, place.key == "default" ? title + QString::number(place.record.index) : QString{});
}

void ContentSession::setTileValue(const Field& field, const FieldValue& value)
{
    const auto change = [&](const Record& tile) {
        if (fieldText(value).empty()) {
            tile.fields->erase(field.name);
        } else if (suits(value, field)) {
            (*tile.fields)[field.name] = value;
        } else {
            refuseContentEdit(field.name + " must be " + describeAllowed(field) + ", and not '"
                              + fieldText(value) + "'");
        }
    };
    const QString title =
        tr("Change the %1 of %2").arg(qt(field.name), qt(describeRecord(m_place.list, record().name())));
    // Only a colour and a list of texts arrive bit by bit.
    const bool flows =
        std::holds_alternative<Color>(value) || (field.isList && field.type == FieldType::Text);
    attempt(
        title, [&](const Project& project) { return changeRecord(project, m_place, change); },
        flows ? title : QString{});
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
        } else if (first.sourceList() == ContentList::Kinds) {
            refuseContentEdit("there is no kind to scatter yet; define one under Kinds");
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
        finishAdding(list);
    }
}

void ContentSession::addField(const std::string& owner)
{
    if (attempt(tr("Add the new field"),
                [&](const Project& project) { return mattock::addField(project, owner); })) {
        finishAdding(ContentList::Fields);
    }
}

void ContentSession::finishAdding(ContentList list)
{
    choose({list, records(list).count() - 1});
    Q_EMIT added();
}

void ContentSession::remove()
{
    const std::string name = record().name();
    const QString subject = qt(describeRecord(m_place.list, name));
    const QString title = tr("Delete %1").arg(subject);
    if (m_place.list == ContentList::Kinds) {
        attempt(title, [this](const Project& project) {
            return askToRemoveKind(project, m_place.index, window()).value_or(KindRemoval{}).patch;
        });
        return;
    }
    if (m_place.list == ContentList::Fields) {
        attempt(title, [&](const Project& project) {
            FieldRevision revision = removeField(project, m_place.index);
            return agreesToLoss(revision, title, tr("Delete it"), window()) ? std::move(revision.patch)
                                                                            : Patch{};
        });
        return;
    }
    const std::vector<ContentUse> uses = usesOf(m_document.project(), m_place.list, name);
    const std::vector<Preset> presetsBefore = m_document.project().presets;
    if (!attempt(title, [this](const Project& project) { return removeRecord(project, m_place); })) {
        return;
    }
    const auto dressings =
        static_cast<int>(std::ranges::count(uses, ContentUse::By::Dressing, &ContentUse::by));
    const auto presets = static_cast<int>(std::ranges::count_if(presetsBefore, [this](const Preset& preset) {
        return !contains(m_document.project().presets, preset);
    }));
    QStringList notes;
    if (const int others = countOf(uses) - dressings - presets; others > 0) {
        notes += tr("Deleted %1, which is still named in %2. The problems list them.")
                     .arg(subject, qt(counted(others, "place")));
    }
    if (dressings > 0) {
        notes += (m_place.list == ContentList::Tiles ? tr("The rules that asked for %1 are now off, in %2.")
                                                     : tr("Took %1 out of the rules of %2."))
                     .arg(subject, qt(counted(dressings, "dressing")));
    }
    if (presets > 0) {
        notes +=
            tr("The passes that needed %1 are now off, in %2.").arg(subject, qt(counted(presets, "preset")));
    }
    if (!notes.isEmpty()) {
        Q_EMIT message(notes.join(' '));
    }
}

void ContentSession::borrowSprite(const std::string& key, const std::string& source)
{
    attempt(tr("Choose a sprite"),
            [&](const Project& project) { return mattock::borrowSprite(project, key, source); });
}

void ContentSession::redrawTile(const std::string& source)
{
    const std::string name = record().name();
    attempt(tr("Change the art of %1").arg(qt(name)),
            [&](const Project& project) { return mattock::redrawTile(project, name, source); });
}

void ContentSession::dropSprites(std::optional<Side> facing)
{
    const std::string name = record().name();
    attempt(tr("Take a sprite from %1").arg(qt(name)),
            [&](const Project& project) { return mattock::dropSprites(project, name, facing); });
}

} // namespace mattock
