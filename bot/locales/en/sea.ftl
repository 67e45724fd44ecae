sea-name = 7th Sea
    .command = /game 7sea
sea-first-steps =
    Players: send `/sheet Name` with your sheet on the lines below, then try `/r finesse+climbing tn15`.
    GM: `/npc thugs 6@2 swords Soldiers` makes a squad.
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
sea-offer-roll = ✨ { $name }: add a drama die
    .command = /drama roll #{ $entry }
sea-offer-trait = { $trait }
    .command = /as { $name } roll { $trait }+{ $roll }
sea-not-a-pool = A drama die is added to a Roll & Keep roll, and that wasn't one.
sea-which-trait = With which trait? Put it first, as in `finesse+{ $knack }`.
sea-trait-and-knack = A roll takes one trait and one knack, as in `/r finesse+climbing`.
sea-unknown-trait = I know no trait, knack or macro called “{ $typed }”. For a knack that isn't on the sheet, put its trait first: `/r wits+{ $typed }`
sea-not-a-level = traits and knacks run from 1 to 5.
sea-settable = You can set `wounds 18/1`, `dramatic 1`, `prone`, `disarmed`, `not prone`, `drama 2`, `Climbing 3` or `Defense 25`, or `remove` something.
sea-instead-benny = Here it is `/drama`.
sea-knacks = Knacks: { $items }
sea-defenses = Defense: { $armed } armed · { $unarmed } unarmed · { $firearms } against firearms
sea-defense-armed = Defense, armed
sea-defense-unarmed = Defense, unarmed
sea-defense-firearms = Defense against firearms
sea-wounds = wounds { $left }/{ $dramatic }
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
    .also = Sword, Sabre, Saber, Rapier
sea-weapon-knife = Knife
    .also = Knives, Dagger
sea-weapon-heavy = Heavy weapon
    .also = Heavy sword, Axe, Two-handed sword
sea-weapon-pistol = Pistol
sea-weapon-musket = Musket
sea-weapon-unarmed = Bare hands
    .also = Unarmed, Fists, Punch
sea-help-drama = Spend a drama die
    .details = It adds an exploding d10 to your last roll, or buys a story effect. `dd1` in a roll spends one beforehand. It then passes to the GM's pool.
    .examples =
        /drama
        /drama effect the rope holds
sea-examples-roll =
    /r finesse+climbing tn20 r1
    /r wits hard
    /r M+2k2
    /r 7k3 tn15
sea-examples-secret = /secret finesse+stealth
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
