#include "widgets/common/document/document.h"

#include "model/disk/output_guard.h"
#include "model/disk/project_folder.h"
#include "model/disk/project_loading.h"

#include <QFileInfo>

namespace mattock {

class Document::Command : public QUndoCommand {
public:
    Command(Document& document, const QString& title, Patch patch, QString gesture)
        : QUndoCommand{title}, m_document{document}, m_patch{std::move(patch)}, m_gesture{std::move(gesture)}
    {
    }

    int id() const override { return m_gesture.isEmpty() ? -1 : 0; }
    void undo() override { m_document.carryOut(inverseOf(m_patch), true); }
    void redo() override { m_document.carryOut(m_patch, std::exchange(m_doneBefore, true)); }

    bool mergeWith(const QUndoCommand* other) override
    {
        const auto* next = static_cast<const Command*>(other);
        if (next->m_gesture != m_gesture) {
            return false;
        }
        // Each step of a slider would otherwise keep a whole copy of the piece.
        auto* last = m_patch.empty() ? nullptr : std::get_if<EditOf<Piece>>(&m_patch.back());
        const auto* further =
            next->m_patch.size() == 1 ? std::get_if<EditOf<Piece>>(next->m_patch.data()) : nullptr;
        if (last != nullptr && further != nullptr && last->after && last->after == further->before) {
            last->after = further->after;
            return true;
        }
        m_patch.insert(m_patch.end(), next->m_patch.begin(), next->m_patch.end());
        return true;
    }

private:
    Document& m_document;
    Patch m_patch;
    QString m_gesture;
    bool m_doneBefore = false;
};

Document::Document(QObject* parent) : QObject{parent}
{
    replace(loadStarterProject(), {});
}

void Document::apply(const QString& title, Patch patch, const QString& gesture)
{
    m_history.push(new Command{*this, title, std::move(patch), gesture});
}

void Document::carryOut(const Patch& patch, bool fromHistory)
{
    Project edited = project();
    applyPatch(edited, patch, m_versions);
    m_snapshot = std::make_shared<const Snapshot>(std::move(edited), m_art);
    Q_EMIT changed(patch, fromHistory);
}

void Document::replace(StoredProject stored, const QString& folder)
{
    m_stored = std::move(stored);
    m_folder = folder.isEmpty() ? folder : QFileInfo{folder}.absoluteFilePath();
    m_art = std::make_shared<ArtStore>();
    m_snapshot = std::make_shared<const Snapshot>(m_stored.project, m_art);
    m_versions = {};
    m_history.clear();
    Q_EMIT replaced();
}

void Document::reload(StoredProject disk, const Project& merged)
{
    m_stored = std::move(disk);
    if (Patch patch = patchBetween(project(), merged); !patch.empty()) {
        apply(tr("Reload changed files"), std::move(patch));
    }
    if (withEdits(m_stored, project()).files == m_stored.files) {
        m_history.setClean();
    } else {
        m_history.resetClean();
    }
    Q_EMIT reloaded();
}

void Document::save()
{
    StoredProject edited = withEditsToSave(m_stored, project());
    saveProjectFolder(m_folder, m_stored.files, edited.files);
    noteSaved(std::move(edited));
}

void Document::saveInto(const QString& emptyFolder)
{
    requireOutsideProjects(emptyFolder);
    StoredProject edited = withEditsToSave(m_stored, project());
    createProjectFolder(emptyFolder, edited.files);
    m_folder = QFileInfo{emptyFolder}.absoluteFilePath();
    noteSaved(std::move(edited));
}

void Document::noteSaved(StoredProject stored)
{
    m_stored = std::move(stored);
    m_history.setClean();
    Q_EMIT saved();
}

} // namespace mattock
