macro-none = No tienes macros. Crea una con `/macro colt 2d6!+1` y tírala con `/t colt`.
macro-saved = Guardada: { $macro }. Tírala con `/t { $name }`.
macro-logged = Macro guardada: { $name }
macro-removed = Macro borrada: { $name }
macro-unknown = No tienes ninguna macro «{ $typed }».
macro-bad-name = El nombre de una macro es una palabra de hasta { $limit } caracteres, que empieza por una letra y no es una tirada.
macro-too-many = Son demasiadas: el límite es de { $limit } macros por persona.
macro-loop = La macro `{ $name }` entraría en bucle, porque acaba usándose a sí misma.
