from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property

from partscore.cards import Seat
from partscore.rules.auction import Auction, PartnershipAuction
from partscore.rules.contract import Contract
from partscore.rules.dealing import Dealing
from partscore.rules.play import Play
from partscore.rules.seating import Seating, defender_leads
from partscore.rules.strain import NATURAL_STRAINS, NO_TRUMP, NULLO, Strain


def every_contract(contract: Contract) -> bool:
    return True


@dataclass(frozen=True)
class Rules:
    """How one board is dealt, bid and played. The defaults are contract bridge."""

    dealing: Dealing = field(default_factory=Dealing)
    auction: type[Auction] = PartnershipAuction
    seating: Callable[[Seat, Seat], Seating] = defender_leads
    """Given declarer and dummy."""
    is_played: Callable[[Contract], bool] = every_contract
    reversed: bool = False
    nullos: bool = False
    nullos_below: Strain = NO_TRUMP

    @cached_property
    def strains(self) -> tuple[Strain, ...]:
        """From the lowest."""
        strains: list[Strain] = []
        for strain in NATURAL_STRAINS:
            if self.nullos and strain == self.nullos_below:
                strains.append(NULLO)
            strains += [strain, strain.twin()] if self.reversed else [strain]
        return tuple(strains)

    @property
    def seats(self) -> tuple[Seat, ...]:
        """The seats at which players sit."""
        return self.auction.seats

    @property
    def partnerships(self) -> tuple[tuple[Seat, Seat], ...]:
        """Empty where each plays for themselves."""
        return self.auction.partnerships

    @property
    def has_alliances(self) -> bool:
        """Whether the auction decides who is declarer's partner."""
        return self.auction.dummy_of(self.seats[0]) is None

    def play_after(self, auction: Auction) -> Play | None:
        """The play before the opening lead, if the auction has ended in a contract that is played."""
        if not auction.is_over or auction.contract is None or not self.is_played(auction.contract):
            return None
        return Play.start(auction.contract.strain, self.seating(*auction.bidding_side))
