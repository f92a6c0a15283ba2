// The fitted weights of the ordering networks: the files in weights/, which the build embeds.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "position.hpp"

namespace partscore {

// Each file serves one kind of game, in the tricks led by a player whose partner plays 1, 2 or 3 places later.
inline constexpr std::array kWeightFiles{"no-trump-1", "no-trump-2", "no-trump-3", "trumps-1", "trumps-2",
                                         "trumps-3",   "misere-1",   "misere-2",   "misere-3"};

constexpr int weight_file(const Game& game, int partner) { return 3 * (game.misere ? 2 : game.trumps) + partner - 1; }

// All the files, end to end.
std::span<const std::int8_t> fitted_weights();

}  // namespace partscore
