### Brazilian Portuguese (você). Model-translated: no native speaker has checked it.

shell_language = Português (Brasil)
shell_direction = ltr
shell_tagline = Ataque seus amigos, em um celular ou em vários. Vence quem ficar de pé.
shell_description = Um jogo de festa para jogar em um celular só ou cada um no seu. Ataque a turma e cuidado com os zumbis. Vence quem ficar de pé.
shell_loading = Acordando os mortos…
shell_retry = Tentar de novo
shell_no_scripts = Este jogo precisa de JavaScript, que está desativado. Ative-o para esta página.
shell_no_webassembly = Este jogo precisa de WebAssembly, que este navegador não tem ou desativou. Em um iPhone no Modo de Isolamento (ou de Bloqueio), abra uma exceção para este site.
shell_download_failed = O jogo não carregou: um dos arquivos está faltando ou incompleto, ou o navegador é antigo demais. Verifique sua conexão.
shell_slow = O jogo está demorando para baixar. Você pode continuar esperando.
shell_crashed = Algo deu errado e o jogo teve que parar.
shell_crashed_saved = Algo deu errado e o jogo teve que parar. Sua partida está salva até o último turno.

solo_name = Você
status = { $status ->
    [excellent] excelente
    [very-good] muito bom
    [good] bom
    [average] regular
    [poor] ruim
    [very-poor] muito ruim
    [terrible] péssimo
    [critical] crítico
    [zombie] zumbi
    [dead] sem vida
   *[left] saiu
}
figure_name = { $figure ->
    [Viking] Viking
    [Witch] Bruxa
    [Pirate] Pirata
    [Cat] Gato
    [Chef] Chef
    [Knight] Cavaleiro
    [Granny] Vovó
    [Frog] Sapo
    [Cowpoke] Caubói
    [Astronaut] Astronauta
    [Jester] Bufão
   *[Rabbit] Coelho
}
character_second = { $figure } II
character_third = { $figure } III
personality_name = { $personality ->
   *[Wildcard] Maluco
    [Bully] Valentão
    [Avenger] Vingador
    [Tactician] Estrategista
}
personality_described = { $personality ->
   *[Wildcard] Maluco: ataca qualquer um
    [Bully] Valentão: implica com quem está pior
    [Avenger] Vingador: revida o último ataque
    [Tactician] Estrategista: calcula as chances
}
punch_name = { $punch ->
    [Jab] Peteleco
   *[Swing] Soco
    [Haymaker] Marretada
}
classic = Clássico
brawl = Briga
personality_punches = { $personality ->
   *[Wildcard] Dá qualquer golpe, ao acaso.
    [Bully] Sempre dá uma Marretada.
    [Avenger] Devolve o último golpe usado contra ele ou, se não houver, dá um Soco.
    [Tactician] Dá o golpe com as melhores chances.
}
just_name = { $player }
list = { $first }, { $rest }
count_turns = { $count ->
    [0] { $count } turnos
    [one] { $count } turno
   *[other] { $count } turnos
}
count_misses = { $count ->
    [0] { $count } erros
    [one] { $count } erro
   *[other] { $count } erros
}
count_attacks = { $count ->
    [0] { $count } ataques
    [one] { $count } ataque
   *[other] { $count } ataques
}
count_kills = { $count ->
    [0] { $count } vítimas
    [one] { $count } vítima
   *[other] { $count } vítimas
}
count_forfeits = { $count ->
    [0] { $count } turnos sem atacar
    [one] { $count } turno sem atacar
   *[other] { $count } turnos sem atacar
}
count_dodges = { $count ->
    [0] { $count } esquivas
    [one] { $count } esquiva
   *[other] { $count } esquivas
}
count_wins = { $count ->
    [0] { $count } vitórias
    [one] { $count } vitória
   *[other] { $count } vitórias
}
count_hits = { $count ->
    [0] { $count } acertos
    [one] { $count } acerto
   *[other] { $count } acertos
}

title = Last One Standing
title_your_turn = ▶ Sua vez! · Last One Standing
toolbar = Barra de ferramentas
menu = Menu
language = Idioma
notice_language_loading = Baixando esse idioma…
notice_language_missing = Não foi possível baixar esse idioma. Verifique a conexão e tente de novo.
full_screen = Tela cheia
back = Voltar
options = Opções
new_game = Nova partida
leave = Sair
log = Histórico
hall_of_fame = Hall da fama
how_to_play = Como jogar
mute = Silenciar
unmute = Ativar som
settings = Ajustes
close = Fechar
cancel = Cancelar
dismiss = Ocultar
share = Compartilhar
copy = Copiar
copied = Copiado. Cole onde quiser.
copy_by_hand = Este navegador não consegue compartilhar nem copiar. Selecione o texto e copie manualmente.
door_party = Uma festa
door_party_explained = cada um no seu celular
door_one_device = Um aparelho
door_one_device_explained = de mão em mão
door_choose_players = Escolher jogadores
door_alone = Só você
door_alone_explained = contra robôs

lobby_title = Quem vai jogar?
play_solo = Jogar solo
player_count = Número de jogadores
one_fewer = Menos um
one_more = Mais um
player_name = Nome do jogador { $number }
change_character = Trocar personagem { $number }: { $character }
played_by = Quem joga no lugar { $number }
played_by_person = Uma pessoa
played_by_computer = Robô { $personality }
move_up = Mover jogador { $number } para cima
move_down = Mover jogador { $number } para baixo
remove_player = Remover jogador { $number }
removed = { $player } saiu da lista.
replaced = A lista substituiu { $players }.
undo = Desfazer
add_player = Mais uma pessoa
add_computer = Mais um robô
shuffle = Embaralhar
rules_label = Regras
classic_explained = Quase só sorte: escolha um alvo e o dado decide.
about_minutes = uns { $minutes } min
brawl_explained = Escolha um alvo e a força do golpe.
quick_game = Partida rápida
quick_game_explained = Todos começam com metade da vida.
more_rules = { $on ->
    [0] Mais regras
    [one] Mais regras ({ $on } ativa)
   *[other] Mais regras ({ $on } ativas)
}
literal_zombies = Zumbi sem vítimas não causa dano
literal_zombies_explained = O dado é multiplicado pelas vítimas, mesmo que sejam 0.
game_length = Cerca de { $turns } turnos, ou { $minutes } min
start_game = Começar
character_title = Escolha um personagem
colour = Cor
colour_name = { $outfit ->
    [0] Cores originais
    [1] Dourado e vermelho
   *[2] Roxo e azul
}
character_swap = Trocar com { $player }
notice_names_left_out = A mesa está cheia. Nomes da lista que ficaram sem lugar: { $count }.
problem_count = Digite um número inteiro de jogadores, de { $least } a { $most }.
problem_name_blank = Digite um nome: este está em branco.
problem_name_long = Esse nome é longo demais: no máximo { $most } caracteres.
problem_name_large = Esse nome é longo demais para salvar: no máximo 1 KB.
problem_name_control = Um nome não pode ter tabulações, quebras de linha nem outros caracteres de controle.
problem_name_duplicate = Esse nome já está no lugar { $number }. Escolha outro.

ladder = A escada
ladder_progress = A escada: { $won } de { $rungs }
rung_name = { $rung ->
    [merry-go-round] Carrossel
    [heavy-hands] Mão pesada
    [double-act] Dupla dinâmica
    [poker-face] Cara de paisagem
    [ghost-train] Trem fantasma
    [full-house] Casa cheia
    [first-blood] Primeiro assalto
    [three-punches] Três golpes
    [wide-open] Guarda aberta
    [clean-finish] Serviço limpo
    [tit-for-tat] Bateu, levou
    [playground] O recreio
    [feud] A rixa
    [mind-game] Duelo mental
    [free-for-all] Cada um por si
    [family-dinner] Almoço de família
    [graveyard-shift] Noite dos zumbis
   *[last-one-standing] Last One Standing
}
rung_lesson = { $rung ->
    [merry-go-round] As jogadas dele se repetem em ciclo. Jogue o que vence a próxima.
    [heavy-hands] O Valentão adora uma Paulada, e o Revide manda de volta.
    [double-act] Um alterna e o outro copia você. Decifre os dois.
    [poker-face] O Estrategista aprende suas manias, então não tenha nenhuma.
    [ghost-train] Se cair, acerte dois palpites e você levanta da cova.
    [full-house] Use o Revide quando vierem para cima de você, e bata quando não vierem.
    [first-blood] Fique de olho no estado: é sua única pista sobre os pontos de vida.
    [three-punches] Sua Marretada bate mais forte, mas errar deixa você de guarda aberta.
    [wide-open] Aproveite quando errarem uma Marretada: seu próximo golpe não erra.
    [clean-finish] Finalize com um Peteleco e você nunca cria um zumbi.
    [tit-for-tat] Um Vingador devolve o mesmo golpe que você deu.
    [playground] Enquanto alguém estiver pior que você, os Valentões deixam você em paz.
    [feud] Não se meta enquanto os Vingadores brigam entre si.
    [mind-game] Conte os golpes que você acerta, como faz o Estrategista.
    [free-for-all] Mire suas Marretadas em quem estiver de guarda aberta.
    [family-dinner] Aprenda as manias de cada um antes de comprar briga.
    [graveyard-shift] Suas vítimas deixam você mais letal como zumbi.
   *[last-one-standing] Use tudo o que sabe: aqui todos calculam as chances.
}
rung_numbered = { $number }. { $name }
rung_standing = { $rules } · { $standing }
rung_won = { $tries ->
    [1] Vitória de primeira
   *[other] Vitória em { $tries } tentativas
}
rung_next = { $tries ->
    [0] A seguir
    [one] A seguir, após { $tries } tentativa
   *[other] A seguir, após { $tries } tentativas
}
rung_locked = Ainda não alcançado
rung_onward = Próximo: { $rung }
try_again = Tentar de novo
ladder_top_title = Você chegou ao topo!
ladder_top = Você venceu as { $rungs } mesas em { $tries } partidas. Não sobrou ninguém para encarar você. Dá para pedir revanche em qualquer degrau.

room = Sala
open_room = Abrir sala
join_room = Entrar na sala
relay_privacy = As salas usam retransmissores públicos, que veem seu endereço IP.
room_code = Código da sala
your_name = Seu nome
join = Entrar
just_watch = Só assistir
joining = Procurando a sala…
joining_waiting = Esperando quem abriu a sala, que pode estar em outro app. Você entra assim que essa pessoa voltar.
joining_no_answer = Esperando quem abriu a sala. Confira o código: se estiver certo, você entra assim que essa pessoa voltar.
joining_kept_waiting = A sala está trancada. Pedimos a quem a comanda que devolva o seu lugar.
joining_no_relay = Nenhum retransmissor responde. Verifique a conexão. Esta página continua tentando.
versions_differ = Versões diferentes
host_is_older = Quem abriu a sala tem uma versão mais antiga do jogo. Peça para recarregar a página.
host_is_newer = Quem abriu a sala tem uma versão mais nova. Esta página está se atualizando. Se demorar, abra o link da sala.
host_away_advice = Peça para reabrir o jogo, e ele continua.
host_away_soon = Peça para reabrir o jogo. Em meio minuto, alguém pode assumir.
carry_on = Seguir aqui
carry_on_in_game = Você pode assumir. O placar fica; a partida recomeça.
carry_on_between_games = Você pode assumir. Turma, placar e código ficam.
carry_on_others = Quem pode assumir: { $players }. Você vai junto sem tocar em nada.
notice_now_hosting = Agora este aparelho hospeda a sala. Deixe a página aberta.
notice_succeeded = Outro aparelho assumiu a sala na sua ausência. Agora você está na sala dele.
notice_handed_over = A sala mudou de mãos e continua sem você.
hand_over_or_close = Passar ou fechar a sala
hand_room_over = Passar para { $player }
hand_room_between_games = A turma pode continuar sem você, com o mesmo código e placar.
hand_room_in_game = A turma pode continuar sem você, com o mesmo código e placar. Esta partida vai recomeçar.
or_close_room = Ou fechar
remove_watchers = Remover plateia
relay_check = Testar conexão
relay_check_text = Uma mensagem vai e volta por cada retransmissor. As salas precisam de um que funcione.
relay_check_none = Nenhum retransmissor funciona daqui. Tente outra rede, ou jogue em um aparelho só.
relay_check_again = Repetir
relay_trying = Testando…
relay_works = Funciona: conectou em { $connecting } ms, e a mensagem voltou em { $round_trip } ms.
relay_unreachable = Não foi possível conectar.
relay_silent = Conectou, mas a mensagem não voltou.
switch_room_host = A outra sala deixou você entrar. Se você for, a sua será fechada.
switch_room_guest = A outra sala deixou você entrar. Se você for, sai desta sala e da partida.
stay_in_room = Ficar aqui
switch_room = Trocar de sala
room_title_host = Sua sala está aberta
room_title_guest = Você entrou, { $player }!
room_title_watcher = Você está assistindo
waiting_for_start = Quem abriu a sala começa a partida quando todos entrarem.
captain_starts = { $player ->
    [you] Você está no comando: escolha o jogo e comece.
   *[other] { $player } está no comando e começa a partida.
}
invitation = Escaneie aqui, ou toque em “Entrar na sala” e digite o código.
invitation_code_only = Abra o jogo em outro celular, toque em “Entrar na sala” e digite o código.
qr_code = Código QR do link da sala
share_link = Enviar o link
room_players = { $count ->
    [0] Ninguém entrou ainda
    [one] { $count } participante
   *[other] { $count } participantes
}
watchers = Assistindo: { $count }
member_you = Você
member_away = Ausente
member_captain = No comando
member_notes = { $notes }
make_captain = Passar o comando para { $player }
member_next_game = Joga na próxima partida
member_substitute = Jogando por { $player }
member_on_this_device = Neste aparelho
member_with_host = No aparelho anfitrião
member_options = Opções de { $player }
add_here_name = Nome, para jogar neste aparelho
take_seat = Entrar no jogo
take_seat_host = Você também vai jogar?
take_seat_watcher = Quer jogar a próxima?
host_not_playing = Ninguém joga neste aparelho. Ele só mostra a partida.
move_member_up = Mover { $player } para cima
remove_member = Remover { $player }
remove_member_title = Remover esta pessoa?
remove_member_text = Ela sai da sala, e da partida se estiver jogando. Não dá para desfazer.
lock_room = Trancar a sala
lock_room_explained = Ninguém mais pode entrar, assistir nem pegar um lugar.
clock_label = Tempo por jogada
clock_choice = { $seconds ->
    [0] Sem limite
   *[other] { $seconds } segundos
}
seconds_left = Segundos restantes: { $seconds }
allow_reactions = Reações
allow_reactions_explained = Qualquer um pode mandar uma careta para todas as telas.
react = Reagir
reaction_name = { $reaction ->
   *[laugh] Risada
    [gasp] Susto
    [rage] Fúria
    [cry] Choro
    [cheer] Torcida
    [brains] Miolos
}
primer_title = Próxima partida: { $game }
primer_classic = Na sua vez, escolha em quem bater.
primer_brawl = Escolha em quem bater, e com que força.
primer_health = Os pontos de vida são secretos. Só aparece uma palavra.
primer_zombies = Bater demais cria um zumbi. Vence quem ficar de pé.
room_options = Opções da sala
close_room = Fechar a sala
close_room_title = Fechar a sala?
close_room_text = Os outros celulares saem. Se houver uma partida em andamento, ela continua aqui: passe este aparelho de mão em mão.
close_room_evening_text = Os outros celulares saem, e o placar de hoje é apagado.
close_room_confirm = Fechar a sala
finish_on_one_device = Terminar neste aparelho
back_to_one_device = Jogar em um aparelho só
leave_room = Sair da sala
leave_room_title = Sair da sala?
leave_room_text = Se você ainda estiver na partida, sai dela também. Os outros continuam jogando.
connection = { $state ->
   *[online] Sala
    [reconnecting] Reconectando…
    [host-away] Anfitrião ausente
}
latecomer = Você está assistindo a esta partida e joga na próxima.
acting_away = { $player } está ausente
play_for = Jogar por { $player }
hand_to_computer = Deixar um robô jogar por { $player }
give_seat_to = Dar o lugar de { $player } para { $newcomer }
give_seat_title = Passar este lugar?
give_seat_text = { $newcomer } joga no lugar de { $player } até o lugar ser devolvido. Vítimas e vitória ficam com quem fez a jogada.
give_seat_confirm = Passar o lugar
return_seat = Devolver o lugar para { $player }
plays_for = { $substitute ->
    [you] Você está jogando por { $player }.
   *[other] { $substitute } está jogando por { $player }.
}
plays_for_you = { $substitute } está jogando por você.
played_by_substitute = { $substitute } joga
notice_abandoned = A partida foi abandonada. Fique para a próxima.
tap_for_sound = Toque na tela para mantê-la acesa e ligar o som.
screen_may_lock = Este navegador não mantém a tela acesa. Se ela bloquear, a sala pausa até você voltar.
claim = Um novo aparelho entrou como { $player }, que está ausente.
claim_while_here = Um novo aparelho diz ser { $player }, mas o antigo parece continuar aqui.
claim_ended = O aparelho dessa pessoa voltou. Se o lugar é seu, entre de novo e avise.
claim_give = Dar o lugar
claim_refuse = Recusar
claim_waiting = Esperando quem abriu a sala passar o lugar de { $player } para você. Até lá, você assiste.
sending = Enviando…
line_up_choose = Toque em alguém para preparar sua jogada
line_up = { $target ->
    [you] Preparar: passar a vez
   *[other] Preparar: atacar { $target }
}
lined_up = { $target ->
    [you] Jogada pronta: passar a vez
   *[other] Jogada pronta: { $target }
}
lined_up_punch = Jogada pronta: { $punch } em { $target }
line_up_cancel = Cancelar a jogada preparada
line_up_dropped_turned = { $player ->
    [you] Você virou zumbi, então sua jogada preparada foi cancelada.
   *[other] { $player } virou zumbi, então sua jogada preparada foi cancelada.
}
line_up_dropped_out = { $player ->
    [you] Você está fora, então sua jogada preparada foi cancelada.
   *[other] { $player } está fora, então sua jogada preparada foi cancelada.
}
other_tab_title = Sua sala está aberta em outra aba
other_tab_take = Usar aqui
code_length = O código tem 12 letras e números. Confira na tela de quem abriu a sala.
code_character = O código nunca tem “{ $character }”. Confira na tela de quem abriu a sala.
room_closed = A sala foi fechada por quem a abriu. Peça um novo código ou abra sua própria sala.
room_full = A sala está cheia. Talvez ainda dê para assistir.
room_locked = A sala está trancada. Peça a quem a abriu para destrancar e tente de novo.
room_removed = Tiraram você da sala.
room_replaced = Seu lugar na sala passou para o seu outro aparelho.
room_turned_away = Você não recebeu o lugar dessa pessoa. Dá para entrar com outro nome.
room_lapsed = Este aparelho não tem mais lugar na sala. Dá para entrar de novo.
room_no_relay = Não foi possível conectar a nenhum retransmissor. Verifique a conexão, ou jogue em um aparelho só.
room_namesake = Alguém na sala já tem esse nome. É você? Se não, escolha outro.
join_insist = Sou eu: pedir meu lugar
room_name_taken = Alguém na sala já tem esse nome. Escolha outro.
room_too_few = Uma partida precisa de dois jogadores. Espere alguém entrar ou adicione um robô.
room_unreadable_relays = Não foi possível ler relays.json, a lista de retransmissores deste site. Só quem o administra pode consertar isso.

players = Jogadores
round = { $game ->
    [1] Rodada { $round }
   *[other] Partida { $game }, rodada { $round }
}
players_left = { $count ->
    [one] Resta { $count }
   *[other] Restam { $count }
}
badge_most_wins = na liderança, com { $wins }
badge_computer = robô { $personality }
badge_multiplier = dano x{ $times }
plasters = { $count ->
    [one] { $count } golpe neste estado
   *[other] { $count } golpes neste estado
}
turn_heading = { $player ->
    [you] Sua vez
   *[other] Vez de { $player }
}
next_up = { $player ->
    [you] Depois é você
   *[other] Depois: { $player }
}
target_label = Quem atacar
target_placeholder = Nome
choose_target = Toque em alguém para atacar
choosing = { $player ->
    [you] O robô está escolhendo por você…
   *[other] { $player } está escolhendo…
}
attack = { $attacker ->
    [you] Atacar { $target }
   *[other] { $attacker } ataca { $target }
}
forfeit = { $player ->
    [you] Passar a vez
   *[other] { $player } passa a vez
}
punch_risk = { $punch ->
    [Jab] Leve, nunca erra
   *[Swing] Forte, pode errar
    [Haymaker] Brutal, costuma errar e te expor
}
punch_risk_open = { $punch ->
    [Jab] Leve, não cria zumbi
   *[Swing] Forte, não erra
    [Haymaker] Brutal, não erra
}
wide_open = Guarda aberta
faster = Mais rápido
slower = Mais devagar
skip_to = { $player ->
    [you] Pular até minha vez
   *[other] Pular até { $player }
}
skip_to_end = Pular até o fim
recap = { $player ->
    [you] Desde sua última jogada
   *[other] Desde a última jogada de { $player }
}
recap_round = Nesta rodada
slip_blank = Primeiro toque em uma carta ou digite um nome.
slip_own_card = É você! Toque em outra pessoa, ou digite seu nome para passar a vez.
slip_unknown = Ninguém aqui tem esse nome.
slip_left = { $player } saiu. Escolha outro alvo.
slip_dead = { $player } já morreu. Escolha outro alvo.
slip_turn_limit = Uma partida não pode passar de 100.000 turnos.
slip_moved_on = A partida avançou antes que desse para fazer isso.

opening = Todos em excelente estado. Por enquanto.
first_hint = Os pontos de vida são secretos: você só vê uma palavra.
first_plaster = Um curativo marca cada golpe que não mudou a palavra.
winding_up = { $attacker ->
    [you] Você prepara o golpe…
   *[other] { $attacker } prepara o golpe…
}
final_duel = Mano a mano
big_word = { $outcome ->
    [start] Lutem!
    [miss] Errou
    [hit] Toma!
    [killed] Nocaute!
    [turned] Zumbi!
    [destroyed] Ploft!
    [forfeit] Passo
    [back] Voltou!
   *[gone] Tchau!
}
missed = { $reader ->
    [attacker] Você não acertou { $target }: { $result }
    [target] { $attacker } não acertou você: { $result }
   *[other] { $attacker } não acertou { $target }: { $result }
}
hit = { $reader ->
    [attacker] Você acertou { $target }: { $result }
    [target] { $attacker } acertou você: { $result }
   *[other] { $attacker } acertou { $target }: { $result }
}
killed = { $reader ->
    [attacker] Você matou { $target }: { $result }
    [target] { $attacker } matou você: { $result }
   *[other] { $attacker } matou { $target }: { $result }
}
turned = { $reader ->
    [attacker] Você bateu forte demais em { $target }: { $result }
    [target] { $attacker } bateu forte demais em você: { $result }
   *[other] { $attacker } bateu forte demais em { $target }: { $result }
}
destroyed = { $reader ->
    [attacker] Você destruiu { $target }: { $result }
    [target] { $attacker } destruiu você: { $result }
   *[other] { $attacker } destruiu { $target }: { $result }
}
jab_hit = { $reader ->
    [attacker] Você deu um peteleco em { $target }: { $result }
    [target] { $attacker } deu um peteleco em você: { $result }
   *[other] { $attacker } deu um peteleco em { $target }: { $result }
}
swing_hit = { $reader ->
    [attacker] Você acertou um soco em { $target }: { $result }
    [target] { $attacker } acertou um soco em você: { $result }
   *[other] { $attacker } acertou um soco em { $target }: { $result }
}
swing_missed = { $reader ->
    [attacker] Você errou um soco em { $target }: { $result }
    [target] { $attacker } errou um soco em você: { $result }
   *[other] { $attacker } errou um soco em { $target }: { $result }
}
haymaker_hit = { $reader ->
    [attacker] Você acertou uma marretada em { $target }: { $result }
    [target] { $attacker } acertou uma marretada em você: { $result }
   *[other] { $attacker } acertou uma marretada em { $target }: { $result }
}
haymaker_missed = { $reader ->
    [attacker] Você errou uma marretada em { $target }: { $result } Você ficou de guarda aberta!
    [target] { $attacker } errou uma marretada em você: { $result } { $attacker } ficou de guarda aberta!
   *[other] { $attacker } errou uma marretada em { $target }: { $result } { $attacker } ficou de guarda aberta!
}
result_worse = agora em estado { $condition }.
result_hurt = doeu, mas segue em estado { $condition }.
result_hurt_zombie = doeu, mas segue { $condition }.
result_same = segue em estado { $condition }.
result_same_zombie = segue { $condition }.
result_harmless = sem dano, segue em estado { $condition }.
result_out = { $condition } e fora do jogo.
result_turned = virou { $condition } e continua no jogo!
forfeited = { $player ->
    [you] Você passou a vez.
   *[other] { $player } passou a vez.
}
left = { $player ->
    [you] Você saiu da partida.
   *[other] { $player } saiu da partida.
}
handed_over = { $player ->
    [you] Você passou o lugar para um robô: o { $personality }.
   *[other] { $player } passou o lugar para um robô: o { $personality }.
}
taken_out = { $player ->
    [you] Tiraram você da partida.
   *[other] Tiraram { $player } da partida.
}
stand_in_placed = { $player ->
    [you] Agora um robô joga por você: o { $personality }.
   *[other] Agora um robô joga por { $player }: o { $personality }.
}
took_back = { $player ->
    [you] Você retomou seu lugar.
   *[other] { $player } retomou o lugar.
}
dozed_off = { $player ->
    [you] Você cochilou, e um Maluco jogou por você.
   *[other] { $player } cochilou, e um Maluco fez a jogada.
}
stalemate_broken = Ninguém mais conseguia causar dano, então agora todo zumbi bate pelo menos x1.
knocked_out = { $player ->
    [you] { $attacker } eliminou você. Sua posição: { $place } de { $players }.
   *[other] { $attacker } eliminou { $player }, que ficou na posição { $place } de { $players }.
}
announce_turn = { $player ->
    [you] { $headline } Turno { $turn }: sua vez.
   *[other] { $headline } Turno { $turn }: vez de { $player }.
}
announce_win = { $headline } { $victory }

remarks_forfeit =
    Pausa para o cafezinho.
    Fica para depois do Carnaval.
    O juiz folheia o regulamento.
    Primeiro a rede, depois a glória.
    Na volta a gente bate.
    A paz reina. Por dez segundos.
    Emendou o feriado.
    A torcida quer o dinheiro de volta.
remarks_miss =
    Um morcego foi reclamar no Procon.
    Era só aquecimento, claro.
    Belo golpe, CEP errado.
    O vento pediu arrego.
    O que vale é a intenção.
    Sobrou para a teia de aranha.
    A culpa é do gramado.
    Lutou com a sombra e perdeu.
    Apagou três velas. Faça um pedido!
    Mira vendida separadamente.
    Bonito passo de frevo.
    Na próxima, abra os olhos.
    A plateia finge olhar o celular.
    Por um fio. De varal.
    Quem precisa de ventilador?
    Um pernilongo nasceu de novo.
    Empolgação: nota dez!
    Quase que foi quase.
    Também, com essa lua na cara…
    Vamos fingir que foi um tchauzinho.
    A samambaia levou um susto.
    No ensaio tinha dado certo.
    Até a coruja riu.
    O chão aprendeu a lição.
    Ninguém viu. Só todo mundo.
    Na trave! Do outro estádio.
    Tá frio, tá frio.
    Nem o VAR achou esse golpe.
    Recalculando a rota.
    O ônibus achou que era sinal e parou.
remarks_jab =
    Toc, toc. Tem alguém aí?
    Pequeno, mas chegou.
    É só uma lembrancinha.
    De grão em grão…
    Tanto bate até que fura.
    Parece pica-pau rancoroso.
    Só passando para dar um oi.
    Piscou, levou.
    Amostra grátis.
    Nariz não é campainha.
    O arroz com feijão dos golpes.
    Plim!
remarks_haymaker =
    Essa veio lá da cidade vizinha.
    As janelas ainda estão tremendo.
    Sentiram até no térreo.
    Um sismógrafo caiu da cama.
    Essa foi tamanho família.
    Nem o chinelo da vovó faz igual.
    O chapéu chega no próximo voo.
    Cabum, com firma reconhecida.
remarks_haymaker_missed =
    Pirueta completa. Agora é alvo fácil.
    Ainda está rodando feito pião.
    Linda, mas passou longe à beça.
    Só falta a plaquinha de “bata aqui”.
    Tanto esforço para um ventinho.
    Golpe grátis: façam fila.
    Esse braço ainda não pousou.
    Caiu a guarda, e quase a calça.
    Era tudo ou nada. Deu nada.
    Deixou o gol sem goleiro.
remarks_harmless_zombie =
    Só gengiva.
    Muita baba, nenhum dano.
    Este zumbi precisa de uma vítima para causar dano.
    Sem vítimas, sem dentes. Foi quase um abraço.
remarks_hit_on_zombie =
    Essa peça estava sobrando mesmo.
    Subiu uma nuvenzinha de traças.
    De quem é este dedo?
    Agradeceu a massagem.
    Mais cola, por favor.
    Cada vez sobra menos zumbi.
    Fez barulho de pudim.
    A costura não gostou.
    Caiu alguma coisa. Nada importante.
    Vaso ruim não quebra.
    Gemeu, mas isso ele sempre faz.
    Nada que uma gambiarra não resolva.
    Já teve dia pior. Um.
    Uma orelha rolou para baixo do sofá.
    Não respeitam mais nem defunto.
remarks_hit_by_zombie =
    Nhac.
    Nem mastigou.
    Diz que tem gosto de frango.
    O pior foi o bafo.
    Só um lanchinho da tarde.
    Devagar se morde longe.
    Parabéns ao chef.
    Essa mancha não sai.
    Zumbi nunca erra.
    Era só para provar.
    Faltou uma farofinha.
    Que modos são esses à mesa?
    Achou que era rodízio.
    Adora gente com cérebro.
    Tá na mesa, pessoal!
remarks_same_condition =
    Tecnicamente, ainda de pé.
    O esparadrapo está acabando.
    Foi só um arranhão. Mais um.
    Na base do café e da teimosia.
    Os joelhos convocaram reunião.
    Quando casar, sara.
    Para que lado fica o teto mesmo?
    Mais um curativo, por favor.
    Só o orgulho segura.
    Põe na conta.
    Rindo para não chorar.
    Já dá para ir de múmia à festa.
    Balança, mas não cai.
    O coveiro olha o relógio.
remarks_now_critical =
    Boa hora para fazer amigos.
    A floricultura já foi avisada.
    A um espirro do desastre.
    Melhor não começar novela nova.
    Olha quanta estrelinha!
    Os urubus reservaram mesa.
remarks_hit =
    Pou!
    Direto ao ponto.
    As xícaras tremeram.
    Alguém andou treinando.
    Um dente já faz as malas.
    Paf, e com eco!
    Com todo o respeito. E toda a força.
    Querido diário: ai.
    Bem na fuça.
    A vizinhança corre para a janela.
    E o dia estava tão bonito.
    Crec!
    E pensar que eram unha e carne.
    Entrega com frete grátis.
    Esse galo vai cantar.
    Bem na dignidade.
    Amigos, amigos, sopapos à parte.
    Catapimba!
    Deu para ouvir da padaria.
    Isso vai parar no grupo da família.
    Vai ter climão na volta para casa.
    Pode isso, juiz?
    Nada pessoal. Tá, um pouquinho.
    Um convite a menos para o churrasco.
remarks_killed =
    Foi assombrar a geladeira.
    Um minuto de silêncio. Ou um segundo.
    Bateu as botas, e com estilo.
    Deixa as mágoas de herança.
    As minhocas dão as boas-vindas.
    Já pode buscar os salgadinhos.
    Ganhou vaga na arquibancada.
    Foi de arrasta pra cima.
    Pelo menos a lápide é bonita.
    Deixa saudades e um chapéu.
remarks_turned =
    Forte demais! Agora tem fome e nunca erra.
    Mesmo chapéu, nova dieta. Zumbi nunca erra.
    A cova aceitava devolução. Zumbi nunca erra!
    Zumbi nunca erra, e cada vítima dá mais força.
    Voltou mais verde e com mira perfeita.
    O além estava lotado. Zumbi nunca erra!
remarks_destroyed =
    Agora vem em peças para montar.
    A horta agradece o adubo.
    Morreu de novo, agora com emoção.
    Foi para baixo do tapete.
    Virou paçoca.
    Alguém traz a vassoura.
    Descanse em partes.
    Não vai ter bis.

wins = { $player ->
    [you] Você venceu!
   *[other] { $player } venceu!
}
stand_in_wins = { $player ->
    [you] O { $personality } venceu, no seu lugar!
   *[other] O { $personality } venceu, no lugar de { $player }!
}
substitute_wins = { $substitute } venceu, no lugar de { $player }!
verdict_living = { $turns ->
    [0] Ninguém mais ficou de pé após { $turns } turnos
    [one] Ninguém mais ficou de pé após { $turns } turno
   *[other] Ninguém mais ficou de pé após { $turns } turnos
}
verdict_zombie = Só sobrou um zumbi cambaleando após { $turns } turnos
evening_score = Vitórias após { $games } partidas: { $scores }
scoreboard = Vitórias após { $games } partidas
evening_wins = { $player } { $wins }
play_again = Jogar de novo
rematch_too_few = Os outros saíram, e uma partida precisa de dois jogadores. Comece uma nova para incluir mais gente.
awards = Prêmios
award_undead = Mais tempo zumbi
award_misses = Mais erros
award_targeted = Alvo favorito
award_kills = Mais vítimas
award_forfeits = Pacifista
award_dodges = Sabonete
award_hits = Melhor mira
award_winners = { $players }
finishing_order = Classificação
fate_winner = venceu
fate_left = saiu no turno { $turn }
fate_out = caiu no turno { $turn }
final_table = Como a mesa terminou
story = A história
chart_text = O estado de todo mundo, do primeiro ao último turno.
chart_label = Gráfico de estados. A seguir, o mesmo em palavras.
chart_start = Início
chart_end = Turno { $turn }
chart_in_words = O gráfico em palavras
timeline = { $player }: { $changes }.
timeline_start = estado { $condition } no início
timeline_change = { $condition } no turno { $turn }
summary = Resumo
summary_folded = O texto para compartilhar
share_summary = Enviar ou copiar
summary_heading =
    Last One Standing: { $victory }
    { $verdict }.
summary_place = { $place }. { $player }: { $fate }, { $kills }
summary_award = { $title }: { $players }, { $reason }

help_turns_title = Cada um ataca na sua vez
help_turns = Toque em alguém e depois no botão grande. Quem se ataca passa a vez. Vence quem ficar de pé, com vida ou como zumbi.
help_turns_brawl = Toque em alguém e depois em um golpe. Quem se ataca passa a vez. Vence quem ficar de pé, com vida ou como zumbi.
help_die_title = Um dado oculto decide
help_die = Sai um número de 0 a 20. Abaixo de 10, você erra; com 10 ou mais, tira esse tanto de vida.
help_punches_title = Escolha seu golpe
help_punch = { $punch ->
    [Jab] Nunca erra e tira metade do valor do dado, arredondada para cima. Pode dar 0, mas nunca cria zumbi.
   *[Swing] Erra de 0 a 9; senão, tira o valor do dado.
    [Haymaker] Erra de 0 a 13; senão, tira o dobro do dado. Costuma criar zumbis.
}
help_wide_open = Errar uma marretada deixa você de guarda aberta: nenhum ataque contra você erra até a sua próxima vez. Zumbis não usam os punhos. Só mordem.
help_die_brawl = Sai um número de 0 a 20, e seu golpe decide o dano.
help_computers_title = Os robôs
personality_in_brawl = { $personality }. { $punches }
help_health_title = Os pontos de vida são secretos
help_health = Todos começam com 100 de vida. Você só vê uma palavra com o estado, e um curativo para cada golpe levado desde que a palavra mudou.
help_health_quick = Esta é uma partida rápida: todos começam com 50 de vida. Você só vê uma palavra com o estado, e um curativo para cada golpe levado desde que a palavra mudou.
help_zombies_title = Bater forte demais cria um zumbi
help_zombies = Quem cai abaixo de −10 se levanta de novo. Um zumbi continua jogando, nunca erra e tira o valor do dado vezes o número de vítimas, no mínimo x1.
help_zombies_literal = Quem cai abaixo de −10 se levanta de novo. Um zumbi continua jogando, nunca erra e tira o valor do dado vezes o número de vítimas. Pela regra da casa, zumbi sem vítimas não causa dano, então precisa ter feito alguma em vida.
help_zombies_stalemate = Quem cai abaixo de −10 se levanta de novo. Um zumbi continua jogando, nunca erra e tira o valor do dado vezes o número de vítimas. Com a regra da casa, ninguém mais causava dano, então agora é no mínimo x1.
help_condition = Estado
help_health_column = Vida
range_exact = { $health }
range_living = { $low } a { $high }
range_zombie = −11 a −100
range_dead = 0 a −10, ou abaixo de −100

log_empty = Nada aconteceu ainda. Alguém tem que começar.
log_more = Ver turnos anteriores
leave_title = Alguém precisa ir embora?
leave_text = Os outros continuam jogando. Não dá para voltar.
leave_nobody = Não dá para sair da partida: você não está jogando.
leave_who = Quem vai sair?
leave_confirm = { $player ->
    [you] Sair da partida
   *[other] { $player } sai da partida
}
stand_in = Ou deixe um robô continuar
hand_over = Passar o lugar
take_back = Retomar o lugar
abandon_title = Abandonar esta partida?
abandon_text = Ninguém vence, e ela não conta para o hall da fama. Não dá para desfazer.
abandon_evening_text = Ninguém vence, ela não conta para o hall da fama e o placar de hoje é apagado. Não dá para desfazer.
end_evening_title = Começar do zero?
end_evening_text = O placar destas partidas é apagado. Com “Jogar de novo”, ele continua.
end_evening_confirm = Apagar o placar
keep_playing = Continuar
abandon_confirm = Abandonar
hall_empty = Ainda não há celebridades. Termine uma partida, e quem jogou aparece aqui.
hall_name = Nome
hall_played = Jogos
hall_won = Vitórias
hall_cups = Copas
hall_kills = Vítimas
hall_turned = Zumbi
hall_more = Ver mais pessoas
clear_hall = Limpar o hall da fama
clear_hall_title = Limpar o hall da fama?
clear_hall_text = As partidas, vitórias e vítimas de todos serão apagadas. Não dá para desfazer.
keep_it = Manter
clear_hall_confirm = Limpar

sound = Som
sound_explained = Com vibração, se o celular tiver. O modo silencioso do iPhone também silencia o jogo.
announcer = Locutor
voice_label = Voz
voice_hear = Ouvir
announcer_greeting = Boas-vindas à luta!
announcer_stop = Silenciar o locutor
announcer_explained = Narra cada golpe e sua piada, com uma voz deste aparelho.
pace_label = Turnos dos robôs
pace = { $pace ->
   *[normal] Normal
    [fast] Rápido
    [skip] Pular até a próxima pessoa
}
backup_title = Guarde uma cópia
backup_text = Um só arquivo guarda a partida e todo o seu progresso. Use-o para trocar de celular ou como backup: o Safari apaga os dados de um site após uma semana sem visitas.
export = Exportar
import = Importar
import_title = Substituir tudo?
import_game = { $turns ->
    [0] O arquivo contém uma partida de { $players } jogadores, após { $turns } turnos.
    [one] O arquivo contém uma partida de { $players } jogadores, após { $turns } turno.
   *[other] O arquivo contém uma partida de { $players } jogadores, após { $turns } turnos.
}
import_no_game = O arquivo não contém nenhuma partida.
import_text = { $game } Jogadores na lista: { $roster }. No hall da fama: { $people }. Degraus vencidos: { $rungs }. O arquivo vai substituir a partida, o placar, a lista de jogadores, o hall da fama, a escada e os ajustes atuais. { $daily }
import_daily = O calendário de desafios do arquivo (dias jogados: { $days }) também vai substituir o seu.
import_closes_room = Isso também fecha a sua sala, e os outros celulares saem.
import_confirm = Substituir
import_refused = Não é possível importar esse arquivo. { $cause } Nada mudou.
set_aside_download = Baixar o arquivo ilegível { $number }
set_aside_discard = Descartar o arquivo ilegível { $number }
discard_title = Descartar o arquivo ilegível?
discard_text = Baixe antes, se achar que vai precisar dele. Não dá para desfazer.
discard_confirm = Descartar
notice_imported = O arquivo foi importado.
notice_set_aside = Não foi possível abrir o arquivo salvo. { $cause } O arquivo foi guardado à parte e pode ser baixado em Ajustes.
notice_unreadable = Não foi possível abrir o arquivo salvo. { $cause } Não há espaço para uma cópia, então nada será salvo até você descartá-lo.
unreadable_download = Baixar arquivo antigo
unreadable_discard = Descartar arquivo antigo
notice_unsaved = Esta partida não está sendo salva: o armazenamento do navegador está bloqueado ou cheio. Mantenha a página aberta ou exporte em Ajustes.
notice_room_unsaved = Esta sala não está sendo salva: o armazenamento do navegador está bloqueado ou cheio. Pode recarregar, mas não feche esta aba.
notice_too_large = Esta partida não está sendo salva e não pode ser exportada: o arquivo passou de 5 MB. Limpe o hall da fama para liberar espaço.
notice_other_tab = Outra aba salvou uma partida, e a desta aba não está sendo salva. Qual você quer manter?
keep_this_tab = Manter esta
use_other_tab = Usar a da outra aba

unreadable_inaccessible = O navegador não conseguiu lê-lo.
unreadable_daily = O registro do desafio diário está danificado.
unreadable_too_large = Ele tem mais de 5 MB.
unreadable_encoding = Ele foi salvo em uma codificação como Windows-1252, que estragaria os nomes. Salve em UTF-8 ou exporte de novo.
unreadable_empty = Ele está vazio.
unreadable_cut_off = Ele está cortado antes do fim.
unreadable_not_json = Ele não é JSON válido na linha { $line }, coluna { $column }.
unreadable_not_ours = Ele não é um arquivo de Last One Standing.
unreadable_newer = Ele vem de uma versão mais nova do jogo (formato { $version }).
unreadable_roster = A lista dele não tem entre { $least } e { $most } jogadores.
unreadable_game_damaged = A partida nele está incompleta ou danificada.
unreadable_game_too_long = A partida nele tem mais de 100.000 turnos.
unreadable_game_setup = A partida nele tem jogadores ou regras impossíveis.
unreadable_game_move = A partida nele é impossível: a jogada { $number } quebra as regras.
field_missing = Falta o campo “{ $field }”.
field_unknown = Ele tem um campo “{ $field }”, que este jogo não conhece.
field_not_a_number = O campo “{ $field }” deve ser um número inteiro de 0 a { $most }.
field_repeated = Na linha { $line }, coluna { $column }, um campo aparece duas vezes.
field_not_text = O campo “{ $field }” deve ser texto.
field_not_a_flag = O campo “{ $field }” deve ser true ou false.
field_not_a_list = O campo “{ $field }” deve ser uma lista.
field_not_an_object = O campo “{ $field }” deve ser um grupo de campos.
field_not_a_choice = O campo “{ $field }” tem um valor que este jogo não conhece.

## Showdown

showdown = Duelo
showdown_explained = Todos jogam ao mesmo tempo. Blefe!
showdown_recommended = Melhor em sala
showdown_length = Cerca de { $rounds } rodadas, ou { $minutes } min
move_name = { $throw ->
   *[jab] Peteleco
    [smash] Paulada
    [counter] Revide
}
pick_beats = vence { $beaten }
pick_guessing = é meu palpite
pick_heading = { $player ->
    [you] Sua jogada
   *[other] Jogada de { $player }
}
pick_hint = Toque em alguém e depois em uma jogada. O Revide não precisa de alvo.
pick_target = Peteleco ou Paulada em { $target }, ou Revide.
pick_made = Você já escolheu
pick_show = Mostrar
pick_hide = Ocultar
pick_change = Mudar a de { $player }
pick_for = Escolher por { $player }
pick_change_hint = Escolha de novo para mudar.
pick_at = { $target ->
    [you] { $throw } em você
   *[other] { $throw } em { $target }
}
pick_guess = { $target ->
    [you] Palpite sobre você: { $throw }
   *[other] Palpite sobre { $target }: { $throw }
}
no_guess = Sem palpite
picks_are_in = Todo mundo escolheu!
waiting_for_one = { $player ->
    [you] Falta você
   *[other] Falta { $player }
}
waiting_for_many = { $count ->
    [one] Falta { $count } participante
   *[other] Faltam { $count } participantes
}
has_picked = já escolheu
cover_pass = Passe para { $player }
cover_hint = O resto da turma: nada de espiar.
cover_ready = Eu sou { $player }
cover_show_hint = Ponha este aparelho onde todos possam ver.
cover_show = Mostrar a rodada
pick_changed = Escolha alterada
pick_keep = Manter
skip_show = Pular a cena
ghost_heading = { $player ->
    [you] Assombre alguém
   *[other] { $player } assombra alguém
}
ghost_target = O que { $target } vai jogar?
ghost_rising = { $guesses ->
    [one] Mais um palpite certo até a rodada { $round } e você volta, se a partida continuar.
   *[other] Com { $guesses } palpites certos até a rodada { $round } você volta, se a partida continuar.
}
ghost_time = Depois que os vivos escolherem, você tem { $seconds } segundos.
ghost_hurry = Palpite já! Fantasmas têm { $seconds } segundos.
ghost_no_rising = Não dá mais para voltar, mas um palpite certo ainda assusta.
slip_no_card = Primeiro toque na carta de alguém.
slip_own_card_showdown = É você! Toque em outra pessoa.
slip_handed_back = { $player } saiu. Escolha de novo.
showdown_opening = Leia o jogo dos outros e esconda o seu.
lesson_done = Entendi
triangle_beats = { $throw } vence { $beaten }
triangle_why = { $throw ->
   *[jab] Passa pelo escudo e bate forte.
    [smash] Bate forte, e os Petelecos ricocheteiam em você.
    [counter] Devolve todas as Pauladas. Se ninguém atacar você, é tombo.
}
round_number = Rodada { $round }
round_past = Na rodada { $round }
announce_round = Rodada { $round }: escolha agora.
stakes_now = Dano x{ $times }
stakes_rise = { $times ->
    [2] A partir da próxima rodada, todo golpe vale o dobro.
   *[other] A partir da próxima rodada, todo golpe vale o triplo, e nenhum fantasma levanta da cova.
}
aims_most = { $player ->
    [you] { $count } escolheram você!
   *[other] { $count } escolheram { $player }!
}
standoff_one = { $reader ->
    [attacker] Você parte para cima de { $target }!
    [target] { $attacker } vem para cima de você!
   *[other] { $attacker } parte para cima de { $target }!
}
standoff_duel = Cara a cara…
meanwhile = Enquanto isso…
all_facts = Todos
aims_none = Ninguém atacou ninguém!
strike_light = { $reader ->
    [attacker] Você deu um Peteleco em { $target }: golpe leve.
    [target] { $attacker } deu um Peteleco em você: golpe leve.
   *[other] { $attacker } deu um Peteleco em { $target }: golpe leve.
}
strike_through = { $reader ->
    [attacker] Seu Peteleco furou o Revide de { $target }: golpe forte.
    [target] O Peteleco de { $attacker } furou seu Revide: golpe forte.
   *[other] O Peteleco de { $attacker } furou o Revide de { $target }: golpe forte.
}
strike_smash = { $reader ->
    [attacker] Você deu uma Paulada em { $target }: golpe forte.
    [target] { $attacker } deu uma Paulada em você: golpe forte.
   *[other] { $attacker } deu uma Paulada em { $target }: golpe forte.
}
strike_bounced = { $reader ->
    [attacker] Seu Peteleco ricocheteou em { $target }.
    [target] O Peteleco de { $attacker } ricocheteou em você.
   *[other] O Peteleco de { $attacker } ricocheteou em { $target }.
}
strike_came_back = { $reader ->
    [attacker] { $target } revidou, e sua Paulada voltou em você.
    [target] Você revidou, e { $attacker } levou a própria Paulada.
   *[other] { $target } revidou, e { $attacker } levou a própria Paulada.
}
strike_toppled = { $player ->
    [you] Você revidou no vazio e levou um tombo.
   *[other] { $player } revidou no vazio e levou um tombo.
}
strike_spooked_by_you = { $others ->
    [0] Você deu um susto em { $player }.
   *[other] Você deu um susto em { $player }, junto com { $ghosts }.
}
strike_spooked = { $player ->
    [you] Você levou um susto de { $ghosts }.
   *[other] { $player } levou um susto de { $ghosts }.
}
guess_wrong = { $player ->
    [you] Você errou o palpite sobre { $target }.
   *[other] { $player } errou o palpite sobre { $target }.
}
guess_none = { $player ->
    [you] Você não deu palpite.
   *[other] { $player } não deu palpite.
}
guess_missed = { $player ->
    [you] O tempo acabou antes do seu palpite.
   *[other] O tempo acabou antes do palpite de { $player }.
}
rising_too_late = { $player ->
    [you] Você acertou, mas ninguém volta depois do fim da partida.
   *[other] { $player } acertou, mas ninguém volta depois do fim da partida.
}
fate_worse = { $player ->
    [you] Você agora está em estado { $condition }.
   *[other] { $player } agora está em estado { $condition }.
}
fate_same = { $player ->
    [you] Você segue em estado { $condition }.
   *[other] { $player } segue em estado { $condition }.
}
fate_same_zombie = { $player ->
    [you] Você segue zumbi.
   *[other] { $player } segue zumbi.
}
fate_turned = { $player ->
    [you] Você virou zumbi e continua no jogo!
   *[other] { $player } virou zumbi e continua no jogo!
}
fate_ghost = { $player ->
    [you] Você morreu e continua jogando como fantasma.
   *[other] { $player } morreu e continua jogando como fantasma.
}
fate_dead = { $player ->
    [you] Você morreu.
   *[other] { $player } morreu.
}
fate_risen = { $player ->
    [you] Você levanta da cova como zumbi!
   *[other] { $player } levanta da cova como zumbi!
}
finished_by = { $player ->
    [you] Você levou o golpe final de { $killers }.
   *[other] { $player } levou o golpe final de { $killers }.
}
all_down = Todos caíram juntos!
gets_up = { $player ->
    [you] Você fica de pé de novo!
   *[other] { $player } fica de pé de novo!
}
decay_name = { $decay ->
   *[fresh] recente
    [rotting] podre
    [falling-apart] aos pedaços
}
fate_decayed = { $player ->
    [you] Você agora é zumbi { $decay }.
   *[other] { $player } agora é zumbi { $decay }.
}
spotlight_word = { $scene ->
   *[caught] Bateu, levou!
    [through] Furou!
    [smashed] Paulada!
    [jabbed] Peteleco!
    [bounced] Ricochete!
    [toppled] Tombo!
    [spooked] Que susto!
    [missed] Errou!
    [pile-on] Montinho!
    [turned] Zumbi!
    [killed] Nocaute!
    [risen] Levantou!
    [up] De pé!
    [photo] Por um triz!
    [stakes] Mais dano!
}
verdict_rounds = { $rounds ->
    [0] Ninguém mais ficou de pé após { $rounds } rodadas
    [one] Ninguém mais ficou de pé após { $rounds } rodada
   *[other] Ninguém mais ficou de pé após { $rounds } rodadas
}
verdict_left = { $player ->
    [you] A partida acabou quando você saiu
   *[other] A partida acabou quando { $player } saiu
}
fate_left_round = saiu na rodada { $round }
fate_out_round = caiu na rodada { $round }
chart_text_rounds = O estado de todo mundo, da primeira à última rodada.
timeline_change_round = { $condition } na rodada { $round }
import_showdown = O arquivo contém um Duelo de { $players } jogadores, na rodada { $round }.
award_reads = Telepata
award_catches = Efeito bumerangue
award_foils = Cara de paisagem
award_guesses = Alma penada
award_read = Livro aberto
count_reads = { $count ->
    [0] { $count } boas leituras
    [one] { $count } boa leitura
   *[other] { $count } boas leituras
}
count_catches = { $count ->
    [0] { $count } Pauladas devolvidas
    [one] { $count } Paulada devolvida
   *[other] { $count } Pauladas devolvidas
}
count_foils = { $count ->
    [0] { $count } ataques frustrados
    [one] { $count } ataque frustrado
   *[other] { $count } ataques frustrados
}
count_guesses = { $count ->
    [0] { $count } palpites certos
    [one] { $count } palpite certo
   *[other] { $count } palpites certos
}
count_read = { $count ->
    [0] { $count } jogadas manjadas
    [one] { $count } jogada manjada
   *[other] { $count } jogadas manjadas
}
primer_showdown_pick = Todos escolhem um alvo e uma jogada, em segredo.
primer_showdown_triangle = Paulada vence Peteleco, Revide vence Paulada, Peteleco vence Revide.
primer_showdown_ghosts = Os mortos assombram o resto e podem levantar da cova.
help_showdown_title = Todos jogam ao mesmo tempo
help_showdown = A cada rodada, em segredo, toque em alguém e depois em Peteleco ou Paulada, ou toque só em Revide. O que conta é a jogada que seu alvo escolheu, não importa em quem mirou. Vence quem ficar de pé.
help_showdown_damage_title = Golpes leves e golpes fortes
help_showdown_damage = Um golpe leve tira o valor de um dado oculto, de 0 a 20, e um forte tira 20 a mais. Peteleco contra Peteleco é leve, e Paulada contra Paulada é forte. Os golpes valem o dobro a partir da rodada 5 e o triplo a partir da 9. Se todos os que restam caírem juntos, vence quem tiver mais vida.
help_showdown_zombies = Tudo o que acerta você em uma rodada é somado, então apanhar de vários costuma deixar você abaixo de −10 e criar um zumbi. Os Petelecos e as Pauladas de um zumbi são multiplicados pelo número de vítimas, de x1 a x3.
help_ghosts_title = Os mortos continuam jogando
help_ghosts = Um fantasma toca em alguém e tenta adivinhar a jogada. Um palpite certo dá um susto, que tira o valor de um dado. Com o segundo palpite certo, até a rodada 8, o fantasma levanta da cova como zumbi, uma vez só.
personality_showdown = { $personality ->
   *[Wildcard] Maluco: qualquer jogada, em qualquer um
    [Bully] Valentão: costuma dar Paulada em quem está pior
    [Avenger] Vingador: paga o último ataque na mesma moeda
    [Tactician] Estrategista: aprende suas manias
}
remarks_many_jabs =
    Parece final de futebol de botão.
    Briga parcelada em doze vezes.
    Só petisco, nada de feijoada.
    Os pernilongos vão processar por plágio.
    Devagar, que o neném está dormindo.
remarks_many_smashes =
    É conversando que a gente se entende.
    O pau comeu, e repetiu o prato.
    O síndico quer saber se a obra tem alvará.
    Delicadeza de betoneira.
    Lá se foi a caução do aluguel.
remarks_many_counters =
    Todo mundo na retranca.
    Encontro nacional de tatus-bola.
    Quem não deve não teme. Pois é.
    Onze zagueiros e nenhum atacante.
    O seguro morreu de tédio.
remarks_heavy =
    Doeu até na foto do RG.
    A fada do dente vai vir de caminhão.
    Voltou às configurações de fábrica.
    Viu estrelas, e o Cruzeiro do Sul inteiro.
    Esse galo vai pagar IPTU.
    Desceu quadrado.
remarks_bounced =
    Tóim!
    Foi fazer cócega em trator.
    Golpe recusado. Tente outro cartão.
    Ué, foi mosquito?
    O dedo pediu atestado.
remarks_toppled =
    Chão 1, cautela 0.
    Levou bolo até dos inimigos.
    Caiu sem ninguém encostar. Cartão amarelo!
    Foi só conferir se o piso estava limpo.
    Era melhor ter puxado uma cadeira.
remarks_spooked =
    Pelo menos o soluço passou.
    A fofoca já chegou no além.
    Hoje vai dormir de luz acesa.
    Bem que avisou que vinha puxar o pé.
    Faltou sal grosso.
remarks_caught =
    O feitiço virou contra o feiticeiro.
    Paulada com passagem de ida e volta.
    O carma agora paga no Pix.
    Ó, deixou cair.
    Golaço! Contra.
    Tudo que vai, volta. E dói.
remarks_zombie =
    Forte demais! Agora tem fome.
    Mesmo chapéu, nova dieta.
    A cova aceitava devolução.
    Voltou mais verde e com rancor.
    O além estava lotado.
remarks_ghost =
    Foi assombrar o pote de biscoitos.
    Já está bem mais leve.
    Agora em versão transparente.
    Deixa um chapéu e muita saudade.
    Alguém traz um lençol.
remarks_risen =
    Só tinha ido comprar pão.
    Podem ir devolvendo a herança.
    Na cova não pegava wi-fi.
    Voltou pelo cafezinho do velório.
    Que caras são essas? Quem morreu?
remarks_photo_finish =
    Chamaram o VAR. E o coveiro.
    Quem cai por último cai melhor.
    Vitória aos 49 do segundo tempo.
    A volta olímpica vai ser de maca.
    Finalmente o atraso compensou.
cup_label = Quantas partidas
one_game = Uma partida
cup_of = Copa de { $games }
cup_length = { $games } partidas, ou cerca de { $minutes } min
cup_progress = Jogo { $game }/{ $games }, rodada { $round }
cup_game = Partida { $game } de { $games }
twist_name = { $twist ->
   *[none] Sem variação
    [bounty] Recompensa
    [undead] Noite dos mortos
    [hunt] Caçada
    [partners] Duplas
}
intro_plain = Vencer a jogada de alguém vale 1 ponto. Vencer a partida, 5.
intro_bounty = { $player ->
    [you] Sua cabeça está a prêmio: vencer sua jogada vale 2.
   *[other] Vencer a jogada de { $player } vale 2.
}
intro_undead = Todos começam como zumbis, então acaba rápido.
intro_hunt = Cace quem está logo acima de você: vencer a jogada dessa pessoa vale 2.
intro_hunt_yours = Você caça { $quarry }: vencer a jogada dessa pessoa vale 2. { $hunter } caça você.
intro_partners = Lutem em duplas: se alguém da dupla vencer, cada um ganha 5.
intro_partners_yours = Você luta ao lado de { $player }: se alguém da dupla vencer, cada um ganha 5.
intro_partners_alone = Você lidera, então luta por conta própria contra as duplas.
skip_intro = Pular
role_bounty = A prêmio
role_quarry = Sua presa
role_hunter = Caça você
role_partner = Sua dupla
role_hunts = Caça { $player }
role_with = Com { $player }
slip_partner = { $player } é sua dupla. Toque em outra pessoa.
count_points = { $count ->
    [0] { $count } pontos
    [one] { $count } ponto
   *[other] { $count } pontos
}
scored = { $player ->
    [you] Você leu { $target }: +{ $points }
   *[other] { $player } leu { $target }: +{ $points }
}
ghost_rising_cup = Todo palpite certo pontua. Com mais { $guesses } até a rodada { $round } você volta, se a partida continuar.
ghost_no_rising_cup = Não dá mais para voltar, mas todo palpite certo pontua.
pair_wins = { $first } e { $second } venceram!
standings = Classificação
standing_leads = Você lidera, com { $points }.
standing_shares = Você divide a liderança, com { $points }.
standing_behind = Sua posição: { $place } de { $players }, { $gap } atrás.
standing_final = Sua posição: { $place } de { $players }, com { $points }.
cup_leaders = Na liderança: { $players }, com { $points }.
next_game = Próxima
cup_won = { $player ->
    [you] Você venceu a Copa!
   *[other] { $player } venceu a Copa!
}
cup_shared = A Copa foi dividida: { $players }!
story_comeback = { $player ->
    [you] Você virou depois de estar { $gap } atrás.
   *[other] { $player } virou depois de estar { $gap } atrás.
}
story_wire_to_wire = { $player ->
    [you] Você liderou de ponta a ponta.
   *[other] { $player } liderou de ponta a ponta.
}
story_tie_break = Empate em pontos, então as vitórias decidiram.
story_reader = Melhor leitura: { $players }, com { $reads }.
story_pair = A dupla invicta: { $first } e { $second }.
cup_summary_heading = Last One Standing: { $verdict }
cup_summary_place = { $place }. { $player }: { $points }
end_cup = Encerrar Copa
end_cup_title = Encerrar a Copa mais cedo?
end_cup_text = Ninguém leva o título. As partidas concluídas ainda contam no hall da fama.
cup_ended = A Copa acabou mais cedo
replay = Recomeçar esta partida
replay_title = Recomeçar esta partida?
replay_text = Ela começa do zero com a mesma variação, e os pontos feitos nela se perdem. A Copa continua.
notice_replayed = A partida recomeçou. As anteriores ainda contam.
help_cup_title = A Copa
help_cup = Três ou cinco partidas, valendo pontos. Uma rodada vale 1 se você ler alguém: Paulada contra Peteleco, Peteleco contra Revide, Revide contra Paulada, ou um palpite certo como fantasma. Vencer uma partida vale 5. Leva a Copa quem tiver mais pontos e, no empate, mais vitórias. Cada partida depois da primeira tem uma variação.
help_bounty = Ler quem lidera vale 2.

## The Daily

daily = Desafio diário
daily_numbered = Desafio diário nº { $number }
daily_heading = Last One Standing · Desafio diário nº { $number }
daily_goal = Descubra as manias das três máscaras no menor número de rodadas, e sobreviva até lá.
daily_today = Desafio nº { $number } · vale para hoje
daily_other_day = Desafio nº { $number } · vale para aquele dia, não hoje
daily_practice = Desafio nº { $number } · treino
daily_score = Pontos { $score } · par { $par }
daily_go_to_today = O de hoje
daily_give_up = Desistir
daily_finish = Terminar o desafio nº { $number }
grid_label = As jogadas de cada rodada
grid_ghost = fantasma
grid_hit = { $pick }, levou um golpe
grid_key = Um canto vermelho marca quem levou um golpe, e um anel, quem você atacou.
case_title = { $player }: qual é a mania?
case_open = Palpitar
case_missed = Errou
case_help = Toque em uma mania para riscá-la. Um palpite errado soma { $rounds } à sua pontuação.
case_help_last = É seu último palpite para esta máscara. Vale qualquer mania que combine com tudo o que ela fez.
case_name = É esta
case_right = Isso!
case_wrong = Não: +{ $rounds }
daily_last_names = A luta acabou. Você tem um último palpite para cada máscara.
daily_unmask_all = Desistir e tirar as máscaras
daily_solved = Resolvido em { $score } (par { $par })
daily_unsolved = Acertos: { $named } de 3 (par { $par })
unmasked_named = você disse { $habit }
daily_help = Um Duelo por dia, igual para todo mundo. Cada um dos três rivais mascarados escolhe a jogada por uma destas manias. Descubra as três no menor número de rodadas. Vale a primeira tentativa que você terminar.
daily_help_aims = Cada rival ataca o próximo jogador da mesa. Como fantasma, aposta que você vai repetir sua última jogada.
daily_won = { $rounds ->
    [one] Vitória em { $rounds } rodada
   *[other] Vitória em { $rounds } rodadas
}
daily_lost = { $rounds ->
    [one] Fora após { $rounds } rodada
   *[other] Fora após { $rounds } rodadas
}
daily_unmasked = Desafio diário nº { $number }: caem as máscaras.
daily_was_practice = Foi só treino. O que se compartilha é a primeira tentativa.
daily_practise = Treinar
daily_close = Sair do desafio
mark_won = Você acertou sem se machucar.
mark_even = Você acertou e se machucou, ou nenhum dos dois.
mark_lost = Você se machucou sem acertar ninguém.
mark_ghost = Você era fantasma.
daily_scoring = Sua pontuação é o número de rodadas, mais { $rounds } por palpite errado.
daily_total_solved = Resolvidos: { $days }
daily_total_par = Dentro do par: { $days }
month_earlier = Mês anterior
month_later = Próximo mês
daily_streak = Sequência: { $days }
daily_day = { $result ->
    [par] resolvido dentro do par
    [solved] resolvido
    [unsolved] não resolvido
    [won] vitória
   *[lost] derrota
}
habit_name = { $habit ->
   *[clockwork] Reloginho
    [rewind] Marcha a ré
    [double-take] Dobradinha
    [seesaw] Gangorra
    [stubborn] Teimoso
    [copycat] Imitão
    [echo] Eco
    [one-up] Espertinho
    [pushover] Molenga
    [hot-hand] Mão quente
    [grudge] Rancor
    [flinch] Assustado
}
habit_tell = { $habit ->
   *[clockwork] segue o ciclo Peteleco, Paulada, Revide
    [rewind] segue o ciclo Revide, Paulada, Peteleco
    [double-take] segue o ciclo Peteleco, Paulada, Revide, duas vezes cada
    [seesaw] alterna Peteleco e Paulada
    [stubborn] nunca muda de jogada
    [copycat] faz a sua última jogada
    [echo] faz a sua penúltima jogada
    [one-up] joga o que ganha da sua última jogada
    [pushover] joga o que perde para a sua última jogada
    [hot-hand] repete a jogada que acertou; senão, joga o que ganha dela
    [grudge] joga o que ganha do último ataque que sofreu
    [flinch] dá Revide após uma rodada em que se machucou; senão, Peteleco
}
