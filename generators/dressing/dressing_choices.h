#pragma once

#include "model/game/content/content.h"
#include "model/project/dressing.h"

namespace mattock {

/// Why no rule can put entities of this kind, as in "the kind 'lock' …"; empty if one can.
std::string whyRulesCannotPut(const EntityKind& kind);

/// The types among which a choice of this kind must name one; nothing if the kind has none.
std::optional<std::vector<std::string>> typesToDressWith(const EntityKind& kind, const Content& content);

/// The entity that a choice of a kind puts, with its top left at 0,0, before the rule is turned. Its facing
/// is set whatever its kind. One that hangs looks along `toFloor`, unless the choice says otherwise.
Entity entityOfChoice(const DressingChoice& choice, Point toFloor, const Content& content);

} // namespace mattock
