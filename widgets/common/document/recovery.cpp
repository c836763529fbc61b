#include "widgets/common/document/recovery.h"

#include "model/disk/project_loading.h"
#include "model/disk/staging.h"
#include "model/files/json/json_writer.h"
#include "widgets/common/controls/strings.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

namespace mattock {

namespace {

constexpr std::string_view recoveryFormat = "mattock-recovery";

QDir recoveryFolder()
{
    return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery"};
}

bool isPicture(const std::string& path)
{
    return lowered(path).ends_with(".png");
}

/// The files that differ from `base`, pictures in Base64, and the paths that have gone from it.
std::string writeDifference(const QString& folder, const FileSet& base, const FileSet& edited)
{
    JsonObject written;
    JsonList removed;
    for (const auto& [path, bytes] : edited) {
        if (const auto old = base.find(path); old == base.end() || old->second != bytes) {
            written.add(path,
                        isPicture(path) ? QByteArray::fromStdString(bytes).toBase64().toStdString() : bytes);
        }
    }
    for (const auto& [path, bytes] : base) {
        if (!edited.contains(path)) {
            removed.add(path);
        }
    }
    return JsonObject::document(recoveryFormat)
        .add("folder", folder.toStdString())
        .add("write", written.block())
        .add("remove", removed.block())
        .file();
}

} // namespace

Recovery::Recovery(Document& document)
    : m_document{document},
      m_path{recoveryFolder().filePath(QUuid::createUuid().toString(QUuid::WithoutBraces) + ".json")},
      m_lock{m_path + ".lock"},
      m_job{[this](const LatestJob<std::string>::ResultOrProblem& result) { write(result); }}
{
    constexpr int delayMilliseconds = 2000;
    m_delay.setSingleShot(true);
    m_delay.setInterval(delayMilliseconds);
    connect(&m_delay, &QTimer::timeout, this, &Recovery::prepare);
    connect(&document, &Document::changed, this, [this] {
        // Starting it afresh with every change would let a long drag put the copy off for ever.
        if (!m_delay.isActive()) {
            m_delay.start();
        }
    });
    connect(&document, &Document::saved, this, &Recovery::discard);
    connect(&document, &Document::replaced, this, &Recovery::discard);
}

Recovery::~Recovery()
{
    discard();
}

std::optional<QString> Recovery::findLeftOver()
{
    for (const QFileInfo& file : recoveryFolder().entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
        QLockFile lock{file.filePath() + ".lock"};
        lock.setStaleLockTime(staleLockMilliseconds);
        if (lock.tryLock()) {
            return file.filePath();
        }
    }
    return std::nullopt;
}

void Recovery::restore(const QString& leftOver)
{
    const JsonNode copy = readJsonFile(leftOver);
    const QString folder = qt(copy.expectFormat(recoveryFormat)["folder"].text());
    StoredProject base = folder.isEmpty() ? loadStarterProject() : loadProject(folder);
    FileSet files = base.files;
    for (const JsonNode& path : copy["remove"].items()) {
        files.erase(path.text());
    }
    for (const auto& [path, text] : copy["write"].members()) {
        files[path] = isPicture(path)
                          ? QByteArray::fromBase64(QByteArray::fromStdString(text.text())).toStdString()
                          : text.text();
    }
    StoredProject recovered = loadProjectFiles(std::move(files), folder.toStdString());
    if (folder.isEmpty()) {
        m_document.replace(std::move(recovered), {});
        m_document.history().resetClean();
    } else {
        // They tell the next save which folders the renamed documents belong in.
        base.project.sources = recovered.project.sources;
        m_document.replace(base, folder);
        m_document.apply(tr("Recover unsaved changes"), patchBetween(base.project, recovered.project));
    }
    // It becomes this window's own copy, so there is no moment without one.
    if (m_lock.isLocked() || m_lock.tryLock()) {
        QFile::rename(leftOver, m_path);
    }
}

void Recovery::prepare()
{
    if (!m_document.isModified()) {
        discard();
        return;
    }
    m_job.start([stored = m_document.stored(), project = m_document.project(),
                 folder = m_document.folder()](const IsCancelled&) {
        // A project with no folder yet is told apart from the starter, which every program has.
        return writeDifference(folder, folder.isEmpty() ? loadStarterProject().files : stored.files,
                               withEdits(stored, project).files);
    });
}

void Recovery::write(const LatestJob<std::string>::ResultOrProblem& result)
{
    try {
        if (const auto* problem = std::get_if<Problem>(&result)) {
            throw Failure{*problem};
        }
        if (recoveryFolder().mkpath(".") && !m_lock.isLocked()) {
            m_lock.tryLock();
        }
        writeFile(m_path, std::get<std::string>(result));
    } catch (const Failure& failure) {
        Q_EMIT failed(tr("Unsaved changes are not protected from a crash: %1.").arg(qt(failure.what())));
    }
}

void Recovery::discard()
{
    m_delay.stop();
    m_job.cancel();
    QFile::remove(m_path);
}

} // namespace mattock
