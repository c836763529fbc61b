#pragma once

#include "model/game/run/run.h"

namespace mattock {

/// How much the careful bot wants a stack. With a full bag, the least wanted goes.
enum class Want { Junk, Ingredient, Aid, Essential };

/// What the careful bot makes of a hero's belongings. It carries a weapon that needs ammunition beside one
/// that needs none.
class Outfit {
public:
    Outfit(const Hero& hero, const Content& content) : m_hero{&hero}, m_content{&content} {}

    /// The best that is held for the slot, with or without ammunition; a plain item if there is none.
    const ItemType& bestFor(Slot slot, bool shoots = false) const;
    /// By how much it would beat that, in its best slot; 0 or less if it would not.
    int gainFrom(const ItemType& item) const;
    /// How many shots the best weapon that needs ammunition has.
    int shots() const;
    /// The health that all the bag's healing would give.
    int healing() const;

    Want wantOf(const Stack& stack) const;
    bool wouldTake(const Stack& stack) const;
    /// Puts on armour, identifies a scroll, crafts, or drops something to keep a cell free.
    std::optional<Action> tidy() const;

private:
    const ItemType& typeOf(std::string_view item) const { return itemTypeOf(*m_content, item); }
    std::optional<BagCell> leastWanted() const;
    bool wouldCraft(const Recipe& recipe) const;
    int freeCells() const;

    const Hero* m_hero;
    const Content* m_content;
};

/// Whether it is an effect that the careful bot uses in a fight, besides healing.
bool isAidInFight(const EffectType& effect);

} // namespace mattock
