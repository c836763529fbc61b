#pragma once

#include "model/game/journey/end_summary.h"
#include "widgets/common/controls/difficulty_box.h"
#include "widgets/common/controls/strings.h"

#include <QCoreApplication>

namespace mattock {

/// A place as players read it: "Level 3", "Village" or a land's name.
inline QString titleOf(Place place, const Itinerary& itinerary)
{
    if (place.kind == PlaceKind::Dungeon) {
        return QCoreApplication::translate("mattock::PlayerWindow", "Level %1").arg(place.number);
    }
    return place.kind == PlaceKind::Land ? qt(itinerary.land(place.number).name)
                                         : QCoreApplication::translate("mattock::PlayerWindow", "Village");
}

/// Adds the difficulty to a title, if the player had a choice.
inline QString withDifficulty(const QString& title, const Journey& journey, const Itinerary& itinerary)
{
    return offersDifficulties(itinerary)
               ? title + QStringLiteral("  ·  ") + DifficultyBox::titleOf(journey.difficulty)
               : title;
}

} // namespace mattock
