#include "widgets/player/note_box.h"

#include "model/game/journey/report.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/keys.h"
#include "widgets/common/controls/layouts.h"

#include <QKeyEvent>
#include <QLineEdit>

namespace mattock {

NoteBox::NoteBox() : m_text{named(new QLineEdit, "note_text", tr("Note"))}
{
    makeFloating(*this);
    setFixedWidth(460);
    m_text->setMaxLength(Note::longest);
    m_text->setPlaceholderText(tr("What is wrong, or right, about this place?"));
    layOut(this, {14, 12, 14, 10},
           makeColumn({m_text, makeHint(tr("Enter pins it to this cell and turn. Esc cancels."))}));
    hide();
}

void NoteBox::ask()
{
    show();
    m_text->setFocus();
}

void NoteBox::keyPressEvent(QKeyEvent* event)
{
    // Other keys stop here too, or the game underneath would play them.
    const bool pins = isEnterKey(event->key());
    if (!pins && event->key() != Qt::Key_Escape) {
        return;
    }
    if (const QString text = m_text->text().trimmed(); pins && !text.isEmpty()) {
        Q_EMIT written(text);
    }
    m_text->clear();
    Q_EMIT closed();
    hide();
}

} // namespace mattock
