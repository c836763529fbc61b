#pragma once

#include "model/files/project/project_files.h"
#include "model/project/patch.h"
#include "model/project/piece_versions.h"
#include "widgets/common/document/snapshot.h"

#include <QUndoStack>

namespace mattock {

/// Whether a patch has an edit of any of these kinds.
template <class... Kinds>
bool hasEditOf(const Patch& patch)
{
    return std::ranges::any_of(patch,
                               [](const Edit& edit) { return (std::holds_alternative<Kinds>(edit) || ...); });
}

/// The open project, its one undo history, and the folder that it is saved in.
class Document : public QObject {
    Q_OBJECT

public:
    /// Starts with the built-in starter project.
    explicit Document(QObject* parent = nullptr);

    const Project& project() const { return m_snapshot->project(); }
    const Content& content() const { return *project().content; }
    const std::shared_ptr<const Snapshot>& snapshot() const { return m_snapshot; }
    /// The project as it was last read or saved.
    const StoredProject& stored() const { return m_stored; }
    QUndoStack& history() { return m_history; }
    /// Empty until the first save.
    const QString& folder() const { return m_folder; }
    bool isModified() const { return !m_history.isClean(); }

    /// Makes an undoable change. Changes in a row with the same `gesture`, if not empty, undo as one.
    void apply(const QString& title, Patch patch, const QString& gesture = {});
    /// A name for `apply` that has not been used before.
    QString newGesture() { return QString::number(++m_gestures); }

    void replace(StoredProject stored, const QString& folder);
    /// Takes `disk` for what the folder now holds, and makes the project `merged` in a step that can be
    /// undone.
    void reload(StoredProject disk, const Project& merged);
    /// Both throw a `Failure` and leave everything as it was if they cannot write.
    void save();
    void saveInto(const QString& emptyFolder);

Q_SIGNALS:
    /// `fromHistory` is set for an undo or a redo, whose place the user may need to be shown.
    void changed(const mattock::Patch& patch, bool fromHistory);
    /// Another project has been opened.
    void replaced();
    void saved();
    /// `stored()` has followed a change on disk.
    void reloaded();

private:
    class Command;

    void carryOut(const Patch& patch, bool fromHistory);
    void noteSaved(StoredProject stored);

    StoredProject m_stored;
    std::shared_ptr<ArtStore> m_art;
    std::shared_ptr<const Snapshot> m_snapshot;
    PieceVersions m_versions;
    QString m_folder;
    QUndoStack m_history;
    int m_gestures = 0;
};

} // namespace mattock
