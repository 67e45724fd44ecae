roll-against = *{ $total }* against { $target }: { $outcome }
roll-success = { $raises ->
    [0] *success*
    [one] *success* with 1 raise
   *[other] *success* with { $raises } raises
}
roll-failure = *failure*
roll-fumble = *fumble*
roll-open = Total: *{ $total }*{ $raises ->
    [0] { "" }
    [one] , with 1 raise called
   *[other] , with { $raises } raises called
}
roll-stopped = Some dice were stopped: a die is thrown again { $die } times at most, and a message makes { NUMBER($message, useGrouping: 1) } throws at most.

roll-wild = wild { $die }
roll-confirming = fumble check { $die }
roll-results = { $successes ->
    [one] 1 success
   *[other] { $successes } successes
}: { $all }

roll-drama = drama { $dice }
roll-overflow = +{ $bonus } for dice past 10k10
roll-free-raises = +{ $bonus } for { $count ->
    [one] 1 free raise
   *[other] { $count } free raises
}
roll-raises = { $count ->
    [one] 1 raise
   *[other] { $count } raises
}
roll-unskilled = { $penalty } unskilled
roll-felled = { $count ->
    [0] no thug falls
    [one] 1 thug falls
   *[other] { $count } thugs fall
}
roll-hits = { $count ->
    [one] 1 hit
   *[other] { $count } hits
}
roll-wounds = { $count } wounds

# The words of the notation. The grammar must accept each of them.
roll-keep = k
roll-option-tn = tn
roll-option-r = r
roll-option-f = f
roll-word-thugs = thugs
roll-word-crippled = crippled
roll-word-unskilled = unskilled
roll-word-small = small
roll-word-normal = normal
roll-word-large = large
roll-word-huge = huge
roll-word-firearm = firearm
roll-command = r
roll-notation = `{ $notation }`
roll-in-secret = 🎲 { $name } rolls in secret.
roll-thugs-apart = Roll the thugs in a message of their own.
roll-pool-bonus-limit = That is too many: the limit is { $limit } dice or raises, more or fewer.
roll-pool-change = { $sign }{ $rolled }k{ $kept }
roll-modifier-gm = from the GM
roll-modifier-effect = { $name }
roll-modifier-typed = { "" }
roll-stands = { $total } stands
roll-one-here = Only one roll goes here. Set rolls apart with `;`.
