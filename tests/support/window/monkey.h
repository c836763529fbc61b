#pragma once

#include "tests/support/window/random_input.h"
#include "tests/support/window/studio.h"

#include <QDir>
#include <QEventLoop>

class QFileDialog;

namespace mattock::test {

/// Uses the window at random, with whatever menus, dialogs and players open, and prints each action first.
class Monkey {
public:
    /// Files are opened and saved only in `files`.
    Monkey(Studio& studio, std::uint64_t seed, const QDir& files);

    /// Sends `first`, and goes on for that many actions and then until no menu or dialog is open.
    void run(Input first, int actions);

private:
    void step();
    Input decide();
    Input decideIn(QDialog& dialog);
    Input decideIn(QMainWindow& window);
    InputEvent answer(QFileDialog& dialog);
    QString pathFor(const QFileDialog& dialog);

    Studio& m_studio;
    Rng m_dice;
    RandomInput m_random;
    QDir m_files;
    Input m_waiting;
    int m_actionsLeft = 0;
    int m_filesNamed = 0;
    /// How many event loops deep the event was that is still being handled; 0 if none is.
    int m_busyAt = 0;
    QEventLoop m_loop;
};

} // namespace mattock::test
