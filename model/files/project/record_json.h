#pragma once

#include "model/files/json/json_reader.h"
#include "model/files/json/json_writer.h"
#include "model/game/records/property.h"

namespace mattock {

/// Fills `record` from a JSON object. A number out of range gives way to the nearest one allowed, and a
/// sentence about it is added to `complaints`; anything else that is wrong throws a `Failure`.
void readRecord(const JsonNode& node, const Record& record, std::vector<std::string>& complaints);

/// Leaves out what is as in `blank`, where that is given.
JsonObject writeRecord(const Record& record, const Record* blank);
/// One record to a line.
JsonList writeRecords(const Records& records);

} // namespace mattock
