#pragma once

#include <QFrame>

class QLineEdit;

namespace mattock {

/// Floats over the map while a note is being typed.
class NoteBox : public QFrame {
    Q_OBJECT

public:
    NoteBox();

    void ask();

Q_SIGNALS:
    void written(const QString& text);
    /// With or without a note.
    void closed();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QLineEdit* m_text;
};

} // namespace mattock
