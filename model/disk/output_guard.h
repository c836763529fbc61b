#pragma once

#include <QStringList>

namespace mattock {

/// What an output is made from.
struct Inputs {
    /// The project's folder; empty if it has none.
    QString project;
    QStringList files;
};

/// Throws a `Failure` if writing `path` would replace one of the inputs or a project's own file, or would put
/// JSON where a project takes it for its own. That holds for any project that the path leads into, and
/// however the path is spelled or linked.
void requireFreeForOutput(const QString& path, const Inputs& inputs);

/// Throws a `Failure` if a new project in `folder` would lie among the files of another.
void requireOutsideProjects(const QString& folder);

} // namespace mattock
