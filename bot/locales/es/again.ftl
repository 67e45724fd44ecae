again-nothing = Aún no tienes ninguna tirada ni ataque que repetir. Prueba con `/tirar d6`.
again-gone = Tu última tirada fue por alguien que ya no está en esta mesa.
again-in-private = Tu última tirada fue en privado. Manda /otra en nuestro chat privado, o escribe aquí una nueva.
again-refused-in-private = Ahora no se puede repetir. Lo escribiste en privado: manda /otra allí para ver por qué.
