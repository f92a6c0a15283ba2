#include "request.hpp"

#include <algorithm>
#include <stdexcept>

namespace partscore {
namespace {

constexpr int kCards = kSuits * kRanks;

void require(bool condition, const char* complaint) {
    if (!condition) throw std::invalid_argument(complaint);
}

}  // namespace

Request::Request(const std::array<std::uint64_t, kSeats>& hands, const std::array<int, kSeats>& rotation, unsigned side,
                 int trump, bool reversed, bool misere, int won)
    : rotation_(rotation), trump_(trump), reversed_(reversed) {
    require(std::ranges::is_permutation(rotation, std::array{0, 1, 2, 3}), "the order of play names each seat once");
    require(side < 1u << kSeats && count(side) == 2, "a side is two different seats");
    require(trump >= kNoTrump && trump < kSuits, "there is no such trump suit");
    position_.game = {.trumps = trump != kNoTrump, .misere = misere, .side = 0};
    for (int place = 0; place < kSeats; ++place) {
        const std::uint64_t hand = hands[rotation[place]];
        require(hand >> kCards == 0, "a hand holds a card that is not in the pack");
        require(count(hand) == count(hands[0]), "the hands must hold the same number of cards");
        require(!(from_caller(hand) & position_.live()), "a card cannot be in two hands");
        position_.hands[place] = from_caller(hand);
        position_.game.side |= (side >> rotation[place] & 1) << place;
    }
    require(won >= 0 && won <= kRanks - position_.tricks_left(), "a deal has at most 13 tricks");
    position_.won = won;
}

Cards Request::legal_card(int card) const {
    require(card >= 0 && card < kCards, "there is no such card");
    const Cards played = from_caller(std::uint64_t{1} << card);
    require(played & position_.legal(), "that card cannot be played");
    return played;
}

Request Request::after(int card) const {
    Request next = *this;
    next.position_ = position_.after(legal_card(card));
    return next;
}

std::uint64_t Request::hand(int seat) const {
    require(seat >= 0 && seat < kSeats, "there is no such seat");
    Cards cards = position_.hands[std::ranges::find(rotation_, seat) - rotation_.begin()];
    for (const Cards played : position_.trick) cards &= ~played;
    return to_caller(cards);
}

int Request::swap_trumps(int suit) const {
    if (trump_ == kNoTrump) return suit;
    return suit == trump_ ? kTrumpSuit : suit == kTrumpSuit ? trump_ : suit;
}

Cards Request::orient(Cards ranks) const {
    if (!reversed_) return ranks;
    Cards mirrored = 0;
    for (; ranks; ranks &= ranks - 1) mirrored |= Cards{1} << (kRanks - 1 - std::countr_zero(ranks));
    return mirrored;
}

Cards Request::from_caller(std::uint64_t cards) const {
    Cards ours = 0;
    for (int suit = 0; suit < kSuits; ++suit) {
        ours |= orient(cards >> (kRanks * suit) & kAllRanks) << (kSuitBits * swap_trumps(suit));
    }
    return ours;
}

std::uint64_t Request::to_caller(Cards cards) const {
    std::uint64_t theirs = 0;
    for (int suit = 0; suit < kSuits; ++suit) theirs |= orient(ranks_in(cards, swap_trumps(suit))) << (kRanks * suit);
    return theirs;
}

}  // namespace partscore
