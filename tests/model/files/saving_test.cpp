#include "generators/catalogue/catalogue.h"
#include "generators/checks/piece_uses.h"
#include "model/disk/project_folder.h"
#include "model/disk/project_loading.h"
#include "model/files/saving/project_merge.h"
#include "model/grid/rng.h"
#include "model/project/edits/document_edits.h"
#include "tests/support/ascii.h"
#include "tests/support/noise_sheet.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/wording.h"

#include <QProcess>

using namespace mattock;
using namespace mattock::test;

namespace {

std::string handWritten(const std::string& name, const std::string& middle = "+.#")
{
    return R"({"name":")" + name + R"(","format":"mattock-piece","version":1,"kind":"room","rows":["###",")"
           + middle + R"(","###"]})";
}

/// Small enough to read often: one theme of each size, three pieces and a campaign.
const StoredProject& small()
{
    static const StoredProject stored = [] {
        FileSet files = withoutPieces(loadStarterProject(), briefParameters());
        std::erase_if(files, [](const auto& file) {
            return file.first.starts_with("dressing/") || file.first.ends_with("-dressed.json")
                   || file.first.starts_with("themes/stone") || file.first.starts_with("themes/cave");
        });
        files["mattock.json"] =
            R"({"format":"mattock-project","version":1,"name":"x","theme":"glyphs","studio":{"lead":"Ann"}})";
        files["campaigns/c.json"] =
            R"({"format":"mattock-campaign","version":1,"name":"c","seed":"1","length":1,"stages":[{"preset":"bsp"}]})";
        files["pieces/a.json"] = handWritten("a");
        files["pieces/b.json"] = handWritten("b");
        files["pieces/heap.json"] = handWritten("heap", "+:#");
        return loadProjectFiles(std::move(files));
    }();
    return stored;
}

QString changedPaths(const FileSet& before, const FileSet& after)
{
    std::vector<FileSet::value_type> different;
    std::ranges::set_symmetric_difference(before, after, std::back_inserter(different));
    QStringList paths;
    for (const auto& [path, bytes] : different) {
        paths += QString::fromStdString(path);
    }
    paths.removeDuplicates();
    return paths.join(' ');
}

Project patched(Project project, const Patch& patch)
{
    applyPatch(project, patch);
    return project;
}

Project withNoise(const Project& project)
{
    const std::shared_ptr<const Theme>& theme = project.theme({});
    return patched(project,
                   {EditOf<Theme>{theme, std::make_shared<const Theme>(withNoiseSheet(*theme, 16))}});
}

Patch reweighing(const Project& project, const std::string& name, int weight)
{
    auto piece = std::make_shared<Piece>(*project.findPiece(name));
    piece->weight = weight;
    return {EditOf<Piece>{project.findPiece(name), piece}};
}

Patch redrawingRubble(const Project& project, char glyph)
{
    auto content = std::make_shared<Content>(*project.content);
    Tile rubble = content->tiles[content->tiles.find("rubble").value_or(TileId::Void)];
    rubble.glyph = glyph;
    content->tiles.define(rubble);
    return {ContentEdit{project.content, content}};
}

Patch randomEdit(const Project& project, Rng& rng)
{
    const std::string theme = rng.pick(project.themes)->name;
    const int number = rng.between(1, 9);
    switch (rng.between(0, 7)) {
    case 0: return reweighing(project, rng.pick(project.pieces)->name, number);
    case 1: return redrawingRubble(project, static_cast<char>('0' + number));
    case 2:
        return {EditOf<Theme>{
            nullptr, std::make_shared<const Theme>(withNoiseSheet(
                         newRecipe(project.freeName<Theme>("own"), *project.theme(theme)).base, 16))}};
    case 3: return project.themes.size() > 1 ? replacingDocument<Theme>(project, theme, nullptr) : Patch{};
    case 4: return makingDefault<Theme>(project, theme);
    case 5: return renamingDocument<Theme>(project, theme, project.freeName<Theme>("renamed"));
    case 6: {
        Campaign copy = project.campaigns.back();
        copy.name = project.freeName<Campaign>(copy.name);
        return {EditOf<Campaign>{std::nullopt, copy, 0}};
    }
    default: return {SettingsEdit{project.settings, {{{"tmx", {std::to_string(number) + "=wall"}}}}}};
    }
}

/// Themes other than the default come in the order of their files.
Project withThemesSorted(Project project)
{
    std::ranges::sort(project.themes.begin() + 1, project.themes.end(), {}, &Theme::name);
    return project;
}

constexpr int manyPieces = 600;

FileSet library(const std::string& middle)
{
    FileSet files{{"mattock.json", "{}"}};
    for (int number = 0; number < manyPieces; ++number) {
        files["pieces/" + std::to_string(number) + ".json"] = handWritten(std::to_string(number), middle);
    }
    return files;
}

} // namespace

class SavingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aProjectThatLacksASheetCanBeSaved()
    {
        FileSet files = withEdits(small(), withNoise(small().project)).files;
        QVERIFY(files.erase("themes/glyphs/noise.png") == 1);
        const StoredProject lacking = loadProjectFiles(files);
        const Project edited = patched(lacking.project, reweighing(lacking.project, "a", 3));
        QCOMPARE(changedPaths(files, withEdits(lacking, edited).files), "pieces/a.json");
    }

    void aNewSheetReplacesNoPictureOfTheDesigners()
    {
        FileSet files = small().files;
        files["themes/glyphs/noise.png"] = "a sketch";
        const StoredProject stored = loadProjectFiles(files);
        QVERIFY_THROWS_EXCEPTION(Failure, withEdits(stored, withNoise(stored.project)));
    }

    void aMissingSheetCannotLieOutsideItsTheme()
    {
        FileSet files = withEdits(small(), withNoise(small().project)).files;
        std::string& theme = files["themes/glyphs/theme.json"];
        theme.insert(theme.find("noise.png"), "../../");
        VERIFY_CONTAINS(QString::fromStdString(loadProjectFiles(files).problems.at(0).message),
                        "a file in the theme's own folder");
    }

    void loadThenSaveChangesNoByte()
    {
        for (const StoredProject& stored : {loadStarterProject(), small()}) {
            // Read again, so that nothing is known to be unchanged just by its address.
            QCOMPARE(
                changedPaths(stored.files, withEdits(stored, loadProjectFiles(stored.files).project).files),
                "");
        }
    }

    void editsOfEveryKindAreSavedAndUndoneToTheByte()
    {
        for (std::uint64_t seed = 0; seed < 5; ++seed) {
            Rng rng{seed};
            Project project = small().project;
            Patch all;
            for (int step = 0; step < 6; ++step) {
                const Patch patch = randomEdit(project, rng);
                applyPatch(project, patch);
                all.insert(all.end(), patch.begin(), patch.end());
            }
            const FileSet edited = withEdits(small(), project).files;
            const StoredProject reread = loadProjectFiles(edited);
            QCOMPARE(rulesAndCells(reread.problems), "");
            QCOMPARE(withEdits(reread, project).files, edited);
            QCOMPARE(namesOf(withThemesSorted(reread.project).themes),
                     namesOf(withThemesSorted(project).themes));
            QVERIFY(reread.project.campaigns == project.campaigns
                    && reread.project.settings == project.settings);
            QCOMPARE(changedPaths(edited, withEdits(small(), patched(small().project,
                                                                     patchBetween(small().project, project)))
                                              .files),
                     "");

            applyPatch(project, inverseOf(all));
            QCOMPARE(changedPaths(small().files, withEdits(small(), project).files), "");
            QCOMPARE(changedPaths(edited, withEdits(small(), patched(project, all)).files), "");
        }
    }

    void aRenamedDocumentStaysInItsSubfolder()
    {
        FileSet files;
        for (const auto& [path, bytes] : small().files) {
            std::string filed = path;
            files[path.starts_with("content/") || path == projectFileName
                      ? filed
                      : filed.insert(path.find('/'), "/old")] = bytes;
        }
        // Its own sources know nothing of the subfolders, as after files have been moved on disk.
        Project project = small().project;
        applyPatch(project, renamingDocument<Piece>(project, "a", "first"));
        applyPatch(project, reweighing(project, "first", 3));
        const Patch last = renamingDocument<Piece>(project, "first", "second");
        applyPatch(project, last);
        applyPatch(project, renamingDocument<Preset>(project, "bsp", "split"));
        applyPatch(project, renamingDocument<Theme>(project, "glyphs", "letters"));
        project.put(pieceOf("new", PieceKind::Room, {"###", "+.#", "###"}));

        const StoredProject saved = withEditsToSave(loadProjectFiles(files), project);
        QCOMPARE(saved.pathOf<Piece>("second"), "pieces/old/second.json");
        QCOMPARE(saved.pathOf<Preset>("split"), "presets/old/split.json");
        QCOMPARE(saved.pathOf<Theme>("letters"), "themes/old/letters/theme.json");
        QCOMPARE(saved.pathOf<Piece>("new"), "pieces/new.json");
        QCOMPARE(rulesAndCells(loadProjectFiles(saved.files).problems), "");
        QVERIFY(!saved.files.contains("pieces/old/a.json"));
        QCOMPARE(changedPaths(saved.files, withEdits(saved, patched(project, inverseOf(last))).files),
                 "pieces/old/first.json pieces/old/second.json");
    }

    void aPatchBetweenProjectsKeepsTheChosenOrder()
    {
        const auto withCampaigns = [](std::string_view letters) {
            Project project = small().project;
            project.campaigns.clear();
            for (const char letter : letters) {
                project.put(Campaign{.name = {letter}, .length = letter == 'a' ? countOf(letters) : 1});
            }
            return project;
        };
        const std::array orders{"", "a", "abc", "acb", "cab", "abd", "dbca"};
        for (const char* before : orders) {
            for (const char* after : orders) {
                const Project from = withCampaigns(before);
                const Project to = withCampaigns(after);
                const Patch patch = patchBetween(from, to);
                QVERIFY(patched(from, patch).campaigns == to.campaigns);
                QVERIFY(patched(to, inverseOf(patch)).campaigns == from.campaigns);
            }
        }
    }

    void aNewGlyphRewritesOnlyThePiecesThatUseTheTile()
    {
        const FileSet files =
            withEdits(small(), patched(small().project, redrawingRubble(small().project, '%'))).files;
        QCOMPARE(changedPaths(small().files, files), "content/tiles.json pieces/heap.json");
        VERIFY_CONTAINS(QString::fromStdString(files.at("pieces/heap.json")), "+%#");
    }

    void theProjectsOwnFileKeepsFieldsThatAreNotKnown()
    {
        const FileSet files =
            withEdits(small(), patched(small().project, makingDefault<Theme>(small().project, "1-bit")))
                .files;
        QCOMPARE(changedPaths(small().files, files), "mattock.json");
        VERIFY_CONTAINS(QString::fromStdString(files.at("mattock.json")), R"("studio": {"lead":"Ann"})");
    }

    void changesOnDiskAreMergedFileByFile()
    {
        Project edited = patched(small().project, reweighing(small().project, "a", 1));
        applyPatch(edited, reweighing(edited, "heap", 2));
        FileSet disk = small().files;
        disk["pieces/a.json"] = handWritten("a", "+~#");
        disk["pieces/new.json"] = handWritten("new");
        disk.erase("pieces/b.json");

        const ProjectMerge merge{small(), edited, disk, {}};
        QCOMPARE(merge.clashes(), std::vector<std::string>{"pieces/a.json"});
        for (const auto winner : {ProjectMerge::Winner::Disk, ProjectMerge::Winner::Edits}) {
            const Project project = merge.result(winner).project;
            QVERIFY(project.findPiece("new") && !project.findPiece("b"));
            QCOMPARE(project.findPiece("heap")->weight, 2);
            QCOMPARE(project.findPiece("a")->weight, winner == ProjectMerge::Winner::Disk ? 10 : 1);
        }
    }

    void aNewFileThatTheEditsMakeUnreadableIsReportedAndKept()
    {
        FileSet disk = small().files;
        disk["pieces/new.json"] = handWritten("new", "+:#");
        const Project edited = patched(small().project, redrawingRubble(small().project, '%'));
        const auto [base, project] =
            ProjectMerge{small(), edited, disk, {}}.result(ProjectMerge::Winner::Edits);
        QCOMPARE(countOf(base.problems), 1);
        QCOMPARE(withEdits(base, project).files.at("pieces/new.json"), disk.at("pieces/new.json"));
    }

    void aProcessKilledWhileSaving600PiecesLosesNothing_data()
    {
        QTest::addColumn<QString>("sign");
        QTest::newRow("while staging") << ".mattock-save/100";
        QTest::newRow("while moving into place") << ".mattock-save/journal.json";
    }

    void aProcessKilledWhileSaving600PiecesLosesNothing()
    {
        const QFETCH(QString, sign);
        const ScratchFolder folder;
        for (const auto& [path, bytes] : library("+.#")) {
            folder.write(QString::fromStdString(path), bytes);
        }
        QProcess saver;
        saver.start(QCoreApplication::applicationFilePath(), {"--save-in", folder.path()});
        QVERIFY(saver.waitForStarted());
        while (!QFile::exists(folder.path(sign)) && saver.state() == QProcess::Running) {
            saver.waitForFinished(1);
        }
        saver.kill();
        saver.waitForFinished();

        const bool wasCommitted = QFile::exists(folder.path(".mattock-save/journal.json"))
                                  || folder.read("pieces/0.json") != handWritten("0");
        QVERIFY(wasCommitted || !sign.endsWith("journal.json"));
        const FileSet found = readProjectFolder(folder.path());
        QCOMPARE(changedPaths(found, library(wasCommitted ? "+~#" : "+.#")), "");
        // The lock that it held stops nobody.
        FileSet next = found;
        next.erase("pieces/0.json");
        saveProjectFolder(folder.path(), found, next);
        QCOMPARE(changedPaths(next, readProjectFolder(folder.path())), "");
    }
};

int main(int argc, char** argv)
{
    const QCoreApplication application{argc, argv};
    if (const QStringList arguments = QCoreApplication::arguments(); arguments.value(1) == "--save-in") {
        saveProjectFolder(arguments.value(2), library("+.#"), library("+~#"));
        return 0;
    }
    SavingTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "saving_test.moc"
