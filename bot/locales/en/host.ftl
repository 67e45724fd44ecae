# For whoever runs the program. Each message is one line.
host-no-platform = No Telegram token is set. To connect, get one from @BotFather and put PIFIA_TELEGRAM_TOKEN=… in the environment or in a .env file.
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
host-telegram-menus = I couldn't publish the command menus. Commands still work, and I'll try again at the next start.
host-telegram-undelivered = Telegram refused a reply to chat { $chat }: { $reason }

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
host-matrix-unsigned = I couldn't cross-sign my device { $device }, so strict clients may keep their keys from me. Verify it from another of this account's sessions.
host-matrix-undelivered = Matrix refused a reply to { $chat }: { $reason }
