help-welcome =
    🎲 I'm Pifia: I roll dice, and run a Savage Worlds western or 7th Sea.
    Try `/r d8+w` or `/r 7k3 tn15`, or start a game with `/game`.
    There is more in `/help`. En español: `/idioma es`
help-footer =
    `/help attack` explains one command, and `/help dice` the notation.
    A roll needs no command: send `2d6+3`, or put `[[d20]]` in a sentence.
    En español: `/idioma es`
help-commands-only = In this group I may be shown only commands. For rolls without one, make me an admin, or ask whoever hosts me to turn off privacy mode and add me again.
    .discord = Here I get only slash commands, buttons and mentions. For rolls inside a post, ask whoever hosts me to turn on the Message Content intent.
help-topic-dice =
    {"*"}Dice*
    `2d6+3` `d%` `4dF` `(d6+1)*2`
    `2d6!` explode · `4d6k3` `2d20kl` keep
    `2d6ro1` `2d6rr1` reroll · `10d10cs8` count
    `d20+5 tn15` target · `6x4d6k3` `d20; 2d6` several

    {"*"}Savage Worlds*
    `d8+w` with the wild die · `e6` an Extra
    `2d8+w-2 tn6` two shots at −2, target 6 · `s8 rof3` three

    {"*"}7th Sea*
    `7k3 tn15` roll 7, keep 3, difficulty 15 · `7k3 heroic`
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
help-secret = Roll for your eyes and the GM's
    .details = The table sees only that you rolled. The result comes in private.
    .examples = /secret d20+2
help-macro = Name a roll of yours
    .details = Macros are your own, and can use each other and your sheet. `/r colt+2` adds to one.
    .examples =
        /macro
        /macro colt 2d6!+1
        /macro remove colt
help-game = Start a game, or take a ready-made hero
    .details = Whoever starts it is its GM. Changing game asks first, and deletes nothing. `/game fight` sets the heroes against some ready-made foes.
    .examples =
        /game swade
        /game 7sea
        /game hero
        /game fight
help-sheet = Paste or show a sheet
    .details = Put the sheet on the lines below its name, or attach a text file. Send more under the same name to add to it; wounds and pools stay. Also: `list`, `notes`, `rename`, `give`, `claim`, `remove`.
    .examples = /sheet list
help-status = How everyone stands
    .details = Wounds, conditions and pools.
    .examples = /status
help-npc = Make or list NPCs (GM)
    .details = Give only what you care to. Made in private, an NPC keeps its numbers secret. Also: `rename`, `remove`, `hide`, `reveal`.
    .examples = /npc
help-weapon = List or define weapons
    .details = The GM defines them, and can `rename` or `remove` those.
    .examples = /weapon
help-give = Give money, gear or a reward
    .details = The GM awards anything, or with a minus takes it. A player hands over their own money or gear.
    .examples = /give all 2 xp
help-set = Change a number or a condition
    .details = Players change their own characters; pools are the GM's to set. It all shows in the history.
    .examples = /set all xp 0
help-count = Keep count of anything
    .details = A named number on a character, or on a thing with no sheet, which is the GM's to change. With a sign it goes up or down. `/give` and `/set` move counters too, and `remove` drops one.
    .examples =
        /count Triton hull 20
        /count
help-as = Act for a character
    .details = The GM acts for anyone. With only a name, you switch to another character of yours.
    .examples = /as Ana roll d6
help-again = Repeat your last roll or attack
    .details = As you typed it, with new dice. A secret roll stays secret.
    .examples = /again
help-luck = How each player's dice have fallen
    .details = Each one's average die beside a fair one's, and whether that is unusual. Only open rolls count.
    .examples = /luck
help-history = What has happened
    .details = Give how many entries, or one's number to see its dice. In private, a GM sees the secrets too.
    .examples =
        /history
        /history 30
        /history #1
help-undo = Take back the last change
    .details = The GM can go back several steps, or to an entry. A player takes back only their own last change, and never a roll.
    .examples =
        /undo
        /undo 2
        /undo #3
help-fix = Correct the last roll (GM)
    .details = It is played again with the same dice and a modifier or another target, or with real dice. `damage+2` corrects its damage, and `roll 2 -2` the second of several rolls. A Roll & Keep roll also takes `+1k1`, and the raises that it should have had: `r2`, `f1`.
    .examples =
        /fix -2
        /fix tn6
        /fix dice 5 3
help-gm = Add a GM, or hand over
    .details = If the GM has left, an administrator of the chat can name another. Also: `remove`.
    .examples =
        /gm
        /gm Ana
        /gm pass Ana
help-options = House rules and reminders
    .details = Anyone can look; the GM changes them.
    .examples =
        /options
        /options reminders 12h
        /options quiet 23-8 London
help-table = Pick the table for private commands
    .details = In private it lists yours. In a group it picks that one.
    .examples = /table
help-export = The table as a file
    .details = Only a GM's copy, sent in private, holds the secrets.
    .examples = /export
help-import = Restore a table from its file
    .details = Attach the file with this as its caption, or send this in reply to it.
    .examples =
        /import
        /import replace
help-forget = Delete the table for good
    .details = It asks first.
    .examples = /forget
help-attack = Attack
    .details = Name a target and a weapon, in any order. They are remembered, and so is the range. Narration goes below, or in a sentence of its own.
    .examples = /attack Bart colt
help-accept = Let a pending decision go ahead
    .details = It spends nothing. The GM can settle anyone's, by name.
    .examples = /accept
help-ini = Start a fight, or show the order
    .details = With no names everyone fights. Names need no sheets. In a fight, more names join it, and `remove` takes one out.
    .examples =
        /ini
        /ini Ana Beto Wolves
help-next = End the turn
    .details = A turn ends by itself after its actions.
    .examples = /next
help-hold = Hold your action
    .details = Take it later with `/act`, or just attack.
    .examples = /hold
help-act = Take a held action now
    .details = The GM can make anyone act now.
    .examples = /act Beto
help-end = End the scene (GM)
    .details = With `adventure`, the whole adventure. With `session`, the evening: in the western, that resets bennies.
    .examples =
        /end
        /end adventure
        /end session
help-advance = Spend an advance, or experience
    .details = In the western, on an edge, a skill, two skills below their attributes, an attribute once a rank, or a hindrance. The GM gives one with `/give Ana advance`, and can `allow` what the rules don't. In 7th Sea, a knack's next rank costs twice that rank in XP, and a trait's five times. With a duration, it passes time.
    .examples = /advance 2h
help-vs = An opposed roll
    .details = Name each side and what it rolls.
    .examples =
        /vs Ana strength Beto strength
        /vs Ana stealth -1 vs Bart notice
help-damage = Deal damage
    .details = It is taken as a hit's is.
    .examples =
        /damage Ana 12
        /damage Ana Beto 2d6 ap2 powder
help-heal = Heal someone
    .details = In the western it is your Healing roll. In 7th Sea it is Wits with Surgery, Medicine or First Aid, once a day for each patient. A GM who gives a number just heals that many.
    .examples =
        /heal Ana 1
        /heal Ana by Beto -1
help-effect = A named modifier (GM)
    .details = It applies to every roll of a trait, for some rounds, for some time, or until it is lifted. In the western it may name a state, or what it changes: Parry, Toughness, Pace, damage or a trait. In 7th Sea it may be dice or raises (`+1k1`, `f1`), and be on attacks, damage, Defense or a trait.
    .examples =
        /effect Beto -2 smoke 2 rounds
        /effect all +1 blessed 3h
        /effect Beto remove fog
help-time = Move the game clock (GM)
    .details = It tells what wore off.
    .examples =
        /time 24h
        /time 1h 30min
        /time
help-odds = The exact odds of a roll or an attack
    .details = It takes whatever `/roll` or `/attack` does. Add `chart` for a picture.
    .examples =
        /odds 7k3 tn15
        /odds d8+w-2 chart
help-group-play = In play: { $names }
help-group-gm = For the GM: { $names }
help-group-table = The table: { $names }
help-recap = What you missed, and what waits for you
    .details = It starts from the last thing that you did.
    .examples = /recap
help-plan = Leave your coming turns written
    .details = Dice are thrown when the turn comes. `then` starts the next turn, `or` gives a second choice and `always` repeats. Made in private, it is secret. `/plan cancel` drops it, and `/plan ask` calls on everyone who has none.
    .examples =
        /plan attack Bart colt then defend
        /plan attack Bart or Bandit 2 colt, benny if it fails
        /as Bart plan attack Ana always
        /plan
help-menu = Your character as buttons
    .details = Skills, attributes, weapons, actions and what you can spend. A GM's has the NPCs, the order and awards.
    .examples =
        /menu
        /menu Bart
help-auto = Standing orders, so that nobody waits for you
    .details = Each is `always`, `never` or `ask`. A GM's are for the NPCs too.
    .examples =
        /auto
        /auto turn ask
help-away = Leave your character to someone, or be skipped
    .details = With no more said, the GM plays it. A GM names the character first: `/away Beto skip`.
    .examples =
        /away
        /away Beto
        /away skip
        /away back
help-ask = Call for a roll (GM)
    .details = Each player gets a button.
    .examples =
        /ask all notice -2
        /ask Ana Beto vigor
