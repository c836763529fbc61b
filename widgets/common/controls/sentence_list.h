#pragma once

class QListWidget;
class QString;

namespace mattock {

/// A list whose rows are as high as their wrapped text needs.
QListWidget* makeSentenceList(const QString& id, const QString& spoken);

} // namespace mattock
