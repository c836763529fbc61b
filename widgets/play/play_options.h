#pragma once

#include "model/game/run/run.h"

#include <QCoreApplication>

class QWidget;

namespace mattock {

/// How the designer likes a playtest to start. It is kept with their settings, and not in the project.
struct PlayOptions {
    /// The content's first if it has none of this name.
    std::string loadout;
    /// The loadout's own at 0.
    int level = 0;
    bool god = false;
    bool reveal = false;

    static PlayOptions stored();
    void store() const;
    /// The loadout is one of `content`'s.
    void applyTo(RunSetup& setup, const Content& content) const;
    /// Asks for the options and stores them. False if the designer cancels.
    static bool ask(const Content& content, QWidget& window);

    Q_DECLARE_TR_FUNCTIONS(PlayOptions)
};

} // namespace mattock
