notation-as-command = `/{ $command } { $roll }`
notation-meant = Did you mean `{ $hint }`?
notation-meant-one-of = Did you mean one of these?

# One message for each code of NotationError. An example is shown when there is no hint.
notation-empty = There is nothing to roll.
    .example = Try `2d6+3`, `d8+w` or `7k3 tn15`.
notation-no-dice = I see no dice there.
    .example = Try `2d6+3`, `d8+w` or `7k3 tn15`.
notation-half-a-pool = A number is missing: a pool is the dice rolled and the dice kept, as in `7k3`.
notation-unexpected = I don't understand this part, so I rolled nothing:
    .example = Rolls look like `2d6+3`, `d8+w` or `7k3 tn15`. A label goes after `#`.
notation-incomplete = The roll stops short:
notation-unclosed-bracket = A bracket is left open:
notation-notation-in-label = This looks like part of the roll, but it would only be a label:
    .example = Put it right after the dice, or start the label with `#`.
notation-ambiguous-reroll = That could be a reroll or a raise. To reroll, write `ro` (once) or `rr` (until it changes). Raises are called on pools, as in `7k3 r1`.
notation-ambiguous-target = That could compare the total (`tn`) or count the dice that reach it (`cs`).
notation-ambiguous-comparison = Dice bots differ on `>`: “more than” or “at least”, for the total (`tn`) or for each die (`cs`).
notation-ambiguous-x = That `x` could multiply, make the dice explode, or repeat the roll.
    .example = `3d6*5` multiplies, `3d6!` explodes on the top face only, and `5x3d6` rolls five times.
notation-unknown-option = This looks like an option of another dice bot. I don't have it, so I rolled nothing:
    .example = I have `!`, `kh3`, `kl1`, `dl1`, `ro1`, `rr1` and `cs8`. If it is a label, put `#` before it.
notation-explodes-on-top = That die explodes only on its top face, { $limit }:
notation-group-not-a-trait = Between braces I only read a trait roll: two exploding dice with the same modifier, keeping the higher.
    .example = For example, `{"{"}1d8!,1d6!{"}"}kh1+2`, which is `d8+w+2`.
notation-misplaced-rate-of-fire = A rate of fire goes with a trait roll:
    .example = For example, `d8+w rof3`, or `e8 rof3` for an Extra.
notation-repeated = This part is given twice:
notation-zero = This number must be 1 or more:
notation-endless = A one-sided die would be thrown again forever:
notation-no-such-face = That die only goes up to { $limit }:
notation-fudge-option = Fudge dice can be kept or dropped, but not exploded, rerolled or counted:
notation-keeps-too-many = You can't keep more dice than you roll:
notation-drops-all = That would drop every die:
notation-division-by-zero = This could divide by zero:
notation-term-after-target = I can't tell whether this changes the roll or the target:
    .example = Put the target last, as in `d20+5 tn15`.
notation-misplaced-wild-die = The wild die is added to plain trait dice, with nothing else done to it:
    .example = For example, `d8+w` or `2d8+w-2`.
notation-raises-not-called = On a trait roll raises are earned, one for each 4 over; they aren't called:
notation-squad-expected = I need how many thugs there are, and their level:
    .example = `thugs 6@2` is six thugs of level 2.
notation-thug-level = Thugs' levels run from 1 to { $limit }:
notation-too-many-raises = There aren't that many thugs. { $limit ->
    [0] The last one needs no raise:
    [one] 1 raise fells them all:
   *[other] { $limit } raises fell them all:
}
notation-too-long = That is too long: the limit is { NUMBER($limit, useGrouping: 1) } characters.
notation-too-many-rolls = That is too many rolls: the limit is { $limit } rolls a message.
notation-too-many-dice = That is too many dice: the limit is { NUMBER($limit, useGrouping: 1) } dice a message.
notation-number-too-large = This number is too large: the limit is { NUMBER($limit, useGrouping: 1) }.
notation-too-deep = The brackets go too deep: the limit is { $limit } levels.
notation-result-too-large = This step could come to too much: the limit is 10^15.
notation-several-rolls = Odds are for one roll at a time:
notation-odds-too-slow = Those odds would take too long to work out: the limit is about { $limit } second.
notation-odds-too-large = Those odds would take too much memory: the limit is { $limit } MB.
