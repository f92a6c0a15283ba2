"""A game in a few words and three cards, worked out from its parts so that house rules are covered too."""

from partscore.cards import SEATS
from partscore.games import Game
from partscore.rules import Contract
from partscore.rules.dealing import ExposedByBids
from partscore.rules.seating import declarer_leads
from partscore.rules.strain import CLUBS, SPADES


def headcount(game: Game) -> str:
    counts = game.player_counts
    return f"{counts[0]} to {counts[-1]} players" if len(counts) > 1 else f"{counts[0]} players"


def emblem(game: Game) -> list[str]:
    """Three cards for the menu. An empty text is a card face down."""
    rules, method = game.rules, game.scoring.method
    choices = (
        (rules.dealing.discards, ["", "", "D3"]),
        (rules.dealing.faces_cards, ["HQ", "", "SA"]),
        (len(rules.seats) < len(SEATS), ["", "", ""]),
        (rules.has_alliances, ["CJ", "HJ", "SJ"]),
        (rules.reversed, ["C2", "H2", "S2"]),
        (rules.nullos, ["D4", "C3", "H2"]),
        (_pays_by_level(game), ["DT", "CT", "HT"]),
        (method.needs_hcp, ["DJ", "CQ", "HK"]),
        (method.numbers_boards, ["SQ", "SQ", "SQ"]),
        (method.deals, ["C4", "S4", "D4"]),
    )
    return next((cards for applies, cards in choices if applies), ["SQ", "HK", "SA"])


def guide(game: Game) -> list[tuple[str, str]]:
    """What a bridge player must know before a first deal, as headings and sentences."""
    return [*_dealing(game), *_bidding(game), *_scoring(game)]


def _dealing(game: Game) -> list[tuple[str, str]]:
    rules, dealing = game.rules, game.rules.dealing
    points = []
    if len(rules.seats) < len(SEATS):
        points.append(("Bid for the dummy", "Each plays alone. The last bidder takes the dummy; the other two defend."))
    if dealing.discards:
        dealt = f"You are dealt {dealing.sizes[0]} cards, and give {dealing.discards} face down to the dummy."
        points.append(("Build the dummy", f"{dealt} These rules are a reconstruction."))
    if isinstance(dealing, ExposedByBids):
        points.append(("Bids turn cards up", "Each bid or double faces as many of dummy's cards as its level."))
    elif dealing.faces_cards:
        points.append(("Six cards show", "Everyone sees six of dummy's cards before the bidding."))
    if dealing.goulashes:
        goulash = "A lower contract, or a pass-out, brings a goulash: the cards are dealt again unshuffled."
        points.append(("Only games are played", goulash))
    if game.most_waiting:
        points.append(("Taking turns", "With four or five players, declarer sits out the next deal."))
    return points


def _bidding(game: Game) -> list[tuple[str, str]]:
    rules, points = game.rules, []
    if rules.has_alliances:
        offer = "A bid goes round the table, and the first to accept it is your ally and dummy."
        points.append(("No fixed partners", f"{offer} If all three decline, it is void."))
        lead = "Declarer" if rules.seating is declarer_leads else "The first defender on declarer's left"
        points.append(("Nobody changes seats", f"{lead} makes the opening lead, and allies may sit side by side."))
    if rules.reversed:
        twin = "Every bid has a reversed twin just above it. In a reversed contract twos are high and aces low."
        points.append(("Twos can be high", twin))
    if rules.nullos:
        nullo = "A nullo has no trumps, and you try to lose: 1 nullo may win six tricks at most, and 7 nullos none."
        points.append(("Bid to lose", f"{nullo} It ranks just below {rules.nullos_below.label}."))
    return points


def _scoring(game: Game) -> list[tuple[str, str]]:
    method, scale = game.scoring.method, game.scoring.scale
    points = []
    if _pays_by_level(game):
        points.append(("The level sets the price", "Every odd trick scores ten times the level bid, in any strain."))
    if method.has_line:
        rubber = f"{scale.game} below the line is a game, and makes you vulnerable. Two games win the rubber."
        points.append(("First to two games", rubber))
    elif method.numbers_boards:
        points.append(
            ("Every board stands alone", "Its number sets the dealer and who is vulnerable. Nothing carries.")
        )
    else:
        carried = "Part-scores add up toward game." if method.carries_part_scores else "Each is scored on its own."
        points.append(("Four deals", f"Nobody is vulnerable, then each side in turn, then both. {carried}"))
    if method.needs_hcp:
        target = "The side with more high-card points owes a score to match. The difference is turned into IMPs."
        points.append(("Beat the target", target))
    return points


def _pays_by_level(game: Game) -> bool:
    trick_score = game.scoring.scale.trick_score
    return trick_score(Contract(1, CLUBS)) == trick_score(Contract(1, SPADES))
