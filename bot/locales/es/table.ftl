table-gm = DJ
table-absent = alguien que no está
table-about = 🎭 Partida: *{ $game }* · DJ: { $gms }
table-no-game = Aquí todavía no hay partida. Quien la empiece será su DJ: `/partida oeste` o `/partida 7mar`.
table-unknown-game = Juego a un wéstern de Savage Worlds (`/partida oeste`) y a 7º Mar (`/partida 7mar`).
table-change-game = ¿Cambiamos de { $old } a { $new }? No se borra nada: las fichas seguirán ahí si vuelves.
table-offer-change = Cambiar a { $game }
    .command = { $start } confirmar #{ $entry }
table-other-game = `/{ $command }` es de { $game }, y aquí se juega a otra cosa.
table-see-help = En `/ayuda` están los comandos de esta partida.
table-gm-only = Eso solo puede hacerlo quien dirige la partida.
table-gm-or-admin = Solo quien dirige la partida o administra este chat puede cambiar de DJ.
table-last-gm = La partida no puede quedarse sin DJ. Cede el puesto: `/dj ceder Nombre`
table-offer-gm = Pasar a ser DJ
    .command = /dj ceder yo
table-no-member = No conozco a «{ $typed }» en esta mesa. Antes tiene que enviarme aquí algún comando, como `/start`.
table-option = `{ $name }` = *{ $value }* · { $about } ({ $values })
table-unknown-option = Esta partida no tiene la opción «{ $typed }». En `/opciones` están todas.
table-bad-option =
    Esa opción no admite ese valor:
    { $option }
table-which = Juegas en varias mesas. ¿Para cuál es esto? Con `/mesa` dejas una elegida.
table-pick = Elige una con un botón, o así: `/mesa 1`
table-this-chat = Solo este chat
table-current = Tus comandos privados van a: *{ $title }*
table-picked-here = { $name }, desde ahora tus comandos privados vienen a esta mesa.
table-unknown = No tienes ninguna mesa «{ $typed }». Con `/mesa` ves las tuyas.
table-too-large = En una mesa caben { $megabytes } MB como mucho, para que siempre se pueda exportar. Borra algo antes.
table-no-options = Esta partida no tiene opciones.
table-offer-pick = { $title }
    .command = /mesa { $number }
