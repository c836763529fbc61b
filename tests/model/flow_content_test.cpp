#include "generators/catalogue/catalogue.h"
#include "generators/checks/project_check.h"
#include "generators/lab/pin_check.h"
#include "generators/lab/pin_restore.h"
#include "model/disk/project_loading.h"
#include "model/files/project/flow_file.h"
#include "model/project/edits/content_edits.h"
#include "model/project/edits/content_uses.h"
#include "model/project/edits/field_changes.h"
#include "model/project/edits/kind_changes.h"
#include "tests/support/flow_sketch.h"
#include "tests/support/thing_library.h"
#include "tests/support/wording.h"

#include <QTest>

using namespace mattock;
using namespace mattock::test;

namespace {

constexpr const char* guardedFlow = R"({"format": "mattock-flow", "version": 1, "name": "keep",
  "nodes": [
    {"name": "s", "start": true, "dig": "room"},
    {"name": "x", "exit": true, "dig": "room", "size": [11, 11], "fields": {"wakes": "gun"}, "entities": [
      {"kind": "turret", "id": "gun", "facing": "s"},
      {"kind": "alarm", "fields": {"volume": 3, "wakes": "gun"}},
      {"kind": "monster", "type": "ogre"}, {"kind": "monster", "table": "guards"},
      {"kind": "item", "type": "salve"}, {"kind": "light", "type": "ember"}, {"kind": "decor", "type": "bones"}]}],
  "links": [{"from": "s", "to": "x"}]})";

Project guarded()
{
    Project project = projectWithThings({});
    project.put(readFlow(JsonNode::parse(guardedFlow, "keep"), *project.content));
    project.put(defaultPreset("flow"));
    return project;
}

Project after(Project project, const Patch& patch)
{
    applyPatch(project, patch);
    return project;
}

int placeOf(const Project& project, ContentList list, const std::string& name)
{
    Content content = *project.content;
    return recordsOf(content, list).find(name).value_or(-1);
}

const FlowNode& guardroomOf(const Project& project)
{
    return project.flows.front().nodes.back();
}

QString fileOf(const Project& project)
{
    return QString::fromStdString(writeFlow(project.flows.front()));
}

QString findingsInFlows(const Project& project)
{
    Problems problems = ProjectChecker{}.check(project);
    std::erase_if(problems, [](const Problem& problem) { return problem.inFlow.flow.empty(); });
    return rulesAndCells(problems);
}

bool hasFlow(const std::vector<ContentUse>& uses)
{
    return std::ranges::count(uses, ContentUse::By::Flow, &ContentUse::by) == 1;
}

} // namespace

class FlowContentTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void whatANodeHoldsFollowsARenameAndUndo()
    {
        const Project project = guarded();
        for (const auto& [list, name] : {std::pair{ContentList::Monsters, "ogre"},
                                         {ContentList::Encounters, "guards"},
                                         {ContentList::Items, "salve"},
                                         {ContentList::Lights, "ember"},
                                         {ContentList::Decor, "bones"},
                                         {ContentList::Kinds, "turret"},
                                         {ContentList::Fields, "volume"},
                                         {ContentList::Fields, "wakes"}}) {
            const int index = placeOf(project, list, name);
            QVERIFY2(hasFlow(list == ContentList::Fields ? usesOfField(project, index)
                                                         : usesOf(project, list, name)),
                     name);
            const Patch patch = renameRecord(project, {list, index}, "other");
            const Project renamed = after(project, patch);
            QCOMPARE(fileOf(renamed).count("\"other\""), fileOf(project).count('"' + QString{name} + '"'));
            QCOMPARE(findingsInFlows(renamed), "");
            QCOMPARE(fileOf(after(renamed, inverseOf(patch))), fileOf(project));
        }
        QVERIFY(!hasFlow(usesOf(project, ContentList::Monsters, "ant")));
    }

    void aDeletedRecordIsReportedOnItsNode()
    {
        const Project project = guarded();
        for (const auto& [list, name] : {std::pair{ContentList::Monsters, "ogre"},
                                         {ContentList::Encounters, "guards"},
                                         {ContentList::Items, "salve"},
                                         {ContentList::Decor, "bones"}}) {
            QCOMPARE(
                findingsInFlows(after(project, removeRecord(project, {list, placeOf(project, list, name)}))),
                "missing-content");
        }
    }

    void aChangedKindReachesItsEntities()
    {
        Project project = guarded();
        const auto set = [&project](const char* property, const FieldValue& value) {
            project = after(project,
                            changeRecord(project,
                                         {ContentList::Kinds, placeOf(project, ContentList::Kinds, "turret")},
                                         [&](const Record& record) { record.find(property)->set(value); }));
        };
        set("width", 3);
        QCOMPARE(guardroomOf(project).entities.front().size, Size(3, 1));
        set("solid", false);
        QVERIFY(!guardroomOf(project).entities.front().kind->isSolid);
    }

    void aDeletedKindIsCountedAndGoesOrIsHandedOn()
    {
        const Project project = guarded();
        const KindRemoval outright = removeKind(project, placeOf(project, ContentList::Kinds, "turret"));
        QCOMPARE((std::array{outright.entities, outright.pieces, outright.flows, outright.references}),
                 (std::array{1, 0, 1, 2}));
        QVERIFY(!fileOf(after(project, outright.patch)).contains("gun"));

        const KindRemoval handed =
            removeKind(project, placeOf(project, ContentList::Kinds, "alarm"), "crate");
        QVERIFY(contains(handed.fieldsHandedOn, "volume"));
        const Entity heir = guardroomOf(after(project, handed.patch)).entities.at(1);
        QCOMPARE(heir.kind->name, "crate");
        QCOMPARE(heir.fields, guardroomOf(project).entities.at(1).fields);
    }

    void aChangedFieldConvertsItsValuesOrCountsThem()
    {
        const Project project = guarded();
        QCOMPARE(removeField(project, placeOf(project, ContentList::Fields, "wakes")).valuesLost, 2);
        const int index = placeOf(project, ContentList::Fields, "volume");
        CustomField field = project.content->fields.at(index);
        field.type = FieldType::Choice;
        const Project revised = after(project, reviseField(project, index, field).patch);
        QCOMPARE(revised.content->fields.at(index).choices, std::vector<std::string>{"3"});
        VERIFY_CONTAINS(fileOf(revised), "\"volume\": \"3\"");
    }

    void aPinMindsAnEditOfItsFlowButNotANewNameOfAField()
    {
        Project project = guarded();
        Preset preset = project.preset("flow");
        preset.pins = {
            {.accepted = std::make_shared<const Level>(generate(PreparedProject{project}, {preset}))}};
        project.put(preset);
        const Patch rename = renameRecord(
            project, {ContentList::Fields, placeOf(project, ContentList::Fields, "wakes")}, "rouses");
        QCOMPARE(rulesAndCells(findChangedPins(after(project, rename))), "");

        const Project& earlier = project;
        Project later = earlier;
        later.flows.front().nodes.back().size = Size{13, 11};
        QCOMPARE(rulesAndCells(findChangedPins(later)), "pin-changed");
        const Patch restoring = patchToRestore(later, preset, preset.pins.front(), earlier, preset);
        QVERIFY(after(later, restoring).flows == project.flows);
    }

    void anEmptyProjectHasNoFlowsToAskForPieces()
    {
        const Project empty =
            loadProjectFiles(withoutPieces(loadStarterProject(), briefParameters())).project;
        QVERIFY(empty.flows.empty() && !starter().flows.empty());
        QCOMPARE(rulesAndCells(ProjectChecker{}.check(empty)), "");
    }
};

QTEST_APPLESS_MAIN(FlowContentTest)
#include "flow_content_test.moc"
