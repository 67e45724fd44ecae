sea-gm = GM
sea-name = 7th Sea
    .command = /game 7sea
sea-first-steps =
    Pick a ready-made hero, or paste your own under `/sheet Name`.
    The GM makes foes with `/npc thugs 6@2 Soldiers`, and starts a fight with `/ini`.
sea-drama = { $count ->
    [one] 1 drama die
   *[other] { $count } drama dice
}
    .example = `drama`
sea-drama-spent = ✨ { $name } spends { $count ->
    [one] a drama die
   *[other] { $count } drama dice
} ({ $left ->
    [0] none
   *[other] { $left }
} left)
sea-drama-spent-secretly = ✨ { $name } spends { $count ->
    [one] a drama die
   *[other] { $count } drama dice
}
sea-ally = ally
sea-offer-roll = ✨ { $name }: add a drama die
    .command = /drama roll #{ $entry }
sea-offer-trait = { $trait }
    .command = /as { $name } roll { $trait }+{ $roll }
sea-not-a-pool = A drama die is added to a Roll & Keep roll, and that wasn't one.
sea-which-trait = With which trait? Put it first, as in `finesse+{ $knack }`.
sea-trait-and-knack = A roll takes one trait and one knack, as in `/r finesse+climbing`.
sea-unknown-trait = I know no trait, knack or macro called “{ $typed }”. For a knack that isn't on the sheet, put its trait first: `/r wits+{ $typed }`
sea-not-a-level = traits and knacks run from 1 to 5.
sea-settable = You can set `wounds 18/1`, `dramatic 1`, `prone`, `disarmed`, `offhand`, `surprised`, `dead`, `not prone`, `level 2`, `drama 2`, `Climbing 3` or `Defense 25`, or `remove` something.
sea-instead-benny = Here it is `/drama`.
sea-knacks = Knacks: { $items }
sea-defenses = Defense: { $armed } armed · { $unarmed } unarmed · { $firearms } against firearms
sea-defense-now = Defense now: { $number } ({ $why })
sea-defense-now-firearms = { $number } against firearms
sea-defense-why = { $which ->
    [armed] armed
    [unarmed] disarmed
    [off-hand] off hand
    [thugs] thugs' level
    [surprised] surprised
    [prone] prone
    [rising] rising
    [dazed] just woken
   *[other] unconscious
}
sea-defense-aided = Guards and effects still count for { $names }.
sea-actions-left = { $count ->
    [0] no actions left
    [one] 1 action left
   *[other] { $count } actions left
}
sea-squad-rolls-no-damage = Thugs roll no damage: each hit does what their weapons do.
sea-effect-misfit = Defense takes only a number, such as `+5`, and damage takes no raises.
sea-defense-armed = Defense, armed
sea-defense-unarmed = Defense, unarmed
sea-defense-firearms = Defense against firearms
sea-wounds = { $left ->
    [one] 1 wound left
   *[other] { $left } wounds left
}{ $dramatic ->
    [0] { "" }
   *[other] { " " }· { $dramatic } Dramatic
}
sea-wounds-left = { $left } left
sea-dramatic-in-all = ({ $count } in all)
sea-dramatic-wounds = { $count ->
    [one] 1 Dramatic Wound
   *[other] { $count } Dramatic Wounds
}
sea-squad = thugs { $count }@{ $level }
sea-rank-hero = hero
sea-rank-villain = villain
sea-rank-henchman = henchman
sea-state-crippled = crippled
sea-state-prone = prone
sea-state-disarmed = disarmed
sea-reach = range { $reach } (short { $short }, long { $long })
sea-firearm = firearm
sea-with-skill = with { $skill }
sea-difficulty-is = difficulty: { $name }
sea-reaches = reaches { $difficulty }, { $name }
sea-reaches-none = reaches no difficulty
sea-difficulty-5 = routine
sea-difficulty-10 = easy
sea-difficulty-15 = normal
sea-difficulty-20 = hard
sea-difficulty-25 = very hard
sea-difficulty-30 = heroic
sea-difficulty-35 = never done before
sea-difficulty-40 = never to be done again
sea-trait-brawn = Brawn
sea-trait-finesse = Finesse
sea-trait-wits = Wits
    .also = Wit
sea-trait-resolve = Resolve
sea-trait-panache = Panache
sea-knack-attack = Attack
sea-knack-parry = Parry
    .also = Block
sea-knack-footwork = Footwork
    .also = Dodge
sea-knack-climbing = Climbing
    .also = Climb
sea-knack-leaping = Leaping
    .also = Leap, Jump, Jumping
sea-knack-break-fall = Break Fall
    .also = Falling, Falls
sea-knack-stealth = Stealth
sea-knack-ambush = Ambush
sea-skill-fencing = Fencing
    .also = Sword
sea-skill-knife = Knife
sea-skill-heavy = Heavy Weapon
    .also = Heavy Weapons, Heavy
sea-skill-firearms = Firearms
    .also = Firearm, Pistol, Musket
sea-skill-brawling = Brawling
    .also = Pugilism, Dirty Fighting, Unarmed
sea-weapon-fencing-sword = Fencing sword
    .also = Sword, Sabre, Saber, Rapier, Cutlass
sea-weapon-knife = Knife
    .also = Knives, Dagger
sea-weapon-heavy = Heavy weapon
    .also = Heavy sword, Axe, Two-handed sword
sea-weapon-pistol = Pistol
sea-weapon-musket = Musket
sea-weapon-unarmed = Bare hands
    .also = Unarmed, Fists, Punch
sea-help-drama = Spend a drama die
    .details = It adds an exploding d10 to your last roll or its damage, moves an action, wakes you, or buys a story effect. `dd1` in a roll spends one beforehand. It then passes to the GM's pool.
    .examples =
        /drama
        /drama damage
        /drama earlier
        /drama later
        /drama wake
        /drama effect the rope holds
sea-examples-roll =
    /r finesse+climbing tn20 r1
    /r wits hard
    /r M+2k2
    /r 7k3 tn15
sea-examples-secret = /secret finesse+stealth
sea-examples-menu =
    /menu
    /menu Wilson
sea-examples-sheet =
    /sheet Inés ¶ Brawn 2, Finesse 3, Wits 3, Resolve 2, Panache 3 ¶ Knacks: Attack (Fencing) 3, Parry (Fencing) 3, Footwork 2 ¶ Gear: sword, pistol
    /sheet
    /sheet list
    /sheet rename Morris to Captain Morris
    /sheet give Morris to Beto
sea-examples-npc =
    /npc thugs 6@2 swords Sailors
    /npc villain Duke: finesse 4, attack 4, sword
    /npc henchman Bosun
    /npc hero Pilot
    /npc remove Wilson
sea-examples-weapon =
    /weapon
    /weapon cutlass M+2k2 with fencing
    /weapon blunderbuss 5k3 range20 short-5 long-15 firearm
sea-examples-give =
    /give Morris drama
    /give all drama 2
    /give Morris musket
    /give Morris 2 xp
sea-examples-set =
    /set Morris wounds 18/1
    /set Morris disarmed prone
    /set Morris climbing 4
    /set gm drama 3
sea-examples-as = /as Wilson roll wits+ambush tn15
sea-option-opposed = opposed
    .about = after a tie, +5; or +5 only if both passed; or always against 5 × the rival's trait
sea-option-excess = excess
    .about = damage past a Dramatic Wound
sea-value-escalate = escalate
sea-value-hold = hold
sea-value-trait = trait
sea-value-lost = lost
sea-value-carry = carry
sea-instead-soak = Here wounds aren't soaked. `/drama` has its own uses: see `/help drama`.
sea-instead-run = Here moving on a level is free, and going up is `/climb 1`.
sea-instead-duel = Here a duel is a fight: `/ini Name Other`.
sea-instead-defend = Here Defense is always on, and `/next` gives up the action.
sea-instead-aim = Here it is `/attack Name`.
sea-instead-gamble = Here it is `/vs Name wits Other wits`.
sea-instead-task = Here it is a roll, such as `/r wits tn20`.
sea-instead-dynamite = Here the GM deals a blast with `/damage Name 5k3`.
sea-instead-drink = Here the GM can use `/effect Name -5 rum 1h`.
sea-instead-hold = Here acting later costs a drama die: `/drama later`. `/next` gives up the action.
sea-not-holding = Here acting earlier costs a drama die: `/drama earlier`.
sea-plan-how = `/plan attack Name or Other, drama if it fails`
sea-plan-spends = What a plan spends here is a drama die: `drama if it fails`.
sea-plan-spend = { $count ->
    [one] a drama die if it fails
   *[other] up to { $count } drama dice if it fails
}
sea-examples-plan =
    /plan attack Soldiers r2; attack Wilson
    /plan attack Soldiers or Wilson, drama if it fails
    /as Wilson plan attack Morris always
    /plan
sea-not-your-turn = It is { $name }'s turn. Wait for yours, or go first with `/drama earlier`.
sea-too-many-actions = An action is one attack on one target. Against a squad, each raise fells one more: `r2`.
sea-too-many-raises = There aren't that many thugs. { $limit ->
    [0] The last needs no raise.
    [one] `r1` fells them all.
   *[other] `r{ $limit }` fells them all.
}
sea-target-out = { $name } is already down. Pick another target, or to finish them off, declare it: `/kill { $typed }`
    .plural = { $name } are already down. Pick another target, or to finish them off, declare it: `/kill { $typed }`
sea-initiative = 🎲 Initiative
sea-actions = { $count ->
    [one] 1 action
   *[other] { $count } actions
}
sea-panache = The number after a name is its Panache, from 1 to { $most }.
sea-attack-title = Attack on { $target }
sea-against = { $defense ->
    [armed] Defense, armed
    [unarmed] Defense, unarmed
    [firearms] Defense against firearms
    [off-hand] Defense, off hand
    [thugs] thugs
    [surprised] Defense 5, surprised
    [prone] Defense 5, prone
    [rising] Defense 5, rising
   *[other] Defense 5, helpless
}
sea-with-guards = +{ $bonus } guards
sea-off-hand = off hand −1k0
sea-was-disarmed = ❗ { $name } has been disarmed. `/set Name armed` mends that.
sea-modifier-short-range = short range
sea-modifier-long-range = long range
sea-modifier-two-pistols = two pistols
sea-modifier-guards = guards
sea-manoeuvre-other = 🤺 The manoeuvre on { $name } works.
sea-manoeuvre-disarmed = 🤺 { $name } is disarmed.
    .plural = 🤺 { $name } are disarmed.
sea-manoeuvre-prone = 🤺 { $name } is knocked down.
    .plural = 🤺 { $name } are knocked down.
sea-damage = Damage { $total }
sea-hits = { $count ->
    [one] 1 hit
   *[other] { $count } hits
} of { $each } wounds
sea-takes = 🩸 { $name } takes { $count ->
    [one] 1 wound
   *[other] { $count } wounds
}
sea-takes-dramatic = *{ $count ->
    [one] a Dramatic Wound
   *[other] { $count } Dramatic Wounds
}*
sea-treated = { $count ->
    [0] { $name } is no better. The next try is in a day.
    [one] { $name } recovers from a Dramatic Wound.
   *[other] { $name } recovers from { $count } Dramatic Wounds.
}
sea-roll-or-treat = A roll alone heals nobody. To treat the wound, it is `/heal { $typed }`.
sea-treats-nobody = to treat a wound, `/heal`
sea-offer-treat = 🩹 Treat { $patient }
    .command = /as { $name } heal { $roll }
sea-offer-only-roll = 🎲 Only roll
    .command = /as { $name } roll Wits+{ $roll }
sea-whom-first = A surgeon treats one at a time. Who is first?
sea-nobody-to-treat = No hero has a Dramatic Wound that can be treated today.
sea-treated-today = { $name } has been treated today. The next try is in { $hours } h, which the GM lets pass with `/time { $hours }h`.
sea-nothing-to-treat = { $name } has no Dramatic Wounds. Other wounds go when the scene ends.
sea-squad-surgery = Thugs have no wounds to treat. The GM stands them up with `/heal { $typed } 2`.
sea-which-surgeon = Who rolls? Say `/heal { $typed } by Name`. With no roll, it is `/heal { $typed } 1`.
sea-heal-by-raises = A surgeon heals one Dramatic Wound, and one more a raise: `/heal { $typed } r1`. Only the GM heals without a roll.
sea-falls-unconscious = 💥 { $name } falls unconscious.
sea-fall-unconscious = 💥 { $names } fall unconscious.
sea-felled = 💥 { $name }: { $count ->
    [one] 1 falls
   *[other] { $count } fall
} ({ $left ->
    [0] none
   *[other] { $left }
} left)
sea-squad-damage = Thugs have no wounds. Say how many fall: `/damage { $typed } 2`
sea-offer-damage = ✨ { $name }: a drama die to damage
    .command = /drama damage #{ $entry }
sea-offer-wake = ✨ { $name }: wake
    .command = /drama wake { $typed }
sea-wakes = 👁 { $name } wakes: Defense 5 this round, and until healed, any hit may kill.
sea-cannot-wake = { $name } isn't unconscious.
sea-is-unconscious = { $name } is unconscious, and can wake with `/drama wake`.
sea-not-unconscious = ❗ { $name } isn't unconscious. By the rules only the unconscious can be killed: `/attack` first.
sea-is-dead = { $name } is dead. The GM can overrule that with `/set { $typed } not dead`.
sea-doomed = a lethal blow at { $name }
sea-confirm-death = ⏳ This would kill { $name }. It is up to the GM: `/kill { $typed } confirm` or `/kill { $typed } no`
sea-offer-confirm = ☠️ GM: { $name } dies
    .command = /kill { $typed } confirm #{ $entry }
sea-offer-blow = 🎲 GM: roll against 5 to kill { $name }
    .command = /kill { $typed } roll #{ $entry }
sea-offer-spare = GM: { $name } lives
    .command = /kill { $typed } no #{ $entry }
sea-dies = ☠️ { $name } dies.
    .plural = ☠️ { $name } die.
sea-spared = { $name } lives.
sea-no-action-left = { $name } has no action left this round, and a drama die adds none.
sea-no-change = That wouldn't move { $name }'s action.
sea-acts-earlier = ⏩ { $name } acts earlier.
    .plural = ⏩ { $name } act earlier.
sea-acts-later = ⏪ { $name } acts later.
    .plural = ⏪ { $name } act later.
sea-state-dead = dead
sea-state-unconscious = unconscious
sea-state-woken = barely awake
sea-state-surprised = surprised
sea-state-rising = rising
sea-state-off-hand = off hand
sea-not-prone = { $name } isn't on the ground.
    .plural = { $name } aren't on the ground.
sea-rises = 🧍 { $name } gets up, with Defense 5 until their next action.
    .plural = 🧍 { $name } get up, with Defense 5 until their next action.
sea-stands = 🧍 { $name } gets up.
    .plural = 🧍 { $name } get up.
sea-climbs = ⬆️ { $name } goes up { $count ->
    [one] 1 level
   *[other] { $count } levels
}.
sea-goes-up = ⬆️ { $name } goes up from level { $start } to { $end }.
    .plural = ⬆️ { $name } go up from level { $start } to { $end }.
sea-goes-down = ⬇️ { $name } goes down from level { $start } to { $end }.
    .plural = ⬇️ { $name } go down from level { $start } to { $end }.
sea-drops = ⬇️ { $name } falls from level { $start } to { $end }.
    .plural = ⬇️ { $name } fall from level { $start } to { $end }.
sea-on-level = on level { $level }
sea-on-that-level = { $name } is on level { $level } already.
    .plural = { $name } are on level { $level } already.
sea-not-so-high = { $name } is only on level { $level }. If that is wrong: `/set { $typed } on level 4`
    .plural = { $name } are only on level { $level }. If that is wrong: `/set { $typed } on level 4`
sea-fall-how-far = { $name } is only on level { $level }. Say how many levels the fall is: `/fall 2`
sea-too-far = A move is { $limit } levels at most, and the highest is { $highest }.
sea-no-such-level = Levels go from 0 to { $highest }, and the floor is 1.
sea-level-or-threat = A squad's level is also its threat. For where it stands, `/set { $typed } on level 2`; for its threat, `/set { $typed } 6@2`.
sea-fails-to-climb = { $name } doesn't make it. If that is a fall: `/fall { $count }`
    .plural = { $name } don't make it. If that is a fall: `/fall { $count }`
sea-lands-well = 🛡 { $name } lands unhurt.
    .plural = 🛡 { $name } land unhurt.
sea-wins = 🏆 { $name } beats { $rival }.
    .plural = 🏆 { $name } beat { $rival }.
sea-tie = 🤝 A tie. Next turn it is against { $difficulty }.
sea-tie-again = 🤝 A tie. It goes on next turn.
sea-offer-again = Roll again
sea-command-vs = /vs
sea-command-surprise = /surprise
sea-contest = 🤝 { $name } against { $rival } goes on, at { $difficulty }.
sea-surprises = 😲 Surprised by { $name }, with Defense 5 for the first round: { $rivals }.
    .plural = 😲 Surprised by { $name }, with Defense 5 for the first round: { $rivals }.
sea-no-surprise = 👁 { $name } fails to surprise { $rival }.
    .plural = 👁 { $name } fail to surprise { $rival }.
sea-not-a-squad = { $name } isn't a squad of thugs. The squad comes first: `/guard Squad Master`
sea-guard-whom = Thugs guard a villain or a henchman.
sea-guards = 🛡 { $name }: guarding { $master }{ $bonus }
sea-guard-bonus = , at +{ $bonus } to attack, damage and Defense
sea-guarding = guarding { $name }
sea-guards-no-more = { $name }: no longer on guard.
sea-not-guarding = That squad ({ $name }) is guarding nobody.
sea-should-guard = ❗ That squad ({ $name }) is guarding { $master }, and by the rules doesn't act.
sea-wounds-refill = Ordinary wounds heal; Dramatic Wounds stay until healed.
sea-experience = ⭐ { $name }: +{ $gained } XP ({ $total } in all), and { $drama } for the next
sea-rank-bought = ⭐ { $name }: { $what } { $rank }, for { $cost } XP ({ $left } left)
sea-improves = ⭐ { $name } improves.
sea-stated-stays = ❗ The Defense that the sheet states stays as it was. `/set { $typed } Defense 25` changes it.
sea-advance-how = The next rank of a knack costs twice that rank, and of a trait five times: `/advance climbing`, `/advance finesse`, `/advance new dancing`.
sea-offer-rank = ⭐ { $what } { $rank } · { $cost } XP
    .command = /advance { $typed } { $rank }
sea-advance-unknown = The sheet has no trait or knack “{ $typed }”. To learn it: `/advance new { $typed }`
sea-advance-which = “{ $typed }” could be more than one. Which?
sea-advance-one = Buy one rank at a time.
sea-next-rank = Ranks are bought one at a time. The next is { $rank }, for { $cost } XP.
sea-highest-rank = That is at { $limit } already, the highest rank.
sea-experience-short = Rank { $rank } costs { $cost } XP, and { $name } has { $held }.
sea-cannot-advance = { $name } lacks the experience, or that is not the next rank.
sea-squad-advance = Thugs don't buy ranks.
sea-examples-advance =
    /advance Morris climbing
    /advance Morris brawn
    /advance Morris new dancing
sea-help-stand = Get up
    .details = In a fight it takes an action.
    .examples = /stand
sea-help-climb = Go up some levels
    .details = Finesse with Climbing or Leaping, against 5 a level. Everyone starts a scene on level 1, and `/set Morris level 2` changes that.
    .examples =
        /climb to 4
        /climb 2 with leaping
        /climb 2 to 4 r1
sea-help-descend = Go down some levels
    .details = One level is free. More are rolled as a climb, and take an action.
    .examples =
        /descend
        /descend to 1
sea-help-fall = Fall some levels
    .details = Finesse with Break Fall, against 5 a level, or a die of damage a level. With no number, it is to the floor.
    .examples =
        /fall 2
        /fall
sea-help-surprise = Try to surprise
    .details = One roll a side. The surprised have Defense 5 for the first round.
    .examples =
        /surprise Morris stealth vs Soldiers
        /surprise Wilson vs Morris Beto
sea-help-guard = Thugs guard their master (GM)
    .details = They don't act, and each adds its level to his attack, damage and Defense.
    .examples =
        /guard Soldiers Wilson
        /guard Soldiers off
sea-help-kill = Finish off the unconscious
    .details = It takes an action, and the GM confirms it, with a roll against 5 or with none.
    .examples =
        /kill Wilson
        /kill Wilson confirm
sea-examples-attack =
    /attack soldiers r5
    /attack Wilson sword r1 man2 f1
    /attack Wilson pistol dist20
    /attack Wilson two pistols long
    /attack Wilson offhand disarm with fencing
sea-examples-ini =
    /ini
    /ini Morris Wilson Sharks 3
sea-examples-vs =
    /vs Morris brawn Beto brawn
    /vs Morris finesse+climbing vs Wilson wits
sea-examples-damage =
    /damage Morris 12
    /damage Morris 4k2
    /damage Soldiers 2
sea-examples-heal =
    /heal Morris
    /heal Morris all
    /heal Morris by Beto r1
sea-examples-options =
    /options
    /options opposed trait
    /options excess carry
sea-odds-dramatic = A Dramatic Wound: *{ $chance }*
sea-examples-odds =
    /odds finesse+climbing tn15
    /odds Wilson r1
    /odds 7k3 tn15 chart
sea-examples-ask =
    /ask all wits tn15
    /ask Morris finesse+climbing tn20
sea-ready-1 = Leonor
    .about = duellist
    .sheet =
        Brawn 2, Finesse 3, Wits 3, Resolve 2, Panache 3
        Knacks: Attack (Fencing) 4, Parry (Fencing) 3, Footwork 2, Leaping 2
        Gear: fencing sword
sea-ready-2 = Gaspar
    .about = bosun
    .sheet =
        Brawn 4, Finesse 2, Wits 2, Resolve 3, Panache 2
        Knacks: Attack (Heavy weapons) 4, Parry (Heavy weapons) 2, Footwork 2, Climbing 3
        Gear: heavy weapon
sea-ready-3 = Nerea
    .about = spy
    .sheet =
        Brawn 2, Finesse 4, Wits 3, Resolve 2, Panache 2
        Knacks: Attack (Knife) 3, Parry (Knife) 2, Footwork 3, Stealth 4, Ambush 2
        Gear: knife
sea-ready-4 = Fermín
    .about = marksman
    .sheet =
        Brawn 2, Finesse 3, Wits 3, Resolve 3, Panache 2
        Knacks: Attack (Firearms) 4, Footwork 3, Ambush 3, Surgery 2
        Gear: musket
sea-ready-foes = thugs 6@2 swords Corsairs
sea-ready-hint = On your turn, tap a target, or ☰ for anything else: each raise fells one more thug. The GM taps for the NPCs.
sea-odds-secret-target = { $name }'s numbers are secret. Add the Defense that you guess, such as `tn25`.
sea-squad-how = Give a squad its number and level: `/npc thugs 6@2 Pirates` is six of level 2.
sea-group-hint = ❗ Each of these is a villain. For one squad of thugs instead, send `/undo` and `/npc thugs { $count }@2 { $name }`.
sea-size-small = small weapons
sea-size-normal = normal weapons
sea-size-large = large weapons
sea-size-huge = huge weapons
sea-size-firearm = firearms
sea-raises = { $count ->
    [one] 1 raise
   *[other] { $count } raises
}
sea-free-raises = { $count } free
sea-raises-disagree = The roll and its reason give different raises. Which is right?
sea-which-size = I don't know the weapon “{ $typed }”. What size is it?
