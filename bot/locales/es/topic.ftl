## Rules that `/help` explains. Their names are under [topics] in words.toml.

topic-swade-raises = *Aumentos (oeste).* Cada 4 puntos por encima de la dificultad son un aumento. En un ataque, uno o más suman un d6 al daño. En el daño, cada uno es una herida.
topic-swade-wounds = *Heridas (oeste).* El daño que iguala la Dureza aturde, y cada aumento es una herida. Un Extra cae con una. Un Comodín tiene −1 por cada una, y cae con la cuarta. `/absorber` gasta un beni para anularlas, y `/curar` las trata.
topic-swade-shaken = *Aturdimiento.* Puedes moverte y correr, pero no actuar. Al empezar tu turno tiro tu Espíritu, y con un éxito se te pasa. `/beni aturdimiento` lo quita en cualquier momento. Si el daño te vuelve a aturdir, es una herida.
topic-swade-cover = *Distancia y cobertura.* Se dispara contra 4: −2 a distancia media, −4 a larga y −8 a extrema. La cobertura es ligera (−2), media (−4), pesada (−6) o casi total (−8). Una casilla son 2 metros. `/disparar a Bart a distancia larga, cobertura ligera`
topic-swade-wild = *El dado salvaje.* Un Comodín tira un d6 con cada rasgo, y se queda con el mejor. Los dos explotan. Un 1 en ambos es una pifia, que no se repite con un beni.
topic-swade-distracted = *Distracción.* −2 a todas las tiradas de rasgo, hasta el final de su próximo turno.
topic-swade-vulnerable = *Vulnerable.* +2 a los ataques y acciones en su contra, hasta el final de su próximo turno.
topic-swade-stunned = *Conmoción.* Trae distracción, deja vulnerable y en el suelo, e impide moverse y actuar. Al empezar cada turno tiro su Vigor, y con un éxito se pasa.
topic-swade-grappled = *Agarre e inmovilización.* Un agarre deja vulnerable e impide moverse. La inmovilización añade distracción, e impide atacar. Con `/soltarse` se intenta salir.
topic-swade-prone = *En el suelo (oeste).* Los disparos en su contra van a −4, que no se suma a la cobertura. Tiene −2 a Parada y a Pelear. `/levantarse` es gratis, y gasta 2 de Paso.
topic-swade-stances = *Apuntar y defender.* Cada cosa ocupa un turno entero. `/apuntar` ayuda a la primera acción del siguiente. `/defender` da +4 a Parada hasta que empiece.
topic-swade-fatigue = *Fatiga.* Cada nivel es −1 a las tiradas de rasgo, y el tercero incapacita.
topic-swade-bleeding = *Incapacitación y desangrarse.* Con la cuarta herida tiro Vigor: una pifia mata, y con un fallo empieza a desangrarse. Entonces tira Vigor cada turno: un fallo mata, y un aumento lo detiene, igual que un éxito al `/curar`.
topic-swade-drunk = *Borrachera.* −1 a Agilidad, a Astucia y a sus habilidades.
topic-sea-states = *Estados (7º Mar).* En el suelo tu Defensa es 5, y `/levantarse` cuesta una acción. Por sorpresa, es 5 durante la primera ronda. Sin arma, te defiendes con Juego de piernas en vez de Parada.
topic-sea-raises = *Aumentos (7º Mar).* Cada uno que pidas antes de tirar suma 5 a la dificultad, y si no llegas, fallas. Un aumento libre suma 5 a tu total. Escribe `a2` o `al1`, o dilo en el motivo: `/t maña+trepar df15 con dos aumentos`
topic-sea-wounds = *Heridas (7º Mar).* Se restan de Músculo × 10. Al llegar a cero sufres una Herida Dramática, y la cuenta se rellena. Con tantas como tu Brío tu estado es grave, y tus dieces ya no explotan. Con el doble, inconsciente.
topic-sea-difficulty = *Dificultad.* 5 es rutinario, 10 fácil, 15 normal, 20 difícil, 25 muy difícil y 30 heroico. Vale el número o su nombre: `/t ingenio df20`, `/t ingenio difícil`
topic-sea-defense = *Defensa.* Es (Ingenio + capacidad) × 4: Parada con arma, Juego de piernas sin ella, y ninguna contra armas de fuego. Por sorpresa o en el suelo, es 5. La de un pelotón es 5 × su nivel.
