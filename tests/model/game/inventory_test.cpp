#include "model/game/wording/naming.h"
#include "tests/support/scenario.h"
#include "tests/support/wording.h"

using namespace mattock;
using namespace mattock::test;

class InventoryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void stacksFillUpByThemselvesAndWhatDoesNotFitStaysOnTheFloor()
    {
        Scenario play{"@."};
        play.place(
            {.kind = kinds::item, .at = {1, 0}, .type = "healing-potion", .values = {fields::count, 7}});
        play.give("sword, 2 healing-potion, dagger");
        QCOMPARE(play.act("e, take"), "player take");
        QCOMPARE(play.bag(), "sword, 3 healing-potion, dagger, 3 healing-potion");
        QCOMPARE(play.run().objects.find({1, 0}, kinds::item)->stack().count, 3);
        QCOMPARE(play.act("take"), "refused: your bag is full");
        QCOMPARE(play.act("drop 1 healing potion"), "player drop");
        QCOMPARE(play.bag(), "sword, 2 healing-potion, dagger, 3 healing-potion");
    }

    void arrangingMovesSplitsMergesAndSwapsInNoTime()
    {
        Scenario play{"@"};
        play.give("5 hide, sword");
        play.act("arrange 1 4 2");
        QCOMPARE(play.bag(), "3 hide, sword, -, 2 hide");
        QCOMPARE(play.act("arrange 1 2 1"), "refused: something else is in that cell");
        play.act("arrange @1 @2");
        QCOMPARE(play.bag(), "sword, 3 hide, -, 2 hide");
        play.act("arrange 2 4");
        QCOMPARE(play.bag(), "sword, -, -, 5 hide");
        QCOMPARE(play.act("arrange 1 9"), "refused: nothing would move");
        QCOMPARE(play.run().turn, 0);
    }

    void anItemGoesOnlyIntoTheSlotsThatItLists()
    {
        Scenario play{"@"};
        play.give("dagger, sword, hide");
        QCOMPARE(play.act("equip sword to offhand"), "refused: the sword does not fit the offhand slot");
        QCOMPARE(play.act("equip hide"), "refused: the hide cannot be equipped");
        QCOMPARE(play.act("use sword"), "refused: the sword cannot be used");
        play.act("equip dagger to offhand, equip sword");
        QCOMPARE(play.inventory().in(Slot::Offhand), "dagger");
        QCOMPARE(play.inventory().in(Slot::Weapon), "sword");
        QCOMPARE(play.run().turn, 2);
    }

    void aFullBagCanSwapButNotPutAway()
    {
        Scenario play{"@"};
        play.give("sword");
        play.act("equip sword");
        play.give("hide, spear, mop, quill");
        QCOMPARE(play.act("unequip weapon"), "refused: your bag has no room for the sword");
        play.act("equip spear");
        QCOMPARE(play.bag(), "hide, sword, mop, quill");
    }

    void aPotionHealsNoMoreThanIsMissing()
    {
        Scenario play{"@"};
        play.give("healing-potion");
        QCOMPARE(play.act("use healing-potion"), "refused: you are not hurt");
        play.player().health = 9;
        QCOMPARE(play.act("Use Healing Potion"), "player use, player effect, player heal");
        QCOMPARE(play.player().health, 10);
        QCOMPARE(play.act("use healing-potion"), "refused: there is no healing potion in your bag");
    }

    void aLoadoutEquipsTheFirstItemForEachSlot()
    {
        Scenario play{"@."};
        play.content.loadouts = {{.name = "knight",
                                  .level = 2,
                                  .gold = 7,
                                  .items = {{"sword", 2}, {"spear"}},
                                  .companions = {"soldier"}}};
        QCOMPARE(play.inventory().in(Slot::Weapon), "sword");
        QCOMPARE(play.bag(), "sword, spear");
        QCOMPARE(play.monster().team, Team::Friend);
        QCOMPARE(heroOf(play.run()), newHero(play.content));
        VERIFY_CONTAINS(sentenceOf([&] { newHero(play.content, "thief"); }),
                        "there is no loadout 'thief'; there are knight");
    }

    void aCraftHappensWhollyOrNotAtAll()
    {
        Scenario play{"@"};
        play.content.recipes = {{"armour", "armour", 1, {{"hide", 2}, {"quill"}, {"hide", 1}}},
                                {"mops", "mop", 3, {{"hide", 1}}}};
        play.give("2 hide, sword");
        QCOMPARE(play.act("craft armour"), "refused: you lack 1 hide and 1 quill");
        QCOMPARE(play.act("craft mops"), "refused: your bag has no room for the mop");
        QCOMPARE(play.act("craft cake"), "refused: there is no recipe for cake");
        QCOMPARE(play.bag(), "2 hide, sword");
        play.give("2 hide, quill");
        play.act("craft armour");
        QCOMPARE(play.bag(), "hide, sword, armour");
    }

    void aWeaponIsUpgradedInStepsInTheHand()
    {
        Scenario play{"@"};
        play.content.recipes = {{"spear", "spear", 1, {{"dagger"}, {"hide"}}},
                                {"sword", "sword", 1, {{"spear"}, {"hide"}}}};
        play.give("dagger, 2 hide");
        play.act("equip dagger, craft spear, craft sword");
        QCOMPARE(play.inventory().in(Slot::Weapon), "sword");
        QCOMPARE(play.bag(), "");
    }

    void aScrollIsUnknownUntilItIsReadEvenInVain()
    {
        Scenario play{"@"};
        play.give("2 scroll");
        QVERIFY(itemName("scroll", play.run()).starts_with("scroll of "));
        QCOMPARE(play.act("read unknown scroll"), "player use, player identify, player effect");
        QCOMPARE(itemName("scroll", play.run()), "scroll");
        QCOMPARE(play.act("use scroll"), "refused: you are not hurt");
    }

    void identifyingCostsAnExperiencePointForEachLevel()
    {
        Scenario play{"@"};
        play.inventory().add({"scroll", 1, 3}, play.content);
        play.run().hero.experience = 2;
        QCOMPARE(play.act("identify @1"), "refused: that takes 3 experience, and you have 2");
        play.run().hero.experience = 4;
        QCOMPARE(play.act("identify @1"), "player identify");
        QCOMPARE(play.run().hero.experience, 1);
        QCOMPARE(play.act("identify scroll"), "refused: you know what that is");
    }

    void writingTakesAQuillPaperAndInkWhichSetsTheLevel()
    {
        Scenario play{"@"};
        QCOMPARE(play.act("write scroll"), "refused: you do not know how to write a scroll");
        play.run().hero.identified = {"scroll"};
        play.give("scroll, paper");
        QCOMPARE(play.act("write scroll"), "refused: you lack a quill and ink");
        play.give("quill, ink");
        play.act("write scroll with ink");
        QCOMPARE(play.bag(), "scroll, scroll, quill");
        QCOMPARE(play.inventory().at(1)->level, 3);
    }
};

QTEST_APPLESS_MAIN(InventoryTest)
#include "inventory_test.moc"
