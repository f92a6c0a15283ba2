// Null-window partition search: can the leader's side score this many points, and which ranks did that depend on?
#pragma once

#include <optional>

#include "engine.hpp"
#include "search/bounds.hpp"
#include "search/choice.hpp"
#include "search/deal.hpp"
#include "search/history.hpp"
#include "search/killers.hpp"
#include "search/ordering.hpp"
#include "search/table.hpp"
#include "weights.hpp"

namespace partscore::PARTSCORE_CPU {

// Told of every choice that the search got right. Only the fitting tool listens.
struct NoObserver {
    void chose(const Trick&, const Baize&, int /*ply*/) {}
};

template <class Observer = NoObserver>
class Search final : public Engine {
  public:
    Search(std::size_t bytes, Meter& meter, std::span<const std::int8_t> weights = fitted_weights())
        : deal_(weights), table_(bytes), meter_(meter) {}

    bool takes(const Position& position, int target, Widths widths) override {
        const Game& game = position.game;
        const int left = position.tricks_left(), tricks = target - position.won;
        if (tricks <= 0 || tricks > left) return tricks <= 0;

        // The counted side takes its tricks just when the side that scores by them makes as many points.
        const bool leader_scores = game.counts(position.leader) != game.misere;
        const int need = leader_scores ? tricks : left - tricks + 1;
        deal_.look_at(position);
        widths_ = widths;
        const auto root = game.trumps ? (game.misere ? &Search::resume<true, true> : &Search::resume<true, false>)
                                      : (game.misere ? &Search::resume<false, true> : &Search::resume<false, false>);
        return (this->*root)(position, need).made == leader_scores;
    }

    void reset() override {
        table_.clear();
        killers_.clear();
        history_ = {};
    }

    Observer observer;

  private:
    // With this few tricks left, a wrong order costs less than scoring the cards after the killer has failed.
    static constexpr int kShortEnding = 4;
    template <bool Misere>
    static constexpr int kTooShortToGlance = Misere ? 3 : 6;

    template <bool Trumps, bool Misere>
    Outcome resume(const Position& position, int need) {
        const int left = position.tricks_left();
        if (position.on_table == 0) return lead<Trumps, Misere>(position.leader, position.live(), left, need);
        const Trick trick = deal_.trick(position.leader, position.live(), left, need);
        const Baize baize = baize_of<Trumps>(position);
        if (position.on_table == 1) return choose<Trumps, Misere, 1>(trick, baize);
        if (position.on_table == 2) return choose<Trumps, Misere, 2>(trick, baize);
        return choose<Trumps, Misere, 3>(trick, baize);
    }

    // Without `Deep` there is an answer only if it can be had without playing another card.
    template <bool Deep>
    using Answer = std::conditional_t<Deep, Outcome, std::optional<Outcome>>;

    template <bool Trumps, bool Misere, bool Deep = true>
    Answer<Deep> lead(int leader, Cards live, int left, int need) {
        if (left == 1) return last_trick<Trumps, Misere>(deal_.view(leader), live);
        const Trick trick = deal_.trick(leader, live, left, need);
        const unsigned widths = left > Widths::kExactEnding ? widths_.bits : 0;
        const std::uint64_t shape = trick.shape(widths << 2 | Trumps << 1 | Misere);
        table_.prefetch(shape);
        if (const auto sure = sure_outcome<Trumps, Misere>(trick)) return trick.in_general(*sure);

        const auto look_up = [&](const auto& query) -> Answer<Deep> {
            if (const auto known = table_.find(shape, query)) return *known;
            if constexpr (!Deep) return std::nullopt;
            const Outcome outcome = trick.in_general(choose<Trumps, Misere, 0>(trick, Baize{live}));
            table_.store(shape, query, outcome);
            return outcome;
        };
        return Query<Narrow>::fits(trick) ? look_up(Query<Narrow>(trick)) : look_up(Query<Wide>(trick));
    }

    // Goes on from a finished trick.
    template <bool Trumps, bool Misere, bool Deep = true>
    Answer<Deep> gather(const Trick& trick, const Baize& baize) {
        const bool kept_lead = trick.view.leading_side(baize.winner);
        const int need = trick.need - (kept_lead != Misere), left = trick.left - 1;
        const Cards played = trick.live ^ baize.live;
        if (need == 0 || need > left) return Outcome{need == 0, won_for_side(trick.view, baize.best, played)};

        const int leader = seat_after(trick.view.leader, baize.winner);
        const std::optional<Outcome> rest =
            lead<Trumps, Misere, Deep>(leader, baize.live, left, kept_lead ? need : left - need + 1);
        if constexpr (!Deep) {
            if (!rest) return std::nullopt;
        }
        return Outcome{rest->made == kept_lead, rest->ranks | won_by_rank(baize.best, played)};
    }

    template <bool Trumps, bool Misere, int Ply>
    Outcome play(const Trick& trick, const Baize& before, Cards card) {
        meter_.tick();
        const Baize baize = after<Trumps>(before, Ply, card);
        if constexpr (Ply == 3) {
            return gather<Trumps, Misere>(trick, baize);
        } else {
            return choose<Trumps, Misere, Ply + 1>(trick, baize);
        }
    }

    template <bool Trumps, bool Misere, int Ply>
    Outcome choose(const Trick& trick, const Baize& baize) {
        const Cards legal = Ply == 0 ? trick.hand(0) : playable(trick.hand(Ply), baize.led);
        Choice choice(legal, baize, trick.view.leading_side(Ply));
        if (!choice.several()) {
            choice.settles(choice.untried(), play<Trumps, Misere, Ply>(trick, baize, choice.untried()));
            return choice.outcome();
        }

        const auto killer = killers_.find<Trumps, Misere, Ply>(trick, baize, legal);
        if (Ply == 3 && trick.left > kTooShortToGlance<Misere> &&
            glance<Trumps, Misere>(trick, baize, choice, killer.card())) {
            return choice.outcome();
        }

        Successes& successes = history_.find<Ply>(baize, legal);
        int width = trick.left > Widths::kExactEnding ? widths_.at(Ply) : 0;
        Cards card = killer.card() & choice.untried();
        if (Misere && card && successes.outshone(card, choice.untried(), trick.left)) card = 0;
        const auto settles = [&] {
            return choice.settles(card, play<Trumps, Misere, Ply>(trick, baize, card)) || --width == 0;
        };
        if (!card || !settles()) {
            Moves moves;
            if (choice.several() && !(card && trick.left <= kShortEnding))
                moves.score<Trumps && !Misere, Ply>(trick, baize, choice, successes);
            do card = moves.best(choice.untried());
            while (!settles());
            if (choice.succeeded()) killer.remember(card);
        }
        if (choice.succeeded()) {
            observer.chose(trick, baize, Ply);
            // A narrow search is only as good as its first cards, so nothing may bias them.
            if (!widths_.bits) successes.note(legal & ~choice.touching(), card, trick.left);
        }
        return choice.outcome();
    }

    // Before searching after any of the last hand's cards, sees whether the result of one is known already.
    template <bool Trumps, bool Misere>
    bool glance(const Trick& trick, const Baize& baize, Choice& choice, Cards first) {
        for (Cards rest = choice.untried(); rest; rest &= choice.untried()) {
            const Cards card = rest & first ? first : lowest(rest);
            rest ^= card;
            const auto known = gather<Trumps, Misere, false>(trick, after<Trumps>(baize, 3, card));
            if (!known) continue;
            meter_.tick();
            if (choice.settles(card, *known)) return true;
        }
        return false;
    }

    Deal deal_;
    Table table_;
    Killers killers_;
    History history_;
    Widths widths_;
    Meter& meter_;
};

}  // namespace partscore::PARTSCORE_CPU
