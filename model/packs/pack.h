#pragma once

#include "model/disk/output_guard.h"
#include "model/exchange/writing/map_writer.h"
#include "model/files/project/project_files.h"
#include "model/game/journey/itinerary.h"

namespace mattock {

struct PackOptions {
    /// Each map is also written in these, under `formats/NAME/`.
    std::vector<MapWriter> extraFormats;
    /// Hears how many maps are done.
    std::function<void(int)> progress;
    /// Once it returns true, `Cancelled` is thrown.
    std::function<bool()> cancelled;
    Workers workers;
    /// With it, each map gets a picture of its light, and the extra formats are lit too.
    std::string (*drawLight)(const MapExport& job) = nullptr;
};

/// Makes the maps and streams them to `file`, which is replaced only once every one has passed
/// its checks. A `Failure` names the level, its seed and the cause.
void writePack(const QString& file, const Itinerary& itinerary, const StoredProject& stored,
               const PackOptions& options = {});

/// A pack, ready to play. Maps are read when they are loaded.
struct Pack {
    Itinerary itinerary;
    /// Never empty.
    std::vector<std::shared_ptr<const Theme>> themes;
    /// The manifest's checksum, which stands for the whole pack.
    std::string identity;
    /// The pack's file, or the project that is played in its place.
    Inputs source;
};

/// By its first bytes or else by its name, so that a damaged pack is refused as a pack.
bool looksLikePack(const QString& file);

/// Throws a `Failure` if the file is no pack, or if an entry that it reads has changed since the export.
Pack openPack(const QString& file);

struct PackVerdict {
    int levels = 0;
    int files = 0;
    /// One for each entry that is changed, missing, unlisted or unsound.
    Problems problems;
};

/// Throws a `Failure` if the file is no pack at all.
PackVerdict verifyPack(const QString& file);

} // namespace mattock
