"""The private reason for a call: what really decided it."""

from partscore.robots.bidding.choice import Choice, Look, Weighed
from partscore.robots.bidding.margins import NULLO_FIT, margins
from partscore.robots.bidding.teaching import what_decides
from partscore.rules import ACCEPT, DECLINE, DOUBLE, PASS, REDOUBLE, Bid, Call

_A_TOSS_UP = 0.1
"""In IMPs."""
_VERBS: dict[Call, str] = {
    PASS: "passing",
    DOUBLE: "doubling",
    REDOUBLE: "redoubling",
    ACCEPT: "accepting",
    DECLINE: "declining",
}


def reason(choice: Choice) -> str:
    parts = what_decides(choice.candidates, choice.call)
    if choice.look is not None:
        best, *others = choice.look.weighed
        parts += [_prospects(choice, choice.look), *(_compared(choice, best, rival) for rival in others[:1])]
    return "; ".join(parts)


def _prospects(choice: Choice, look: Look) -> str:
    call, state = choice.call, choice.candidates.state
    meaning, after = choice.candidates.reading.meaning(call), state.auction.after(call)
    if meaning.forcing or meaning.artificial or "take-out" in meaning.flags:
        return "partner's answer will help to choose the contract"
    if after.bid is None or after.declarer is None:
        return "no bid is worth more than passing"
    tricks = look.simulation.tricks(after.bid.strain, after.declarer) @ look.weights
    chance = look.simulation.chance(after.bid, after.declarer) @ look.weights
    whose = "" if isinstance(call, Bid) else f"{'our' if state.is_ours else 'their'} {after.bid.label}: "
    return f"{whose}about {tricks:.1f} tricks; makes {chance:.0%}"


def _compared(choice: Choice, best: Weighed, rival: Weighed) -> str:
    name, lead = named(rival.call), best.gain - rival.gain
    if lead > _A_TOSS_UP:
        return f"about {choice.comparison.worded(lead)} better than {name}"
    if best.merit - rival.merit <= _A_TOSS_UP or lead > -_A_TOSS_UP:
        return f"{name} is a close second"
    # The simulation preferred the rival, so a margin decided.
    costs = {
        trait: margins().get(trait, 0) * (rival.traits.get(trait, 0) - best.traits.get(trait, 0))
        for trait in best.traits | rival.traits
    }
    trait = max(costs, key=costs.__getitem__)
    lesson = "worse" if margins()[trait] > 0 else "better"
    figure = choice.comparison.worded(-lead)
    if trait == NULLO_FIT:
        return f"{name} looks {figure} better, but robots like to play a nullo when the cards suit one"
    return f"{name} looks {figure} better, but {trait} tends to turn out {lesson} than it looks"


def named(call: Call) -> str:
    return call.label if isinstance(call, Bid) else _VERBS[call]
