// Null-window partition search: can the leader's side score this many points, and which ranks did that depend on?
#pragma once

#include "engine.hpp"
#include "search/bounds.hpp"
#include "search/ordering.hpp"
#include "search/table.hpp"
#include "weights.hpp"

namespace partscore::PARTSCORE_CPU {

// Told of every choice that the search got to make. Only the fitting tool listens.
struct NoObserver {
    void chose(const Trick&, const Baize&, int /*ply*/) {}
};

template <class Observer = NoObserver>
class Search final : public Engine {
  public:
    Search(std::size_t bytes, Meter& meter, std::span<const std::int8_t> weights = fitted_weights())
        : table_(bytes), meter_(meter), weights_(reinterpret_cast<const Row*>(weights.data())) {
        if (weights.size() != kWeightFiles.size() * rows::kPerFile * sizeof(Row)) {
            throw std::logic_error("the weights were fitted to another network");
        }
    }

    bool takes(const Position& position, int target) override {
        const Game& game = position.game;
        const int left = position.tricks_left(), tricks = target - position.won;
        if (tricks <= 0 || tricks > left) return tricks <= 0;

        // The counted side takes its tricks just when the side that scores by them makes as many points.
        const bool leader_scores = game.counts(position.leader) != game.misere;
        const int need = leader_scores ? tricks : left - tricks + 1;
        return solve(position, need).made == leader_scores;
    }

    void reset() override { table_.clear(); }

    Outcome solve(const Position& position, int need) {
        deal(position);
        if (position.game.trumps) {
            return position.game.misere ? resume<true, true>(position, need) : resume<true, false>(position, need);
        }
        return position.game.misere ? resume<false, true>(position, need) : resume<false, false>(position, need);
    }

    void deal(const Position& position) {
        suits_.deal(position);
        for (int leader = 0; leader < kSeats; ++leader) {
            View& view = views_[leader] = {};
            view.leader = leader;
            view.partner = position.game.partner_after(leader);
            view.opponents = {view.partner == 1 ? 2 : 1, view.partner == 3 ? 2 : 3};
            view.weights = weights_ + weight_file(position.game, view.partner) * rows::kPerFile;
            for (int ply = 0; ply < kSeats; ++ply) {
                view.hands[ply] = position.hands[seat_after(leader, ply)];
                for (int suit = 0; suit < kSuits; ++suit) {
                    view.holdings[suit] |= ranks_in(view.hands[ply], suit) << (kSuitBits * ply);
                }
            }
        }
    }

    Trick begin_trick(int leader, Cards live, int left, int need) {
        return {views_[leader],
                live,
                left,
                need,
                {&suits_.get(leader, 0, live), &suits_.get(leader, 1, live), &suits_.get(leader, 2, live),
                 &suits_.get(leader, 3, live)}};
    }

    Observer observer;

  private:
    template <bool Trumps, bool Misere>
    Outcome resume(const Position& position, int need) {
        if (position.on_table == 0) {
            return lead<Trumps, Misere>(position.leader, position.live(), position.tricks_left(), need);
        }
        const Trick trick = begin_trick(position.leader, position.live(), position.tricks_left(), need);
        Baize baize{trick.live};
        for (int ply = 0; ply < position.on_table; ++ply) baize = after<Trumps>(baize, ply, position.trick[ply]);
        if (position.on_table == 1) return choose<Trumps, Misere, 1>(trick, baize);
        if (position.on_table == 2) return choose<Trumps, Misere, 2>(trick, baize);
        return choose<Trumps, Misere, 3>(trick, baize);
    }

    // A winner's rank matters only if it beat another card of its suit.
    static Cards won_by_rank(Cards played, Cards best) { return played & same_suit(best) & ~best ? best : 0; }

    template <bool Trumps, bool Misere>
    static Outcome last_trick(const View& view, Cards live) {
        const Cards trumps = Trumps ? live & kTrumps : 0;
        const Cards best = highest(trumps ? trumps : live & same_suit(view.hands[0] & live));
        const bool won = best & (view.hands[0] | view.hands[view.partner]);
        return {won != Misere, won_by_rank(live, best)};
    }

    template <bool Trumps, bool Misere>
    Outcome lead(int leader, Cards live, int left, int need) {
        if (left == 1) return last_trick<Trumps, Misere>(views_[leader], live);
        const Trick trick = begin_trick(leader, live, left, need);
        STAT(leads, 1);

        // All hands are equally long, so three of one suit's lengths can make way for the kind of game.
        std::uint64_t shape = (trick.suits[3]->lengths & 15) << 4 | trick.view.partner << 2 | Trumps << 1 | Misere;
        Cards telling = 0;
        for (int suit = 0; suit < kTrumpSuit; ++suit) shape = shape << 16 | trick.suits[suit]->lengths;
        table_.prefetch(shape);
        for (int suit = 0; suit < kSuits; ++suit) telling |= Cards{trick.suits[suit]->telling} << (kSuitBits * suit);

        if (const auto sure = sure_outcome<Trumps, Misere>(trick))
            return {sure->made, and_above(sure->ranks) & telling};
        if (left > Query::kMostTricks) return choose<Trumps, Misere, 0>(trick, Baize{live});

        const Query query(trick, shape);
        if (const auto known = table_.find(query)) return *known;
        STAT(by_left[left], 1);
        Outcome outcome = choose<Trumps, Misere, 0>(trick, Baize{live});
        outcome.ranks = and_above(outcome.ranks) & telling;
        table_.store(query, outcome);
        return outcome;
    }

    template <bool Trumps, bool Misere, int Ply>
    Outcome play(const Trick& trick, const Baize& before, Cards card) {
        meter_.tick();
        const Baize baize = after<Trumps>(before, Ply, card);
        if constexpr (Ply < 3) {
            return choose<Trumps, Misere, Ply + 1>(trick, baize);
        } else {
            const bool kept_lead = trick.view.leading_side(baize.winner);
            const int need = trick.need - (kept_lead != Misere), left = trick.left - 1;
            const Cards ranks = won_by_rank(trick.live ^ baize.live, baize.best);
            if (need == 0 || need > left) return {need == 0, ranks};
            const Outcome rest = lead<Trumps, Misere>(seat_after(trick.view.leader, baize.winner), baize.live, left,
                                                      kept_lead ? need : left - need + 1);
            return {rest.made == kept_lead, rest.ranks | ranks};
        }
    }

    template <bool Trumps, bool Misere, int Ply>
    Outcome choose(const Trick& trick, const Baize& baize) {
        const Cards legal = Ply == 0 ? trick.hand(0) : playable(trick.hand(Ply), baize.led);
        // Only the lowest card of a sequence is tried. Cards already beaten in this trick do not break a sequence.
        const Cards touching = touching_above(legal, baize.live | baize.best);
        Cards untried = legal & ~touching;
        const bool wanted = trick.view.leading_side(Ply);

        Moves moves;
        const bool several = untried & (untried - 1);
        if (several) {
            STAT(orders, 1);
            describe_cards<Trumps && !Misere, Ply, Neurons>(
                trick, baize, untried, touching, [&](Cards card, const Neurons& sum) { moves.add(card, sum.score()); });
        }

        Cards ranks = 0;
        [[maybe_unused]] int tried = 0;
        do {
            const Cards card = untried & (untried - 1) ? moves.best(untried) : untried;
            Outcome outcome = play<Trumps, Misere, Ply>(trick, baize, card);
            const Cards suit = same_suit(card), higher = baize.live & suit & (0 - 2 * card);
            const Cards sequence = card | (higher & (lowest(higher & ~touching) - 1));
            const Cards boundary = lowest(outcome.ranks & suit);
            if (outcome.made == wanted) {
                if (several) {
                    observer.chose(trick, baize, Ply);
                    STAT(cuts[Ply], 1);
                    STAT(first[Ply], tried == 0);
                }
                // The top of the sequence would have won the trick just as well, and says less about the suit.
                if (boundary == card && sequence != card) {
                    const Cards later = lowest(outcome.ranks & sequence & ~card);
                    outcome.ranks ^= card;
                    outcome.ranks |= highest(sequence & (later - 1));
                }
                return outcome;
            }
            ++tried;
            ranks |= outcome.ranks;
            untried ^= card;
            // If this card's rank did not matter, neither would that of any other small card of its suit.
            if (boundary == 0 || card < boundary) {
                untried &= ~(suit & (boundary - 1));
                // A sequence that straddles the boundary: playing its top leaves the next card down in that role.
                const Cards straddling = boundary & touching;
                if (straddling) ranks |= highest(legal & (boundary - 1));
            }
        } while (untried);
        return {!wanted, ranks};
    }

    std::array<View, kSeats> views_{};
    Suits suits_;
    Table table_;
    Meter& meter_;
    const Row* weights_;
};

}  // namespace partscore::PARTSCORE_CPU
