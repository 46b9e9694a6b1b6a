"""Changes to a style that keep its shares at a total of 1 in every hand."""

from dataclasses import replace
from fractions import Fraction
from typing import Any

from engine.black_eye.style import ALWAYS, Bid, Rule, Style, When, groups

LONGEST_DENOMINATOR = 1000


def with_bid(style: Style, place: int, **changes: Any) -> Style:
    return (*style[:place], replace(style[place], **changes), *style[place + 1 :])


def group_total(style: Style, place: int) -> Fraction:
    return sum((bid.share for bid in style if bid.when == style[place].when), Fraction(0))


def with_share(style: Style, place: int, share: Fraction) -> Style:
    """The other bids for the same hands make up the difference, in proportion."""
    others = [other for other in groups(style)[style[place].when] if other != place]
    rest = _scaled([style[other].share for other in others], group_total(style, place) - share)
    shares = {place: share, **dict(zip(others, rest, strict=True))}
    return tuple(
        replace(bid, share=shares[at]) if at in shares else bid for at, bid in enumerate(style)
    )


def with_new_bid(style: Style, place: int) -> Style:
    """One more bid for the same hands as this one."""
    when = style[place].when
    at = groups(style)[when][-1] + 1
    style = (*style[:at], Bid(Fraction(0), Rule("fixed", 1), Fraction(1, 2), when), *style[at:])
    return with_share(style, at, group_total(style, at) / 5)


def without_bid(style: Style, place: int) -> Style:
    style = with_share(style, place, Fraction(0))
    return (*style[:place], *style[place + 1 :])


def split(style: Style, place: int, first: When, second: When) -> Style:
    """This bid's group becomes two, which start out alike."""
    places = groups(style)[style[place].when]
    copies = [replace(style[at], when=when) for when in (first, second) for at in places]
    rest = [bid for at, bid in enumerate(style) if at not in places]
    return (*rest[: places[0]], *copies, *rest[places[0] :])


def used_everywhere(style: Style, place: int) -> Style:
    """This bid's group alone, in every hand."""
    kept = [style[at] for at in groups(style)[style[place].when]]
    shares = _scaled([bid.share for bid in kept], Fraction(1))
    return tuple(
        replace(bid, share=share, when=ALWAYS) for bid, share in zip(kept, shares, strict=True)
    )


def with_boundary(style: Style, place: int, most: int) -> Style:
    """Moves the top of this bid's range of cards, and the bottom of the range above it."""
    old = style[place].when

    def moved(when: When) -> When:
        if old.half and when.half not in ("", old.half):
            return when
        if when.fewest == old.most + 1:
            return when._replace(fewest=most + 1)
        return when._replace(most=most) if when.most == old.most else when

    return tuple(replace(bid, when=moved(bid.when)) for bid in style)


def _scaled(shares: list[Fraction], total: Fraction) -> list[Fraction]:
    weights = shares if any(shares) else [Fraction(1)] * len(shares)
    factor = total / sum(weights)
    scaled = [weight * factor for weight in weights]
    if max(share.denominator for share in scaled) > LONGEST_DENOMINATOR:
        # Many edits would grow the fractions without end, so round down and top up the largest.
        scaled = [
            Fraction(int(share * LONGEST_DENOMINATOR), LONGEST_DENOMINATOR) for share in scaled
        ]
        scaled[scaled.index(max(scaled))] += total - sum(scaled)
    return scaled
