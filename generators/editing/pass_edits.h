#pragma once

#include "generators/core/pass.h"
#include "model/project/patch.h"

// Edits of a preset's list of passes. None of them changes the chance of a pass that it is not about.
namespace mattock {

/// The preset's passes as they run, with its own overrides in them.
PassList foldedPasses(const Preset& preset);
/// `preset` after `edit`, which gets the passes folded and each with its stream.
Preset withPassesEdited(Preset preset, const std::function<void(PassList&)>& edit);

/// Whether its first pass makes the map from pieces, so that its width and height go unused.
bool choosesOwnSize(const Preset& preset);
/// `parameters`, less those two if they do.
Parameters withoutIdleSize(Parameters parameters, const Preset& preset);
/// The override that locks rooms in its levels; empty if they cannot be locked.
std::string lockedRoomsKeyOf(const Preset& preset);

/// Where a new pass belongs: after `chosen` if that does work of its sort, and else with those that do.
int placeForPass(const PassList& passes, const Pass& pass, int chosen);
/// Gives it a name and a stream that no other has. The others must have theirs.
void insertPass(PassList& passes, int place, ListedPass added);
/// Why the list would no longer run with one more of these; empty if it would, or does not as it is.
std::string whyNotToAdd(const Preset& preset, const Pass& pass);
/// Adds the pass that the fault asks for, or switches it on where it is there already. Returns its place.
int mendPasses(PassList& passes, const PassFault& fault);
void rerollPass(PassList& passes, int place);
/// A value that is the default is left out.
void setPassValues(ListedPass& entry, const FieldValues& changes);

/// The labels of the passes before `place` that make parts, each once.
std::vector<std::string> partsBefore(const PassList& passes, int place);
/// Whether it is one of the parameters that name parts.
bool namesParts(std::string_view parameter);

/// Gives the pass's new label each override that its old one has.
void copyOverrides(FieldValues& overrides, const ListedPass& entry, const std::string& label);
/// Other passes, the themes of its rooms, pins and campaigns follow. The name may not be empty.
Patch renamingPass(const Project& project, const Preset& preset, int place, const std::string& name);

struct PassRemoval {
    Patch patch;
    /// The passes, pins and campaigns that it has been taken out of.
    std::vector<std::string> users;
};

PassRemoval removingPass(const Project& project, const Preset& preset, int place);

bool usesDressing(const Preset& preset, std::string_view dressing);
/// In a list it goes to the pass at `place`, or else to one that dresses, which is added if need be.
Preset withDressing(Preset preset, const std::string& dressing, std::optional<int> place = {});

} // namespace mattock
