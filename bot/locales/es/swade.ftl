swade-name = Savage Worlds en el oeste
    .command = /partida oeste
swade-first-steps =
    Para jugar, envía `/ficha Nombre` con tu ficha en las líneas de debajo y prueba con `/t notar`.
    Para crear enemigos: `/pnj Bandido x4`.
swade-option-bennies = benis
    .about = con cuántos empiezan cada héroe nuevo y el DJ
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
swade-not-a-number = esto es un número, no un dado.
swade-settable = Puedes fijar `heridas 1`, `aturdido`, `no aturdido`, `benis 2`, `50$`, `Notar d8` o `Parada 6`, o `quitar` algo.
swade-instead-drama = Aquí es `/beni`.
swade-skills = Habilidades: { $items }
swade-edges = Ventajas: { $items }
swade-hindrances = Desventajas: { $items }
swade-minor = menor
swade-major = mayor
swade-not-automated = sin automatizar
swade-which-weapon = sin un arma que yo conozca
swade-carries-as = Fuerza d{ $die } para cargar
swade-wild-card = Comodín
swade-extra = Extra
swade-wounds = { $count ->
    [one] 1 herida
   *[other] { $count } heridas
}
swade-state-shaken = aturdido
swade-strength-short = Fue
swade-piercing = PA { $count }
swade-rate-of-fire = CdF { $count }
swade-to-hit = { $bonus } al ataque
swade-powder = pólvora negra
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
swade-feature-card-sharp = Tahúr
swade-feature-liquid-courage = Coraje líquido
swade-feature-nerves-of-steel = Nervios de acero
swade-feature-soldier = Soldado
swade-feature-trademark-weapon = Arma distintiva
swade-feature-habit = Hábito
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
    .details = Repite tu última tirada y vale la mejor. Una pifia no se repite, y si la repetición es una pifia, se queda.
    .examples =
        /beni
        /beni repetir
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
    /fijar Ana no aturdido
    /fijar Ana notar d8
    /fijar Ana quitar colt
    /fijar dj benis 3
swade-examples-as =
    /como Bart tirar notar
    /como Bandidos tirar sigilo -2
swade-examples-options =
    /opciones
    /opciones benis 3
