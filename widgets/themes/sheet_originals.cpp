#include "widgets/themes/sheet_originals.h"

#include "model/files/bytes/png.h"
#include "model/problems/problem.h"
#include "widgets/common/controls/strings.h"
#include "widgets/themes/sheet_file.h"

#include <QFileInfo>

namespace mattock {

namespace {

/// `visit` gets the theme, the sheet and the original's path.
template <class Visit>
void forEachOriginal(const ThemeList& themes, const Visit& visit)
{
    for (const std::shared_ptr<const Theme>& theme : themes) {
        for (const Sheet& sheet : std::span{theme->sheets}.subspan(1)) {
            const QString path =
                sheet.image.png && !sheet.isComposed ? SheetFile::originOf(*sheet.image.png) : QString{};
            if (!path.isEmpty()) {
                visit(*theme, sheet, path);
            }
        }
    }
}

} // namespace

SheetOriginals::SheetOriginals(const QWidget* dialog) : m_isInDialog{dialog != nullptr}, m_watch{dialog}
{
    connect(&m_watch, &PathWatch::changed, this, &SheetOriginals::changed);
}

void SheetOriginals::watch(const ThemeList& themes)
{
    QStringList paths;
    forEachOriginal(themes, [&](const Theme& /*theme*/, const Sheet& /*sheet*/, const QString& path) {
        paths.append(path);
        if (m_isInDialog) {
            m_seen.try_emplace(path, QFileInfo{path}.lastModified());
        }
    });
    m_watch.watch(std::move(paths));
}

bool SheetOriginals::isNewer(const QString& original, const QString& copy) const
{
    const QFileInfo file{original};
    if (const auto seen = m_seen.find(original); seen != m_seen.end()) {
        return file.exists() && file.lastModified() != seen->second;
    }
    return file.exists()
           && (!QFileInfo::exists(copy) || file.lastModified() >= QFileInfo{copy}.lastModified());
}

std::optional<std::string> SheetOriginals::reread(const QString& original, const Sheet& sheet)
{
    try {
        SheetFile file = SheetFile::read(original);
        if (file.png == *sheet.image.png) {
            return std::nullopt;
        }
        file.remember();
        Q_EMIT message((pixelSizeOf(file.png) == sheet.expected
                            ? tr("Reloaded %1.")
                            : tr("Reloaded %1, which has changed its size. Check it in its theme."))
                           .arg(qt(file.fileName())));
        return std::move(file.png);
    } catch (const Failure& failure) {
        Q_EMIT message(tr("The sheet %1 was not reloaded: %2.").arg(qt(sheet.name), qt(failure.what())));
        return std::nullopt;
    }
}

std::vector<SheetOriginals::Saved> SheetOriginals::look(const ThemeList& themes, const CopyFinder& copyOf)
{
    std::vector<Saved> saved;
    // Several sheets may have one original.
    std::map<QString, QDateTime> seen = m_seen;
    forEachOriginal(themes, [&](const Theme& theme, const Sheet& sheet, const QString& path) {
        if (!isNewer(path, copyOf ? copyOf(theme, sheet) : QString{})) {
            return;
        }
        seen[path] = QFileInfo{path}.lastModified();
        if (std::optional<std::string> png = reread(path, sheet)) {
            saved.push_back({theme.name, sheet.name, std::move(*png)});
        }
    });
    m_seen = std::move(seen);
    return saved;
}

} // namespace mattock
