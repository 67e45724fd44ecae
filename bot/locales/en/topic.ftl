## Rules that `/help` explains. Their names are under [topics] in words.toml.

topic-swade-raises = *Raises (western).* Every 4 over the target is a raise. On an attack, one or more add a d6 to the damage. On damage, each is a wound.
topic-swade-wounds = *Wounds (western).* Damage that reaches Toughness shakes, and each raise on it is a wound. A wound puts an Extra out. A Wild Card takes −1 for each, and falls at the fourth. `/soak` spends a benny to cancel them, and `/heal` treats them.
topic-swade-shaken = *Shaken.* You can move and run, but not act. I roll your Spirit as your turn starts, and a success ends it. `/benny shaken` ends it at any time. Being shaken again by damage is a wound.
topic-swade-cover = *Range and cover.* A shot is against 4: −2 at medium range, −4 at long and −8 at extreme. Cover is light (−2), medium (−4), heavy (−6) or near total (−8). A square is 2 metres or yards. `/shoot Bart at long range, light cover`
topic-swade-wild = *The wild die.* A Wild Card rolls a d6 with each trait roll, and keeps the better. Both explode. A 1 on both is a fumble, which a benny cannot reroll.
topic-swade-distracted = *Distracted.* −2 to every trait roll, until the end of their next turn.
topic-swade-vulnerable = *Vulnerable.* +2 to attacks and actions against them, until the end of their next turn.
topic-swade-stunned = *Stunned.* Distracted, Vulnerable and prone, with no move or action. I roll their Vigor as each turn starts, and a success ends it.
topic-swade-grappled = *Entangled and Bound.* The Entangled are Vulnerable and cannot move. The Bound are Distracted too, and cannot attack. `/escape` tries to break free.
topic-swade-prone = *Prone (western).* Shots at them are at −4, which is not added to cover. They have −2 to Parry and Fighting. `/stand` is free, and takes 2 of Pace.
topic-swade-stances = *Aiming and defending.* Each takes a whole turn. `/aim` helps the first action of the next one. `/defend` is +4 Parry until it starts.
topic-swade-fatigue = *Fatigue.* Each level is −1 to trait rolls, and the third incapacitates.
topic-swade-bleeding = *Incapacitated and bleeding.* At the fourth wound I roll Vigor: a fumble kills, and a failure leaves them bleeding. The bleeding roll Vigor each turn: a failure kills, and a raise stops it, as a successful `/heal` does.
topic-swade-drunk = *Drunk.* −1 to Agility, Smarts and their skills.
topic-sea-states = *States (7th Sea).* Prone, your Defense is 5, and `/stand` takes an action. Surprised, it is 5 for the first round. Disarmed, you defend with Footwork instead of Parry.
topic-sea-raises = *Raises (7th Sea).* Each one that you call before rolling adds 5 to the difficulty, and if you miss that, you fail. A free raise adds 5 to your total. Write `r2` or `f1`, or say it in the reason: `/r finesse+climbing tn15 with two raises`
topic-sea-wounds = *Wounds (7th Sea).* They count down from Brawn × 10. At zero you take a Dramatic Wound, and the count refills. With as many as your Resolve you are Crippled, and your tens no longer explode. With twice that, you are unconscious.
topic-sea-difficulty = *Difficulty.* 5 is routine, 10 easy, 15 normal, 20 hard, 25 very hard and 30 heroic. Give the number or its name: `/r wits tn20`, `/r wits hard`
topic-sea-defense = *Defense.* It is (Wits + knack) × 4: Parry when armed, Footwork when not, and no knack against firearms. Surprised or prone, it is 5. A squad's is 5 × its level.
