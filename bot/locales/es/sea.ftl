sea-gm = narrador
sea-name = 7º Mar
    .command = /partida 7mar
sea-first-steps =
    Elige un personaje ya hecho, o pega el tuyo debajo de `/ficha Nombre`.
    Quien dirige crea enemigos con `/pnj matones 6@2 Soldados` y empieza un combate con `/ini`.
sea-drama = { $count ->
    [one] 1 dado dramático
   *[other] { $count } dados dramáticos
}
    .example = `drama`
sea-drama-spent = ✨ { $name } gasta { $count ->
    [one] un dado dramático
   *[other] { $count } dados dramáticos
} ({ $left ->
    [0] no quedan
    [one] queda 1
   *[other] quedan { $left }
})
sea-drama-spent-secretly = ✨ { $name } gasta { $count ->
    [one] un dado dramático
   *[other] { $count } dados dramáticos
}
sea-ally = con los héroes
sea-offer-roll = ✨ { $name }: sumar un dado dramático
    .command = /drama tirada #{ $entry }
sea-offer-trait = { $trait }
    .command = /como { $name } tirar { $trait }+{ $roll }
sea-not-a-pool = Un dado dramático se suma a una tirada de tirar y guardar, y esa no lo era.
sea-which-trait = ¿Con qué atributo? Ponlo delante, como en `maña+{ $knack }`.
sea-trait-and-knack = Una tirada lleva un atributo y una capacidad, como en `/t maña+trepar`.
sea-unknown-trait = No conozco ningún atributo, capacidad ni macro «{ $typed }». Si es una capacidad que no está en la ficha, pon delante el atributo: `/t ingenio+{ $typed }`
sea-not-a-level = los atributos y las capacidades van de 1 a 5.
sea-settable = Puedes fijar `heridas 18/1`, `dramáticas 1`, `en el suelo`, `de pie`, `sin arma`, `zurda`, `bajo sorpresa`, `sin vida`, `nivel 2`, `drama 2`, `Trepar 3` o `Defensa 25`, o `quitar` algo.
sea-instead-benny = Aquí es `/drama`.
sea-knacks = Capacidades: { $items }
sea-defenses = Defensa: { $armed } con arma · { $unarmed } sin arma · { $firearms } contra armas de fuego
sea-defense-now = Defensa actual: { $number } ({ $why })
sea-defense-now-firearms = { $number } contra armas de fuego
sea-defense-why = { $which ->
    [armed] con arma
    [unarmed] sin arma
    [off-hand] con la zurda
    [thugs] nivel de los matones
    [surprised] por sorpresa
    [prone] en el suelo
    [rising] al levantarse
    [dazed] acaba de despertar
   *[other] inconsciente
}
sea-defense-aided = La escolta y los efectos siguen contando para { $names }.
sea-actions-left = { $count ->
    [0] no quedan acciones
    [one] queda 1 acción
   *[other] quedan { $count } acciones
}
sea-squad-rolls-no-damage = Los matones no tiran daño: cada impacto hace el de sus armas.
sea-effect-misfit = La Defensa solo admite un número, como `+5`, y el daño no admite aumentos.
sea-defense-armed = Defensa con arma
sea-defense-unarmed = Defensa sin arma
sea-defense-firearms = Defensa contra armas de fuego
sea-wounds = aguanta { $left ->
    [one] 1 herida
   *[other] { $left } heridas
}{ $dramatic ->
    [0] { "" }
    [one] { " " }· 1 Dramática
   *[other] { " " }· { $dramatic } Dramáticas
}
sea-wounds-left = aguanta { $left } más
sea-dramatic-in-all = (lleva { $count })
sea-dramatic-wounds = { $count ->
    [one] 1 Herida Dramática
   *[other] { $count } Heridas Dramáticas
}
sea-squad = matones { $count }@{ $level }
sea-rank-hero = héroe
sea-rank-villain = villano
sea-rank-henchman = secuaz
sea-state-crippled = grave (los dieces no explotan)
sea-state-prone = en el suelo
sea-state-disarmed = sin arma
sea-reach = alcance { $reach } (corto { $short }, largo { $long })
sea-firearm = arma de fuego
sea-with-skill = con { $skill }
sea-difficulty-is = dificultad: { $name }
sea-reaches = llega a { $difficulty }, { $name }
sea-reaches-none = no llega a ninguna dificultad
sea-difficulty-5 = rutinaria
    .also = rutinario
sea-difficulty-10 = fácil
sea-difficulty-15 = normal
sea-difficulty-20 = difícil
sea-difficulty-25 = muy difícil
sea-difficulty-30 = heroica
    .also = heroico
sea-difficulty-35 = nunca se ha hecho antes
sea-difficulty-40 = nunca se volverá a hacer
sea-trait-brawn = Músculo
sea-trait-finesse = Maña
sea-trait-wits = Ingenio
sea-trait-resolve = Brío
sea-trait-panache = Donaire
sea-knack-attack = Ataque
    .also = Atacar
sea-knack-parry = Parada
    .also = Bloqueo, Parar
sea-knack-footwork = Juego de piernas
    .also = Esquiva, Juego de pies, Esquivar
sea-knack-climbing = Trepar
    .also = Escalar
sea-knack-leaping = Saltar
sea-knack-break-fall = Caídas
    .also = Caída
sea-knack-stealth = Sigilo
sea-knack-ambush = Emboscada
sea-skill-fencing = Esgrima
    .also = Espada
sea-skill-knife = Cuchillo
sea-skill-heavy = Arma pesada
    .also = Armas pesadas
sea-skill-firearms = Armas de fuego
    .also = Arma de fuego, Pistola, Mosquete
sea-skill-brawling = Pelea
    .also = Pugilismo, Pelea sucia, Sin armas
sea-weapon-fencing-sword = Espada de esgrima
    .also = Espada, Sable, Estoque, Florete, Alfanje, Ropera
sea-weapon-knife = Cuchillo
    .also = Daga, Puñal
sea-weapon-heavy = Arma pesada
    .also = Espada pesada, Hacha, Mandoble
sea-weapon-pistol = Pistola
sea-weapon-musket = Mosquete
sea-weapon-unarmed = Sin armas
    .also = Puños, Puñetazo
sea-help-drama = Gastar un dado dramático
    .details = Suma un d10 que explota a tu última tirada o a su daño, mueve una acción, te despierta o paga un efecto en la historia. Con `dd1` en la tirada lo gastas de antemano. Después pasa a la reserva del narrador.
    .examples =
        /drama
        /drama daño
        /drama antes
        /drama después
        /drama despertar
        /drama efecto la cuerda aguanta
sea-examples-roll =
    /t maña+trepar df20 a1
    /t ingenio difícil
    /t M+2g2
    /t 7g3 df15
sea-examples-secret = /oculta maña+sigilo
sea-examples-menu =
    /menu
    /menu Wilson
sea-examples-sheet =
    /ficha Inés ¶ Músculo 2, Maña 3, Ingenio 3, Brío 2, Donaire 3 ¶ Capacidades: Ataque (Esgrima) 3, Parada (Esgrima) 3, Juego de piernas 2 ¶ Equipo: espada, pistola
    /ficha
    /ficha lista
    /ficha renombrar Morris a Capitán Morris
    /ficha ceder Morris a Beto
sea-examples-npc =
    /pnj matones 6@2 espadas Marineros
    /pnj villano Duque: maña 4, ataque 4, espada
    /pnj secuaz Contramaestre
    /pnj héroe Piloto
    /pnj borrar Wilson
sea-examples-weapon =
    /arma
    /arma alfanje M+2g2 con esgrima
    /arma trabuco 5g3 alcance20 corto-5 largo-15 fuego
sea-examples-give =
    /dar Morris drama
    /dar todos drama 2
    /dar Morris mosquete
    /dar Morris 2 px
sea-examples-set =
    /fijar Morris heridas 18/1
    /fijar Morris sin arma, en el suelo
    /fijar Morris trepar 4
    /fijar narrador drama 3
sea-examples-as = /como Wilson tirar ingenio+emboscada df15
sea-option-opposed = enfrentadas
    .about = tras un empate, +5; o +5 solo si ambos pasan; o siempre contra 5 × el atributo rival
    .also = enfrentada
sea-option-excess = exceso
    .about = el daño que sobra tras una Herida Dramática
sea-value-escalate = subir
sea-value-hold = mantener
sea-value-trait = atributo
sea-value-lost = perder
sea-value-carry = arrastrar
sea-instead-soak = Aquí no se absorben heridas. `/drama` tiene sus propios usos: mira `/ayuda drama`.
sea-instead-run = Aquí moverse por un nivel es gratis, y para subir está `/subir 1`.
sea-instead-duel = Aquí un duelo es un combate: `/ini Nombre Otro`.
sea-instead-defend = Aquí la Defensa cuenta siempre, y con `/siguiente` renuncias a la acción.
sea-instead-aim = Aquí es `/atacar Nombre`.
sea-instead-gamble = Aquí es `/enfrentada Nombre ingenio Otro ingenio`.
sea-instead-task = Aquí es una tirada, como `/t ingenio df20`.
sea-instead-dynamite = Aquí quien dirige aplica una explosión con `/daño Nombre 5g3`.
sea-instead-drink = Aquí quien dirige puede usar `/efecto Nombre -5 ron 1h`.
sea-instead-hold = Aquí actuar más tarde cuesta un dado dramático: `/drama después`. Con `/siguiente` renuncias a la acción.
sea-not-holding = Aquí actuar antes cuesta un dado dramático: `/drama antes`.
sea-plan-how = `/plan atacar Nombre u Otro, drama si falla`
sea-plan-spends = Aquí lo que gasta un plan es un dado dramático: `drama si falla`.
sea-plan-spend = { $count ->
    [one] un dado dramático si falla
   *[other] hasta { $count } dados dramáticos si falla
}
sea-examples-plan =
    /plan atacar Soldados a2; atacar Wilson
    /plan atacar Soldados o Wilson, drama si falla
    /como Wilson plan atacar Morris siempre
    /plan
sea-not-your-turn = Le toca a { $name }. Espera tu turno, o adelántate con `/drama antes`.
sea-too-many-actions = Una acción es un ataque a un solo blanco. Contra un pelotón, cada aumento tumba a uno más: `a2`.
sea-too-many-raises = No quedan tantos matones. { $limit ->
    [0] Para el último no hacen falta aumentos.
    [one] Con `a1` caen todos.
   *[other] Con `a{ $limit }` caen todos.
}
sea-target-out = { $name } ya ha caído. Elige otro blanco o, si quieres rematar, decláralo: `/matar { $typed }`
    .plural = { $name } ya han caído. Elige otro blanco o, si quieres rematar, decláralo: `/matar { $typed }`
sea-initiative = 🎲 Iniciativa
sea-actions = { $count ->
    [one] 1 acción
   *[other] { $count } acciones
}
sea-panache = El número que sigue a un nombre es su Donaire, de 1 a { $most }.
sea-attack-title = Ataque a { $target }
sea-against = { $defense ->
    [armed] Defensa con arma
    [unarmed] Defensa sin arma
    [firearms] Defensa contra armas de fuego
    [off-hand] Defensa con la zurda
    [thugs] matones
    [surprised] Defensa 5 por sorpresa
    [prone] Defensa 5 en el suelo
    [rising] Defensa 5 al levantarse
   *[other] Defensa 5 por indefensión
}
sea-with-guards = +{ $bonus } escolta
sea-off-hand = zurda −1g0
sea-was-disarmed = ❗ A { $name } le han quitado el arma. Se arregla con `/fijar Nombre con arma`.
sea-modifier-short-range = alcance corto
sea-modifier-long-range = alcance largo
sea-modifier-two-pistols = dos pistolas
sea-modifier-guards = escolta
sea-manoeuvre-other = 🤺 La maniobra contra { $name } sale bien.
sea-manoeuvre-disarmed = 🤺 { $name } pierde el arma.
    .plural = 🤺 { $name } pierden las armas.
sea-manoeuvre-prone = 🤺 { $name } cae al suelo.
    .plural = 🤺 { $name } caen al suelo.
sea-damage = Daño { $total }
sea-hits = { $count ->
    [one] 1 impacto
   *[other] { $count } impactos
} de { $each } heridas
sea-takes = 🩸 { $name } sufre { $count ->
    [one] 1 herida
   *[other] { $count } heridas
}
sea-takes-dramatic = *{ $count ->
    [one] una Herida Dramática
   *[other] { $count } Heridas Dramáticas
}*
sea-treated = { $count ->
    [0] { $name } no mejora. Se puede volver a intentar en un día.
    [one] { $name } se recupera de una Herida Dramática.
   *[other] { $name } se recupera de { $count } Heridas Dramáticas.
}
sea-roll-or-treat = Una tirada suelta no cura a nadie. Para tratar la herida, usa `/curar { $typed }`.
sea-treats-nobody = para tratar una herida, `/curar`
sea-offer-treat = 🩹 Curar a { $patient }
    .command = /como { $name } curar { $roll }
sea-offer-only-roll = 🎲 Solo tirar
    .command = /como { $name } tirar Ingenio+{ $roll }
sea-whom-first = Se cura de uno en uno. ¿Por quién empiezas?
sea-nobody-to-treat = Ningún héroe tiene una Herida Dramática que se pueda tratar hoy.
sea-treated-today = { $name } ya ha recibido una cura hoy. Faltan { $hours } h, que quien dirige deja pasar con `/tiempo { $hours }h`.
sea-nothing-to-treat = { $name } no tiene Heridas Dramáticas. Las normales se borran al acabar la escena.
sea-squad-surgery = Los matones no tienen heridas que curar. Quien dirige los levanta con `/curar { $typed } 2`.
sea-which-surgeon = ¿Quién tira? Escribe `/curar { $typed } por Nombre`. Sin tirada es `/curar { $typed } 1`.
sea-heal-by-raises = La tirada cura una Herida Dramática, y otra por aumento: `/curar { $typed } a1`. Solo quien dirige cura sin tirar.
sea-falls-unconscious = 💥 { $name } cae inconsciente.
sea-fall-unconscious = 💥 Caen inconscientes { $names }.
sea-felled = 💥 { $name }: { $count ->
    [one] cae 1
   *[other] caen { $count }
} ({ $left ->
    [0] no queda nadie
    [one] queda 1
   *[other] quedan { $left }
})
sea-squad-damage = Los matones no tienen heridas. Di cuántos caen: `/daño { $typed } 2`
sea-offer-damage = ✨ { $name }: dado dramático al daño
    .command = /drama daño #{ $entry }
sea-offer-wake = ✨ { $name }: despertar
    .command = /drama despertar { $typed }
sea-wakes = 👁 { $name } despierta: Defensa 5 esta ronda y, hasta que se cure, cualquier impacto puede matar.
sea-cannot-wake = { $name } no está inconsciente.
sea-is-unconscious = { $name } está inconsciente; puede despertar con `/drama despertar`.
sea-not-unconscious = ❗ { $name } no está inconsciente. Por las reglas solo se mata a quien lo está: antes hay que `/atacar`.
sea-is-dead = { $name } ha muerto. Quien dirige puede cambiarlo con `/fijar { $typed } con vida`.
sea-doomed = un golpe mortal contra { $name }
sea-confirm-death = ⏳ Esto mataría a { $name }. Lo decide quien dirige: `/matar { $typed } confirmar` o `/matar { $typed } no`
sea-offer-confirm = ☠️ Narrador: { $name } muere
    .command = /matar { $typed } confirmar #{ $entry }
sea-offer-blow = 🎲 Narrador: tirar contra 5 para matar a { $name }
    .command = /matar { $typed } tirar #{ $entry }
sea-offer-spare = Narrador: { $name } vive
    .command = /matar { $typed } no #{ $entry }
sea-dies = ☠️ { $name } muere.
    .plural = ☠️ { $name } mueren.
sea-spared = { $name } sigue con vida.
sea-no-action-left = A { $name } no le quedan acciones en esta ronda, y un dado dramático no añade ninguna.
sea-no-change = Así la acción de { $name } se quedaría donde está.
sea-acts-earlier = ⏩ { $name } adelanta su acción.
    .plural = ⏩ { $name } adelantan su acción.
sea-acts-later = ⏪ { $name } retrasa su acción.
    .plural = ⏪ { $name } retrasan su acción.
sea-state-dead = sin vida
sea-state-unconscious = inconsciente
sea-state-woken = apenas consciente
sea-state-surprised = bajo sorpresa
sea-state-rising = levantándose
sea-state-off-hand = con la zurda
sea-not-prone = { $name } no está en el suelo.
    .plural = { $name } no están en el suelo.
sea-rises = 🧍 { $name } se levanta, con Defensa 5 hasta su próxima acción.
    .plural = 🧍 { $name } se levantan, con Defensa 5 hasta su próxima acción.
sea-stands = 🧍 { $name } se levanta.
    .plural = 🧍 { $name } se levantan.
sea-climbs = ⬆️ { $name } sube { $count ->
    [one] 1 nivel
   *[other] { $count } niveles
}.
sea-goes-up = ⬆️ { $name } sube del nivel { $start } al { $end }.
    .plural = ⬆️ { $name } suben del nivel { $start } al { $end }.
sea-goes-down = ⬇️ { $name } baja del nivel { $start } al { $end }.
    .plural = ⬇️ { $name } bajan del nivel { $start } al { $end }.
sea-drops = ⬇️ { $name } cae del nivel { $start } al { $end }.
    .plural = ⬇️ { $name } caen del nivel { $start } al { $end }.
sea-on-level = en el nivel { $level }
sea-on-that-level = { $name } ya está en el nivel { $level }.
    .plural = { $name } ya están en el nivel { $level }.
sea-not-so-high = { $name } solo está en el nivel { $level }. Si no es así: `/fijar { $typed } altura 4`
    .plural = { $name } solo están en el nivel { $level }. Si no es así: `/fijar { $typed } altura 4`
sea-fall-how-far = { $name } solo está en el nivel { $level }. Di cuántos niveles cae: `/caer 2`
sea-too-far = Un movimiento es de { $limit } niveles como mucho, y el más alto es el { $highest }.
sea-no-such-level = Los niveles van de 0 a { $highest }, y el suelo es el 1.
sea-level-or-threat = El nivel de un pelotón es también su amenaza. Para dónde está, `/fijar { $typed } altura 2`; para su amenaza, `/fijar { $typed } 6@2`.
sea-fails-to-climb = { $name } no lo consigue. Si eso es una caída: `/caer { $count }`
    .plural = { $name } no lo consiguen. Si eso es una caída: `/caer { $count }`
sea-lands-well = 🛡 { $name } cae sin hacerse daño.
    .plural = 🛡 { $name } caen sin hacerse daño.
sea-wins = 🏆 { $name } gana a { $rival }.
    .plural = 🏆 { $name } ganan a { $rival }.
sea-tie = 🤝 Empate. El próximo turno será contra { $difficulty }.
sea-tie-again = 🤝 Empate. Sigue el próximo turno.
sea-offer-again = Volver a tirar
sea-command-vs = /enfrentada
sea-command-surprise = /sorpresa
sea-contest = 🤝 Sigue el pulso de { $name } con { $rival }, contra { $difficulty }.
sea-surprises = 😲 { $name } logra sorprender. En la primera ronda, la Defensa de { $rivals } baja a 5.
    .plural = 😲 { $name } logran sorprender. En la primera ronda, la Defensa de { $rivals } baja a 5.
sea-no-surprise = 👁 { $name } no logra sorprender a { $rival }.
    .plural = 👁 { $name } no logran sorprender a { $rival }.
sea-not-a-squad = { $name } no es un pelotón de matones. El pelotón va primero: `/escoltar Pelotón Jefe`
sea-guard-whom = Los matones escoltan a un villano o a un secuaz.
sea-guards = 🛡 { $name }: escolta de { $master }{ $bonus }
sea-guard-bonus = , con +{ $bonus } al ataque, al daño y a la Defensa
sea-guarding = escolta de { $name }
sea-guards-no-more = { $name }: fin de la escolta.
sea-not-guarding = Ese pelotón ({ $name }) no escolta a nadie.
sea-should-guard = ❗ Ese pelotón ({ $name }) escolta a { $master }, y por las reglas no actúa.
sea-wounds-refill = Las heridas normales se borran; las Dramáticas siguen hasta que se curen.
sea-experience = ⭐ { $name }: +{ $gained } PX ({ $total } en total), y { $drama } para la próxima
sea-rank-bought = ⭐ { $name }: { $what } { $rank }, por { $cost } PX ({ $left ->
    [0] no quedan
    [one] queda 1
   *[other] quedan { $left }
})
sea-improves = ⭐ { $name } mejora.
sea-stated-stays = ❗ La Defensa escrita en la ficha sigue igual. Se cambia con `/fijar { $typed } Defensa 25`.
sea-advance-how = El siguiente rango de una capacidad cuesta el doble de ese rango, y el de un atributo, cinco veces: `/avance trepar`, `/avance maña`, `/avance nueva baile`.
sea-offer-rank = ⭐ { $what } { $rank } · { $cost } PX
    .command = /avance { $typed } { $rank }
sea-advance-unknown = La ficha no tiene ningún atributo ni capacidad «{ $typed }». Para aprenderla: `/avance nueva { $typed }`
sea-advance-which = «{ $typed }» puede ser más de una cosa. ¿Cuál?
sea-advance-one = Los rangos se compran de uno en uno.
sea-next-rank = Los rangos se compran de uno en uno. El siguiente es el { $rank }, por { $cost } PX.
sea-highest-rank = Eso ya está a { $limit }, el rango más alto.
sea-experience-short = El rango { $rank } cuesta { $cost } PX; { $name } tiene { $held }.
sea-cannot-advance = A { $name } le falta experiencia, o ese no es el siguiente rango.
sea-squad-advance = Los matones no compran rangos.
sea-examples-advance =
    /avance Morris trepar
    /avance Morris músculo
    /avance Morris nueva baile
sea-help-stand = Levantarse
    .details = En combate cuesta una acción.
    .examples = /levantarse
sea-help-climb = Trepar o saltar a otra altura
    .details = Maña con Trepar o Saltar, contra 5 por nivel. Cada escena se empieza en el nivel 1, y `/fijar Morris nivel 2` lo cambia.
    .examples =
        /subir a 4
        /subir 2 con saltar
        /subir 2 a 4 a1
sea-help-descend = Bajar a otra altura
    .details = Un nivel es gratis. Para más se tira como al subir, y cuesta una acción.
    .examples =
        /bajar
        /bajar a 1
sea-help-fall = Caer varios niveles
    .details = Maña con Caídas, contra 5 por nivel, o un dado de daño por nivel. Sin número, es hasta el suelo.
    .examples =
        /caer 2
        /caer
sea-help-surprise = Intentar sorprender
    .details = Una tirada por bando. La sorpresa deja la Defensa a 5 en la primera ronda.
    .examples =
        /sorpresa Morris sigilo vs Soldados
        /sorpresa Wilson vs Morris Beto
sea-help-guard = Matones de escolta (narrador)
    .details = No actúan, y cada uno suma su nivel al ataque, al daño y a la Defensa de su jefe.
    .examples =
        /escoltar Soldados Wilson
        /escoltar Soldados no
sea-help-kill = Rematar a quien está inconsciente
    .details = Cuesta una acción, y lo confirma quien dirige, con una tirada contra 5 o sin ella.
    .examples =
        /matar Wilson
        /matar Wilson confirmar
sea-examples-attack =
    /atacar soldados a5
    /atacar Wilson espada a1 man2 al1
    /atacar Wilson pistola dist20
    /atacar Wilson dos pistolas larga
    /atacar Wilson zurda desarmar con esgrima
sea-examples-ini =
    /ini
    /ini Morris Wilson Tiburones 3
sea-examples-vs =
    /enfrentada Morris músculo Beto músculo
    /enfrentada Morris maña+trepar contra Wilson ingenio
sea-examples-damage =
    /daño Morris 12
    /daño Morris 4g2
    /daño Soldados 2
sea-examples-heal =
    /curar Morris
    /curar Morris todo
    /curar Morris por Beto a1
sea-examples-options =
    /opciones
    /opciones enfrentadas atributo
    /opciones exceso arrastrar
sea-odds-dramatic = Una Herida Dramática: *{ $chance }*
sea-examples-odds =
    /prob maña+trepar df15
    /prob Wilson a1
    /prob 7g3 df15 gráfica
sea-examples-ask =
    /pedir todos ingenio df15
    /pedir Morris maña+trepar df20
sea-ready-1 = Leonor
    .about = espadachina
    .sheet =
        Músculo 2, Maña 3, Ingenio 3, Brío 2, Donaire 3
        Capacidades: Ataque (Esgrima) 4, Parada (Esgrima) 3, Juego de piernas 2, Saltar 2
        Equipo: espada de esgrima
sea-ready-2 = Gaspar
    .about = contramaestre
    .sheet =
        Músculo 4, Maña 2, Ingenio 2, Brío 3, Donaire 2
        Capacidades: Ataque (Armas pesadas) 4, Parada (Armas pesadas) 2, Juego de piernas 2, Trepar 3
        Equipo: arma pesada
sea-ready-3 = Nerea
    .about = espía
    .sheet =
        Músculo 2, Maña 4, Ingenio 3, Brío 2, Donaire 2
        Capacidades: Ataque (Cuchillo) 3, Parada (Cuchillo) 2, Juego de piernas 3, Sigilo 4, Emboscada 2
        Equipo: cuchillo
sea-ready-4 = Fermín
    .about = tirador
    .sheet =
        Músculo 2, Maña 3, Ingenio 3, Brío 3, Donaire 2
        Capacidades: Ataque (Armas de fuego) 4, Juego de piernas 3, Emboscada 3, Cirugía 2
        Equipo: mosquete
sea-ready-foes = matones 6@2 espadas Corsarios
sea-ready-hint = En tu turno, toca un objetivo, o ☰ para todo lo demás: cada aumento derriba a un matón más. El narrador lo hace por los PNJ.
sea-odds-secret-target = Los valores de { $name } son secretos. Añade la Defensa que supongas, como `df25`.
sea-squad-how = Indica cuántos son y su nivel: `/pnj matones 6@2 Piratas` son seis de nivel 2.
sea-group-hint = ❗ Cada uno es un villano. Si querías una cuadrilla de matones, envía `/deshacer` y `/pnj matones { $count }@2 { $name }`.
sea-size-small = armas pequeñas
sea-size-normal = armas normales
sea-size-large = armas grandes
sea-size-huge = armas enormes
sea-size-firearm = armas de fuego
sea-raises = { $count ->
    [one] 1 aumento
   *[other] { $count } aumentos
}
sea-free-raises = { $count ->
    [one] 1 libre
   *[other] { $count } libres
}
sea-raises-disagree = La tirada y su motivo no piden los mismos aumentos. ¿Cuál vale?
sea-which-size = No conozco el arma «{ $typed }». ¿De qué tamaño es?
