help-welcome =
    🎲 I'm Pifia. I roll Savage Worlds, 7th Sea and ordinary dice, and show my working.
    Try `/r d8+w`, `/r 7k3 tn15` or `/r 2d6+3`.
    There is more in `/help`. Para jugar en español: `/idioma es`
help-footer =
    A roll needs no command: send `2d6+3` on its own, or put `[[7k3 tn15]]` in a sentence.
    See `/help dice` for the notation, or `/help roll` for one command.
help-commands-only = In this group I may be shown only commands. For rolls without one, make me an admin, or ask whoever hosts me to turn off privacy mode and add me again.
help-topic-dice =
    {"*"}Dice*
    `2d6+3` `d%` `4dF` `(d6+1)*2`
    `2d6!` explode · `4d6k3` `2d20kl` keep
    `2d6ro1` `2d6rr1` reroll · `10d10cs8` count
    `d20+5 tn15` target · `6x4d6k3` `d20; 2d6` several

    {"*"}Savage Worlds*
    `d8+w` with the wild die · `e6` an Extra
    `2d8+w-2 tn6` two shots at −2, target 6

    {"*"}7th Sea*
    `7k3 tn15` roll 7, keep 3, difficulty 15
    `r2` raises · `f1` free raise · `dd1` drama die
    `+1k1` `+5` `crippled` `unskilled`
    `7k3 vs 6@2 r2` attack thugs · `thugs 6@2 vs 25 swords` they attack

    Words after the roll are its label: `d20 # anything at all`

# For each command: a summary for the menus, details, and examples that the tests run.
help-roll = Roll dice
    .details = Words after the roll are its label. `/help dice` has the whole notation.
    .examples =
        /r 2d6+3
        /r 2d8!+w-2 two shots
        /r 7k3 tn15 r2 leap to the rigging
        /r 6x4d6k3
        /d20
help-thugs = A squad of 7th Sea thugs attacks
    .details = Give their number and level, and if you like the Defense to beat and their weapons.
    .examples =
        /thugs 6@2
        /thugs 6@2 vs 25 swords
help-help = Commands and examples
    .details = Name a command to see how it goes.
    .examples =
        /help
        /help roll
        /help dice
help-lang = Change the table's language
    .details = Commands work in both languages, whichever I answer in.
    .examples =
        /lang es
        /lang en
help-start = What I am, and what to try
    .details = Dice need no set-up at all.
    .examples = /start
