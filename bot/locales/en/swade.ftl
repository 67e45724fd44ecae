swade-name = Savage Worlds western
    .command = /game swade
swade-first-steps =
    Players: send `/sheet Name` with your sheet on the lines below, then try `/r notice`.
    GM: `/npc Bandit x4` makes some foes.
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
swade-not-a-number = this is a number, not a die.
swade-settable = You can set `wounds 1`, `shaken`, `not shaken`, `bennies 2`, `$50`, `Notice d8` or `Parry 6`, or `remove` something.
swade-instead-drama = Here it is `/benny`.
swade-skills = Skills: { $items }
swade-edges = Edges: { $items }
swade-hindrances = Hindrances: { $items }
swade-minor = minor
swade-major = major
swade-not-automated = not automated
swade-which-weapon = with no weapon that I know
swade-carries-as = Strength d{ $die } for loads
swade-wild-card = Wild Card
swade-extra = Extra
swade-wounds = { $count ->
    [one] 1 wound
   *[other] { $count } wounds
}
swade-state-shaken = Shaken
swade-strength-short = Str
swade-piercing = AP { $count }
swade-rate-of-fire = RoF { $count }
swade-to-hit = { $bonus } to hit
swade-powder = black powder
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
swade-feature-card-sharp = Card Sharp
    .also = Card Shark
swade-feature-liquid-courage = Liquid Courage
swade-feature-nerves-of-steel = Nerves of Steel
swade-feature-soldier = Soldier
swade-feature-trademark-weapon = Trademark Weapon
swade-feature-habit = Habit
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
    .details = It rerolls your last roll, and the better stands. A fumble can't be rerolled, and a fumbled reroll stands.
    .examples =
        /benny
        /benny reroll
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
