#pragma once

#include "model/game/records/records.h"
#include "model/project/dressing.h"

namespace mattock {

/// Makes a dressing's rules follow a record of the content to its new name, and returns how many named it.
///
/// With no new name the record is gone, and so are the choices that put it. A pattern that shunned such a
/// tile takes anything there, and a rule that asked for it is switched off.
int followInDressing(Dressing& dressing, ContentList list, const std::string& from, const std::string& to);

} // namespace mattock
