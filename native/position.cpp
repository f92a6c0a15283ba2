#include "position.hpp"

namespace partscore {

int Position::winning() const {
    const Cards contenders = same_suit(trick[0]) | (game.trumps ? kTrumps : 0);
    int best = 0;
    for (int ply = 1; ply < on_table; ++ply) {
        if ((trick[ply] & contenders) > trick[best]) best = ply;
    }
    return best;
}

Position Position::after(Cards card) const {
    Position next = *this;
    next.trick[next.on_table++] = card;
    if (next.on_table < kSeats) return next;

    for (int ply = 0; ply < kSeats; ++ply) next.hands[seat_after(leader, ply)] ^= next.trick[ply];
    next.leader = seat_after(leader, next.winning());
    next.won += game.counts(next.leader);
    next.trick = {};
    next.on_table = 0;
    return next;
}

}  // namespace partscore
