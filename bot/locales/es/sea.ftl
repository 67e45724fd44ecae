sea-name = 7º Mar
    .command = /partida 7mar
sea-first-steps =
    Para jugar, envía `/ficha Nombre` con tu ficha en las líneas de debajo y prueba con `/t maña+trepar df15`.
    Para crear un pelotón: `/pnj matones 6@2 espadas Soldados`.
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
sea-offer-roll = ✨ { $name }: sumar un dado dramático
    .command = /drama tirada #{ $entry }
sea-offer-trait = { $trait }
    .command = /como { $name } tirar { $trait }+{ $roll }
sea-not-a-pool = Un dado dramático se suma a una tirada de tirar y guardar, y esa no lo era.
sea-which-trait = ¿Con qué atributo? Ponlo delante, como en `maña+{ $knack }`.
sea-trait-and-knack = Una tirada lleva un atributo y una capacidad, como en `/t maña+trepar`.
sea-unknown-trait = No conozco ningún atributo, capacidad ni macro «{ $typed }». Si es una capacidad que no está en la ficha, pon delante el atributo: `/t ingenio+{ $typed }`
sea-not-a-level = los atributos y las capacidades van de 1 a 5.
sea-settable = Puedes fijar `heridas 18/1`, `dramáticas 1`, `tumbado`, `desarmado`, `no tumbado`, `drama 2`, `Trepar 3` o `Defensa 25`, o `quitar` algo.
sea-instead-benny = Aquí es `/drama`.
sea-knacks = Capacidades: { $items }
sea-defenses = Defensa: { $armed } con arma · { $unarmed } sin arma · { $firearms } contra armas de fuego
sea-defense-armed = Defensa con arma
sea-defense-unarmed = Defensa sin arma
sea-defense-firearms = Defensa contra armas de fuego
sea-wounds = heridas { $left }/{ $dramatic }
sea-dramatic-wounds = { $count ->
    [one] 1 Herida Dramática
   *[other] { $count } Heridas Dramáticas
}
sea-squad = matones { $count }@{ $level }
sea-rank-hero = héroe
sea-rank-villain = villano
sea-rank-henchman = secuaz
sea-state-crippled = maltrecho
sea-state-prone = tumbado
sea-state-disarmed = desarmado
sea-reach = alcance { $reach } (corto { $short }, largo { $long })
sea-firearm = arma de fuego
sea-with-skill = con { $skill }
sea-difficulty-is = dificultad: { $name }
sea-reaches = llega a { $difficulty }, { $name }
sea-reaches-none = no llega a ninguna dificultad
sea-difficulty-5 = rutinario
    .also = rutinaria
sea-difficulty-10 = fácil
sea-difficulty-15 = normal
sea-difficulty-20 = difícil
sea-difficulty-25 = muy difícil
sea-difficulty-30 = heroico
    .also = heroica
sea-difficulty-35 = nunca se ha hecho antes
sea-difficulty-40 = nunca se volverá a hacer
sea-trait-brawn = Músculo
sea-trait-finesse = Maña
sea-trait-wits = Ingenio
sea-trait-resolve = Brío
sea-trait-panache = Donaire
sea-knack-attack = Ataque
sea-knack-parry = Parada
    .also = Bloqueo
sea-knack-footwork = Juego de piernas
    .also = Esquiva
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
    .also = Espada, Sable, Estoque, Florete
sea-weapon-knife = Cuchillo
    .also = Daga, Puñal
sea-weapon-heavy = Arma pesada
    .also = Espada pesada, Hacha, Mandoble
sea-weapon-pistol = Pistola
sea-weapon-musket = Mosquete
sea-weapon-unarmed = Sin armas
    .also = Puños, Puñetazo
sea-help-drama = Gastar un dado dramático
    .details = Suma un d10 que explota a tu última tirada, o paga un efecto en la historia. Con `dd1` en la tirada lo gastas de antemano. Después pasa a la reserva del DJ.
    .examples =
        /drama
        /drama efecto la cuerda aguanta
sea-examples-roll =
    /t maña+trepar df20 a1
    /t ingenio difícil
    /t M+2g2
    /t 7g3 df15
sea-examples-secret = /oculta maña+sigilo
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
    /fijar Morris desarmado tumbado
    /fijar Morris trepar 4
    /fijar dj drama 3
sea-examples-as = /como Wilson tirar ingenio+emboscada df15
