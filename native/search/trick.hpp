// One trick of the search, seen from its leader: ply 0 leads and ply 3 plays last.
#pragma once

#include <array>

#include "search/cpu.hpp"
#include "search/suits.hpp"

namespace partscore::PARTSCORE_CPU {

// The search counts points: a side scores one for each trick that it wins or, in misere, loses.
struct Outcome {
    bool made;    // whether the leader's side scores the points that it needs
    Cards ranks;  // the proof holds however the cards below the lowest of these, in each suit, are exchanged
};

// The deal as one leader sees it.
struct View {
    int leader;
    int partner;                         // the ply of the leader's partner
    std::array<int, 2> opponents;        // their plies
    std::array<Cards, kSeats> hands;     // by ply, played cards included
    std::array<Cards, kSuits> holdings;  // by suit, with sixteen bits for each ply
    const Row* weights;                  // of the networks that order this game's moves

    bool leading_side(int ply) const { return ply == 0 || ply == partner; }
};

// What is fixed when a trick begins.
struct Trick {
    const View& view;
    Cards live;
    int left;  // tricks, this one included
    int need;  // points, for the leader's side
    std::array<const Suit*, kSuits> suits;

    Cards hand(int ply) const { return view.hands[ply] & live; }
};

// How a trick stands between two cards.
struct Baize {
    Cards live;     // the cards still in the hands
    Cards led = 0;  // the whole suit led
    Cards best = 0;
    int winner = 0;  // the ply that played `best`
};

template <bool Trumps>
constexpr bool beats(Cards card, const Baize& baize) {
    return (card & (baize.led | (Trumps ? kTrumps : 0))) > baize.best;
}

template <bool Trumps>
constexpr Baize after(const Baize& baize, int ply, Cards card) {
    if (ply == 0) return {baize.live ^ card, same_suit(card), card, 0};
    const bool wins = beats<Trumps>(card, baize);
    return {baize.live ^ card, baize.led, wins ? card : baize.best, wins ? ply : baize.winner};
}

}  // namespace partscore::PARTSCORE_CPU
