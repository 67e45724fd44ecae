host-no-platform = No hay ningún token de Telegram. Para conectarme, pide uno a @BotFather y pon PIFIA_TELEGRAM_TOKEN=… en el entorno o en un archivo .env. Para Discord, es PIFIA_DISCORD_TOKEN.
host-setting-token = PIFIA_TELEGRAM_TOKEN no es el token de un bot. Vuelve a copiarlo entero desde @BotFather.
host-setting-api-url = PIFIA_TELEGRAM_API_URL admite la raíz de un servidor, como http://127.0.0.1:8081.
host-setting-language = PIFIA_LANGUAGE admite en o es.
host-unreadable = No puedo leer { $path }: { $reason }.
host-database = No puedo usar la base de datos ({ $reason }). Revisa PIFIA_DATABASE_URL y que se pueda escribir en su carpeta.
host-database-newer = La base de datos es de una versión posterior de Pifia y no la he tocado. Actualiza Pifia o cambia PIFIA_DATABASE_URL.
host-database-lost = No puedo usar la base de datos ({ $reason }). No se pierde nada y seguiré intentándolo.

host-telegram-ready = Estoy en Telegram como @{ $username }. Ctrl+C para detenerme.
host-telegram-privacy = El modo de privacidad está activado, así que en los grupos solo me llegan los comandos. Para tirar sin ellos, dame permisos de administración, o envía /setprivacy a @BotFather y vuelve a añadirme al grupo.
host-telegram-token = Telegram ha rechazado el token. Vuelve a copiarlo desde @BotFather en PIFIA_TELEGRAM_TOKEN.
host-telegram-network = No consigo conectar con Telegram. Revisa la conexión de red y, si la usas, PIFIA_TELEGRAM_API_URL; después vuelve a iniciarme.
host-telegram-lost = No consigo conectar con Telegram. Revisa la conexión de red; seguiré intentándolo.
host-telegram-back = Telegram vuelve a responder.
host-telegram-conflict = Ya hay otra copia de este bot en marcha con el mismo token. Detén la otra, o dale a esta un token propio.
host-telegram-webhook = Este token tenía un webhook. Lo he quitado para poder recibir los mensajes.
host-telegram-webhook-lost = Alguien ha quitado o cambiado el webhook, así que durante un rato no he recibido nada. Ya lo he vuelto a poner. ¿Hay otra copia con este token?
host-telegram-webhook-in-use = Otra copia de este bot ha puesto un webhook con el mismo token. Detén esa copia o dale a esta un token propio.
host-matrix-back = El servidor de Matrix vuelve a responder.
host-telegram-menus = No he podido publicar los menús de comandos. Los comandos funcionan igual, y lo intentaré de nuevo en el próximo inicio.
host-telegram-undelivered = Telegram ha rechazado una respuesta al chat { $chat }: { $reason }

host-setting-discord-token = PIFIA_DISCORD_TOKEN no es el token de un bot. Vuelve a copiarlo entero de la página Bot del portal de desarrolladores de Discord.
host-setting-discord-api-url = PIFIA_DISCORD_API_URL lleva la raíz de un servidor, como http://127.0.0.1:8082.
host-discord-missing = Para Discord hace falta el extra «discord» de Pifia. En un clon: pip install ".[discord]"
host-discord-ready = Escucho en Discord como { $name }. «pifia doctor» da el enlace para invitarme.
host-discord-token = Discord ha rechazado el token. Genera otro en la página Bot del portal de desarrolladores y ponlo en PIFIA_DISCORD_TOKEN.
host-discord-network = No llego a Discord. Revisa la conexión, y PIFIA_DISCORD_API_URL si la has puesto, y vuelve a iniciarme.
host-discord-lost = No llego a Discord; sigo intentándolo.
host-discord-back = Discord vuelve a responder.
host-discord-intent = Message Content Intent está desactivado, así que en los servidores solo recibo comandos de barra, botones y menciones. Para las tiradas sueltas, [[ ]] y los comandos con !, actívalo en la página Bot del portal de desarrolladores y vuelve a iniciarme.
host-discord-commands = No he podido publicar los comandos de barra. Los que ya hubiera siguen valiendo, y lo intentaré otra vez al arrancar.
host-discord-restarts = Hoy me he conectado muchísimas veces a Discord, y espero { $seconds } segundos para que no anule el token. ¿Hay algo que me reinicie?
host-discord-shards = El bot está en más servidores de los que admite una sola conexión con Discord.
host-discord-undelivered = Discord ha rechazado una respuesta para { $chat } ({ $reason }). «pifia doctor» revisa mis permisos.
host-doctor-discord = Discord acepta el token, como { $name }.
host-doctor-invitation = Para añadir el bot a un servidor, abre { $link }
host-doctor-no-server = El bot aún no está en ningún servidor de Discord.
host-doctor-endpoint = La aplicación tiene una Interactions Endpoint URL, así que no me llega ningún comando de barra ni ningún botón. Bórrala en el portal de desarrolladores.
host-doctor-permissions = En { $server } al bot le falta: { $names }. Abre otra vez el enlace para concederlo.
host-permission-read-messages = Ver canales
host-permission-send-messages = Enviar mensajes
host-permission-send-messages-in-threads = Enviar mensajes en hilos
host-permission-attach-files = Adjuntar archivos
host-permission-read-message-history = Leer el historial de mensajes
host-permission-pin-messages = Fijar mensajes

host-dice-list = --dice admite las caras como números enteros, por ejemplo 8,3,1.
host-dice-short = Se han acabado los dados indicados: falta tirar un d{ $sides }.
host-dice-misfit = En un d{ $sides } no puede salir { $face }.
host-dice-unused = { $count ->
    [one] Ha sobrado 1 de los dados indicados.
   *[other] Han sobrado { $count } de los dados indicados.
}

host-line = Línea { $line }: { $problem }
host-transcript-line = esperaba «nombre: mensaje», «= dados», «# comentario» o una línea con sangría que continúe un mensaje.
host-transcript-dice = «=» admite las caras como números enteros, por ejemplo = 10 4 9.
host-transcript-unused = después de esto no hay ningún mensaje.

host-play-intro = Prueba con /t 7g3 df15 a2, o con /ayuda. Empieza la línea con «ana:» para hablar como Ana, o con «ana (privado):» para su chat privado. «= 6 3» fija los próximos dados. «< archivo» lo adjunta. Alt+Intro añade una línea y Ctrl+D sale.
host-play-you = tú
host-play-private = privado
host-play-silent = (charla de mesa: sin respuesta)
host-play-to = (para { $name }, en privado)
host-play-saved = Guardado como { $path }.
host-play-unsaved = No puedo guardar { $path }: { $reason }.
host-none-left = No queda ninguna plataforma en marcha.
host-setting-matrix = Matrix necesita PIFIA_MATRIX_HOMESERVER, como https://matrix.example.org, junto con PIFIA_MATRIX_USER y PIFIA_MATRIX_PASSWORD, o con PIFIA_MATRIX_TOKEN.
host-matrix-missing = Matrix necesita el extra «matrix» de Pifia. En un clon: pip install ".[matrix]"
host-matrix-ready = Estoy en Matrix como { $user }.
host-matrix-login = El servidor de Matrix ha rechazado el acceso. Revisa PIFIA_MATRIX_USER y su contraseña o su token, y vuelve a iniciarme.
host-matrix-network = No consigo conectar con el servidor de Matrix. Revisa la conexión de red y PIFIA_MATRIX_HOMESERVER, y vuelve a iniciarme.
host-matrix-lost = No consigo conectar con el servidor de Matrix; seguiré intentándolo.
host-matrix-identity = La identidad de la cuenta de Matrix tiene la huella { $fingerprint }
host-matrix-unsigned = La cuenta de Matrix tiene una identidad que no he creado yo, así que los clientes estrictos y yo no podemos leernos. Si nadie más usa la cuenta, iníciame con PIFIA_MATRIX_REPLACE_IDENTITY={ $fingerprint }
host-matrix-not-signed = El servidor de Matrix no me ha dejado firmar mi dispositivo ({ $reason }), así que los clientes estrictos y yo no podemos leernos. Para sustituir una identidad hace falta PIFIA_MATRIX_PASSWORD, o que lo apruebes en la página de la cuenta.
host-matrix-not-joined = No he podido entrar en { $room } y he rechazado la invitación. Vuelve a invitarme para que lo intente de nuevo.
host-matrix-undelivered = Matrix ha rechazado una respuesta a { $chat }: { $reason }
host-postgres-missing = Para PostgreSQL hace falta el extra «postgres» de Pifia. En un clon: pip install ".[postgres]"
host-standing-by = Otro proceso se encarga de { $work }, o la base de datos no responde. Lo relevaré cuando pueda.
host-listen = No puedo escuchar en { $address } ({ $reason }). Elige otra dirección con PIFIA_LISTEN.
host-setting-webhook = PIFIA_TELEGRAM_WEBHOOK_URL lleva una dirección como https://bot.example.org/telegram.
host-setting-listen = PIFIA_LISTEN lleva un puerto, o una dirección y un puerto, como 127.0.0.1:8080.
host-setting-chats = PIFIA_ALLOWED_CHATS lleva identificadores de chat o de sala separados por comas, como -1001234567890,!sala:example.org.
host-setting-limit = PIFIA_COMMANDS_A_MINUTE lleva un número entero, o 0 para no poner límite.
host-telegram-bad-webhook = Telegram ha rechazado el webhook ({ $reason }). Revisa PIFIA_TELEGRAM_WEBHOOK_URL: debe ser HTTPS, en el puerto 443, 80, 88 u 8443.
host-not-allowed = No atiendo el chat { $chat }, que no está en PIFIA_ALLOWED_CHATS.
host-backup-exists = { $path } ya existe y no sobrescribo nada. Ponle otro nombre a la copia.
host-damaged = Esa base de datos está dañada ({ $reason }), así que no la he copiado. Conserva tus copias anteriores y restaura la más reciente.
host-restore-keys-copied = He copiado las claves de Matrix a { $path }, que es donde van con esta base de datos.
host-restore-keys = Con esta base de datos, las claves de Matrix van en { $path }. Antes de arrancarme, pon ahí la carpeta «matrix» anterior.
host-restore-foreign = { $path } no es una copia de seguridad ni una base de datos SQLite de Pifia.
host-restore-not-empty = La base de datos no está vacía, así que no la he tocado. Indica una nueva en PIFIA_DATABASE_URL.
host-restored = Restaurada, con { $count ->
    [one] 1 mesa
   *[other] { $count } mesas
}.
host-doctor-database = La base de datos está bien y tiene { $count ->
    [one] 1 mesa
   *[other] { $count } mesas
}.
host-doctor-no-database = La base de datos está vacía: se preparará en el primer arranque.
host-doctor-older = Su esquema es de una versión anterior: se actualizará en el próximo arranque.
host-doctor-chats = Los ajustes son válidos. { $count ->
    [0] Cualquier chat puede
    [one] 1 chat puede
   *[other] { $count } chats pueden
} usar el bot.
host-doctor-telegram = Telegram acepta el token, como @{ $username }.
host-doctor-no-groups = No se puede añadir el bot a grupos. Envía /setjoingroups a @BotFather.
host-doctor-no-inline = El modo inline está desactivado. Para usarlo, envía /setinline y /setinlinefeedback a @BotFather.
host-doctor-other-webhook = El webhook de Telegram no coincide con los ajustes. Se corregirá en el próximo arranque.
host-doctor-webhook-fails = Telegram no llega al webhook ({ $reason }) y tiene { $count ->
    [one] 1 mensaje pendiente
   *[other] { $count } mensajes pendientes
}.
host-doctor-matrix = Matrix acepta el acceso, como { $user }.
host-not-text = { $path } está dañado o no contiene texto. Guárdalo como UTF-8.
