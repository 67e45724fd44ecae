chat-fault = Lo siento, algo ha fallado por mi parte. No he tirado ni cambiado nada.
chat-usage = `/{ $command }` se usa así:
chat-unknown = No conozco ese comando. En `/ayuda` están todos.
chat-unknown-near = No conozco `/{ $name }`. ¿Querías decir `/{ $meant }`?
chat-language = En esta mesa se juega en español. Para cambiar al inglés: `/idioma en`
chat-language-set = A partir de ahora, en esta mesa se juega en español.
chat-language-unknown = Hablo español (`/idioma es`) e inglés (`/idioma en`).
