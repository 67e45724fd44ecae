macro-none = You have no macros. Make one with `/macro colt 2d6!+1`, then roll `/r colt`.
macro-saved = Saved: { $macro }. Roll it with `/r { $name }`.
macro-logged = Macro saved: { $name }
macro-removed = Macro removed: { $name }
macro-unknown = You have no macro called “{ $typed }”.
macro-bad-name = A macro's name is one word of up to { $limit } characters that starts with a letter and isn't itself a roll.
macro-too-many = That is too many: the limit is { $limit } macros a player.
macro-loop = The macro `{ $name }` would go round in a loop, since it ends up using itself.
