lapsed-taken = Ese botón ya se ha usado. Con /estado ves lo que sigue pendiente.
lapsed-expired = Ese botón ha caducado: tiene más de 30 días, o su mesa se ha sustituido u olvidado.
lapsed-other-table = Ese botón es de otra mesa.
lapsed-not-seated = Ese botón es de una mesa en la que ya no estás.
lapsed-undone = Eso es de la entrada #{ $number }, que se ha deshecho.
lapsed-old-roll = Esa tirada queda demasiado atrás para cambiarla.
lapsed-replayed = Esa tirada se repitió en la entrada #{ $number }. Usa los botones de allí.
lapsed-decided = Eso ya está resuelto: no queda nada que decidir.
lapsed-newer = Hay algo más reciente en su lugar. Con /estado ves lo que está pendiente.
lapsed-turn = Eso era para otro turno. Ahora le toca a { $name }.
lapsed-turn-nobodys = Ese turno ya pasó.
lapsed-fight = Ese combate ya terminó.
lapsed-confirmation = Ha pasado algo desde que pregunté, así que no lo he hecho. Vuelve a mandar el comando.
lapsed-request = No tienes ninguna tirada pendiente: ya se hizo, se anuló o no era tuya.
lapsed-card-game = Esa partida de cartas ya terminó.
lapsed-already-in = Ya estás en esa partida.
lapsed-ask-first =
    Tu última tirada es de hace un rato:
    { $entry }
    ¿Lo gastas en esa?
lapsed-offer-anyway = Sí, en esa tirada
