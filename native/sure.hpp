// Whether one player's line is sure of some tricks, however the cards that this player cannot see may lie.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

namespace partscore {

// Cards are bits 13 * suit + rank - 2, aces high. `hands` run from the leader to this trick, and hold the cards whose
// place is known; `pool` holds the rest, which at most two hands share. `trick` is the numbers of the cards on the
// table. `side` and `chooser` have a bit for each hand: those whose tricks count, and those that the player controls.
//
// `need` counts tricks won, or with `misere` tricks lost. There is no answer if `nodes` run out.
std::optional<bool> is_sure(const std::array<std::uint64_t, 4>& hands, std::uint64_t pool,
                            const std::vector<int>& trick, int tricks_left, int trump, bool misere, unsigned side,
                            unsigned chooser, int need, std::uint64_t nodes);

}  // namespace partscore
