lapsed-taken = That button has been used already. /status shows what is still waiting.
lapsed-expired = That button has expired: it is over 30 days old, or its table has been replaced or forgotten.
lapsed-other-table = That button is for another table.
lapsed-not-seated = That button is for a table that you are no longer at.
lapsed-undone = That belongs to #{ $number }, which has been undone.
lapsed-old-roll = That roll is too far back to change.
lapsed-replayed = That roll was played again in #{ $number }. Use the buttons there.
lapsed-decided = That has been settled already: there is nothing left to decide.
lapsed-newer = Something newer has taken its place. /status shows what is waiting now.
lapsed-turn = That was for another turn. It is now { $name }'s.
lapsed-turn-nobodys = That turn is over.
lapsed-fight = That fight is over.
lapsed-confirmation = Something else has happened since I asked, so I haven't done it. Send the command again.
lapsed-request = You have no roll to make: it has been made or called off, or was never yours.
lapsed-card-game = That game of cards is over.
lapsed-already-in = You are in that game already.
lapsed-ask-first =
    Your last roll was a while ago:
    { $entry }
    Spend it on that one?
lapsed-offer-anyway = Yes, on that roll
