#pragma once

#include "model/project/edits/field_changes.h"
#include "model/project/edits/kind_changes.h"

#include <QString>

class QWidget;

// What is asked before an edit of the content takes some of the designer's work with it.
namespace mattock {

/// "1 entity", "3 entities".
QString countedEntities(int count);

/// True at once if nothing would be lost. `title` names the edit, and `verb` is on the button that makes it.
bool agreesToLoss(const FieldRevision& revision, const QString& title, const QString& verb, QWidget* parent);

/// Asks what is to become of the entities of the kind at `index`, if it is in use. Nothing if the user
/// cancels.
std::optional<KindRemoval> askToRemoveKind(const Project& project, int index, QWidget* parent);

} // namespace mattock
