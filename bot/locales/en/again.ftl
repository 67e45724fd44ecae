again-nothing = You have no roll or attack to repeat yet. Try `/roll d6`.
again-gone = Your last roll was for someone who is no longer at this table.
again-in-private = Your last roll was a private one. Send /again in our private chat, or type a new roll here.
again-refused-in-private = That can't be repeated now. You typed it in private: send /again there to see why.
