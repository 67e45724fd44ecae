luck-none = Aún no hay tiradas públicas que contar.
luck-heading = 🍀 Media por dado (y la esperada)
luck-line = { $name }: { $mean } ({ $fair }) en { $count ->
    [one] 1 dado
   *[other] { $count } dados
    } · { $verdict }
luck-too-few = pocos para saberlo
luck-ordinary = normal
luck-high = más alta de lo normal
luck-low = más baja de lo normal
luck-rate = Con dados justos, alguien se sale de lo normal menos de 1 vez de cada { $times }.
