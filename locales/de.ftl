### Deutsch. Model-translated: no native speaker has checked it.

shell_language = Deutsch
shell_direction = ltr
shell_tagline = Hau deine Freunde um, an einem oder mehreren Handys. Wer zuletzt noch steht, gewinnt.
shell_description = Ein Partyspiel für ein oder mehrere Handys. Greif die anderen an und hüte dich vor Zombies. Wer zuletzt noch steht, gewinnt.
shell_loading = Die Toten werden geweckt …
shell_retry = Noch mal
shell_no_scripts = Dieses Spiel braucht JavaScript, doch das ist ausgeschaltet. Schalte es für diese Seite ein.
shell_no_webassembly = Dieses Spiel braucht WebAssembly, das in diesem Browser fehlt oder ausgeschaltet ist. Richte auf einem iPhone im Blockierungsmodus eine Ausnahme für diese Website ein.
shell_download_failed = Das Spiel wurde nicht geladen: Eine Datei fehlt oder ist unvollständig, oder dieser Browser ist zu alt. Prüfe deine Verbindung.
shell_slow = Das Laden dauert ziemlich lange. Du kannst weiter warten.
shell_crashed = Etwas ist schiefgegangen, und das Spiel musste beendet werden.
shell_crashed_saved = Etwas ist schiefgegangen, und das Spiel musste beendet werden. Dein Spiel ist bis zum letzten Zug gespeichert.

solo_name = Du
status = { $status ->
    [excellent] topfit
    [very-good] sehr gut
    [good] gut
    [average] mittel
    [poor] schwach
    [very-poor] sehr schwach
    [terrible] miserabel
    [critical] kritisch
    [zombie] Zombie
    [dead] tot
   *[left] gegangen
}
figure_name = { $figure ->
    [Viking] Wikinger
    [Witch] Hexe
    [Pirate] Pirat
    [Cat] Katze
    [Chef] Koch
    [Knight] Ritter
    [Granny] Oma
    [Frog] Frosch
    [Cowpoke] Cowboy
    [Astronaut] Astronaut
    [Jester] Hofnarr
   *[Rabbit] Hase
}
character_second = { $figure } II
character_third = { $figure } III
personality_name = { $personality ->
   *[Wildcard] Chaot
    [Bully] Rüpel
    [Avenger] Rächer
    [Tactician] Taktiker
}
personality_described = { $personality ->
   *[Wildcard] Chaot: greift wahllos an
    [Bully] Rüpel: geht auf die Schwächsten los
    [Avenger] Rächer: zahlt den letzten Angriff heim
    [Tactician] Taktiker: rechnet die Chancen aus
}
punch_name = { $punch ->
    [Jab] Stupser
   *[Swing] Haken
    [Haymaker] Hammer
}
classic = Klassisch
brawl = Rauferei
personality_punches = { $personality ->
   *[Wildcard] Er wählt seine Schläge zufällig.
    [Bully] Er nimmt immer den Hammer.
    [Avenger] Er antwortet mit dem Schlag, der ihm zuletzt galt, sonst mit einem Haken.
    [Tactician] Er wählt den Schlag mit den besten Chancen.
}
just_name = { $player }
list = { $first }, { $rest }
count_turns = { $count ->
    [one] { $count } Zug
   *[other] { $count } Züge
}
count_misses = { $count ->
    [one] { $count } Fehlschlag
   *[other] { $count } Fehlschläge
}
count_attacks = { $count ->
    [one] { $count } Angriff
   *[other] { $count } Angriffe
}
count_kills = { $count ->
    [one] { $count } K.o.
   *[other] { $count } K.o.s
}
count_forfeits = { $count }-mal gepasst
count_dodges = { $count }-mal ausgewichen
count_wins = { $count ->
    [one] { $count } Sieg
   *[other] { $count } Siege
}
count_hits = { $count } Treffer

title = Last One Standing
title_your_turn = ▶ Du bist dran! · Last One Standing
toolbar = Symbolleiste
menu = Menü
language = Sprache
notice_language_loading = Die Sprache wird geladen …
notice_language_missing = Diese Sprache wurde nicht geladen. Prüfe die Verbindung und versuch es noch mal.
full_screen = Vollbild
back = Zurück
options = Optionen
new_game = Neues Spiel
leave = Verlassen
log = Verlauf
hall_of_fame = Ruhmeshalle
how_to_play = Anleitung
mute = Ton aus
unmute = Ton an
settings = Einstellungen
close = Schließen
cancel = Abbrechen
dismiss = Ausblenden
share = Teilen
copy = Kopieren
copied = Kopiert. Füg es ein, wo du willst.
copy_by_hand = Dieser Browser kann das weder teilen noch kopieren. Markiere den Text und kopiere ihn selbst.
door_party = Eine Party
door_party_explained = alle am eigenen Handy
door_one_device = Ein Gerät
door_one_device_explained = reihum weitergeben
door_choose_players = Spieler wählen
door_alone = Allein
door_alone_explained = gegen Bots

lobby_title = Wer spielt mit?
play_solo = Solo spielen
player_count = Spielerzahl
one_fewer = Ein Platz weniger
one_more = Ein Platz mehr
player_name = Name für Platz { $number }
change_character = Figur { $number } ändern: { $character }
played_by = Auf Platz { $number } spielt
played_by_person = Ein Mensch
played_by_computer = Bot: { $personality }
move_up = Platz { $number } nach oben
move_down = Platz { $number } nach unten
remove_player = Platz { $number } entfernen
removed = { $player } wurde entfernt.
replaced = Die Liste hat { $players } ersetzt.
undo = Rückgängig
add_player = Person dazu
add_computer = Bot dazu
shuffle = Mischen
rules_label = Regeln
classic_explained = Vor allem Glück: Wähle ein Ziel, der Würfel entscheidet.
about_minutes = ca. { $minutes } Min.
brawl_explained = Wähle ein Ziel und dann, wie fest du zuhaust.
quick_game = Schnelles Spiel
quick_game_explained = Alle starten mit der Hälfte der Lebenspunkte.
more_rules = { $on ->
    [0] Mehr Regeln
   *[other] Mehr Regeln ({ $on } aktiv)
}
literal_zombies = Zombies machen erst nach einem erzielten K.o. Schaden
literal_zombies_explained = Ihr Wurf wird mit ihren K.o.s multipliziert, auch mit 0.
game_length = Etwa { $turns } Züge oder { $minutes } Min.
start_game = Spiel starten
character_title = Wähle eine Figur
colour = Farbe
colour_name = { $outfit ->
    [0] Originalfarben
    [1] Gold und Rot
   *[2] Lila und Blau
}
character_swap = Mit { $player } tauschen
notice_names_left_out = Der Tisch ist voll. Namen aus der Liste ohne Platz: { $count }.
problem_count = Gib als Spielerzahl eine ganze Zahl von { $least } bis { $most } ein.
problem_name_blank = Gib einen Namen ein: Dieser ist leer.
problem_name_long = Der Name ist zu lang: höchstens { $most } Zeichen.
problem_name_large = Der Name ist zu lang zum Speichern: höchstens 1 KB.
problem_name_control = Ein Name darf keine Tabulatoren, Zeilenumbrüche oder anderen Steuerzeichen enthalten.
problem_name_duplicate = Auf Platz { $number } heißt schon jemand so. Wähle einen anderen Namen.

ladder = Die Leiter
ladder_progress = Die Leiter: { $won } von { $rungs } geschafft
rung_name = { $rung ->
    [merry-go-round] Karussell
    [heavy-hands] Harte Fäuste
    [double-act] Doppelpack
    [poker-face] Pokerface
    [ghost-train] Geisterbahn
    [full-house] Volles Haus
    [first-blood] Die erste Beule
    [three-punches] Drei Schläge
    [wide-open] Ungedeckt
    [clean-finish] Saubere Sache
    [tit-for-tat] Wie du mir, so ich dir
    [playground] Der Schulhof
    [feud] Die Fehde
    [mind-game] Kopfsache
    [free-for-all] Alle gegen alle
    [family-dinner] Familienessen
    [graveyard-shift] Geisterstunde
   *[last-one-standing] Last One Standing
}
rung_lesson = { $rung ->
    [merry-go-round] Seine Züge drehen sich im Kreis. Wähle, was den nächsten schlägt.
    [heavy-hands] Ein Rüpel liebt den Kracher, und ein Konter schickt ihn zurück.
    [double-act] Einer wechselt ab, der andere macht dich nach. Durchschau beide.
    [poker-face] Der Taktiker lernt deine Macken, also leg dir keine zu.
    [ghost-train] Wenn du fällst, rate zweimal richtig, und du stehst wieder auf.
    [full-house] Kontere, wenn sie auf dich losgehen, und schlag sonst selbst zu.
    [first-blood] Achte auf den Zustand: Er ist dein einziger Hinweis auf die Lebenspunkte.
    [three-punches] Dein Hammer trifft am härtesten, doch geht er daneben, bist du ungedeckt.
    [wide-open] Geht ein Hammer daneben, nutz die Lücke: Dein nächster Schlag trifft sicher.
    [clean-finish] Ein Stupser als letzter Schlag weckt nie einen Zombie.
    [tit-for-tat] Ein Rächer antwortet mit deinem eigenen Schlag.
    [playground] Solange jemand schwächer ist als du, lassen dich Rüpel in Ruhe.
    [feud] Halt dich raus, während die Rächer sich prügeln.
    [mind-game] Zähl deine Treffer mit, so wie der Taktiker.
    [free-for-all] Wer ungedeckt ist, ist das beste Ziel für deinen Hammer.
    [family-dinner] Lerne die Marotten der anderen kennen, bevor du Streit suchst.
    [graveyard-shift] Deine K.o.s machen dich als Zombie gefährlicher.
   *[last-one-standing] Nutze alles, was du weißt: Hier rechnen alle ihre Chancen aus.
}
rung_numbered = { $number }. { $name }
rung_standing = { $rules } · { $standing }
rung_won = { $tries ->
    [1] Auf Anhieb gewonnen
   *[other] Im { $tries }. Versuch gewonnen
}
rung_next = { $tries ->
    [0] Jetzt dran
    [one] Jetzt dran, bisher { $tries } Versuch
   *[other] Jetzt dran, bisher { $tries } Versuche
}
rung_locked = Noch nicht erreicht
rung_onward = Weiter: { $rung }
try_again = Noch mal
ladder_top_title = Ganz oben auf der Leiter!
ladder_top = Du hast alle { $rungs } Sprossen in { $tries } Spielen erklommen. Niemand bietet dir mehr die Stirn. Eine Revanche gibt es auf jeder Sprosse.

room = Raum
open_room = Raum erstellen
join_room = Raum beitreten
relay_privacy = Räume nutzen öffentliche Relay-Server, die deine IP-Adresse sehen.
room_code = Raumcode
your_name = Dein Name
join = Beitreten
just_watch = Zuschauen
joining = Raum wird gesucht …
joining_waiting = Warten auf den Host, der vielleicht gerade in einer anderen App ist. Du kommst rein, sobald der Host zurück ist.
joining_no_answer = Warten auf den Host. Prüfe solange den Code: Stimmt er, kommst du rein, sobald der Host zurück ist.
joining_kept_waiting = Der Raum ist gesperrt. Wer ihn leitet, wurde gebeten, dir deinen Platz zurückzugeben.
joining_no_relay = Kein Relay-Server ist erreichbar. Prüfe die Verbindung. Diese Seite versucht es weiter.
versions_differ = Andere Version
host_is_older = Der Host hat eine ältere Version des Spiels und muss die Seite neu laden.
host_is_newer = Der Host hat eine neuere Version. Diese Seite aktualisiert sich. Dauert das zu lange, öffne den Link des Hosts.
host_away_advice = Bitte den Host, das Spiel zu öffnen. Dann geht’s weiter.
host_away_soon = Bitte den Host, das Spiel zu öffnen. Nach 30 Sek. kann jemand übernehmen.
carry_on = Übernehmen
carry_on_in_game = Du kannst übernehmen. Die Punkte bleiben, das Spiel startet neu.
carry_on_between_games = Du kannst übernehmen. Leute, Punkte und Code bleiben.
carry_on_others = Wer übernehmen kann: { $players }. Du folgst automatisch.
notice_now_hosting = Dieses Gerät ist jetzt der Host. Lass die Seite offen.
notice_succeeded = Ein anderes Gerät hat den Raum übernommen, während du weg warst. Du bist jetzt dort zu Gast.
notice_handed_over = Der Raum hat einen neuen Host und läuft ohne dich weiter.
hand_over_or_close = Raum abgeben oder schließen
hand_room_over = An { $player } abgeben
hand_room_between_games = Die anderen können ohne dich weiterspielen. Code und Punktestand bleiben.
hand_room_in_game = Die anderen können ohne dich weiterspielen. Code und Punktestand bleiben. Dieses Spiel startet neu.
or_close_room = Oder schließen
remove_watchers = Publikum entfernen
relay_check = Verbindung testen
relay_check_text = Eine Nachricht geht über jeden Relay-Server hin und zurück. Räume brauchen einen, der funktioniert.
relay_check_none = Von hier aus funktioniert kein Relay-Server. Probier ein anderes Netz, oder spiel an einem Gerät.
relay_check_again = Noch mal
relay_trying = Test läuft …
relay_works = Funktioniert: in { $connecting } ms verbunden, Nachricht nach { $round_trip } ms zurück.
relay_unreachable = Keine Verbindung möglich.
relay_silent = Verbunden, aber die Nachricht kam nicht zurück.
switch_room_host = Der andere Raum lässt dich rein. Wenn du wechselst, wird dein eigener geschlossen.
switch_room_guest = Der andere Raum lässt dich rein. Wenn du wechselst, verlässt du diesen Raum und sein Spiel.
stay_in_room = Hierbleiben
switch_room = Raum wechseln
room_title_host = Dein Raum ist offen
room_title_guest = Du bist dabei, { $player }!
room_title_watcher = Du schaust zu
waiting_for_start = Der Host startet das Spiel, wenn alle da sind.
captain_starts = { $player ->
    [you] Du hast das Kommando: Du wählst das Spiel und startest es.
   *[other] { $player } hat das Kommando und startet das Spiel.
}
invitation = Scanne das hier, oder tippe auf „Raum beitreten“ und gib den Code ein.
invitation_code_only = Öffne das Spiel auf einem anderen Handy, tippe auf „Raum beitreten“ und gib den Code ein.
qr_code = QR-Code mit dem Link zum Raum
share_link = Link teilen
room_players = { $count ->
    [0] Noch ist niemand da
    [one] { $count } spielt mit
   *[other] { $count } spielen mit
}
watchers = Publikum: { $count }
member_you = Du
member_away = Abwesend
member_captain = Kommando
member_notes = { $notes }
make_captain = Kommando an { $player } geben
member_next_game = Im nächsten Spiel dabei
member_substitute = Spielt für { $player }
member_on_this_device = An diesem Gerät
member_with_host = Am Gerät des Hosts
member_options = Optionen für { $player }
add_here_name = Name, um an diesem Gerät zu spielen
take_seat = Mitspielen
take_seat_host = Spielst du auch mit?
take_seat_watcher = Beim nächsten Spiel dabei?
host_not_playing = An diesem Gerät spielt niemand. Es zeigt nur das Spiel.
move_member_up = { $player } nach oben
remove_member = { $player } entfernen
remove_member_title = Diese Person entfernen?
remove_member_text = Sie verlässt den Raum und, falls sie mitspielt, auch das Spiel. Das ist endgültig.
lock_room = Raum sperren
lock_room_explained = Niemand Neues kann beitreten, zuschauen oder Platz nehmen.
clock_label = Zeit pro Zug
clock_choice = { $seconds ->
    [0] Aus
   *[other] { $seconds } Sekunden
}
seconds_left = Sekunden übrig: { $seconds }
allow_reactions = Reaktionen
allow_reactions_explained = Alle können ein Gesicht auf jeden Bildschirm schicken.
react = Reagieren
reaction_name = { $reaction ->
   *[laugh] Lachen
    [gasp] Staunen
    [rage] Wut
    [cry] Weinen
    [cheer] Jubel
    [brains] Hirn
}
primer_title = Nächstes Spiel: { $game }
primer_classic = Wähle in deinem Zug, wen du haust.
primer_brawl = Wähle, wen du haust, und wie fest.
primer_health = Lebenspunkte sind geheim. Du siehst nur ein Wort.
primer_zombies = Wer zu fest haut, weckt einen Zombie. Wer zuletzt noch steht, gewinnt.
room_options = Raumoptionen
close_room = Raum schließen
close_room_title = Raum schließen?
close_room_text = Alle anderen Handys werden getrennt. Ein laufendes Spiel geht hier weiter: Reich dieses Gerät herum.
close_room_evening_text = Alle anderen Handys werden getrennt, und der Punktestand des Abends verfällt.
close_room_confirm = Schließen
finish_on_one_device = Hier zu Ende spielen
back_to_one_device = An einem Gerät spielen
leave_room = Raum verlassen
leave_room_title = Raum verlassen?
leave_room_text = Wenn du noch im Spiel bist, verlässt du auch das. Die anderen spielen weiter.
connection = { $state ->
   *[online] Raum
    [reconnecting] Verbinde neu …
    [host-away] Host ist abwesend
}
latecomer = Du schaust bei diesem Spiel zu und bist beim nächsten dabei.
acting_away = { $player } ist abwesend
play_for = Für { $player } ziehen
hand_to_computer = Bot für { $player } spielen lassen
give_seat_to = Platz von { $player } an { $newcomer } geben
give_seat_title = Diesen Platz weitergeben?
give_seat_text = { $newcomer } spielt auf dem Platz von { $player }, bis er zurückgegeben wird. K.o.s und Sieg gehören der Person, die den Zug gemacht hat.
give_seat_confirm = Platz weitergeben
return_seat = Platz an { $player } zurückgeben
plays_for = { $substitute ->
    [you] Du spielst für { $player }.
   *[other] { $substitute } spielt für { $player }.
}
plays_for_you = { $substitute } spielt für dich.
played_by_substitute = { $substitute } spielt
notice_abandoned = Das Spiel wurde abgebrochen. Bleib fürs nächste hier.
tap_for_sound = Tippe irgendwo: für Ton, und damit der Bildschirm anbleibt.
screen_may_lock = Dieser Browser kann den Bildschirm nicht anlassen. Sperrt er sich, pausiert der Raum, bis du zurück bist.
claim = Ein neues Gerät meldet sich als { $player } (gerade abwesend).
claim_while_here = Ein neues Gerät meldet sich als { $player }, aber das alte scheint noch da zu sein.
claim_ended = Das Gerät dieser Person ist zurück. Wenn es dein Platz ist, tritt noch einmal bei und sag es.
claim_give = Platz geben
claim_refuse = Abweisen
claim_waiting = Warten, bis der Host dir den Platz von { $player } gibt. Bis dahin schaust du zu.
sending = Wird gesendet …
line_up_choose = Tippe jemanden an, um deinen Zug zu planen
line_up = { $target ->
    [you] Planen: passen
   *[other] Planen: { $target } angreifen
}
lined_up = { $target ->
    [you] Geplant: passen
   *[other] Geplant: { $target }
}
lined_up_punch = Geplant: { $punch } gegen { $target }
line_up_cancel = Geplanten Zug verwerfen
line_up_dropped_turned = { $player ->
    [you] Du bist jetzt ein Zombie, dein geplanter Zug entfällt.
   *[other] { $player } ist jetzt ein Zombie, dein geplanter Zug entfällt.
}
line_up_dropped_out = { $player ->
    [you] Du bist raus, dein geplanter Zug entfällt.
   *[other] { $player } ist raus, dein geplanter Zug entfällt.
}
other_tab_title = Dein Raum ist in einem anderen Tab offen
other_tab_take = Hier nutzen
code_length = Ein Raumcode hat 12 Buchstaben und Ziffern. Sieh auf dem Bildschirm des Hosts nach.
code_character = Ein Raumcode enthält nie „{ $character }“. Sieh auf dem Bildschirm des Hosts nach.
room_closed = Der Host hat den Raum geschlossen. Frag nach einem neuen Code oder erstelle selbst einen Raum.
room_full = Der Raum ist voll. Vielleicht kannst du noch zuschauen.
room_locked = Der Raum ist gesperrt. Bitte den Host, ihn zu entsperren, und versuch es noch mal.
room_removed = Du wurdest aus dem Raum entfernt.
room_replaced = Dein Platz im Raum ist an dein anderes Gerät gegangen.
room_turned_away = Du hast den Platz dieser Person nicht bekommen. Du kannst unter einem anderen Namen beitreten.
room_lapsed = Dieses Gerät hat keinen Platz mehr im Raum. Du kannst wieder beitreten.
room_no_relay = Kein Relay-Server ist erreichbar. Prüfe die Verbindung, oder spiel an einem Gerät.
room_namesake = Im Raum heißt schon jemand so. Bist du das? Wenn nicht, wähle einen anderen Namen.
join_insist = Bin ich: Platz anfragen
room_name_taken = Im Raum heißt schon jemand so. Wähle einen anderen Namen.
room_too_few = Zum Spielen braucht es zwei. Warte, bis jemand beitritt, oder nimm einen Bot dazu.
room_unreadable_relays = Die Relay-Liste dieser Website, relays.json, ist nicht lesbar. Das kann nur beheben, wer die Website betreibt.

players = Mitspielende
round = { $game ->
    [1] Runde { $round }
   *[other] Spiel { $game }, Runde { $round }
}
players_left = Noch { $count }
badge_most_wins = in Führung, { $wins }
badge_computer = Bot: { $personality }
badge_multiplier = x{ $times } Schaden
plasters = { $count } Treffer in diesem Zustand
turn_heading = { $player ->
    [you] Du bist dran
   *[other] { $player } ist dran
}
next_up = { $player ->
    [you] Gleich bist du dran
   *[other] Danach: { $player }
}
target_label = Ziel des Angriffs
target_placeholder = Name
choose_target = Tippe dein Ziel an
choosing = { $player ->
    [you] Der Bot überlegt für dich …
   *[other] { $player } überlegt …
}
attack = { $attacker ->
    [you] { $target } angreifen
   *[other] { $attacker } greift { $target } an
}
forfeit = { $player ->
    [you] Passen
   *[other] { $player } passt
}
punch_risk = { $punch ->
    [Jab] Leicht, trifft immer
   *[Swing] Kräftig, trifft nicht immer
    [Haymaker] Brutal, meist daneben, dann offen
}
punch_risk_open = { $punch ->
    [Jab] Leicht, weckt keinen Zombie
   *[Swing] Kräftig, trifft sicher
    [Haymaker] Brutal, trifft sicher
}
wide_open = Ungedeckt
faster = Schneller
slower = Langsamer
skip_to = { $player ->
    [you] Zu meinem Zug
   *[other] Weiter zu { $player }
}
skip_to_end = Zum Ende
recap = { $player ->
    [you] Seit deinem letzten Zug
   *[other] Seit { $player } zuletzt dran war
}
recap_round = Diese Runde
slip_blank = Tippe erst eine Karte an oder gib einen Namen ein.
slip_own_card = Das bist du! Tippe jemand anderen an, oder gib zum Passen deinen eigenen Namen ein.
slip_unknown = Hier heißt niemand so.
slip_left = { $player } ist gegangen. Wähle jemand anderen.
slip_dead = { $player } ist tot. Wähle jemand anderen.
slip_turn_limit = Ein Spiel kann höchstens 100.000 Züge dauern.
slip_moved_on = Zu spät, das Spiel ist schon weitergegangen.

opening = Alle sind topfit. Das wird sich ändern.
first_hint = Lebenspunkte sind geheim: Du siehst immer nur ein Wort.
first_plaster = Für jeden Treffer, der das Wort nicht ändert, gibt es ein Pflaster.
winding_up = { $attacker ->
    [you] Du holst aus …
   *[other] { $attacker } holt aus …
}
final_duel = Letztes Duell
big_word = { $outcome ->
    [start] Los!
    [miss] Daneben
    [hit] Treffer!
    [killed] K.o.!
    [turned] Zombie!
    [destroyed] Matsch!
    [forfeit] Gepasst
    [back] Zurück!
   *[gone] Tschüss!
}
missed = { $reader ->
    [attacker] Du verfehlst { $target }: { $result }
    [target] { $attacker } verfehlt dich: { $result }
   *[other] { $attacker } verfehlt { $target }: { $result }
}
hit = { $reader ->
    [attacker] Du triffst { $target }: { $result }
    [target] { $attacker } trifft dich: { $result }
   *[other] { $attacker } trifft { $target }: { $result }
}
killed = { $reader ->
    [attacker] Du erledigst { $target }: { $result }
    [target] { $attacker } erledigt dich: { $result }
   *[other] { $attacker } erledigt { $target }: { $result }
}
turned = { $reader ->
    [attacker] Du triffst { $target } zu hart: { $result }
    [target] { $attacker } trifft dich zu hart: { $result }
   *[other] { $attacker } trifft { $target } zu hart: { $result }
}
destroyed = { $reader ->
    [attacker] Du zerlegst { $target }: { $result }
    [target] { $attacker } zerlegt dich: { $result }
   *[other] { $attacker } zerlegt { $target }: { $result }
}
jab_hit = { $reader ->
    [attacker] Du triffst { $target } mit einem Stupser: { $result }
    [target] { $attacker } trifft dich mit einem Stupser: { $result }
   *[other] { $attacker } trifft { $target } mit einem Stupser: { $result }
}
swing_hit = { $reader ->
    [attacker] Du triffst { $target } mit einem Haken: { $result }
    [target] { $attacker } trifft dich mit einem Haken: { $result }
   *[other] { $attacker } trifft { $target } mit einem Haken: { $result }
}
swing_missed = { $reader ->
    [attacker] Dein Haken verfehlt { $target }: { $result }
    [target] { $attacker } verfehlt dich mit einem Haken: { $result }
   *[other] { $attacker } verfehlt { $target } mit einem Haken: { $result }
}
haymaker_hit = { $reader ->
    [attacker] Du triffst { $target } mit einem Hammer: { $result }
    [target] { $attacker } trifft dich mit einem Hammer: { $result }
   *[other] { $attacker } trifft { $target } mit einem Hammer: { $result }
}
haymaker_missed = { $reader ->
    [attacker] Dein Hammer verfehlt { $target }: { $result } Du bist ungedeckt!
    [target] { $attacker } verfehlt dich mit einem Hammer: { $result } { $attacker } ist ungedeckt!
   *[other] { $attacker } verfehlt { $target } mit einem Hammer: { $result } { $attacker } ist ungedeckt!
}
result_worse = Zustand jetzt { $condition }.
result_hurt = autsch, aber Zustand weiterhin { $condition }.
result_hurt_zombie = autsch, aber immer noch ein { $condition }.
result_same = Zustand weiterhin { $condition }.
result_same_zombie = immer noch ein { $condition }.
result_harmless = nichts passiert, Zustand weiterhin { $condition }.
result_out = { $condition } und aus dem Spiel.
result_turned = jetzt ein { $condition } und weiter dabei!
forfeited = { $player ->
    [you] Du hast gepasst.
   *[other] { $player } hat gepasst.
}
left = { $player ->
    [you] Du hast das Spiel verlassen.
   *[other] { $player } hat das Spiel verlassen.
}
handed_over = { $player ->
    [you] Für dich spielt jetzt ein Bot: der { $personality }.
   *[other] Für { $player } spielt jetzt ein Bot: der { $personality }.
}
taken_out = { $player ->
    [you] Du wurdest aus dem Spiel genommen.
   *[other] { $player } wurde aus dem Spiel genommen.
}
stand_in_placed = { $player ->
    [you] Für dich wurde ein Bot eingesetzt: der { $personality }.
   *[other] Für { $player } wurde ein Bot eingesetzt: der { $personality }.
}
took_back = { $player ->
    [you] Du spielst wieder selbst.
   *[other] { $player } spielt wieder selbst.
}
dozed_off = { $player ->
    [you] Du bist eingenickt, also hat ein Chaot für dich gezogen.
   *[other] { $player } ist eingenickt, also ist ein Chaot eingesprungen.
}
stalemate_broken = Niemand konnte mehr Schaden anrichten, also trifft jeder Zombie jetzt mindestens x1.
knocked_out = { $player ->
    [you] { $attacker } hat dich rausgeworfen. Dein Platz: { $place } von { $players }.
   *[other] { $attacker ->
        [you] Du hast { $player } rausgeworfen: Platz { $place } von { $players }.
       *[other] { $attacker } hat { $player } rausgeworfen: Platz { $place } von { $players }.
    }
}
announce_turn = { $player ->
    [you] { $headline } Zug { $turn }: Du bist dran.
   *[other] { $headline } Zug { $turn }: { $player } ist dran.
}
announce_win = { $headline } { $victory }

remarks_forfeit =
    Mittagsruhe ist Mittagsruhe.
    Heute wegen Inventur geschlossen.
    Der Schiri blättert im Regelheft.
    Erst Nickerchen, dann Ruhm.
    Eine gewagte Strategie.
    Kurz bricht Frieden aus.
    Abwarten und Tee trinken.
    Das Publikum will sein Geld zurück.
remarks_miss =
    Eine Fledermaus legt Beschwerde ein.
    Das war nur zum Aufwärmen. Klar.
    Ziel unbekannt verzogen.
    Schöner Schlag, falsche Postleitzahl.
    So geht Stoßlüften.
    Dieser Schlag fällt heute leider aus.
    Eine Spinne sucht jetzt eine Wohnung.
    Es lag an den Schuhen.
    Schattenboxen. Der Schatten führt.
    Drei Kerzen aus. Wünsch dir was!
    Hätte, hätte, Fahrradkette.
    Zielen kommt erst nächstes Schuljahr dran.
    Sehr hübsch, dieser Ausdruckstanz.
    Die Kulisse zuckt zusammen.
    Nächstes Mal mit offenen Augen.
    Das Publikum studiert die Tapete.
    Um Haaresbreite. Rapunzels Haar, der Länge nach.
    Die Luft hat jetzt ein Loch.
    Immerhin ein frisches Lüftchen.
    Ein Warnschuss. Angeblich.
    Irgendwo duckt sich eine Motte.
    Im Zeugnis steht: stets bemüht.
    Knapp daneben ist auch vorbei.
    Der Mond hat geblendet.
    Nennen wir es Winken.
    Ein Gartenzwerg steht unter Schock.
    In der Generalprobe ging es noch.
    Ein Uhu kichert.
    Dafür gibt es eine Teilnehmerurkunde.
    Hat niemand gesehen. Außer allen.
remarks_jab =
    Stups.
    Klein, aber zugestellt.
    Sauber, ordentlich und sehr lästig.
    Höflich an die Nase geklopft.
    Mühsam ernährt sich das Eichhörnchen.
    Ohne Risiko und Nebenwirkungen.
    Wie ein nachtragender Specht.
    Wollte nur mal Hallo sagen.
    Der Bausparvertrag unter den Schlägen.
    Flink wie ein Schluckauf.
    Klopf, klopf. Jemand zu Hause?
    Kleinvieh macht auch Mist.
remarks_haymaker =
    Der hat im Nachbarlandkreis Anlauf genommen.
    Die Fenster klirren immer noch.
    Im Keller wackelt das Eingemachte.
    Da hängt also der Hammer.
    Irgendwo wacht ein Seismograf auf.
    Mein lieber Herr Gesangsverein!
    Dafür braucht man eigentlich eine Abrissgenehmigung.
    Der Hut kommt mit dem nächsten Zug nach.
remarks_haymaker_missed =
    Eine volle Pirouette. Jetzt trifft jeder Schlag.
    Ein Brummkreisel ist ein leichtes Ziel.
    Großartig, und meilenweit vorbei.
    Fehlt nur noch das Schild „Bitte hier treffen“.
    So viel Mühe für ein bisschen Durchzug.
    Tag der offenen Deckung. Eintritt frei.
    Der Arm ist immer noch unterwegs.
    Die Deckung rutscht, die Socken auch.
    Außer Spesen nichts gewesen.
    Das Kinn hat jetzt Sprechstunde.
remarks_harmless_zombie =
    Nur ein bisschen angelutscht.
    Der tut nichts, der will nur spielen.
    Ohne erzieltes K.o. kann dieser Zombie nicht wehtun.
    Kein K.o., keine Zähne. Das war eher Kuscheln.
remarks_hit_on_zombie =
    Das Teil war sowieso übrig.
    Ein Wölkchen Motten steigt auf.
    Wem gehört dieser Finger?
    Der Zombie dankt für die Massage.
    Mehr Kleister, bitte.
    Lieber arm dran als Arm ab. Oh.
    Dieses Schmatzen vergisst hier niemand.
    Die Nähte melden Bedenken an.
    Da ist was abgefallen. War nicht wichtig.
    So kommt der nicht mehr durch den TÜV.
    Er stöhnt, aber das tut er immer.
    Mit etwas Panzerband geht das wieder.
    Der Zombie hat Schlimmeres erlebt. Einmal.
    Ein Ohr kullert unters Sofa.
    Der Zombie drückt ein Auge zu. Und wieder rein.
remarks_hit_by_zombie =
    Mampf.
    Nicht mal ordentlich gekaut.
    Schmeckt angeblich wie Hühnchen.
    Das Schlimmste war der Mundgeruch.
    Ein Häppchen für zwischendurch.
    Schlurft, ist aber pünktlicher als die Bahn.
    Kompliment an die Küche.
    Das muss in die Kochwäsche.
    Zombies treffen immer.
    Nur mal kurz probiert.
    Langsam, muffig, treffsicher.
    Keinerlei Tischmanieren.
    Kalte Hände, fester Händedruck.
    Da hat dich jemand zum Fressen gern.
    Mahlzeit!
remarks_same_condition =
    Steht noch. Zumindest auf dem Papier.
    Der Verbandskasten leert sich.
    Nur ein Kratzer. Noch einer.
    Läuft nur noch mit Kaffee und Trotz.
    Die Knie gründen einen Betriebsrat.
    Kann mal jemand was Trauriges summen?
    Wo war noch mal oben?
    Herr Ober, noch ein Pflaster!
    Einmal pusten, dann geht’s wieder.
    Es läppert sich.
    Wie geht’s? Muss ja.
    Inzwischen mehr Verband als Inhalt.
    Das Wackeln ist neu.
    Der Totengräber schaut auf die Uhr.
remarks_now_critical =
    Jetzt wäre ein guter Moment, Freunde zu finden.
    Der Blumenladen weiß Bescheid.
    Jetzt bloß nicht niesen.
    Lieber keine grünen Bananen mehr kaufen.
    Oh, so viele schöne Sternchen.
    Die Geier haben schon ihr Handtuch hingelegt.
remarks_hit =
    Zack!
    Ein schlagendes Argument.
    Da klappert das gute Geschirr.
    Da hat jemand heimlich geübt.
    Ein Zahn denkt über einen Umzug nach.
    Einmal Backpfeife, ofenfrisch.
    Nichts für ungut.
    Liebes Tagebuch: aua.
    Voll auf die Zwölf.
    Die Nachbarn notieren die Uhrzeit.
    Dabei fing der Tag so schön an.
    Knirsch.
    Und sie hatten sich mal so gern.
    Boing!
    Die Veilchen blühen früh dieses Jahr.
    Volltreffer aufs Ego.
    Passt wie die Faust aufs Auge.
    Rums!
    Das war über Zimmerlautstärke.
    Das kommt Weihnachten wieder auf den Tisch.
    Das wird eine stille Heimfahrt.
    Peng, puff und außerdem pardauz.
    Nichts Persönliches. Na ja, ein bisschen.
    Eine Geburtstagskarte weniger.
remarks_killed =
    Spukt ab jetzt in der Keksdose.
    Eine Schweigeminute. Na gut, eine Sekunde.
    Souterrain, ruhige Lage, provisionsfrei.
    Der Löffel wurde ordnungsgemäß abgegeben.
    Die Würmer bringen Brot und Salz.
    Dann kann ja jetzt jemand Chips holen.
    Ins Publikum befördert.
    Von unten sind Radieschen auch ganz hübsch.
    Endlich Feierabend.
    In stiller Trauer: der Hut.
remarks_turned =
    Zu fest! Der Zombie hat Hunger und trifft immer.
    Alter Hut, neuer Appetit. Zombies treffen immer.
    Friedhof meldet: Annahme verweigert. Zombies treffen immer!
    Zombies treffen immer, und jedes K.o. macht sie stärker.
    Wieder da, ganz in Grün, und nie mehr daneben.
    Totgesagte leben länger. Zombies treffen immer!
remarks_destroyed =
    Jetzt auch als Bausatz.
    Der Garten wäre dann gedüngt.
    Doppelt tot hält besser.
    Schnell unter den Teppich damit.
    Und diesmal liegen bleiben.
    Ist das Bio- oder Restmüll?
    Ruhe in Fetzen.
    Keine Zugabe.

wins = { $player ->
    [you] Du gewinnst!
   *[other] { $player } gewinnt!
}
stand_in_wins = { $player ->
    [you] Der { $personality } gewinnt als Ersatz für dich!
   *[other] Der { $personality } gewinnt als Ersatz für { $player }!
}
substitute_wins = { $substitute } gewinnt als Ersatz für { $player }!
verdict_living = { $turns ->
    [one] Nach { $turns } Zug allein noch auf den Beinen
   *[other] Nach { $turns } Zügen allein noch auf den Beinen
}
verdict_zombie = Der letzte schlurfende Zombie nach { $turns } Zügen
evening_score = Siege nach { $games } Spielen: { $scores }
scoreboard = Siege nach { $games } Spielen
evening_wins = { $player } { $wins }
play_again = Noch mal
rematch_too_few = Alle anderen sind gegangen, und zum Spielen braucht es zwei. Starte ein neues Spiel mit mehr Leuten.
awards = Auszeichnungen
award_undead = Am längsten untot
award_misses = Am häufigsten daneben
award_targeted = Lieblingsziel
award_kills = Die meisten K.o.s
award_forfeits = Friedenstaube
award_dodges = Aalglatt
award_hits = Adlerauge
award_winners = { $players }
finishing_order = Platzierung
fate_winner = gewonnen
fate_left = gegangen in Zug { $turn }
fate_out = raus in Zug { $turn }
final_table = Der Tisch am Ende
story = Die Chronik
chart_text = Der Zustand aller, vom ersten bis zum letzten Zug.
chart_label = Diagramm der Zustände. Dasselbe folgt in Worten.
chart_start = Start
chart_end = Zug { $turn }
chart_in_words = Das Diagramm in Worten
timeline = { $player }: { $changes }.
timeline_start = { $condition } zu Beginn
timeline_change = { $condition } in Zug { $turn }
summary = Ergebnis
summary_folded = Der Text zum Teilen
share_summary = Teilen/kopieren
summary_heading =
    Last One Standing: { $victory }
    { $verdict }.
summary_place = { $place }. { $player }: { $fate }, { $kills }
summary_award = { $title }: { $players }, { $reason }

help_turns_title = Reihum wird angegriffen
help_turns = Tippe auf dein Ziel und dann auf den großen Knopf. Greifst du dich selbst an, passt du. Wer zuletzt noch steht, gewinnt, ob lebendig oder untot.
help_turns_brawl = Tippe auf dein Ziel und dann auf einen Schlag. Greifst du dich selbst an, passt du. Wer zuletzt noch steht, gewinnt, ob lebendig oder untot.
help_die_title = Ein verdeckter Würfel entscheidet
help_die = Er zeigt 0 bis 20. Unter 10 geht der Schlag daneben, ab 10 kostet er so viele Lebenspunkte.
help_punches_title = Wähle deinen Schlag
help_punch = { $punch ->
    [Jab] Er trifft immer und kostet halb so viele Lebenspunkte, wie der Würfel zeigt (aufgerundet). Das können 0 sein, aber er weckt nie einen Zombie.
   *[Swing] Er geht bei 0 bis 9 daneben und kostet sonst so viele Lebenspunkte, wie der Würfel zeigt.
    [Haymaker] Er geht bei 0 bis 13 daneben und kostet sonst doppelt so viele Lebenspunkte, wie der Würfel zeigt. Er weckt oft einen Zombie.
}
help_wide_open = Geht dein Hammer daneben, bist du ungedeckt: Bis zu deinem nächsten Zug trifft dich jeder Angriff. Zombies boxen nicht. Sie beißen nur.
help_die_brawl = Er zeigt 0 bis 20, und dein Schlag bestimmt, wie viel Schaden das macht.
help_computers_title = Bots
personality_in_brawl = { $personality }. { $punches }
help_health_title = Lebenspunkte sind geheim
help_health = Alle starten mit 100 Lebenspunkten. Du siehst immer nur ein Wort für den Zustand und ein Pflaster für jeden Treffer, seit sich das Wort zuletzt geändert hat.
help_health_quick = Dies ist ein schnelles Spiel: Alle starten mit 50 Lebenspunkten. Du siehst immer nur ein Wort für den Zustand und ein Pflaster für jeden Treffer, seit sich das Wort zuletzt geändert hat.
help_zombies_title = Wer zu fest haut, weckt einen Zombie
help_zombies = Wer unter −10 fällt, steht wieder auf. Ein Zombie spielt weiter und trifft immer. Sein Schaden ist der Wurf mal seine erzielten K.o.s, mindestens x1.
help_zombies_literal = Wer unter −10 fällt, steht wieder auf. Ein Zombie spielt weiter und trifft immer. Sein Schaden ist der Wurf mal seine erzielten K.o.s. Laut Hausregel machen Zombies erst Schaden, wenn sie ein K.o. erzielt haben. Das erste muss also noch zu Lebzeiten gelingen.
help_zombies_stalemate = Wer unter −10 fällt, steht wieder auf. Ein Zombie spielt weiter und trifft immer. Sein Schaden ist der Wurf mal seine erzielten K.o.s. Wegen der Hausregel konnte niemand mehr Schaden anrichten, daher gilt jetzt mindestens x1.
help_condition = Zustand
help_health_column = Lebenspunkte
range_exact = { $health }
range_living = { $low } bis { $high }
range_zombie = −11 bis −100
range_dead = 0 bis −10 oder unter −100

log_empty = Noch ist nichts passiert. Irgendwer muss anfangen.
log_more = Frühere Züge zeigen
leave_title = Muss jemand los?
leave_text = Die anderen spielen weiter. Es gibt kein Zurück.
leave_nobody = Du hast keinen Platz im Spiel, den du verlassen könntest.
leave_who = Wer geht?
leave_confirm = { $player ->
    [you] Spiel verlassen
   *[other] { $player } verlässt das Spiel
}
stand_in = Oder einen Bot weiterspielen lassen
hand_over = Platz übergeben
take_back = Platz zurücknehmen
abandon_title = Dieses Spiel abbrechen?
abandon_text = Niemand gewinnt, und es zählt nicht für die Ruhmeshalle. Das ist endgültig.
abandon_evening_text = Niemand gewinnt, es zählt nicht für die Ruhmeshalle, und der Punktestand des Abends verfällt. Das ist endgültig.
end_evening_title = Bei null anfangen?
end_evening_text = Der Punktestand dieser Spiele verfällt. Mit „Noch mal“ bleibt er erhalten.
end_evening_confirm = Punktestand verwerfen
keep_playing = Weiterspielen
abandon_confirm = Spiel abbrechen
hall_empty = Noch ist niemand berühmt. Spiel eine Partie zu Ende, dann steht hier, wer dabei war.
hall_name = Name
hall_played = Spiele
hall_won = Siege
hall_cups = Pokale
hall_kills = K.o.s
hall_turned = Untot
hall_more = Mehr anzeigen
clear_hall = Ruhmeshalle leeren
clear_hall_title = Ruhmeshalle leeren?
clear_hall_text = Alle Spiele, Siege und K.o.s werden vergessen. Das ist endgültig.
keep_it = Behalten
clear_hall_confirm = Leeren

sound = Ton
sound_explained = Mit Vibration, wenn das Handy das kann. Der Stummschalter am iPhone gilt auch für das Spiel.
announcer = Ansager
voice_label = Stimme
voice_hear = Anhören
announcer_greeting = Willkommen zum Kampf!
announcer_stop = Ansager ausschalten
announcer_explained = Spricht jeden Schlag und den Witz dazu, mit einer Stimme dieses Geräts.
pace_label = Züge der Bots
pace = { $pace ->
   *[normal] Normal
    [fast] Schnell
    [skip] Überspringen
}
backup_title = Sicher ist sicher
backup_text = Eine Datei enthält das Spiel und deinen ganzen Fortschritt. Nutze sie für den Handywechsel oder als Sicherung: Safari löscht die Daten einer Website nach einer Woche ohne Besuch.
export = Exportieren
import = Importieren
import_title = Alles ersetzen?
import_game = { $turns ->
    [one] Die Datei enthält ein Spiel mit { $players } Mitspielenden nach { $turns } Zug.
   *[other] Die Datei enthält ein Spiel mit { $players } Mitspielenden nach { $turns } Zügen.
}
import_no_game = Die Datei enthält kein Spiel.
import_text = { $game } Einträge in der Namensliste: { $roster }, in der Ruhmeshalle: { $people }. Geschaffte Sprossen: { $rungs }. Die Datei ersetzt das jetzige Spiel samt Punktestand, Namensliste, Ruhmeshalle, Leiter und Einstellungen. { $daily }
import_daily = Auch der Rätselkalender der Datei (gespielte Tage: { $days }) ersetzt deinen.
import_closes_room = Das schließt auch deinen Raum, und alle anderen Handys werden getrennt.
import_confirm = Ersetzen
import_refused = Diese Datei lässt sich nicht importieren. { $cause } Es wurde nichts geändert.
set_aside_download = Alten Spielstand { $number } herunterladen
set_aside_discard = Alten Spielstand { $number } löschen
discard_title = Unlesbaren Spielstand löschen?
discard_text = Lade ihn vorher herunter, falls du ihn noch brauchst. Das Löschen ist endgültig.
discard_confirm = Löschen
notice_imported = Die Datei wurde importiert.
notice_set_aside = Die Spielstanddatei ließ sich nicht öffnen. { $cause } Sie wurde beiseitegelegt und kann in den Einstellungen heruntergeladen werden.
notice_unreadable = Die Spielstanddatei ließ sich nicht öffnen. { $cause } Für eine Kopie ist kein Platz, daher wird nichts gespeichert, bis du sie löschst.
unreadable_download = Alten Spielstand herunterladen
unreadable_discard = Alten Spielstand löschen
notice_unsaved = Dieses Spiel wird nicht gespeichert: Der Browserspeicher ist gesperrt oder voll. Lass die Seite offen oder exportiere es in den Einstellungen.
notice_room_unsaved = Dieser Raum wird nicht gespeichert: Der Browserspeicher ist gesperrt oder voll. Neu laden geht, aber lass diesen Tab offen.
notice_too_large = Dieses Spiel wird nicht gespeichert und lässt sich nicht exportieren: Der Spielstand ist größer als 5 MB. Leere die Ruhmeshalle, um Platz zu schaffen.
notice_other_tab = Ein anderer Tab hat gespeichert, während das Spiel hier nicht gespeichert wird. Welches willst du behalten?
keep_this_tab = Dieses behalten
use_other_tab = Das andere nehmen

unreadable_inaccessible = Der Browser konnte sie nicht lesen.
unreadable_daily = Ihre Daten zum Tagesrätsel sind beschädigt.
unreadable_too_large = Sie ist größer als 5 MB.
unreadable_encoding = Sie hat eine Kodierung wie Windows-1252, die Namen verstümmeln würde. Speichere sie als UTF-8 oder exportiere sie neu.
unreadable_empty = Sie ist leer.
unreadable_cut_off = Sie bricht vor dem Ende ab.
unreadable_not_json = Sie enthält ungültiges JSON in Zeile { $line }, Spalte { $column }.
unreadable_not_ours = Sie ist kein Spielstand von Last One Standing.
unreadable_newer = Sie stammt aus einer neueren Version des Spiels (Format { $version }).
unreadable_roster = Ihre Namensliste hat nicht { $least } bis { $most } Einträge.
unreadable_game_damaged = Das Spiel darin ist unvollständig oder beschädigt.
unreadable_game_too_long = Das Spiel darin hat mehr als 100.000 Züge.
unreadable_game_setup = Das Spiel darin hat eine unmögliche Besetzung oder unmögliche Regeln.
unreadable_game_move = Das Spiel darin ist unmöglich: Zug { $number } verstößt gegen die Regeln.
field_missing = Das Feld „{ $field }“ fehlt.
field_unknown = Sie hat ein Feld „{ $field }“, das dieses Spiel nicht kennt.
field_not_a_number = Das Feld „{ $field }“ muss eine ganze Zahl von 0 bis { $most } sein.
field_repeated = In Zeile { $line }, Spalte { $column } kommt ein Feld doppelt vor.
field_not_text = Das Feld „{ $field }“ muss Text sein.
field_not_a_flag = Das Feld „{ $field }“ muss true oder false sein.
field_not_a_list = Das Feld „{ $field }“ muss eine Liste sein.
field_not_an_object = Das Feld „{ $field }“ muss eine Gruppe von Feldern sein.
field_not_a_choice = Das Feld „{ $field }“ hat einen Wert, den dieses Spiel nicht kennt.

showdown = Showdown
showdown_explained = Alle ziehen gleichzeitig. Bluffen erlaubt!
showdown_recommended = Ideal im Raum
showdown_length = Etwa { $rounds } Runden oder { $minutes } Min.
move_name = { $throw ->
   *[jab] Stupser
    [smash] Kracher
    [counter] Konter
}
pick_beats = schlägt { $beaten }
pick_guessing = ist mein Tipp
pick_heading = { $player ->
    [you] Deine Wahl
   *[other] { $player } wählt
}
pick_hint = Tippe jemanden an, dann einen Zug. Ein Konter braucht kein Ziel.
pick_target = Stupser oder Kracher gegen { $target }, oder Konter.
pick_made = Du hast gewählt
pick_show = Zeigen
pick_hide = Verbergen
pick_change = Für { $player } ändern
pick_for = Für { $player } wählen
pick_change_hint = Zum Ändern einfach neu wählen.
pick_at = { $target ->
    [you] { $throw } gegen dich
   *[other] { $throw } gegen { $target }
}
pick_guess = { $target ->
    [you] Tipp zu dir: { $throw }
   *[other] Tipp zu { $target }: { $throw }
}
no_guess = Kein Tipp
picks_are_in = Alle haben gewählt!
waiting_for_one = { $player ->
    [you] Warten auf dich
   *[other] Warten auf { $player }
}
waiting_for_many = { $count ->
    [one] Warten auf { $count } Person
   *[other] Warten auf { $count } Personen
}
has_picked = hat gewählt
cover_pass = Weitergeben an { $player }
cover_hint = Alle anderen: wegschauen.
cover_ready = Ich bin { $player }
cover_show_hint = Leg dieses Gerät so hin, dass alle es sehen.
cover_show = Runde zeigen
pick_changed = Wahl geändert
pick_keep = Behalten
skip_show = Show überspringen
ghost_heading = { $player ->
    [you] Such jemanden heim
   *[other] { $player } sucht jemanden heim
}
ghost_target = Was wird { $target } wählen?
ghost_rising = { $guesses ->
    [one] Noch ein richtiger Tipp bis Runde { $round }, und du stehst auf, falls das Spiel weitergeht.
   *[other] { $guesses } richtige Tipps bis Runde { $round }, und du stehst auf, falls das Spiel weitergeht.
}
ghost_time = Haben die Lebenden gewählt, bleiben dir { $seconds } Sekunden.
ghost_hurry = Jetzt tippen! Geister haben { $seconds } Sekunden.
ghost_no_rising = Auferstehen geht nicht mehr, aber ein richtiger Tipp erschreckt dein Ziel noch.
slip_no_card = Tippe erst eine Karte an.
slip_own_card_showdown = Das bist du! Tippe jemand anderen an.
slip_handed_back = { $player } ist gegangen. Wähle noch mal.
showdown_opening = Durchschau die anderen, bevor sie dich durchschauen.
lesson_done = Alles klar
triangle_beats = { $throw } schlägt { $beaten }
triangle_why = { $throw ->
   *[jab] Er schlüpft am Schild vorbei und trifft schwer.
    [smash] Er trifft schwer, und Stupser prallen an dir ab.
    [counter] Jeder Kracher fliegt zurück. Greift dich niemand an, kippst du um.
}
round_number = Runde { $round }
round_past = In Runde { $round }
announce_round = Runde { $round }: Jetzt wählen.
stakes_now = x{ $times } Schaden
stakes_rise = { $times ->
    [2] Ab der nächsten Runde zählt jeder Schlag doppelt.
   *[other] Ab der nächsten Runde zählt jeder Schlag dreifach, und kein Geist steht mehr auf.
}
aims_most = { $player ->
    [you] { $count } haben es auf dich abgesehen!
   *[other] { $count } von euch haben es auf { $player } abgesehen!
}
standoff_one = { $reader ->
    [attacker] Du gehst auf { $target } los!
    [target] { $attacker } geht auf dich los!
   *[other] { $attacker } geht auf { $target } los!
}
standoff_duel = Auge in Auge …
meanwhile = Währenddessen …
all_facts = Alle
aims_none = Niemand hat angegriffen!
strike_light = { $reader ->
    [attacker] Du stupst { $target }: ein leichter Treffer.
    [target] { $attacker } stupst dich: ein leichter Treffer.
   *[other] { $attacker } stupst { $target }: ein leichter Treffer.
}
strike_through = { $reader ->
    [attacker] Du stupst am Konter von { $target } vorbei: ein schwerer Treffer.
    [target] { $attacker } stupst an deinem Konter vorbei: ein schwerer Treffer.
   *[other] { $attacker } stupst am Konter von { $target } vorbei: ein schwerer Treffer.
}
strike_smash = { $reader ->
    [attacker] Du verpasst { $target } einen Kracher: ein schwerer Treffer.
    [target] { $attacker } verpasst dir einen Kracher: ein schwerer Treffer.
   *[other] { $attacker } verpasst { $target } einen Kracher: ein schwerer Treffer.
}
strike_bounced = { $reader ->
    [attacker] Dein Stupser prallt an { $target } ab.
    [target] Der Stupser von { $attacker } prallt an dir ab.
   *[other] Der Stupser von { $attacker } prallt an { $target } ab.
}
strike_came_back = { $reader ->
    [attacker] { $target } kontert, und dein Kracher trifft dich selbst.
    [target] Du konterst, und der Kracher fliegt auf { $attacker } zurück.
   *[other] { $target } kontert, und der Kracher fliegt auf { $attacker } zurück.
}
strike_toppled = { $player ->
    [you] Du konterst ins Leere und kippst um.
   *[other] { $player } kontert ins Leere und kippt um.
}
strike_spooked_by_you = { $others ->
    [0] Du erschreckst { $player }.
   *[other] Du erschreckst { $player }, zusammen mit { $ghosts }.
}
strike_spooked = { $player ->
    [you] Du wirst von { $ghosts } erschreckt.
   *[other] { $player } wird von { $ghosts } erschreckt.
}
guess_wrong = { $player ->
    [you] Dein Tipp zu { $target } war falsch.
   *[other] { $player } hat bei { $target } falsch getippt.
}
guess_none = { $player ->
    [you] Du hast nicht getippt.
   *[other] { $player } hat nicht getippt.
}
guess_missed = { $player ->
    [you] Die Zeit war um, bevor du getippt hast.
   *[other] Die Zeit war um, bevor { $player } getippt hat.
}
rising_too_late = { $player ->
    [you] Dein Tipp stimmte, aber nach Spielende steht niemand mehr auf.
   *[other] { $player } hat richtig getippt, aber nach Spielende steht niemand mehr auf.
}
fate_worse = { $player ->
    [you] Dein Zustand ist jetzt { $condition }.
   *[other] { $player }: Zustand jetzt { $condition }.
}
fate_same = { $player ->
    [you] Dein Zustand ist weiterhin { $condition }.
   *[other] { $player }: Zustand weiterhin { $condition }.
}
fate_same_zombie = { $player ->
    [you] Du bist immer noch ein Zombie.
   *[other] { $player } ist immer noch ein Zombie.
}
fate_turned = { $player ->
    [you] Du bist jetzt ein Zombie und weiter dabei!
   *[other] { $player } ist jetzt ein Zombie und weiter dabei!
}
fate_ghost = { $player ->
    [you] Du bist tot und spielst als Geist weiter.
   *[other] { $player } ist tot und spielt als Geist weiter.
}
fate_dead = { $player ->
    [you] Du bist tot.
   *[other] { $player } ist tot.
}
fate_risen = { $player ->
    [you] Du steigst als Zombie aus dem Grab!
   *[other] { $player } steigt als Zombie aus dem Grab!
}
finished_by = { $player ->
    [you] Du wirst von { $killers } erledigt.
   *[other] { $player } wird von { $killers } erledigt.
}
all_down = Alle fallen gleichzeitig um!
gets_up = { $player ->
    [you] Du rappelst dich wieder auf!
   *[other] { $player } rappelt sich wieder auf!
}
decay_name = { $decay ->
   *[fresh] frisch
    [rotting] modrig
    [falling-apart] zerfleddert
}
fate_decayed = { $player ->
    [you] Du bist jetzt { $decay }.
   *[other] { $player } ist jetzt { $decay }.
}
spotlight_word = { $scene ->
   *[caught] Erwischt!
    [through] Glatt durch!
    [smashed] Kracher!
    [jabbed] Gestupst!
    [bounced] Abgeprallt!
    [toppled] Umgekippt!
    [spooked] Buh!
    [missed] Falsch!
    [pile-on] Alle drauf!
    [turned] Zombie!
    [killed] K.o.!
    [risen] Wieder da!
    [up] Steht noch!
    [photo] Fotofinish!
    [stakes] Mehr Schaden!
}
verdict_rounds = { $rounds ->
    [one] Nach { $rounds } Runde allein noch auf den Beinen
   *[other] Nach { $rounds } Runden allein noch auf den Beinen
}
verdict_left = { $player ->
    [you] Das Spiel endete, als du gegangen bist
   *[other] Das Spiel endete, als { $player } gegangen ist
}
fate_left_round = gegangen in Runde { $round }
fate_out_round = raus in Runde { $round }
chart_text_rounds = Der Zustand aller, von der ersten bis zur letzten Runde.
timeline_change_round = { $condition } in Runde { $round }
import_showdown = Die Datei enthält einen Showdown mit { $players } Mitspielenden in Runde { $round }.
award_reads = Siebter Sinn
award_catches = Retourkutsche
award_foils = Pokerface
award_guesses = Schreckgespenst
award_read = Offenes Buch
count_reads = { $count }-mal richtig gelegen
count_catches = { $count } Kracher gekontert
count_foils = { $count ->
    [one] { $count } Angriff vereitelt
   *[other] { $count } Angriffe vereitelt
}
count_guesses = { $count ->
    [one] { $count } richtiger Tipp
   *[other] { $count } richtige Tipps
}
count_read = { $count ->
    [one] einmal durchschaut worden
   *[other] { $count }-mal durchschaut worden
}
primer_showdown_pick = Alle wählen geheim ein Ziel und einen Zug.
primer_showdown_triangle = Kracher schlägt Stupser, Konter schlägt Kracher, Stupser schlägt Konter.
primer_showdown_ghosts = Die Toten spuken weiter und können auferstehen.
help_showdown_title = Alle ziehen gleichzeitig
help_showdown = Tippe jede Runde geheim auf dein Ziel und dann auf Stupser oder Kracher, oder einfach nur auf Konter. Es zählt der Zug, den dein Ziel gewählt hat, egal gegen wen. Wer zuletzt noch steht, gewinnt.
help_showdown_damage_title = Leichte und schwere Treffer
help_showdown_damage = Ein leichter Treffer kostet einen verdeckten Wurf von 0 bis 20 Lebenspunkten, ein schwerer 20 mehr. Stupser gegen Stupser trifft leicht, Kracher gegen Kracher schwer. Ab Runde 5 zählen Schläge doppelt, ab Runde 9 dreifach. Fallen alle Übrigen zugleich, gewinnt, wer die meisten Lebenspunkte hat.
help_showdown_zombies = Alles, was dich in einer Runde trifft, wird addiert. Gehen viele auf dich los, fällst du daher oft unter −10 und wirst zum Zombie. Seine Stupser und Kracher werden mit seinen erzielten K.o.s multipliziert, von x1 bis x3.
help_ghosts_title = Die Toten spielen weiter
help_ghosts = Ein Geist tippt jemanden an und rät, welcher Zug kommt. Ein richtiger Tipp erschreckt das Ziel und kostet es einen Wurf an Lebenspunkten. Mit dem zweiten richtigen Tipp, spätestens in Runde 8, steht der Geist als Zombie wieder auf. Das geht nur einmal.
personality_showdown = { $personality ->
   *[Wildcard] Chaot: irgendein Zug, gegen irgendwen
    [Bully] Rüpel: meist Kracher gegen die Schwächsten
    [Avenger] Rächer: zahlt den letzten Angriff mit gleicher Münze heim
    [Tactician] Taktiker: lernt deine Marotten
}
remarks_many_jabs =
    Wie im Bus zur Stoßzeit.
    Die Spechte halten Jahreshauptversammlung.
    Prügelei nach Vorschrift.
    Heute nur Fingerfood.
    Man siezt sich offenbar noch.
remarks_many_smashes =
    Ist denn schon Polterabend?
    Die Statikerin verlässt wortlos den Saal.
    Die Kaution können wir vergessen.
    Der Stuhlkreis ist gescheitert.
    Kernsanierung in Eigenleistung.
remarks_many_counters =
    Vollkasko, wohin man schaut.
    Hier wird mehr gemauert als auf dem Bau.
    Vertrauen ist gut, Konter ist besser.
    Alle Schalter geschlossen.
    Beamtenmikado: Wer sich bewegt, verliert.
remarks_heavy =
    Das gibt ein neues Passfoto.
    Der kam per Spedition.
    Da wächst kein Gras mehr.
    Die Zahnfee macht Überstunden.
    Das zahlt keine Kasse.
    Einmal tiefergelegt, bitte sehr.
remarks_bounced =
    Plöpp.
    Wie Wattepusten gegen einen Bagger.
    Antrag abgelehnt.
    War was?
    Ihr Stupser ist uns wichtig. Bitte warten.
remarks_toppled =
    Die Schwerkraft hatte als Einzige Zeit.
    Bestellt und nicht abgeholt.
    Ein Eigentor, ganz ohne Ball.
    Baum fällt!
    Gegen alles versichert, außer gegen den Teppich.
remarks_spooked =
    Mit freundlichen Grüßen aus der Gruft.
    Von wegen ewige Ruhe.
    Es zieht. Aus dem Jenseits.
    Von allen guten Geistern verlassen. Die anderen sind noch da.
    Durchschaut, und das von einem Bettlaken.
remarks_caught =
    Porto zahlt Absender.
    Auf dem Kracher war Pfand.
    Selber, selber, lachen alle Kälber.
    Wer andern eine Grube gräbt, hat Kopfweh.
    Vom Widerrufsrecht Gebrauch gemacht.
    Heute mit Selbstbeteiligung.
remarks_zombie =
    Zu fest! Jetzt kommt der Hunger.
    Alter Hut, neuer Appetit.
    Friedhof meldet: Annahme verweigert.
    Wieder da, ganz in Grün und nachtragend.
    Totgesagte leben länger.
remarks_ghost =
    Spukt ab jetzt in der Keksdose.
    Schon viel leichter auf den Beinen.
    Jetzt auch in Durchsichtig.
    Hinterlässt einen Hut.
    Holt mal jemand ein Bettlaken?
remarks_risen =
    Das Erbe bitte wieder zurücklegen.
    Probeliegen beendet.
    Pünktlich zum Leichenschmaus.
    Unkraut vergeht nicht.
    Das Standesamt hat dafür kein Formular.
remarks_photo_finish =
    Der Videobeweis läuft seit zwanzig Minuten.
    Langsam umfallen ist auch ein Talent.
    Wer zuletzt kracht, lacht am besten.
    Die Siegerehrung findet im Liegen statt.
    Stehen ist ein dehnbarer Begriff.
cup_label = Wie viele Spiele
one_game = Ein Spiel
cup_of = { $games }er-Pokal
cup_length = { $games } Spiele oder etwa { $minutes } Min.
cup_progress = Spiel { $game }/{ $games }, Runde { $round }
cup_game = Spiel { $game } von { $games }
twist_name = { $twist ->
   *[none] Keine Sonderregel
    [bounty] Kopfgeld
    [undead] Nacht der Toten
    [hunt] Jagd
    [partners] Teams
}
intro_plain = Einen Zug schlagen bringt 1 Punkt, das Spiel gewinnen 5.
intro_bounty = { $player ->
    [you] Auf dich ist ein Kopfgeld ausgesetzt: Deinen Zug zu schlagen bringt 2 Punkte.
   *[other] Den Zug von { $player } zu schlagen bringt 2 Punkte.
}
intro_undead = Alle starten als Zombie, also ist es schnell vorbei.
intro_hunt = Jag die Person direkt vor dir: Ihren Zug zu schlagen bringt 2 Punkte.
intro_hunt_yours = Du jagst { $quarry }: Den Zug deiner Beute zu schlagen bringt 2 Punkte. { $hunter } jagt dich.
intro_partners = Kämpft zu zweit: Gewinnt jemand von euch, bekommt ihr beide 5 Punkte.
intro_partners_yours = Du kämpfst im Team mit { $player }: Gewinnt jemand von euch, bekommt ihr beide 5 Punkte.
intro_partners_alone = Du führst, also kämpfst du allein gegen die Teams.
skip_intro = Weiter
role_bounty = Kopfgeld
role_quarry = Deine Beute
role_hunter = Jagt dich
role_partner = Dein Team
role_hunts = Jagt { $player }
role_with = Mit { $player }
slip_partner = { $player } ist in deinem Team. Tippe jemand anderen an.
count_points = { $count ->
    [one] { $count } Punkt
   *[other] { $count } Punkte
}
scored = { $player ->
    [you] Du lagst bei { $target } richtig: +{ $points }
   *[other] { $player } lag bei { $target } richtig: +{ $points }
}
ghost_rising_cup = Jeder richtige Tipp punktet. Noch { $guesses } bis Runde { $round }, und du stehst auf, falls das Spiel weitergeht.
ghost_no_rising_cup = Auferstehen geht nicht mehr, aber jeder richtige Tipp punktet.
pair_wins = { $first } und { $second } gewinnen!
standings = Tabelle
standing_leads = Du führst und hast { $points }.
standing_shares = Du teilst dir die Führung und hast { $points }.
standing_behind = Dein Platz: { $place } von { $players }, { $gap } Rückstand.
standing_final = Dein Platz: { $place } von { $players }, { $points }.
cup_leaders = In Führung: { $players } ({ $points }).
next_game = Nächstes Spiel
cup_won = { $player ->
    [you] Du holst den Pokal!
   *[other] { $player } holt den Pokal!
}
cup_shared = Der Pokal wird geteilt: { $players }!
story_comeback = { $player ->
    [you] Du hast { $gap } Rückstand aufgeholt.
   *[other] { $player } hat { $gap } Rückstand aufgeholt.
}
story_wire_to_wire = { $player ->
    [you] Du lagst nach jedem Spiel vorn.
   *[other] { $player } lag nach jedem Spiel vorn.
}
story_tie_break = Punktgleich, also haben die Siege entschieden.
story_reader = Bester Riecher: { $players }, { $reads }.
story_pair = Das ungeschlagene Team: { $first } und { $second }.
cup_summary_heading = Last One Standing: { $verdict }
cup_summary_place = { $place }. { $player }: { $points }
end_cup = Pokal beenden
end_cup_title = Pokal vorzeitig beenden?
end_cup_text = Niemand wird Champion. Abgeschlossene Spiele zählen weiter für die Ruhmeshalle.
cup_ended = Pokal vorzeitig beendet
replay = Spiel neu starten
replay_title = Dieses Spiel neu starten?
replay_text = Es beginnt mit derselben Sonderregel von vorn, und seine bisherigen Punkte verfallen. Der Pokal geht weiter.
notice_replayed = Das Spiel wurde neu gestartet. Frühere Spiele zählen weiter.
help_cup_title = Der Pokal
help_cup = Drei oder fünf Spiele um Punkte. Eine Runde bringt 1 Punkt, wenn du richtig liegst: mit Kracher gegen Stupser, Stupser gegen Konter, Konter gegen Kracher oder einem richtigen Tipp als Geist. Ein Sieg bringt 5. Den Pokal holt, wer die meisten Punkte hat, bei Gleichstand zählen die Siege. Ab dem zweiten Spiel gilt jeweils eine Sonderregel.
help_bounty = Bei der führenden Person richtig zu liegen bringt 2 Punkte.

## The Daily

daily = Tagesrätsel
daily_numbered = Tagesrätsel Nr. { $number }
daily_heading = Last One Standing · Tagesrätsel Nr. { $number }
daily_goal = Errate die Macken aller drei Masken in möglichst wenigen Runden, und bleib lange genug am Leben.
daily_today = Rätsel Nr. { $number } · zählt für heute
daily_other_day = Rätsel Nr. { $number } · zählt für damals, nicht heute
daily_practice = Rätsel Nr. { $number } · Übung
daily_score = Punkte { $score } · Par { $par }
daily_go_to_today = Heute
daily_give_up = Aufgeben
daily_finish = Rätsel Nr. { $number } zu Ende spielen
grid_label = Die Züge jeder Runde
grid_ghost = Geist
grid_hit = { $pick }, wurde getroffen
grid_key = Eine rote Ecke zeigt, wer getroffen wurde, und ein Ring, wen du angegriffen hast.
case_title = { $player }: welche Macke?
case_open = Raten
case_missed = Daneben
case_help = Tippe eine Macke an, um sie zu streichen. Rätst du falsch, steigt deine Punktzahl um { $rounds }.
case_help_last = Das ist dein letzter Tipp für diese Maske. Jede Macke, die zu all ihren Zügen passt, ist richtig.
case_name = Raten
case_right = Richtig!
case_wrong = Nein: +{ $rounds }
daily_last_names = Der Kampf ist vorbei. Du hast für jede Maske einen letzten Tipp.
daily_unmask_all = Aufgeben und alle entlarven
daily_solved = Gelöst mit { $score } (Par { $par })
daily_unsolved = { $named } von 3 erraten (Par { $par })
unmasked_named = dein Tipp: { $habit }
daily_help = Ein Showdown am Tag, für alle derselbe. Jeder deiner drei maskierten Gegner wählt seinen Zug nach einer dieser Macken. Errate alle drei in möglichst wenigen Runden. Dein erster beendeter Versuch zählt.
daily_help_aims = Jeder Gegner greift den Nächsten am Tisch an. Als Geist tippt er darauf, dass du deinen letzten Zug wiederholst.
daily_won = { $rounds ->
    [one] Sieg in { $rounds } Runde
   *[other] Sieg in { $rounds } Runden
}
daily_lost = { $rounds ->
    [one] Raus nach { $rounds } Runde
   *[other] Raus nach { $rounds } Runden
}
daily_unmasked = Tagesrätsel Nr. { $number }: Die Masken fallen.
daily_was_practice = Das war Übung. Geteilt wird dein erster Versuch.
daily_practise = Üben
daily_close = Rätsel verlassen
mark_won = Du hast getroffen und bist heil geblieben.
mark_even = Du hast getroffen und eingesteckt, oder keins von beidem.
mark_lost = Du hast eingesteckt und niemanden getroffen.
mark_ghost = Du warst ein Geist.
daily_scoring = Deine Punktzahl ist die Zahl deiner Runden, plus { $rounds } für jeden falschen Tipp.
daily_total_solved = Gelöst: { $days }
daily_total_par = Par geschafft: { $days }
month_earlier = Voriger Monat
month_later = Nächster Monat
daily_streak = Serie: { $days }
daily_day = { $result ->
    [par] gelöst, Par geschafft
    [solved] gelöst
    [unsolved] nicht gelöst
    [won] gewonnen
   *[lost] verloren
}
habit_name = { $habit ->
   *[clockwork] Uhrwerk
    [rewind] Rücklauf
    [double-take] Doppelt
    [seesaw] Wippe
    [stubborn] Sturkopf
    [copycat] Nachmacher
    [echo] Echo
    [one-up] Schlaumeier
    [pushover] Weichei
    [hot-hand] Glückssträhne
    [grudge] Groll
    [flinch] Angsthase
}
habit_tell = { $habit ->
   *[clockwork] spielt reihum Stupser, Kracher, Konter
    [rewind] spielt reihum Konter, Kracher, Stupser
    [double-take] spielt reihum Stupser, Kracher, Konter, jeweils zweimal
    [seesaw] wechselt zwischen Stupser und Kracher
    [stubborn] ändert seinen Zug nie
    [copycat] spielt deinen letzten Zug
    [echo] spielt deinen vorletzten Zug
    [one-up] spielt, was deinen letzten Zug schlägt
    [pushover] spielt, was gegen deinen letzten Zug verliert
    [hot-hand] wiederholt einen Treffer und spielt sonst, was diesen Zug schlägt
    [grudge] spielt, was den letzten Angriff auf ihn schlägt
    [flinch] kontert nach einer Runde mit Schaden und stupst sonst
}
