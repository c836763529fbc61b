#pragma once

#include "model/art/theme_set.h"
#include "widgets/common/document/path_watch.h"

#include <QDateTime>

namespace mattock {

/// Follows the files that sheets were copied from.
class SheetOriginals : public QObject {
    Q_OBJECT

public:
    /// As for `PathWatch`. In a dialog, only what is saved from now on counts as newer.
    explicit SheetOriginals(const QWidget* dialog = nullptr);

    void watch(const ThemeList& themes);
    /// For another project.
    void forget() { m_seen.clear(); }

    struct Saved {
        std::string theme;
        std::string sheet;
        std::string png;
    };
    /// Where the project keeps a sheet's copy; empty if nowhere.
    using CopyFinder = std::function<QString(const Theme&, const Sheet&)>;
    /// The pictures that have been drawn on since the last look or, at the first, since their copy was made.
    std::vector<Saved> look(const ThemeList& themes, const CopyFinder& copyOf = {});

Q_SIGNALS:
    /// It is time to look.
    void changed();
    void message(const QString& text);

private:
    bool isNewer(const QString& original, const QString& copy) const;
    /// Nothing if it is the same picture still, or cannot be read.
    std::optional<std::string> reread(const QString& original, const Sheet& sheet);

    bool m_isInDialog;
    PathWatch m_watch;
    /// When each original was last looked at, so that a reload that is undone stays undone.
    std::map<QString, QDateTime> m_seen;
};

} // namespace mattock
