#pragma once

#include "model/game/journey/journey.h"
#include "model/project/project.h"

namespace mattock {

/// A playtester's words, pinned to a cell and a moment.
struct Note {
    static constexpr int longest = 2000;

    std::string text;
    Point cell;
    int turn = 0;
    /// How many steps of the visit's replay lay behind.
    int step = 0;

    bool operator==(const Note&) const = default;
};

/// How a visit had gone when it was last seen.
struct VisitFigures {
    Ending ending = Ending::Stopped;
    int turns = 0;
    int damageTaken = 0;
    int kills = 0;
    int heroLevel = 1;
    Point lastCell;
    /// Empty unless the hero died.
    std::string killer;

    bool operator==(const VisitFigures&) const = default;
};

struct ReportedVisit {
    Visit visit;
    /// Of the place, as the playtester saw it.
    std::string title;
    VisitFigures figures;
    std::vector<Note> notes;
    /// The player's choice for this run; the report's if absent.
    std::optional<Difficulty> difficulty;
    /// How long it was played, pauses aside; 0 if that is not known.
    int seconds = 0;
};

/// What a playtester sends back.
struct Report {
    std::string campaign;
    Difficulty difficulty = Difficulty::Normal;
    /// In the order in which they were begun.
    std::vector<ReportedVisit> visits;
    /// The name of the pack's file, and what tells that pack from any other. Either may be empty.
    std::string pack;
    std::string packId;
    /// Empty unless they gave a name.
    std::string tester;
    /// How many dungeons the campaign has; 0 if that is not known.
    int length = 0;
};

VisitFigures figuresOf(const Run& run);

/// Whether `later` is `earlier`, with or without further steps.
bool goesOnFrom(const Visit& later, const Visit& earlier);

struct PieceCell {
    std::string piece;
    Point cell;

    bool operator==(const PieceCell&) const = default;
};

/// The room whose piece a level's cell came from; null if the project has none. It works on a level that was
/// read from a file, where rooms are known only by their bounds.
const Room* roomOfPieceAt(Point cell, const Level& level, const Project& project);
/// That piece, and its cell.
std::optional<PieceCell> originOf(Point cell, const Level& level, const Project& project);

} // namespace mattock
