swade-name = Savage Worlds western
    .command = /game swade
swade-first-steps =
    Pick a ready-made hero, or paste your own under `/sheet Name`.
    The GM makes foes with `/npc Bandit x4`, and starts a fight with `/ini`.
swade-option-bennies = bennies
    .about = what each new hero, and the GM, starts with
swade-bennies = { $count ->
    [one] 1 benny
   *[other] { $count } bennies
}
    .example = `benny`
swade-benny-spent = 🍀 { $name } spends a benny ({ $left ->
    [0] none
   *[other] { $left }
} left)
swade-offer-roll = 🍀 { $name }: reroll
    .command = /benny reroll #{ $entry }
swade-fumble-stands = A fumble can't be rerolled.
swade-cannot-cheat = Only a Card Sharp can cheat, and only at Gambling, so { $name } can't here.
swade-unknown-trait = I know no trait or macro called “{ $typed }”. For a skill that isn't on the sheet: `/r { $typed } untrained`
swade-not-a-die = a trait is a d4, d6, d8, d10 or d12.
swade-not-a-weapon = no weapon can have those numbers.
swade-counted-once = ❗ The modifier of { $skill } is that of { $edge }, so it counts once.
swade-emblem = ❗ I took the symbol by the name to mean Wild Card. If it does not, paste it again with `(Extra)` after the name.
swade-not-a-number = this is a number, not a die.
swade-settable = You can set `wounds 1`, `fatigue 1`, `shaken`, `not shaken`, a state such as `prone`, `bleeding`, `dead`, `drunk`, `injuries 0`, `bennies 2`, `$50` or `Notice d8`, or `remove` something.
swade-instead-drama = Here it is `/benny`.
swade-skills = Skills: { $items }
swade-edges = Edges: { $items }
swade-hindrances = Hindrances: { $items }
swade-weapons = Weapons: { $items }
swade-natural-weapons = Natural weapons: { $items }
swade-abilities = Special abilities: { $items }
swade-powers = Powers: { $items }
swade-unlisted-skills = Unlisted skills: d{ $die }
swade-minor = minor
swade-major = major
swade-not-automated = not automated
swade-only-text = Not automated: { $items }
swade-which-weapon = with no weapon that I know
swade-carries-as = Strength d{ $die } for loads
swade-wild-card = Wild Card
swade-extra = Extra
swade-wounds = { $count ->
    [one] 1 wound
   *[other] { $count } wounds
}
swade-state-distracted = Distracted
swade-state-vulnerable = Vulnerable
swade-state-stunned = Stunned
swade-state-entangled = Entangled
swade-state-bound = Bound
swade-state-prone = prone
swade-state-aiming = aiming
swade-state-defending = defending
swade-modifier-distracted = Distracted
swade-modifier-prone = prone
swade-modifier-defending = defending
swade-gains-distracted = 😵 { $name } is Distracted: −2 to trait rolls.
swade-gains-vulnerable = 🎯 { $name } is Vulnerable: others have +2.
swade-gains-stunned = 💫 { $name } is Stunned: prone, Distracted, Vulnerable and unable to act.
swade-gains-entangled = 🪢 { $name } is Entangled: Vulnerable, and unable to move.
swade-gains-bound = 🪢 { $name } is Bound: Distracted, Vulnerable, and can only try to escape.
swade-gains-prone = ⬇️ { $name } is prone.
swade-gains-aiming = 👁 { $name } takes aim.
swade-gains-defending = 🛡 { $name } defends: +4 Parry until their next turn.
swade-shifted = { $name }'s { $number } includes { $modifiers }
swade-takes-aim-at = 👁 { $name } takes aim at { $target }.
swade-aim-at-one = Aim is taken at one target.
swade-aim-at-self = Name someone else to aim at.
swade-too-late-for-aiming = Aiming takes a whole turn standing still, and { $name } has already acted or moved.
swade-too-late-for-defending = Defending takes a whole turn, and { $name } has already acted or run.
swade-whole-turn-taken = { $name } has given this whole turn to aiming or defending.
swade-stands-up = ⬆️ { $name } stands up, for { $count } of Pace.
swade-not-prone = { $name } is not prone.
swade-cannot-stunned = { $name } is Stunned, and can neither move nor act.
swade-cannot-bound = { $name } is Bound, and can only try to escape.
swade-cannot-entangled = { $name } is Entangled, and cannot move.
swade-cannot-hold = { $name } cannot hold while Shaken or Stunned. `/next` ends the turn.
swade-still-stunned = 💫 { $name } is still Stunned. `/next` ends the turn.
swade-comes-round = 💪 { $name } is no longer Stunned, but is Vulnerable until their next turn ends.
swade-comes-round-raise = 💪 { $name } is no longer Stunned, but is Vulnerable until this turn ends.
swade-state-own-numbers = ❗ A state has its own modifier and its own end, and those are what count.
swade-help-defend = Defend for a whole turn
    .details = +4 Parry until your next turn starts. You may walk, but not run.
    .examples = /defend
swade-help-stand = Get up
    .details = It is free, and takes 2 of Pace.
    .examples = /stand
swade-examples-effect =
    /effect Beto -2 smoke 2 rounds
    /effect Bart vulnerable
    /effect Ana +2 parry
    /effect all +1 blessed 3h
    /effect Beto remove fog
swade-state-ends = { $name } is no longer { $state }.
swade-state-shaken = Shaken
swade-strength-short = Str
swade-agility-short = Agi
swade-shots-held = Shots { $count }
swade-weapon-parry = Parry { $bonus }
swade-min-strength = Min Str d{ $die }
swade-piercing = AP { $count }
swade-rate-of-fire = RoF { $count }
swade-to-hit = { $bonus } to hit
swade-powder = black powder
swade-modifier-written = on the sheet
swade-modifier-min-strength = Strength minimum
swade-modifier-untrained = untrained
swade-modifier-wounds = { $count ->
    [one] wound
   *[other] wounds
}
swade-modifier-nerves-of-steel = Nerves of Steel
swade-modifier-trademark-weapon = Trademark Weapon
swade-derived-pace = Pace
swade-derived-parry = Parry
swade-derived-toughness = Toughness
swade-derived-armour = Armour
    .also = Armor
swade-derived-size = Size
swade-derived-running-die = Running die
swade-trait-agility = Agility
    .also = Agi
swade-trait-smarts = Smarts
    .also = Sma
swade-trait-spirit = Spirit
    .also = Spi
swade-trait-strength = Strength
    .also = Str
swade-trait-vigor = Vigor
    .also = Vigour, Vig
swade-trait-academics = Academics
swade-trait-athletics = Athletics
swade-trait-battle = Battle
    .also = Tactics
swade-trait-boating = Boating
swade-trait-common-knowledge = Common Knowledge
    .also = General Knowledge
swade-trait-driving = Driving
swade-trait-fighting = Fighting
    .also = Fight
swade-trait-gambling = Gambling
swade-trait-healing = Healing
    .also = Medicine
swade-trait-intimidation = Intimidation
    .also = Intimidate
swade-trait-language = Language
    .also = Languages
swade-trait-notice = Notice
swade-trait-occult = Occult
swade-trait-performance = Performance
swade-trait-persuasion = Persuasion
    .also = Persuade
swade-trait-repair = Repair
swade-trait-research = Research
    .also = Investigation
swade-trait-riding = Riding
swade-trait-science = Science
swade-trait-shooting = Shooting
    .also = Shoot
swade-trait-stealth = Stealth
swade-trait-survival = Survival
swade-trait-taunt = Taunt
swade-trait-thievery = Thievery
swade-could-name = 💡 Not counted: { $names }. If { $count ->
    [one] it applies, add its name
   *[other] one applies, add its name
} to the roll.
swade-roll-fails = { $name } fails that without rolling.
swade-free-reroll = free reroll
swade-offer-free-reroll = 🎲 { $name }: reroll for free
    .command = /benny free #{ $entry }
swade-modifier-own-edge = { $name }
swade-edge = ⭐ *{ $name }*: { $bonuses }
swade-edge-sometimes = sometimes
swade-edge-removed = { $name } is now only text on the sheets.
swade-edge-too-many = A table can define { $limit } edges at most.
swade-edge-not-rolled = Pace, Parry and Toughness are not rolled, so they can't be “sometimes”. Use `/effect` for those.
swade-edge-unknown = This table has defined no edge called “{ $typed }”.
swade-edge-built-in = { $name } is in the rules, and can't be changed. Give yours another name.
swade-edges-built-in = The rules apply { $count } edges, hindrances and abilities: `/edge Alertness` says what one does. The GM defines another with `/edge Hawk Eye +2 notice`.
swade-goes-berserk = 😡 { $name } goes berserk. `/berserk calm` is a Smarts roll at −2 to end it.
swade-calms-down = 😮‍💨 { $name } calms down.
swade-fury-tires = 😡 The fury tires { $name }: { $fatigue }.
swade-no-berserker = { $name } doesn't have the Berserk edge.
swade-already-berserk = { $name } is berserk already. `/berserk calm` tries to end it.
swade-not-berserk = { $name } isn't berserk.
swade-cards-drawn = 🃏 { $cards }
swade-cards-discarded = 🃏 { $name } ({ $edges }) discards { $cards }.
    .plural = 🃏 { $name } ({ $edges }) discard { $cards }.
swade-card-better = 🃏 { $name }: { $new }, in place of { $old }.
swade-card-worse = 🃏 { $name } draws { $new }, and keeps { $old }.
    .plural = 🃏 { $name } draw { $new }, and keep { $old }.
swade-card-too-late = { $name } has no card left to play this round.
swade-card-count = Draw from 1 to { $most } cards.
swade-help-berserk = Go berserk, or calm down
    .details = For someone with the edge. Calming down is a Smarts roll at −2.
    .examples =
        /berserk
        /berserk calm
swade-help-card = Draw a card
    .details = From the initiative deck. For a new initiative card, use `/benny card`.
    .examples =
        /card
        /card 3
swade-help-edge = See or define an edge
    .details = The GM gives it bonuses to traits, Pace, Parry, Toughness, damage or all rolls, and it counts on every sheet that names it. With `sometimes`, only when its name is added to the roll.
    .examples =
        /edge Hawk Eye +2 notice
        /edge Night Owl +1 shooting and stealth sometimes
        /edge Alertness
        /edge
swade-to-trait = to trait rolls
swade-to-trait-rerolled = to a trait roll rerolled with a benny
swade-to-damage-rerolled = to damage rerolled with a benny
swade-to-bennies = to each session's bennies
swade-to-pace = Pace
swade-to-parry = Parry
swade-to-toughness = Toughness
swade-to-size = Size
swade-to-load = step of Strength for loads and minimums
swade-to-running = running
swade-to-running-die = step of the running die
swade-to-soak = to soak
swade-to-against-shaken = to recover from Shaken
swade-to-against-stunned = to recover from Stunned
swade-to-against-knockout = against knockout
swade-to-against-fatigue = against a habit's Fatigue
swade-to-against-fear = against Fear
swade-to-fear-table = on the Fear table
swade-to-resisting-taunt = resisting Taunt
swade-to-resisting-intimidation = resisting Intimidation
swade-to-natural-healing = to natural healing
swade-to-days-between-healing-rolls = days between its rolls
swade-when-named = if named
swade-ignores-wounds = ignores { $count } of wound penalty
swade-perk-free-reroll = a free reroll of { $to }
swade-perk-may-cheat = may roll { $to } twice, and a second fumble is caught
swade-perk-causes-fear = `/fear` with its name uses its penalty
swade-perk-fails = fails { $to }
swade-perk-craving = Vigor or Fatigue for each day without a dose
swade-perk-immune = immune to Fear and Intimidation
swade-perk-redraws-low-cards = redraws cards of 5 or less
swade-perk-shaken-twice-is-no-wound = a second Shaken is no wound
swade-perk-one-wound-a-hit = one wound a hit at most, unless the attacker has a joker
swade-does-reliable = a free reroll of Support
swade-does-soldier = Strength { $n1 } step up for loads and minimums; a free reroll of Vigor with `environment`
swade-does-hard-to-kill = no wound penalty on being incapacitated or bleeding out
swade-does-tough-as-nails = a Wild Card's limit of wounds is { $n1 } higher
swade-does-resilient = an Extra stays up with wounds, as many as { $n1 }
swade-does-liquid-courage = for an hour after a drink, Vigor { $n1 } step up, and ignores { $n2 } of wound penalty
swade-does-berserk = with `/berserk`: Strength { $n1 } step up, Toughness +{ $n2 }, ignores { $n3 } of wound penalty, Wild Attacks only, Fatigue in its 5th and 10th rounds; Smarts −{ $n4 } ends it
swade-does-grit = ignores { $n1 } of a Fear penalty
swade-does-strong-willed = +{ $n1 } resisting a Test with Smarts or Spirit
swade-does-level-headed = draws { $n1 } more for initiative, and keeps the best card
swade-does-hesitant = draws { $n1 } more for initiative, and keeps the worst card, or a joker
swade-does-calculating = on a card of 5 or less, the turn's first action ignores { $n1 } of penalties
swade-does-trademark-weapon = +{ $n1 } to hit with the weapon that it names, and to Parry if that is for melee
swade-does-dodge = −2 to shots at them, not added to cover
swade-does-block = +{ $n1 } Parry, and cancels as much of Gang Up
swade-does-marksman = with `still`, the turn's first single shot has +{ $n1 }, or ignores { $n2 } of range, cover, called shot or Scale
swade-does-steady-hands = no penalty for an unstable platform, and { $n2 } less for running
swade-does-rock-and-roll = with `still`, no recoil
swade-does-fan-the-hammer = `fan 4` fires up to 6 shots in one action
swade-does-improved-fan-the-hammer = fanning has { $n1 } less penalty
swade-does-double-tap = if named, a single shot has +1 to hit and damage
swade-does-rapid-fire = if named, one more shot in one attack a turn
swade-does-improved-rapid-fire = if named, one more shot in two attacks a turn
swade-does-frenzy = if named, two Fighting dice in one attack
swade-does-improved-frenzy = if named, three Fighting dice in one attack
swade-does-sweep = if named, one roll at −2 against all the targets
swade-does-first-strike = if named, a free attack a round on one who closes in
swade-does-improved-first-strike = if named, three free attacks a round on those who close in
swade-does-counterattack = if named, a free attack a round on one who misses
swade-does-improved-counterattack = if named, three free attacks a round on those who miss
swade-does-ambidextrous = no off-hand penalty; both weapons' Parry adds
swade-does-two-gun-kid = if named, the other hand's shot brings no penalty for one more action
swade-does-two-fisted = if named, the other hand's blow brings no penalty for one more action
swade-does-dead-shot = with a joker, the first ranged hit does double damage
swade-does-mighty-blow = with a joker, the first melee hit does double damage
swade-does-assassin = +{ $n1 } damage to the Vulnerable, or with the Drop
swade-does-giant-killer = +{ $n1 }d6 damage to those 3 Sizes larger or more
swade-does-martial-artist = +{ $n1 } unarmed; fists add a d4, or a step more; counts as armed
swade-does-martial-warrior = +{ $n1 } unarmed; fists add a d6, or two steps more; counts as armed
swade-does-brawler = +{ $n1 } Toughness; fists add a d4, or a step more
swade-does-bruiser = +{ $n1 } Toughness; fists add a d6, or two steps more
swade-does-swat = ignores { $n1 } of Scale penalty
swade-does-low-light-vision = no penalty for dim or dark
swade-does-infravision = half the penalty for light, unless the target is `cold`
swade-does-undead = +{ $n1 } Toughness; +{ $n2 } to recover from Shaken; ignores { $n3 } of wound penalty; called shots add no damage
swade-does-environmental-resistance = if named, +{ $n1 } to resist it and −{ $n2 } to the damage taken
swade-does-environmental-weakness = if named, −{ $n1 } to resist it and +{ $n2 } to the damage taken
swade-bonus-pace = Pace
swade-bonus-parry = Parry
swade-bonus-toughness = Toughness
swade-bonus-damage = damage
swade-bonus-all = all traits
    .also = all, everything, all rolls
swade-feature-alertness = Alertness
swade-feature-card-sharp = Card Sharp
    .also = Card Shark
swade-feature-liquid-courage = Liquid Courage
swade-feature-nerves-of-steel = Nerves of Steel
swade-feature-soldier = Soldier
swade-feature-trademark-weapon = Trademark Weapon
swade-feature-quick = Quick
swade-feature-level-headed = Level Headed
    .also = Levelheaded
swade-feature-improved-level-headed = Improved Level Headed
swade-feature-calculating = Calculating
swade-feature-luck = Luck
    .also = Lucky
swade-feature-great-luck = Great Luck
swade-feature-elan = Elan
swade-feature-no-mercy = No Mercy
swade-feature-combat-reflexes = Combat Reflexes
swade-feature-improved-nerves-of-steel = Improved Nerves of Steel
swade-feature-iron-jaw = Iron Jaw
swade-feature-hard-to-kill = Hard to Kill
swade-feature-tough-as-nails = Tough as Nails
swade-feature-tougher-than-nails = Tougher than Nails
swade-feature-brawny = Brawny
swade-feature-brawler = Brawler
swade-feature-bruiser = Bruiser
swade-feature-martial-artist = Martial Artist
swade-feature-martial-warrior = Martial Warrior
swade-feature-block = Block
swade-feature-improved-block = Improved Block
swade-feature-dodge = Dodge
swade-feature-improved-dodge = Improved Dodge
swade-feature-improved-trademark-weapon = Improved Trademark Weapon
swade-feature-marksman = Marksman
    .also = Markswoman
swade-feature-steady-hands = Steady Hands
swade-feature-double-tap = Double Tap
swade-feature-rapid-fire = Rapid Fire
swade-feature-improved-rapid-fire = Improved Rapid Fire
swade-feature-rock-and-roll = Rock and Roll!
    .also = Rock & Roll, Rock n Roll
swade-feature-dead-shot = Dead Shot
swade-feature-mighty-blow = Mighty Blow
swade-feature-ambidextrous = Ambidextrous
swade-feature-two-gun-kid = Two-Gun Kid
swade-feature-two-fisted = Two-Fisted
swade-feature-frenzy = Frenzy
swade-feature-improved-frenzy = Improved Frenzy
swade-feature-sweep = Sweep
swade-feature-first-strike = First Strike
swade-feature-improved-first-strike = Improved First Strike
swade-feature-counterattack = Counterattack
    .also = Counter Attack
swade-feature-improved-counterattack = Improved Counterattack
swade-feature-assassin = Assassin
swade-feature-giant-killer = Giant Killer
swade-feature-berserk = Berserk
swade-feature-fleet-footed = Fleet-Footed
swade-feature-command = Command
swade-feature-danger-sense = Danger Sense
swade-feature-brave = Brave
swade-feature-strong-willed = Strong Willed
swade-feature-attractive = Attractive
swade-feature-very-attractive = Very Attractive
swade-feature-charismatic = Charismatic
swade-feature-humiliate = Humiliate
swade-feature-reliable = Reliable
swade-feature-menacing = Menacing
swade-feature-healer = Healer
swade-feature-fast-healer = Fast Healer
swade-feature-mr-fix-it = Mr. Fix It
    .also = Mr Fixit, Mister Fix It, Ms Fix It
swade-feature-woodsman = Woodsman
    .also = Woodswoman
swade-feature-thief = Thief
swade-feature-fan-the-hammer = Fan the Hammer
swade-feature-improved-fan-the-hammer = Improved Fan the Hammer
swade-feature-grit = Grit
swade-feature-hesitant = Hesitant
swade-feature-bad-luck = Bad Luck
swade-feature-young = Young
swade-feature-slow = Slow
swade-feature-elderly = Elderly
swade-feature-obese = Obese
swade-feature-small = Small
swade-feature-anemic = Anemic
    .also = Anaemic
swade-feature-bad-eyes = Bad Eyes
swade-feature-one-eye = One Eye
swade-feature-one-arm = One Arm
swade-feature-hard-of-hearing = Hard of Hearing
swade-feature-clueless = Clueless
swade-feature-clumsy = Clumsy
swade-feature-mean = Mean
swade-feature-ugly = Ugly
swade-feature-outsider = Outsider
swade-feature-mild-mannered = Mild Mannered
swade-feature-tongue-tied = Tongue-Tied
swade-feature-thin-skinned = Thin Skinned
swade-feature-yellow = Yellow
swade-feature-phobia = Phobia
swade-feature-hardy = Hardy
swade-feature-resilient = Resilient
swade-feature-very-resilient = Very Resilient
swade-feature-fearless = Fearless
swade-feature-fear = Fear
swade-feature-undead = Undead
swade-feature-construct = Construct
swade-feature-swat = Swat
swade-feature-unstoppable = Unstoppable
swade-feature-low-light-vision = Low Light Vision
swade-feature-infravision = Infravision
swade-feature-environmental-resistance = Environmental Resistance
swade-feature-environmental-weakness = Environmental Weakness
swade-feature-habit = Habit
swade-odd-weapon = No weapon can have the numbers of “{ $typed }”. Write it like `Rifle (24/48/96, 2d8, AP 2)`.
swade-ammunition = ammunition
    .also = ammo, bullets, rounds, cartridges, shells, reloads
swade-weapon-derringer = Derringer
swade-weapon-colt = Colt
    .also = Revolver, Pistol, Peacemaker
swade-weapon-henry = Henry
    .also = Henry rifle
swade-weapon-winchester = Winchester
    .also = Rifle, Carbine
swade-weapon-shotgun = Shotgun
swade-weapon-knife = Knife
    .also = Knives, Bowie
swade-weapon-unarmed = Bare hands
    .also = Unarmed, Fists, Punch
swade-help-benny = Spend a benny
    .details = On the decision that waits for you, else on your last roll, or on what you name. The better roll stands, but a fumble can't be rerolled, and a fumbled reroll stands.
    .examples =
        /benny
        /benny reroll
        /benny damage
        /benny soak
        /benny shaken
        /benny card
swade-examples-roll =
    /r notice
    /r shooting colt -2 tn6
    /r vigor environment
    /r 2d6!+1
swade-examples-secret = /secret stealth
swade-examples-sheet =
    /sheet Dalia ¶ Agility d8, Smarts d6, Spirit d6, Strength d4, Vigor d6 ¶ Skills: Shooting d8, Notice d6 ¶ Gear: Colt, $40
    /sheet
    /sheet list
    /sheet rename Ana to Annie
    /sheet give Ana to Beto
swade-examples-npc =
    /npc Rustler x4
    /npc Rustler x4: shooting d8, toughness 6, colt
    /npc villain Slade: shooting d10, vigor d8
    /npc remove Bart
swade-examples-weapon =
    /weapon
    /weapon Gatling 24/48/96 2d8 ap2 rof3 powder
    /weapon Sabre Str+d6
    /weapon Sawn-off 5/10/20 3d6/2d6/d6 hit +2
swade-examples-give =
    /give Ana benny
    /give Ana $50
    /give Ana shotgun
    /give all 2 xp
swade-examples-set =
    /set Ana wounds 1
    /set Ana not shaken
    /set Ana notice d8
    /set Ana remove colt
    /set gm bennies 3
swade-examples-as =
    /as Bart roll notice
    /as Bandits roll stealth -2
swade-examples-options =
    /options
    /options bennies 3
    /options deck french
    /options gritty all
    /options published
swade-option-deck = deck
    .about = the cards for initiative
swade-option-jokers_wild = jokers_wild
    .about = a joker gives its whole side a benny each
swade-option-gritty = gritty
    .about = which wounds also injure
    .also = gritty damage
swade-value-spanish = spanish
swade-value-french = french
swade-value-d100 = d100
    .also = 1d100
swade-value-on = on
    .also = yes
swade-value-off = off
swade-value-powder = powder
swade-value-all = all
swade-instead-kill = Here anyone can be attacked with `/attack`, and the GM has `/set Name dead`.
swade-instead-climb = Here it is `/r athletics`.
swade-instead-fall = Here the GM deals it with `/damage Name 2d6`.
swade-instead-surprise = Here it is `/vs Name stealth Other notice`.
swade-instead-guard = Here the GM can use `/effect Name +2 guards`.
swade-joker = 🃏 joker (+2)
swade-rank-spanish = { $number ->
    [1] ace
    [10] knave
    [11] knight
    [12] king
   *[other] { $number }
}
swade-rank-french = { $number ->
    [1] ace
    [11] jack
    [12] queen
    [13] king
   *[other] { $number }
}
swade-card = { $rank } of { $suit ->
    [oros] coins
    [copas] cups
    [espadas] swords
    [bastos] clubs
    [spades] spades
    [hearts] hearts
    [diamonds] diamonds
   *[other] clubs
}
swade-shuffle-joker = 🔀 I shuffle the deck, since a joker came out.
swade-shuffle-empty = 🔀 I shuffle the deck, since it ran out.
swade-joker-bennies = 🍀 The joker gives each hero a benny.
swade-joker-bennies-gm = 🍀 The joker gives the GM { $count ->
    [one] a benny
   *[other] { $count } bennies
}.
swade-plan-how = `/plan attack Name or Other, benny if it fails`
swade-plan-spends = What a plan spends here is a benny: `benny if it fails`.
swade-plan-spend = { $count ->
    [one] a benny if it fails
   *[other] up to { $count } bennies if it fails
}
swade-not-your-turn = It isn't your turn: we are waiting for { $name }. The GM can move things on with `/next`.
swade-not-holding = Only someone who is holding, or has a joker, can step in. On your turn, `/hold` keeps your action.
swade-too-many-actions = A turn has one, two or three actions: `act2` or `act3`.
swade-same-action = ❗ That is the same action twice in a turn.
swade-too-many-shots = { $weapon } fires { $count ->
    [one] 1 shot
   *[other] { $count } shots
} an action at most.
swade-cover = Say how much cover, up to { $most }: `cover2`, `cover4`…
swade-target-out = { $name } is already out of action. Pick another target: `/attack Name`
swade-cannot-act = { $name } is out of action until healed: `/heal { $typed }`
swade-is-dead = { $name } is dead. The GM can overrule that with `/set { $typed } not dead`.
swade-decide-first = { $name } has wounds waiting. First `/soak` or `/accept` them.
swade-acts-shaken = ❗ { $name } is Shaken, and by the rules takes only free actions.
swade-shaken-cannot = { $name } is Shaken, and takes only free actions.
swade-shaken-next = `/benny shaken` ends that, and `/next` ends the turn.
swade-shaken-no-fight = `/benny shaken` ends that, and so does the end of the scene.
swade-attack-title = { $skill ->
    [shooting] Shooting at
    [athletics] Athletics, throwing at
   *[other] Fighting
} { $target } ({ $weapon })
swade-no-need = { $name } has no need to: { $target } is already down.
swade-damage = Damage { $total }
swade-modifier-arm = at the arm
swade-modifier-leg = at the leg
swade-modifier-hand = at the hand
swade-modifier-head = to the head
swade-modifier-vitals = to the vitals
swade-modifier-face = to the face
swade-modifier-joint = at a joint
swade-modifier-disarm = disarm
swade-modifier-wild = Wild Attack
swade-modifier-allies = allies
swade-modifier-gang-up = Gang Up
swade-modifier-drop = the Drop
swade-modifier-unarmed-foe = unarmed foe
swade-modifier-dim = dim light
swade-modifier-dark = darkness
swade-modifier-pitch-dark = pitch darkness
swade-modifier-offhand = off-hand
swade-modifier-mounted = unstable platform
swade-modifier-engaged = engaged
swade-modifier-nonlethal = nonlethal
swade-modifier-both-barrels = both barrels
swade-modifier-slugs = slugs
swade-modifier-fan-the-hammer = fanning
swade-modifier-melee = in melee
swade-modifier-scale = Scale
swade-modifier-prone-target = prone target
swade-modifier-vulnerable = Vulnerable target
swade-modifier-aim = Aim
swade-modifier-raise = raise
swade-one-of = Choose one: { $options }.
swade-needs-the-edge = That takes the edge { $options }.
swade-only-melee = “{ $options }” is only for Fighting, in melee.
swade-only-ranged = “{ $options }” is only for shooting or throwing.
swade-not-with-that = “{ $options }” can't be done with that weapon ({ $weapon }).
swade-used-up = { $options }: no more of that until the next round.
swade-free-attack-alone = { $options } is a free attack, and goes in a message of its own.
swade-too-long-for-melee = { $weapon } takes both hands, so it can't be fired in melee.
swade-options-idle = ❗ Not counted in this attack: { $options }.
swade-fanned-unskilled = ❗ Fanning takes the edge Fan the Hammer, so it is the GM's call.
swade-strayed = ❗ { $count ->
    [one] A stray shot
   *[other] { $count } stray shots
} may hit a bystander.
swade-knocked-out = 😵 { $name } is unconscious for { $hours ->
    [0] half an hour
    [one] an hour
   *[other] { $hours } hours
}.
swade-state-unconscious = unconscious
swade-is-unconscious = { $name } is unconscious. The GM can let `/time` pass, or `/set { $typed } not unconscious`.
swade-due-wakes = ⏳ { $name } comes round.
swade-drops-weapon = 🖐 { $name } drops the weapon.
swade-keeps-weapon = ✊ { $name } keeps hold of the weapon.
swade-blunt-weapon = club
    .also = staff, quarterstaff, mace, hammer, maul, warhammer, cudgel, baton, stick, cane, knuckles, sap, blackjack, butt, bat, chair, shovel
swade-option-ammo = ammo
    .about = guns run out, and need `/reload`
    .also = ammunition
swade-option-weapon_cap = weapon_cap
    .about = a melee weapon's die is no larger than Strength
swade-reload = Reload
swade-empty = { $weapon } { $left ->
    [0] is empty
   *[other] has { $left } left, and that takes { $needed }
}: `/reload`
swade-must-reload = { $name } has to `/reload` first.
swade-offer-reload = 🔫 Reload
    .command = /as { $name } reload { $weapon }
swade-now-empty = empty: `/reload`
swade-not-loaded = 🔫 Click. { $name }'s gun is not loaded.
swade-reloads = 🔫 { $name } reloads
swade-reload-goes-on = { $count ->
    [one] 1 more action
   *[other] { $count } more actions
} to go
swade-ammo-off = This table doesn't count ammunition. The GM can start with `/options ammo on`.
swade-nothing-to-load = { $name } has nothing to reload. I count the preset guns, and those that state their `Shots`.
swade-no-spare = { $name } has no ammunition left to load.
swade-help-reload = Reload a gun
    .details = With `/options ammo on`. Outside a fight it fills your guns. In one, each action loads one bullet, or a whole `magazine`. If you keep a count of bullets or cartridges, they come out of it.
    .examples =
        /reload
        /reload colt 2
swade-against-toughness = against Toughness { $toughness }{ $piercing ->
    [0] { "" }
   *[other] { " " }(after AP { $piercing })
}
swade-no-effect = 🛡 { $name } is unharmed.
swade-shaken = 💫 { $name } is Shaken.
swade-wounded = 🩸 { $name } takes { $count ->
    [one] 1 wound
   *[other] { $count } wounds
} ({ $total } in all)
swade-soaked = { $count } soaked
swade-soaked-all = 🛡 { $name } soaks it all, and is not Shaken.
swade-extra-out = 💥 { $name } is out of the fight
swade-extras-out = 💥 Out of the fight: { $names }
swade-blow-waits = ⏳ queued
swade-incapacitated = 💥 { $name } is incapacitated.
swade-bleeds = 🩸 { $name } is bleeding out, and rolls Vigor each turn.
swade-still-bleeding = 🩸 { $name } is still bleeding out: `/heal { $typed }`
swade-bleeding-dies = ☠️ { $name } dies.
swade-bleeding-holds_on = 🩸 { $name } holds on, still bleeding.
swade-bleeding-stabilises = 🩹 { $name } stops bleeding.
swade-stable = stops bleeding
swade-blow-queued = ⏳ This hit waits for { $name }'s earlier one.
swade-wounds-wait = { $name } may soak
swade-may-soak = ⏳ { $count ->
    [one] 1 wound
   *[other] { $count } wounds
} for { $name }, who may `/soak` with a benny, or `/accept`.
swade-must-accept = ⏳ { $count ->
    [one] 1 wound
   *[other] { $count } wounds
} for { $name }, with no benny left: `/accept`
swade-no-benny-to-soak = Soaking takes a benny, and { $name } has none. With none, wounds land at once.
swade-extras-do-not-soak = { $name } is an Extra, and only Wild Cards soak.
swade-soak-title = Vigor, to soak
swade-offer-soak = 🍀 { $name }: soak
    .command = /soak { $typed } #{ $entry }
swade-offer-unshake = 🍀 { $name }: end Shaken
    .command = /benny shaken { $typed } #{ $entry }
swade-offer-accept = { $name }: accept
    .command = /accept { $typed } #{ $entry }
swade-offer-pass = { $name }: pass
    .command = /accept { $typed } #{ $entry }
swade-offer-damage = 🍀 { $name }: reroll damage
    .command = /benny damage #{ $entry }
swade-offer-cheating = 🃏 { $name }: cheat
    .command = /gamble cheat #{ $entry }
swade-recovers = 💪 { $name } is no longer Shaken.
swade-still-shaken = 💫 { $name } is still Shaken, and can only move. `/next` ends the turn.
swade-still-shaken-in-group = 💫 { $name } is still Shaken, and can only move.
swade-shaken-in-turn = ⏳ { $name } may end Shaken with `/benny`.
swade-shaken-in-duel = ⏳ { $name } is Shaken, and may keep the shot with `/benny`, or `/accept` losing it.
swade-not-shaken = There is no being Shaken to end.
swade-runs = 🏃 { $name } runs { $working }{ $total }, at −2 to this turn's actions.
swade-run-working = Pace { $pace } + [{ $die }] ={" "}
swade-no-pace = { $name } has no Pace, so can't run.
swade-already-running = You have already run this turn.
swade-injured = 🦴 Injury { $dice }: { $injury }
swade-injury-groin = groin
swade-injury-arm = { $side ->
    [left] left
   *[other] right
} arm
swade-injury-leg = { $side ->
    [left] left
   *[other] right
} leg
swade-injury-eye = { $side ->
    [left] left
   *[other] right
} eye
swade-injury-agility = torso, Agility drops
swade-injury-vigor = torso, Vigor drops
swade-injury-strength = torso, Strength drops
swade-injury-smarts = head, Smarts drops
swade-injury-scar = head, a scar
swade-injury-heals = healed: { $injury }
swade-lame = lame ({ $level ->
    [1] minor
   *[other] major
})
swade-lasts-wound = until that wound heals
swade-lasts-all_wounds = until all wounds heal
swade-lasts-day = for 24 hours, or until healed
swade-lasts-forever = permanent
swade-healed = 🩹 { $name } heals { $count ->
    [one] 1 wound
   *[other] { $count } wounds
} ({ $left ->
    [0] none
   *[other] { $left }
} left)
swade-relieved = 💊 { $name } has a level less of Fatigue for 4 hours.
swade-treated-today = Medicine can be tried on { $name } only once a day.
swade-state-dead = dead
swade-state-incapacitated = incapacitated
swade-state-out = out of the fight
swade-state-bleeding = bleeding
swade-state-drunk = drunk
swade-fatigue = Fatigue { $count }
swade-modifier-fatigue = Fatigue
swade-modifier-drunk = drunk
swade-modifier-liquid-courage = Liquid Courage
swade-modifier-joker = joker
swade-modifier-actions = for { $count ->
    [2] two
   *[other] three
} actions
swade-modifier-running = running
swade-modifier-range = range
swade-modifier-cover = cover
swade-modifier-recoil = recoil
swade-modifier-weapon = weapon
swade-wins = 🏆 { $name } beats { $rival }{ $raises ->
    [0] { "" }
    [one] { " " }with 1 raise
   *[other] { " " }with { $raises } raises
}.
swade-tie = 🤝 { $name } and { $rival } tie.
swade-duel = 🌵 *{ $count ->
    [2] Duel
   *[other] Mexican standoff
}*: { $names }
swade-stare = the stare (Spirit)
swade-draw = the draw (Agility)
swade-stare-won = 👁 { $name }: +{ $bonus } to draw against { $rival }
swade-draw-order = 🔫 { $order }.
swade-fires-before = { $name } fires before { $rival }
swade-all-at-once = 🔫 The shots are simultaneous.
swade-loses-shot = { $name } loses the shot.
swade-duel-over = 🌵 The smoke clears. To fight on: `/ini { $names }`
swade-duel-off = 🌵 The duel is off.
swade-duel-against-whom = Who faces { $name }? As in `/duel { $typed } Bart`.
swade-no-duel-to-cancel = There is no duel to cancel.
swade-duel-under-way = A duel is under way. `/status` shows what it waits for, and `/duel cancel` ends it.
swade-choose-targets = Now pick your target in secret: tap a button, or send me `/aim Name` in private. Two names split your fire.
swade-offer-aim = 🎯 Aim at { $name }
    .command = /aim { $typed } #{ $entry }
swade-aims-at = 🎯 { $name } aims at { $targets }.
swade-aim-in-private = ❗ Everyone could read that. To change your target unseen, send me `/aim` in private.
swade-has-aimed = 🤫 { $name } has picked a target
swade-still-to-aim = Still to aim: { $names }
swade-aim-at = Aim at another duellist: { $names }.
swade-aim-final = An NPC's target can't be changed. For a player who isn't here: `/as Name aim Other`
swade-not-in-standoff = You have no character in this standoff.
swade-no-standoff = That standoff is over.
swade-gambling = 🃏 An hour of cards, at { $stake } a point
swade-pays = 💰 { $loser } pays { $winner } { $amount }
swade-owes = and still owes { $amount }
swade-breaks-even = { $names } { $count ->
    [one] breaks
   *[other] break
} even.
swade-cheats = 🃏 { $name } cheats.
swade-caught = 🚨 *caught cheating*
swade-game-open = 🃏 A game is open at { $stake } a point. In: { $names }. `/gamble join` sits down, and `/gamble go` deals.
swade-game-off = 🃏 The card game is off.
swade-offer-join = Join
    .command = /gamble join #{ $entry }
swade-offer-deal = Deal
    .command = /gamble go #{ $entry }
swade-opener-only = That is up to the GM, or whoever opened the game.
swade-gamblers = A card game takes from 2 to { $limit } players.
swade-task = ⏱ Task: { $tokens } of { $needed } tokens · round { $round } of { $rounds }
swade-task-how = Each has one roll a round, as in `/task { $skill }`.
swade-task-won = ✅ The task is done, with { $tokens } of { $needed } tokens.
swade-task-lost = ❌ Time is up, with { $tokens } of { $needed } tokens: the task fails.
swade-no-task = No task is under way. The GM starts one with `/task`.
swade-task-off = ⏱ The task is off.
swade-task-rolled = { $name } has had this last round's roll. The others have theirs, or the GM ends it with `/task next`.
swade-task-which-skill = With which skill? For example, `/task repair`.
swade-charge-set = 🧨 The charge is set.
swade-charge-not-set = 🧨 The charge isn't ready, but nothing blows up.
swade-goes-off = 🧨 The dynamite goes off! GM, say who is caught: `/dynamite blast { $typed }`
swade-may-go-off = 🧨 It may go off. GM, if so, say who is caught: `/dynamite blast { $typed }`
swade-offer-blast = 🧨 GM: it catches { $name }
    .command = /dynamite blast { $typed } #{ $entry }
swade-blast = 🧨 *Boom!*
swade-drinks = 🥃 { $name } drinks: −1 to Agility, Smarts and their skills for an hour.
swade-takes-dose = 💊 { $name } takes a dose.
swade-courage = 🥃 Liquid Courage for { $name }: Vigor is a step higher, and a wound is ignored
swade-courage-coming = Liquid Courage comes to { $name } next round
swade-craving-ends = The habit's Fatigue is gone
swade-craving = Vigor, a day with no dose
swade-due-sober = ⏳ { $name } sobers up.
swade-due-hangover = ⏳ Liquid Courage leaves { $name }, with a level of Fatigue for 4 hours.
swade-due-hangover_ends = ⏳ { $name }'s hangover is over.
swade-due-relief_ends = ⏳ { $name }'s medicine wears off: Fatigue { $fatigue }.
swade-due-injury_ends = ⏳ { $name }'s injury is gone: { $injuries }.
swade-due-craving = 😓 { $name } needs a dose: Fatigue { $fatigue }.
swade-worn-out = 💥 { $name } is incapacitated by Fatigue.
swade-bennies-reset = Each hero, and the GM, starts the next with { $amount }.
swade-death-waits = { $name } is about to die
swade-may-cling = ⏳ { $name } is about to die, and may roll Vigor again with a `/benny`, or `/accept`.
swade-must-die = ⏳ { $name } is about to die, with no benny left: `/accept`
swade-death-first = { $name } is about to die, and must first spend a `/benny` or `/accept`.
swade-offer-life = 🍀 { $name }: reroll to live
    .command = /benny life { $typed } #{ $entry }
swade-bennies-differ = { $name } starts with { $amount }
swade-option-published = published
    .about = The published game's options
swade-advances = { $count ->
    [one] 1 advance
   *[other] { $count } advances
}
    .example = `advance`
swade-career = Rank: { $rank } ({ $count } taken)
swade-career-novice = Novice
swade-career-seasoned = Seasoned
swade-career-veteran = Veteran
swade-career-heroic = Heroic
swade-career-legendary = Legendary
swade-advanced = ⭐ { $name }, advance { $number }: { $what }
swade-new-rank = 🎖 { $name } is now { $rank }.
swade-advance-drops = drops { $hindrance }
swade-advance-minor = { $hindrance } becomes minor
swade-advance-half-left = It also raises another skill that is below its attribute, or a new one: `/advance skill`
swade-advance-how = `/advance shooting`, `/advance notice stealth`, `/advance vigor`, `/advance edge Dodge` or `/advance hindrance Mean`
swade-no-advance = { $name } has no advance to spend. The GM gives one with `/give { $typed } advance`.
swade-advance-has-it = { $name } already has that edge.
swade-advance-too-much = That is more than one advance buys: an attribute, a skill at or above its attribute, or two below.
swade-advance-attribute = { $name } has raised an attribute too lately: it is once a rank, and every other advance at Legendary.
swade-advance-past-d12 = An advance raises no trait past d12.
swade-advance-gm-allows = The GM can allow it.
swade-offer-allow = GM: allow it
    .command = /advance { $typed } { $traits } allow
swade-examples-advance =
    /advance Ana shooting
    /advance Ana survival thievery
    /advance Ana edge Dodge
    /advance Ana rank Seasoned
swade-advance-lacks-it = { $name } doesn't have that hindrance.
swade-option-healing = healing
    .about = the golden hour, one try a healer, and natural healing as time passes
swade-option-rest = rest
    .about = each hour lifts a level of Fatigue
swade-modifier-no-kit = no kit
swade-natural-healing = Vigor, natural healing
swade-golden-hour = { $name }'s wounds are over an hour old, and only rest heals them now. The GM can overrule that with `/heal { $typed } 1`.
swade-one-try = { $healer } has already tried to heal those wounds of { $name }. Someone else can.
swade-fever = 💥 { $name } is incapacitated by a wound gone bad, and rolls Vigor every 12 hours.
swade-fever-lasts = 🌡 { $name } holds on.
swade-fever-ends = 🩹 { $name } wakes.
swade-rested = 💤 { $name } rests: Fatigue { $fatigue }.
swade-title-test = Test of { $target } ({ $skill })
swade-title-support = Support for { $target } ({ $skill })
swade-title-grapple = Grappling { $target } ({ $skill })
swade-title-escape = Breaking free ({ $skill })
swade-as-a-group = as a group
swade-group-of-extras = A group roll is for several Extras, as in `/as Bandits roll notice as a group`.
swade-resists = 🛡 { $rival } resists { $name }.
swade-resists-a-tie = 🛡 { $rival } resists { $name }: a tie goes to the defender.
swade-actor-first = Whoever acts spends their bennies first, and the defender has spent one since.
swade-unmoved = 🛡 { $name } knows no fear.
swade-test-needs-a-skill = A Test takes a skill that is linked to an attribute, such as Taunt. For any other opposed roll there is `/vs`.
swade-test-pick = ⏳ { $name } picks what { $target } is left: `/test distracted` or `/test vulnerable`
swade-test-pick-first = { $name } has first to pick what { $target } is left: `/test distracted` or `/test vulnerable`
swade-offer-distracted = { $name }: leave Distracted
    .command = /test distracted { $typed } #{ $entry }
swade-offer-vulnerable = { $name }: leave Vulnerable
    .command = /test vulnerable { $typed } #{ $entry }
swade-supported = 🤝 { $name } has { $value } to the next { $trait } roll
swade-support-in-all = { $value } in all
swade-support-fails = It is no help to { $name }.
swade-has-support = { $value } to { $trait } (Support)
swade-modifier-support = Support
swade-modifier-by-strength = by Strength
swade-crushes = 🤼 { $name } crushes { $target }.
swade-broke-free = 🤼 { $name } is free.
swade-grapple-too-large = { $name } is too large to grapple: two Sizes more is the most.
swade-grapple-bound = { $name } is already Bound. You can `/grapple { $typed } crush`, or `/grapple { $typed } release`.
swade-not-held = { $name } is neither Entangled nor Bound.
swade-not-holding-them = { $name } isn't grappling { $target }.
swade-escape-how = Breaking free is Athletics, or Strength at −2.
swade-against-fear = Spirit, against Fear
swade-modifier-fear = Fear
swade-modifier-heart-attack = heart attack
swade-face-fear = ⏳ { $name }, roll against Fear{ $penalty }: `/r spirit`
swade-face-nausea = ⏳ { $name }, roll against nausea{ $penalty }: `/r spirit`
swade-offer-fear = 🎲 { $name }: Spirit
    .command = /fear spirit { $typed } #{ $entry }
swade-sickened = 🤢 { $name } is Shaken, with Fatigue { $fatigue }.
swade-panics = 😱 { $name } panics, is Shaken, and flees
swade-fear-table = Fear table
swade-terror-adrenaline = adrenaline. As with a joker, add `+2` to this action and its damage
swade-terror-distracted = Distracted
swade-terror-vulnerable = Vulnerable
swade-terror-shaken = Shaken
swade-terror-marked = Stunned, and marked for life
swade-terror-hesitant = Hesitant for this scene
swade-terror-panic = panic
swade-terror-minor_phobia = gains a minor Phobia
swade-terror-major_phobia = gains a major Phobia
swade-terror-heart_attack = a heart attack
swade-heart-fails = 💔 { $name } is incapacitated, and dies in { $count ->
    [one] 1 round
   *[other] { $count } rounds
} without Healing at −4: `/heal { $typed }`
swade-revived = 🩹 { $name } comes round.
swade-help-test = Test a foe
    .details = A skill against its linked attribute. A win leaves them Distracted or Vulnerable, and a raise Shaken too. A tie goes to the defender.
    .examples =
        /test Bart taunt vulnerable
        /test Bart intimidation -1
swade-help-support = Support an ally's roll
    .details = +1 to their next roll of that trait, +2 with a raise, −2 on a fumble, and +4 at most. You roll the same trait, unless you name another.
    .examples =
        /support Beto shooting
        /support Beto persuasion with intimidation
swade-help-grapple = Grapple a foe
    .details = Opposed Athletics. A win leaves them Entangled; a raise or a second win, Bound. Then you can `crush` or `release` them.
    .examples = /grapple Bart
swade-help-escape = Break free
    .details = Athletics, or Strength at −2, against any grappler. With neither named, the better.
    .examples =
        /escape
        /escape strength
swade-help-fear = Call for a Fear roll (GM)
    .details = Each hero rolls Spirit, and I apply what follows. It is terror unless you say `nausea`. Name a creature that causes Fear to use its penalty.
    .examples =
        /fear all -2
        /fear Ana nausea
swade-heart-left = heart attack (rounds left: { $count })
swade-unnerved = 💫 { $name } is Shaken.
swade-unmoved-secret = 🛡 It has no effect on { $name }.
swade-advance-no-edge = { $typed } is no edge.
swade-help-soak = Soak wounds with a benny
    .details = A Vigor roll: the success and each raise cancel a wound.
    .examples = /soak
swade-help-run = Run
    .details = A d6 more of Pace, at −2 to this turn's actions.
    .examples = /run
swade-help-duel = A duel or a standoff (GM)
    .details = The stare, the draw and the shots. With three or more, targets are picked in secret. A gun may follow a name. `/duel cancel` calls it off.
    .examples =
        /duel Ana Bart
        /duel Ana Beto henry Bart
swade-help-aim = Take aim, or pick your target in a standoff
    .details = Aiming takes a whole turn. Your next turn's first shot gets +2, or ignores up to 4 of range, cover, called shot and Scale. In a standoff, send it in private; two targets split your fire.
    .examples =
        /aim Bart
        /aim Bart Beto
swade-help-gamble = An hour of cards for money
    .details = A stake opens a game to join; the GM can name the players and roll at once. A Card Sharp may `cheat`, before or after rolling.
    .examples =
        /gamble 10
        /gamble 10 Ana Beto
        /gamble 5 Ana cheat Beto Bart
swade-help-task = A dramatic task
    .details = The GM starts it, with tokens/rounds and a skill. Then `/task` rolls for it. The GM also has `next` and `cancel`.
    .examples =
        /task
        /task 6/4 repair Ana Beto
swade-help-dynamite = Handle dynamite
    .details = One Repair roll, or in a `hurry` a dramatic task. The GM deals the `blast`, of 2d6 or more.
    .examples =
        /dynamite Ana
        /dynamite hurry
        /dynamite blast Ana Beto 3d6
swade-help-drink = Have a drink
    .details = It also counts as a habit's dose. For one that isn't drink, say `dose`.
    .examples =
        /drink
        /drink dose
swade-examples-attack =
    /attack b2 colt medium
    /attack Bart knife -1 # a lunge
    /attack b3 colt dist30 cover2 running
    /attack b3 colt; attack b4 knife
    /attack Bart colt act2
    /attack Bart colt head dim damage+2
    /attack Bart knife wild 2 allies
swade-odds-shake = Shakes or worse *{ $chance }*
swade-odds-wound = wounds *{ $chance }*
swade-examples-odds =
    /odds shooting -2
    /odds b2 colt medium
    /odds notice chart
swade-must-aim = 🎯 { $name } has still to pick a target.
swade-examples-auto =
    /auto
    /auto soak always
    /auto shaken never
    /auto turn ask
swade-ready-1 = Jimena
    .about = gunslinger
    .sheet =
        Agility d10, Smarts d6, Spirit d6, Strength d4, Vigor d6
        Skills: Shooting d10, Fighting d4, Notice d6, Athletics d6, Stealth d6
        Edges: Nerves of Steel
        Gear: Colt, $40
swade-ready-2 = Silas
    .about = card sharp
    .sheet =
        Agility d6, Smarts d8, Spirit d8, Strength d4, Vigor d6
        Skills: Gambling d10, Shooting d6, Notice d8, Persuasion d8
        Edges: Card Sharp
        Gear: Derringer, $120
swade-ready-3 = Tobías
    .about = old soldier
    .sheet =
        Agility d6, Smarts d4, Spirit d6, Strength d8, Vigor d8
        Skills: Shooting d8, Fighting d8, Athletics d6, Repair d6, Notice d4
        Edges: Soldier
        Gear: Winchester, $25
swade-ready-4 = Odile
    .about = doctor
    .sheet =
        Agility d6, Smarts d8, Spirit d8, Strength d4, Vigor d6
        Skills: Healing d10, Shooting d6, Notice d8, Persuasion d6
        Gear: shotgun, $60
swade-ready-foes = Rustler x3: colt
swade-ready-hint = On your turn, tap a target, or ☰ for anything else. The GM taps for the NPCs.
swade-odds-secret-target = { $name }'s numbers are secret. Add the target that you guess, such as `tn6`.
swade-draw-bonus = +{ $bonus } against { $rival }
swade-too-many-cravings = So many characters have a habit that I can roll for only { $days ->
        [one] a day
       *[other] { $days } days
    } at a time.
swade-offer-shooting = Just roll Shooting
    .command = /as { $name } roll shooting { $bonus }
