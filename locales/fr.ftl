### French (tu). Model-translated: no native speaker has checked it.

shell_language = Français
shell_direction = ltr
shell_tagline = Attaque tes amis, sur un téléphone ou plusieurs. La dernière personne debout gagne.
shell_description = Un jeu d’ambiance sur un seul téléphone ou chacun le sien. Attaque les autres, et gare aux zombies. La dernière personne debout gagne.
shell_loading = On réveille les morts…
shell_retry = Réessayer
shell_no_scripts = Ce jeu a besoin de JavaScript, qui est désactivé. Active-le pour cette page.
shell_no_webassembly = Ce jeu a besoin de WebAssembly, absent ou désactivé dans ce navigateur. Sur un iPhone en mode Isolement, ajoute une exception pour ce site.
shell_download_failed = Le jeu ne s’est pas chargé : un de ses fichiers est manquant ou incomplet, ou ce navigateur est trop ancien. Vérifie ta connexion.
shell_slow = Le jeu met du temps à se télécharger. Tu peux continuer à attendre.
shell_crashed = Un problème est survenu et le jeu a dû s’arrêter.
shell_crashed_saved = Un problème est survenu et le jeu a dû s’arrêter. Ta partie est sauvegardée jusqu’au dernier tour.

solo_name = Toi
status = { $status ->
    [excellent] excellent
    [very-good] très bon
    [good] bon
    [average] moyen
    [poor] mauvais
    [very-poor] très mauvais
    [terrible] désastreux
    [critical] critique
    [zombie] zombie
    [dead] RIP
   *[left] abandon
}
figure_name = { $figure ->
    [Viking] Viking
    [Witch] Sorcière
    [Pirate] Pirate
    [Cat] Chat
    [Chef] Cuistot
    [Knight] Chevalier
    [Granny] Mamie
    [Frog] Grenouille
    [Cowpoke] Cow-boy
    [Astronaut] Astronaute
    [Jester] Bouffon
   *[Rabbit] Lapin
}
character_second = { $figure } II
character_third = { $figure } III
personality_name = { $personality ->
   *[Wildcard] Girouette
    [Bully] Brute
    [Avenger] Furie
    [Tactician] Grosse tête
}
personality_described = { $personality ->
   *[Wildcard] Girouette : attaque n’importe qui
    [Bully] Brute : s’acharne sur qui va le plus mal
    [Avenger] Furie : rend le dernier coup reçu
    [Tactician] Grosse tête : calcule ses chances
}
punch_name = { $punch ->
    [Jab] Direct
   *[Swing] Crochet
    [Haymaker] Patate
}
classic = Classique
brawl = Bagarre
personality_punches = { $personality ->
   *[Wildcard] Elle choisit ses coups au hasard.
    [Bully] Elle envoie toujours une Patate.
    [Avenger] Elle rend le dernier coup tenté contre elle, ou à défaut un Crochet.
    [Tactician] Elle choisit le coup qui a les meilleures chances.
}
just_name = { $player }
list = { $first }, { $rest }
count_turns = { $count ->
    [one] { $count } tour
   *[other] { $count } tours
}
count_misses = { $count ->
    [one] { $count } raté
   *[other] { $count } ratés
}
count_attacks = { $count ->
    [one] { $count } attaque
   *[other] { $count } attaques
}
count_kills = { $count ->
    [one] { $count } victime
   *[other] { $count } victimes
}
count_forfeits = { $count ->
    [one] { $count } tour sans attaquer
   *[other] { $count } tours sans attaquer
}
count_dodges = { $count ->
    [one] { $count } esquive
   *[other] { $count } esquives
}
count_wins = { $count ->
    [one] { $count } victoire
   *[other] { $count } victoires
}
count_hits = { $count ->
    [one] { $count } coup au but
   *[other] { $count } coups au but
}

title = Last One Standing
title_your_turn = ▶ À toi ! · Last One Standing
toolbar = Barre d’outils
menu = Menu
language = Langue
notice_language_loading = Téléchargement de cette langue…
notice_language_missing = Cette langue n’a pas pu être téléchargée. Vérifie la connexion et réessaie.
full_screen = Plein écran
back = Retour
options = Options
new_game = Nouvelle partie
leave = Quitter
log = Journal
hall_of_fame = Panthéon
how_to_play = Comment jouer
mute = Couper le son
unmute = Activer le son
settings = Réglages
close = Fermer
cancel = Annuler
dismiss = Masquer
share = Partager
copy = Copier
copied = Copié. Colle-le où tu veux.
copy_by_hand = Ce navigateur ne peut ni le partager ni le copier. Sélectionne le texte et copie-le toi-même.
door_party = Une fête
door_party_explained = chacun son téléphone
door_one_device = Un appareil
door_one_device_explained = de main en main
door_choose_players = Choisir les joueurs
door_alone = En solo
door_alone_explained = contre des ordis

lobby_title = Qui joue ?
play_solo = Jouer en solo
player_count = Nombre de joueurs
one_fewer = Un de moins
one_more = Un de plus
player_name = Nom du joueur { $number }
change_character = Changer le personnage { $number } : { $character }
played_by = La place { $number } est occupée par
played_by_person = Une personne
played_by_computer = Ordi { $personality }
move_up = Monter le joueur { $number }
move_down = Descendre le joueur { $number }
remove_player = Retirer le joueur { $number }
removed = { $player } n’est plus dans la liste.
replaced = La liste a remplacé { $players }.
undo = Annuler
add_player = Ajouter un joueur
add_computer = Ajouter un ordi
shuffle = Mélanger
rules_label = Règles
classic_explained = Surtout de la chance : choisis une cible, et le dé décide.
about_minutes = env. { $minutes } min
brawl_explained = Choisis une cible, puis la force du coup.
quick_game = Partie rapide
quick_game_explained = Tout le monde commence avec la moitié des points de vie.
more_rules = { $on ->
    [0] Autres règles
    [one] Autres règles ({ $on } active)
   *[other] Autres règles ({ $on } actives)
}
literal_zombies = Un zombie sans victime ne fait aucun mal
literal_zombies_explained = Son jet est multiplié par son nombre de victimes, même par 0.
game_length = Environ { $turns } tours, soit { $minutes } min
start_game = Commencer
character_title = Choisis un personnage
colour = Couleur
colour_name = { $outfit ->
    [0] Couleurs d’origine
    [1] Or et rouge
   *[2] Violet et bleu
}
character_swap = Échanger avec { $player }
notice_names_left_out = La table est complète. Noms de la liste restés sans place : { $count }.
problem_count = Saisis un nombre entier de joueurs, de { $least } à { $most }.
problem_name_blank = Saisis un nom : celui-ci est vide.
problem_name_long = Ce nom est trop long : { $most } caractères au maximum.
problem_name_large = Ce nom est trop long pour être enregistré : 1 Ko au maximum.
problem_name_control = Un nom ne peut contenir ni tabulation, ni saut de ligne, ni autre caractère de contrôle.
problem_name_duplicate = Le joueur { $number } porte déjà ce nom. Choisis-en un autre.

ladder = L’échelle
ladder_progress = L’échelle : { $won } sur { $rungs }
rung_name = { $rung ->
    [merry-go-round] Le manège
    [heavy-hands] La main lourde
    [double-act] Duo de choc
    [poker-face] Coup de bluff
    [ghost-train] Train fantôme
    [full-house] Salle comble
    [first-blood] Premier sang
    [three-punches] Les trois coups
    [wide-open] À découvert
    [clean-finish] Travail soigné
    [tit-for-tat] Œil pour œil
    [playground] La cour de récré
    [feud] La vendetta
    [mind-game] Guerre des nerfs
    [free-for-all] Mêlée générale
    [family-dinner] Repas de famille
    [graveyard-shift] Nuit au cimetière
   *[last-one-standing] Last One Standing
}
rung_lesson = { $rung ->
    [merry-go-round] Ses coups tournent en boucle. Joue ce qui bat le prochain.
    [heavy-hands] La Brute adore la Massue, et une Riposte la lui renvoie.
    [double-act] L’un alterne, l’autre te copie. Lis dans leur jeu.
    [poker-face] La Grosse tête apprend tes manies, alors n’en aie aucune.
    [ghost-train] Si tu tombes, gagne deux paris et tu te relèves.
    [full-house] Riposte quand on te vise, et frappe le reste du temps.
    [first-blood] Surveille l’état : c’est ton seul indice sur les points de vie.
    [three-punches] La Patate est ton coup le plus fort, mais la rater te laisse à découvert.
    [wide-open] Profite d’une Patate ratée : ton prochain coup est inratable.
    [clean-finish] Achève d’un Direct, et tu ne créeras jamais de zombie.
    [tit-for-tat] Une Furie te renvoie ton propre coup.
    [playground] Tant que quelqu’un va plus mal que toi, les Brutes te laissent tranquille.
    [feud] Reste à l’écart pendant que les Furies se battent entre elles.
    [mind-game] Compte les coups que tu portes, comme la Grosse tête.
    [free-for-all] Garde tes Patates pour qui est à découvert.
    [family-dinner] Apprends les habitudes des autres avant de chercher la bagarre.
    [graveyard-shift] Tes victimes font de toi un zombie plus redoutable.
   *[last-one-standing] Sers-toi de tout ce que tu sais : ici, tout le monde calcule ses chances.
}
rung_numbered = { $number }. { $name }
rung_standing = { $rules } · { $standing }
rung_won = { $tries ->
    [1] Gagné du premier coup
   *[other] Gagné en { $tries } essais
}
rung_next = { $tries ->
    [0] Prochain défi
    [one] Prochain défi, déjà { $tries } essai
   *[other] Prochain défi, déjà { $tries } essais
}
rung_locked = Pas encore atteint
rung_onward = Suivant : { $rung }
try_again = Réessayer
ladder_top_title = En haut de l’échelle !
ladder_top = Tu as gagné aux { $rungs } tables, en { $tries } parties. Plus personne n’ose te tenir tête. Tu peux rejouer n’importe quel échelon.

room = Salon
open_room = Ouvrir un salon
join_room = Rejoindre un salon
relay_privacy = Les salons passent par des relais publics, qui voient ton adresse IP.
room_code = Code du salon
your_name = Ton nom
join = Rejoindre
just_watch = Regarder
joining = Recherche du salon…
joining_waiting = On attend l’hôte, peut-être dans une autre appli. Tu entreras dès son retour.
joining_no_answer = On attend l’hôte. Vérifie le code : s’il est bon, tu entreras dès son retour.
joining_kept_waiting = Le salon est verrouillé. La personne qui le dirige est invitée à te rendre ta place.
joining_no_relay = Aucun relais n’est joignable. Vérifie la connexion. Cette page continue d’essayer.
versions_differ = Versions différentes
host_is_older = L’hôte a une ancienne version du jeu. Demande-lui de recharger sa page.
host_is_newer = L’hôte a une version plus récente. Cette page se met à jour. Si ça dure, ouvre son lien.
host_away_advice = Demande-lui de rouvrir le jeu pour continuer.
host_away_soon = Demande-lui de rouvrir le jeu. Après 30 s, quelqu’un pourra prendre la main.
carry_on = Continuer ici
carry_on_in_game = Tu peux prendre la main. Le score reste, la partie recommence.
carry_on_between_games = Tu peux prendre la main. Groupe, score et code restent.
carry_on_others = Qui peut prendre la main : { $players }. Tu suivras sans rien faire.
notice_now_hosting = Cet appareil héberge désormais le salon. Garde la page ouverte.
notice_succeeded = Un autre appareil a repris le salon en ton absence. C’est lui qui t’accueille désormais.
notice_handed_over = Le salon a changé d’hôte et continue sans toi.
hand_over_or_close = Céder ou fermer le salon
hand_room_over = Céder à { $player }
hand_room_between_games = Les autres peuvent continuer sans toi, avec le même code et le même score.
hand_room_in_game = Les autres peuvent continuer sans toi, avec le même code et le même score. Cette partie recommencera.
or_close_room = Ou le fermer
remove_watchers = Retirer le public
relay_check = Tester la connexion
relay_check_text = Un message fait l’aller-retour par chaque relais. Les salons ont besoin d’un relais qui marche.
relay_check_none = Aucun relais ne marche d’ici. Essaie un autre réseau, ou joue sur un seul appareil.
relay_check_again = Retester
relay_trying = Essai…
relay_works = Ça marche : connexion en { $connecting } ms, retour du message en { $round_trip } ms.
relay_unreachable = Connexion impossible.
relay_silent = Connexion établie, mais le message n’est pas revenu.
switch_room_host = Ce salon t’accepte. Y aller ferme le tien.
switch_room_guest = Ce salon t’accepte. Y aller te fait quitter celui-ci et sa partie.
stay_in_room = Rester ici
switch_room = Changer de salon
room_title_host = Ton salon est ouvert
room_title_guest = Te voilà, { $player } !
room_title_watcher = Tu regardes
waiting_for_start = L’hôte lance la partie quand tout le monde est là.
captain_starts = { $player ->
    [you] Tu es capitaine : tu choisis le jeu et tu le lances.
   *[other] { $player } est capitaine et lance la partie.
}
invitation = Scanne ceci, ou touche « Rejoindre un salon » et saisis le code.
invitation_code_only = Ouvre le jeu sur un autre téléphone, touche « Rejoindre un salon » et saisis le code.
qr_code = Code QR du lien du salon
share_link = Partager le lien
room_players = { $count ->
    [0] Personne pour l’instant
    [one] { $count } joueur
   *[other] { $count } joueurs
}
watchers = Public : { $count }
member_you = Toi
member_away = Hors ligne
member_captain = Capitaine
member_notes = { $notes }
make_captain = Nommer { $player } capitaine
member_next_game = Joue à la prochaine partie
member_substitute = Remplace { $player }
member_on_this_device = Sur cet appareil
member_with_host = Sur l’appareil de l’hôte
member_options = Options pour { $player }
add_here_name = Nom, pour jouer sur cet appareil
take_seat = Prendre place
take_seat_host = Tu joues aussi ?
take_seat_watcher = Tu joues la prochaine ?
host_not_playing = Personne ne joue sur cet appareil. Il affiche la partie.
move_member_up = Monter { $player }
remove_member = Retirer { $player }
remove_member_title = Retirer cette personne ?
remove_member_text = Elle quitte le salon, et la partie si elle y joue. C’est définitif.
lock_room = Verrouiller le salon
lock_room_explained = Personne d’autre ne peut entrer, regarder ni prendre place.
clock_label = Temps par coup
clock_choice = { $seconds ->
    [0] Sans limite
   *[other] { $seconds } secondes
}
seconds_left = Secondes restantes : { $seconds }
allow_reactions = Réactions
allow_reactions_explained = Tout le monde peut envoyer une grimace sur tous les écrans.
react = Réagir
reaction_name = { $reaction ->
   *[laugh] Rire
    [gasp] Stupeur
    [rage] Colère
    [cry] Larmes
    [cheer] Bravo
    [brains] Cerveaux
}
primer_title = Prochaine partie : { $game }
primer_classic = À ton tour, choisis qui frapper.
primer_brawl = Choisis qui frapper, puis la force du coup.
primer_health = Les points de vie sont secrets. On ne voit qu’un mot.
primer_zombies = Trop fort, et c’est un zombie. Qui reste debout gagne.
room_options = Options du salon
close_room = Fermer le salon
close_room_title = Fermer le salon ?
close_room_text = Tous les autres téléphones sont déconnectés. Une partie en cours continue ici : fais circuler cet appareil.
close_room_evening_text = Tous les autres téléphones sont déconnectés, et le score de la soirée est effacé.
close_room_confirm = Fermer le salon
finish_on_one_device = Finir sur cet appareil
back_to_one_device = Jouer sur un seul appareil
leave_room = Quitter le salon
leave_room_title = Quitter le salon ?
leave_room_text = Si tu es encore en jeu, tu quittes aussi la partie. Les autres continuent.
connection = { $state ->
   *[online] Salon
    [reconnecting] Reconnexion…
    [host-away] Hôte hors ligne
}
latecomer = Tu regardes cette partie, et tu joueras la prochaine.
acting_away = { $player } est hors ligne
play_for = Jouer pour { $player }
hand_to_computer = Laisser un ordi jouer pour { $player }
give_seat_to = Remplacer { $player } par { $newcomer }
give_seat_title = Céder cette place ?
give_seat_text = { $newcomer } remplace { $player } jusqu’à ce que la place soit rendue. Les victimes et la victoire vont à qui a joué le coup.
give_seat_confirm = Céder la place
return_seat = Rendre sa place à { $player }
plays_for = { $substitute ->
    [you] Tu joues pour { $player }.
   *[other] { $substitute } joue pour { $player }.
}
plays_for_you = { $substitute } joue pour toi.
played_by_substitute = { $substitute } joue
notice_abandoned = La partie a été abandonnée. Reste pour la suivante.
tap_for_sound = Touche l’écran pour le garder allumé et activer le son.
screen_may_lock = Ce navigateur ne peut pas garder l’écran allumé. S’il se verrouille, le salon attend ton retour.
claim = Un nouvel appareil se présente comme { $player }, qui est hors ligne.
claim_while_here = Un nouvel appareil se présente comme { $player }, mais l’ancien semble toujours là.
claim_ended = L’appareil de cette personne est revenu. Si c’est ta place, rejoins le salon et dis-le.
claim_give = Lui donner la place
claim_refuse = Refuser
claim_waiting = On attend que l’hôte te laisse remplacer { $player }. D’ici là, tu regardes.
sending = Envoi…
line_up_choose = Touche un joueur pour prévoir ton coup
line_up = { $target ->
    [you] Prévoir de passer
   *[other] Prévoir d’attaquer { $target }
}
lined_up = { $target ->
    [you] Prévu : passer
   *[other] Prévu : { $target }
}
lined_up_punch = Prévu : { $punch } sur { $target }
line_up_cancel = Annuler le coup prévu
line_up_dropped_turned = { $player ->
    [you] Te voilà zombie : ton coup prévu est annulé.
   *[other] { $player } est maintenant zombie : ton coup prévu est annulé.
}
line_up_dropped_out = { $player ->
    [you] Tu es hors jeu : ton coup prévu est annulé.
   *[other] { $player } est hors jeu : ton coup prévu est annulé.
}
other_tab_title = Ton salon est ouvert dans un autre onglet
other_tab_take = L’utiliser ici
code_length = Le code d’un salon compte 12 lettres et chiffres. Vérifie-le sur l’écran de l’hôte.
code_character = Le code d’un salon ne contient jamais « { $character } ». Vérifie-le sur l’écran de l’hôte.
room_closed = L’hôte a fermé le salon. Demande un nouveau code, ou ouvre ton propre salon.
room_full = Le salon est complet. Tu peux peut-être encore regarder.
room_locked = Le salon est verrouillé. Demande à l’hôte de le déverrouiller, puis réessaie.
room_removed = On t’a fait sortir du salon.
room_replaced = Ta place dans le salon est passée à ton autre appareil.
room_turned_away = La place de cette personne ne t’a pas été donnée. Tu peux entrer sous un autre nom.
room_lapsed = Cet appareil n’a plus de place dans le salon. Tu peux y entrer à nouveau.
room_no_relay = Aucun relais n’est joignable. Vérifie la connexion, ou joue sur un seul appareil.
room_namesake = Quelqu’un porte déjà ce nom dans le salon. C’est toi ? Sinon, choisis-en un autre.
join_insist = C’est moi : demander ma place
room_name_taken = Quelqu’un porte déjà ce nom dans le salon. Choisis-en un autre.
room_too_few = Il faut deux joueurs pour une partie. Attends quelqu’un, ou ajoute un ordi.
room_unreadable_relays = La liste des relais de ce site, relays.json, est illisible. Seule la personne qui gère le site peut la réparer.

players = Joueurs
round = { $game ->
    [1] Round { $round }
   *[other] Partie { $game }, round { $round }
}
players_left = { $count } en jeu
badge_most_wins = en tête, avec { $wins }
badge_computer = ordi { $personality }
badge_multiplier = dégâts x{ $times }
plasters = { $count ->
    [one] { $count } coup reçu dans cet état
   *[other] { $count } coups reçus dans cet état
}
turn_heading = { $player ->
    [you] À toi de jouer
   *[other] À { $player } de jouer
}
next_up = { $player ->
    [you] Ensuite, c’est à toi
   *[other] Ensuite : { $player }
}
target_label = Joueur à attaquer
target_placeholder = Son nom
choose_target = Touche le joueur à attaquer
choosing = { $player ->
    [you] L’ordi réfléchit pour toi…
   *[other] { $player } réfléchit…
}
attack = { $attacker ->
    [you] Attaquer { $target }
   *[other] { $attacker } attaque { $target }
}
forfeit = { $player ->
    [you] Passer mon tour
   *[other] { $player } passe son tour
}
punch_risk = { $punch ->
    [Jab] Léger, ne rate jamais
   *[Swing] Solide, peut rater
    [Haymaker] Énorme, rate souvent et t’expose
}
punch_risk_open = { $punch ->
    [Jab] Léger, pas de zombie
   *[Swing] Solide, inratable
    [Haymaker] Énorme, inratable
}
wide_open = À découvert
faster = Plus vite
slower = Moins vite
skip_to = { $player ->
    [you] Aller à mon tour
   *[other] Aller jusqu’à { $player }
}
skip_to_end = Aller à la fin
recap = { $player ->
    [you] Depuis ton dernier tour
   *[other] { $player }, depuis ton dernier tour
}
recap_round = Pendant ce round
slip_blank = Touche d’abord une carte, ou saisis un nom.
slip_own_card = C’est toi ! Touche quelqu’un d’autre, ou saisis ton nom pour passer ton tour.
slip_unknown = Personne ici ne porte ce nom.
slip_left = { $player } a quitté la partie. Choisis quelqu’un d’autre.
slip_dead = { $player } a rendu l’âme. Choisis quelqu’un d’autre.
slip_turn_limit = Une partie ne peut pas dépasser 100 000 tours.
slip_moved_on = Trop tard, la partie a avancé entre-temps.

opening = Tout le monde est en excellent état. Ça ne va pas durer.
first_hint = Les points de vie sont secrets : tu ne vois qu’un mot.
first_plaster = Un pansement marque chaque coup qui n’a pas changé le mot.
winding_up = { $attacker ->
    [you] Tu prends ton élan…
   *[other] { $attacker } prend son élan…
}
final_duel = Face-à-face
big_word = { $outcome ->
    [start] Baston !
    [miss] Raté
    [hit] Paf !
    [killed] K.-O. !
    [turned] Zombie !
    [destroyed] Splatch !
    [forfeit] Je passe
    [back] Me revoilà !
   *[gone] Ciao !
}
missed = { $reader ->
    [attacker] Tu rates { $target } : { $result }
    [target] { $attacker } te rate : { $result }
   *[other] { $attacker } rate { $target } : { $result }
}
hit = { $reader ->
    [attacker] Tu frappes { $target } : { $result }
    [target] { $attacker } te frappe : { $result }
   *[other] { $attacker } frappe { $target } : { $result }
}
killed = { $reader ->
    [attacker] Tu achèves { $target } : { $result }
    [target] { $attacker } t’achève : { $result }
   *[other] { $attacker } achève { $target } : { $result }
}
turned = { $reader ->
    [attacker] Tu frappes { $target } trop fort : { $result }
    [target] { $attacker } te frappe trop fort : { $result }
   *[other] { $attacker } frappe { $target } trop fort : { $result }
}
destroyed = { $reader ->
    [attacker] Tu pulvérises { $target } : { $result }
    [target] { $attacker } te pulvérise : { $result }
   *[other] { $attacker } pulvérise { $target } : { $result }
}
jab_hit = { $reader ->
    [attacker] Tu colles un direct à { $target } : { $result }
    [target] { $attacker } te colle un direct : { $result }
   *[other] { $attacker } colle un direct à { $target } : { $result }
}
swing_hit = { $reader ->
    [attacker] Tu colles un crochet à { $target } : { $result }
    [target] { $attacker } te colle un crochet : { $result }
   *[other] { $attacker } colle un crochet à { $target } : { $result }
}
swing_missed = { $reader ->
    [attacker] Tu rates ton crochet sur { $target } : { $result }
    [target] { $attacker } rate son crochet sur toi : { $result }
   *[other] { $attacker } rate son crochet sur { $target } : { $result }
}
haymaker_hit = { $reader ->
    [attacker] Tu mets une patate à { $target } : { $result }
    [target] { $attacker } te met une patate : { $result }
   *[other] { $attacker } met une patate à { $target } : { $result }
}
haymaker_missed = { $reader ->
    [attacker] Tu tentes une patate et rates { $target } : { $result } Tu es à découvert !
    [target] { $attacker } tente une patate et te rate : { $result } { $attacker } est à découvert !
   *[other] { $attacker } tente une patate et rate { $target } : { $result } { $attacker } est à découvert !
}
result_worse = l’état devient { $condition }.
result_hurt = aïe, mais l’état reste { $condition }.
result_hurt_zombie = aïe, mais toujours { $condition }.
result_same = l’état reste { $condition }.
result_same_zombie = toujours { $condition }.
result_harmless = aucun dégât, l’état reste { $condition }.
result_out = { $condition }, et hors jeu.
result_turned = désormais { $condition }, et toujours en jeu !
forfeited = { $player ->
    [you] Tu passes ton tour.
   *[other] { $player } passe son tour.
}
left = { $player ->
    [you] Tu as quitté la partie.
   *[other] { $player } a quitté la partie.
}
handed_over = { $player ->
    [you] Tu as cédé ta place à un ordi : la { $personality }.
   *[other] { $player } a cédé sa place à un ordi : la { $personality }.
}
taken_out = { $player ->
    [you] On t’a fait sortir de la partie.
   *[other] On a fait sortir { $player } de la partie.
}
stand_in_placed = { $player ->
    [you] Un ordi joue maintenant pour toi : la { $personality }.
   *[other] Un ordi joue maintenant pour { $player } : la { $personality }.
}
took_back = { $player ->
    [you] Tu as repris ta place.
   *[other] { $player } a repris sa place.
}
dozed_off = { $player ->
    [you] Tu as piqué du nez : une Girouette a joué pour toi.
   *[other] { $player } a piqué du nez : une Girouette a joué à sa place.
}
stalemate_broken = Plus personne ne pouvait faire de dégâts : chaque zombie frappe désormais au moins x1.
knocked_out = { $player ->
    [you] { $attacker } t’élimine. Ta place : { $place } sur { $players }.
   *[other] { $attacker } élimine { $player }. Sa place : { $place } sur { $players }.
}
announce_turn = { $player ->
    [you] { $headline } Tour { $turn } : à toi de jouer.
   *[other] { $headline } Tour { $turn } : c’est à { $player }.
}
announce_win = { $headline } { $victory }

remarks_forfeit =
    C’est l’heure de la pause syndicale.
    Il est urgent d’attendre.
    L’arbitre relit le règlement.
    La sieste d’abord, la gloire ensuite.
    Une stratégie audacieuse.
    La paix éclate. Brièvement.
    Jamais pendant la digestion.
    Remboursez ! Remboursez !
remarks_miss =
    Une chauve-souris porte plainte.
    C’était l’échauffement. Évidemment.
    La cible n’habite plus à l’adresse indiquée.
    Joli coup, mauvais département.
    Ça s’appelle brasser de l’air.
    Caramba, encore raté !
    Une araignée perd sa maison.
    C’est la faute des chaussures.
    Un beau coup d’épée dans l’eau.
    Trois bougies soufflées. Joyeux anniversaire !
    L’essentiel, c’est de participer.
    Viser, c’est au programme de l’an prochain.
    L’Opéra de Paris recrute, justement.
    Le décor a eu très peur.
    La prochaine fois, ouvre les yeux.
    Le public regarde poliment ses pieds.
    À un cheveu. Un cheveu de Raiponce.
    L’air n’a rien vu venir.
    Merci d’avoir aéré.
    Simple coup de semonce, paraît-il.
    Une mouche voit sa vie défiler.
    Peut mieux faire. Encouragements du jury.
    À la pétanque, on ne mesurerait même pas.
    Avec la lune dans les yeux, forcément…
    Disons que c’était un coucou.
    La haie du voisin est sous le choc.
    Ça marchait mieux en répétition.
    Un hibou trouve ça chouette.
    Le parquet a compris la leçon.
    Personne n’a rien vu. Sauf tout le monde.
remarks_jab =
    Pouët.
    Petit colis, bien livré.
    Propre, net et très agaçant.
    Une pichenette de politesse.
    Petit à petit, le bleu fait son nid.
    Sans risque et sans chichis.
    On dirait un pivert rancunier.
    C’était juste pour dire bonjour.
    La charentaise du coup de poing.
    Vite fait, bien fait.
    Toc, toc. Il y a quelqu’un ?
    Un simple amuse-bouche.
remarks_haymaker =
    Celle-là est partie du village d’à côté.
    Les vitres en tremblent encore.
    On l’a sentie jusqu’à la cave.
    Après la patate, la purée.
    Un sismographe se réveille en sursaut.
    Il y avait de la potion magique là-dedans.
    Patate de terroir, élevée en plein air.
    Le chapeau arrivera par le train suivant.
remarks_haymaker_missed =
    Pirouette, cacahuète. Et plus de garde.
    Une toupie, ça fait une belle cible.
    Magnifique, et complètement à côté.
    Autant porter un panneau « Frappez ici ».
    Tout ça pour un courant d’air.
    Journée portes ouvertes : entrée libre.
    Le bras tourne encore.
    La garde est tombée, les bretelles aussi.
    Les patates sont cuites.
    Menton en libre-service.
remarks_harmless_zombie =
    Un tendre mâchouillage.
    Baveux, mais inoffensif.
    Il faut une victime à ce zombie pour faire mal.
    Pas de victime, pas de dents. C’était un câlin.
remarks_hit_on_zombie =
    Ce morceau ne servait plus, de toute façon.
    Petit envol de mites.
    À qui est ce doigt ?
    Le zombie remercie pour le massage.
    Quelqu’un a de la colle ?
    Les bras lui en tombent. Vraiment.
    Ce « splotch » va tous nous hanter.
    Les coutures protestent.
    Un truc est tombé. Rien d’important.
    Un zombie, c’est long à convaincre.
    Ça grogne, mais pas plus que d’habitude.
    Un bout de ficelle, et ça repart.
    Ce zombie a connu pire. Une fois.
    Une oreille roule sous le canapé.
    Bon pied, bon œil. Mais où sont-ils ?
remarks_hit_by_zombie =
    Scrountch.
    On mâche avant d’avaler !
    Un goût de poulet, paraît-il.
    Le pire, c’était l’haleine.
    Un petit quatre-heures.
    Rien ne sert de courir, il faut mordre à point.
    Mes compliments au chef.
    Ça partira au lavage. Peut-être.
    Un zombie ne rate jamais.
    C’était juste pour goûter.
    Lent, odorant et précis.
    Et les coudes sur la table, en plus.
    Ce zombie avait une dent contre quelqu’un. Sa dernière.
    Ça manque un peu de sel.
    À table !
remarks_same_condition =
    Toujours debout, techniquement.
    La trousse de secours se vide.
    Même pas mal. Enfin, si.
    Ça tient au café et à l’orgueil.
    Les genoux déposent un préavis de grève.
    Que quelqu’un fredonne un air triste.
    C’est par où, le haut, déjà ?
    Garçon, un autre pansement !
    Un bisou magique, et on y retourne.
    L’addition s’allonge.
    Jusqu’ici, tout va bien.
    Le look momie revient à la mode.
    Tiens, ça ne grinçait pas, avant.
    Le fossoyeur regarde sa montre.
remarks_now_critical =
    C’est le moment de se faire des amis.
    Le fleuriste est prévenu.
    Surtout, ne pas éternuer.
    Mauvais moment pour commencer Proust.
    Trente-six chandelles, le compte est bon.
    Ça commence à sentir le sapin.
remarks_hit =
    Et vlan !
    Un argument frappant.
    La vaisselle en a tremblé.
    On sent qu’il y a eu de l’entraînement.
    Une dent songe à déménager.
    Et une tarte maison, une !
    Sans rancune. Mais avec élan.
    Cher journal, aujourd’hui : aïe.
    En plein dans le pif.
    Les voisins ferment les volets.
    La journée avait si bien commencé.
    Chauds, les marrons !
    Dire que c’était le grand amour.
    Boïng !
    Un bleu de plus au nuancier.
    En plein dans la dignité.
    Qui aime bien châtaigne bien.
    Badaboum !
    On l’a entendu chez la concierge.
    Ça ressortira au repas de Noël.
    Le retour en voiture sera silencieux.
    Pif, paf, et même pouf.
    Rien de personnel. Enfin, un peu.
    Une carte de vœux en moins.
remarks_killed =
    Un fantôme de plus pour hanter le frigo.
    Une minute de silence. Bon, une seconde.
    Six pieds sous terre, calme, sans vis-à-vis.
    Ses rancunes iront à ses héritiers.
    Les vers organisent un pot d’accueil.
    Ça fera quelqu’un pour aller chercher les chips.
    Belle promotion : une place dans le public.
    Au menu : pissenlits, côté racine.
    Au moins, la pierre tombale est jolie.
    Son chapeau a la douleur de vous faire part…
remarks_turned =
    Un peu trop fort ! Maintenant ça a faim, et ça ne rate jamais.
    Même chapeau, nouvel appétit. Un zombie ne rate jamais.
    Le cimetière affichait complet. Un zombie ne rate jamais !
    Un zombie ne rate jamais, et chaque victime le renforce.
    De retour, le teint vert, et plus un seul raté.
    La mort n’a pas pris. Un zombie ne rate jamais !
remarks_destroyed =
    À remonter soi-même. Notice non fournie.
    Voilà qui fera du bien aux rosiers.
    On ne meurt que deux fois.
    Hop, sous le tapis.
    Et cette fois, on ne se relève pas.
    Qui a la pelle et la balayette ?
    Repose en pièces.
    Il n’y aura pas de rappel.

wins = { $player ->
    [you] Tu gagnes !
   *[other] { $player } gagne !
}
stand_in_wins = { $player ->
    [you] La { $personality } gagne à ta place !
   *[other] La { $personality } gagne pour { $player } !
}
substitute_wins = { $substitute } gagne, en remplaçant { $player } !
verdict_living = { $turns ->
    [one] La dernière personne debout après { $turns } tour
   *[other] La dernière personne debout après { $turns } tours
}
verdict_zombie = Le dernier zombie à peu près debout après { $turns } tours
evening_score = Victoires après { $games } parties : { $scores }
scoreboard = Victoires après { $games } parties
evening_wins = { $player } { $wins }
play_again = Rejouer
rematch_too_few = Les autres sont partis, et il faut deux joueurs. Lance une nouvelle partie pour en ajouter.
awards = Trophées
award_undead = Zombie longue durée
award_misses = Record de ratés
award_targeted = Cible favorite
award_kills = Record de victimes
award_forfeits = Pacifiste
award_dodges = Vraie anguille
award_hits = Œil de lynx
award_winners = { $players }
finishing_order = Classement
fate_winner = victoire
fate_left = abandon au tour { $turn }
fate_out = hors jeu au tour { $turn }
final_table = La table en fin de partie
story = Le récit
chart_text = L’état de tout le monde, du premier au dernier tour.
chart_label = Graphique des états. Sa version texte suit.
chart_start = Début
chart_end = Tour { $turn }
chart_in_words = Le graphique en mots
timeline = { $player } : { $changes }.
timeline_start = { $condition } au début
timeline_change = { $condition } au tour { $turn }
summary = Résumé
summary_folded = Le texte à partager
share_summary = Partager ou copier
summary_heading =
    Last One Standing : { $victory }
    { $verdict }.
summary_place = { $place }. { $player } : { $fate }, { $kills }
summary_award = { $title } : { $players }, { $reason }

help_turns_title = On attaque à tour de rôle
help_turns = Touche un joueur, puis le gros bouton. Si tu t’attaques toi-même, tu passes ton tour. La dernière personne debout gagne, vivante ou zombie.
help_turns_brawl = Touche un joueur, puis un coup. Si tu t’attaques toi-même, tu passes ton tour. La dernière personne debout gagne, vivante ou zombie.
help_die_title = Un dé caché décide
help_die = Il donne un nombre de 0 à 20. En dessous de 10, c’est raté ; à partir de 10, la cible perd autant de points de vie.
help_punches_title = Choisis ton coup
help_punch = { $punch ->
    [Jab] Il ne rate jamais et inflige la moitié du jet, arrondie au supérieur. Cela peut faire 0, mais il ne crée jamais de zombie.
   *[Swing] Il rate de 0 à 9, et sinon inflige la valeur du jet.
    [Haymaker] Elle rate de 0 à 13, et sinon inflige le double du jet. Elle crée souvent un zombie.
}
help_wide_open = Une patate ratée te laisse à découvert : aucune attaque ne peut te rater jusqu’à ton prochain tour. Les zombies ne boxent pas. Ils mordent.
help_die_brawl = Il donne un nombre de 0 à 20, et ton coup détermine les dégâts.
help_computers_title = Les ordis
personality_in_brawl = { $personality }. { $punches }
help_health_title = Les points de vie sont secrets
help_health = Tout le monde commence avec 100 points de vie. Tu ne vois qu’un mot qui décrit l’état, et un pansement par coup reçu depuis que ce mot a changé.
help_health_quick = C’est une partie rapide : tout le monde commence avec 50 points de vie. Tu ne vois qu’un mot qui décrit l’état, et un pansement par coup reçu depuis que ce mot a changé.
help_zombies_title = Frapper trop fort crée un zombie
help_zombies = Fais tomber quelqu’un sous −10, et le voilà qui se relève. Un zombie continue de jouer, ne rate jamais et inflige le jet multiplié par son nombre de victimes, au moins x1.
help_zombies_literal = Fais tomber quelqu’un sous −10, et le voilà qui se relève. Un zombie continue de jouer, ne rate jamais et inflige le jet multiplié par son nombre de victimes. Règle maison : un zombie sans victime ne fait aucun mal, il doit donc en avoir fait une de son vivant.
help_zombies_stalemate = Fais tomber quelqu’un sous −10, et le voilà qui se relève. Un zombie continue de jouer, ne rate jamais et inflige le jet multiplié par son nombre de victimes. Avec la règle maison, plus personne ne pouvait faire de dégâts : c’est donc désormais au moins x1.
help_condition = État
help_health_column = Points de vie
range_exact = { $health }
range_living = { $low } à { $high }
range_zombie = −11 à −100
range_dead = 0 à −10, ou sous −100

log_empty = Il ne s’est encore rien passé. Il faut bien que quelqu’un commence.
log_more = Voir les tours précédents
leave_title = Quelqu’un doit partir ?
leave_text = Les autres continuent. Impossible de revenir.
leave_nobody = Tu ne peux pas quitter la partie : tu n’es pas en jeu.
leave_who = Qui s’en va ?
leave_confirm = { $player ->
    [you] Quitter la partie
   *[other] { $player } quitte la partie
}
stand_in = Ou laisser un ordi continuer
hand_over = Céder la place
take_back = Reprendre la place
abandon_title = Abandonner cette partie ?
abandon_text = Personne ne gagne, et elle ne comptera pas au panthéon. C’est définitif.
abandon_evening_text = Personne ne gagne, elle ne comptera pas au panthéon, et le score de la soirée est effacé. C’est définitif.
end_evening_title = Repartir de zéro ?
end_evening_text = Le score de ces parties est effacé. « Rejouer » le conserve.
end_evening_confirm = Effacer le score
keep_playing = Continuer
abandon_confirm = Abandonner
hall_empty = Personne n’est encore célèbre. Termine une partie, et ses joueurs apparaîtront ici.
hall_name = Nom
hall_played = Jouées
hall_won = Gagnées
hall_cups = Coupes
hall_kills = Victimes
hall_turned = Zombie
hall_more = Voir plus de monde
clear_hall = Vider le panthéon
clear_hall_title = Vider le panthéon ?
clear_hall_text = Les parties, victoires et victimes de tout le monde seront oubliées. C’est définitif.
keep_it = Garder
clear_hall_confirm = Vider

sound = Son
sound_explained = Avec vibrations, si le téléphone le permet. Le mode silencieux d’un iPhone coupe aussi le son du jeu.
announcer = Commentateur
voice_label = Voix
voice_hear = Écouter
announcer_greeting = Bienvenue sur le ring !
announcer_stop = Couper le commentateur
announcer_explained = Annonce chaque coup et sa blague, avec une voix de cet appareil.
pace_label = Tours des ordis
pace = { $pace ->
   *[normal] Normal
    [fast] Rapide
    [skip] Aller à la personne suivante
}
backup_title = Garder une copie
backup_text = Un seul fichier contient la partie et toute ta progression. Utilise-le pour changer de téléphone, ou comme copie de secours : Safari efface les données d’un site après une semaine sans visite.
export = Exporter
import = Importer
import_title = Tout remplacer ?
import_game = { $turns ->
    [one] Le fichier contient une partie à { $players } joueurs, après { $turns } tour.
   *[other] Le fichier contient une partie à { $players } joueurs, après { $turns } tours.
}
import_no_game = Le fichier ne contient aucune partie.
import_text = { $game } Joueurs dans la liste : { $roster }. Au panthéon : { $people }. Échelons gagnés : { $rungs }. Ce fichier remplacera la partie, le score, la liste des joueurs, le panthéon, l’échelle et les réglages actuels. { $daily }
import_daily = Le calendrier des défis du fichier (jours joués : { $days }) remplacera aussi le tien.
import_closes_room = Cela ferme aussi ton salon, et tous les autres téléphones sont déconnectés.
import_confirm = Remplacer
import_refused = Ce fichier ne peut pas être importé. { $cause } Rien n’a changé.
set_aside_download = Télécharger le fichier illisible { $number }
set_aside_discard = Supprimer le fichier illisible { $number }
discard_title = Supprimer le fichier illisible ?
discard_text = Télécharge-le d’abord s’il peut te servir. C’est définitif.
discard_confirm = Supprimer
notice_imported = Le fichier a été importé.
notice_set_aside = Impossible d’ouvrir le fichier de sauvegarde. { $cause } Il a été mis de côté, et tu peux le télécharger dans les Réglages.
notice_unreadable = Impossible d’ouvrir le fichier de sauvegarde. { $cause } Faute de place pour une copie, rien ne sera sauvegardé tant que tu ne l’auras pas supprimé.
unreadable_download = Télécharger l’ancien fichier
unreadable_discard = Supprimer l’ancien fichier
notice_unsaved = Cette partie n’est pas sauvegardée : le stockage du navigateur est bloqué ou plein. Garde la page ouverte, ou exporte depuis les Réglages.
notice_room_unsaved = Ce salon n’est pas sauvegardé : le stockage du navigateur est bloqué ou plein. Tu peux recharger, mais garde cet onglet ouvert.
notice_too_large = Cette partie n’est pas sauvegardée et ne peut pas être exportée : la sauvegarde dépasse 5 Mo. Vide le panthéon pour faire de la place.
notice_other_tab = Un autre onglet a sauvegardé sa partie, alors que celle-ci n’est pas sauvegardée. Laquelle veux-tu garder ?
keep_this_tab = Garder celle-ci
use_other_tab = Prendre l’autre

unreadable_inaccessible = Le navigateur n’a pas pu le lire.
unreadable_daily = Ses données du défi du jour sont abîmées.
unreadable_too_large = Il dépasse 5 Mo.
unreadable_encoding = Il a été enregistré dans un encodage comme Windows-1252, qui abîmerait les noms. Enregistre-le en UTF-8, ou exporte-le à nouveau.
unreadable_empty = Il est vide.
unreadable_cut_off = Il est coupé avant la fin.
unreadable_not_json = Son JSON est invalide à la ligne { $line }, colonne { $column }.
unreadable_not_ours = Ce n’est pas une sauvegarde de Last One Standing.
unreadable_newer = Il provient d’une version plus récente du jeu (format { $version }).
unreadable_roster = Sa liste ne compte pas entre { $least } et { $most } joueurs.
unreadable_game_damaged = La partie qu’il contient est incomplète ou endommagée.
unreadable_game_too_long = La partie qu’il contient dépasse 100 000 tours.
unreadable_game_setup = La partie qu’il contient a des joueurs ou des règles impossibles.
unreadable_game_move = La partie qu’il contient est impossible : le coup { $number } enfreint les règles.
field_missing = Son champ « { $field } » est manquant.
field_unknown = Il contient un champ « { $field } » que ce jeu ne connaît pas.
field_not_a_number = Son champ « { $field } » devrait être un nombre entier de 0 à { $most }.
field_repeated = À la ligne { $line }, colonne { $column }, un champ apparaît deux fois.
field_not_text = Son champ « { $field } » devrait être du texte.
field_not_a_flag = Son champ « { $field } » devrait valoir true ou false.
field_not_a_list = Son champ « { $field } » devrait être une liste.
field_not_an_object = Son champ « { $field } » devrait être un groupe de champs.
field_not_a_choice = Son champ « { $field } » a une valeur que ce jeu ne connaît pas.

## Showdown

showdown = Duel
showdown_explained = Tout le monde joue en même temps. Bluffe !
showdown_recommended = Idéal en salon
showdown_length = Environ { $rounds } rounds, soit { $minutes } min
move_name = { $throw ->
   *[jab] Direct
    [smash] Massue
    [counter] Riposte
}
pick_beats = bat { $beaten }
pick_guessing = c’est mon pari
pick_heading = { $player ->
    [you] À toi de choisir
   *[other] À { $player } de choisir
}
pick_hint = Touche un joueur, puis un coup. La Riposte se joue sans cible.
pick_target = Direct ou Massue sur { $target }, ou Riposte.
pick_made = Tu as choisi
pick_show = Afficher
pick_hide = Masquer
pick_change = Changer pour { $player }
pick_for = Choisir pour { $player }
pick_change_hint = Choisis à nouveau pour changer.
pick_at = { $target ->
    [you] { $throw } sur toi
   *[other] { $throw } sur { $target }
}
pick_guess = { $target ->
    [you] Pari sur toi : { $throw }
   *[other] Pari sur { $target } : { $throw }
}
no_guess = Pas de pari
picks_are_in = Les jeux sont faits !
waiting_for_one = { $player ->
    [you] On t’attend
   *[other] On attend { $player }
}
waiting_for_many = { $count ->
    [one] On attend { $count } joueur
   *[other] On attend { $count } joueurs
}
has_picked = a choisi
cover_pass = Passe l’appareil à { $player }
cover_hint = Les autres, regardez ailleurs.
cover_ready = Je suis { $player }
cover_show_hint = Pose cet appareil à la vue de tout le monde.
cover_show = Montrer le round
pick_changed = Choix modifié
pick_keep = Garder
skip_show = Passer la scène
ghost_heading = { $player ->
    [you] Hante quelqu’un
   *[other] { $player } hante quelqu’un
}
ghost_target = Que va jouer { $target } ?
ghost_rising = { $guesses ->
    [one] Encore un pari gagné d’ici le round { $round }, et tu te relèves si la partie continue.
   *[other] { $guesses } paris gagnés d’ici le round { $round }, et tu te relèves si la partie continue.
}
ghost_time = Quand les vivants auront choisi, tu auras { $seconds } secondes.
ghost_hurry = Parie vite ! Les fantômes ont { $seconds } secondes.
ghost_no_rising = Tu ne peux plus te relever, mais un pari gagné effraie toujours.
slip_no_card = Touche d’abord la carte d’un joueur.
slip_own_card_showdown = C’est toi ! Touche quelqu’un d’autre.
slip_handed_back = { $player } a quitté la partie. Choisis à nouveau.
showdown_opening = Lis dans leur jeu, et cache le tien.
lesson_done = Compris
triangle_beats = { $throw } bat { $beaten }
triangle_why = { $throw ->
   *[jab] Il se glisse derrière le bouclier et frappe fort.
    [smash] Elle frappe fort, et les Directs rebondissent sur toi.
    [counter] Elle renvoie toutes les Massues. Si personne ne t’attaque, tu tombes.
}
round_number = Round { $round }
round_past = Au round { $round }
announce_round = Round { $round } : fais ton choix.
stakes_now = Dégâts x{ $times }
stakes_rise = { $times ->
    [2] Dès le prochain round, chaque coup compte double.
   *[other] Dès le prochain round, chaque coup compte triple, et aucun fantôme ne se relève.
}
aims_most = { $player ->
    [you] Tu es la cible de { $count } joueurs !
   *[other] Vous êtes { $count } à viser { $player } !
}
standoff_one = { $reader ->
    [attacker] Tu fonces sur { $target } !
    [target] { $attacker } fonce sur toi !
   *[other] { $attacker } fonce sur { $target } !
}
standoff_duel = Face à face…
meanwhile = Pendant ce temps…
all_facts = Tout voir
aims_none = Personne n’attaque personne !
strike_light = { $reader ->
    [attacker] Tu colles un Direct à { $target } : coup léger.
    [target] { $attacker } te colle un Direct : coup léger.
   *[other] { $attacker } colle un Direct à { $target } : coup léger.
}
strike_through = { $reader ->
    [attacker] { $target } tente une Riposte, mais ton Direct passe : coup lourd.
    [target] { $attacker } déjoue ta Riposte d’un Direct : coup lourd.
   *[other] { $target } tente une Riposte, mais { $attacker } place un Direct : coup lourd.
}
strike_smash = { $reader ->
    [attacker] Tu abats ta Massue sur { $target } : coup lourd.
    [target] { $attacker } abat sa Massue sur toi : coup lourd.
   *[other] { $attacker } abat sa Massue sur { $target } : coup lourd.
}
strike_bounced = { $reader ->
    [attacker] Ton Direct rebondit sur { $target }.
    [target] { $attacker } voit son Direct rebondir sur toi.
   *[other] { $attacker } voit son Direct rebondir sur { $target }.
}
strike_came_back = { $reader ->
    [attacker] { $target } riposte, et ta Massue te revient dessus.
    [target] Tu ripostes, et { $attacker } se prend sa propre Massue.
   *[other] { $target } riposte, et { $attacker } se prend sa propre Massue.
}
strike_toppled = { $player ->
    [you] Tu ripostes dans le vide, et tu tombes.
   *[other] { $player } riposte dans le vide, et tombe.
}
strike_spooked_by_you = { $others ->
    [0] Tu fais une peur bleue à { $player }.
   *[other] Tu fais une peur bleue à { $player }, avec { $ghosts }.
}
strike_spooked = { $player ->
    [you] Tu as une peur bleue, signée { $ghosts }.
   *[other] { $player } a une peur bleue, signée { $ghosts }.
}
guess_wrong = { $player ->
    [you] Tu perds ton pari sur { $target }.
   *[other] { $player } perd son pari sur { $target }.
}
guess_none = { $player ->
    [you] Tu n’as pas parié.
   *[other] { $player } n’a pas parié.
}
guess_missed = { $player ->
    [you] Le temps s’est écoulé avant ton pari.
   *[other] Le temps s’est écoulé avant le pari de { $player }.
}
rising_too_late = { $player ->
    [you] Tu as vu juste, mais personne ne se relève une fois la partie finie.
   *[other] { $player } a vu juste, mais personne ne se relève une fois la partie finie.
}
fate_worse = { $player ->
    [you] Ton état devient { $condition }.
   *[other] { $player } : l’état devient { $condition }.
}
fate_same = { $player ->
    [you] Ton état reste { $condition }.
   *[other] { $player } : l’état reste { $condition }.
}
fate_same_zombie = { $player ->
    [you] Tu es toujours zombie.
   *[other] { $player } est toujours zombie.
}
fate_turned = { $player ->
    [you] Te voilà zombie, et toujours en jeu !
   *[other] { $player } est désormais zombie, et toujours en jeu !
}
fate_ghost = { $player ->
    [you] Tu rends l’âme, et tu continues en fantôme.
   *[other] { $player } rend l’âme, et continue en fantôme.
}
fate_dead = { $player ->
    [you] Tu rends l’âme.
   *[other] { $player } rend l’âme.
}
fate_risen = { $player ->
    [you] Tu sors de ta tombe en zombie !
   *[other] { $player } sort de sa tombe en zombie !
}
finished_by = { $player ->
    [you] Tu reçois le coup de grâce, signé { $killers }.
   *[other] { $player } reçoit le coup de grâce, signé { $killers }.
}
all_down = Tout le monde tombe d’un coup !
gets_up = { $player ->
    [you] Tu te remets debout !
   *[other] { $player } se remet debout !
}
decay_name = { $decay ->
   *[fresh] frais
    [rotting] pourri
    [falling-apart] en lambeaux
}
fate_decayed = { $player ->
    [you] Te voilà au stade « { $decay } ».
   *[other] { $player } passe au stade « { $decay } ».
}
spotlight_word = { $scene ->
   *[caught] Renvoyé !
    [through] Ça passe !
    [smashed] Massue !
    [jabbed] Direct !
    [bounced] Rebond !
    [toppled] Patatras !
    [spooked] Bouh !
    [missed] Raté !
    [pile-on] Mêlée !
    [turned] Zombie !
    [killed] K.-O. !
    [risen] Debout !
    [up] Toujours là !
    [photo] Photo-finish !
    [stakes] Ça se corse !
}
verdict_rounds = { $rounds ->
    [one] La dernière personne debout après { $rounds } round
   *[other] La dernière personne debout après { $rounds } rounds
}
verdict_left = { $player ->
    [you] La partie a pris fin à ton départ
   *[other] La partie a pris fin quand { $player } a abandonné
}
fate_left_round = abandon au round { $round }
fate_out_round = hors jeu au round { $round }
chart_text_rounds = L’état de tout le monde, du premier au dernier round.
timeline_change_round = { $condition } au round { $round }
import_showdown = Le fichier contient un Duel à { $players } joueurs, au round { $round }.
award_reads = Télépathe
award_catches = Retour à l’envoyeur
award_foils = Impénétrable
award_guesses = Esprit frappeur
award_read = Livre ouvert
count_reads = { $count ->
    [one] { $count } coup bien vu
   *[other] { $count } coups bien vus
}
count_catches = { $count ->
    [one] { $count } Massue renvoyée
   *[other] { $count } Massues renvoyées
}
count_foils = { $count ->
    [one] { $count } attaque déjouée
   *[other] { $count } attaques déjouées
}
count_guesses = { $count ->
    [one] { $count } pari gagné
   *[other] { $count } paris gagnés
}
count_read = { $count ->
    [one] { $count } coup téléphoné
   *[other] { $count } coups téléphonés
}
primer_showdown_pick = Tout le monde choisit une cible et un coup, en secret.
primer_showdown_triangle = Massue bat Direct, Riposte bat Massue, Direct bat Riposte.
primer_showdown_ghosts = Les morts hantent les autres, et peuvent se relever.
help_showdown_title = Tout le monde joue en même temps
help_showdown = À chaque round, touche en secret un joueur puis Direct ou Massue, ou touche seulement Riposte. Ce qui compte, c’est le coup choisi par ta cible, peu importe qui elle vise. La dernière personne debout gagne.
help_showdown_damage_title = Coups légers et coups lourds
help_showdown_damage = Un coup léger inflige un jet caché de 0 à 20, et un coup lourd 20 de plus. Direct contre Direct, c’est léger, et Massue contre Massue, c’est lourd. Les coups comptent double dès le round 5, et triple dès le round 9. Si les derniers en jeu tombent ensemble, la personne qui a le plus de points de vie gagne.
help_showdown_zombies = Tout ce que tu encaisses dans un round s’additionne : une attaque à plusieurs te fait donc souvent tomber sous −10, et crée un zombie. Ses Directs et ses Massues sont multipliés par son nombre de victimes, de x1 à x3.
help_ghosts_title = Les morts jouent encore
help_ghosts = Un fantôme touche un joueur et parie sur son coup. Un pari gagné effraie la cible et lui inflige un jet. Au deuxième pari gagné, au plus tard au round 8, le fantôme se relève en zombie, une seule fois.
personality_showdown = { $personality ->
   *[Wildcard] Girouette : n’importe quel coup, sur n’importe qui
    [Bully] Brute : surtout la Massue, sur qui va le plus mal
    [Avenger] Furie : rend la pareille à qui vient de l’attaquer
    [Tactician] Grosse tête : apprend tes habitudes
}
remarks_many_jabs =
    Le grand bal des pichenettes.
    On se bat avec le petit doigt en l’air.
    C’est de la nouvelle cuisine : petites portions.
    Les moustiques crient au plagiat.
    Doucement, le petit dort.
remarks_many_smashes =
    Que des arguments massue.
    La dentelle, ce sera pour une autre fois.
    Le voisin demande quand finissent les travaux.
    Cro-Magnon serait fier.
    Adieu, la caution.
remarks_many_counters =
    La confiance règne.
    Formation tortue !
    On a reconstruit la ligne Maginot.
    Après vous. Non, après vous.
    Ceinture, bretelles et bouclier.
remarks_heavy =
    Même la photo d’identité a un bleu.
    La petite souris va louer un camion.
    Retour aux réglages d’usine.
    Façon puzzle, mille pièces.
    Cette bosse aura son refuge de montagne.
    L’ostéopathe s’achète un bateau.
remarks_bounced =
    Dzoïng.
    Autant chatouiller un menhir.
    Coup refusé : il manque un justificatif.
    Tiens, il pleut ?
    Les phalanges posent un arrêt maladie.
remarks_toppled =
    Parquet 1, prudence 0.
    Même ses ennemis lui posent un lapin.
    Chute sans contact : carton jaune.
    Newton avait pourtant prévenu.
    En attendant Godot, mais par terre.
remarks_spooked =
    Au moins, le hoquet est passé.
    Esprit, es-tu là ? Oui, et il a tout vu.
    Ce soir, on dort avec la veilleuse.
    Nous voilà dans de beaux draps.
    Reposer en paix, c’était facultatif.
remarks_caught =
    L’arroseur arrosé, version massue.
    Satisfait ou renvoyé.
    Le karma livre en express.
    Tiens, tu as fait tomber ça.
    Quel but ! Contre son camp.
    C’est celui qui tape qui l’a.
remarks_zombie =
    Un peu trop fort ! Maintenant ça a faim.
    Même chapeau, nouvel appétit.
    Le cimetière affichait complet.
    De retour, le teint vert et la rancune tenace.
    La mort n’a pas pris.
remarks_ghost =
    Direction la boîte à biscuits, pour la hanter.
    Le pas est déjà plus léger.
    Désormais en version transparente.
    Son chapeau lui survit.
    Qu’on apporte un drap.
remarks_risen =
    C’était une fausse sortie.
    Rendez l’héritage.
    Il n’y avait pas de réseau, en bas.
    Encore une tournée d’adieux.
    Vous en faites, une tête d’enterrement.
remarks_photo_finish =
    Il a fallu la vidéo. Et le légiste.
    Tombera bien qui tombera le dernier.
    Ça s’est joué à un poil de moustache.
    Le tour d’honneur se fera en brancard.
    Pour une fois, le retard a payé.
cup_label = Nombre de parties
one_game = Une partie
cup_of = Coupe en { $games }
cup_length = { $games } parties, soit environ { $minutes } min
cup_progress = Partie { $game }/{ $games }, round { $round }
cup_game = Partie { $game } sur { $games }
twist_name = { $twist ->
   *[none] Sans variante
    [bounty] Mise à prix
    [undead] Nuit des morts
    [hunt] Chasse
    [partners] Duos
}
intro_plain = Bats le coup de quelqu’un : 1 point. Gagne la partie : 5.
intro_bounty = { $player ->
    [you] Ta tête est mise à prix : battre ton coup rapporte 2 points.
   *[other] Battre le coup de { $player } rapporte 2 points.
}
intro_undead = Tout le monde commence en zombie, alors ça va vite.
intro_hunt = Chasse la personne juste devant toi : battre son coup rapporte 2 points.
intro_hunt_yours = Tu chasses { $quarry } : battre son coup rapporte 2 points. { $hunter } te chasse.
intro_partners = Combat en duos : si toi ou ton binôme gagnez, vous marquez 5 points par tête.
intro_partners_yours = Tu fais équipe avec { $player } : une victoire du duo vous rapporte 5 points par tête.
intro_partners_alone = Tu es en tête, alors tu affrontes les duos en solo.
skip_intro = Passer
role_bounty = Prime
role_quarry = Ta proie
role_hunter = Te chasse
role_partner = Ton binôme
role_hunts = Chasse { $player }
role_with = Avec { $player }
slip_partner = { $player } est ton binôme. Touche quelqu’un d’autre.
count_points = { $count ->
    [one] { $count } point
   *[other] { $count } points
}
scored = { $player ->
    [you] Tu as vu venir { $target } : +{ $points }
   *[other] { $player } a vu venir { $target } : +{ $points }
}
ghost_rising_cup = Chaque pari gagné rapporte. Encore { $guesses } d’ici le round { $round }, et tu te relèves si la partie continue.
ghost_no_rising_cup = Tu ne peux plus te relever, mais chaque pari gagné rapporte.
pair_wins = { $first } et { $second } gagnent !
standings = Classement
standing_leads = Tu es en tête, avec { $points }.
standing_shares = Tu partages la première place, avec { $points }.
standing_behind = Ta place : { $place } sur { $players }, à { $gap } de la tête.
standing_final = Ta place : { $place } sur { $players }, avec { $points }.
cup_leaders = En tête : { $players }, avec { $points }.
next_game = Suivante
cup_won = { $player ->
    [you] Tu gagnes la Coupe !
   *[other] { $player } gagne la Coupe !
}
cup_shared = La Coupe est partagée : { $players } !
story_comeback = { $player ->
    [you] Tu as comblé un retard de { $gap }.
   *[other] { $player } a comblé un retard de { $gap }.
}
story_wire_to_wire = { $player ->
    [you] Tu as mené de bout en bout.
   *[other] { $player } a mené de bout en bout.
}
story_tie_break = Égalité aux points : les victoires ont tranché.
story_reader = Meilleur flair : { $players }, avec { $reads }.
story_pair = Le duo invaincu : { $first } et { $second }.
cup_summary_heading = Last One Standing : { $verdict }
cup_summary_place = { $place }. { $player } : { $points }
end_cup = Arrêter la Coupe
end_cup_title = Arrêter la Coupe avant la fin ?
end_cup_text = Personne ne remporte le titre. Les parties terminées comptent toujours au panthéon.
cup_ended = La Coupe a été écourtée
replay = Recommencer la partie
replay_title = Recommencer cette partie ?
replay_text = Elle repart de zéro avec la même variante, et ses points sont perdus. La Coupe continue.
notice_replayed = La partie a recommencé. Les précédentes comptent toujours.
help_cup_title = La Coupe
help_cup = Trois ou cinq parties, aux points. Un round rapporte 1 point si tu vois venir quelqu’un : Massue sur son Direct, Direct sur sa Riposte, Riposte sur sa Massue, ou pari gagné en fantôme. Gagner une partie en rapporte 5. La Coupe va à qui a le plus de points, puis le plus de victoires. Chaque partie après la première a sa variante.
help_bounty = Voir venir la personne en tête rapporte 2 points.

## The Daily

daily = Défi du jour
daily_numbered = Défi du jour n° { $number }
daily_heading = Last One Standing · Défi du jour n° { $number }
daily_goal = Devine les manies des trois masques en un minimum de rounds, et reste en vie jusque-là.
daily_today = Défi n° { $number } · compte pour aujourd’hui
daily_other_day = Défi n° { $number } · compte pour ce jour-là seul
daily_practice = Défi n° { $number } · entraînement
daily_score = Score { $score } · par { $par }
daily_go_to_today = Aujourd’hui
daily_give_up = Renoncer
daily_finish = Terminer le défi n° { $number }
grid_label = Les coups de chaque round
grid_ghost = fantôme
grid_hit = { $pick }, a subi des dégâts
grid_key = Un coin rouge indique qui a subi des dégâts, et un anneau, la cible de ton attaque.
case_title = { $player } : quelle manie ?
case_open = Deviner
case_missed = Raté
case_help = Touche une manie pour la rayer. Une mauvaise réponse ajoute { $rounds } à ton score.
case_help_last = C’est ta dernière réponse pour ce masque. Toute manie qui colle à tout ce qu’il a fait est acceptée.
case_name = Choisir
case_right = Oui !
case_wrong = Non : +{ $rounds }
daily_last_names = Le combat est fini. Il te reste une dernière réponse par masque.
daily_unmask_all = Renoncer et les démasquer
daily_solved = Résolu en { $score } (par { $par })
daily_unsolved = Manies trouvées : { $named } sur 3 (par { $par })
unmasked_named = tu as dit { $habit }
daily_help = Un Duel par jour, le même pour tout le monde. Chacun de tes trois adversaires masqués choisit son coup selon l’une de ces manies. Devine les trois en un minimum de rounds. Ton premier essai terminé compte.
daily_help_aims = Chaque adversaire attaque le joueur suivant autour de la table. En fantôme, il parie que tu rejoueras ton dernier coup.
daily_won = { $rounds ->
    [one] Victoire en { $rounds } round
   *[other] Victoire en { $rounds } rounds
}
daily_lost = { $rounds ->
    [one] Défaite après { $rounds } round
   *[other] Défaite après { $rounds } rounds
}
daily_unmasked = Défi du jour n° { $number } : les masques tombent.
daily_was_practice = C’était un entraînement. C’est ton premier essai qui se partage.
daily_practise = S’entraîner
daily_close = Quitter le défi
mark_won = Tu as touché sans subir de dégâts.
mark_even = Tu as touché et subi des dégâts, ou ni l’un ni l’autre.
mark_lost = Tu as subi des dégâts sans toucher personne.
mark_ghost = Tu étais un fantôme.
daily_scoring = Ton score, c’est ton nombre de rounds, plus { $rounds } par mauvaise réponse.
daily_total_solved = Résolus : { $days }
daily_total_par = Dans le par : { $days }
month_earlier = Mois précédent
month_later = Mois suivant
daily_streak = Série : { $days }
daily_day = { $result ->
    [par] résolu dans le par
    [solved] résolu
    [unsolved] non résolu
    [won] gagné
   *[lost] perdu
}
habit_name = { $habit ->
   *[clockwork] Horloge
    [rewind] Marche arrière
    [double-take] Doublé
    [seesaw] Balançoire
    [stubborn] Tête de mule
    [copycat] Copieur
    [echo] Écho
    [one-up] Petit malin
    [pushover] Bonne poire
    [hot-hand] Main chaude
    [grudge] Rancune
    [flinch] Froussard
}
habit_tell = { $habit ->
   *[clockwork] enchaîne Direct, Massue, Riposte
    [rewind] enchaîne Riposte, Massue, Direct
    [double-take] enchaîne Direct, Massue, Riposte, deux fois chacun
    [seesaw] alterne Direct et Massue
    [stubborn] ne change jamais de coup
    [copycat] joue ton dernier coup
    [echo] joue ton avant-dernier coup
    [one-up] joue ce qui bat ton dernier coup
    [pushover] joue ce qui perd contre ton dernier coup
    [hot-hand] rejoue un coup qui a touché, sinon joue ce qui bat ce coup
    [grudge] joue ce qui bat la dernière attaque subie
    [flinch] joue Riposte après des dégâts, sinon Direct
}
