#pragma once

#include "model/files/bytes/file_set.h"
#include "model/files/json/json_reader.h"
#include "model/files/json/json_writer.h"
#include "model/game/content/content.h"

namespace mattock {

/// Reads the files of `content/`, each of which holds any of the content's lists. Later files add to earlier
/// ones.
Content readContent(const std::vector<JsonNode>& files);

/// Where each record lies among a project's files, whose content must be readable.
RecordPaths recordPathsIn(const FileSet& files);

/// All of it as one document.
JsonObject writeContent(const Content& content);

/// The files of a project that have to be written for its content to go from `before` to `after`. A record
/// stays in the file that held it, and a new one joins the record before it.
FileSet writeContentFiles(const FileSet& files, const Content& before, const Content& after);

} // namespace mattock
