table-gm = GM
table-absent = someone who isn't here
table-about = 🎭 Game: *{ $game }* · GM: { $gms }
table-no-game = No game is being played here yet. Whoever starts one is its GM: `/game swade` or `/game 7sea`.
table-unknown-game = I play a Savage Worlds western (`/game swade`) and 7th Sea (`/game 7sea`).
table-change-game = Change from { $old } to { $new }? Nothing is deleted: the sheets will be there if you change back.
table-offer-change = Change to { $game }
    .command = { $start } confirm #{ $entry }
table-other-game = `/{ $command }` belongs to { $game }, which isn't this table's game.
table-see-help = `/help` lists the commands for this one.
table-gm-only = Only the GM can do that.
table-gm-or-admin = Only a GM, or an administrator of this chat, can change who runs the game.
table-last-gm = A game needs a GM. Hand it over instead: `/gm pass Name`
table-offer-gm = Take over as GM
    .command = /gm pass me
table-no-member = I don't know “{ $typed }” at this table. They need to send me a command here first, such as `/start`.
table-option = `{ $name }` = *{ $value }* · { $about } ({ $values })
table-unknown-option = This game has no option “{ $typed }”. `/options` lists them.
table-bad-option =
    That option doesn't take that value:
    { $option }
table-which = You play at several tables. Which is this for? `/table` picks one for good.
table-pick = Pick one with a button, or as in `/table 1`:
table-this-chat = Just this chat
table-current = Your private commands go to: *{ $title }*
table-picked-here = { $name }, your private commands now come to this table.
table-unknown = You have no table called “{ $typed }”. `/table` lists yours.
table-too-large = A table holds { $megabytes } MB at most, so that it can always be exported. Remove something first.
table-no-options = This game has no options.
table-offer-pick = { $title }
    .command = /table { $number }
