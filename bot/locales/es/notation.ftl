notation-as-command = `/{ $command } { $roll }`
notation-meant = ¿Querías decir `{ $hint }`?
notation-meant-one-of = ¿Querías decir alguna de estas?

notation-empty = No hay nada que tirar.
    .example = Prueba con `2d6+3`, `d8+w` o `7g3 df15`.
notation-no-dice = Ahí no veo ningún dado.
    .example = Prueba con `2d6+3`, `d8+w` o `7g3 df15`.
notation-half-a-pool = Falta un número: se escriben los dados que tiras y los que guardas, como en `7g3`.
notation-unexpected = No entiendo esta parte, así que no he tirado nada:
    .example = Una tirada se escribe así: `2d6+3`, `d8+w` o `7g3 df15`. El motivo va después de `#`.
notation-incomplete = La tirada está a medias:
notation-unclosed-bracket = Falta cerrar un paréntesis:
notation-notation-in-label = Esto parece parte de la tirada, pero quedaría solo como texto:
    .example = Ponlo justo después de los dados, o empieza el motivo con `#`.
notation-ambiguous-reroll = Eso puede ser repetir un dado o pedir un aumento. Para repetir, escribe `ro` (una vez) o `rr` (hasta que cambie). Los aumentos se piden al tirar y guardar, como en `7g3 a1`.
notation-ambiguous-target = Eso puede ser comparar el total (`df`) o contar los dados que llegan (`cs`).
notation-ambiguous-comparison = Cada bot entiende `>` a su manera: «más de» o «al menos», para el total (`df`) o para cada dado (`cs`).
notation-ambiguous-x = Esa `x` puede ser multiplicar, hacer que los dados exploten o repetir la tirada.
    .example = `3d6*5` multiplica, `3d6!` explota solo con la cara más alta y `5x3d6` tira cinco veces.
notation-unknown-option = Esto parece una opción de otro bot de dados. Yo no la tengo, así que no he tirado nada:
    .example = Tengo `!`, `kh3`, `kl1`, `dl1`, `ro1`, `rr1` y `cs8`. Si es el motivo, ponle `#` delante.
notation-explodes-on-top = Ese dado solo explota con su cara más alta, el { $limit }:
notation-group-not-a-trait = Entre llaves solo entiendo una tirada de rasgo: dos dados que explotan, con el mismo modificador, y se guarda el mayor.
    .example = Por ejemplo, `{"{"}1d8!,1d6!{"}"}kh1+2`, que es `d8+w+2`.
notation-misplaced-rate-of-fire = La cadencia de fuego va con una tirada de rasgo:
    .example = Por ejemplo, `d8+w cdf3`, o `e8 cdf3` para un extra.
notation-repeated = Esta parte está repetida:
notation-zero = Este número tiene que ser 1 o más:
notation-endless = Un dado de una cara no dejaría nunca de tirarse:
notation-no-such-face = Ese dado solo llega hasta { $limit }:
notation-fudge-option = Los dados Fudge se pueden guardar o descartar, pero no explotan, ni se repiten, ni se cuentan:
notation-keeps-too-many = No puedes guardar más dados de los que tiras:
notation-drops-all = Así descartarías todos los dados:
notation-division-by-zero = Aquí se podría dividir entre cero:
notation-term-after-target = No sé si esto cambia la tirada o la dificultad:
    .example = Pon la dificultad al final, como en `d20+5 df15`.
notation-misplaced-wild-die = El dado salvaje se añade tal cual a los dados de rasgo:
    .example = Por ejemplo, `d8+w` o `2d8+w-2`.
notation-raises-not-called = En una tirada de rasgo los aumentos no se piden: se gana uno por cada 4 de más.
notation-squad-expected = Necesito saber cuántos matones son y de qué nivel:
    .example = `matones 6@2` son seis matones de nivel 2.
notation-thug-level = El nivel de los matones va de 1 a { $limit }:
notation-too-many-raises = No hay tantos matones. { $limit ->
    [0] Para el último no hacen falta aumentos:
    [one] Con 1 aumento caen todos:
   *[other] Con { $limit } aumentos caen todos:
}
notation-too-long = Es demasiado largo: el límite es de { NUMBER($limit, useGrouping: 1) } caracteres.
notation-too-many-rolls = Son demasiadas tiradas: el límite es de { $limit } tiradas por mensaje.
notation-too-many-dice = Son demasiados dados: el límite es de { NUMBER($limit, useGrouping: 1) } dados por mensaje.
notation-number-too-large = Este número es demasiado grande: el límite es { NUMBER($limit, useGrouping: 1) }.
notation-too-deep = Hay demasiados paréntesis anidados: el límite es de { $limit } niveles.
notation-result-too-large = Esta operación podría dar un número demasiado grande: el límite es 10^15.
notation-several-rolls = Las probabilidades son de una sola tirada cada vez:
notation-odds-too-slow = Esas probabilidades tardarían demasiado en calcularse: el límite es de alrededor de { $limit } segundo.
notation-odds-too-large = Esas probabilidades ocuparían demasiada memoria: el límite es de { $limit } MB.
