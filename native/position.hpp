// A position as the search sees it: seats numbered in order of play, higher cards winning, trumps stored highest.
#pragma once

#include <array>

#include "cards.hpp"

namespace partscore {

struct Game {
    bool trumps = false;
    bool misere = false;     // both sides shun tricks
    unsigned side = 0b0101;  // one bit for each of the two seats whose tricks are counted

    bool counts(int seat) const { return (side >> seat) & 1; }
    bool allied(int seat, int other) const { return counts(seat) == counts(other); }
    // How many places after `seat` its partner plays: 2 when they sit opposite.
    int partner_after(int seat) const {
        return allied(seat, seat_after(seat, 2)) ? 2 : allied(seat, seat_after(seat, 1)) ? 1 : 3;
    }
    bool operator==(const Game&) const = default;
};

struct Position {
    Game game;
    std::array<Cards, kSeats> hands{};  // as they stood when this trick began
    int leader = 0;
    std::array<Cards, kSeats> trick{};  // the cards on the table, from the lead
    int on_table = 0;
    int won = 0;  // by the side that is counted

    int tricks_left() const { return count(hands[0]); }
    int turn() const { return seat_after(leader, on_table); }
    Cards live() const { return hands[0] | hands[1] | hands[2] | hands[3]; }
    Cards legal() const { return on_table ? playable(hands[turn()], same_suit(trick[0])) : hands[leader]; }
    // Which of the cards on the table is winning, counted from the lead.
    int winning() const;
    // The position after a legal card.
    Position after(Cards card) const;
};

}  // namespace partscore
