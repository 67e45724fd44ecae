help-welcome =
    🎲 Soy Pifia: tiro dados y llevo partidas del oeste (Savage Worlds) y de 7º Mar.
    Prueba con `/t d8+w` o `/t 7g3 df15`, o empieza una partida con `/partida`.
    Tienes más en `/ayuda`. Para cambiar al inglés: `/idioma en`
help-footer =
    `/ayuda atacar` explica un comando, y `/ayuda dados`, la notación.
    Para tirar no hace falta comando: envía `2d6+3`, o pon `[[d20]]` en una frase.
help-commands-only = Puede que en este grupo solo me lleguen los comandos. Para tirar sin ellos, dame permisos de administración, o pide a quien me aloja que desactive el modo de privacidad y vuelve a añadirme.
    .discord = Aquí solo me llegan comandos de barra, botones y menciones. Para tirar dentro de un mensaje, pide a quien me aloja que active Message Content Intent.
help-topic-dice =
    {"*"}Dados*
    `2d6+3` `d%` `4dF` `(d6+1)*2`
    `2d6!` explotan · `4d6k3` `2d20kl` guardar
    `2d6ro1` `2d6rr1` repetir · `10d10cs8` contar
    `d20+5 df15` dificultad · `6x4d6k3` `d20; 2d6` varias

    {"*"}Savage Worlds*
    `d8+w` con dado salvaje · `e6` un extra
    `2d8+w-2 vo6` dos disparos a −2, contra 6 · `s8 cdf3` tres

    {"*"}7º Mar*
    `7g3 df15` tira 7, guarda 3, dificultad 15 · `7g3 heroica`
    `a2` aumentos · `al1` aumento libre · `dd1` dado dramático
    `+1g1` `+5` `sin explotar` `sin capacidad`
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
help-secret = Tirada oculta, para ti y el { -gm }
    .details = La mesa solo ve que has tirado. El resultado llega en privado.
    .examples = /oculta d20+2
help-macro = Poner nombre a una tirada
    .details = Tus macros son solo tuyas, y pueden usar otras y tu ficha. Con `/t colt+2` le sumas algo.
    .examples =
        /macro
        /macro colt 2d6!+1
        /macro borrar colt
help-game = Empezar una partida o elegir un personaje ya hecho
    .details = Quien la empieza la dirige. Para cambiar de juego pido confirmación, y no se borra nada. `/partida combate` empieza una pelea contra enemigos ya hechos.
    .examples =
        /partida oeste
        /partida 7mar
        /partida personaje
        /partida combate
help-sheet = Pegar o ver una ficha
    .details = Pon la ficha en las líneas de debajo del nombre, o adjunta un archivo de texto. Envía más con el mismo nombre para completarla; las heridas y las reservas se conservan. También: `lista`, `notas`, `renombrar`, `ceder`, `reclamar`, `borrar`.
    .examples = /ficha lista
help-status = Cómo está cada cual
    .details = Heridas, estados y reservas.
    .examples = /estado
help-npc = Crear o ver PNJ ({ -gm })
    .details = Indica solo lo que quieras. Si lo creas en privado, sus valores quedan en secreto. También: `renombrar`, `borrar`, `ocultar`, `revelar`.
    .examples = /pnj
help-weapon = Ver o definir armas
    .details = Las define quien dirige, que también puede `renombrar` o `borrar` las suyas.
    .examples = /arma
help-give = Dar dinero, equipo o un premio
    .details = Quien dirige concede lo que quiera, o lo quita con un signo menos. Los demás dan su propio dinero o equipo.
    .examples = /dar todos 2 px
help-set = Cambiar un valor o un estado
    .details = Cada cual cambia sus personajes; las reservas solo las fija quien dirige. Todo queda en el historial.
    .examples = /fijar todos px 0
help-count = Llevar la cuenta de algo
    .details = Un número con nombre, en un personaje o en una cosa sin ficha, que solo cambia quien dirige. Con signo, sube o baja. `/dar` y `/fijar` también mueven contadores, y `quitar` elimina uno.
    .examples =
        /contador Tritón casco 20
        /contador
help-as = Actuar por un personaje
    .details = Quien dirige actúa por cualquiera. Si pones solo el nombre, pasas a llevar a otro de tus personajes.
    .examples = /como Ana tirar d6
help-again = Repetir tu última tirada o ataque
    .details = Tal como lo escribiste, con dados nuevos. Una tirada oculta sigue oculta.
    .examples = /otra
help-luck = Cómo le han salido los dados a cada cual
    .details = La media de sus dados junto a la esperada, y si se sale de lo normal. Solo cuentan las tiradas públicas.
    .examples = /suerte
help-history = Lo que ha pasado
    .details = Di cuántas entradas, o el número de una para ver sus dados. En privado, quien dirige ve también los secretos.
    .examples =
        /historial
        /historial 30
        /historial #1
help-undo = Deshacer el último cambio
    .details = Quien dirige puede retroceder varios pasos, o hasta una entrada. Los demás solo deshacen su último cambio, y nunca una tirada.
    .examples =
        /deshacer
        /deshacer 2
        /deshacer #3
help-fix = Corregir la última tirada ({ -gm })
    .details = Se repite con los mismos dados y un modificador u otra dificultad, o con dados de verdad. `daño+2` corrige su daño, y `tirada 2 -2` la segunda de varias tiradas. Una de tirar y guardar admite también `+1g1` y los aumentos que debía llevar: `a2`, `al1`.
    .examples =
        /corregir -2
        /corregir df6
        /corregir dados 5 3
help-gm = Añadir un { -gm } o ceder el puesto
    .details = Si quien dirigía se ha ido, quien administre el chat puede nombrar a otra persona. También: `quitar`.
    .examples =
        /dj
        /dj Ana
        /dj ceder Ana
help-options = Reglas de la casa y recordatorios
    .details = Cualquiera puede verlas; las cambia quien dirige.
    .examples =
        /opciones
        /opciones recordatorios 12h
        /opciones silencio 23-8 Madrid
help-table = Elegir la mesa de tus comandos privados
    .details = En privado te enseña las tuyas. En un grupo, elige esa.
    .examples = /mesa
help-export = La mesa en un archivo
    .details = Solo la copia de quien dirige, que llega en privado, incluye los secretos.
    .examples = /exportar
help-import = Recuperar una mesa de su archivo
    .details = Adjunta el archivo con este comando como texto, o envíalo como respuesta al archivo.
    .examples =
        /importar
        /importar reemplazar
help-forget = Borrar la mesa para siempre
    .details = Antes pido confirmación.
    .examples = /olvidar
help-attack = Atacar
    .details = Nombra un blanco y un arma, en cualquier orden. Los recuerdo, y también la distancia. La narración va debajo, o en una frase aparte.
    .examples = /atacar Bart colt
help-accept = Aceptar lo que está pendiente
    .details = No gasta nada. Quien dirige puede aceptar por otro personaje si añade su nombre.
    .examples = /aceptar
help-ini = Empezar un combate o ver el orden
    .details = Sin nombres, luchan todos. Los nombres no necesitan ficha. En pleno combate, los nuevos se incorporan, y con `quitar` sale uno.
    .examples =
        /ini
        /ini Ana Beto Lobos
help-next = Pasar el turno
    .details = Si ya has hecho tus acciones, el turno pasa automáticamente.
    .examples = /siguiente
help-hold = Quedarse a la espera
    .details = Cuando quieras intervenir, envía `/actuar` o ataca directamente.
    .examples = /esperar
help-act = Actuar ya, tras esperar
    .details = Quien dirige puede hacer que cualquiera actúe ya.
    .examples = /actuar Beto
help-end = Acabar la escena ({ -gm })
    .details = Con `aventura`, acaba la aventura entera. Con `sesión`, la de hoy: en el oeste, repone los benis.
    .examples =
        /fin
        /fin aventura
        /fin sesión
help-advance = Gastar un avance, o experiencia
    .details = En el oeste, en una ventaja, una habilidad, dos por debajo de su atributo, un atributo por rango o una desventaja. El { -gm } lo da con `/dar Ana avance`, y puede `permitir` lo que las reglas no. En 7º Mar, el siguiente rango de una capacidad cuesta el doble en PX, y el de un atributo, cinco veces. Con una duración, pasa el tiempo.
    .examples = /avance 2h
help-vs = Tirada enfrentada
    .details = Nombra a cada parte y lo que tira.
    .examples =
        /enfrentada Ana fuerza Beto fuerza
        /enfrentada Ana sigilo -1 contra Bart notar
help-damage = Hacer daño
    .details = Se recibe igual que el de un impacto.
    .examples =
        /daño Ana 12
        /daño Ana Beto 2d6 pa2 pólvora
help-heal = Curar a alguien
    .details = En el oeste es tu tirada de Medicina. En 7º Mar, Ingenio con Cirugía, Medicina o Primeros auxilios, una vez al día por paciente. Si quien dirige pone un número, cura esas heridas sin tirar.
    .examples =
        /curar Ana 1
        /curar Ana por Beto -1
help-effect = Un modificador con nombre ({ -gm })
    .details = Se aplica a todas las tiradas de rasgo: unas rondas, un tiempo o hasta que se quite. En el oeste puede nombrar un estado, o lo que cambia: Parada, Dureza, Paso, daño o un rasgo. En 7º Mar pueden ser dados o aumentos (`+1g1`, `al1`), y limitarse a ataques, daño, Defensa o un atributo.
    .examples =
        /efecto Beto -2 humo 2 rondas
        /efecto todos +1 bendición 3h
        /efecto Beto quitar niebla
help-time = Avanzar el reloj de juego ({ -gm })
    .details = Te digo qué se ha pasado.
    .examples =
        /tiempo 24h
        /tiempo 1h 30min
        /tiempo
help-odds = Probabilidad exacta de una tirada o un ataque
    .details = Admite lo mismo que `/tirar` o `/atacar`. Añade `gráfica` para verlo dibujado.
    .examples =
        /prob 7g3 df15
        /prob d8+w-2 gráfica
help-group-play = Para jugar: { $names }
help-group-gm = Para dirigir: { $names }
help-group-table = La mesa: { $names }
help-recap = Lo que te has perdido y lo que tienes pendiente
    .details = Empieza en lo último que hiciste.
    .examples = /resumen
help-plan = Dejar escritos tus próximos turnos
    .details = Los dados se tiran cuando llega el turno. `luego` empieza el siguiente, `o` da una alternativa y `siempre` lo repite. Hecho en privado, es secreto. `/plan cancelar` lo quita, y `/plan pedir` avisa a quienes no tienen.
    .examples =
        /plan atacar Bart colt luego defender
        /plan atacar Bart o Bandido 2 colt, beni si falla
        /como Bart plan atacar Ana siempre
        /plan
help-menu = Tu personaje, en botones
    .details = Habilidades, atributos, armas, acciones y lo que puedes gastar. El de quien dirige tiene los PNJ, el orden y los premios.
    .examples =
        /menu
        /menu Bart
help-auto = Órdenes fijas, para que nadie te espere
    .details = Cada una puede ser `siempre`, `nunca` o `preguntar`. Las de quien dirige valen también para los PNJ.
    .examples =
        /auto
        /auto turno preguntar
help-away = Dejar tu personaje a alguien, o que te salten
    .details = Si no dices más, lo lleva quien dirige. Quien dirige nombra antes al personaje: `/ausente Beto saltar`.
    .examples =
        /ausente
        /ausente Beto
        /ausente saltar
        /ausente vuelvo
help-ask = Pedir una tirada ({ -gm })
    .details = Cada cual recibe un botón.
    .examples =
        /pedir todos notar -2
        /pedir Ana Beto vigor
