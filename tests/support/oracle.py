"""The same odds by icepool, which shares no code with ours."""

import icepool


def exploding(sides, depth):
    return icepool.d(sides).explode(depth=depth)


def pool(rolled, kept, depth=11):
    return exploding(10, depth).pool(rolled).highest(kept).sum()


def trait(sides, count=1, wild=6):
    return icepool.highest(*[exploding(sides, 22)] * count, *[exploding(wild, 22)] if wild else [])


def sums():
    d, fudge = icepool.d, icepool.Die([-1, 0, 1])
    return {
        "1d20+5": d(20) + 5,
        "8d6": 8 @ d(6),
        "60d6": 60 @ d(6),
        "4d6kh3": d(6).pool(4).highest(3).sum(),
        "2d20kl1": d(20).pool(2).lowest(1).sum(),
        "5d8dh2": d(8).pool(5).lowest(3).sum(),
        "5d4!dl2": exploding(4, 20).pool(5).highest(3).sum(),
        "3d6!kl2": exploding(6, 16).pool(3).lowest(2).sum(),
        "2d8!+3": 2 @ exploding(8, 14) + 3,
        "4dF": 4 @ fudge,
        "3d6rr1": 3 @ d(6).reroll([1], depth="inf"),
        "2d6ro1": 2 @ d(6).reroll([1], depth=1),
        "(d6+2)*d4-d8/2": (d(6) + 2) * d(4) - d(8) // 2,
        "-d6/4+d10": -d(6) // 4 + d(10),
        "10d10cs8": 10 @ d(10).map(lambda face: int(face >= 8)),
        "6d6kh2cs5": d(6).map(lambda face: int(face >= 5)).pool(6).highest(2).sum(),
    }


def error(ours, theirs):
    """The largest difference in the chance of reaching any total."""
    reached = zip(theirs.outcomes(), theirs.quantities(">="), strict=True)
    return max(abs(ours.at_least(total) - ways / theirs.denominator()) for total, ways in reached)
