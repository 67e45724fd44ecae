chat-fault = Sorry, something went wrong on my side. Nothing was rolled or changed.
chat-usage = `/{ $command }` goes like this:
chat-unknown = I don't know that command. `/help` lists them all.
chat-unknown-near = I don't know `/{ $name }`. Did you mean `/{ $meant }`?
chat-language = This table plays in English. Para jugar en español: `/idioma es`
chat-language-set = This table now plays in English.
chat-language-unknown = I speak English (`/lang en`) and Spanish (`/lang es`).
