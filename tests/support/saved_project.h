#pragma once

#include "generators/catalogue/catalogue.h"
#include "model/disk/project_folder.h"
#include "model/disk/project_loading.h"
#include "tests/support/ascii.h"
#include "tests/support/scratch_folder.h"

namespace mattock::test {

/// Laid out as no save would, so that a rewrite shows.
inline std::string handWritten(const std::string& name)
{
    return R"({"name":")" + name + R"(","format":"mattock-piece","version":1,"kind":"room",)" + "\r\n"
           + R"("rows":["###","+.#","###"]})";
}

inline PiecePtr room(const std::string& name)
{
    return pieceOf(name, PieceKind::Room, {"#+#", "#.#", "###"});
}

/// A project on disk with the pieces `a` and `b`.
struct SavedProject : ScratchFolder {
    SavedProject()
    {
        static const FileSet empty = withoutPieces(loadStarterProject(), briefParameters());
        for (const auto& [name, bytes] : empty) {
            write(QString::fromStdString(name), bytes);
        }
        write("pieces/a.json", handWritten("a"));
        write("pieces/old/b.json", handWritten("b"));
    }

    StoredProject load() const { return loadProject(path()); }

    void save(const StoredProject& base, const std::vector<PiecePtr>& pieces) const
    {
        Project edited = base.project;
        for (const PiecePtr& piece : pieces) {
            edited.put(piece);
        }
        saveProjectFolder(path(), base.files, withEditsToSave(base, edited).files);
    }
};

} // namespace mattock::test
