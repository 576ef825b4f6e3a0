### Spanish (neutral, tú). Model-translated: no native speaker has checked it.

shell_language = Español
shell_direction = ltr
shell_tagline = Ataca a tus amigos, en un teléfono o en varios. Gana quien quede en pie.
shell_description = Un juego para fiestas, en un solo teléfono o cada cual en el suyo. Ataca a los demás y cuídate de los zombis. Gana quien quede en pie.
shell_loading = Despertando a los muertos…
shell_retry = Reintentar
shell_no_scripts = Este juego necesita JavaScript, que está desactivado. Actívalo para esta página.
shell_no_webassembly = Este juego necesita WebAssembly, y este navegador no lo tiene o lo ha desactivado. En un iPhone con el modo de aislamiento (o hermético), añade una excepción para este sitio.
shell_download_failed = El juego no se cargó: uno de sus archivos falta o está incompleto, o el navegador es demasiado antiguo. Revisa tu conexión.
shell_slow = El juego está tardando mucho en descargarse. Puedes seguir esperando.
shell_crashed = Algo salió mal y el juego tuvo que detenerse.
shell_crashed_saved = Algo salió mal y el juego tuvo que detenerse. Tu partida está guardada hasta el último turno.

solo_name = Tú
status = { $status ->
    [excellent] excelente
    [very-good] muy bueno
    [good] bueno
    [average] regular
    [poor] malo
    [very-poor] muy malo
    [terrible] pésimo
    [critical] crítico
    [zombie] zombi
    [dead] sin vida
   *[left] se fue
}
figure_name = { $figure ->
    [Viking] Vikingo
    [Witch] Bruja
    [Pirate] Pirata
    [Cat] Gato
    [Chef] Chef
    [Knight] Caballero
    [Granny] Abuela
    [Frog] Rana
    [Cowpoke] Vaquero
    [Astronaut] Astronauta
    [Jester] Bufón
   *[Rabbit] Conejo
}
character_second = { $figure } II
character_third = { $figure } III
personality_name = { $personality ->
   *[Wildcard] Chiflado
    [Bully] Matón
    [Avenger] Vengador
    [Tactician] Estratega
}
personality_described = { $personality ->
   *[Wildcard] Chiflado: ataca a cualquiera
    [Bully] Matón: se mete con quien está peor
    [Avenger] Vengador: devuelve el último ataque
    [Tactician] Estratega: calcula las probabilidades
}
punch_name = { $punch ->
    [Jab] Directo
   *[Swing] Gancho
    [Haymaker] Mazazo
}
classic = Clásico
brawl = Pelea
personality_punches = { $personality ->
   *[Wildcard] Lanza cualquier golpe al azar.
    [Bully] Siempre lanza un Mazazo.
    [Avenger] Devuelve el último golpe que le lanzaron o, si no, un Gancho.
    [Tactician] Lanza el golpe con mejores probabilidades.
}
just_name = { $player }
list = { $first }, { $rest }
count_turns = { $count ->
    [one] { $count } turno
   *[other] { $count } turnos
}
count_misses = { $count ->
    [one] { $count } fallo
   *[other] { $count } fallos
}
count_attacks = { $count ->
    [one] { $count } ataque
   *[other] { $count } ataques
}
count_kills = { $count ->
    [one] { $count } víctima
   *[other] { $count } víctimas
}
count_forfeits = { $count ->
    [one] { $count } turno cedido
   *[other] { $count } turnos cedidos
}
count_dodges = { $count ->
    [one] { $count } golpe esquivado
   *[other] { $count } golpes esquivados
}
count_wins = { $count ->
    [one] { $count } victoria
   *[other] { $count } victorias
}
count_hits = { $count ->
    [one] { $count } acierto
   *[other] { $count } aciertos
}

title = Last One Standing
title_your_turn = ▶ ¡Te toca! · Last One Standing
toolbar = Barra de herramientas
menu = Menú
language = Idioma
notice_language_loading = Descargando ese idioma…
notice_language_missing = Ese idioma no se descargó. Revisa la conexión e inténtalo de nuevo.
full_screen = Pantalla completa
back = Atrás
options = Opciones
new_game = Nueva partida
leave = Salir
log = Historial
hall_of_fame = Salón de la fama
how_to_play = Cómo jugar
mute = Silenciar
unmute = Activar sonido
settings = Ajustes
close = Cerrar
cancel = Cancelar
dismiss = Ocultar
share = Compartir
copy = Copiar
copied = Copiado. Pégalo donde quieras.
copy_by_hand = Este navegador no puede compartirlo ni copiarlo. Selecciona el texto y cópialo tú.
door_party = Una fiesta
door_party_explained = cada cual con su teléfono
door_one_device = Un dispositivo
door_one_device_explained = de mano en mano
door_choose_players = Elegir jugadores
door_alone = En solitario
door_alone_explained = contra bots

lobby_title = ¿Quién juega?
play_solo = En solitario
player_count = Número de jugadores
one_fewer = Uno menos
one_more = Uno más
player_name = Nombre del jugador { $number }
change_character = Cambiar el personaje { $number }: { $character }
played_by = Quién juega en el asiento { $number }
played_by_person = Una persona
played_by_computer = Bot { $personality }
move_up = Subir al jugador { $number }
move_down = Bajar al jugador { $number }
remove_player = Quitar al jugador { $number }
removed = Se quitó a { $player }.
replaced = La lista reemplazó a { $players }.
undo = Deshacer
add_player = Añadir persona
add_computer = Añadir bot
shuffle = Mezclar
rules_label = Reglas
classic_explained = Casi todo es suerte: elige un objetivo y el dado decide.
about_minutes = unos { $minutes } min
brawl_explained = Elige un objetivo y la fuerza del golpe.
quick_game = Partida rápida
quick_game_explained = Todos empiezan con la mitad de la salud.
more_rules = { $on ->
    [0] Más reglas
    [one] Más reglas ({ $on } activa)
   *[other] Más reglas ({ $on } activas)
}
literal_zombies = Un zombi sin víctimas no hace daño
literal_zombies_explained = Su tirada se multiplica por sus víctimas, aunque sean 0.
game_length = Unos { $turns } turnos, o { $minutes } min
start_game = Empezar
character_title = Elige un personaje
colour = Color
colour_name = { $outfit ->
    [0] Colores originales
    [1] Dorado y rojo
   *[2] Morado y azul
}
character_swap = Cambiar con { $player }
notice_names_left_out = La mesa está llena. Nombres de la lista que se quedaron sin asiento: { $count }.
problem_count = Escribe un número entero de jugadores, de { $least } a { $most }.
problem_name_blank = Escribe un nombre: este está en blanco.
problem_name_long = Ese nombre es demasiado largo: { $most } caracteres como máximo.
problem_name_large = Ese nombre es demasiado largo para guardarlo: 1 KB como máximo.
problem_name_control = Un nombre no puede tener tabulaciones, saltos de línea ni otros caracteres de control.
problem_name_duplicate = Ese nombre ya está en el asiento { $number }. Elige otro.

ladder = La escalera
ladder_progress = La escalera: { $won } de { $rungs }
rung_name = { $rung ->
    [merry-go-round] El carrusel
    [heavy-hands] Mano pesada
    [double-act] Dúo dinámico
    [poker-face] Cara de póker
    [ghost-train] Tren fantasma
    [full-house] Casa llena
    [first-blood] Primer asalto
    [three-punches] Tres golpes
    [wide-open] Guardia baja
    [clean-finish] Remate limpio
    [tit-for-tat] Ojo por ojo
    [playground] El recreo
    [feud] Viejas rencillas
    [mind-game] Duelo mental
    [free-for-all] Todos contra todos
    [family-dinner] Cena familiar
    [graveyard-shift] Noche de zombis
   *[last-one-standing] Last One Standing
}
rung_lesson = { $rung ->
    [merry-go-round] Sus jugadas se repiten en círculo. Juega lo que le gane a la siguiente.
    [heavy-hands] Al Matón le encanta el Porrazo, y una Contra se lo devuelve.
    [double-act] Uno alterna y el otro te copia. Anticípate a los dos.
    [poker-face] El Estratega aprende tus manías, así que no tengas ninguna.
    [ghost-train] Si caes, adivina dos veces y resucitas.
    [full-house] Usa la Contra cuando vengan por ti, y pega cuando no.
    [first-blood] Fíjate en el estado: es tu única pista sobre la salud.
    [three-punches] Tu Mazazo es el que más duele, pero fallarlo te deja con la guardia baja.
    [wide-open] Castiga un Mazazo fallido: tu próximo golpe no puede fallar.
    [clean-finish] Remata con un Directo y nunca crearás un zombi.
    [tit-for-tat] Un Vengador te devuelve tu mismo golpe.
    [playground] Mientras alguien esté peor que tú, los Matones te dejarán en paz.
    [feud] No te metas mientras los Vengadores pelean entre sí.
    [mind-game] Cuenta los golpes que aciertas, como hace el Estratega.
    [free-for-all] Apunta tus Mazazos a quien tenga la guardia baja.
    [family-dinner] Aprende las mañas de cada cual antes de buscar pelea.
    [graveyard-shift] Tus víctimas te harán más letal como zombi.
   *[last-one-standing] Usa todo lo que sabes: aquí todos calculan las probabilidades.
}
rung_numbered = { $number }. { $name }
rung_standing = { $rules } · { $standing }
rung_won = { $tries ->
    [1] Superado a la primera
   *[other] Superado en { $tries } intentos
}
rung_next = { $tries ->
    [0] Siguiente
    [one] Siguiente, tras { $tries } intento
   *[other] Siguiente, tras { $tries } intentos
}
rung_locked = Aún sin alcanzar
rung_onward = Siguiente: { $rung }
try_again = Reintentar
ladder_top_title = ¡Llegaste a la cima!
ladder_top = Superaste las { $rungs } mesas en { $tries } partidas. Ya nadie te hace frente. Puedes jugar la revancha en cualquier peldaño.

room = Sala
open_room = Abrir sala
join_room = Entrar a sala
relay_privacy = Las salas usan repetidores públicos, que ven tu dirección IP.
room_code = Código de sala
your_name = Tu nombre
join = Entrar
just_watch = Solo mirar
joining = Buscando la sala…
joining_waiting = Esperando a quien organiza, que quizá esté en otra app. Entrarás en cuanto vuelva.
joining_no_answer = Esperando a quien organiza. Revisa el código: si es correcto, entrarás en cuanto vuelva.
joining_kept_waiting = La sala está bloqueada. Hemos pedido a quien la dirige que te devuelva tu sitio.
joining_no_relay = No se puede conectar con ningún repetidor. Revisa la conexión. Esta página sigue intentándolo.
versions_differ = Versiones distintas
host_is_older = Quien organiza tiene una versión anterior del juego. Pídele que recargue la página.
host_is_newer = Quien organiza tiene una versión más nueva. Esta página se está actualizando. Si tarda, abre su enlace.
host_away_advice = Pídele que reabra el juego para seguir.
host_away_soon = Pídele que reabra el juego. En medio minuto, alguien podrá tomar el relevo.
carry_on = Seguir aquí
carry_on_in_game = Puedes tomar el relevo. El marcador queda; la partida se reinicia.
carry_on_between_games = Puedes tomar el relevo. Quedan grupo, marcador y código.
carry_on_others = Para tomar el relevo: { $players }. Seguirás sin tocar nada.
notice_now_hosting = Ahora este dispositivo aloja la sala. Deja la página abierta.
notice_succeeded = Otro dispositivo tomó el relevo en tu ausencia. Ahora estás en su sala.
notice_handed_over = La sala cambió de manos y sigue sin ti.
hand_over_or_close = Ceder o cerrar la sala
hand_room_over = Ceder a { $player }
hand_room_between_games = El resto puede seguir sin ti, con el mismo código y marcador.
hand_room_in_game = El resto puede seguir sin ti, con el mismo código y marcador. Esta partida se reiniciará.
or_close_room = O cerrarla
remove_watchers = Quitar al público
relay_check = Probar conexión
relay_check_text = Un mensaje va y vuelve por cada repetidor. Las salas necesitan uno que funcione.
relay_check_none = Ningún repetidor funciona desde aquí. Prueba otra red, o juega en un solo dispositivo.
relay_check_again = Repetir
relay_trying = Probando…
relay_works = Funciona: conectó en { $connecting } ms y el mensaje volvió en { $round_trip } ms.
relay_unreachable = No se pudo conectar.
relay_silent = Conectó, pero el mensaje no volvió.
switch_room_host = Esa sala te dejó entrar. Si vas, se cierra la tuya.
switch_room_guest = Esa sala te dejó entrar. Si vas, sales de esta sala y de su partida.
stay_in_room = Quedarme aquí
switch_room = Cambiar de sala
room_title_host = Tu sala está abierta
room_title_guest = ¡Ya estás dentro, { $player }!
room_title_watcher = Estás mirando
waiting_for_start = Quien organiza empezará la partida cuando estén todos.
captain_starts = { $player ->
    [you] Estás al mando: tú eliges el juego y lo empiezas.
   *[other] { $player } está al mando y empieza la partida.
}
invitation = Escanea esto, o toca «Entrar a sala» y escribe el código.
invitation_code_only = Abre el juego en otro teléfono, toca «Entrar a sala» y escribe el código.
qr_code = Código QR del enlace de la sala
share_link = Compartir enlace
room_players = { $count ->
    [0] Aún no ha entrado nadie
    [one] { $count } participante
   *[other] { $count } participantes
}
watchers = Mirando: { $count }
member_you = Tú
member_away = Ausente
member_captain = Al mando
member_notes = { $notes }
make_captain = Dar el mando a { $player }
member_next_game = Juega en la próxima partida
member_substitute = Juega por { $player }
member_on_this_device = En este dispositivo
member_with_host = En el dispositivo anfitrión
member_options = Opciones de { $player }
add_here_name = Nombre, para jugar en este dispositivo
take_seat = Tomar asiento
take_seat_host = ¿Tú también juegas?
take_seat_watcher = ¿Juegas la próxima?
host_not_playing = Nadie juega en este dispositivo. Solo muestra la partida.
move_member_up = Subir a { $player }
remove_member = Quitar a { $player }
remove_member_title = ¿Quitar a esta persona?
remove_member_text = Saldrá de la sala, y de la partida si está jugando. No se puede deshacer.
lock_room = Bloquear la sala
lock_room_explained = Nadie más podrá entrar, mirar ni tomar asiento.
clock_label = Tiempo por jugada
clock_choice = { $seconds ->
    [0] Sin límite
   *[other] { $seconds } segundos
}
seconds_left = Segundos restantes: { $seconds }
allow_reactions = Reacciones
allow_reactions_explained = Cualquiera puede mandar una cara a todas las pantallas.
react = Reaccionar
reaction_name = { $reaction ->
   *[laugh] Risa
    [gasp] Asombro
    [rage] Furia
    [cry] Llanto
    [cheer] Bravo
    [brains] Cerebros
}
primer_title = Próxima partida: { $game }
primer_classic = En tu turno, elige a quién golpear.
primer_brawl = Elige a quién golpear, y con cuánta fuerza.
primer_health = La salud es secreta. Solo se ve una palabra.
primer_zombies = Si te pasas, creas un zombi. Gana quien quede en pie.
room_options = Opciones de la sala
close_room = Cerrar la sala
close_room_title = ¿Cerrar la sala?
close_room_text = Los demás teléfonos saldrán. Si hay una partida en curso, sigue aquí: pasa este dispositivo de mano en mano.
close_room_evening_text = Los demás teléfonos saldrán y se borra el marcador de hoy.
close_room_confirm = Cerrarla
finish_on_one_device = Terminar en este dispositivo
back_to_one_device = Jugar en un solo dispositivo
leave_room = Salir de la sala
leave_room_title = ¿Salir de la sala?
leave_room_text = Si sigues en la partida, también saldrás de ella. Los demás siguen jugando.
connection = { $state ->
   *[online] Sala
    [reconnecting] Reconectando…
    [host-away] Anfitrión ausente
}
latecomer = Estás mirando esta partida y jugarás en la próxima.
acting_away = { $player } está ausente
play_for = Jugar por { $player }
hand_to_computer = Que un bot juegue por { $player }
give_seat_to = Dar el asiento de { $player } a { $newcomer }
give_seat_title = ¿Ceder este asiento?
give_seat_text = { $newcomer } juega en el asiento de { $player } hasta que se lo devuelva. Las víctimas y la victoria son de quien hizo la jugada.
give_seat_confirm = Ceder el asiento
return_seat = Devolver el asiento a { $player }
plays_for = { $substitute ->
    [you] Juegas por { $player }.
   *[other] { $substitute } juega por { $player }.
}
plays_for_you = { $substitute } juega por ti.
played_by_substitute = Juega { $substitute }
notice_abandoned = Se abandonó la partida. Quédate para la próxima.
tap_for_sound = Toca la pantalla para activar el sonido y mantenerla encendida.
screen_may_lock = Este navegador no puede mantener la pantalla encendida. Si se bloquea, la sala se pausa hasta que vuelvas.
claim = Un dispositivo nuevo entró como { $player }, que está ausente.
claim_while_here = Un dispositivo nuevo dice ser { $player }, pero el anterior parece seguir aquí.
claim_ended = El dispositivo de esa persona ha vuelto. Si el sitio es tuyo, entra otra vez y dilo.
claim_give = Darle el asiento
claim_refuse = Rechazarlo
claim_waiting = Esperando a que quien organiza te dé el asiento de { $player }. Mientras tanto, miras.
sending = Enviando…
line_up_choose = Toca a alguien para preparar tu jugada
line_up = { $target ->
    [you] Preparar: ceder el turno
   *[other] Preparar: atacar a { $target }
}
lined_up = { $target ->
    [you] Jugada lista: ceder el turno
   *[other] Jugada lista: { $target }
}
lined_up_punch = Jugada lista: { $punch } a { $target }
line_up_cancel = Cancelar la jugada preparada
line_up_dropped_turned = { $player ->
    [you] Ahora eres zombi, así que se canceló tu jugada preparada.
   *[other] { $player } ahora es zombi, así que se canceló tu jugada preparada.
}
line_up_dropped_out = { $player ->
    [you] Quedaste fuera, así que se canceló tu jugada preparada.
   *[other] { $player } quedó fuera, así que se canceló tu jugada preparada.
}
other_tab_title = Tu sala está abierta en otra pestaña
other_tab_take = Usarla aquí
code_length = Un código de sala tiene 12 letras y números. Revísalo en la pantalla de quien organiza.
code_character = Un código de sala nunca lleva «{ $character }». Revísalo en la pantalla de quien organiza.
room_closed = Quien organiza cerró la sala. Pide un código nuevo o abre tu propia sala.
room_full = La sala está llena. Quizá aún puedas mirar.
room_locked = La sala está bloqueada. Pide a quien organiza que la desbloquee e inténtalo de nuevo.
room_removed = Te quitaron de la sala.
room_replaced = Tu lugar en la sala pasó a tu otro dispositivo.
room_turned_away = No te dieron el lugar de esa persona. Puedes entrar con otro nombre.
room_lapsed = Este dispositivo ya no tiene lugar en la sala. Puedes volver a entrar.
room_no_relay = No se pudo conectar con ningún repetidor. Revisa la conexión, o juega en un solo dispositivo.
room_namesake = Alguien en la sala ya tiene ese nombre. ¿Eres tú? Si no, elige otro.
join_insist = Soy yo: pedir mi lugar
room_name_taken = Alguien en la sala ya tiene ese nombre. Elige otro.
room_too_few = Hacen falta dos para jugar. Espera a que entre alguien o añade un bot.
room_unreadable_relays = No se puede leer relays.json, la lista de repetidores de este sitio. Solo quien lo administra puede arreglarlo.

players = Jugadores
round = { $game ->
    [1] Ronda { $round }
   *[other] Partida { $game }, ronda { $round }
}
players_left = { $count ->
    [one] Queda { $count }
   *[other] Quedan { $count }
}
badge_most_wins = en cabeza, con { $wins }
badge_computer = bot { $personality }
badge_multiplier = daño x{ $times }
plasters = { $count ->
    [one] { $count } golpe en este estado
   *[other] { $count } golpes en este estado
}
turn_heading = { $player ->
    [you] Te toca
   *[other] Turno de { $player }
}
next_up = { $player ->
    [you] Luego vas tú
   *[other] Luego: { $player }
}
target_label = A quién atacar
target_placeholder = Nombre
choose_target = Toca a quien quieras atacar
choosing = { $player ->
    [you] El bot está eligiendo por ti…
   *[other] { $player } está eligiendo…
}
attack = { $attacker ->
    [you] Atacar a { $target }
   *[other] { $attacker } ataca a { $target }
}
forfeit = { $player ->
    [you] Ceder el turno
   *[other] { $player } cede el turno
}
punch_risk = { $punch ->
    [Jab] Leve, nunca falla
   *[Swing] Fuerte, puede fallar
    [Haymaker] Brutal, suele fallar y exponerte
}
punch_risk_open = { $punch ->
    [Jab] Leve, no crea zombis
   *[Swing] Fuerte, no falla
    [Haymaker] Brutal, no falla
}
wide_open = Guardia baja
faster = Más rápido
slower = Más lento
skip_to = { $player ->
    [you] Saltar a mi turno
   *[other] Saltar hasta { $player }
}
skip_to_end = Saltar al final
recap = { $player ->
    [you] Desde tu último turno
   *[other] Desde el último turno de { $player }
}
recap_round = Esta ronda
slip_blank = Primero toca una carta o escribe un nombre.
slip_own_card = ¡Eres tú! Toca otra carta, o escribe tu nombre para ceder el turno.
slip_unknown = Aquí nadie se llama así.
slip_left = { $player } se fue. Elige otro objetivo.
slip_dead = { $player } ya murió. Elige otro objetivo.
slip_turn_limit = Una partida no puede pasar de 100 000 turnos.
slip_moved_on = La partida avanzó antes de que se pudiera hacer eso.

opening = Todos en excelente estado. Por ahora.
first_hint = La salud es secreta: solo verás una palabra.
first_plaster = Una venda marca cada golpe que no cambió la palabra.
winding_up = { $attacker ->
    [you] Tomas impulso…
   *[other] { $attacker } toma impulso…
}
final_duel = Cara a cara
big_word = { $outcome ->
    [start] ¡Pelea!
    [miss] Fallo
    [hit] ¡Toma!
    [killed] ¡K.O.!
    [turned] ¡Zombi!
    [destroyed] ¡Plaf!
    [forfeit] Paso
    [back] ¡Volví!
   *[gone] ¡Adiós!
}
missed = { $reader ->
    [attacker] No le diste a { $target }: { $result }
    [target] { $attacker } no te dio: { $result }
   *[other] { $attacker } no le dio a { $target }: { $result }
}
hit = { $reader ->
    [attacker] Golpeaste a { $target }: { $result }
    [target] { $attacker } te golpeó: { $result }
   *[other] { $attacker } golpeó a { $target }: { $result }
}
killed = { $reader ->
    [attacker] Mataste a { $target }: { $result }
    [target] { $attacker } te mató: { $result }
   *[other] { $attacker } mató a { $target }: { $result }
}
turned = { $reader ->
    [attacker] Le diste demasiado fuerte a { $target }: { $result }
    [target] { $attacker } te dio demasiado fuerte: { $result }
   *[other] { $attacker } le dio demasiado fuerte a { $target }: { $result }
}
destroyed = { $reader ->
    [attacker] Destruiste a { $target }: { $result }
    [target] { $attacker } te destruyó: { $result }
   *[other] { $attacker } destruyó a { $target }: { $result }
}
jab_hit = { $reader ->
    [attacker] Le diste un directo a { $target }: { $result }
    [target] { $attacker } te dio un directo: { $result }
   *[other] { $attacker } le dio un directo a { $target }: { $result }
}
swing_hit = { $reader ->
    [attacker] Le diste un gancho a { $target }: { $result }
    [target] { $attacker } te dio un gancho: { $result }
   *[other] { $attacker } le dio un gancho a { $target }: { $result }
}
swing_missed = { $reader ->
    [attacker] Fallaste un gancho contra { $target }: { $result }
    [target] { $attacker } falló un gancho contra ti: { $result }
   *[other] { $attacker } falló un gancho contra { $target }: { $result }
}
haymaker_hit = { $reader ->
    [attacker] Le diste un mazazo a { $target }: { $result }
    [target] { $attacker } te dio un mazazo: { $result }
   *[other] { $attacker } le dio un mazazo a { $target }: { $result }
}
haymaker_missed = { $reader ->
    [attacker] Fallaste un mazazo contra { $target }: { $result } ¡Quedas con la guardia baja!
    [target] { $attacker } falló un mazazo contra ti: { $result } ¡{ $attacker } queda con la guardia baja!
   *[other] { $attacker } falló un mazazo contra { $target }: { $result } ¡{ $attacker } queda con la guardia baja!
}
result_worse = ahora en estado { $condition }.
result_hurt = dolió, pero aún en estado { $condition }.
result_hurt_zombie = dolió, pero aún { $condition }.
result_same = aún en estado { $condition }.
result_same_zombie = aún { $condition }.
result_harmless = sin daño, aún en estado { $condition }.
result_out = { $condition } y fuera de la partida.
result_turned = ¡ahora { $condition }, y aún en juego!
forfeited = { $player ->
    [you] Cediste el turno.
   *[other] { $player } cedió el turno.
}
left = { $player ->
    [you] Dejaste la partida.
   *[other] { $player } dejó la partida.
}
handed_over = { $player ->
    [you] Cediste tu asiento a un bot: el { $personality }.
   *[other] { $player } cedió su asiento a un bot: el { $personality }.
}
taken_out = { $player ->
    [you] Te sacaron de la partida.
   *[other] Sacaron a { $player } de la partida.
}
stand_in_placed = { $player ->
    [you] Ahora juega por ti un bot: el { $personality }.
   *[other] Ahora juega por { $player } un bot: el { $personality }.
}
took_back = { $player ->
    [you] Recuperaste tu asiento.
   *[other] { $player } recuperó su asiento.
}
dozed_off = { $player ->
    [you] Te dormiste, así que un Chiflado jugó por ti.
   *[other] { $player } se durmió, así que un Chiflado jugó en su lugar.
}
stalemate_broken = Ya nadie podía hacer daño, así que ahora cada zombi pega al menos x1.
knocked_out = { $player ->
    [you] { $attacker } te eliminó. Tu puesto: { $place } de { $players }.
   *[other] { $attacker } eliminó a { $player }, que queda en el puesto { $place } de { $players }.
}
announce_turn = { $player ->
    [you] { $headline } Turno { $turn }: te toca.
   *[other] { $headline } Turno { $turn }: le toca a { $player }.
}
announce_win = { $headline } { $victory }

remarks_forfeit =
    Lo va a consultar con la almohada.
    Primero la siesta, luego la gloria.
    El árbitro hojea el reglamento.
    Mañana, sin falta.
    Estalla la paz. Un ratito.
    Perro que ladra no muerde.
    Cerrado por vacaciones.
    ¡Que nos devuelvan la entrada!
remarks_miss =
    Un murciélago pone una queja.
    Era de calentamiento, claro.
    Buen golpe, barrio equivocado.
    El aire pide clemencia.
    La intención es lo que cuenta.
    Una telaraña paga los platos rotos.
    La culpa es de los zapatos.
    Peleó con su sombra y perdió.
    Se apagaron tres velas. ¡Pide un deseo!
    La puntería se vende por separado.
    Bonito paso de salsa.
    La próxima, con los ojos abiertos.
    El público mira al techo y silba.
    Por un pelo. De jirafa.
    Se agradece el abanico.
    Un mosquito vuelve a nacer.
    Diez en entusiasmo.
    Casi, casi fue un casi.
    Le dio la luna en los ojos.
    Digamos que fue un saludo.
    Un cactus se llevó el susto.
    En el ensayo salía mejor.
    Hasta el búho se ríe.
    El suelo aprendió la lección.
    Nadie lo vio. Bueno, todos.
    Mucho ruido y ninguna nuez.
    Frío, frío.
    Así no le da ni a una piñata.
    Recalculando ruta.
    Un taxi se detiene por error.
remarks_jab =
    Toc, toc. ¿Hay alguien?
    Chiquito, pero cumplidor.
    Un golpecito de cortesía.
    Gota a gota se llena el vaso.
    Más vale golpe en mano que ciento volando.
    Parece un pájaro carpintero rencoroso.
    Solo pasaba a saludar.
    Visto y no visto.
    Muestra gratis.
    Esa nariz no es un timbre.
    Lo bueno, si breve, también duele.
    De aperitivo.
remarks_haymaker =
    Ese venía desde el pueblo de al lado.
    Aún tiemblan las ventanas.
    Lo sintieron hasta en el sótano.
    Un sismógrafo se cae de la cama.
    Con toda la carne en el asador.
    Ni la chancla de la abuela.
    El sombrero llega en el próximo vuelo.
    ¡Cataplum, con nudillos!
remarks_haymaker_missed =
    Pirueta completa. Ahora es blanco fácil.
    Sigue girando como un trompo.
    Magnífico, y lejísimos.
    Solo le falta el cartel de «pégame».
    Tanto esfuerzo para una brisa.
    Golpe gratis: hagan fila.
    Ese puño aún no aterriza.
    Bajó la guardia, y casi los pantalones.
    Era todo o nada. Fue nada.
    Ya tenemos piñata para la fiesta.
remarks_harmless_zombie =
    Pura encía.
    Mucha baba y poco daño.
    Este zombi necesita una víctima para hacer daño.
    Sin víctimas no hay dientes. Fue casi un abrazo.
remarks_hit_on_zombie =
    Total, esa pieza le sobraba.
    Sale una nubecita de polillas.
    ¿De quién es este dedo?
    Agradece el masaje.
    Más pegamento, por favor.
    Cada vez queda menos zombi.
    Sonó a gelatina.
    Las costuras protestan.
    Se le cayó algo. Nada importante.
    Hierba mala nunca muere.
    Gruñe, pero no más que de costumbre.
    Con cinta adhesiva queda como nuevo.
    Ha tenido días peores. Uno.
    Una oreja rueda bajo el sofá.
    Ya no respetan ni a los difuntos.
remarks_hit_by_zombie =
    Ñam.
    Ni siquiera masticó.
    Dice que sabe a pollo.
    Lo peor fue el aliento.
    Algo ligero para la merienda.
    Sin prisa, pero sin pulso.
    Felicitaciones al chef.
    Esa mancha no sale.
    Los zombis nunca fallan.
    Solo era para probar.
    Le faltaba un poco de sal.
    ¡Qué modales en la mesa!
    Barriga llena, corazón quieto.
    Le gusta la gente con cerebro.
    ¡Buen provecho!
remarks_same_condition =
    Sigue en pie, técnicamente.
    El botiquín pide refuerzos.
    Es solo un rasguño. Otro.
    Funciona a café y terquedad.
    Las rodillas convocan una reunión.
    Sana, sana, colita de rana.
    ¿Alguien vio pasar un camión?
    Otra venda, por favor.
    Se sostiene de puro orgullo.
    Todo va a la cuenta.
    Al mal golpe, buena cara.
    Ya casi es una momia.
    Ese tambaleo es nuevo.
    El sepulturero mira el reloj.
remarks_now_critical =
    Buen momento para hacer amigos.
    Ya encargaron las flores.
    A un estornudo del desastre.
    Mejor no empezar una telenovela.
    ¡Cuántas estrellitas!
    Los buitres reservaron mesa.
remarks_hit =
    ¡Zas!
    Y eso que venía en son de paz.
    Temblaron las tazas.
    Alguien estuvo practicando.
    Un diente hace las maletas.
    ¡Pum, y con eco!
    Sin rencores, pero con nudillos.
    Querido diario: ay.
    En toda la nariz.
    Los vecinos cierran las cortinas.
    Con lo bonito que iba el día.
    ¡Crac!
    Y pensar que se querían tanto.
    Entrega a domicilio.
    Ahí va a salir un chichón.
    Justo en la dignidad.
    Con amistades así…
    ¡Paf!
    Se oyó hasta en la esquina.
    Esto saldrá en la cena familiar.
    Qué silencio habrá de vuelta a casa.
    Y todavía falta el postre.
    No es personal. Bueno, un poquito.
    Una invitación menos al cumpleaños.
remarks_killed =
    La casa estrena fantasma.
    Un minuto de silencio. O un segundo.
    Estiró la pata, y con qué estilo.
    Deja sus rencores en herencia.
    Los gusanos le dan la bienvenida.
    Le toca ir por las bebidas.
    Se ganó una butaca en primera fila.
    Colorín colorado.
    Al menos la lápida es bonita.
    Le sobrevive su sombrero.
remarks_turned =
    ¡Demasiado fuerte! Ahora tiene hambre y nunca falla.
    Mismo sombrero, otra dieta. Los zombis nunca fallan.
    La tumba aceptaba devoluciones. ¡Los zombis nunca fallan!
    Los zombis nunca fallan, y cada víctima les da fuerza.
    Vuelve más verde y con puntería perfecta.
    El más allá estaba cerrado. ¡Los zombis nunca fallan!
remarks_destroyed =
    Ahora viene en piezas para armar.
    El jardín ya tiene abono.
    Murió otra vez, ahora con ganas.
    Lo que queda cabe bajo la alfombra.
    A la segunda va la vencida.
    Que alguien traiga la escoba.
    Que en partes descanse.
    No habrá otra temporada.

wins = { $player ->
    [you] ¡Ganaste!
   *[other] ¡Gana { $player }!
}
stand_in_wins = { $player ->
    [you] ¡Gana el { $personality }, que jugaba por ti!
   *[other] ¡Gana el { $personality }, que jugaba por { $player }!
}
substitute_wins = ¡Gana { $substitute }, en lugar de { $player }!
verdict_living = { $turns ->
    [one] Nadie más sigue en pie tras { $turns } turno
   *[other] Nadie más sigue en pie tras { $turns } turnos
}
verdict_zombie = Solo un zombi sigue dando tumbos tras { $turns } turnos
evening_score = Victorias tras { $games } partidas: { $scores }
scoreboard = Victorias tras { $games } partidas
evening_wins = { $player } { $wins }
play_again = Otra partida
rematch_too_few = Los demás se fueron, y hacen falta dos para jugar. Empieza una partida nueva para añadir gente.
awards = Premios
award_undead = Más tiempo zombi
award_misses = Más fallos
award_targeted = Blanco favorito
award_kills = Más víctimas
award_forfeits = Pacifista
award_dodges = Más reflejos
award_hits = Mejor puntería
award_winners = { $players }
finishing_order = Clasificación
fate_winner = ganó
fate_left = se fue en el turno { $turn }
fate_out = cayó en el turno { $turn }
final_table = Cómo quedó la mesa
story = La historia
chart_text = El estado de cada cual, del primer turno al último.
chart_label = Gráfico de estados. A continuación, lo mismo en palabras.
chart_start = Inicio
chart_end = Turno { $turn }
chart_in_words = El gráfico en palabras
timeline = { $player }: { $changes }.
timeline_start = estado { $condition } al inicio
timeline_change = { $condition } en el turno { $turn }
summary = Resumen
summary_folded = El texto para compartir
share_summary = Compartir o copiar
summary_heading =
    Last One Standing: { $victory }
    { $verdict }.
summary_place = { $place }. { $player }: { $fate }, { $kills }
summary_award = { $title }: { $players }, { $reason }

help_turns_title = Se ataca por turnos
help_turns = Toca a alguien y luego el botón grande. Atacarte equivale a ceder el turno. Gana quien quede en pie, con vida o como zombi.
help_turns_brawl = Toca a alguien y luego un golpe. Atacarte equivale a ceder el turno. Gana quien quede en pie, con vida o como zombi.
help_die_title = Decide un dado oculto
help_die = Sale un número de 0 a 20. Con menos de 10, fallas; con 10 o más, quitas esa cantidad de salud.
help_punches_title = Elige tu golpe
help_punch = { $punch ->
    [Jab] Nunca falla y quita la mitad de la tirada, redondeada hacia arriba. Puede ser 0, pero nunca crea zombis.
   *[Swing] Falla de 0 a 9; si no, quita lo que marque el dado.
    [Haymaker] Falla de 0 a 13; si no, quita el doble de la tirada. A menudo crea zombis.
}
help_wide_open = Fallar un mazazo te deja con la guardia baja: ningún ataque contra ti falla hasta tu próximo turno. Los zombis no dan puñetazos. Solo muerden.
help_die_brawl = Sale un número de 0 a 20, y tu golpe decide cuánto daño hace.
help_computers_title = Los bots
personality_in_brawl = { $personality }. { $punches }
help_health_title = La salud es secreta
help_health = Todos empiezan con 100 de salud. Solo ves una palabra con su estado, y una venda por cada golpe recibido desde que cambió la palabra.
help_health_quick = Esta es una partida rápida: todos empiezan con 50 de salud. Solo ves una palabra con su estado, y una venda por cada golpe recibido desde que cambió la palabra.
help_zombies_title = Si te pasas, creas un zombi
help_zombies = Deja a alguien por debajo de −10 y se levantará. Un zombi sigue jugando, nunca falla y quita la tirada multiplicada por sus víctimas, al menos x1.
help_zombies_literal = Deja a alguien por debajo de −10 y se levantará. Un zombi sigue jugando, nunca falla y quita la tirada multiplicada por sus víctimas. Por regla de la casa, un zombi sin víctimas no hace daño, así que necesita haber conseguido alguna en vida.
help_zombies_stalemate = Deja a alguien por debajo de −10 y se levantará. Un zombi sigue jugando, nunca falla y quita la tirada multiplicada por sus víctimas. Con la regla de la casa ya nadie podía hacer daño, así que ahora es al menos x1.
help_condition = Estado
help_health_column = Salud
range_exact = { $health }
range_living = { $low } a { $high }
range_zombie = −11 a −100
range_dead = 0 a −10, o menos de −100

log_empty = Aún no ha pasado nada. Alguien tiene que empezar.
log_more = Ver turnos anteriores
leave_title = ¿Alguien tiene que irse?
leave_text = Los demás siguen jugando. No se puede volver.
leave_nobody = No puedes dejar la partida: no estás jugando.
leave_who = ¿Quién se va?
leave_confirm = { $player ->
    [you] Dejar la partida
   *[other] { $player } deja la partida
}
stand_in = O que siga un bot
hand_over = Ceder el asiento
take_back = Recuperar el asiento
abandon_title = ¿Abandonar esta partida?
abandon_text = Nadie gana, y no contará para el salón de la fama. No se puede deshacer.
abandon_evening_text = Nadie gana, no contará para el salón de la fama y se borra el marcador de hoy. No se puede deshacer.
end_evening_title = ¿Empezar de cero?
end_evening_text = Se borra el marcador de estas partidas. Con «Otra partida» se conserva.
end_evening_confirm = Borrar el marcador
keep_playing = Seguir jugando
abandon_confirm = Abandonar
hall_empty = Aún no hay celebridades. Termina una partida y quienes la jugaron aparecerán aquí.
hall_name = Nombre
hall_played = Partidas
hall_won = Ganadas
hall_cups = Copas
hall_kills = Víctimas
hall_turned = Zombi
hall_more = Ver más personas
clear_hall = Vaciar el salón de la fama
clear_hall_title = ¿Vaciar el salón de la fama?
clear_hall_text = Se borrarán las partidas, victorias y víctimas de todos. No se puede deshacer.
keep_it = Conservar
clear_hall_confirm = Vaciar

sound = Sonido
sound_explained = Con vibración, si el teléfono la tiene. El modo silencio del iPhone también silencia el juego.
announcer = Locutor
voice_label = Voz
voice_hear = Oír
announcer_greeting = ¡Que empiece la pelea!
announcer_stop = Callar al locutor
announcer_explained = Narra cada golpe y su chiste, con una voz de este dispositivo.
pace_label = Turnos de los bots
pace = { $pace ->
   *[normal] Normal
    [fast] Rápido
    [skip] Saltar hasta la próxima persona
}
backup_title = Ponlo a salvo
backup_text = Un solo archivo guarda la partida y todo tu progreso. Úsalo para cambiar de teléfono o como copia de seguridad: Safari borra los datos de un sitio tras una semana sin visitas.
export = Exportar
import = Importar
import_title = ¿Reemplazar todo?
import_game = { $turns ->
    [one] El archivo contiene una partida de { $players } jugadores, tras { $turns } turno.
   *[other] El archivo contiene una partida de { $players } jugadores, tras { $turns } turnos.
}
import_no_game = El archivo no contiene ninguna partida.
import_text = { $game } Jugadores en la lista: { $roster }. En el salón de la fama: { $people }. Peldaños superados: { $rungs }. Reemplazará la partida, el marcador, la lista de jugadores, el salón de la fama, la escalera y los ajustes actuales. { $daily }
import_daily = El calendario de retos del archivo (días jugados: { $days }) también reemplazará al tuyo.
import_closes_room = También cierra tu sala, y los demás teléfonos saldrán.
import_confirm = Reemplazar
import_refused = No se puede importar ese archivo. { $cause } No cambió nada.
set_aside_download = Descargar el archivo ilegible { $number }
set_aside_discard = Descartar el archivo ilegible { $number }
discard_title = ¿Descartar el archivo ilegible?
discard_text = Descárgalo antes si crees que lo vas a necesitar. No se puede deshacer.
discard_confirm = Descartar
notice_imported = Se importó el archivo.
notice_set_aside = No se pudo abrir el archivo guardado. { $cause } Se apartó y puedes descargarlo desde Ajustes.
notice_unreadable = No se pudo abrir el archivo guardado. { $cause } No hay espacio para una copia, así que no se guardará nada hasta que lo descartes.
unreadable_download = Descargar archivo anterior
unreadable_discard = Descartar archivo anterior
notice_unsaved = Esta partida no se está guardando: el almacenamiento del navegador está bloqueado o lleno. Mantén la página abierta o exporta desde Ajustes.
notice_room_unsaved = Esta sala no se está guardando: el almacenamiento del navegador está bloqueado o lleno. Puedes recargar, pero no cierres esta pestaña.
notice_too_large = Esta partida no se está guardando ni se puede exportar: el archivo supera los 5 MB. Vacía el salón de la fama para liberar espacio.
notice_other_tab = Otra pestaña guardó su partida, y la de esta no se está guardando. ¿Cuál quieres conservar?
keep_this_tab = Conservar esta
use_other_tab = Usar la otra

unreadable_inaccessible = El navegador no pudo leerlo.
unreadable_daily = Su registro del reto diario está dañado.
unreadable_too_large = Ocupa más de 5 MB.
unreadable_encoding = Se guardó con una codificación como Windows-1252, que estropearía los nombres. Guárdalo como UTF-8 o expórtalo de nuevo.
unreadable_empty = Está vacío.
unreadable_cut_off = Se corta antes del final.
unreadable_not_json = No es JSON válido en la línea { $line }, columna { $column }.
unreadable_not_ours = No es un archivo de Last One Standing.
unreadable_newer = Viene de una versión más reciente del juego (formato { $version }).
unreadable_roster = Su lista no tiene entre { $least } y { $most } jugadores.
unreadable_game_damaged = La partida que contiene está incompleta o dañada.
unreadable_game_too_long = La partida que contiene tiene más de 100 000 turnos.
unreadable_game_setup = La partida que contiene tiene jugadores o reglas imposibles.
unreadable_game_move = La partida que contiene es imposible: la jugada { $number } rompe las reglas.
field_missing = Le falta el campo «{ $field }».
field_unknown = Tiene un campo «{ $field }» que este juego no conoce.
field_not_a_number = Su campo «{ $field }» debe ser un número entero de 0 a { $most }.
field_repeated = En la línea { $line }, columna { $column }, un campo aparece dos veces.
field_not_text = Su campo «{ $field }» debe ser texto.
field_not_a_flag = Su campo «{ $field }» debe ser true o false.
field_not_a_list = Su campo «{ $field }» debe ser una lista.
field_not_an_object = Su campo «{ $field }» debe ser un grupo de campos.
field_not_a_choice = Su campo «{ $field }» tiene un valor que este juego no conoce.

## Showdown

showdown = Duelo
showdown_explained = Todos juegan a la vez. ¡Engáñalos!
showdown_recommended = Mejor en sala
showdown_length = Unas { $rounds } rondas, o { $minutes } min
move_name = { $throw ->
   *[jab] Directo
    [smash] Porrazo
    [counter] Contra
}
pick_beats = gana a { $beaten }
pick_guessing = es mi apuesta
pick_heading = { $player ->
    [you] Tu jugada
   *[other] Jugada de { $player }
}
pick_hint = Toca a alguien y luego una jugada. La Contra no lleva objetivo.
pick_target = Directo o Porrazo a { $target }, o Contra.
pick_made = Ya elegiste
pick_show = Mostrar
pick_hide = Ocultar
pick_change = Cambiar la de { $player }
pick_for = Elegir por { $player }
pick_change_hint = Elige otra vez para cambiarla.
pick_at = { $target ->
    [you] { $throw } a ti
   *[other] { $throw } a { $target }
}
pick_guess = { $target ->
    [you] Apuesta sobre ti: { $throw }
   *[other] Apuesta sobre { $target }: { $throw }
}
no_guess = Sin apuesta
picks_are_in = ¡La suerte está echada!
waiting_for_one = { $player ->
    [you] Faltas tú
   *[other] Falta { $player }
}
waiting_for_many = { $count ->
    [one] Falta { $count } por elegir
   *[other] Faltan { $count } por elegir
}
has_picked = ya eligió
cover_pass = Pásaselo a { $player }
cover_hint = Los demás: prohibido mirar.
cover_ready = Soy { $player }
cover_show_hint = Pon este dispositivo a la vista de todos.
cover_show = Mostrar la ronda
pick_changed = Jugada cambiada
pick_keep = Mantener
skip_show = Saltar la escena
ghost_heading = { $player ->
    [you] Asusta a alguien
   *[other] { $player } sale a asustar
}
ghost_target = ¿Qué jugará { $target }?
ghost_rising = { $guesses ->
    [one] Adivina una más hasta la ronda { $round } y resucitas, si la partida sigue.
   *[other] Adivina { $guesses } hasta la ronda { $round } y resucitas, si la partida sigue.
}
ghost_time = Cuando los vivos elijan, tendrás { $seconds } segundos.
ghost_hurry = ¡Adivina ya! Los fantasmas tienen { $seconds } segundos.
ghost_no_rising = Ya no puedes resucitar, pero si adivinas, aún asustas.
slip_no_card = Primero toca la carta de alguien.
slip_own_card_showdown = ¡Eres tú! Toca otra carta.
slip_handed_back = { $player } se fue. Elige otra vez.
showdown_opening = Adivina su jugada, y que no adivinen la tuya.
lesson_done = Entendido
triangle_beats = { $throw } gana a { $beaten }
triangle_why = { $throw ->
   *[jab] Se cuela tras el escudo y pega fuerte.
    [smash] Pega fuerte, y los Directos te rebotan.
    [counter] Devuelve todos los Porrazos. Si nadie te ataca, te caes.
}
round_number = Ronda { $round }
round_past = En la ronda { $round }
announce_round = Ronda { $round }: elige ya.
stakes_now = Daño x{ $times }
stakes_rise = { $times ->
    [2] Desde la próxima ronda, cada golpe vale el doble.
   *[other] Desde la próxima ronda, cada golpe vale el triple y ningún fantasma resucita.
}
aims_most = { $player ->
    [you] ¡{ $count } te eligieron a ti!
   *[other] ¡{ $count } eligieron a { $player }!
}
standoff_one = { $reader ->
    [attacker] ¡Vas contra { $target }!
    [target] ¡{ $attacker } viene por ti!
   *[other] ¡{ $attacker } va contra { $target }!
}
standoff_duel = Cara a cara…
meanwhile = Mientras tanto…
all_facts = Todos
aims_none = ¡Nadie atacó a nadie!
strike_light = { $reader ->
    [attacker] Le diste un Directo a { $target }: golpe leve.
    [target] { $attacker } te dio un Directo: golpe leve.
   *[other] { $attacker } le dio un Directo a { $target }: golpe leve.
}
strike_through = { $reader ->
    [attacker] Tu Directo burló la Contra de { $target }: golpe fuerte.
    [target] El Directo de { $attacker } burló tu Contra: golpe fuerte.
   *[other] El Directo de { $attacker } burló la Contra de { $target }: golpe fuerte.
}
strike_smash = { $reader ->
    [attacker] Le diste un Porrazo a { $target }: golpe fuerte.
    [target] { $attacker } te dio un Porrazo: golpe fuerte.
   *[other] { $attacker } le dio un Porrazo a { $target }: golpe fuerte.
}
strike_bounced = { $reader ->
    [attacker] Tu Directo rebotó en { $target }.
    [target] El Directo de { $attacker } rebotó en ti.
   *[other] El Directo de { $attacker } rebotó en { $target }.
}
strike_came_back = { $reader ->
    [attacker] { $target } hizo una Contra y te devolvió el Porrazo.
    [target] Hiciste una Contra y le devolviste el Porrazo a { $attacker }.
   *[other] { $target } hizo una Contra y le devolvió el Porrazo a { $attacker }.
}
strike_toppled = { $player ->
    [you] Hiciste una Contra al aire y te caíste.
   *[other] { $player } hizo una Contra al aire y se cayó.
}
strike_spooked_by_you = { $others ->
    [0] Le diste un susto a { $player }.
   *[other] Le diste un susto a { $player }, junto con { $ghosts }.
}
strike_spooked = { $player ->
    [you] Te llevaste un susto de parte de { $ghosts }.
   *[other] { $player } se llevó un susto de parte de { $ghosts }.
}
guess_wrong = { $player ->
    [you] Fallaste tu apuesta sobre { $target }.
   *[other] { $player } falló su apuesta sobre { $target }.
}
guess_none = { $player ->
    [you] No apostaste.
   *[other] { $player } no apostó.
}
guess_missed = { $player ->
    [you] Se acabó el tiempo antes de tu apuesta.
   *[other] Se acabó el tiempo antes de la apuesta de { $player }.
}
rising_too_late = { $player ->
    [you] Adivinaste, pero nadie resucita cuando la partida ya terminó.
   *[other] { $player } adivinó, pero nadie resucita cuando la partida ya terminó.
}
fate_worse = { $player ->
    [you] Ahora estás en estado { $condition }.
   *[other] { $player } ahora está en estado { $condition }.
}
fate_same = { $player ->
    [you] Sigues en estado { $condition }.
   *[other] { $player } sigue en estado { $condition }.
}
fate_same_zombie = { $player ->
    [you] Sigues siendo zombi.
   *[other] { $player } sigue siendo zombi.
}
fate_turned = { $player ->
    [you] ¡Ahora eres zombi, y sigues en juego!
   *[other] ¡{ $player } ahora es zombi, y sigue en juego!
}
fate_ghost = { $player ->
    [you] Moriste, y sigues jugando como fantasma.
   *[other] { $player } murió, y sigue jugando como fantasma.
}
fate_dead = { $player ->
    [you] Moriste.
   *[other] { $player } murió.
}
fate_risen = { $player ->
    [you] ¡Sales de la tumba como zombi!
   *[other] ¡{ $player } sale de la tumba como zombi!
}
finished_by = { $player ->
    [you] Caíste a manos de { $killers }.
   *[other] { $player } cayó a manos de { $killers }.
}
all_down = ¡Cayeron todos a la vez!
gets_up = { $player ->
    [you] ¡Vuelves a levantarte!
   *[other] ¡{ $player } vuelve a levantarse!
}
decay_name = { $decay ->
   *[fresh] reciente
    [rotting] con moho
    [falling-apart] en pedazos
}
fate_decayed = { $player ->
    [you] Ahora eres zombi { $decay }.
   *[other] { $player } ahora es zombi { $decay }.
}
spotlight_word = { $scene ->
   *[caught] ¡Devuelto!
    [through] ¡Se coló!
    [smashed] ¡Porrazo!
    [jabbed] ¡Directo!
    [bounced] ¡Rebotó!
    [toppled] ¡Al suelo!
    [spooked] ¡Qué susto!
    [missed] ¡Fallo!
    [pile-on] ¡En montón!
    [turned] ¡Zombi!
    [killed] ¡K.O.!
    [risen] ¡Resucita!
    [up] ¡En pie!
    [photo] ¡Foto finish!
    [stakes] ¡Más daño!
}
verdict_rounds = { $rounds ->
    [one] Nadie más sigue en pie tras { $rounds } ronda
   *[other] Nadie más sigue en pie tras { $rounds } rondas
}
verdict_left = { $player ->
    [you] La partida terminó cuando te fuiste
   *[other] La partida terminó cuando { $player } se fue
}
fate_left_round = se fue en la ronda { $round }
fate_out_round = cayó en la ronda { $round }
chart_text_rounds = El estado de cada cual, de la primera ronda a la última.
timeline_change_round = { $condition } en la ronda { $round }
import_showdown = El archivo contiene un Duelo de { $players } jugadores, en la ronda { $round }.
award_reads = Telépata
award_catches = Efecto bumerán
award_foils = Cara de póker
award_guesses = Más sustos
award_read = Libro abierto
count_reads = { $count ->
    [one] { $count } buena lectura
   *[other] { $count } buenas lecturas
}
count_catches = { $count ->
    [one] { $count } Porrazo devuelto
   *[other] { $count } Porrazos devueltos
}
count_foils = { $count ->
    [one] { $count } ataque frustrado
   *[other] { $count } ataques frustrados
}
count_guesses = { $count ->
    [one] { $count } jugada adivinada
   *[other] { $count } jugadas adivinadas
}
count_read = { $count ->
    [one] { $count } jugada cantada
   *[other] { $count } jugadas cantadas
}
primer_showdown_pick = Cada cual elige objetivo y jugada, en secreto.
primer_showdown_triangle = Porrazo gana a Directo, Contra a Porrazo, y Directo a Contra.
primer_showdown_ghosts = Los muertos asustan al resto, y pueden resucitar.
help_showdown_title = Todos juegan a la vez
help_showdown = En cada ronda, toca en secreto a alguien y luego Directo o Porrazo, o toca solo Contra. Lo que cuenta es la jugada que eligió tu objetivo, sin importar a quién apuntó. Gana quien quede en pie.
help_showdown_damage_title = Golpes leves y golpes fuertes
help_showdown_damage = Un golpe leve quita una tirada oculta de 0 a 20, y uno fuerte, 20 más. Directo sobre Directo es leve, y Porrazo sobre Porrazo es fuerte. Los golpes valen el doble desde la ronda 5 y el triple desde la 9. Si todos los que quedan caen a la vez, gana quien tenga más salud.
help_showdown_zombies = Todo lo que recibes en una ronda se suma, así que un ataque en grupo a menudo te deja por debajo de −10 y crea un zombi. Sus Directos y Porrazos se multiplican por sus víctimas, de x1 a x3.
help_ghosts_title = Los muertos siguen jugando
help_ghosts = Un fantasma toca a alguien e intenta adivinar su jugada. Si adivina, le da un susto que quita una tirada. Si adivina por segunda vez, a más tardar en la ronda 8, resucita como zombi, una sola vez.
personality_showdown = { $personality ->
   *[Wildcard] Chiflado: cualquier jugada, a cualquiera
    [Bully] Matón: suele dar Porrazos a quien está peor
    [Avenger] Vengador: paga el último ataque con la misma moneda
    [Tactician] Estratega: se aprende tus mañas
}
remarks_many_jabs =
    Esto parece un gallinero: puro picotazo.
    Hoy se pelea en cómodas cuotas.
    Mucha tapa y ningún plato fuerte.
    Los mosquitos piden derechos de autor.
    Pelean bajito para no despertar al bebé.
remarks_many_smashes =
    Hablando se entiende la gente.
    ¿Quién gritó «piñata»?
    El vecino pregunta si hay obras.
    Más vale fuerza que maña, por lo visto.
    Adiós al depósito del alquiler.
remarks_many_counters =
    Aquí nadie se fía ni de su sombra.
    Reunión anual de armadillos.
    El que nada debe, nada teme. Ejem.
    Once defensas y ningún delantero.
    Tanto paraguas, y ni una nube.
remarks_heavy =
    Eso le dolió hasta al árbol genealógico.
    El ratón de los dientes hará horas extra.
    Se le reinició el sistema.
    Vio las estrellas, y dos planetas.
    Ese chichón ya paga alquiler.
    Ahora usa dos tallas menos.
remarks_bounced =
    Rebota, rebota…
    Como hacerle cosquillas a un tractor.
    Su golpe no pudo ser entregado.
    ¿Eso fue una mosca?
    Los nudillos piden vacaciones.
remarks_toppled =
    Suelo 1, prudencia 0.
    Le dieron plantón hasta los enemigos.
    La gravedad sí vino a la cita.
    No se cayó: le dio un abrazo al suelo.
    Esperó de pie y se cansó.
remarks_spooked =
    Al menos se le quitó el hipo.
    En el más allá también hay chismes.
    Esta noche se duerme con la luz encendida.
    Avisó que vendría a tirarle de los pies.
    Lo de descansar en paz era opcional.
remarks_caught =
    Fue por lana y volvió sin dientes.
    Porrazo con viaje de ida y vuelta.
    El karma ya hace envíos exprés.
    Se te cayó esto.
    ¡Golazo! En propia puerta.
    Eso le pasa por escupir al cielo.
remarks_zombie =
    ¡Demasiado fuerte! Ahora tiene hambre.
    Mismo sombrero, otra dieta.
    La tumba aceptaba devoluciones.
    Vuelve más verde y con rencor.
    El más allá estaba cerrado.
remarks_ghost =
    Se va a rondar la lata de galletas.
    Ya pesa mucho menos.
    Ahora con acabado transparente.
    Le sobrevive su sombrero.
    Que alguien traiga una sábana.
remarks_risen =
    Falsa alarma: andaba de parranda.
    Que nadie toque la herencia.
    La tumba no tenía wifi.
    Volvió por el café del velorio.
    ¿Y esas caras? ¿Quién se murió?
remarks_photo_finish =
    Hubo que llamar al VAR. Y al forense.
    Quien cae al final, cae mejor.
    Ganó por una pestaña.
    El trofeo se entrega en camilla.
    Llegar tarde por fin sirvió de algo.
cup_label = Cuántas partidas
one_game = Una partida
cup_of = Copa de { $games }
cup_length = { $games } partidas, o unos { $minutes } min
cup_progress = Part. { $game }/{ $games }, ronda { $round }
cup_game = Partida { $game } de { $games }
twist_name = { $twist ->
   *[none] Sin variante
    [bounty] Recompensa
    [undead] Noche zombi
    [hunt] Cacería
    [partners] Parejas
}
intro_plain = Vencer la jugada de alguien da 1 punto. Ganar la partida, 5.
intro_bounty = { $player ->
    [you] Tu cabeza tiene precio: vencer tu jugada da 2 puntos.
   *[other] Vencer la jugada de { $player } da 2 puntos.
}
intro_undead = Todos empiezan como zombis, así que dura poco.
intro_hunt = Caza a quien va justo delante de ti: vencer su jugada da 2 puntos.
intro_hunt_yours = Cazas a { $quarry }: vencer su jugada da 2 puntos. { $hunter } te caza a ti.
intro_partners = Se lucha en parejas: si gana tu pareja o ganas tú, cada cual suma 5.
intro_partners_yours = Luchas junto a { $player }: si gana o ganas tú, cada cual suma 5.
intro_partners_alone = Vas en cabeza, así que luchas en solitario contra las parejas.
skip_intro = Saltar
role_bounty = Se busca
role_quarry = Tu presa
role_hunter = Te caza
role_partner = Tu pareja
role_hunts = Caza a { $player }
role_with = Con { $player }
slip_partner = { $player } es tu pareja. Toca otra carta.
count_points = { $count ->
    [one] { $count } punto
   *[other] { $count } puntos
}
scored = { $player ->
    [you] Leíste a { $target }: +{ $points }
   *[other] { $player } leyó a { $target }: +{ $points }
}
ghost_rising_cup = Cada acierto puntúa. Con { $guesses } más hasta la ronda { $round } resucitas, si la partida sigue.
ghost_no_rising_cup = Ya no puedes resucitar, pero cada acierto puntúa.
pair_wins = ¡Ganan { $first } y { $second }!
standings = Clasificación
standing_leads = Vas en cabeza, con { $points }.
standing_shares = Compartes el primer puesto, con { $points }.
standing_behind = Tu puesto: { $place } de { $players }, a { $gap } del primero.
standing_final = Tu puesto: { $place } de { $players }, con { $points }.
cup_leaders = En cabeza: { $players }, con { $points }.
next_game = Siguiente
cup_won = { $player ->
    [you] ¡Ganas la Copa!
   *[other] ¡{ $player } gana la Copa!
}
cup_shared = ¡Copa compartida: { $players }!
story_comeback = { $player ->
    [you] Remontaste una desventaja de { $gap }.
   *[other] { $player } remontó una desventaja de { $gap }.
}
story_wire_to_wire = { $player ->
    [you] Fuiste en cabeza tras cada partida.
   *[other] { $player } fue en cabeza tras cada partida.
}
story_tie_break = Empate a puntos: decidieron las partidas ganadas.
story_reader = Mejor ojo: { $players }, con { $reads }.
story_pair = La pareja invicta: { $first } y { $second }.
cup_summary_heading = Last One Standing: { $verdict }
cup_summary_place = { $place }. { $player }: { $points }
end_cup = Terminar Copa
end_cup_title = ¿Terminar la Copa antes de tiempo?
end_cup_text = Nadie se lleva el título. Las partidas terminadas siguen contando en el salón de la fama.
cup_ended = La Copa terminó antes de tiempo
replay = Reiniciar esta partida
replay_title = ¿Reiniciar esta partida?
replay_text = Empieza de cero con la misma variante, y se pierden los puntos de esta partida. La Copa sigue.
notice_replayed = La partida se reinició. Las anteriores siguen contando.
help_cup_title = La Copa
help_cup = Tres o cinco partidas, por puntos. Una ronda da 1 punto si lees a alguien: Porrazo a su Directo, Directo a su Contra, Contra a su Porrazo, o un acierto como fantasma. Ganar una partida da 5. La Copa es para quien tenga más puntos y, si hay empate, más victorias. Cada partida después de la primera tiene una variante.
help_bounty = Leer a quien va en cabeza da 2 puntos.

## The Daily

daily = Reto diario
daily_numbered = Reto diario n.º { $number }
daily_heading = Last One Standing · Reto diario n.º { $number }
daily_goal = Adivina las manías de las tres máscaras en el menor número de rondas, y sobrevive hasta lograrlo.
daily_today = Reto n.º { $number } · cuenta para hoy
daily_other_day = Reto n.º { $number } · cuenta para ese día, no hoy
daily_practice = Reto n.º { $number } · entrenamiento
daily_score = Puntos { $score } · par { $par }
daily_go_to_today = El de hoy
daily_give_up = Rendirse
daily_finish = Terminar el reto n.º { $number }
grid_label = Las jugadas de cada ronda
grid_ghost = fantasma
grid_hit = { $pick }, recibió un golpe
grid_key = Una esquina roja marca quién recibió un golpe, y un aro, a quién atacaste.
case_title = { $player }: ¿qué manía tiene?
case_open = Adivinar
case_missed = Fallaste
case_help = Toca una manía para tacharla. Cada error suma { $rounds } a tu puntuación.
case_help_last = Es tu última respuesta para esta máscara. Vale cualquier manía que encaje con todo lo que hizo.
case_name = Elegir
case_right = ¡Sí!
case_wrong = No: +{ $rounds }
daily_last_names = Se acabó la pelea. Te queda una última respuesta por máscara.
daily_unmask_all = Rendirse y quitarles la máscara
daily_solved = Resuelto en { $score } (par { $par })
daily_unsolved = Aciertos: { $named } de 3 (par { $par })
unmasked_named = dijiste { $habit }
daily_help = Un Duelo al día, igual para todos. Cada uno de tus tres rivales enmascarados elige su jugada según una de estas manías. Adivina las tres en el menor número de rondas. Cuenta el primer intento que termines.
daily_help_aims = Cada rival ataca al siguiente jugador de la mesa. De fantasma, apuesta a que repetirás tu última jugada.
daily_won = { $rounds ->
    [one] Victoria en { $rounds } ronda
   *[other] Victoria en { $rounds } rondas
}
daily_lost = { $rounds ->
    [one] Fuera tras { $rounds } ronda
   *[other] Fuera tras { $rounds } rondas
}
daily_unmasked = Reto diario n.º { $number }: caen las máscaras.
daily_was_practice = Era un entrenamiento. El que se comparte es tu primer intento.
daily_practise = Entrenar
daily_close = Salir del reto
mark_won = Golpeaste sin recibir daño.
mark_even = Golpeaste y recibiste daño, o ninguna de las dos cosas.
mark_lost = Recibiste daño sin golpear a nadie.
mark_ghost = Eras fantasma.
daily_scoring = Tu puntuación son tus rondas, más { $rounds } por cada respuesta errónea.
daily_total_solved = Resueltos: { $days }
daily_total_par = Par logrado: { $days }
month_earlier = Mes anterior
month_later = Mes siguiente
daily_streak = Racha: { $days }
daily_day = { $result ->
    [par] resuelto sin pasar del par
    [solved] resuelto
    [unsolved] sin resolver
    [won] ganado
   *[lost] perdido
}
habit_name = { $habit ->
   *[clockwork] Reloj
    [rewind] Marcha atrás
    [double-take] Doblete
    [seesaw] Balancín
    [stubborn] Cabezota
    [copycat] Copión
    [echo] Eco
    [one-up] Listillo
    [pushover] Blandengue
    [hot-hand] En racha
    [grudge] Rencor
    [flinch] Asustadizo
}
habit_tell = { $habit ->
   *[clockwork] repite el ciclo Directo, Porrazo, Contra
    [rewind] repite el ciclo Contra, Porrazo, Directo
    [double-take] repite el ciclo Directo, Porrazo, Contra, dos veces cada uno
    [seesaw] alterna Directo y Porrazo
    [stubborn] nunca cambia de jugada
    [copycat] juega tu última jugada
    [echo] juega tu penúltima jugada
    [one-up] juega lo que gana a tu última jugada
    [pushover] juega lo que pierde con tu última jugada
    [hot-hand] repite la jugada que acertó y, si no, juega lo que le gana
    [grudge] juega lo que gana al último ataque que recibió
    [flinch] hace Contra tras una ronda con daño y, si no, Directo
}
