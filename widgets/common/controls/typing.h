#pragma once

class QObject;
class QWidget;

// Typed text reaches the project only when its field loses the focus. Shortcuts and tool buttons leave the
// focus where it is, so the field's subject may have changed or gone by then.
namespace mattock {

/// Sends what is being typed now. For a command that is about to save its subject, or to take it away.
void finishTyping();
/// Hides a part of a form that is being replaced, and deletes it later: one of its controls may be what asked
/// for this. Text that is still being typed in it is dropped.
void retireControls(QWidget& part);

/// On X11, a text field would take Ctrl+D, Ctrl+E and Ctrl+H to mean Delete, End and Backspace. While `owner`
/// lives, they run their commands there too.
void putCommandsBeforeEditingKeys(QObject& owner);

} // namespace mattock
