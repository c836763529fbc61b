#pragma once

#include "tests/support/ascii.h"
#include "tests/support/window/studio.h"
#include "widgets/play/play_options.h"

namespace mattock::test {

/// Opens a drawn level in Paint and plays it. Its monsters are always awake, and stand still until they
/// notice.
inline void play(Studio& studio, const Picture& rows, const std::string& loadout = {},
                 CombatMode combat = CombatMode::Direct)
{
    Content content = *studio.project().content;
    content.rules.combat = combat;
    for (MonsterType& monster : content.monsters) {
        monster.sleepChance = monster.wanderChance = 0;
    }
    studio.window().document().apply(
        "Calm", {ContentEdit{studio.project().content, std::make_shared<const Content>(content)}});
    studio.find<PaintWorkspace>("paint").session().addPieces("Add",
                                                             {pieceOf("trial", PieceKind::Level, rows)});
    PlayOptions{loadout}.store();
    studio.key(Qt::Key_F5);
}

inline QString logOf(Studio& studio)
{
    const auto& log = studio.find<QListWidget>("log");
    QStringList lines;
    for (int row = 0; row < log.count(); ++row) {
        lines += log.item(row)->text();
    }
    return lines.join('\n');
}

} // namespace mattock::test
