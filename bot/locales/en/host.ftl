# For whoever runs the program. Each message is one line.
host-no-platform = No Telegram token is set. To connect, get one from @BotFather and put PIFIA_TELEGRAM_TOKEN=… in the environment or in a .env file. For Discord, it is PIFIA_DISCORD_TOKEN.
host-setting-token = PIFIA_TELEGRAM_TOKEN is not a bot token. Copy it again, whole, from @BotFather.
host-setting-api-url = PIFIA_TELEGRAM_API_URL takes a server's root, such as http://127.0.0.1:8081.
host-setting-language = PIFIA_LANGUAGE takes en or es.
host-unreadable = I can't read { $path }: { $reason }.
host-database = I can't use the database ({ $reason }). Check PIFIA_DATABASE_URL, and that its folder can be written to.
host-database-newer = The database was written by a later version of Pifia and has been left as it is. Upgrade Pifia, or point PIFIA_DATABASE_URL elsewhere.
host-database-lost = I can't use the database ({ $reason }). Nothing is lost, and I'll keep trying.

host-telegram-ready = Listening on Telegram as @{ $username }. Ctrl+C stops me.
host-telegram-privacy = Privacy mode is on, so in groups I get only commands. For rolls without one, make me an admin, or send /setprivacy to @BotFather and add me to the group again.
host-telegram-token = Telegram rejected the token. Copy it again from @BotFather into PIFIA_TELEGRAM_TOKEN.
host-telegram-network = I can't reach Telegram. Check the network connection, and PIFIA_TELEGRAM_API_URL if you set it, then start me again.
host-telegram-lost = I can't reach Telegram. Check the network connection; I'll keep trying.
host-telegram-back = Telegram answers again.
host-telegram-conflict = Another copy of this bot is already polling with the same token. Stop the other copy, or give this one a token of its own.
host-telegram-webhook = This token had a webhook set. I removed it, in order to poll.
host-telegram-webhook-lost = The webhook had been removed or changed, so I heard nothing for a while. I have set it again. Is another copy using this token?
host-telegram-webhook-in-use = Another copy of this bot has set a webhook for the same token. Stop that copy, or give this one a token of its own.
host-matrix-back = The Matrix server answers again.
host-telegram-menus = I couldn't publish the command menus. Commands still work, and I'll try again at the next start.
host-telegram-undelivered = Telegram refused a reply to chat { $chat }: { $reason }

host-setting-discord-token = PIFIA_DISCORD_TOKEN is not a bot token. Copy it again, whole, from the Bot page of Discord's developer portal.
host-setting-discord-api-url = PIFIA_DISCORD_API_URL takes a server's root, such as http://127.0.0.1:8082.
host-discord-missing = Discord needs Pifia's extra “discord”. In a clone: pip install ".[discord]"
host-discord-ready = Listening on Discord as { $name }. “pifia doctor” prints the link that invites me.
host-discord-token = Discord rejected the token. Reset it on the Bot page of the developer portal, and put it in PIFIA_DISCORD_TOKEN.
host-discord-network = I can't reach Discord. Check the network connection, and PIFIA_DISCORD_API_URL if you set it, then start me again.
host-discord-lost = I can't reach Discord; I'll keep trying.
host-discord-back = Discord answers again.
host-discord-intent = The Message Content intent is off, so in servers I get only slash commands, buttons and mentions. For bare rolls, [[ ]] and !commands, turn it on in the developer portal's Bot page and start me again.
host-discord-commands = I couldn't publish the slash commands. Any published before still work, and I'll try again at the next start.
host-discord-restarts = I have connected to Discord very many times today, and wait { $seconds } seconds so that it doesn't reset the token. Is something restarting me?
host-discord-shards = The bot is in more servers than one connection to Discord can serve.
host-discord-undelivered = Discord refused a reply to { $chat } ({ $reason }). “pifia doctor” checks my permissions.
host-doctor-discord = Discord accepts the token, as { $name }.
host-doctor-invitation = To add the bot to a server, open { $link }
host-doctor-no-server = The bot is in no Discord server yet.
host-doctor-endpoint = The application has an Interactions Endpoint URL, so no slash command or button reaches me. Clear it in the developer portal.
host-doctor-permissions = In { $server } the bot lacks: { $names }. Open the link again to grant them.
host-permission-read-messages = View Channels
host-permission-send-messages = Send Messages
host-permission-send-messages-in-threads = Send Messages in Threads
host-permission-attach-files = Attach Files
host-permission-read-message-history = Read Message History
host-permission-pin-messages = Pin Messages

host-dice-list = --dice takes the faces as whole numbers, such as 8,3,1.
host-dice-short = The given dice ran out: a d{ $sides } is still to be thrown.
host-dice-misfit = A d{ $sides } can't show { $face }.
host-dice-unused = { $count ->
    [one] 1 of the given dice was not used.
   *[other] { $count } of the given dice were not used.
}

host-line = Line { $line }: { $problem }
host-transcript-line = expected “name: message”, “= dice”, “# comment” or an indented line that continues a message.
host-transcript-dice = “=” takes the faces as whole numbers, such as = 10 4 9.
host-transcript-unused = there is no message after this.

host-play-intro = Try /r 7k3 tn15 r2, or /help. Start a line with “ana:” to speak as Ana, or “ana (private):” for her private chat. “= 6 3” sets the next dice. “< file” attaches one. Alt+Enter adds a line, and Ctrl+D leaves.
host-play-you = you
host-play-private = private
host-play-silent = (table talk: no reply)
host-play-to = (to { $name }, in private)
host-play-saved = Saved as { $path }.
host-play-unsaved = I can't save { $path }: { $reason }.
host-none-left = No platform is left running.
host-setting-matrix = Matrix needs PIFIA_MATRIX_HOMESERVER, such as https://matrix.example.org, with PIFIA_MATRIX_USER and PIFIA_MATRIX_PASSWORD, or with PIFIA_MATRIX_TOKEN.
host-matrix-missing = Matrix needs Pifia's extra “matrix”. In a clone: pip install ".[matrix]"
host-matrix-ready = Listening on Matrix as { $user }.
host-matrix-login = The Matrix server refused the login. Check PIFIA_MATRIX_USER and its password or token, then start me again.
host-matrix-network = I can't reach the Matrix server. Check the network connection and PIFIA_MATRIX_HOMESERVER, then start me again.
host-matrix-lost = I can't reach the Matrix server; I'll keep trying.
host-matrix-identity = The Matrix account's identity has the fingerprint { $fingerprint }
host-matrix-unsigned = The Matrix account has an identity that I didn't make, so strict clients and I can't read each other. If nobody else uses the account, start me with PIFIA_MATRIX_REPLACE_IDENTITY={ $fingerprint }
host-matrix-not-signed = The Matrix server didn't let me sign my device ({ $reason }), so strict clients and I can't read each other. Replacing an identity takes PIFIA_MATRIX_PASSWORD, or your approval on the account's page.
host-matrix-not-joined = I couldn't join { $room }, and have declined the invitation. Invite me again to retry.
host-matrix-undelivered = Matrix refused a reply to { $chat }: { $reason }
host-postgres-missing = PostgreSQL needs Pifia's extra “postgres”. In a clone: pip install ".[postgres]"
host-standing-by = Another worker is in charge of { $work }, or the database is away. I'll take over when I can.
host-listen = I can't listen on { $address } ({ $reason }). Choose another address with PIFIA_LISTEN.
host-setting-webhook = PIFIA_TELEGRAM_WEBHOOK_URL takes an address such as https://bot.example.org/telegram.
host-setting-listen = PIFIA_LISTEN takes a port, or an address and a port, such as 127.0.0.1:8080.
host-setting-chats = PIFIA_ALLOWED_CHATS takes chat or room ids with commas between them, such as -1001234567890,!room:example.org.
host-setting-limit = PIFIA_COMMANDS_A_MINUTE takes a whole number, or 0 for no limit.
host-telegram-bad-webhook = Telegram refused the webhook ({ $reason }). Check PIFIA_TELEGRAM_WEBHOOK_URL: it takes HTTPS, on port 443, 80, 88 or 8443.
host-not-allowed = Ignoring chat { $chat }, which is not in PIFIA_ALLOWED_CHATS.
host-backup-exists = { $path } exists already, and I overwrite nothing. Give the backup another name.
host-damaged = That database is damaged ({ $reason }), so I made no copy of it. Keep your earlier backups, and restore the newest.
host-restore-keys-copied = Copied the Matrix keys to { $path }, where this database's are kept.
host-restore-keys = With this database, the Matrix keys are kept in { $path }. Before starting me, put the old “matrix” folder there.
host-restore-foreign = { $path } is not a backup or a SQLite database of Pifia's.
host-restore-not-empty = The database is not empty, and has been left as it is. Point PIFIA_DATABASE_URL at a new one.
host-restored = Restored, with { $count ->
    [one] 1 table
   *[other] { $count } tables
}.
host-doctor-database = The database is sound, with { $count ->
    [one] 1 table
   *[other] { $count } tables
}.
host-doctor-no-database = The database is empty, and will be set up at the first start.
host-doctor-older = Its schema is an earlier version's, and will be brought up to date at the next start.
host-doctor-chats = The settings are valid. { $count ->
    [0] Any chat
    [one] 1 chat
   *[other] { $count } chats
} may use the bot.
host-doctor-telegram = Telegram accepts the token, as @{ $username }.
host-doctor-no-groups = The bot cannot be added to groups. Send /setjoingroups to @BotFather.
host-doctor-no-inline = Inline mode is off. For it, send /setinline and /setinlinefeedback to @BotFather.
host-doctor-other-webhook = Telegram's webhook is not as the settings have it. The next start puts that right.
host-doctor-webhook-fails = Telegram cannot reach the webhook ({ $reason }), and holds { $count ->
    [one] 1 update
   *[other] { $count } updates
}.
host-doctor-matrix = Matrix accepts the login, as { $user }.
host-not-text = { $path } is damaged, or holds no text. Save it as UTF-8.
