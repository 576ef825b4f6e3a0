### Every word that a player reads or hears.
###
### An argument that names a player, such as $player, selects the variant [you] when that player is
### the one reading. $reader says which of two players is reading, if either is. Nothing says
### whether a player is a man or a woman, so no sentence may depend on it.

## The shell: the page before the game has started, or after it has stopped

# This language's name for itself, and ltr or rtl.
shell_language = English
shell_direction = ltr
shell_tagline = Attack your friends, on one phone or many. The last one standing wins.
# The page uses only the English of this one and of shell_no_scripts, since no script shows them.
shell_description = A party game for one phone or everyone’s. Attack each other, and mind the zombies. The last one standing wins.
shell_loading = Waking the dead…
shell_retry = Try again
shell_no_scripts = This game needs JavaScript, which is turned off. Turn it on for this page.
shell_no_webassembly = This game needs WebAssembly, which this browser lacks or has turned off. On an iPhone in Lockdown Mode, make an exception for this site.
shell_download_failed = The game did not load: one of its files is missing or cut off, or this browser is too old to run it. Check your connection.
shell_slow = The game is taking a long time to download. You can keep waiting.
shell_crashed = Something went wrong and the game had to stop.
shell_crashed_saved = Something went wrong and the game had to stop. Your game is saved as of the last turn.

## Names of things

# The name on the person's own card in a solo game.
solo_name = You
# The condition words, from best to worst, then a player who has left the game. Each stands alone
# on a small card, and in the verdicts below.
status = { $status ->
    [excellent] excellent
    [very-good] very good
    [good] good
    [average] average
    [poor] poor
    [very-poor] very poor
    [terrible] terrible
    [critical] critical
    [zombie] zombie
    [dead] dead
   *[left] left
}
figure_name = { $figure ->
    [Viking] Viking
    [Witch] Witch
    [Pirate] Pirate
    [Cat] Cat
    [Chef] Chef
    [Knight] Knight
    [Granny] Granny
    [Frog] Frog
    [Cowpoke] Cowpoke
    [Astronaut] Astronaut
    [Jester] Jester
   *[Rabbit] Rabbit
}
# A figure in its second and third outfits. The figure comes first, and the short numeral after a space.
character_second = { $figure } II
character_third = { $figure } III
personality_name = { $personality ->
   *[Wildcard] Wildcard
    [Bully] Bully
    [Avenger] Avenger
    [Tactician] Tactician
}
personality_described = { $personality ->
   *[Wildcard] Wildcard: attacks anyone at all
    [Bully] Bully: picks on whoever is worst off
    [Avenger] Avenger: hits back at its last attacker
    [Tactician] Tactician: works out the odds
}
punch_name = { $punch ->
    [Jab] Jab
   *[Swing] Swing
    [Haymaker] Haymaker
}
classic = Classic
brawl = Brawl
personality_punches = { $personality ->
   *[Wildcard] It throws any punch at random.
    [Bully] It always throws a Haymaker.
    [Avenger] It returns the last punch thrown at it, or else a Swing.
    [Tactician] It throws the punch with the best odds.
}
just_name = { $player }
# Joins the items of any list.
list = { $first }, { $rest }
count_turns = { $count ->
    [one] { $count } turn
   *[other] { $count } turns
}
count_misses = { $count ->
    [one] { $count } miss
   *[other] { $count } misses
}
# Attacks that were aimed at a player.
count_attacks = { $count ->
    [one] { $count } attack
   *[other] { $count } attacks
}
count_kills = { $count ->
    [one] { $count } kill
   *[other] { $count } kills
}
count_forfeits = { $count ->
    [one] { $count } forfeit
   *[other] { $count } forfeits
}
count_dodges = { $count ->
    [one] { $count } dodge
   *[other] { $count } dodges
}
count_wins = { $count ->
    [one] { $count } win
   *[other] { $count } wins
}
count_hits = { $count ->
    [one] { $count } hit
   *[other] { $count } hits
}

## Buttons on every screen

title = Last One Standing
title_your_turn = ▶ Your turn! · Last One Standing
toolbar = Toolbar
menu = Menu
language = Language
notice_language_loading = Downloading that language…
notice_language_missing = That language did not download. Check the connection and try again.
full_screen = Full screen
back = Back
options = Options
new_game = New game
leave = Leave
log = Log
hall_of_fame = Hall of fame
how_to_play = How to play
mute = Mute
unmute = Unmute
settings = Settings
close = Close
cancel = Cancel
dismiss = Dismiss
share = Share
copy = Copy
copied = Copied. Paste it anywhere.
copy_by_hand = This browser cannot share or copy it. Select the text and copy it yourself.

## The lobby

# The first screen's three ways to play: each a short title, and a few words beside it.
door_party = A party
door_party_explained = a phone each
door_one_device = One device
door_one_device_explained = pass it round
door_choose_players = Choose the players
door_alone = On your own
door_alone_explained = against computers
lobby_title = Who’s playing?
play_solo = Play solo
player_count = Number of players
one_fewer = One fewer
one_more = One more
player_name = Player { $number } name
change_character = Change character { $number }: { $character }
played_by = Seat { $number } is played by
played_by_person = A person
played_by_computer = Computer { $personality }
move_up = Move player { $number } up
move_down = Move player { $number } down
remove_player = Remove player { $number }
removed = { $player } was removed.
# $players lists the names that a pasted list wrote over.
replaced = The list replaced { $players }.
undo = Undo
add_player = Add player
add_computer = Add computer
shuffle = Shuffle
rules_label = Rules
classic_explained = Mostly luck: pick a target, and the die decides.
# Beside a game's name.
about_minutes = about { $minutes } min
brawl_explained = Pick a target, then how hard to punch.
quick_game = Quick game
quick_game_explained = Everyone starts at half health.
more_rules = { $on ->
    [0] More rules
   *[other] More rules ({ $on } on)
}
literal_zombies = Zombies need a kill before they can hurt
literal_zombies_explained = Their roll is multiplied by their kills, even by 0.
game_length = About { $turns } turns, or { $minutes } minutes
start_game = Start game
character_title = Choose a character
colour = Colour
colour_name = { $outfit ->
    [0] Original colours
    [1] Gold and red
   *[2] Purple and blue
}
character_swap = Swap with { $player }
notice_names_left_out = The table is full. Names in the list that found no seat: { $count }.
problem_count = Enter a whole number of players from { $least } to { $most }.
problem_name_blank = Type a name: this one is blank.
problem_name_long = That name is too long: { $most } characters at most.
problem_name_large = That name is too long to store: 1 KB at most.
problem_name_control = A name cannot hold tabs, line breaks or other control characters.
problem_name_duplicate = Player { $number } already has the same name. Choose another.

## The solo ladder

ladder = The ladder
ladder_progress = The ladder: { $won } of { $rungs } won
rung_name = { $rung ->
    [merry-go-round] Merry-Go-Round
    [heavy-hands] Heavy Hands
    [double-act] Double Act
    [poker-face] Poker Face
    [ghost-train] Ghost Train
    [full-house] Full House
    [first-blood] First Blood
    [three-punches] Three Punches
    [wide-open] Wide Open
    [clean-finish] Clean Finish
    [tit-for-tat] Tit for Tat
    [playground] The Playground
    [feud] The Feud
    [mind-game] Mind Game
    [free-for-all] Free-for-All
    [family-dinner] Family Dinner
    [graveyard-shift] Graveyard Shift
   *[last-one-standing] Last One Standing
}
rung_lesson = { $rung ->
    [merry-go-round] Its moves go round in a circle. Throw what beats the next one.
    [heavy-hands] A Bully loves to Smash, and a Counter sends that back.
    [double-act] One alternates, and the other copies you. Read them both.
    [poker-face] The Tactician learns your habits, so have none.
    [ghost-train] If you fall, guess right twice and you rise again.
    [full-house] Counter when they are coming for you, and strike when they are not.
    [first-blood] Watch the condition: it is your only clue to health.
    [three-punches] Your Haymaker hits hardest, but a miss leaves you wide open.
    [wide-open] Punish a missed Haymaker: your reply cannot miss.
    [clean-finish] Finish with a Jab and you never raise a zombie.
    [tit-for-tat] An Avenger throws your own punch back at you.
    [playground] Stay healthier than someone, and Bullies leave you alone.
    [feud] Stay out of the way while Avengers fight each other.
    [mind-game] Count the hits you land, as the Tactician does.
    [free-for-all] Aim your Haymakers at whoever is wide open.
    [family-dinner] Learn each habit before you pick a fight.
    [graveyard-shift] Your kills make you a deadlier zombie.
   *[last-one-standing] Use everything you know: they all work out the odds.
}
rung_numbered = { $number }. { $name }
rung_standing = { $rules } · { $standing }
rung_won = { $tries ->
    [1] Won at the first try
   *[other] Won in { $tries } tries
}
rung_next = { $tries ->
    [0] Up next
    [one] Up next, after { $tries } try
   *[other] Up next, after { $tries } tries
}
rung_locked = Not reached yet
rung_onward = On to { $rung }
try_again = Try again
ladder_top_title = Top of the ladder!
ladder_top = You beat all { $rungs } tables, in { $tries } games. Nobody is left to stand up to you. Any rung will give you a rematch.

## Rooms

room = Room
open_room = Open a room
join_room = Join a room
relay_privacy = Rooms use public relays, which see your IP address.
room_code = Room code
your_name = Your name
join = Join
just_watch = Just watch
joining = Looking for the room…
joining_waiting = Waiting for the host, who may be in another app. You will get in as soon as they are back.
joining_no_answer = Waiting for the host. Check the code meanwhile: if it is right, you will get in as soon as they are back.
joining_kept_waiting = The room is locked. Whoever runs it has been asked to give you your place back.
joining_no_relay = No relay is in reach. Check the connection. This page keeps trying.
versions_differ = The versions differ
host_is_older = The host has an older version of the game. Ask them to reload their page.
host_is_newer = The host has a newer version of the game. This page is updating. If that lasts, open the host’s link.
host_away_advice = Ask them to open the game again. Play goes on when they do.
host_away_soon = Ask them to open the game again. After half a minute, a player can take over.
# This device becomes the room's host.
carry_on = Carry on here
carry_on_in_game = You can take over. The score stays, and this game will start again.
carry_on_between_games = You can take over. The people, the score and the code stay.
# $players lists one to three names.
carry_on_others = Who can take over: { $players }. You will follow with no tap.
notice_now_hosting = This device hosts the room now. Keep the page open.
notice_succeeded = Another device carried the room on while you were away. You are now its guest.
notice_handed_over = The room has its new host, and goes on without you.
# In the host's menu.
hand_over_or_close = Hand over or close the room
hand_room_over = Hand the room to { $player }
hand_room_between_games = The others can go on without you, with the same code and score.
hand_room_in_game = The others can go on without you, with the same code and score. This game will start again.
or_close_room = Or close it
remove_watchers = Remove the watchers
relay_check = Check the connection
relay_check_text = A message goes through each relay and back. Rooms need one that works.
relay_check_none = No relay works from here. Try another network, or play on one device.
relay_check_again = Check again
# Each stands under a relay's address. The numbers are milliseconds.
relay_trying = Trying…
relay_works = Works: connected in { $connecting } ms, and the message came back in { $round_trip } ms.
relay_unreachable = Could not connect.
relay_silent = Connected, but the message did not come back.
switch_room_host = That room has let you in. Going there closes your own room.
switch_room_guest = That room has let you in. Going there takes you out of this room and its game.
stay_in_room = Stay here
switch_room = Change rooms
room_title_host = Your room is open
room_title_guest = You’re in, { $player }!
room_title_watcher = You’re watching
waiting_for_start = The host starts the game when everyone is in.
captain_starts = { $player ->
    [you] You are the captain: you choose the game and start it.
   *[other] { $player } is the captain, and starts the game.
}
invitation = Scan this, or tap “Join a room” and type the code.
invitation_code_only = Open the game on another phone, tap “Join a room” and type the code.
qr_code = QR code of the room’s link
share_link = Share the link
room_players = { $count ->
    [0] Nobody has joined yet
    [one] { $count } player
   *[other] { $count } players
}
watchers = Watching: { $count }
member_you = You
member_away = Away
member_captain = Captain
member_notes = { $notes }
make_captain = Make { $player } captain
member_next_game = Plays in the next game
member_substitute = Playing for { $player }
member_on_this_device = On this device
member_with_host = On the host’s device
member_options = Options for { $player }
add_here_name = Name, to play on this device
take_seat = Take a seat
take_seat_host = Are you playing too?
take_seat_watcher = Play in the next game?
host_not_playing = Nobody plays on this device. It shows the game.
move_member_up = Move { $player } up
remove_member = Remove { $player }
remove_member_title = Remove this player?
remove_member_text = They leave the room, and the game if they are in it. There is no undo.
lock_room = Lock the room
lock_room_explained = Nobody new can join, watch or take a seat.
clock_label = Clock for each move
clock_choice = { $seconds ->
    [0] Off
   *[other] { $seconds } seconds
}
seconds_left = Seconds left: { $seconds }
allow_reactions = Reactions
allow_reactions_explained = Anyone can send a face to every screen.
react = React
reaction_name = { $reaction ->
   *[laugh] Laugh
    [gasp] Gasp
    [rage] Rage
    [cry] Cry
    [cheer] Cheer
    [brains] Brains
}
primer_title = Next game: { $game }
primer_classic = On your turn, pick someone to hit.
primer_brawl = Pick someone, then how hard to punch.
primer_health = Health is secret. Only a word shows.
primer_zombies = An overkill makes a zombie. The last one standing wins.
room_options = Room options
close_room = Close the room
close_room_title = Close the room?
close_room_text = Everyone else’s phone leaves. A game in progress carries on here: pass this device round.
close_room_evening_text = Everyone else’s phone leaves, and the evening’s score is dropped.
close_room_confirm = Close it
finish_on_one_device = Finish on this device
back_to_one_device = Play on one device
leave_room = Leave the room
leave_room_title = Leave the room?
leave_room_text = If you are still in the game, you leave that too. The others play on.
connection = { $state ->
   *[online] Room
    [reconnecting] Reconnecting…
    [host-away] The host is away
}
latecomer = You are watching this game, and will play in the next.
acting_away = { $player } is away
play_for = Play { $player }’s turn
hand_to_computer = Let a computer play for { $player }
give_seat_to = Give { $player }’s seat to { $newcomer }
give_seat_title = Give this seat away?
give_seat_text = { $newcomer } plays { $player }’s seat until it is given back. Kills and a win go to whoever made the move.
give_seat_confirm = Give the seat
return_seat = Give the seat back to { $player }
plays_for = { $substitute ->
    [you] You are playing for { $player }.
   *[other] { $substitute } is playing for { $player }.
}
plays_for_you = { $substitute } is playing for you.
# A short tag on the card of a seat that somebody else plays.
played_by_substitute = { $substitute } plays
notice_abandoned = The game was abandoned. Stay here for the next one.
tap_for_sound = Tap anywhere for sound, and to keep the screen on.
screen_may_lock = This browser cannot keep the screen on. If it locks, the room pauses until you are back.
claim = A new device has joined as { $player }, who is away.
claim_while_here = A new device says it is { $player }, whose old one still seems to be here.
claim_ended = That player’s own device is back. If the place is yours, join again and say so.
claim_give = Give it the seat
claim_refuse = Turn it away
claim_waiting = Waiting for the host to give you { $player }’s place. Until then you are watching.
sending = Sending…
line_up_choose = Tap a player to line up your move
line_up = { $target ->
    [you] Line up a forfeit
   *[other] Line up: attack { $target }
}
lined_up = { $target ->
    [you] Lined up: a forfeit
   *[other] Lined up: { $target }
}
lined_up_punch = Lined up: { $punch } at { $target }
line_up_cancel = Cancel the lined-up move
line_up_dropped_turned = { $player ->
    [you] You turned, so your lined-up move was dropped.
   *[other] { $player } turned, so your lined-up move was dropped.
}
line_up_dropped_out = { $player ->
    [you] You are out, so your lined-up move was dropped.
   *[other] { $player } is out, so your lined-up move was dropped.
}
other_tab_title = Your room is open in another tab
other_tab_take = Use it here
code_length = A room’s code has 12 letters and digits. Check it on the host’s screen.
code_character = A room’s code never has “{ $character }”. Check it on the host’s screen.
room_closed = The host has closed the room. Ask for a new code, or open a room of your own.
room_full = The room is full. You may still be able to watch.
room_locked = The room is locked. Ask the host to unlock it, and try again.
room_removed = You have been removed from the room.
room_replaced = Your place in the room has gone to your other device.
room_turned_away = You were not given that player’s place. You can join under another name.
room_lapsed = This device no longer has a place in the room. You can join again.
room_no_relay = No relay is in reach. Check the connection, or play on one device.
room_namesake = Somebody in the room already has that name. Is that you? If not, choose another.
join_insist = That’s me: ask for my place
room_name_taken = Somebody in the room already has that name. Choose another.
room_too_few = A game needs two players. Wait for someone to join, or add a computer.
room_unreadable_relays = This site’s list of relays, relays.json, cannot be read. Only its owner can mend that.

## A turn

players = Players
# $game counts the evening's games, and $round the times that the turn has gone round the table.
round = { $game ->
    [1] Round { $round }
   *[other] Game { $game }, round { $round }
}
players_left = { $count } left
badge_most_wins = in the lead, with { $wins }
badge_computer = { $personality } computer player
badge_multiplier = x{ $times } damage
plasters = { $count ->
    [one] { $count } hit in this condition
   *[other] { $count } hits in this condition
}
turn_heading = { $player ->
    [you] Your turn
   *[other] { $player }’s turn
}
next_up = { $player ->
    [you] You are next
   *[other] Next: { $player }
}
target_label = Player to attack
# In a field about ten letters wide.
target_placeholder = Type name
choose_target = Tap a player to attack
choosing = { $player ->
    [you] The computer is choosing for you…
   *[other] { $player } is choosing…
}
attack = { $attacker ->
    [you] Attack { $target }
   *[other] { $attacker } attacks { $target }
}
forfeit = { $player ->
    [you] Forfeit your turn
   *[other] { $player } forfeits the turn
}
# What each punch risks, in very few words, on its button.
punch_risk = { $punch ->
    [Jab] Light, never misses
   *[Swing] Solid, may miss
    [Haymaker] Huge, usually misses, opens you up
}
# The same, when the target is wide open and so cannot be missed.
punch_risk_open = { $punch ->
    [Jab] Light, raises no zombie
   *[Swing] Solid, cannot miss
    [Haymaker] Huge, cannot miss
}
wide_open = Wide open
faster = Faster
slower = Slower
skip_to = { $player ->
    [you] Skip to my turn
   *[other] Skip to { $player }
}
skip_to_end = Skip to the end
recap = { $player ->
    [you] Since your last turn
   *[other] Since { $player } last played
}
recap_round = This round
slip_blank = First tap a card, or type a name.
slip_own_card = That’s you! Tap someone else, or type your own name to forfeit.
slip_unknown = Nobody here has that name.
slip_left = { $player } has left. Choose someone else.
slip_dead = { $player } is dead. Choose someone else.
slip_turn_limit = A game cannot go past 100,000 turns.
slip_moved_on = The game moved on before that could be done.

## What happened

opening = Everyone is excellent. That will not last.
first_hint = Health is secret: you only ever see a word.
first_plaster = A plaster marks each hit that changed no word.
winding_up = { $attacker ->
    [you] You wind up…
   *[other] { $attacker } winds up…
}
final_duel = Final duel
# One short word, to be read across a room.
big_word = { $outcome ->
    [start] Fight!
    [miss] Miss
    [hit] Hit!
    [killed] K.O.!
    [turned] Zombie!
    [destroyed] Splat!
    [forfeit] Pass
    [back] Back!
   *[gone] Bye!
}
missed = { $reader ->
    [attacker] You missed { $target }: { $result }
    [target] { $attacker } missed you: { $result }
   *[other] { $attacker } missed { $target }: { $result }
}
hit = { $reader ->
    [attacker] You hit { $target }: { $result }
    [target] { $attacker } hit you: { $result }
   *[other] { $attacker } hit { $target }: { $result }
}
killed = { $reader ->
    [attacker] You killed { $target }: { $result }
    [target] { $attacker } killed you: { $result }
   *[other] { $attacker } killed { $target }: { $result }
}
turned = { $reader ->
    [attacker] You hit { $target } too hard: { $result }
    [target] { $attacker } hit you too hard: { $result }
   *[other] { $attacker } hit { $target } too hard: { $result }
}
destroyed = { $reader ->
    [attacker] You destroyed { $target }: { $result }
    [target] { $attacker } destroyed you: { $result }
   *[other] { $attacker } destroyed { $target }: { $result }
}
jab_hit = { $reader ->
    [attacker] You jabbed { $target }: { $result }
    [target] { $attacker } jabbed you: { $result }
   *[other] { $attacker } jabbed { $target }: { $result }
}
swing_hit = { $reader ->
    [attacker] You landed a swing on { $target }: { $result }
    [target] { $attacker } landed a swing on you: { $result }
   *[other] { $attacker } landed a swing on { $target }: { $result }
}
swing_missed = { $reader ->
    [attacker] You swung at { $target } and missed: { $result }
    [target] { $attacker } swung at you and missed: { $result }
   *[other] { $attacker } swung at { $target } and missed: { $result }
}
haymaker_hit = { $reader ->
    [attacker] You landed a haymaker on { $target }: { $result }
    [target] { $attacker } landed a haymaker on you: { $result }
   *[other] { $attacker } landed a haymaker on { $target }: { $result }
}
haymaker_missed = { $reader ->
    [attacker] You threw a haymaker at { $target } and missed: { $result } You are wide open!
    [target] { $attacker } threw a haymaker at you and missed: { $result } { $attacker } is wide open!
   *[other] { $attacker } threw a haymaker at { $target } and missed: { $result } { $attacker } is wide open!
}
# The verdicts that follow the colon above. $condition is the target's condition after the turn.
result_worse = now { $condition }.
result_hurt = hurt, but still { $condition }.
result_hurt_zombie = hurt, but still a { $condition }.
# After a miss, and after a hit that may have dealt nothing, so these must not say that it hurt.
result_same = still { $condition }.
result_same_zombie = still a { $condition }.
result_harmless = no harm done, still { $condition }.
result_out = { $condition }, and out of the game.
result_turned = now a { $condition }, and still playing!
forfeited = { $player ->
    [you] You forfeited the turn.
   *[other] { $player } forfeited the turn.
}
left = { $player ->
    [you] You left the game.
   *[other] { $player } left the game.
}
handed_over = { $player ->
    [you] You handed over to a computer player: the { $personality }.
   *[other] { $player } handed over to a computer player: the { $personality }.
}
# By the host or the captain.
taken_out = { $player ->
    [you] You were taken out of the game.
   *[other] { $player } was taken out of the game.
}
# The host or the captain put it there.
stand_in_placed = { $player ->
    [you] A computer player, the { $personality }, now plays for you.
   *[other] A computer player, the { $personality }, now plays for { $player }.
}
took_back = { $player ->
    [you] You are back in your seat.
   *[other] { $player } is back in their seat.
}
dozed_off = { $player ->
    [you] You dozed off, so a Wildcard moved for you.
   *[other] { $player } dozed off, so a Wildcard moved instead.
}
stalemate_broken = Nobody left could do any harm, so every zombie now hits at least x1.
knocked_out = { $player ->
    [you] { $attacker } put you out. Your place: { $place } of { $players }.
   *[other] { $attacker } put { $player } out, in place { $place } of { $players }.
}
announce_turn = { $player ->
    [you] { $headline } Turn { $turn }: your turn.
   *[other] { $headline } Turn { $turn }: { $player }’s turn.
}
announce_win = { $headline } { $victory }

## Remarks, one to a line. A language may have any number, and its own jokes.

remarks_forfeit =
    A quiet word with oneself.
    Saving it for later, presumably.
    The referee checks the rules.
    Nap first, glory later.
    A bold strategy.
    Peace breaks out, briefly.
    Time for a little sit-down.
    The crowd asks for a refund.
remarks_miss =
    A passing bat files a complaint.
    That was practice. Obviously.
    The target was last seen over there.
    A fine blow, in the wrong postcode.
    The wind takes the credit.
    Half a second and one eye too late.
    A cobweb pays the price.
    They blame the shoes.
    Shadow boxing. The shadow wins.
    Three candles have gone out.
    It would have hurt, too.
    Aiming is on next week’s syllabus.
    A lovely bit of ballet.
    The scenery flinches.
    Next time, eyes open.
    The crowd pretends to read something.
    Missed by a whisker. A long whisker.
    The air never saw it coming.
    A lovely breeze, though.
    That was a warning shot. Apparently.
    Somewhere, a moth ducks.
    Full marks for enthusiasm.
    So close to being close.
    The moon was in their eyes.
    Let us call that a wave.
    A nearby hedge is badly shaken.
    It looked better in rehearsal.
    An owl laughs.
    The floor has been taught a lesson.
    Nobody saw that. Everybody saw that.
remarks_jab =
    Boop.
    Small, but it arrived.
    Neat, tidy and very annoying.
    A polite knock on the nose.
    Death by a thousand pokes.
    No frills, no risks.
    Like a woodpecker with a grudge.
    That was just to say hello.
    The sensible shoe of punches.
    Quick as a hiccup.
    Tap, tap. Anybody home?
    Every little helps.
remarks_haymaker =
    That one started in the next county.
    The windows are still rattling.
    It was felt in the cellar.
    Kaboom, with knuckles.
    Somewhere, a seismograph wakes up.
    All the eggs, one basket, one face.
    The wind-up alone took a minute.
    Their hat will be along shortly.
remarks_haymaker_missed =
    A full pirouette. Nobody can miss them now.
    Still spinning, and an easy target.
    Magnificent, and nowhere near.
    They may as well wear a bullseye.
    All that effort, for a draught.
    A free hit, for anyone who wants it.
    The follow-through is still going.
    The guard is down, and so is the trouser leg.
    High risk, no reward.
    Chin out, arms out, luck out.
remarks_harmless_zombie =
    A very gentle gumming.
    Damp, but harmless.
    This zombie needs a kill before it can hurt.
    No kills, no teeth. It was more of a hug.
remarks_hit_on_zombie =
    It did not need that bit anyway.
    A small puff of moths.
    Somebody pick up that finger.
    It thanks you for the massage.
    More glue, please.
    Less of it every minute.
    That squelch will haunt us all.
    The stitches have opinions.
    Something fell off. It was not important.
    Zombies take a lot of persuading.
    A groan, but it always does that.
    Nothing that string cannot fix.
    It has been through worse. Once.
    An ear rolls under the sofa.
    Rude, even to the undead.
remarks_hit_by_zombie =
    Chomp.
    It did not even chew.
    Tastes like chicken, apparently.
    The breath was the worst part.
    A light snack between meals.
    It shuffles, but it gets there.
    Compliments to the chef.
    That will need a wash.
    Zombies never miss.
    Just a nibble.
    Slow, smelly and accurate.
    No table manners at all.
    Cold hands, firm grip.
    It only wanted to pick their brains.
    Dinner is served.
remarks_same_condition =
    Still upright, technically.
    The first-aid box is getting light.
    It is only a flesh wound. Another one.
    Running on tea and stubbornness.
    The knees have called a meeting.
    Somebody hum something sad.
    Which way is up, again?
    Another plaster, please.
    Held together by pure spite.
    It all adds up.
    Putting a brave face on it.
    More bandage than player by now.
    That wobble is new.
    The gravedigger checks his watch.
remarks_now_critical =
    Now is the time to make friends.
    The florist has been warned.
    One sneeze from disaster.
    Nobody start a long book.
    Look at all the pretty stars.
    The vultures have booked a table.
remarks_hit =
    Kapow!
    Straight to the point.
    That rattled the teacups.
    Somebody has been practising.
    A tooth considers its options.
    Biff, as they say.
    No hard feelings. One hard fist.
    That is going in the diary.
    Right on the hooter.
    The neighbours draw their curtains.
    A dent in an otherwise lovely day.
    Crunch.
    And they used to be so close.
    Bonk!
    That will leave a mark.
    Right in the dignity.
    A friendship is tested.
    Wallop!
    They heard that next door.
    This will be remembered.
    It is an awkward ride home now.
    Thwack, and indeed pow.
    Nothing personal. Well, a bit.
    One birthday card fewer.
remarks_killed =
    Off to haunt the biscuit tin.
    A minute’s silence. Or a second’s.
    Six feet under, and very comfortable.
    They leave their grudges to the table.
    The worms send a welcome card.
    Gone to fetch the snacks.
    Promoted to spectator.
    The daisies say hello.
    A lovely headstone, at least.
    Survived by their hat.
remarks_turned =
    Too hard! Now it is hungry, and never misses.
    Same hat, new appetite. Zombies never miss.
    The grave had a return policy. Zombies never miss!
    Zombies never miss, and kills make them stronger.
    Back, green, and never missing again.
    Death did not take. Zombies never miss!
remarks_destroyed =
    Some assembly required.
    That is the garden fertilised.
    Dead again, with feeling.
    Swept under the rug.
    And this time, stay down.
    Somebody fetch a dustpan.
    Rest in pieces.
    No encore.

## The end of a game

wins = { $player ->
    [you] You win!
   *[other] { $player } wins!
}
stand_in_wins = { $player ->
    [you] The { $personality } wins, standing in for you!
   *[other] The { $personality } wins, standing in for { $player }!
}
substitute_wins = { $substitute } wins, standing in for { $player }!
verdict_living = { $turns ->
    [one] The last one standing after { $turns } turn
   *[other] The last one standing after { $turns } turns
}
verdict_zombie = The last zombie shambling after { $turns } turns
evening_score = Wins after { $games } games: { $scores }
scoreboard = Wins after { $games } games
evening_wins = { $player } { $wins }
play_again = Play again
rematch_too_few = Everyone else has left, and a game needs two players. Start a new game to seat more.
awards = Awards
award_undead = Longest undead
award_misses = Most misses
award_targeted = Most targeted
award_kills = Most kills
award_forfeits = Peacemaker
award_dodges = Slipperiest
award_hits = Sharpest aim
award_winners = { $players }
finishing_order = Finishing order
fate_winner = winner
fate_left = left at turn { $turn }
fate_out = out at turn { $turn }
final_table = How the table ended
story = The story
chart_text = Everyone’s condition, from the first turn to the last.
chart_label = Chart of conditions. The same follows in words.
chart_start = Start
chart_end = Turn { $turn }
chart_in_words = The chart in words
timeline = { $player }: { $changes }.
timeline_start = { $condition } at the start
timeline_change = { $condition } at turn { $turn }
summary = Summary
summary_folded = The text to share
share_summary = Share or copy
summary_heading =
    Last One Standing: { $victory }
    { $verdict }.
summary_place = { $place }. { $player }: { $fate }, { $kills }
summary_award = { $title }: { $players }, { $reason }

## How to play

help_turns_title = Take turns to attack
help_turns = Tap a player, then tap the big button. Attacking yourself forfeits the turn. The last one standing wins, alive or undead.
help_turns_brawl = Tap a player, then tap a punch. Attacking yourself forfeits the turn. The last one standing wins, alive or undead.
help_die_title = A hidden die decides
help_die = It rolls 0 to 20. Under 10 is a miss; 10 or more takes that much health.
help_punches_title = Choose your punch
help_punch = { $punch ->
    [Jab] It never misses, and deals half the roll, rounded up. That can be 0, but it never raises a zombie.
   *[Swing] It misses on 0 to 9, and otherwise deals the roll.
    [Haymaker] It misses on 0 to 13, and otherwise deals twice the roll. It often raises a zombie.
}
help_wide_open = A missed Haymaker leaves you wide open: no attack on you can miss until your next turn. Zombies do not punch. They just bite.
help_die_brawl = It rolls 0 to 20, and your punch decides what that deals.
help_computers_title = Computer players
personality_in_brawl = { $personality }. { $punches }
help_health_title = Health is secret
help_health = Everyone starts with 100 health. All you ever see is a condition word, and a plaster for each hit taken since the word last changed.
help_health_quick = This is a quick game: everyone starts with 50 health. All you ever see is a condition word, and a plaster for each hit taken since the word last changed.
help_zombies_title = An overkill makes a zombie
help_zombies = Knock someone below −10 and they rise again. A zombie plays on, never misses, and deals the roll times its kills, at least x1.
help_zombies_literal = Knock someone below −10 and they rise again. A zombie plays on, never misses, and deals the roll times its kills. By house rule, zombies need a kill before they can hurt, so only kills made while alive can start one off.
help_zombies_stalemate = Knock someone below −10 and they rise again. A zombie plays on, never misses, and deals the roll times its kills. The house rule left nobody able to do harm, so that is now at least x1.
help_condition = Condition
help_health_column = Health
range_exact = { $health }
range_living = { $low } to { $high }
range_zombie = −11 to −100
range_dead = 0 to −10, or below −100

## Other dialogs

log_empty = Nothing has happened yet. Somebody has to start it.
log_more = Show earlier turns
leave_title = Someone has to go?
leave_text = The others play on. There is no coming back.
leave_nobody = You have no seat in play to leave.
leave_who = Who is going?
leave_confirm = { $player ->
    [you] Leave the game
   *[other] { $player } leaves the game
}
stand_in = Or let a computer play on
hand_over = Hand the seat over
take_back = Take the seat back
abandon_title = Abandon this game?
abandon_text = Nobody wins, and it will not count in the hall of fame. There is no undo.
abandon_evening_text = Nobody wins, it will not count in the hall of fame, and the evening’s score is dropped. There is no undo.
end_evening_title = Start a new evening?
end_evening_text = The score of these games is dropped. “Play again” keeps it.
end_evening_confirm = Drop the score
keep_playing = Keep playing
abandon_confirm = Abandon game
hall_empty = Nobody is famous yet. Finish a game, and its people appear here.
hall_name = Name
hall_played = Played
hall_won = Won
hall_cups = Cups
hall_kills = Kills
hall_turned = Turned
hall_more = Show more people
clear_hall = Clear the hall of fame
clear_hall_title = Clear the hall of fame?
clear_hall_text = Everyone’s games, wins and kills will be forgotten. There is no undo.
keep_it = Keep it
clear_hall_confirm = Clear it

## Settings and saves

sound = Sound
sound_explained = With vibration, where the phone has it. An iPhone’s silent switch mutes the game too.
announcer = Announcer
voice_label = Voice
voice_hear = Hear it
# Spoken aloud, to try the voice.
announcer_greeting = Welcome to the fight!
announcer_stop = Stop the announcer
announcer_explained = Speaks each blow and its joke, with a voice on this device.
pace_label = Computer turns
pace = { $pace ->
   *[normal] Normal
    [fast] Fast
    [skip] Skip to the next person
}
backup_title = Keep it safe
backup_text = One file holds your game and all of your progress. Use it to change phone, or as a backup: Safari clears a site’s storage after a week without a visit.
export = Export
import = Import
import_title = Replace everything?
# $players, $roster and $people are numbers of people.
import_game = { $turns ->
    [one] The file holds a game of { $players } after { $turns } turn.
   *[other] The file holds a game of { $players } after { $turns } turns.
}
import_no_game = The file holds no game.
import_text = { $game } It has a roster of { $roster }, and { $people } in the hall of fame. Rungs won: { $rungs }. It will replace the game, score, roster, hall of fame, ladder and settings that are here now. { $daily }
import_daily = The file’s Daily calendar (days played: { $days }) will replace yours too.
import_closes_room = It also closes your room, and everyone else’s phone leaves.
import_confirm = Replace
import_refused = That file cannot be imported. { $cause } Nothing has changed.
set_aside_download = Download set-aside save { $number }
set_aside_discard = Discard set-aside save { $number }
discard_title = Discard the unreadable save?
discard_text = Download it first if you may want it. There is no undo.
discard_confirm = Discard it
notice_imported = The file has been imported.
notice_set_aside = The save could not be opened. { $cause } It has been set aside, and can be downloaded from Settings.
notice_unreadable = The save could not be opened. { $cause } There is no room for a copy, so play is not being saved until you discard it.
unreadable_download = Download the old save
unreadable_discard = Discard the old save
notice_unsaved = This game is not being saved: the browser’s storage is blocked or full. Keep the page open, or export from Settings.
notice_room_unsaved = This room is not being saved: the browser’s storage is blocked or full. You can reload, but keep this tab open.
notice_too_large = This game is not being saved, and cannot be exported: the save has grown past 5 MB. Clear the hall of fame to make room.
notice_other_tab = Another tab has saved, while play in this one is not being saved. Which do you want to keep?
keep_this_tab = Keep this game
use_other_tab = Take the other tab’s

## Why a save cannot be opened. Each is a whole sentence. $field is a name from inside the file.

unreadable_inaccessible = The browser could not read it.
unreadable_daily = Its record of the Daily is damaged.
unreadable_too_large = It is larger than 5 MB.
unreadable_encoding = It has been saved in an encoding such as Windows-1252, which would garble names. Save it as UTF-8, or export it again.
unreadable_empty = It is empty.
unreadable_cut_off = It is cut off before its end.
unreadable_not_json = It is not valid JSON at line { $line }, column { $column }.
unreadable_not_ours = It is not a Last One Standing save.
unreadable_newer = It comes from a newer version of the game (format { $version }).
unreadable_roster = Its roster does not have { $least } to { $most } players.
unreadable_game_damaged = The game in it is cut off or damaged.
unreadable_game_too_long = The game in it has more than 100,000 turns.
unreadable_game_setup = The game in it has impossible players or rules.
unreadable_game_move = The game in it is impossible: move { $number } breaks the rules.
field_missing = Its field “{ $field }” is missing.
field_unknown = It has a field “{ $field }”, which this game does not know.
field_not_a_number = Its field “{ $field }” should be a whole number from 0 to { $most }.
field_repeated = At line { $line }, column { $column }, a field is there twice.
field_not_text = Its field “{ $field }” should be text.
field_not_a_flag = Its field “{ $field }” should be true or false.
field_not_a_list = Its field “{ $field }” should be a list.
field_not_an_object = Its field “{ $field }” should be a group of fields.
field_not_a_choice = Its field “{ $field }” has a value that this game does not know.

## Showdown: everyone picks a Jab, a Smash or a Counter at once. Smash beats Jab, Counter beats Smash,
## and Jab beats Counter. The dead are ghosts, who guess other players' moves.

showdown = Showdown
showdown_explained = Everyone moves at once. Bluff!
# A small tag on that choice, in a room's lobby.
showdown_recommended = Best in a room
showdown_length = About { $rounds } rounds, or { $minutes } minutes
# The Jab is the same word as in a Brawl. Each stands on a button a third of a phone wide.
move_name = { $throw ->
   *[jab] Jab
    [smash] Smash
    [counter] Counter
}
# Under a move's name on its button. $beaten is another move's name.
pick_beats = beats { $beaten }
# There in its place, for a ghost.
pick_guessing = is my guess
pick_heading = { $player ->
    [you] Your pick
   *[other] { $player }’s pick
}
pick_hint = Tap a player, then a move. A Counter needs no target.
pick_target = Jab or Smash { $target }, or Counter.
pick_made = You have picked
# Small buttons.
pick_show = Show it
pick_hide = Hide it
pick_change = Redo { $player }’s pick
pick_for = Pick for { $player }
pick_change_hint = Pick again to change it.
# $throw is a move's name.
pick_at = { $target ->
    [you] { $throw } at you
   *[other] { $throw } at { $target }
}
pick_guess = { $target ->
    [you] Guess about you: { $throw }
   *[other] Guess about { $target }: { $throw }
}
no_guess = No guess
picks_are_in = The picks are in!
waiting_for_one = { $player ->
    [you] Waiting for you
   *[other] Waiting for { $player }
}
waiting_for_many = { $count ->
    [one] Waiting for { $count } player
   *[other] Waiting for { $count } players
}
# On a card whose player has picked, for a screen reader.
has_picked = has picked
cover_pass = Pass to { $player }
cover_hint = Everyone else: look away.
cover_ready = I am { $player }
# Once everyone has picked on one device.
cover_show_hint = Put this device where everyone can see it.
cover_show = Show the round
pick_changed = Pick changed
# A small button that leaves a pick as it was.
pick_keep = Keep my pick
skip_show = Skip the show
ghost_heading = { $player ->
    [you] Haunt someone
   *[other] { $player } haunts someone
}
ghost_target = What will { $target } throw?
ghost_rising = { $guesses ->
    [one] One more right guess by round { $round }, and you rise if the game goes on.
   *[other] { $guesses } right guesses by round { $round }, and you rise if the game goes on.
}
ghost_time = Once the living have picked, you get { $seconds } seconds.
ghost_hurry = Guess now! Ghosts get { $seconds } seconds.
ghost_no_rising = No more rising, but a right guess still spooks them.
slip_no_card = First tap a player’s card.
slip_own_card_showdown = That’s you! Tap someone else.
slip_handed_back = { $player } has left. Pick again.
showdown_opening = Read them, and don’t get read.
lesson_done = Got it
triangle_beats = { $throw } beats { $beaten }
triangle_why = { $throw ->
   *[jab] It slips past the shield, and hits hard.
    [smash] It hits hard, and Jabs bounce off you.
    [counter] Every Smash flies back. If nobody attacks, you topple.
}
round_number = Round { $round }
# Over what happened in it, while the next is being picked.
round_past = In round { $round }
announce_round = Round { $round }: pick now.
stakes_now = Damage x{ $times }
stakes_rise = { $times ->
    [2] From the next round, every blow counts double.
   *[other] From the next round, every blow counts triple, and no ghost can rise.
}
aims_most = { $player ->
    [you] { $count } of them chose you!
   *[other] { $count } of you chose { $player }!
}
# Before the target's move is shown.
standoff_one = { $reader ->
    [attacker] You go for { $target }!
    [target] { $attacker } is coming for you!
   *[other] { $attacker } goes for { $target }!
}
standoff_duel = Face to face…
# Over the rest of a round's blows.
meanwhile = Meanwhile…
# A small button: the rest of what happened in the round.
all_facts = Everyone
aims_none = Nobody attacked anybody!
strike_light = { $reader ->
    [attacker] You jabbed { $target }: a light hit.
    [target] { $attacker } jabbed you: a light hit.
   *[other] { $attacker } jabbed { $target }: a light hit.
}
strike_through = { $reader ->
    [attacker] Your Jab got past { $target }’s Counter: a heavy hit.
    [target] { $attacker }’s Jab got past your Counter: a heavy hit.
   *[other] { $attacker }’s Jab got past { $target }’s Counter: a heavy hit.
}
strike_smash = { $reader ->
    [attacker] You smashed { $target }: a heavy hit.
    [target] { $attacker } smashed you: a heavy hit.
   *[other] { $attacker } smashed { $target }: a heavy hit.
}
strike_bounced = { $reader ->
    [attacker] Your Jab bounced off { $target }.
    [target] { $attacker }’s Jab bounced off you.
   *[other] { $attacker }’s Jab bounced off { $target }.
}
# $attacker threw the Smash, and is the one who is hurt.
strike_came_back = { $reader ->
    [attacker] { $target } countered, and your Smash came back at you.
    [target] You countered, and { $attacker }’s Smash flew back.
   *[other] { $target } countered, and { $attacker }’s Smash flew back.
}
strike_toppled = { $player ->
    [you] You countered nobody, and toppled over.
   *[other] { $player } countered nobody, and toppled over.
}
# $ghosts lists the others who guessed right with the reader, and $others counts them.
strike_spooked_by_you = { $others ->
    [0] You spooked { $player }.
   *[other] You spooked { $player }, along with { $ghosts }.
}
# $ghosts is a list of one or more names.
strike_spooked = { $player ->
    [you] You were spooked by { $ghosts }.
   *[other] { $player } was spooked by { $ghosts }.
}
guess_wrong = { $player ->
    [you] You guessed wrong about { $target }.
   *[other] { $player } guessed wrong about { $target }.
}
guess_none = { $player ->
    [you] You made no guess.
   *[other] { $player } made no guess.
}
guess_missed = { $player ->
    [you] Time ran out before you guessed.
   *[other] Time ran out before { $player } guessed.
}
rising_too_late = { $player ->
    [you] You guessed right, but nobody rises once the game is over.
   *[other] { $player } guessed right, but nobody rises once the game is over.
}
fate_worse = { $player ->
    [you] You are now { $condition }.
   *[other] { $player } is now { $condition }.
}
fate_same = { $player ->
    [you] You are still { $condition }.
   *[other] { $player } is still { $condition }.
}
fate_same_zombie = { $player ->
    [you] You are still a zombie.
   *[other] { $player } is still a zombie.
}
fate_turned = { $player ->
    [you] You are now a zombie, and still playing!
   *[other] { $player } is now a zombie, and still playing!
}
fate_ghost = { $player ->
    [you] You are dead, and play on as a ghost.
   *[other] { $player } is dead, and plays on as a ghost.
}
# In the round that ends the game.
fate_dead = { $player ->
    [you] You are dead.
   *[other] { $player } is dead.
}
fate_risen = { $player ->
    [you] You rise from the grave as a zombie!
   *[other] { $player } rises from the grave as a zombie!
}
# $killers lists one or two names, of which one may be the reader's.
finished_by = { $player ->
    [you] You were finished off by { $killers }.
   *[other] { $player } was finished off by { $killers }.
}
all_down = Everyone fell at once!
gets_up = { $player ->
    [you] You get back up!
   *[other] { $player } gets back up!
}
# How far gone a zombie is. It stands alone on a small card.
decay_name = { $decay ->
   *[fresh] fresh
    [rotting] rotting
    [falling-apart] falling apart
}
# $decay is one of those.
fate_decayed = { $player ->
    [you] You are now { $decay }.
   *[other] { $player } is now { $decay }.
}
# One or two short words, to be read across a room.
spotlight_word = { $scene ->
   *[caught] Caught!
    [through] Right through!
    [smashed] Smashed!
    [jabbed] Jabbed!
    [bounced] Bounced!
    [toppled] Toppled!
    [spooked] Spooked!
    [missed] Wrong!
    [pile-on] Pile-on!
    [turned] Zombie!
    [killed] K.O.!
    [risen] Risen!
    [up] Still standing!
    [photo] Photo finish!
    [stakes] Stakes up!
}
verdict_rounds = { $rounds ->
    [one] The last one standing after { $rounds } round
   *[other] The last one standing after { $rounds } rounds
}
verdict_left = { $player ->
    [you] The game ended when you left
   *[other] The game ended when { $player } left
}
fate_left_round = left in round { $round }
fate_out_round = out in round { $round }
chart_text_rounds = Everyone’s condition, from the first round to the last.
timeline_change_round = { $condition } in round { $round }
import_showdown = The file holds a Showdown of { $players }, in round { $round }.
award_reads = Mind reader
award_catches = Return to sender
award_foils = Hardest to read
award_guesses = Spookiest
award_read = Open book
# Attacks that beat their target's move.
count_reads = { $count ->
    [one] { $count } good read
   *[other] { $count } good reads
}
count_catches = { $count ->
    [one] { $count } Smash caught
   *[other] { $count } Smashes caught
}
count_foils = { $count ->
    [one] { $count } attack foiled
   *[other] { $count } attacks foiled
}
count_guesses = { $count ->
    [one] { $count } right guess
   *[other] { $count } right guesses
}
count_read = { $count ->
    [one] seen through once
   *[other] seen through { $count } times
}
primer_showdown_pick = Everyone picks a target and a move, in secret.
primer_showdown_triangle = Smash beats Jab, Counter beats Smash, Jab beats Counter.
primer_showdown_ghosts = The dead haunt the rest, and can rise again.
help_showdown_title = Everyone moves at once
help_showdown = Each round, secretly tap a player and then Jab or Smash, or just tap Counter. What counts is the move that your target picked, whoever they aimed at. The last one standing wins.
help_showdown_damage_title = Light hits and heavy hits
help_showdown_damage = A light hit takes a hidden roll of 0 to 20, and a heavy hit 20 more. A Jab on a Jab is light, and a Smash on a Smash is heavy. Blows count double from round 5 and triple from round 9. If all who are left fall together, whoever has the most health wins.
help_showdown_zombies = Everything that hits you in a round is added up, so a pile-on often knocks you below −10 and makes a zombie. Its Jabs and Smashes are multiplied by its kills, from x1 to x3.
help_ghosts_title = The dead play on
help_ghosts = A ghost taps a player and guesses their move. A right guess spooks them for one roll. A second right guess, by round 8, raises the ghost as a zombie, once.
personality_showdown = { $personality ->
   *[Wildcard] Wildcard: any move, at anyone
    [Bully] Bully: mostly Smashes whoever is worst off
    [Avenger] Avenger: pays back its last attacker in kind
    [Tactician] Tactician: learns your habits
}
remarks_many_jabs =
    A festival of poking.
    Everyone brought a small stick.
    Polite, for a fight.
    So many tiny fists.
    Cautious. The crowd checks its watch.
remarks_many_smashes =
    Subtlety has left the building.
    The hardware shop is out of mallets.
    Somebody call a roofer.
    Diplomacy went well.
    The floor would like a word.
remarks_many_counters =
    Trust is at an all-time low.
    A lovely display of shields.
    Everyone thinks it is about them.
    The tortoise convention is in session.
    Guilty consciences all round.
remarks_heavy =
    That one had a postcode.
    Heard three streets away.
    Read like a picture book.
    The dentist sends thanks.
    Somebody is shorter now.
    Filed under “ouch”.
remarks_bounced =
    Boing.
    Like poking a bus.
    The glove wants to go home.
    It tickled, apparently.
    No forwarding address.
remarks_toppled =
    Braced for nothing, and lost.
    Defeated by an empty room.
    Nobody came. The floor did.
    A flawless defence against the breeze.
    Not as popular as feared.
remarks_spooked =
    Boo, with feeling.
    The dead have been taking notes.
    A cold hand, and a smug one.
    Predictable even from the other side.
    The afterlife has excellent seats.
remarks_caught =
    Return to sender.
    Stop hitting yourself.
    Saw it coming since Tuesday.
    The mallet has changed sides.
    Thank you for your donation.
    Signed for, and sent straight back.
remarks_zombie =
    Too hard! Now it is hungry.
    Same hat, new appetite.
    The grave had a return policy.
    Back, green, and holding a grudge.
    Death did not take.
remarks_ghost =
    Off to haunt the biscuit tin.
    Lighter on their feet already.
    Now with a see-through finish.
    Survived by their hat.
    Somebody fetch a bedsheet.
remarks_risen =
    The funeral is non-refundable.
    Did you miss me?
    Death was more of a nap.
    Back, and holding a list.
    Put the flowers away.
remarks_photo_finish =
    By a nose. Possibly not their own.
    The judges needed a shovel.
    Technically, that is standing.
    Last to hit the floor takes the crown.

## The Cup: three or five Showdowns in a row, for points. A read is a move that beats the other's.

cup_label = How many games
one_game = One game
cup_of = Cup of { $games }
cup_length = { $games } games, or about { $minutes } minutes
# In the toolbar, which is narrow.
cup_progress = Game { $game }/{ $games }, round { $round }
cup_game = Game { $game } of { $games }
twist_name = { $twist ->
   *[none] No twist
    [bounty] Bounty
    [undead] Night of the dead
    [hunt] Hunt
    [partners] Partners
}
intro_plain = Beat someone’s move for 1 point. Win the game for 5.
intro_bounty = { $player ->
    [you] There is a price on your head: beating your move scores 2.
   *[other] Beating { $player }’s move scores 2.
}
intro_undead = Everyone starts as a zombie, so it is over fast.
intro_hunt = Hunt the player just above you: beating their move scores 2.
intro_hunt_yours = You hunt { $quarry }: beating their move scores 2. { $hunter } hunts you.
intro_partners = Fight in pairs: if one of you wins, you both score 5.
intro_partners_yours = You fight beside { $player }: if one of you wins, you both score 5.
intro_partners_alone = You lead, so you fight alone against the pairs.
skip_intro = Skip
# Short tags on a card.
role_bounty = Bounty
role_quarry = Your quarry
role_hunter = Hunts you
role_partner = Your partner
role_hunts = Hunts { $player }
role_with = With { $player }
slip_partner = { $player } is your partner. Tap someone else.
count_points = { $count ->
    [one] { $count } point
   *[other] { $count } points
}
# Why a point was scored.
scored = { $player ->
    [you] You read { $target }: +{ $points }
   *[other] { $player } read { $target }: +{ $points }
}
ghost_rising_cup = Every right guess scores. With { $guesses } more by round { $round }, you rise if the game goes on.
ghost_no_rising_cup = No more rising, but every right guess scores.
pair_wins = { $first } and { $second } win!
standings = Standings
# Where the reader stands. $points and $gap are amounts, such as "3 points".
standing_leads = You lead, with { $points }.
standing_shares = You share the lead, with { $points }.
standing_behind = Your place: { $place } of { $players }, { $gap } behind.
standing_final = Your place: { $place } of { $players }, with { $points }.
# $players is a list of one or more names.
cup_leaders = In the lead: { $players }, with { $points }.
next_game = Next game
cup_won = { $player ->
    [you] You win the Cup!
   *[other] { $player } wins the Cup!
}
cup_shared = The Cup is shared: { $players }!
story_comeback = { $player ->
    [you] You came back from { $gap } behind.
   *[other] { $player } came back from { $gap } behind.
}
story_wire_to_wire = { $player ->
    [you] You led after every game.
   *[other] { $player } led after every game.
}
story_tie_break = Level on points, so the games won decided it.
story_reader = Best reader: { $players }, with { $reads }.
story_pair = The pair that never lost: { $first } and { $second }.
cup_summary_heading = Last One Standing: { $verdict }
cup_summary_place = { $place }. { $player }: { $points }
end_cup = End the Cup
end_cup_title = End the Cup early?
end_cup_text = Nobody becomes champion. The games that were finished still count in the hall of fame.
cup_ended = The Cup ended early
replay = Start this game again
replay_title = Start this game again?
replay_text = It begins afresh with the same twist, and its points so far are lost. The Cup goes on.
notice_replayed = The game has been started again. Earlier games still count.
help_cup_title = The Cup
help_cup = Three or five games, for points. A round scores 1 if you read someone: you Smash their Jab, Jab their Counter, Counter their Smash, or guess right as a ghost. Winning a game scores 5. The most points take the Cup, and then the most wins. Each game after the first has a twist.
help_bounty = Reading the leader scores 2.

## The Daily

daily = Daily
daily_numbered = Daily #{ $number }
daily_heading = Last One Standing · Daily #{ $number }
daily_goal = Name all three masks’ habits in as few rounds as you can, and stay alive long enough.
# Short, over the grid: which day a try is, and whether it counts.
daily_today = Daily #{ $number } · today’s try counts
daily_other_day = Daily #{ $number } · counts for that day, not today
daily_practice = Daily #{ $number } · practice
# Par is as in golf: the score to match or beat. Lower is better.
daily_score = Score { $score } · par { $par }
# Small buttons.
daily_go_to_today = Today’s
daily_give_up = Give up
daily_finish = Finish Daily #{ $number }
grid_label = Each round’s moves
grid_ghost = ghost
# $pick is a move, perhaps with its target.
grid_hit = { $pick }, was hit
grid_key = A red corner marks who was hit, and a ring whom you attacked.
case_title = { $player }: which habit?
# On three buttons that share a phone's width, each beside a masked opponent's face.
case_open = Name it
case_missed = Missed
case_help = Tap a habit to cross it off. A wrong name adds { $rounds } to your score.
case_help_last = This is your last name for this mask. Any habit that fits all that it did is right.
# A small button beside each habit, and what it then says.
case_name = Name
case_right = Right!
case_wrong = No: +{ $rounds }
daily_last_names = The fight is over. You have one last name for each mask.
daily_unmask_all = Give up and unmask them
daily_solved = Solved in { $score } (par { $par })
daily_unsolved = { $named } of 3 named (par { $par })
unmasked_named = you said { $habit }
daily_help = One Showdown a day, the same for everyone. Each of your three masked opponents picks its move by one of these habits. Name all three in as few rounds as you can. Your first finished try counts.
daily_help_aims = Every opponent attacks the next player round the table. As a ghost, it guesses that you will repeat your last move.
daily_won = { $rounds ->
    [one] Won in { $rounds } round
   *[other] Won in { $rounds } rounds
}
daily_lost = { $rounds ->
    [one] Out after { $rounds } round
   *[other] Out after { $rounds } rounds
}
daily_unmasked = Daily #{ $number }: the masks come off.
daily_was_practice = That was practice. Your first try is the one to share.
daily_practise = Practise
daily_close = Leave the Daily
# Each follows its mark, which stands for one round.
mark_won = You hit, and were not hurt.
mark_even = You hit and were hurt, or neither.
mark_lost = You were hurt, and hit nobody.
mark_ghost = You were a ghost.
daily_scoring = Your score is your rounds, and { $rounds } more for each wrong name.
daily_total_solved = Solved: { $days }
daily_total_par = Made par: { $days }
month_earlier = Previous month
month_later = Next month
daily_streak = Streak: { $days }
daily_day = { $result ->
    [par] solved within par
    [solved] solved
    [unsolved] not solved
    [won] won
   *[lost] lost
}
habit_name = { $habit ->
   *[clockwork] Clockwork
    [rewind] Rewind
    [double-take] Double Take
    [seesaw] Seesaw
    [stubborn] Stubborn
    [copycat] Copycat
    [echo] Echo
    [one-up] One-Up
    [pushover] Pushover
    [hot-hand] Hot Hand
    [grudge] Grudge
    [flinch] Flinch
}
habit_tell = { $habit ->
   *[clockwork] goes round Jab, Smash, Counter
    [rewind] goes round Counter, Smash, Jab
    [double-take] goes round Jab, Smash, Counter, playing each twice
    [seesaw] takes turns to Jab and Smash
    [stubborn] never changes its move
    [copycat] plays your last move
    [echo] plays your move before last
    [one-up] plays what beats your last move
    [pushover] plays what loses to your last move
    [hot-hand] repeats a move that hit, and otherwise plays what beats that move
    [grudge] plays what beats the last attack on it
    [flinch] Counters after a round that hurt it, and otherwise Jabs
}
