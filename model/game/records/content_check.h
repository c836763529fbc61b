#pragma once

#include "model/game/content/content.h"
#include "model/problems/problem.h"

namespace mattock {

/// A problem, and the record in which to mend it.
struct RecordProblem {
    Problem problem;
    ContentList list{};
    std::string record;
};

/// Names that nothing defines, numbers out of range, and recipes whose ingredients nothing supplies.
/// `painted` lists the items that pieces hold.
std::vector<RecordProblem> checkRecords(const Content& content, const std::vector<std::string>& painted);
/// The same problems, each with its record's file where `paths` has it.
Problems checkContent(const Content& content, const std::vector<std::string>& painted = {},
                      const RecordPaths& paths = {});

} // namespace mattock
