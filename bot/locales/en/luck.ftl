luck-none = There are no open rolls to go by yet.
luck-heading = 🍀 Average die (and a fair one's)
luck-line = { $name }: { $mean } ({ $fair }) in { $count ->
    [one] 1 die
   *[other] { $count } dice
    } · { $verdict }
luck-too-few = too few to tell
luck-ordinary = normal
luck-high = unusually high
luck-low = unusually low
luck-rate = With fair dice, I call someone's unusual less than 1 time in { $times }.
