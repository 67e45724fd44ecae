roll-against = *{ $total }* contra { $target }: { $outcome }
roll-success = { $raises ->
    [0] *éxito*
    [one] *éxito* con 1 aumento
   *[other] *éxito* con { $raises } aumentos
}
roll-failure = *fallo*
roll-fumble = *pifia*
roll-open = Total: *{ $total }*{ $raises ->
    [0] { "" }
    [one] , con 1 aumento pedido
   *[other] , con { $raises } aumentos pedidos
}
roll-stopped = He parado algunos dados: cada uno se vuelve a tirar { $die } veces como máximo, y un mensaje no pasa de { NUMBER($message, useGrouping: 1) } lanzamientos.

roll-wild = salvaje { $die }
roll-confirming = ¿se confirma el 1? { $die }
roll-results = { $successes ->
    [one] 1 éxito
   *[other] { $successes } éxitos
}: { $all }

roll-drama = dramático { $dice }
roll-overflow = +{ $bonus } por pasar de 10g10
roll-free-raises = +{ $bonus } por { $count ->
    [one] 1 aumento libre
   *[other] { $count } aumentos libres
}
roll-raises = { $count ->
    [one] 1 aumento
   *[other] { $count } aumentos
}
roll-unskilled = { $penalty } sin capacidad
roll-felled = { $count ->
    [0] no cae ningún matón
    [one] cae 1 matón
   *[other] caen { $count } matones
}
roll-hits = { $count ->
    [one] 1 impacto
   *[other] { $count } impactos
}
roll-wounds = { $count } heridas

roll-keep = g
roll-option-tn = DF
roll-option-r = a
roll-option-f = al
roll-word-thugs = matones
roll-word-crippled = sin explotar
roll-word-unskilled = sin capacidad
roll-word-small = armas pequeñas
roll-word-normal = armas normales
roll-word-large = armas grandes
roll-word-huge = armas enormes
roll-word-firearm = armas de fuego
roll-command = t
roll-notation = `{ $notation }`
roll-in-secret = 🎲 { $name } hace una tirada oculta.
roll-thugs-apart = Tira por los matones en un mensaje aparte.
roll-pool-bonus-limit = Son demasiados: el límite es de { $limit } dados o aumentos, de más o de menos.
roll-pool-change = { $sign }{ $rolled }g{ $kept }
roll-modifier-gm = del { -gm }
roll-modifier-effect = { $name }
roll-modifier-typed = { "" }
roll-stands = vale { $total }
roll-one-here = Aquí solo cabe una tirada. Sepáralas con `;`.
