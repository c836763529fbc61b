#include "generators/lab/search/search_renames.h"

#include "generators/lab/search/search_tokens.h"
#include "model/project/edits/document_edits.h"

namespace mattock {

void renameInExpectations(Preset& preset, Argument kind, const std::string& from, const std::string& to)
{
    for (std::string& search : preset.expectations) {
        const std::vector<SearchToken> tokens = tokensOf(search);
        // From the end, so that the tokens still to come keep their places.
        for (int index = countOf(tokens) - 1; index >= 2; --index) {
            const SearchToken& name = tokens[index];
            const SearchWord* word = findNamed(searchWords(), tokens[index - 2].value);
            if (name.kind == SearchToken::Kind::Text && name.value == from && tokens[index - 1].is("(")
                && word != nullptr && word->argument == kind) {
                search.replace(name.from, name.to - name.from, quotedForSearch(to, search[name.from]));
            }
        }
    }
}

Patch renameRecordAndSearches(const Project& project, RecordPlace place, const std::string& name)
{
    Patch patch = renameRecord(project, place, name);
    // The rename may itself have changed a preset, by way of its passes or its pins.
    Project renamed = project;
    applyPatch(renamed, patch);
    if (place.list == ContentList::Kinds) {
        const std::string& kind = project.content->customKinds.at(place.index).name;
        const auto followKind = [&](Preset& preset) {
            renameInExpectations(preset, Argument::Kind, kind, name);
            // Where a piece has the old name too, `count` is left to the piece.
            if (!project.findPiece(kind)) {
                renameInExpectations(preset, Argument::PieceOrKind, kind, name);
            }
        };
        return changingEach(renamed, followKind, std::move(patch));
    }
    if (place.list != ContentList::Monsters && place.list != ContentList::Effects) {
        return patch;
    }
    const Content& content = *project.content;
    const std::string& old = place.list == ContentList::Monsters ? content.monsters.at(place.index).name
                                                                 : content.effects.at(place.index).name;
    const auto follow = [&](Preset& preset) { renameInExpectations(preset, Argument::Killer, old, name); };
    return changingEach(renamed, follow, std::move(patch));
}

} // namespace mattock
