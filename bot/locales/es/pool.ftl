pool-money = { $round ->
    [True] { $whole }$
   *[other] { $whole },{ $cents }$
}
    .example = `50$`
pool-experience = { $count } PX
    .example = `2 px`
pool-has = { $name } tiene { $amount }
pool-gm-has = La reserva del { -gm } tiene { $amount }
pool-short = { $has }, así que no alcanza.
pool-spent-since = Eso ya se ha gastado, así que no se puede deshacer.
pool-too-large = Nadie puede tener tanto.
pool-given = 🎁 Para { $name }: { $what }
pool-paid = 🤝 De { $giver } para { $name }: { $what }
pool-taken = ➖ { $name }: −{ $what }
pool-gm-awards = Eso solo lo concede quien dirige. Tú puedes dar tu dinero o tu equipo a otro personaje.
pool-unknown = No conozco «{ $typed }». En esta partida puedes dar { $pools } o algo de equipo.
pool-no-roll = No hay ninguna tirada tuya en la que gastarlo.
pool-not-that-roll = No se puede gastar en tu última tirada.
pool-rolled-since = Esa tirada ya pasó: después ha habido otra.
pool-not-your-roll = Esa tirada no es tuya. Quien dirige puede gastar por otra persona con `/como`.
pool-has-secret = Lo que tiene { $name } es secreto
pool-only-shows = Eso solo lo muestra, lo tuyo o lo de quien nombres. Para cambiarlo están `/dar`, `/fijar` y `/daño`.
pool-take-gear = El equipo se quita de una ficha con `/fijar Nombre quitar objeto`.
