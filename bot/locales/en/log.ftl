log-entry = `#{ $number }` { $actor }: { $gist }
log-gm = { $name } (GM)
log-in-private = something in private
log-language = Language: { $language }
log-empty = Nothing has happened here yet.
log-no-entry = There is no such entry still standing. `/history` shows them.
log-dice = Dice: { $dice }
log-undone = ↩️ Undone: { $entry }
log-undone-mark = { $entry } (undone)
log-nothing-to-undo = { $count ->
    [0] There is nothing for you to undo.
    [one] There is only 1 step to undo.
   *[other] There are only { $count } steps to undo.
}
log-roll-stands = The dice have been thrown: only the GM can undo a roll.
log-too-old =
    This is as far back as I can go:
    { $entry }
log-no-such-roll = Not counting damage, that entry has { $count ->
    [one] 1 roll
   *[other] { $count } rolls
    }.
log-later-roll = An action's later rolls take only a modifier or a target: `/fix roll 2 -2`.
log-went-on = Too late: the same message went on to do something that depends on that roll. The GM can take all of it back with /undo.
log-built-on =
    Too late, since this has happened:
    { $later }
    The GM can take it back with `/undo #{ $number }`.
log-fixed = 🔧 The GM corrects `#{ $number }`: { $change }
log-no-damage = No damage was rolled there, so there is none to correct.
log-not-a-pool = Only a Roll & Keep roll has raises, or dice to add.
log-no-raises = That roll did not have so many raises.
log-nothing-to-fix = There is no roll to correct.
log-cannot-fix =
    This can be undone, but not corrected:
    { $entry }
log-misfit = A d{ $sides } can't show { $face }.
log-dice-left = { $count ->
    [one] That is 1 die more than the action needs.
   *[other] That is { $count } dice more than the action needs.
}
log-fixed-secretly = 🔧 The GM corrects `#{ $number }`
log-lapsed = Entry #{ $number } can't be played again: it is from another game, or from a version whose rolls this one can't repeat. Nothing was spent.
log-too-much = Too much has changed since then to go back in one step. `/undo` a few entries at a time.
