// Sets of cards as 64-bit words: sixteen bits a suit, with higher cards at higher bits.
#pragma once

#include <bit>
#include <cstdint>

namespace partscore {

using Cards = std::uint64_t;

constexpr int kSeats = 4;
constexpr int kSuits = 4;
constexpr int kRanks = 13;
constexpr int kSuitBits = 16;

// Multiplying one suit's ranks by this copies them into every suit.
constexpr Cards kEverySuit = 0x0001'0001'0001'0001;
constexpr Cards kAllRanks = (1 << kRanks) - 1;
constexpr Cards kPack = kAllRanks * kEverySuit;
// The spare top bit of each suit, which stops a subtraction from borrowing from the next suit.
constexpr Cards kGuards = 0x8000 * kEverySuit;

// Trumps are always stored highest, so that of two cards that could win a trick the greater number does.
constexpr int kTrumpSuit = 3;

constexpr Cards whole_suit(int suit) { return kAllRanks << (kSuitBits * suit); }
constexpr Cards kTrumps = whole_suit(kTrumpSuit);

constexpr int count(Cards cards) { return std::popcount(cards); }
constexpr Cards lowest(Cards cards) { return cards & (0 - cards); }
constexpr Cards highest(Cards cards) { return std::bit_floor(cards); }
constexpr int suit_of(Cards card) { return std::countr_zero(card) / kSuitBits; }
constexpr Cards same_suit(Cards card) { return whole_suit(suit_of(card)); }
constexpr Cards ranks_in(Cards cards, int suit) { return (cards >> (kSuitBits * suit)) & kAllRanks; }

// In each suit, every rank from the lowest of `cards` upward.
constexpr Cards and_above(Cards cards) { return (cards | (kGuards - cards)) & kPack; }

// In each suit, the lowest of `cards`.
constexpr Cards lowest_of_each_suit(Cards cards) { return cards & (kGuards - cards); }

// The cards of `hand` whose next lower card among `live` is in `hand` too. The carry jumps the gaps.
constexpr Cards touching_above(Cards hand, Cards live) { return ((hand << 1) + (kPack & ~live)) & hand; }

// What `hand` may play when `led` is the whole suit led.
constexpr Cards playable(Cards hand, Cards led) { return (hand & led) ? hand & led : hand; }

constexpr int seat_after(int seat, int steps) { return (seat + steps) & (kSeats - 1); }

}  // namespace partscore
