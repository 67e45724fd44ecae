log-entry = `#{ $number }` { $actor }: { $gist }
log-gm = { $name } ({ -gm })
log-in-private = algo en privado
log-language = Idioma: { $language }
log-empty = Aquí todavía no ha pasado nada.
log-no-entry = No hay ninguna entrada vigente con ese número. Las ves en `/historial`.
log-dice = Dados: { $dice }
log-undone = ↩️ Deshecho: { $entry }
log-undone-mark = { $entry } (deshecho)
log-nothing-to-undo = { $count ->
    [0] No tienes nada que deshacer.
    [one] Solo hay 1 paso que deshacer.
   *[other] Solo hay { $count } pasos que deshacer.
}
log-roll-stands = Los dados ya se han tirado: solo quien dirige puede deshacer una tirada.
log-too-old =
    No puedo retroceder más allá de esto:
    { $entry }
log-no-such-roll = Sin contar el daño, esa entrada tiene { $count ->
    [one] 1 tirada
   *[other] { $count } tiradas
    }.
log-later-roll = Las demás tiradas de una acción solo admiten un modificador o una dificultad: `/corregir tirada 2 -2`.
log-went-on = Ya es tarde: el mismo mensaje hizo después algo que depende de esa tirada. Quien dirige puede anularlo entero con /deshacer.
log-built-on =
    Ya es tarde, porque después ha pasado esto:
    { $later }
    Quien dirige puede echarlo atrás con `/deshacer #{ $number }`.
log-fixed = 🔧 Corrección del { -gm } en `#{ $number }`: { $change }
log-no-damage = Ahí no se tiró daño, así que no hay ninguno que corregir.
log-not-a-pool = Solo una tirada de tirar y guardar admite aumentos o dados de más.
log-no-raises = Esa tirada no llevaba tantos aumentos.
log-nothing-to-fix = No hay ninguna tirada que corregir.
log-cannot-fix =
    Esto se puede deshacer, pero no corregir:
    { $entry }
log-misfit = En un d{ $sides } no puede salir { $face }.
log-dice-left = { $count ->
    [one] Sobra 1 dado.
   *[other] Sobran { $count } dados.
}
log-fixed-secretly = 🔧 Corrección del { -gm } en `#{ $number }`
log-lapsed = La entrada #{ $number } no se puede repetir: es de otro juego, o de una versión cuyas tiradas esta no sabe repetir. No se ha gastado nada.
log-too-much = Han cambiado demasiadas cosas desde entonces para volver de un solo paso. Usa `/deshacer` con unas pocas entradas cada vez.
