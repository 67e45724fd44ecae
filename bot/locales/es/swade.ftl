swade-name = Savage Worlds en el oeste
    .command = /partida oeste
swade-first-steps =
    Elige un personaje ya hecho, o pega el tuyo debajo de `/ficha Nombre`.
    Quien dirige crea enemigos con `/pnj Bandido x4` y empieza un combate con `/ini`.
swade-option-bennies = benis
    .about = benis iniciales de cada héroe y del DJ
swade-bennies = { $count ->
    [one] 1 beni
   *[other] { $count } benis
}
    .example = `beni`
swade-benny-spent = 🍀 { $name } gasta un beni ({ $left ->
    [0] no quedan
    [one] queda 1
   *[other] quedan { $left }
})
swade-offer-roll = 🍀 { $name }: repetir
    .command = /beni repetir #{ $entry }
swade-fumble-stands = Una pifia no se puede repetir.
swade-cannot-cheat = Para hacer trampas hay que ser Tahúr y tirar Apostar, así que ahora { $name } no puede.
swade-unknown-trait = No conozco ningún rasgo ni macro «{ $typed }». Si es una habilidad que no está en la ficha: `/t { $typed } sin entrenar`
swade-not-a-die = un rasgo es un d4, d6, d8, d10 o d12.
swade-not-a-weapon = ningún arma puede tener esos números.
swade-counted-once = ❗ El modificador de { $skill } es el de { $edge }, así que cuenta una sola vez.
swade-emblem = ❗ He tomado el símbolo junto al nombre por la marca de Comodín. Si no lo es, vuelve a pegarlo con `(Extra)` tras el nombre.
swade-not-a-number = esto es un número, no un dado.
swade-settable = Puedes fijar `heridas 1`, `fatiga 1`, `aturdimiento`, `sin aturdimiento`, un estado como `en el suelo`, `desangrándose`, `sin vida`, `borrachera`, `lesiones 0`, `benis 2`, `50$` o `Notar d8`, o `quitar` algo.
swade-instead-drama = Aquí es `/beni`.
swade-skills = Habilidades: { $items }
swade-edges = Ventajas: { $items }
swade-hindrances = Desventajas: { $items }
swade-weapons = Armas: { $items }
swade-natural-weapons = Armas naturales: { $items }
swade-abilities = Capacidades especiales: { $items }
swade-powers = Poderes: { $items }
swade-unlisted-skills = Habilidades no indicadas: d{ $die }
swade-minor = menor
swade-major = mayor
swade-not-automated = sin automatizar
swade-only-text = Sin automatizar: { $items }
swade-which-weapon = sin un arma que yo conozca
swade-carries-as = Fuerza d{ $die } para cargar
swade-wild-card = Comodín
swade-extra = Extra
swade-wounds = { $count ->
    [one] 1 herida
   *[other] { $count } heridas
}
swade-state-distracted = distracción
    .also = distraído, distraer
swade-state-vulnerable = vulnerable
swade-state-stunned = conmoción
    .also = conmocionado
swade-state-entangled = agarre
    .also = aferrado
swade-state-bound = inmovilización
    .also = inmovilizado
swade-state-prone = en el suelo
    .also = caído
swade-state-aiming = apuntando
swade-state-defending = defendiendo
swade-modifier-distracted = distracción
swade-modifier-prone = en el suelo
swade-modifier-defending = defensa
swade-gains-distracted = 😵 { $name } se distrae: −2 a sus tiradas de rasgo.
swade-gains-vulnerable = 🎯 { $name } queda vulnerable: los demás tienen +2.
swade-gains-stunned = 💫 { $name } sufre una conmoción: cae, se distrae, queda vulnerable y no puede actuar.
swade-gains-entangled = 🪢 Aferran a { $name }: queda vulnerable y no puede moverse.
swade-gains-bound = 🪢 Inmovilizan a { $name }: se distrae, queda vulnerable y solo puede intentar soltarse.
swade-gains-prone = ⬇️ { $name } está en el suelo.
swade-gains-aiming = 👁 { $name } apunta.
swade-gains-defending = 🛡 { $name } se defiende: +4 a la Parada hasta su próximo turno.
swade-shifted = La { $number } de { $name } incluye { $modifiers }
swade-takes-aim-at = 👁 { $name } apunta a { $target }.
swade-aim-at-one = Se apunta a un solo blanco.
swade-aim-at-self = Elige a otro a quien apuntar.
swade-too-late-for-aiming = Apuntar lleva el turno entero sin moverse, y { $name } ya ha actuado o se ha movido.
swade-too-late-for-defending = Defenderse lleva el turno entero, y { $name } ya ha actuado o corrido.
swade-whole-turn-taken = { $name } ha dedicado el turno entero a apuntar o a defenderse.
swade-stands-up = ⬆️ { $name } se levanta, y le cuesta { $count } de Paso.
swade-not-prone = { $name } no está en el suelo.
swade-cannot-stunned = Por la conmoción, { $name } no puede moverse ni actuar.
swade-cannot-bound = Han inmovilizado a { $name }: solo puede intentar soltarse.
swade-cannot-entangled = Han aferrado a { $name }: no puede moverse.
swade-cannot-hold = Con aturdimiento o conmoción, { $name } no puede esperar. Con `/siguiente` acaba el turno.
swade-still-stunned = 💫 { $name } no sale de la conmoción. Con `/siguiente` acaba el turno.
swade-comes-round = 💪 { $name } sale de la conmoción, pero sigue vulnerable hasta que acabe su próximo turno.
swade-comes-round-raise = 💪 { $name } sale de la conmoción, pero sigue vulnerable hasta que acabe este turno.
swade-state-own-numbers = ❗ Un estado trae su propio modificador y su propio final, y son los que cuentan.
swade-help-defend = Defenderse todo el turno
    .details = +4 a la Parada hasta que empiece tu próximo turno. Puedes andar, pero no correr.
    .examples = /defender
swade-help-stand = Levantarse
    .details = Es gratis, y cuesta 2 de Paso.
    .examples = /levantarse
swade-examples-effect =
    /efecto Beto -2 humo 2 rondas
    /efecto Bart vulnerable
    /efecto Ana +2 parada
    /efecto todos +1 bendición 3h
    /efecto Beto quitar niebla
swade-state-ends = { $name } deja atrás un estado: { $state }.
swade-state-shaken = aturdimiento
swade-strength-short = Fue
swade-agility-short = Agi
swade-shots-held = Disparos { $count }
swade-weapon-parry = Parada { $bonus }
swade-min-strength = Fue mín d{ $die }
swade-piercing = PA { $count }
swade-rate-of-fire = CdF { $count }
swade-to-hit = { $bonus } al ataque
swade-powder = pólvora negra
swade-modifier-written = de la ficha
swade-modifier-min-strength = Fuerza mínima
swade-modifier-untrained = sin entrenar
swade-modifier-wounds = { $count ->
    [one] herida
   *[other] heridas
}
swade-modifier-nerves-of-steel = Nervios de acero
swade-modifier-trademark-weapon = Arma distintiva
swade-derived-pace = Paso
swade-derived-parry = Parada
swade-derived-toughness = Dureza
swade-derived-armour = Armadura
swade-derived-size = Tamaño
swade-derived-running-die = Dado de carrera
swade-trait-agility = Agilidad
swade-trait-smarts = Astucia
    .also = Ast
swade-trait-spirit = Espíritu
    .also = Esp
swade-trait-strength = Fuerza
    .also = Fue
swade-trait-vigor = Vigor
swade-trait-academics = Humanidades
swade-trait-athletics = Atletismo
swade-trait-battle = Tácticas
    .also = Táctica
swade-trait-boating = Navegar
swade-trait-common-knowledge = Conocimientos Generales
    .also = Conocimiento General
swade-trait-driving = Conducir
swade-trait-fighting = Pelear
    .also = Pelea
swade-trait-gambling = Apostar
swade-trait-healing = Medicina
    .also = Curar, Sanar
swade-trait-intimidation = Intimidar
swade-trait-language = Idioma
    .also = Idiomas
swade-trait-notice = Notar
swade-trait-occult = Ocultismo
swade-trait-performance = Interpretar
swade-trait-persuasion = Persuadir
swade-trait-repair = Reparar
swade-trait-research = Investigar
swade-trait-riding = Cabalgar
swade-trait-science = Ciencias
swade-trait-shooting = Disparar
    .also = Disparo
swade-trait-stealth = Sigilo
swade-trait-survival = Supervivencia
swade-trait-taunt = Provocar
swade-trait-thievery = Latrocinio
swade-could-name = 💡 Sin contar: { $names }. Si { $count ->
    [one] se aplica
   *[other] alguna se aplica
}, añade su nombre a la tirada.
swade-roll-fails = { $name } falla sin tirar.
swade-free-reroll = repetición gratis
swade-offer-free-reroll = 🎲 { $name }: repetir gratis
    .command = /beni gratis #{ $entry }
swade-modifier-own-edge = { $name }
swade-edge = ⭐ *{ $name }*: { $bonuses }
swade-edge-sometimes = a veces
swade-edge-removed = { $name } queda en las fichas solo como texto.
swade-edge-too-many = Una mesa puede definir { $limit } ventajas como mucho.
swade-edge-not-rolled = El Paso, la Parada y la Dureza no se tiran, así que no pueden ser «a veces». Para eso está `/efecto`.
swade-edge-unknown = Esta mesa no ha definido ninguna ventaja llamada «{ $typed }».
swade-edge-built-in = { $name } viene en las reglas y no se puede cambiar. Ponle otro nombre a la tuya.
swade-edges-built-in = Las reglas aplican { $count } ventajas, desventajas y capacidades: `/ventaja Alerta` dice qué hace una. El DJ define otra con `/ventaja Ojo de halcón +2 notar`.
swade-goes-berserk = 😡 { $name } entra en furia. Con `/berserk calma` tira Astucia a −2 para salir.
swade-calms-down = 😮‍💨 { $name } se calma.
swade-fury-tires = 😡 La furia agota a { $name }: { $fatigue }.
swade-no-berserker = { $name } no tiene la ventaja Berserk.
swade-already-berserk = { $name } ya está en furia. Con `/berserk calma` intenta salir.
swade-not-berserk = { $name } no está en furia.
swade-cards-drawn = 🃏 { $cards }
swade-cards-discarded = 🃏 { $name } ({ $edges }) descarta { $cards }.
    .plural = 🃏 { $name } ({ $edges }) descartan { $cards }.
swade-card-better = 🃏 { $name }: { $new }, en vez de { $old }.
swade-card-worse = 🃏 { $name } saca { $new } y se queda con { $old }.
    .plural = 🃏 { $name } sacan { $new } y se quedan con { $old }.
swade-card-too-late = A { $name } no le queda carta que jugar en esta ronda.
swade-card-count = Saca de 1 a { $most } cartas.
swade-help-berserk = Entrar en furia, o calmarse
    .details = Para quien tenga la ventaja Berserk. Calmarse es una tirada de Astucia a −2.
    .examples =
        /berserk
        /berserk calma
swade-help-card = Sacar una carta
    .details = De la baraja de iniciativa. Para cambiar tu carta de iniciativa, usa `/beni carta`.
    .examples =
        /carta
        /carta 3
swade-help-edge = Ver o definir una ventaja
    .details = El DJ le da bonos a rasgos, Paso, Parada, Dureza, daño o todas las tiradas, y cuenta en cada ficha que la nombre. Con `a veces`, solo cuando se añade su nombre a la tirada.
    .examples =
        /ventaja Ojo de halcón +2 notar
        /ventaja Noctámbulo +1 disparar y sigilo a veces
        /ventaja Alerta
        /ventaja
swade-to-trait = a las tiradas de rasgo
swade-to-trait-rerolled = a una tirada de rasgo repetida con un beni
swade-to-damage-rerolled = al daño repetido con un beni
swade-to-bennies = a los benis de cada sesión
swade-to-pace = Paso
swade-to-parry = Parada
swade-to-toughness = Dureza
swade-to-size = Tamaño
swade-to-load = dado de Fuerza para cargas y mínimos
swade-to-running = al correr
swade-to-running-die = tipo de dado de carrera
swade-to-soak = al absorber
swade-to-against-shaken = para salir del aturdimiento
swade-to-against-stunned = para salir de la conmoción
swade-to-against-knockout = contra quedar inconsciente
swade-to-against-fatigue = contra la Fatiga de un hábito
swade-to-against-fear = contra el Miedo
swade-to-fear-table = en la tabla de Miedo
swade-to-resisting-taunt = al resistir Provocar
swade-to-resisting-intimidation = al resistir Intimidar
swade-to-natural-healing = a la curación natural
swade-to-days-between-healing-rolls = días entre sus tiradas
swade-when-named = si se nombra
swade-ignores-wounds = ignora { $count } de penalización por heridas
swade-perk-free-reroll = una repetición gratis de { $to }
swade-perk-may-cheat = puede tirar { $to } dos veces; si la segunda es pifia, se descubre la trampa
swade-perk-causes-fear = `/miedo` con su nombre usa su penalización
swade-perk-fails = falla { $to }
swade-perk-craving = Vigor o Fatiga por cada día sin su dosis
swade-perk-immune = inmune al Miedo y a Intimidar
swade-perk-redraws-low-cards = cambia las cartas de 5 o menos
swade-perk-shaken-twice-is-no-wound = un segundo aturdimiento no causa herida
swade-perk-one-wound-a-hit = una herida por golpe como mucho, salvo si quien ataca tiene un comodín
swade-does-reliable = una repetición gratis al apoyar
swade-does-soldier = Fuerza { $n1 } dado más para cargas y mínimos; una repetición gratis de Vigor con `entorno`
swade-does-hard-to-kill = sin penalización por heridas al caer ni al desangrarse
swade-does-tough-as-nails = un Comodín sube en { $n1 } su límite de heridas
swade-does-resilient = un Extra sigue en pie con heridas, hasta { $n1 }
swade-does-liquid-courage = durante una hora tras beber, Vigor { $n1 } dado más, e ignora { $n2 } de penalización por heridas
swade-does-berserk = con `/berserk`: Fuerza { $n1 } dado más, Dureza +{ $n2 }, ignora { $n3 } de penalización por heridas, solo ataques salvajes, Fatiga en sus rondas 5 y 10; se sale con Astucia −{ $n4 }
swade-does-grit = ignora { $n1 } de penalización por Miedo
swade-does-strong-willed = +{ $n1 } al resistir un truco con Astucia o Espíritu
swade-does-level-headed = saca { $n1 } más en la iniciativa, y se queda con la mejor carta
swade-does-hesitant = saca { $n1 } más en la iniciativa, y se queda con la peor carta, o con un comodín
swade-does-calculating = con una carta de 5 o menos, la primera acción del turno ignora { $n1 } de penalizaciones
swade-does-trademark-weapon = +{ $n1 } a impactar con el arma que nombra, y a la Parada si es de cuerpo a cuerpo
swade-does-dodge = −2 a los disparos que recibe, sin sumarse a la cobertura
swade-does-block = +{ $n1 } Parada, y anula otro tanto de múltiples oponentes
swade-does-marksman = con `sin moverse`, el primer disparo suelto del turno tiene +{ $n1 }, o ignora { $n2 } de distancia, cobertura, ataque apuntado o Escala
swade-does-steady-hands = sin penalización por plataforma inestable, y { $n2 } menos por correr
swade-does-rock-and-roll = con `sin moverse`, sin retroceso
swade-does-fan-the-hammer = `abanico 4` dispara hasta 6 balas en una acción
swade-does-improved-fan-the-hammer = abanicar penaliza { $n1 } menos
swade-does-double-tap = si se nombra, un disparo suelto tiene +1 al ataque y al daño
swade-does-rapid-fire = si se nombra, un disparo más en un ataque por turno
swade-does-improved-rapid-fire = si se nombra, un disparo más en dos ataques por turno
swade-does-frenzy = si se nombra, dos dados de Pelear en un ataque
swade-does-improved-frenzy = si se nombra, tres dados de Pelear en un ataque
swade-does-sweep = si se nombra, una tirada a −2 contra todos los blancos
swade-does-first-strike = si se nombra, un ataque gratis por ronda a quien se acerque
swade-does-improved-first-strike = si se nombra, tres ataques gratis por ronda a quienes se acerquen
swade-does-counterattack = si se nombra, un ataque gratis por ronda a quien falle
swade-does-improved-counterattack = si se nombra, tres ataques gratis por ronda a quienes fallen
swade-does-ambidextrous = sin penalización por mano mala; se suma la Parada de ambas armas
swade-does-two-gun-kid = si se nombra, el disparo de la otra mano no penaliza como acción adicional
swade-does-two-fisted = si se nombra, el golpe de la otra mano no penaliza como acción adicional
swade-does-dead-shot = con un comodín, el primer impacto a distancia hace el doble de daño
swade-does-mighty-blow = con un comodín, el primer impacto cuerpo a cuerpo hace el doble de daño
swade-does-assassin = +{ $n1 } al daño contra alguien Vulnerable, o con superioridad
swade-does-giant-killer = +{ $n1 }d6 al daño contra quien tenga 3 o más de Tamaño por encima
swade-does-martial-artist = +{ $n1 } sin armas; los puños suman un d4, o un dado más; cuenta como con arma
swade-does-martial-warrior = +{ $n1 } sin armas; los puños suman un d6, o dos dados más; cuenta como con arma
swade-does-brawler = +{ $n1 } Dureza; los puños suman un d4, o un dado más
swade-does-bruiser = +{ $n1 } Dureza; los puños suman un d6, o dos dados más
swade-does-swat = ignora { $n1 } de penalización por Escala
swade-does-low-light-vision = sin penalización por penumbra ni oscuridad
swade-does-infravision = la mitad de penalización por luz, salvo con `blanco frío`
swade-does-undead = +{ $n1 } Dureza; +{ $n2 } para salir del aturdimiento; ignora { $n3 } de penalización por heridas; los ataques apuntados no suman daño
swade-does-environmental-resistance = si se nombra, +{ $n1 } para resistir y −{ $n2 } al daño recibido
swade-does-environmental-weakness = si se nombra, −{ $n1 } para resistir y +{ $n2 } al daño recibido
swade-bonus-pace = Paso
swade-bonus-parry = Parada
swade-bonus-toughness = Dureza
swade-bonus-damage = daño
swade-bonus-all = todos los rasgos
    .also = todo, todas las tiradas
swade-feature-alertness = Alerta
swade-feature-card-sharp = Tahúr
    .also = Tahúra
swade-feature-liquid-courage = Coraje líquido
swade-feature-nerves-of-steel = Nervios de acero
swade-feature-soldier = Soldado
swade-feature-trademark-weapon = Arma distintiva
swade-feature-quick = Rápido
    .also = Rápida
swade-feature-level-headed = Temple
swade-feature-improved-level-headed = Temple mejorado
swade-feature-calculating = Calculador
    .also = Calculadora
swade-feature-luck = Afortunado
    .also = Afortunada
swade-feature-great-luck = Muy afortunado
    .also = Muy afortunada
swade-feature-elan = Ardor
swade-feature-no-mercy = Sin piedad
swade-feature-combat-reflexes = Reflejos de combate
swade-feature-improved-nerves-of-steel = Nervios de acero mejorados
swade-feature-iron-jaw = Mandíbula de hierro
swade-feature-hard-to-kill = Difícil de matar
swade-feature-tough-as-nails = Hueso duro de roer
swade-feature-tougher-than-nails = Hueso muy duro de roer
    .also = Hueso muy duro
swade-feature-brawny = Fornido
    .also = Fornida
swade-feature-brawler = Matón
    .also = Matona
swade-feature-bruiser = Gorila
swade-feature-martial-artist = Artista marcial
swade-feature-martial-warrior = Artista marcial mejorado
swade-feature-block = Bloqueo
swade-feature-improved-block = Bloqueo mejorado
swade-feature-dodge = Esquiva
    .also = Esquivar
swade-feature-improved-dodge = Esquiva mejorada
swade-feature-improved-trademark-weapon = Arma distintiva mejorada
swade-feature-marksman = Puntería
swade-feature-steady-hands = Manos firmes
swade-feature-double-tap = Disparo doble
swade-feature-rapid-fire = Disparo rápido
swade-feature-improved-rapid-fire = Disparo rápido mejorado
swade-feature-rock-and-roll = ¡Rock'n'Roll!
swade-feature-dead-shot = Disparo mortal
swade-feature-mighty-blow = Golpe poderoso
swade-feature-ambidextrous = Ambidextro
    .also = Ambidextra, Ambidiestro, Ambidiestra
swade-feature-two-gun-kid = Kid dos pistolas
swade-feature-two-fisted = Con un par
swade-feature-frenzy = Frenesí
swade-feature-improved-frenzy = Frenesí mejorado
swade-feature-sweep = Barrido
swade-feature-first-strike = Ataque repentino
swade-feature-improved-first-strike = Ataque repentino mejorado
swade-feature-counterattack = Contraataque
swade-feature-improved-counterattack = Contraataque mejorado
swade-feature-assassin = Asesino
    .also = Asesina
swade-feature-giant-killer = Matagigantes
swade-feature-berserk = Berserk
swade-feature-fleet-footed = Pies ligeros
swade-feature-command = Mando
swade-feature-danger-sense = Sentir el peligro
swade-feature-brave = Osado
    .also = Osada
swade-feature-strong-willed = Fuerza de voluntad
swade-feature-attractive = Atractivo
    .also = Atractiva
swade-feature-very-attractive = Muy atractivo
    .also = Muy atractiva
swade-feature-charismatic = Carismático
    .also = Carismática
swade-feature-humiliate = Humillar
swade-feature-reliable = Responsable
swade-feature-menacing = Amenazador
    .also = Amenazadora
swade-feature-healer = Curandero
    .also = Curandera
swade-feature-fast-healer = Curación rápida
swade-feature-mr-fix-it = Mr. Arreglalotodo
    .also = Arreglalotodo
swade-feature-woodsman = Leñador
    .also = Leñadora
swade-feature-thief = Ladrón
    .also = Ladrona
swade-feature-fan-the-hammer = Abanicar el revólver
    .also = Abanicar
swade-feature-improved-fan-the-hammer = Abanicar el revólver mejorado
swade-feature-grit = Agallas
swade-feature-hesitant = Dubitativo
    .also = Dubitativa, Titubeante
swade-feature-bad-luck = Mala suerte
swade-feature-young = Joven
swade-feature-slow = Cojo
    .also = Coja
swade-feature-elderly = Anciano
    .also = Anciana
swade-feature-obese = Obeso
    .also = Obesa
swade-feature-small = Pequeño
    .also = Pequeña
swade-feature-anemic = Anémico
    .also = Anémica
swade-feature-bad-eyes = Corto de vista
    .also = Corta de vista
swade-feature-one-eye = Tuerto
    .also = Tuerta
swade-feature-one-arm = Manco
    .also = Manca
swade-feature-hard-of-hearing = Sordo
    .also = Sorda
swade-feature-clueless = Despistado
    .also = Despistada
swade-feature-clumsy = Patoso
    .also = Patosa
swade-feature-mean = Canalla
swade-feature-ugly = Feo
    .also = Fea
swade-feature-outsider = Marginado
    .also = Marginada
swade-feature-mild-mannered = Apacible
swade-feature-tongue-tied = Apocado
    .also = Apocada
swade-feature-thin-skinned = Sensible
swade-feature-yellow = Cobarde
swade-feature-phobia = Fobia
swade-feature-hardy = Resistente
swade-feature-resilient = Resiliente
swade-feature-very-resilient = Muy resiliente
swade-feature-fearless = Impávido
    .also = Impávida, Sin miedo
swade-feature-fear = Miedo
swade-feature-undead = No muerto
    .also = No muerta, Muerto viviente
swade-feature-construct = Constructo
swade-feature-swat = Manotazo
swade-feature-unstoppable = Imparable
swade-feature-low-light-vision = Visión en la penumbra
    .also = Visión en penumbra
swade-feature-infravision = Infravisión
swade-feature-environmental-resistance = Resistencia ambiental
swade-feature-environmental-weakness = Debilidad ambiental
swade-feature-habit = Hábito
swade-odd-weapon = Ningún arma puede tener los números de «{ $typed }». Escríbela así: `Rifle (24/48/96, 2d8, PA 2)`.
swade-ammunition = munición
    .also = municiones, balas, cartuchos
swade-weapon-derringer = Derringer
swade-weapon-colt = Colt
    .also = Pistola
swade-weapon-henry = Henry
    .also = Fusil Henry, Rifle Henry, Fusil
swade-weapon-winchester = Winchester
    .also = Carabina
swade-weapon-shotgun = Escopeta
swade-weapon-knife = Cuchillo
    .also = Navaja, Puñal
swade-weapon-unarmed = Sin armas
    .also = Desarmado, Puños, Puñetazo
swade-help-benny = Gastar un beni
    .details = En la decisión que tengas pendiente; si no, en tu última tirada, o en lo que digas. Vale la mejor tirada, pero una pifia no se repite, y si la repetición es una pifia, se queda.
    .examples =
        /beni
        /beni repetir
        /beni daño
        /beni absorber
        /beni aturdimiento
        /beni carta
swade-examples-roll =
    /t notar
    /t disparar colt -2 vo6
    /t vigor entorno
    /t 2d6!+1
swade-examples-secret = /oculta sigilo
swade-examples-sheet =
    /ficha Dalia ¶ Agilidad d8, Astucia d6, Espíritu d6, Fuerza d4, Vigor d6 ¶ Habilidades: Disparar d8, Notar d6 ¶ Equipo: Colt, 40$
    /ficha
    /ficha lista
    /ficha renombrar Ana a Anita
    /ficha ceder Ana a Beto
swade-examples-npc =
    /pnj Cuatrero x4
    /pnj Cuatrero x4: disparar d8, dureza 6, colt
    /pnj villano Slade: disparar d10, vigor d8
    /pnj borrar Bart
swade-examples-weapon =
    /arma
    /arma Gatling 24/48/96 2d8 pa2 cdf3 pólvora
    /arma Sable Fue+d6
    /arma Recortada 5/10/20 3d6/2d6/d6 ataque +2
swade-examples-give =
    /dar Ana beni
    /dar Ana 50$
    /dar Ana escopeta
    /dar todos 2 px
swade-examples-set =
    /fijar Ana heridas 1
    /fijar Ana sin aturdimiento
    /fijar Ana notar d8
    /fijar Ana quitar colt
    /fijar dj benis 3
swade-examples-as =
    /como Bart tirar notar
    /como Bandidos tirar sigilo -2
swade-examples-options =
    /opciones
    /opciones benis 3
    /opciones baraja francesa
    /opciones oficiales
    /opciones descarnado todas
swade-option-deck = baraja
    .about = las cartas de la iniciativa
swade-option-jokers_wild = comodines
    .about = un comodín da un beni a todo su bando
swade-option-gritty = descarnado
    .about = qué heridas causan además una lesión
    .also = daño descarnado
swade-value-spanish = española
swade-value-french = francesa
swade-value-d100 = d100
swade-value-on = sí
swade-value-off = no
swade-value-powder = pólvora
swade-value-all = todas
    .also = todo
swade-instead-kill = Aquí se ataca con `/atacar`, y quien dirige tiene `/fijar Nombre sin vida`.
swade-instead-climb = Aquí es `/t atletismo`.
swade-instead-fall = Aquí quien dirige lo aplica con `/daño Nombre 2d6`.
swade-instead-surprise = Aquí es `/enfrentada Nombre sigilo Otro notar`.
swade-instead-guard = Aquí quien dirige puede usar `/efecto Nombre +2 escolta`.
swade-joker = 🃏 comodín (+2)
swade-rank-spanish = { $number ->
    [1] as
    [10] sota
    [11] caballo
    [12] rey
   *[other] { $number }
}
swade-rank-french = { $number ->
    [1] as
    [11] jota
    [12] reina
    [13] rey
   *[other] { $number }
}
swade-card = { $rank } de { $suit ->
    [oros] oros
    [copas] copas
    [espadas] espadas
    [bastos] bastos
    [spades] picas
    [hearts] corazones
    [diamonds] diamantes
   *[other] tréboles
}
swade-shuffle-joker = 🔀 Barajo, porque salió un comodín.
swade-shuffle-empty = 🔀 Barajo, porque se han acabado las cartas.
swade-joker-bennies = 🍀 El comodín da un beni a cada héroe.
swade-joker-bennies-gm = 🍀 El comodín da al DJ { $count ->
    [one] un beni
   *[other] { $count } benis
}.
swade-plan-how = `/plan atacar Nombre u Otro, beni si falla`
swade-plan-spends = Aquí lo que gasta un plan es un beni: `beni si falla`.
swade-plan-spend = { $count ->
    [one] un beni si falla
   *[other] hasta { $count } benis si falla
}
swade-not-your-turn = Le toca a { $name }. Espera tu turno; quien dirige puede pasarlo con `/siguiente`.
swade-not-holding = Solo puede adelantarse quien está a la espera o tiene un comodín. En tu turno, guarda la acción con `/esperar`.
swade-too-many-actions = Un turno tiene una, dos o tres acciones: `acc2` o `acc3`.
swade-same-action = ❗ Eso es repetir la misma acción en un turno.
swade-too-many-shots = Esa arma ({ $weapon }) dispara como mucho { $count ->
    [one] 1 vez
   *[other] { $count } veces
} por acción.
swade-cover = Di cuánta cobertura, hasta { $most }: `cob2`, `cob4`…
swade-target-out = { $name } ya está fuera de combate. Elige otro blanco: `/atacar Nombre`
swade-cannot-act = { $name } está fuera de combate hasta que se cure: `/curar { $typed }`
swade-is-dead = { $name } ha muerto. Quien dirige puede cambiarlo con `/fijar { $typed } con vida`.
swade-decide-first = { $name } tiene heridas pendientes. Antes hay que usar `/absorber` o `/aceptar`.
swade-acts-shaken = ❗ Por el aturdimiento, { $name } solo podría hacer acciones gratuitas.
swade-shaken-cannot = Por el aturdimiento, { $name } solo puede hacer acciones gratuitas.
swade-shaken-next = Con `/beni aturdimiento` se le pasa, y con `/siguiente` acaba el turno.
swade-shaken-no-fight = Se le pasa con `/beni aturdimiento`, o al acabar la escena.
swade-attack-title = { $skill ->
    [shooting] Disparar a
    [athletics] Atletismo, lanzar a
   *[other] Pelear contra
} { $target } ({ $weapon })
swade-no-need = A { $name } ya no le hace falta: { $target } ha caído.
swade-damage = Daño { $total }
swade-modifier-arm = al brazo
swade-modifier-leg = a la pierna
swade-modifier-hand = a la mano
swade-modifier-head = a la cabeza
swade-modifier-vitals = a los órganos vitales
swade-modifier-face = a la cara
swade-modifier-joint = a una juntura
swade-modifier-disarm = desarmar
swade-modifier-wild = ataque salvaje
swade-modifier-allies = aliados
swade-modifier-gang-up = múltiples oponentes
swade-modifier-drop = superioridad
swade-modifier-unarmed-foe = rival sin arma
swade-modifier-dim = penumbra
swade-modifier-dark = oscuridad
swade-modifier-pitch-dark = oscuridad total
swade-modifier-offhand = mano mala
swade-modifier-mounted = plataforma inestable
swade-modifier-engaged = en cuerpo a cuerpo
swade-modifier-nonlethal = no letal
swade-modifier-both-barrels = dos cañones
swade-modifier-slugs = bala maciza
swade-modifier-fan-the-hammer = abanico
swade-modifier-melee = cuerpo a cuerpo
swade-modifier-scale = Escala
swade-modifier-prone-target = blanco en el suelo
swade-modifier-vulnerable = blanco vulnerable
swade-modifier-aim = apuntar
swade-modifier-raise = aumento
swade-one-of = Elige una sola cosa: { $options }.
swade-needs-the-edge = Para eso hace falta la ventaja { $options }.
swade-only-melee = «{ $options }» solo vale con Pelear, cuerpo a cuerpo.
swade-only-ranged = «{ $options }» solo vale al disparar o lanzar.
swade-not-with-that = «{ $options }» no vale con esa arma ({ $weapon }).
swade-used-up = { $options }: no se puede repetir hasta la próxima ronda.
swade-free-attack-alone = { $options } es un ataque gratuito, y va en un mensaje aparte.
swade-too-long-for-melee = { $weapon } se usa a dos manos, así que no se puede disparar cuerpo a cuerpo.
swade-options-idle = ❗ No cuenta en este ataque: { $options }.
swade-fanned-unskilled = ❗ Disparar en abanico es una ventaja que no está en la ficha: decide quien dirige.
swade-strayed = ❗ { $count ->
    [one] Una bala perdida puede
   *[other] { $count } balas perdidas pueden
} dar a un inocente.
swade-knocked-out = 😵 { $name } queda inconsciente durante { $hours ->
    [0] media hora
    [one] una hora
   *[other] { $hours } horas
}.
swade-state-unconscious = inconsciente
swade-is-unconscious = { $name } está inconsciente. Quien dirige puede dejar pasar el `/tiempo`, o `/fijar { $typed } no inconsciente`.
swade-due-wakes = ⏳ { $name } vuelve en sí.
swade-drops-weapon = 🖐 { $name } suelta el arma.
swade-keeps-weapon = ✊ { $name } no suelta el arma.
swade-blunt-weapon = garrote
    .also = porra, bastón, palo, maza, mazo, martillo, cachiporra, vara, culata, nudillera, bate, silla, pala
swade-option-ammo = munición
    .about = las armas se vacían, y hay que `/recargar`
swade-option-weapon_cap = tope_arma
    .about = el dado de un arma cuerpo a cuerpo no supera al de Fuerza
swade-reload = Recarga
    .also = Recargar
swade-empty = { $weapon }: { $left ->
    [0] no quedan balas
    [one] queda 1 bala, y hacen falta { $needed }
   *[other] quedan { $left } balas, y hacen falta { $needed }
}. Hay que `/recargar`.
swade-must-reload = { $name } tiene que `/recargar` primero.
swade-offer-reload = 🔫 Recargar
    .command = /como { $name } recargar { $weapon }
swade-now-empty = hay que `/recargar`
swade-not-loaded = 🔫 Clic. El arma de { $name } está descargada.
swade-reloads = 🔫 { $name } recarga
swade-reload-goes-on = { $count ->
    [one] falta 1 acción
   *[other] faltan { $count } acciones
}
swade-ammo-off = En esta mesa no se cuenta la munición. Quien dirige puede activarla con `/opciones munición sí`.
swade-nothing-to-load = { $name } no tiene nada que recargar. Llevo la cuenta de las armas de serie y de las que indican sus `Disparos`.
swade-no-spare = A { $name } no le queda munición que cargar.
swade-help-reload = Recargar un arma
    .details = Con `/opciones munición sí`. Fuera de combate llena tus armas. En combate, cada acción mete una bala, o un `cargador` entero. Si llevas la cuenta de tus balas o cartuchos, salen de ahí.
    .examples =
        /recargar
        /recargar colt 2
swade-against-toughness = contra Dureza { $toughness }{ $piercing ->
    [0] { "" }
   *[other] { " " }(con PA { $piercing })
}
swade-no-effect = 🛡 { $name } no sufre daño.
swade-shaken = 💫 El golpe aturde a { $name }.
swade-wounded = 🩸 { $name } sufre { $count ->
    [one] 1 herida
   *[other] { $count } heridas
} (lleva { $total })
swade-soaked = absorbe { $count }
swade-soaked-all = 🛡 { $name } lo absorbe todo y ni siquiera se aturde.
swade-extra-out = 💥 { $name } queda fuera de combate
swade-incapacitated = 💥 { $name } queda fuera de combate (incapacitación).
swade-extras-out = 💥 Quedan fuera de combate: { $names }
swade-blow-waits = ⏳ en espera
swade-bleeds = 🩸 { $name } empieza a desangrarse, y tirará Vigor cada turno.
swade-still-bleeding = 🩸 { $name } sigue desangrándose: `/curar { $typed }`
swade-bleeding-dies = ☠️ { $name } muere.
swade-bleeding-holds_on = 🩸 { $name } aguanta, pero sigue desangrándose.
swade-bleeding-stabilises = 🩹 { $name } se estabiliza.
swade-stable = se estabiliza
swade-blow-queued = ⏳ Este impacto espera a que { $name } resuelva el anterior.
swade-wounds-wait = { $name } puede absorber
swade-may-soak = ⏳ { $count ->
    [one] 1 herida
   *[other] { $count } heridas
} para { $name }, que puede `/absorber` con un beni o `/aceptar`.
swade-must-accept = ⏳ { $count ->
    [one] 1 herida
   *[other] { $count } heridas
} para { $name }, que ya no tiene benis: `/aceptar`
swade-no-benny-to-soak = Absorber cuesta un beni, y a { $name } no le quedan. Sin benis, las heridas entran en el acto.
swade-extras-do-not-soak = { $name } es Extra, y solo los Comodines absorben.
swade-soak-title = Vigor, para absorber
swade-offer-soak = 🍀 { $name }: absorber
    .command = /absorber { $typed } #{ $entry }
swade-offer-unshake = 🍀 { $name }: quitar aturdimiento
    .command = /beni aturdido { $typed } #{ $entry }
swade-offer-accept = { $name }: aceptar
    .command = /aceptar { $typed } #{ $entry }
swade-offer-pass = { $name }: pasar
    .command = /aceptar { $typed } #{ $entry }
swade-offer-damage = 🍀 { $name }: repetir el daño
    .command = /beni daño #{ $entry }
swade-offer-cheating = 🃏 { $name }: hacer trampas
    .command = /apostar trampa #{ $entry }
swade-recovers = 💪 { $name } se recupera del aturdimiento.
swade-still-shaken = 💫 { $name } no se recupera y solo puede moverse. Con `/siguiente` acaba el turno.
swade-still-shaken-in-group = 💫 { $name } no se recupera y solo puede moverse.
swade-shaken-in-turn = ⏳ { $name } puede recuperarse con `/beni`.
swade-shaken-in-duel = ⏳ Por el aturdimiento, { $name } pierde el disparo si no gasta un `/beni`. Para perderlo, `/aceptar`.
swade-not-shaken = No hay aturdimiento que quitar.
swade-runs = 🏃 { $name } corre { $working }{ $total }, con −2 a las acciones de este turno.
swade-run-working = Paso { $pace } + [{ $die }] ={" "}
swade-no-pace = { $name } no tiene Paso, así que no puede correr.
swade-already-running = Ya has corrido en este turno.
swade-injured = 🦴 Lesión { $dice }: { $injury }
swade-injury-groin = entrepierna
swade-injury-arm = brazo { $side ->
    [left] izquierdo
   *[other] derecho
}
swade-injury-leg = pierna { $side ->
    [left] izquierda
   *[other] derecha
}
swade-injury-eye = ojo { $side ->
    [left] izquierdo
   *[other] derecho
}
swade-injury-agility = torso, baja la Agilidad
swade-injury-vigor = torso, baja el Vigor
swade-injury-strength = torso, baja la Fuerza
swade-injury-smarts = cabeza, baja la Astucia
swade-injury-scar = cabeza, una cicatriz
swade-injury-heals = sana la lesión: { $injury }
swade-lame = Cojera ({ $level ->
    [1] menor
   *[other] mayor
})
swade-lasts-wound = hasta que sane esa herida
swade-lasts-all_wounds = hasta que sanen todas las heridas
swade-lasts-day = 24 horas, o hasta que se cure
swade-lasts-forever = permanente
swade-healed = 🩹 { $name } se cura { $count ->
    [one] 1 herida
   *[other] { $count } heridas
} ({ $left ->
    [0] no quedan
    [one] queda 1
   *[other] quedan { $left }
})
swade-relieved = 💊 { $name } tiene un nivel menos de Fatiga durante 4 horas.
swade-treated-today = A { $name } solo se le puede dar el fármaco una vez al día.
swade-state-dead = sin vida
swade-state-incapacitated = incapacitación
swade-state-out = fuera de combate
swade-state-bleeding = desangrándose
swade-state-drunk = borrachera
swade-fatigue = Fatiga { $count }
swade-modifier-fatigue = Fatiga
swade-modifier-drunk = alcohol
swade-modifier-liquid-courage = Coraje líquido
swade-modifier-joker = comodín
swade-modifier-actions = por { $count ->
    [2] dos
   *[other] tres
} acciones
swade-modifier-running = correr
swade-modifier-range = distancia
swade-modifier-cover = cobertura
swade-modifier-recoil = retroceso
swade-modifier-weapon = arma
swade-wins = 🏆 { $name } gana a { $rival }{ $raises ->
    [0] { "" }
    [one] { " " }con 1 aumento
   *[other] { " " }con { $raises } aumentos
}.
swade-tie = 🤝 { $name } empata con { $rival }.
swade-duel = 🌵 *{ $count ->
    [2] Duelo
   *[other] Duelo mexicano
}*: { $names }
swade-stare = la mirada (Espíritu)
swade-draw = el desenfunde (Agilidad)
swade-stare-won = 👁 { $name }: +{ $bonus } al desenfundar contra { $rival }
swade-draw-order = 🔫 { $order }.
swade-fires-before = { $name } dispara antes que { $rival }
swade-all-at-once = 🔫 Los disparos son simultáneos.
swade-loses-shot = { $name } pierde el disparo.
swade-duel-over = 🌵 Se disipa el humo. Para seguir luchando: `/ini { $names }`
swade-duel-off = 🌵 Se suspende el duelo.
swade-duel-against-whom = ¿Quién se enfrenta a { $name }? Por ejemplo, `/duelo { $typed } Bart`.
swade-no-duel-to-cancel = No hay ningún duelo que cancelar.
swade-duel-under-way = Ya hay un duelo en marcha. En `/estado` ves a qué espera, y con `/duelo cancelar` se acaba.
swade-choose-targets = Ahora cada cual elige su blanco en secreto: con un botón, o enviándome `/apuntar Nombre` en privado. Con dos nombres se reparte el fuego.
swade-offer-aim = 🎯 Apuntar a { $name }
    .command = /apuntar { $typed } #{ $entry }
swade-aims-at = 🎯 { $name } apunta a { $targets }.
swade-aim-in-private = ❗ Eso lo ha podido leer todo el mundo. Para cambiar de blanco sin que se vea, envíame `/apuntar` en privado.
swade-has-aimed = 🤫 { $name } ya tiene blanco
swade-still-to-aim = Falta por apuntar: { $names }
swade-aim-at = Apunta a otro duelista: { $names }.
swade-aim-final = El blanco de un PNJ no se puede cambiar. Para apuntar por alguien que no está: `/como Nombre apuntar Otro`
swade-not-in-standoff = No tienes ningún personaje en este duelo.
swade-no-standoff = Ese duelo ya ha terminado.
swade-gambling = 🃏 Una hora de cartas, a { $stake } el punto
swade-pays = 💰 { $loser } paga { $amount } a { $winner }
swade-owes = y aún le debe { $amount }
swade-breaks-even = { $names } { $count ->
    [one] ni gana ni pierde
   *[other] ni ganan ni pierden
}.
swade-cheats = 🃏 { $name } hace trampas.
swade-caught = 🚨 *le descubren la trampa*
swade-game-open = 🃏 Hay partida de cartas abierta, a { $stake } el punto. Juegan: { $names }. Se entra con `/apostar unirse` y se reparte con `/apostar ya`.
swade-game-off = 🃏 Se suspende la partida de cartas.
swade-offer-join = Unirme
    .command = /apostar unirse #{ $entry }
swade-offer-deal = Repartir
    .command = /apostar ya #{ $entry }
swade-opener-only = Eso lo decide quien dirige, o quien abrió la partida de cartas.
swade-gamblers = En una partida de cartas juegan de 2 a { $limit } personajes.
swade-task = ⏱ Tarea: { $tokens } de { $needed } contadores · ronda { $round } de { $rounds }
swade-task-how = Cada cual tira una vez por ronda, como en `/tarea { $skill }`.
swade-task-won = ✅ Tarea conseguida, con { $tokens } de { $needed } contadores.
swade-task-lost = ❌ Se acaba el tiempo con { $tokens } de { $needed } contadores: la tarea fracasa.
swade-no-task = No hay ninguna tarea en marcha. Quien dirige empieza una con `/tarea`.
swade-task-off = ⏱ Se suspende la tarea.
swade-task-rolled = { $name } ya ha tirado en esta última ronda. Faltan los demás, o quien dirige la cierra con `/tarea siguiente`.
swade-task-which-skill = ¿Con qué habilidad? Por ejemplo, `/tarea reparar`.
swade-charge-set = 🧨 La carga queda lista.
swade-charge-not-set = 🧨 La carga no queda lista, pero tampoco explota nada.
swade-goes-off = 🧨 ¡La dinamita explota! Quien dirige dice a quién alcanza: `/dinamita explota { $typed }`
swade-may-go-off = 🧨 Puede que explote. Si es así, quien dirige dice a quién alcanza: `/dinamita explota { $typed }`
swade-offer-blast = 🧨 DJ: alcanza a { $name }
    .command = /dinamita explota { $typed } #{ $entry }
swade-blast = 🧨 *¡Bum!*
swade-drinks = 🥃 { $name } bebe: −1 a Agilidad, Astucia y sus habilidades durante una hora.
swade-takes-dose = 💊 { $name } toma su dosis.
swade-courage = 🥃 Coraje líquido para { $name }: el Vigor sube un dado y se ignora una herida
swade-courage-coming = A { $name } le hará efecto el Coraje líquido en la próxima ronda
swade-craving-ends = Desaparece la Fatiga del hábito
swade-craving = Vigor, un día sin dosis
swade-due-sober = ⏳ A { $name } se le pasa la borrachera.
swade-due-hangover = ⏳ A { $name } se le pasa el Coraje líquido: un nivel de Fatiga durante 4 horas.
swade-due-hangover_ends = ⏳ A { $name } se le pasa la resaca.
swade-due-relief_ends = ⏳ A { $name } se le pasa el efecto del fármaco: Fatiga { $fatigue }.
swade-due-injury_ends = ⏳ A { $name } se le cura la lesión: { $injuries }.
swade-due-craving = 😓 { $name } necesita su dosis: Fatiga { $fatigue }.
swade-worn-out = 💥 La Fatiga deja a { $name } fuera de combate.
swade-bennies-reset = Cada héroe y el DJ empiezan la próxima con { $amount }.
swade-death-waits = { $name } está a punto de morir
swade-may-cling = ⏳ { $name } está a punto de morir: puede repetir el Vigor con un `/beni` o `/aceptar`.
swade-must-die = ⏳ { $name } está a punto de morir y no le quedan benis: `/aceptar`
swade-death-first = { $name } está a punto de morir: antes debe gastar un `/beni` o `/aceptar`.
swade-offer-life = 🍀 { $name }: repetir para vivir
    .command = /beni vida { $typed } #{ $entry }
swade-bennies-differ = { $name } empieza con { $amount }
swade-option-published = oficiales
    .about = Las opciones del juego publicado
    .also = oficial, publicadas, publicado, publicada, publicados
swade-advances = { $count ->
    [one] 1 avance
   *[other] { $count } avances
}
    .example = `avance`
swade-career = Rango: { $rank } (lleva { $count })
swade-career-novice = Novato
    .also = Novata
swade-career-seasoned = Experimentado
    .also = Experimentada
swade-career-veteran = Veterano
    .also = Veterana
swade-career-heroic = Heroico
    .also = Heroica
swade-career-legendary = Legendario
    .also = Legendaria
swade-advanced = ⭐ { $name }, avance { $number }: { $what }
swade-new-rank = 🎖 { $name } alcanza el rango { $rank }.
swade-advance-drops = pierde { $hindrance }
swade-advance-minor = { $hindrance } pasa a ser menor
swade-advance-half-left = También sube otra habilidad que esté por debajo de su atributo, o una nueva: `/avance habilidad`
swade-advance-how = `/avance disparar`, `/avance notar sigilo`, `/avance vigor`, `/avance ventaja Esquiva` o `/avance desventaja Canalla`
swade-no-advance = { $name } no tiene avances que gastar. El DJ los da con `/dar { $typed } avance`.
swade-advance-has-it = { $name } ya tiene esa ventaja.
swade-advance-too-much = Un avance no da para tanto: un atributo, una habilidad que iguale o supere su atributo, o dos por debajo.
swade-advance-attribute = { $name } ya subió un atributo hace poco: es uno por rango, y en Legendario uno cada dos avances.
swade-advance-past-d12 = Un avance no sube ningún rasgo más allá de d12.
swade-advance-gm-allows = El DJ puede permitirlo.
swade-offer-allow = DJ: permitirlo
    .command = /avance { $typed } { $traits } permitir
swade-examples-advance =
    /avance Ana disparar
    /avance Ana supervivencia ocultismo
    /avance Ana ventaja Esquiva
    /avance Ana rango Experimentado
swade-advance-lacks-it = { $name } no tiene esa desventaja.
swade-option-healing = curación
    .about = la hora dorada, un intento por sanador y curación natural con el tiempo
swade-option-rest = descanso
    .about = cada hora quita un nivel de Fatiga
swade-modifier-no-kit = sin botiquín
swade-natural-healing = Vigor, curación natural
swade-golden-hour = Las heridas de { $name } tienen más de una hora, y ya solo las cura el reposo. El DJ puede saltárselo con `/curar { $typed } 1`.
swade-one-try = { $healer } ya intentó curar esas heridas de { $name }. Puede probar otro personaje.
swade-fever = 💥 La herida de { $name } se complica: queda fuera de combate, y tirará Vigor cada 12 horas.
swade-fever-lasts = 🌡 { $name } aguanta.
swade-fever-ends = 🩹 { $name } despierta.
swade-rested = 💤 { $name } descansa: Fatiga { $fatigue }.
swade-title-test = Truco contra { $target } ({ $skill })
swade-title-support = Apoyo a { $target } ({ $skill })
swade-title-grapple = Presa a { $target } ({ $skill })
swade-title-escape = Soltarse ({ $skill })
swade-as-a-group = en grupo
swade-group-of-extras = La tirada de grupo es para varios extras, como en `/como Bandidos tirar notar en grupo`.
swade-resists = 🛡 { $rival } resiste a { $name }.
swade-resists-a-tie = 🛡 { $rival } resiste a { $name }: el empate es para quien se defiende.
swade-actor-first = Quien actúa gasta sus benis primero, y quien se defiende ya ha gastado uno.
swade-unmoved = 🛡 { $name } no conoce el miedo.
swade-test-needs-a-skill = Un truco se hace con una habilidad ligada a un atributo, como Provocar. Para otra tirada enfrentada está `/enfrentada`.
swade-test-pick = ⏳ { $name } elige cómo queda { $target }: `/truco distraer` o `/truco vulnerable`
swade-test-pick-first = { $name } debe elegir antes cómo queda { $target }: `/truco distraer` o `/truco vulnerable`
swade-offer-distracted = { $name }: distraer
    .command = /truco distraído { $typed } #{ $entry }
swade-offer-vulnerable = { $name }: dejar vulnerable
    .command = /truco vulnerable { $typed } #{ $entry }
swade-supported = 🤝 { $name } tiene { $value } a su próxima tirada de { $trait }
swade-support-in-all = { $value } en total
swade-support-fails = A { $name } no le sirve de nada.
swade-has-support = { $value } a { $trait } (apoyo)
swade-modifier-support = apoyo
swade-modifier-by-strength = con Fuerza
swade-crushes = 🤼 { $name } aplasta a { $target }.
swade-broke-free = 🤼 { $name } queda libre.
swade-grapple-too-large = { $name } es demasiado grande para una presa: como mucho, dos Tamaños más.
swade-grapple-bound = { $name } ya no puede moverse. Puedes `/agarrar { $typed } aplastar` o `/agarrar { $typed } soltar`.
swade-not-held = Nada sujeta a { $name }.
swade-not-holding-them = { $name } no está sujetando a { $target }.
swade-escape-how = Para soltarse se tira Atletismo, o Fuerza con −2.
swade-against-fear = Espíritu, contra el miedo
swade-modifier-fear = miedo
swade-modifier-heart-attack = infarto
swade-face-fear = ⏳ { $name }, tira contra el miedo{ $penalty }: `/t espíritu`
swade-face-nausea = ⏳ { $name }, tira contra la náusea{ $penalty }: `/t espíritu`
swade-offer-fear = 🎲 { $name }: Espíritu
    .command = /miedo espíritu { $typed } #{ $entry }
swade-sickened = 🤢 { $name } sufre aturdimiento, y queda con Fatiga { $fatigue }.
swade-panics = 😱 { $name } entra en pánico, sufre aturdimiento y huye
swade-fear-table = Tabla de miedo
swade-terror-adrenaline = adrenalina. Como con un comodín, suma `+2` a esta acción y a su daño
swade-terror-distracted = distracción
swade-terror-vulnerable = vulnerable
swade-terror-shaken = aturdimiento
swade-terror-marked = conmoción, y una marca de por vida
swade-terror-hesitant = dudas durante esta escena: saca dos cartas y se queda la peor
swade-terror-panic = pánico
swade-terror-minor_phobia = gana una Fobia menor
swade-terror-major_phobia = gana una Fobia mayor
swade-terror-heart_attack = un infarto
swade-heart-fails = 💔 { $name } queda fuera de combate, y morirá en { $count ->
    [one] 1 ronda
   *[other] { $count } rondas
} sin Medicina con −4: `/curar { $typed }`
swade-revived = 🩹 { $name } vuelve en sí.
swade-help-test = Hacer un truco a un rival
    .details = Una habilidad contra su atributo. Si ganas, distraes o dejas vulnerable, y con un aumento también aturdes. El empate es para quien se defiende.
    .examples =
        /truco Bart provocar vulnerable
        /truco Bart intimidar -1
swade-help-support = Apoyar la tirada de un aliado
    .details = +1 a su próxima tirada de ese rasgo, +2 con aumento, −2 con pifia, y +4 como mucho. Tiras el mismo rasgo, salvo que nombres otro.
    .examples =
        /apoyar a Beto en disparar
        /apoyar a Beto en persuadir con intimidar
swade-help-grapple = Agarrar a un rival
    .details = Atletismo enfrentado. Si ganas, aferras; con un aumento o al ganar otra vez, inmovilizas. Luego puedes `aplastar` o `soltar`.
    .examples = /agarrar a Bart
swade-help-escape = Soltarse
    .details = Atletismo, o Fuerza con −2, contra quien te agarre. Si no nombras ninguno, el mejor.
    .examples =
        /soltarse
        /soltarse fuerza
swade-help-fear = Pedir una tirada de miedo (DJ)
    .details = Cada héroe tira Espíritu, y yo aplico lo que siga. Es terror, salvo que digas `náusea`. Nombra a una criatura que cause miedo para usar su penalización.
    .examples =
        /miedo todos -2
        /miedo Ana náusea
swade-heart-left = infarto (rondas que le quedan: { $count })
swade-unnerved = 💫 El truco aturde a { $name }.
swade-unmoved-secret = 🛡 No surte efecto en { $name }.
swade-advance-no-edge = { $typed } no es una ventaja.
swade-help-soak = Absorber heridas con un beni
    .details = Una tirada de Vigor: el éxito y cada aumento anulan una herida.
    .examples = /absorber
swade-help-run = Correr
    .details = Un d6 más de Paso, con −2 a las acciones de este turno.
    .examples = /correr
swade-help-duel = Un duelo, o un duelo mexicano (DJ)
    .details = La mirada, el desenfunde y los disparos. Con tres o más, los blancos se eligen en secreto. Tras un nombre puede ir su arma. Con `/duelo cancelar` se suspende.
    .examples =
        /duelo Ana Bart
        /duelo Ana Beto henry Bart
swade-help-aim = Apuntar, o elegir blanco en un duelo mexicano
    .details = Apuntar lleva el turno entero. El primer disparo del siguiente tiene +2, o ignora hasta 4 de distancia, cobertura, ataque apuntado y Escala. En un duelo, envíalo en privado; con dos blancos repartes el fuego.
    .examples =
        /apuntar Bart
        /apuntar Bart Beto
swade-help-gamble = Una hora de cartas por dinero
    .details = Con la apuesta se abre una partida a la que unirse; quien dirige puede nombrar a los jugadores y tirar ya. Con Tahúr se puede hacer `trampa`, antes o después de tirar.
    .examples =
        /apostar 10
        /apostar 10 Ana Beto
        /apostar 5 Ana trampa Beto Bart
swade-help-task = Una tarea dramática
    .details = La empieza quien dirige, con contadores/rondas y una habilidad. Después se tira con `/tarea`. Quien dirige tiene además `siguiente` y `cancelar`.
    .examples =
        /tarea
        /tarea 6/4 reparar Ana Beto
swade-help-dynamite = Manejar dinamita
    .details = Una tirada de Reparar o, con `prisa`, una tarea dramática. Si `explota`, quien dirige aplica 2d6 o más.
    .examples =
        /dinamita Ana
        /dinamita prisa
        /dinamita explota Ana Beto 3d6
swade-help-drink = Echar un trago
    .details = Cuenta también como la dosis de un hábito. Si el tuyo no es la bebida, pon `dosis`.
    .examples =
        /beber
        /beber dosis
swade-examples-attack =
    /atacar b2 colt media
    /atacar Bart cuchillo -1 # a fondo
    /atacar b3 colt dist30 cob2 corriendo
    /atacar b3 colt; atacar b4 cuchillo
    /atacar Bart colt acc2
    /atacar Bart colt a la cabeza penumbra daño+2
    /atacar Bart cuchillo ataque salvaje 2 aliados
swade-odds-shake = Aturde o más *{ $chance }*
swade-odds-wound = hiere *{ $chance }*
swade-examples-odds =
    /prob disparar -2
    /prob b2 colt media
    /prob notar gráfica
swade-must-aim = 🎯 { $name } aún tiene que elegir a quién apunta.
swade-examples-auto =
    /auto
    /auto absorber siempre
    /auto aturdimiento nunca
    /auto turno preguntar
swade-ready-1 = Jimena
    .about = pistolera
    .sheet =
        Agilidad d10, Astucia d6, Espíritu d6, Fuerza d4, Vigor d6
        Habilidades: Disparar d10, Pelear d4, Notar d6, Atletismo d6, Sigilo d6
        Ventajas: Nervios de acero
        Equipo: Colt, 40$
swade-ready-2 = Silas
    .about = tahúr
    .sheet =
        Agilidad d6, Astucia d8, Espíritu d8, Fuerza d4, Vigor d6
        Habilidades: Apostar d10, Disparar d6, Notar d8, Persuadir d8
        Ventajas: Tahúr
        Equipo: Derringer, 120$
swade-ready-3 = Tobías
    .about = veterano
    .sheet =
        Agilidad d6, Astucia d4, Espíritu d6, Fuerza d8, Vigor d8
        Habilidades: Disparar d8, Pelear d8, Atletismo d6, Reparar d6, Notar d4
        Ventajas: Soldado
        Equipo: Winchester, 25$
swade-ready-4 = Odile
    .about = médica
    .sheet =
        Agilidad d6, Astucia d8, Espíritu d8, Fuerza d4, Vigor d6
        Habilidades: Medicina d10, Disparar d6, Notar d8, Persuadir d6
        Equipo: escopeta, 60$
swade-ready-foes = Cuatrero x3: colt
swade-ready-hint = En tu turno, toca un objetivo, o ☰ para todo lo demás. Quien dirige lo hace por los PNJ.
swade-odds-secret-target = Los valores de { $name } son secretos. Añade la dificultad que supongas, como `df6`.
swade-draw-bonus = +{ $bonus } contra { $rival }
swade-too-many-cravings = Con tantos personajes con un hábito, solo puedo tirar por { $days ->
        [one] un día
       *[other] { $days } días
    } cada vez.
swade-offer-shooting = Solo tirar Disparar
    .command = /como { $name } tirar disparar { $bonus }
