help-welcome =
    🎲 Soy Pifia. Tiro dados de Savage Worlds, de 7º Mar y de los de siempre, y te enseño las cuentas.
    Prueba con `/t d8+w`, `/t 7g3 df15` o `/t 2d6+3`.
    Tienes más en `/ayuda`. Para cambiar al inglés: `/idioma en`
help-footer =
    Para tirar no hace falta comando: envía solo `2d6+3`, o pon `[[7g3 df15]]` en una frase.
    En `/ayuda dados` está la notación, y `/ayuda tirar` explica un comando.
help-commands-only = Puede que en este grupo solo me lleguen los comandos. Para tirar sin ellos, dame permisos de administración, o pide a quien me aloja que desactive el modo de privacidad y vuelve a añadirme.
help-topic-dice =
    {"*"}Dados*
    `2d6+3` `d%` `4dF` `(d6+1)*2`
    `2d6!` explotan · `4d6k3` `2d20kl` guardar
    `2d6ro1` `2d6rr1` repetir · `10d10cs8` contar
    `d20+5 df15` dificultad · `6x4d6k3` `d20; 2d6` varias

    {"*"}Savage Worlds*
    `d8+w` con dado salvaje · `e6` un extra
    `2d8+w-2 vo6` dos disparos a −2, contra 6

    {"*"}7º Mar*
    `7g3 df15` tira 7, guarda 3, dificultad 15
    `a2` aumentos · `al1` aumento libre · `dd1` dado dramático
    `+1g1` `+5` `maltrecho` `sin capacidad`
    `7g3 vs 6@2 a2` atacar a matones · `matones 6@2 vs 25 espadas` atacan ellos

    Lo que escribas después es el motivo: `d20 # lo que sea`

help-roll = Tirar dados
    .details = Lo que escribas después de la tirada es su motivo. En `/ayuda dados` está toda la notación.
    .examples =
        /t 2d6+3
        /t 2d8!+w-2 dos disparos
        /t 7g3 df15 a2 salto a las jarcias
        /t 6x4d6k3
        /d20
help-thugs = Ataca un pelotón de matones de 7º Mar
    .details = Di cuántos son y de qué nivel y, si quieres, la Defensa que deben alcanzar y sus armas.
    .examples =
        /matones 6@2
        /matones 6@2 vs 25 espadas
help-help = Comandos y ejemplos
    .details = Nombra un comando para ver cómo se usa.
    .examples =
        /ayuda
        /ayuda tirar
        /ayuda dados
help-lang = Cambiar el idioma de la mesa
    .details = Los comandos funcionan en los dos idiomas, conteste en el que conteste.
    .examples =
        /idioma en
        /idioma es
help-start = Qué soy y por dónde empezar
    .details = Para tirar dados no hay que configurar nada.
    .examples = /start
