### Japanese. Model-translated: no native speaker has checked it.

shell_language = 日本語
shell_direction = ltr
shell_tagline = スマホ1台でも、みんなのスマホでも。友だちを倒して、最後のひとりになろう！
shell_description = スマホ1台でも、みんなのスマホでも遊べるパーティーゲーム。ゾンビに気をつけて大バトル！最後まで残った人の勝ち。
shell_loading = ゾンビを起こしています…
shell_retry = 再試行
shell_no_scripts = このゲームにはJavaScriptが必要ですが、オフになっています。このページでオンにしてください。
shell_no_webassembly = このゲームにはWebAssemblyが必要ですが、このブラウザでは非対応かオフになっています。ロックダウンモードのiPhoneでは、このサイトを対象から外してください。
shell_download_failed = ゲームを読み込めませんでした。ファイルがないか、途中で切れているか、ブラウザが古すぎます。接続を確認してください。
shell_slow = ダウンロードに時間がかかっています。このままお待ちください。
shell_crashed = 問題が起きたため、ゲームが停止しました。
shell_crashed_saved = 問題が起きたため、ゲームが停止しました。直前のターンまではセーブされています。

solo_name = あなた
status = { $status ->
    [excellent] 絶好調
    [very-good] 好調
    [good] やや好調
    [average] ふつう
    [poor] 不調
    [very-poor] フラフラ
    [terrible] ボロボロ
    [critical] ひん死
    [zombie] ゾンビ
    [dead] 死亡
   *[left] 棄権
}
figure_name = { $figure ->
    [Viking] バイキング
    [Witch] 魔女
    [Pirate] 海賊
    [Cat] ネコ
    [Chef] シェフ
    [Knight] 騎士
    [Granny] ばあば
    [Frog] カエル
    [Cowpoke] カウボーイ
    [Astronaut] 宇宙飛行士
    [Jester] ピエロ
   *[Rabbit] ウサギ
}
character_second = { $figure } II
character_third = { $figure } III
personality_name = { $personality ->
   *[Wildcard] 気まぐれ屋
    [Bully] いじめっ子
    [Avenger] 仕返し屋
    [Tactician] 策士
}
personality_described = { $personality ->
   *[Wildcard] 気まぐれ屋：だれかれかまわず攻撃する
    [Bully] いじめっ子：いちばん弱った相手をねらう
    [Avenger] 仕返し屋：最後に攻撃してきた相手にやり返す
    [Tactician] 策士：確率を計算して動く
}
punch_name = { $punch ->
    [Jab] ジャブ
   *[Swing] フック
    [Haymaker] 大振り
}
classic = クラシック
brawl = 乱闘
personality_punches = { $personality ->
   *[Wildcard] パンチはランダムに選ぶ。
    [Bully] パンチはいつも大振り。
    [Avenger] 最後に向けられたのと同じパンチを返す。まだなければフック。
    [Tactician] いちばん有利なパンチを選ぶ。
}
just_name = { $player }
list = { $first }、{ $rest }
count_turns = { $count }ターン
count_misses = ミス{ $count }回
count_attacks = { $count }回ねらわれた
count_kills = { $count }撃破
count_forfeits = パス{ $count }回
count_dodges = 回避{ $count }回
count_wins = { $count }勝
count_hits = { $count }ヒット

title = Last One Standing
title_your_turn = ▶ あなたの番！ · Last One Standing
toolbar = ツールバー
menu = メニュー
language = 言語
notice_language_loading = 言語をダウンロード中…
notice_language_missing = その言語をダウンロードできませんでした。接続を確認して、もう一度お試しください。
full_screen = 全画面
back = 戻る
options = オプション
new_game = 新規ゲーム
leave = 抜ける
log = ログ
hall_of_fame = 殿堂
how_to_play = 遊び方
mute = 音を消す
unmute = 音を出す
settings = 設定
close = 閉じる
cancel = キャンセル
dismiss = 消す
share = 共有
copy = コピー
copied = コピーしました。好きな場所に貼り付けてね。
copy_by_hand = このブラウザでは共有もコピーもできません。テキストを選択してコピーしてください。
door_party = パーティー
door_party_explained = スマホは1人1台
door_one_device = 1台で
door_one_device_explained = 回して遊ぶ
door_choose_players = メンバーを選ぶ
door_alone = ひとりで
door_alone_explained = CPUと対戦

lobby_title = だれが遊ぶ？
play_solo = ひとりで遊ぶ
player_count = プレイ人数
one_fewer = 1人減らす
one_more = 1人増やす
player_name = プレイヤー{ $number }の名前
change_character = キャラ{ $number }を変更：{ $character }
played_by = 席{ $number }の担当
played_by_person = 人間
played_by_computer = CPU（{ $personality }）
move_up = プレイヤー{ $number }を上へ
move_down = プレイヤー{ $number }を下へ
remove_player = プレイヤー{ $number }を外す
removed = { $player }を外しました。
replaced = { $players }をリストの名前に置きかえました。
undo = 元に戻す
add_player = 人を追加
add_computer = CPUを追加
shuffle = シャッフル
rules_label = ルール
classic_explained = ほぼ運しだい。相手を選んだら、あとはサイコロまかせ。
about_minutes = 約{ $minutes }分
brawl_explained = 相手を選んで、パンチの強さも選ぼう。
quick_game = 短期決戦
quick_game_explained = 全員、体力半分でスタート。
more_rules = { $on ->
    [0] 追加ルール
   *[other] 追加ルール（{ $on }件オン）
}
literal_zombies = 撃破数0のゾンビはダメージを与えられない
literal_zombies_explained = 出目に撃破数をかけます。0でもそのままかけます。
game_length = 目安：{ $turns }ターン、約{ $minutes }分
start_game = ゲーム開始
character_title = キャラを選ぼう
colour = カラー
colour_name = { $outfit ->
    [0] いつもの色
    [1] 金と赤
   *[2] 紫と青
}
character_swap = { $player }と交換
notice_names_left_out = 満席です。リストのうち{ $count }人が入れませんでした。
problem_count = 人数を{ $least }～{ $most }の整数で入力してください。
problem_name_blank = 空欄です。名前を入力してください。
problem_name_long = 名前が長すぎます。{ $most }文字までです。
problem_name_large = 名前が長すぎて保存できません。1 KBまでです。
problem_name_control = 名前にタブや改行などの制御文字は使えません。
problem_name_duplicate = プレイヤー{ $number }と同じ名前です。別の名前にしてください。

ladder = 勝ち抜き戦
ladder_progress = 勝ち抜き戦：{ $rungs }ステージ中{ $won }クリア
rung_name = { $rung ->
    [merry-go-round] メリーゴーラウンド
    [heavy-hands] 力まかせ
    [double-act] 名コンビ
    [poker-face] ポーカーフェイス
    [ghost-train] おばけ列車
    [full-house] 満員御礼
    [first-blood] はじめの一発
    [three-punches] 3つのパンチ
    [wide-open] スキあり！
    [clean-finish] あとくされなし
    [tit-for-tat] 目には目を
    [playground] 放課後の校庭
    [feud] 因縁の対決
    [mind-game] 読み合い
    [free-for-all] バトルロイヤル
    [family-dinner] 一家だんらん
    [graveyard-shift] 丑三つ時
   *[last-one-standing] 最後のひとり
}
rung_lesson = { $rung ->
    [merry-go-round] 相手の手は順番にぐるぐる回る。次の手に勝つ手を出そう。
    [heavy-hands] いじめっ子は強打が大好き。反撃ではね返そう。
    [double-act] ひとりは交互に出し、もうひとりはこちらのまねをする。両方を読もう。
    [poker-face] 策士はこちらのクセを覚える。クセを作らないようにしよう。
    [ghost-train] 倒れても、予想を2回当てれば復活できる。
    [full-house] ねらわれているときは反撃、そうでなければ攻めよう。
    [first-blood] 状態をよく見よう。体力の手がかりはそれだけ。
    [three-punches] 大振りは威力最大。でも、外すと無防備になる。
    [wide-open] 相手が大振りを外したらチャンス。次のパンチは必ず当たる。
    [clean-finish] とどめをジャブにすれば、相手はゾンビにならない。
    [tit-for-tat] 仕返し屋は、同じパンチでやり返してくる。
    [playground] 自分より弱った人がいれば、いじめっ子にはねらわれない。
    [feud] 仕返し屋どうしがやり合う間は、高みの見物。
    [mind-game] 策士のように、当てた回数を数えよう。
    [free-for-all] 大振りは、無防備な相手に打ちこもう。
    [family-dinner] けんかを売る前に、みんなのクセを見抜こう。
    [graveyard-shift] 撃破数が多いほど、ゾンビになったときに強い。
   *[last-one-standing] 相手は全員、策士。学んだことを出しきろう。
}
rung_numbered = { $number }. { $name }
rung_standing = { $rules } · { $standing }
rung_won = { $tries ->
    [1] 一発クリア
   *[other] { $tries }回目でクリア
}
rung_next = { $tries ->
    [0] 次はここ
   *[other] 次はここ（{ $tries }回挑戦済み）
}
rung_locked = 未到達
rung_onward = 次へ：{ $rung }
try_again = 再挑戦
ladder_top_title = 完全制覇！
ladder_top = { $tries }ゲームで全{ $rungs }ステージをクリア！もう向かうところ敵なし。どのステージでも再戦できるよ。

room = ルーム
open_room = ルームを作る
join_room = ルームに入る
relay_privacy = ルームは公開中継サーバーを使うため、そのサーバーにIPアドレスが伝わります。
room_code = ルームコード
your_name = あなたの名前
join = 参加
just_watch = 観戦する
joining = ルームを探しています…
joining_waiting = ホストを待っています。別のアプリを開いているのかもしれません。戻りしだい入れます。
joining_no_answer = ホストを待っています。コードを確かめてください。合っていれば、ホストが戻りしだい入れます。
joining_kept_waiting = ルームはロックされています。あなたの席を戻すよう、進行役にお願いしました。
joining_no_relay = 中継サーバーにつながりません。接続を確認してください。このまま試し続けます。
versions_differ = バージョンが違います
host_is_older = ホストのゲームが古いバージョンです。ページを再読み込みしてもらってください。
host_is_newer = ホストのゲームが新しいバージョンです。このページを更新中です。終わらなければホストのリンクを開いてください。
host_away_advice = ゲームを開き直してもらえば再開します。
host_away_soon = ゲームを開き直してもらいましょう。30秒後にはだれかが引き継げます。
carry_on = 引き継ぐ
carry_on_in_game = 引き継げます。戦績は残り、このゲームはやり直しです。
carry_on_between_games = 引き継げます。メンバー・戦績・コードはそのまま。
carry_on_others = 引き継げる人：{ $players }。あなたは自動で移ります。
notice_now_hosting = この端末がホストになりました。ページは開いたままにしてください。
notice_succeeded = 離席中に別の端末がルームを引き継ぎました。あなたは今はゲストです。
notice_handed_over = ホストが交代しました。ルームはあなたが抜けたあとも続きます。
hand_over_or_close = ルームをゆずる・解散
hand_room_over = { $player }にゆずる
hand_room_between_games = あなたが抜けても、みんなは同じコードと戦績で続けられます。
hand_room_in_game = あなたが抜けても、みんなは同じコードと戦績で続けられます。このゲームはやり直しになります。
or_close_room = または解散
remove_watchers = 観戦者を外す
relay_check = 接続テスト
relay_check_text = 各中継サーバーでメッセージを往復させます。ルームには使えるサーバーが1つ必要です。
relay_check_none = ここから使える中継サーバーがありません。別のネットワークを試すか、1台で遊んでください。
relay_check_again = 再テスト
relay_trying = テスト中…
relay_works = 使えます：接続に{ $connecting }ミリ秒、メッセージの往復に{ $round_trip }ミリ秒。
relay_unreachable = 接続できませんでした。
relay_silent = 接続できましたが、メッセージが戻りませんでした。
switch_room_host = そのルームに入れます。移ると、自分のルームは閉じます。
switch_room_guest = そのルームに入れます。移ると、今のルームとゲームから抜けます。
stay_in_room = ここに残る
switch_room = ルームを移る
room_title_host = ルームができました
room_title_guest = ようこそ、{ $player }！
room_title_watcher = 観戦中
waiting_for_start = 全員そろったら、ホストがゲームを始めます。
captain_starts = { $player ->
    [you] あなたがキャプテン。ゲームを選んで始めましょう。
   *[other] キャプテンの{ $player }がゲームを始めます。
}
invitation = これをスキャンするか、「ルームに入る」をタップしてコードを入力してね。
invitation_code_only = 別のスマホでゲームを開き、「ルームに入る」をタップしてコードを入力してね。
qr_code = ルームのリンクのQRコード
share_link = リンクを共有
room_players = { $count ->
    [0] まだだれもいません
   *[other] プレイヤー{ $count }人
}
watchers = 観戦：{ $count }人
member_you = あなた
member_away = 離席中
member_captain = キャプテン
member_notes = { $notes }
make_captain = { $player }をキャプテンにする
member_next_game = 次のゲームから参加
member_substitute = { $player }の代わりにプレイ中
member_on_this_device = この端末で参加
member_with_host = ホストの端末で参加
member_options = { $player }のオプション
add_here_name = この端末で遊ぶ人の名前
take_seat = 席につく
take_seat_host = あなたも遊ぶ？
take_seat_watcher = 次のゲームで遊ぶ？
host_not_playing = この端末ではだれも遊びません。ゲームを映すだけです。
move_member_up = { $player }を上へ
remove_member = { $player }を外す
remove_member_title = このプレイヤーを外しますか？
remove_member_text = この人はルームから退出し、参加中ならゲームからも抜けます。元には戻せません。
lock_room = ルームをロック
lock_room_explained = 新しい参加・観戦・着席を締め切ります。
clock_label = 1手の制限時間
clock_choice = { $seconds ->
    [0] なし
   *[other] { $seconds }秒
}
seconds_left = 残り{ $seconds }秒
allow_reactions = リアクション
allow_reactions_explained = だれでも全員の画面に顔アイコンを送れます。
react = リアクションする
reaction_name = { $reaction ->
   *[laugh] 笑う
    [gasp] びっくり
    [rage] 怒る
    [cry] 泣く
    [cheer] 応援
    [brains] 脳みそ
}
primer_title = 次のゲーム：{ $game }
primer_classic = 自分の番に、攻撃する相手を選ぶ。
primer_brawl = 相手と、パンチの強さを選ぶ。
primer_health = 体力はヒミツ。見えるのは状態を表すことばだけ。
primer_zombies = やりすぎるとゾンビに。最後まで残った人の勝ち。
room_options = ルームのオプション
close_room = ルームを解散
close_room_title = ルームを解散しますか？
close_room_text = ほかのスマホはすべて退出します。進行中のゲームは、この端末を回して続けられます。
close_room_evening_text = ほかのスマホはすべて退出し、今日の戦績も消えます。
close_room_confirm = 解散する
finish_on_one_device = この端末で続ける
back_to_one_device = 1台で遊ぶ
leave_room = ルームを出る
leave_room_title = ルームを出ますか？
leave_room_text = 参加中なら、ゲームからも抜けます。ほかの人はそのまま続けます。
connection = { $state ->
   *[online] ルーム
    [reconnecting] 再接続中…
    [host-away] ホストが離席中
}
latecomer = 今回は観戦です。次のゲームから参加できます。
acting_away = { $player }は離席中
play_for = { $player }の代わりに操作
hand_to_computer = { $player }の席をCPUにまかせる
give_seat_to = { $player }の席を{ $newcomer }にゆずる
give_seat_title = この席を渡しますか？
give_seat_text = 席を返すまで、{ $player }の席で{ $newcomer }が遊びます。撃破と勝ちは、その手を選んだ人のものです。
give_seat_confirm = 席を渡す
return_seat = { $player }に席を返す
plays_for = { $substitute ->
    [you] あなたが{ $player }の代わりに遊んでいます。
   *[other] { $substitute }が{ $player }の代わりに遊んでいます。
}
plays_for_you = { $substitute }があなたの代わりに遊んでいます。
played_by_substitute = 代理：{ $substitute }
notice_abandoned = ゲームは中止されました。このまま次を待ちましょう。
tap_for_sound = どこかをタップすると、音が出て画面も消えなくなります。
screen_may_lock = このブラウザは画面をつけたままにできません。ロックされると、戻るまでルームが止まります。
claim = 離席中の{ $player }として、新しい端末が入ってきました。
claim_while_here = 新しい端末が{ $player }を名乗っていますが、前の端末もまだ接続中のようです。
claim_ended = そのプレイヤーの端末が戻りました。あなたの席なら、もう一度参加して本人だと伝えてください。
claim_give = 席を渡す
claim_refuse = 断る
claim_waiting = ホストが{ $player }の席を渡してくれるのを待っています。それまでは観戦です。
sending = 送信中…
line_up_choose = 相手をタップして次の手を予約
line_up = { $target ->
    [you] パスを予約
   *[other] { $target }への攻撃を予約
}
lined_up = { $target ->
    [you] 予約中：パス
   *[other] 予約中：{ $target }
}
lined_up_punch = 予約中：{ $target }に{ $punch }
line_up_cancel = 予約を取り消す
line_up_dropped_turned = { $player ->
    [you] ゾンビになったので、予約は取り消されました。
   *[other] { $player }がゾンビになったので、予約は取り消されました。
}
line_up_dropped_out = { $player ->
    [you] 脱落したので、予約は取り消されました。
   *[other] { $player }が脱落したので、予約は取り消されました。
}
other_tab_title = ルームは別のタブで開いています
other_tab_take = このタブで使う
code_length = ルームコードは英数字12文字です。ホストの画面で確認してください。
code_character = ルームコードに「{ $character }」は使われません。ホストの画面で確認してください。
room_closed = ホストがルームを解散しました。新しいコードを聞くか、自分でルームを作ってください。
room_full = ルームは満員です。観戦ならできるかもしれません。
room_locked = ルームはロック中です。ホストに解除してもらって、もう一度お試しください。
room_removed = ルームから外されました。
room_replaced = ルームの席は、あなたの別の端末に移りました。
room_turned_away = その人の席はもらえませんでした。別の名前で参加できます。
room_lapsed = この端末の席はもうありません。もう一度参加できます。
room_no_relay = 中継サーバーにつながりません。接続を確認するか、1台で遊んでください。
room_namesake = ルームに同じ名前の人がいます。あなたですか？違うなら別の名前にしてください。
join_insist = 本人です：席をリクエスト
room_name_taken = ルームに同じ名前の人がいます。別の名前にしてください。
room_too_few = ゲームには2人必要です。だれかを待つか、CPUを追加してください。
room_unreadable_relays = このサイトの中継サーバー一覧（relays.json）を読み込めません。直せるのはサイトの管理者だけです。

players = プレイヤー
round = { $game ->
    [1] ラウンド{ $round }
   *[other] 第{ $game }戦 ラウンド{ $round }
}
players_left = 残り{ $count }人
badge_most_wins = トップ（{ $wins }）
badge_computer = CPU（{ $personality }）
badge_multiplier = ダメージ{ $times }倍
plasters = この状態で受けたヒット：{ $count }回
turn_heading = { $player ->
    [you] あなたの番
   *[other] { $player }の番
}
next_up = { $player ->
    [you] 次はあなた
   *[other] 次は{ $player }
}
target_label = 攻撃する相手
target_placeholder = 名前を入力
choose_target = 攻撃する相手をタップ
choosing = { $player ->
    [you] CPUがあなたの代わりに考え中…
   *[other] { $player }が考え中…
}
attack = { $attacker ->
    [you] { $target }を攻撃
   *[other] { $attacker }が{ $target }を攻撃
}
forfeit = { $player ->
    [you] パスする
   *[other] { $player }はパス
}
punch_risk = { $punch ->
    [Jab] 威力小・必ず当たる
   *[Swing] 威力中・ミスあり
    [Haymaker] 威力大・ミス多め・外すと無防備
}
punch_risk_open = { $punch ->
    [Jab] 威力小・ゾンビ化なし
   *[Swing] 威力中・必ず当たる
    [Haymaker] 威力大・必ず当たる
}
wide_open = 無防備
faster = 速く
slower = ゆっくり
skip_to = { $player ->
    [you] 自分の番までスキップ
   *[other] { $player }までスキップ
}
skip_to_end = 最後までスキップ
recap = { $player ->
    [you] 前回のあなたの番からの動き
   *[other] 前回の{ $player }の番からの動き
}
recap_round = このラウンド
slip_blank = まずカードをタップするか、名前を入力してね。
slip_own_card = それは自分！ほかの人をタップしてね。パスするなら自分の名前を入力。
slip_unknown = その名前の人はいないよ。
slip_left = { $player }はゲームから抜けたよ。ほかの人を選んでね。
slip_dead = { $player }はもう倒れているよ。ほかの人を選んでね。
slip_turn_limit = 1ゲームは100,000ターンまでです。
slip_moved_on = ゲームが先に進んだため、その操作はできませんでした。

opening = 全員、絶好調。今のうちだけね。
first_hint = 体力はヒミツ。見えるのは状態を表すことばだけ。
first_plaster = 当たっても状態が変わらないと、ばんそうこうが1枚増えるよ。
winding_up = { $attacker ->
    [you] 振りかぶって…
   *[other] { $attacker }、振りかぶって…
}
final_duel = 最終決戦
big_word = { $outcome ->
    [start] ファイト！
    [miss] ミス
    [hit] ヒット！
    [killed] K.O.！
    [turned] ゾンビ！
    [destroyed] グシャッ！
    [forfeit] パス
    [back] ただいま！
   *[gone] またね！
}
missed = { $reader ->
    [attacker] { $target }への攻撃は外れた！{ $result }
    [target] { $attacker }の攻撃は外れた！あなたは{ $result }
   *[other] { $attacker }の攻撃は外れた！{ $target }は{ $result }
}
hit = { $reader ->
    [attacker] あなたの攻撃が命中！{ $target }は{ $result }
    [target] { $attacker }の攻撃が命中！あなたは{ $result }
   *[other] { $attacker }の攻撃が命中！{ $target }は{ $result }
}
killed = { $reader ->
    [attacker] あなたのとどめの一撃！{ $target }は{ $result }
    [target] { $attacker }のとどめの一撃！あなたは{ $result }
   *[other] { $attacker }のとどめの一撃！{ $target }は{ $result }
}
turned = { $reader ->
    [attacker] あなたの攻撃が強すぎた！{ $target }は{ $result }
    [target] { $attacker }の攻撃が強すぎた！あなたは{ $result }
   *[other] { $attacker }の攻撃が強すぎた！{ $target }は{ $result }
}
destroyed = { $reader ->
    [attacker] あなたの一撃でこっぱみじん！{ $target }は{ $result }
    [target] { $attacker }の一撃でこっぱみじん！あなたは{ $result }
   *[other] { $attacker }の一撃でこっぱみじん！{ $target }は{ $result }
}
jab_hit = { $reader ->
    [attacker] あなたのジャブが命中！{ $target }は{ $result }
    [target] { $attacker }のジャブが命中！あなたは{ $result }
   *[other] { $attacker }のジャブが命中！{ $target }は{ $result }
}
swing_hit = { $reader ->
    [attacker] あなたのフックが命中！{ $target }は{ $result }
    [target] { $attacker }のフックが命中！あなたは{ $result }
   *[other] { $attacker }のフックが命中！{ $target }は{ $result }
}
swing_missed = { $reader ->
    [attacker] あなたのフックは外れた！{ $target }は{ $result }
    [target] { $attacker }のフックは外れた！あなたは{ $result }
   *[other] { $attacker }のフックは外れた！{ $target }は{ $result }
}
haymaker_hit = { $reader ->
    [attacker] あなたの大振りが命中！{ $target }は{ $result }
    [target] { $attacker }の大振りが命中！あなたは{ $result }
   *[other] { $attacker }の大振りが命中！{ $target }は{ $result }
}
haymaker_missed = { $reader ->
    [attacker] あなたの大振りは外れた！{ $target }は{ $result }あなたは無防備だ！
    [target] { $attacker }の大振りは外れた！あなたは{ $result }{ $attacker }は無防備だ！
   *[other] { $attacker }の大振りは外れた！{ $target }は{ $result }{ $attacker }は無防備だ！
}
result_worse = 「{ $condition }」になった。
result_hurt = ダメージを受けたが、まだ「{ $condition }」。
result_hurt_zombie = ダメージを受けたが、まだ{ $condition }。
result_same = 「{ $condition }」のまま。
result_same_zombie = { $condition }のまま。
result_harmless = ノーダメージで「{ $condition }」のまま。
result_out = { $condition }、ここで脱落。
result_turned = { $condition }になって、ゲーム続行！
forfeited = { $player ->
    [you] あなたはパスした。
   *[other] { $player }はパスした。
}
left = { $player ->
    [you] あなたはゲームから抜けた。
   *[other] { $player }はゲームから抜けた。
}
handed_over = { $player }はCPU（{ $personality }）に交代した。
taken_out = { $player ->
    [you] あなたはゲームから外された。
   *[other] { $player }はゲームから外された。
}
stand_in_placed = { $player ->
    [you] あなたの代わりにCPU（{ $personality }）が入った。
   *[other] { $player }の代わりにCPU（{ $personality }）が入った。
}
took_back = { $player ->
    [you] あなたが席に戻った。
   *[other] { $player }が席に戻った。
}
dozed_off = { $player ->
    [you] あなたが居眠りしたので、気まぐれ屋が代わりに動いた。
   *[other] { $player }が居眠りしたので、気まぐれ屋が代わりに動いた。
}
stalemate_broken = だれもダメージを与えられないので、ゾンビの攻撃は最低1倍になった。
knocked_out = { $player ->
    [you] { $attacker }に倒された。あなたは{ $players }人中{ $place }位。
   *[other] { $player }は{ $attacker }に倒されて、{ $players }人中{ $place }位。
}
announce_turn = { $player ->
    [you] { $headline } { $turn }ターン目、あなたの番です。
   *[other] { $headline } { $turn }ターン目、{ $player }の番です。
}
announce_win = { $headline } { $victory }

remarks_forfeit =
    ここでお茶を一服。
    明日から本気出す。
    審判がルールブックをめくっている。
    果報は寝て待て。
    これも作戦。たぶん。
    つかの間の平和がおとずれた。
    有給休暇、いただきます。
    客席から「金返せ」の声。
remarks_miss =
    通りすがりのコウモリから苦情が来た。
    今のは素振りです。
    さっきまでそこにいたのに。
    いいパンチ。届け先がちがうけど。
    風のせいにしておこう。
    のれんに腕押し。
    クモの巣が犠牲になった。
    くつが悪い。ぜんぶくつが悪い。
    自分の影と戦って、判定負け。
    ろうそくが3本消えた。
    当たれば痛かった。当たれば。
    ねらい方は来週習います。
    みごとな盆踊り。
    背景がビクッとした。
    次は目を開けてみよう。
    観客はそっと目をそらした。
    紙一重。ただし段ボール。
    空気に大ダメージ！
    いい風が来た。
    今のは予告編らしい。
    蚊にも逃げられた。
    元気だけは花まる。
    「おしい」まであと一歩。
    月がまぶしかったので。
    手を振っただけ、ということで。
    近所の植木がふるえている。
    リハーサルでは完ぺきだった。
    カラスが「アホー」と鳴いた。
    床は深く反省している。
    見なかったことにしよう。全員で。
remarks_jab =
    ぺちっ。
    小つぶでもぴりりと辛い。
    地味に痛い。地味に腹が立つ。
    つまらないものですが。
    ちりも積もればK.O.となる。
    安心、安全、ちょっと痛い。
    根に持つタイプのキツツキ。
    ほんのごあいさつ。
    石橋をたたくようなパンチ。
    しゃっくりより速い。
    コンコン。入ってますか？
    毎日コツコツ。
remarks_haymaker =
    助走はとなりの県から。
    窓がまだガタガタいっている。
    地球の裏まで聞こえた。
    たーまやー！
    除夜の鐘には早すぎる。
    全部のせ、特盛りで。
    振りかぶる間にカップめんができた。
    ぼうしは後から届きます。
remarks_haymaker_missed =
    華麗な3回転。今なら当て放題。
    まだ回っている。いい的だ。
    フォームは満点、方角は0点。
    背中に「ご自由にどうぞ」の貼り紙。
    全力の扇風機。
    ただいま、もれなく当たります。
    こぶしは急に止まれない。
    ガードは本日定休日。
    ハイリスク・ノーリターン。
    スキしかない。
remarks_harmless_zombie =
    やさしい甘がみ。
    よだれがついただけ。
    撃破数0のゾンビは、かんでも痛くない。
    撃破なし、歯もなし。ほぼハグ。
remarks_hit_on_zombie =
    そこは使っていない部品です。
    ほこりがぽふっと舞った。
    指の落とし物が届いています。
    肩こりが治ったらしい。
    だれか、接着剤持ってない？
    着々と軽量化。
    今の音は忘れたい。
    ぬい目が悲鳴を上げた。
    何か取れたけど、まあいいか。
    くさってもゾンビ。
    うめいている。いつもどおり。
    テープで貼れば元どおり。
    死ぬほどではない。経験者は語る。
    耳がこたつの下へ転がった。
    親しきゾンビにも礼儀あり。
remarks_hit_by_zombie =
    がぶっ。
    よくかんで食べましょう。
    しょうゆが欲しいらしい。
    何よりも息がきつい。
    3時のおやつ。
    のろいけど、必ず来る。
    星3つ、いただきました。
    これは洗濯しないと。
    ゾンビは外さない。
    ちょっと味見。
    おそい、くさい、正確。
    「いただきます」も言わずに。
    手が冷たい人は心が温かいとか。
    お知恵を拝借。できれば丸ごと。
    おかわり！
remarks_same_condition =
    いちおう、立ってはいる。
    救急箱が軽くなってきた。
    ただのかすり傷。本日何度目かの。
    お茶と根性で動いている。
    ひざが大笑いしている。
    だれか悲しいBGMを。
    ええと、上ってどっち？
    ばんそうこう、もう一丁。
    意地だけで立っている。
    あとからじわじわ効くやつ。
    やせがまんも実力のうち。
    そろそろ包帯が本体。
    痛いの痛いの、飛んでいかない。
    死神がちらっと時計を見た。
remarks_now_critical =
    仲直りするなら今。
    川の向こうにお花畑が見える。
    くしゃみ1回が命取り。
    長編小説はおすすめしません。
    わあ、お星さまがいっぱい。
    走馬灯、まもなく上映。
remarks_hit =
    ドカッ！
    こぶしで語るタイプ。
    湯のみがカタカタ鳴った。
    さてはこっそり練習したな。
    奥歯が引っ越しを考えている。
    バシッと一本！
    うらみはない。こぶしはある。
    今夜の日記に書いておこう。
    出ばなをくじいた。物理的に。
    ご近所がそっと雨戸を閉めた。
    晴れ、ときどきパンチ。
    メキッ。
    あんなに仲良しだったのに。
    ゴツン！
    たんこぶ一丁！
    プライドに直撃。
    友情の耐久テスト中。
    ボカッ！
    となりの家まで聞こえた。
    この借りは高くつく。
    帰り道が気まずい。
    目から火花、大サービス。
    悪気はない。少ししか。
    年賀状が1枚減った。
remarks_killed =
    おやつの棚に化けて出る予定。
    黙とう。はい、終わり。
    草葉のかげは意外と快適。
    遺産はうらみだけ。
    ミミズ一同、歓迎いたします。
    おやつの買い出し係に就任。
    観客に昇進しました。
    お盆には帰ります。
    せめてお墓は日当たり良好。
    ぼうしは無事でした。
remarks_turned =
    やりすぎ！腹ぺこゾンビは攻撃を外さない。
    ぼうしはそのまま、食欲は倍。ゾンビは外さない。
    あの世から返品されました。ゾンビは外さない！
    ゾンビは外さない。倒すほど強くなる。
    顔色は最悪、命中率は100%。
    お早いお帰りで。ゾンビは外さない！
remarks_destroyed =
    組み立て説明書はありません。
    いい肥料になりました。
    人生2度目の最終回。
    燃えるゴミは月曜日です。
    今度こそ、おやすみなさい。
    だれか、ちりとり持ってきて。
    これぞ粉骨砕身。
    アンコールはございません。

wins = { $player ->
    [you] あなたの勝ち！
   *[other] { $player }の勝ち！
}
stand_in_wins = { $player }の代役、{ $personality }の勝ち！
substitute_wins = { $player }の代役、{ $substitute }の勝ち！
verdict_living = { $turns }ターンを生き抜いた最後のひとり
verdict_zombie = { $turns }ターンをさまよい抜いた最後のゾンビ
evening_score = { $games }戦を終えて：{ $scores }
scoreboard = { $games }ゲームを終えての勝利数
evening_wins = { $player } { $wins }勝
play_again = もう一回
rematch_too_few = ほかの人はみんな抜けました。ゲームには2人必要です。新しいゲームで人を追加してください。
awards = 表彰
award_undead = ご長寿ゾンビ賞
award_misses = 空振り賞
award_targeted = ねらわれすぎで賞
award_kills = 最多撃破賞
award_forfeits = 平和賞
award_dodges = ひらり賞
award_hits = ねらい撃ち賞
award_winners = { $players }
finishing_order = 最終順位
fate_winner = 優勝
fate_left = { $turn }ターン目に棄権
fate_out = { $turn }ターン目に脱落
final_table = みんなの最終状態
story = 戦いの記録
chart_text = 最初から最後のターンまでの、全員の状態。
chart_label = 状態のグラフ。同じ内容が文章で続きます。
chart_start = 開始
chart_end = { $turn }ターン目
chart_in_words = グラフを文章で
timeline = { $player }：{ $changes }。
timeline_start = 開始時は{ $condition }
timeline_change = { $turn }ターン目に{ $condition }
summary = 結果まとめ
summary_folded = 共有するテキスト
share_summary = 共有・コピー
summary_heading =
    Last One Standing：{ $victory }
    { $verdict }。
summary_place = { $place }位 { $player }：{ $fate }、{ $kills }
summary_award = { $title }：{ $players }（{ $reason }）

help_turns_title = 順番に攻撃しよう
help_turns = 相手をタップして、大きなボタンをタップ。自分を攻撃するとパスになるよ。生きていてもゾンビでも、最後まで残った人の勝ち。
help_turns_brawl = 相手をタップして、パンチをタップ。自分を攻撃するとパスになるよ。生きていてもゾンビでも、最後まで残った人の勝ち。
help_die_title = 見えないサイコロで決まる
help_die = 出目は0～20。9以下はミス、10以上ならその数だけ体力を減らすよ。
help_punches_title = パンチを選ぼう
help_punch = { $punch ->
    [Jab] 必ず当たり、出目の半分（切り上げ）のダメージ。0のこともあるけど、相手がゾンビになることはないよ。
   *[Swing] 0～9はミス。それ以外は出目と同じダメージ。
    [Haymaker] 0～13はミス。それ以外は出目の2倍のダメージ。相手がゾンビになりやすい。
}
help_wide_open = 大振りを外すと無防備になり、次の自分の番まで、受ける攻撃がすべて当たるよ。ゾンビはパンチをせず、かみつくだけ。
help_die_brawl = 出目は0～20。ダメージは選んだパンチで変わるよ。
help_computers_title = CPUプレイヤー
personality_in_brawl = { $personality }。{ $punches }
help_health_title = 体力はヒミツ
help_health = 全員、体力100でスタート。見えるのは、状態を表すことばと、ばんそうこうだけ。ばんそうこうは、その状態になってから受けたヒットの数だよ。
help_health_quick = 今回は短期決戦。全員、体力50でスタート。見えるのは、状態を表すことばと、ばんそうこうだけ。ばんそうこうは、その状態になってから受けたヒットの数だよ。
help_zombies_title = やりすぎるとゾンビになる
help_zombies = 体力が−10を下回ると、ゾンビになって復活。ゾンビはゲームを続け、攻撃を外さず、出目×撃破数（最低1倍）のダメージを与えるよ。
help_zombies_literal = 体力が−10を下回ると、ゾンビになって復活。ゾンビはゲームを続け、攻撃を外さず、出目×撃破数のダメージを与えるよ。追加ルールにより、生きているうちにだれも倒していないゾンビはダメージを与えられない。
help_zombies_stalemate = 体力が−10を下回ると、ゾンビになって復活。ゾンビはゲームを続け、攻撃を外さず、出目×撃破数のダメージを与えるよ。追加ルールでだれもダメージを与えられなくなったので、今は最低1倍。
help_condition = 状態
help_health_column = 体力
range_exact = { $health }
range_living = { $low }～{ $high }
range_zombie = −11～−100
range_dead = 0～−10、または−100未満

log_empty = まだ何も起きていません。さあ、だれからいく？
log_more = 前のターンを表示
leave_title = だれか抜けますか？
leave_text = ほかの人はそのまま続けます。抜けると戻れません。
leave_nobody = プレイ中の席がないため、抜ける必要はありません。
leave_who = 抜けるのはだれ？
leave_confirm = { $player ->
    [you] ゲームから抜ける
   *[other] { $player }が抜ける
}
stand_in = CPUに続きをまかせることもできます
hand_over = 交代する
take_back = 席に戻る
abandon_title = このゲームを中止しますか？
abandon_text = 勝者なしとなり、殿堂にも記録されません。元には戻せません。
abandon_evening_text = 勝者なしとなり、殿堂にも記録されず、今日の戦績も消えます。元には戻せません。
end_evening_title = 最初から始めますか？
end_evening_text = ここまでの戦績は消えます。「もう一回」なら残ります。
end_evening_confirm = 戦績を消す
keep_playing = 続ける
abandon_confirm = 中止する
hall_empty = 殿堂入りした人はまだいません。最後まで遊ぶと、参加した人がここに載ります。
hall_name = 名前
hall_played = 試合
hall_won = 勝利
hall_cups = 優勝
hall_kills = 撃破
hall_turned = ゾンビ化
hall_more = もっと見る
clear_hall = 殿堂の記録を消す
clear_hall_title = 殿堂の記録を消しますか？
clear_hall_text = 全員の試合数、勝利数、撃破数が消えます。元には戻せません。
keep_it = 残す
clear_hall_confirm = 消す

sound = サウンド
sound_explained = 対応するスマホでは振動もします。iPhoneの消音モードではゲームの音も消えます。
announcer = 実況
voice_label = 声
voice_hear = 試聴
announcer_greeting = バトルへようこそ！
announcer_stop = 実況を止める
announcer_explained = この端末の音声で、攻撃の結果とジョークを読み上げます。
pace_label = CPUのターン
pace = { $pace ->
   *[normal] ふつう
    [fast] 速い
    [skip] 次の人までスキップ
}
backup_title = バックアップ
backup_text = ゲームとすべての記録を1つのファイルに保存します。機種変更やバックアップにどうぞ。Safariでは、1週間開かなかったサイトのデータが消去されます。
export = 書き出す
import = 読み込む
import_title = すべて置き換えますか？
import_game = ファイルには、{ $turns }ターン進んだ{ $players }人のゲームが入っています。
import_no_game = ファイルにゲームは入っていません。
import_text = { $game }メンバー表には{ $roster }人、殿堂には{ $people }人いて、勝ち抜き戦は{ $rungs }ステージクリア済みです。今あるゲーム、戦績、メンバー表、殿堂、勝ち抜き戦、設定は置き換えられます。{ $daily }
import_daily = 「今日の挑戦」のカレンダーも、ファイルのもの（{ $days }日分）に置き換えられます。
import_closes_room = ルームも閉じられ、ほかのスマホはすべて退出します。
import_confirm = 置き換える
import_refused = そのファイルは読み込めません。{ $cause }何も変更されていません。
set_aside_download = 退避データ{ $number }をダウンロード
set_aside_discard = 退避データ{ $number }を削除
discard_title = 読めないセーブデータを削除しますか？
discard_text = 必要になりそうなら、先にダウンロードしてください。削除すると元には戻せません。
discard_confirm = 削除する
notice_imported = ファイルを読み込みました。
notice_set_aside = セーブデータを開けませんでした。{ $cause }データは退避してあり、「設定」からダウンロードできます。
notice_unreadable = セーブデータを開けませんでした。{ $cause }コピーを残す空きがないため、削除するまでプレイはセーブされません。
unreadable_download = 古いデータをダウンロード
unreadable_discard = 古いデータを削除
notice_unsaved = ブラウザの保存領域が使えないか満杯のため、このゲームはセーブされていません。ページを開いたままにするか、「設定」から書き出してください。
notice_room_unsaved = ブラウザの保存領域が使えないか満杯のため、このルームはセーブされていません。再読み込みはできますが、このタブは閉じないでください。
notice_too_large = データが5 MBを超えたため、セーブも書き出しもできません。殿堂の記録を消して空きを作ってください。
notice_other_tab = 別のタブでセーブされましたが、このタブのプレイはセーブされていません。どちらを残しますか？
keep_this_tab = このゲームを残す
use_other_tab = 別のタブのほうを残す

unreadable_inaccessible = ブラウザが読み取れませんでした。
unreadable_daily = 「今日の挑戦」の記録が壊れています。
unreadable_too_large = サイズが5 MBを超えています。
unreadable_encoding = Windows-1252などの文字コードで保存されているため、名前が文字化けします。UTF-8で保存するか、書き出し直してください。
unreadable_empty = 中身が空です。
unreadable_cut_off = 途中で切れています。
unreadable_not_json = { $line }行目、{ $column }列目が正しいJSONではありません。
unreadable_not_ours = Last One Standingのセーブデータではありません。
unreadable_newer = より新しいバージョンのデータです（形式{ $version }）。
unreadable_roster = メンバー表の人数が{ $least }～{ $most }人ではありません。
unreadable_game_damaged = 中のゲームが途中で切れているか、壊れています。
unreadable_game_too_long = 中のゲームが100,000ターンを超えています。
unreadable_game_setup = 中のゲームに、ありえないプレイヤーかルールがあります。
unreadable_game_move = 中のゲームは成立しません。{ $number }手目がルール違反です。
field_missing = 項目「{ $field }」がありません。
field_unknown = このゲームにはない項目「{ $field }」があります。
field_not_a_number = 項目「{ $field }」は0～{ $most }の整数である必要があります。
field_repeated = { $line }行目、{ $column }列目で項目が重複しています。
field_not_text = 項目「{ $field }」はテキストである必要があります。
field_not_a_flag = 項目「{ $field }」はtrueかfalseである必要があります。
field_not_a_list = 項目「{ $field }」はリストである必要があります。
field_not_an_object = 項目「{ $field }」は項目のグループである必要があります。
field_not_a_choice = 項目「{ $field }」に、このゲームにはない値があります。

showdown = 一斉勝負
showdown_explained = せーので全員が動く。ハッタリで勝負！
showdown_recommended = ルームにおすすめ
showdown_length = 目安：{ $rounds }ラウンド、約{ $minutes }分
move_name = { $throw ->
   *[jab] ジャブ
    [smash] 強打
    [counter] 反撃
}
pick_beats = { $beaten }に勝つ
pick_guessing = と予想
pick_heading = { $player ->
    [you] あなたの手を選ぼう
   *[other] { $player }の手を選ぼう
}
pick_hint = 相手をタップして、手を選ぼう。反撃なら相手は選ばなくてOK。
pick_target = { $target }にジャブか強打。または反撃。
pick_made = 手を選びました
pick_show = 見る
pick_hide = 隠す
pick_change = { $player }の手を変更
pick_for = { $player }の手を選ぶ
pick_change_hint = 選び直せば変更できるよ。
pick_at = { $target ->
    [you] あなたに{ $throw }
   *[other] { $target }に{ $throw }
}
pick_guess = { $target ->
    [you] あなたの手は{ $throw }と予想
   *[other] { $target }の手は{ $throw }と予想
}
no_guess = 予想なし
picks_are_in = 手が出そろった！
waiting_for_one = { $player ->
    [you] あなたを待っています
   *[other] { $player }を待っています
}
waiting_for_many = あと{ $count }人を待っています
has_picked = 選択済み
cover_pass = { $player }に渡してね
cover_hint = ほかの人は見ないでね。
cover_ready = { $player }です
cover_show_hint = この端末をみんなに見える場所に置いてね。
cover_show = 結果を見る
pick_changed = 手を変更したよ
pick_keep = そのまま
skip_show = 演出をスキップ
ghost_heading = { $player ->
    [you] だれかに取りつこう
   *[other] { $player }が取りつく番
}
ghost_target = { $target }は何を出す？
ghost_rising = { $guesses ->
    [1] ラウンド{ $round }までにあと1回当てて、ゲームが続けば復活。
   *[other] ラウンド{ $round }までに{ $guesses }回当てて、ゲームが続けば復活。
}
ghost_time = 生きている人が選び終えたら、残り{ $seconds }秒。
ghost_hurry = 今すぐ予想！持ち時間は{ $seconds }秒。
ghost_no_rising = もう復活はできないけど、当てれば相手をおどかせるよ。
slip_no_card = まず相手のカードをタップしてね。
slip_own_card_showdown = それは自分！ほかの人をタップしてね。
slip_handed_back = { $player }はゲームから抜けたよ。選び直してね。
showdown_opening = 相手を読め。自分は読まれるな。
lesson_done = わかった
triangle_beats = { $throw }は{ $beaten }に勝つ
triangle_why = { $throw ->
   *[jab] 盾をすり抜けて、大ダメージ。
    [smash] 大ダメージを与え、ジャブははじく。
    [counter] 強打をすべてはね返す。だれにも攻撃されないと転ぶ。
}
round_number = ラウンド{ $round }
round_past = ラウンド{ $round }の結果
announce_round = ラウンド{ $round }。手を選んでください。
stakes_now = ダメージ{ $times }倍
stakes_rise = { $times ->
    [2] 次のラウンドから、打撃のダメージはすべて2倍。
   *[other] 次のラウンドから、打撃のダメージはすべて3倍。おばけも復活できない。
}
aims_most = { $player ->
    [you] { $count }人があなたをねらった！
   *[other] { $count }人が{ $player }をねらった！
}
standoff_one = { $reader ->
    [attacker] あなたは{ $target }をねらう！
    [target] { $attacker }があなたをねらう！
   *[other] { $attacker }が{ $target }をねらう！
}
standoff_duel = 一騎打ち…
meanwhile = 一方そのころ…
all_facts = 全員
aims_none = だれも攻撃しなかった！
strike_light = { $reader ->
    [attacker] あなたのジャブが命中！{ $target }に小ダメージ。
    [target] { $attacker }のジャブが命中！あなたに小ダメージ。
   *[other] { $attacker }のジャブが命中！{ $target }に小ダメージ。
}
strike_through = { $reader ->
    [attacker] あなたのジャブが反撃をすり抜けた！{ $target }に大ダメージ。
    [target] { $attacker }のジャブが反撃をすり抜けた！あなたに大ダメージ。
   *[other] { $attacker }のジャブが反撃をすり抜けた！{ $target }に大ダメージ。
}
strike_smash = { $reader ->
    [attacker] あなたの強打が命中！{ $target }に大ダメージ。
    [target] { $attacker }の強打が命中！あなたに大ダメージ。
   *[other] { $attacker }の強打が命中！{ $target }に大ダメージ。
}
strike_bounced = { $reader ->
    [attacker] あなたのジャブは{ $target }にはじかれた。
    [target] あなたは{ $attacker }のジャブをはじいた。
   *[other] { $attacker }のジャブは{ $target }にはじかれた。
}
strike_came_back = { $reader ->
    [attacker] { $target }の反撃！強打があなたにはね返った。
    [target] あなたの反撃！強打が{ $attacker }にはね返った。
   *[other] { $target }の反撃！強打が{ $attacker }にはね返った。
}
strike_toppled = { $player ->
    [you] あなたは反撃する相手がいなくて転んだ。
   *[other] { $player }は反撃する相手がいなくて転んだ。
}
strike_spooked_by_you = { $others ->
    [0] あなたは{ $player }をおどかした。
   *[other] あなたは{ $ghosts }といっしょに{ $player }をおどかした。
}
strike_spooked = { $player ->
    [you] あなたは{ $ghosts }におどかされた。
   *[other] { $player }は{ $ghosts }におどかされた。
}
guess_wrong = { $player ->
    [you] { $target }の手の予想は、はずれ。
   *[other] { $player }は{ $target }の手の予想をはずした。
}
guess_none = { $player ->
    [you] あなたは予想しなかった。
   *[other] { $player }は予想しなかった。
}
guess_missed = { $player ->
    [you] 予想する前に時間切れ。
   *[other] { $player }は予想する前に時間切れ。
}
rising_too_late = { $player ->
    [you] 予想は的中。でもゲームが終わると復活はできない。
   *[other] { $player }の予想は的中。でもゲームが終わると復活はできない。
}
fate_worse = { $player ->
    [you] あなたは「{ $condition }」になった。
   *[other] { $player }は「{ $condition }」になった。
}
fate_same = { $player ->
    [you] あなたは「{ $condition }」のまま。
   *[other] { $player }は「{ $condition }」のまま。
}
fate_same_zombie = { $player ->
    [you] あなたはゾンビのまま。
   *[other] { $player }はゾンビのまま。
}
fate_turned = { $player ->
    [you] あなたはゾンビになって、ゲーム続行！
   *[other] { $player }はゾンビになって、ゲーム続行！
}
fate_ghost = { $player ->
    [you] あなたは死亡。おばけになってゲーム続行。
   *[other] { $player }は死亡。おばけになってゲーム続行。
}
fate_dead = { $player ->
    [you] あなたは死亡。
   *[other] { $player }は死亡。
}
fate_risen = { $player ->
    [you] あなたはゾンビになって、お墓から復活！
   *[other] { $player }はゾンビになって、お墓から復活！
}
finished_by = { $player ->
    [you] あなたは{ $killers }にとどめを刺された。
   *[other] { $player }は{ $killers }にとどめを刺された。
}
all_down = 全員一斉にダウン！
gets_up = { $player ->
    [you] あなたは立ち上がった！
   *[other] { $player }が立ち上がった！
}
decay_name = { $decay ->
   *[fresh] 新鮮
    [rotting] 腐りかけ
    [falling-apart] 崩れかけ
}
fate_decayed = { $player ->
    [you] あなたは「{ $decay }」になった。
   *[other] { $player }は「{ $decay }」になった。
}
spotlight_word = { $scene ->
   *[caught] 返り討ち！
    [through] すり抜け！
    [smashed] 強打！
    [jabbed] ジャブ！
    [bounced] はじいた！
    [toppled] 転倒！
    [spooked] びっくり！
    [missed] はずれ！
    [pile-on] 集中攻撃！
    [turned] ゾンビ！
    [killed] K.O.！
    [risen] 復活！
    [up] 立った！
    [photo] 写真判定！
    [stakes] 倍率アップ！
}
verdict_rounds = { $rounds }ラウンドを戦い抜いた最後のひとり
verdict_left = { $player ->
    [you] あなたの棄権でゲーム終了
   *[other] { $player }の棄権でゲーム終了
}
fate_left_round = ラウンド{ $round }で棄権
fate_out_round = ラウンド{ $round }で脱落
chart_text_rounds = 最初から最後のラウンドまでの、全員の状態。
timeline_change_round = ラウンド{ $round }で{ $condition }
import_showdown = ファイルには、ラウンド{ $round }まで進んだ{ $players }人の一斉勝負が入っています。
award_reads = お見通し賞
award_catches = 返り討ち賞
award_foils = ポーカーフェイス賞
award_guesses = うらめしや賞
award_read = バレバレで賞
count_reads = 読み勝ち{ $count }回
count_catches = 強打返し{ $count }回
count_foils = 攻撃阻止{ $count }回
count_guesses = 予想的中{ $count }回
count_read = { $count }回読まれた
primer_showdown_pick = 全員がこっそり、相手と手を選ぶ。
primer_showdown_triangle = 強打はジャブに、反撃は強打に、ジャブは反撃に勝つ。
primer_showdown_ghosts = 倒れたらおばけに。復活のチャンスもある。
help_showdown_title = せーので全員が動く
help_showdown = 毎ラウンド、こっそり相手をタップして、ジャブか強打を選ぼう。反撃なら、反撃をタップするだけ。結果は相手が選んだ手で決まり、その相手がだれをねらったかは関係ないよ。最後まで残った人の勝ち。
help_showdown_damage_title = 小ダメージと大ダメージ
help_showdown_damage = 小ダメージは見えないサイコロの出目（0～20）、大ダメージは出目＋20。ジャブどうしは小ダメージ、強打どうしは大ダメージ。打撃はラウンド5から2倍、ラウンド9から3倍になるよ。残った全員が同時に倒れたら、体力がいちばん多い人の勝ち。
help_showdown_zombies = 1ラウンドに受けたダメージは合計されるので、集中攻撃されると体力が−10を下回り、ゾンビになりやすい。ゾンビのジャブと強打には、撃破数（1～3倍）がかかるよ。
help_ghosts_title = 倒れてもゲームは続く
help_ghosts = おばけは相手をタップして、その手を予想しよう。当たれば相手をおどかして、出目1回分のダメージ。ラウンド8までに2回当てると、1度だけゾンビになって復活できるよ。
personality_showdown = { $personality ->
   *[Wildcard] 気まぐれ屋：手も相手もランダム
    [Bully] いじめっ子：いちばん弱った相手に、たいてい強打
    [Avenger] 仕返し屋：最後に攻撃してきた相手に、同じ手でやり返す
    [Tactician] 策士：相手のクセを覚える
}
remarks_many_jabs =
    つんつん祭り、開催中。
    肩たたき券の使いどきらしい。
    名刺交換かな？
    全員、小手調べ。
    ツボ押しの講習会ではありません。
remarks_many_smashes =
    もちつき大会、もち抜き。
    敷金はあきらめよう。
    話せばわかる。だれも話さない。
    全員モグラで、全員ハンマー。
    解体工事のお知らせ。
remarks_many_counters =
    どうぞどうぞ、お先にどうぞ。
    見合って見合って、見合ったまま。
    戸じまりだけは完ぺき。
    全員、心当たりがあるらしい。
    本日のシャッター商店街。
remarks_heavy =
    昨日の晩ごはんを忘れた。
    ご先祖さままで痛がっている。
    肩から上が早退した。
    歯医者さんが新車を予約した。
    身長、測り直しです。
    効果音の予算を使いきった。
remarks_bounced =
    ぽよん。
    大仏にデコピン。
    今、何かしました？
    今回はご縁がなかったということで。
    つき指だけが残った。
remarks_toppled =
    ひとり相撲で黒星。
    待ち人、来たらず。
    決まり手は、自意識過剰。
    新喜劇なら満点。
    かまってくれたのは重力だけ。
remarks_spooked =
    うらめしや、大当たりや。
    冷房いらず。
    草葉のかげから丸見えです。
    足はないけど、あげ足は取る。
    盛り塩、効果なし。
remarks_caught =
    着払いで返送しました。
    自業自得、産地直送。
    つまらないものですが、お返しです。
    クーリングオフ成立。
    その手は桑名の焼きはまぐり。
    自分に厳しいタイプ。
remarks_zombie =
    やりすぎ！腹ぺこゾンビの誕生だ。
    ぼうしはそのまま、食欲は倍。
    あの世から返品されました。
    顔色は最悪、やる気は満々。
    お早いお帰りで。
remarks_ghost =
    おやつの缶に化けて出ます。
    足どりが軽い。足はないけど。
    すけすけ仕様になりました。
    あとに残るは、ぼうしだけ。
    だれかシーツを持ってきて。
remarks_risen =
    お香典、返してもらえます？
    三途の川でUターン。
    お盆まで待てなかった。
    えんま様が本日お休みで。
    戒名、まだ1回しか使ってないのに。
remarks_photo_finish =
    ただいまの勝負、物言いがつきました。
    勝因は、倒れるのがおそかったこと。
    寝ぐせの差で決着。
    表彰式は担架の上で。
    行司も目をつぶっていた。
cup_label = 試合数
one_game = 1戦だけ
cup_of = { $games }戦カップ
cup_length = 全{ $games }戦、約{ $minutes }分
cup_progress = { $game }/{ $games }戦 ラウンド{ $round }
cup_game = 第{ $game }戦（全{ $games }戦）
twist_name = { $twist ->
   *[none] 特別ルールなし
    [bounty] 賞金首
    [undead] ゾンビの夜
    [hunt] 狩り
    [partners] タッグ
}
intro_plain = 相手の手に勝つと1点。ゲームに勝つと5点。
intro_bounty = { $player ->
    [you] あなたは賞金首！あなたの手に勝った人に2点。
   *[other] { $player }の手に勝つと2点。
}
intro_undead = 全員ゾンビでスタート。あっという間に決着！
intro_hunt = 順位がひとつ上の人をねらおう。その手に勝つと2点。
intro_hunt_yours = 獲物は{ $quarry }。その手に勝つと2点。あなたをねらうのは{ $hunter }。
intro_partners = ペアで戦おう。どちらかが勝てば、2人とも5点。
intro_partners_yours = 相棒は{ $player }。どちらかが勝てば、2人とも5点。
intro_partners_alone = トップのあなたは、ひとりでペアを相手に戦うよ。
skip_intro = スキップ
role_bounty = 賞金首
role_quarry = 獲物
role_hunter = 追っ手
role_partner = 相棒
role_hunts = 獲物：{ $player }
role_with = 相棒：{ $player }
slip_partner = { $player }は相棒だよ。ほかの人をタップしてね。
count_points = { $count }点
scored = { $player ->
    [you] { $target }に読み勝ち：+{ $points }
   *[other] { $player }が{ $target }に読み勝ち：+{ $points }
}
ghost_rising_cup = 当てるたびに得点。ラウンド{ $round }までにあと{ $guesses }回当てて、ゲームが続けば復活。
ghost_no_rising_cup = もう復活はできないけど、当てるたびに得点できるよ。
pair_wins = { $first }と{ $second }の勝ち！
standings = 順位表
standing_leads = あなたは{ $points }でトップ。
standing_shares = あなたは{ $points }で同点トップ。
standing_behind = あなたは{ $players }人中{ $place }位、トップと{ $gap }差。
standing_final = あなたは{ $players }人中{ $place }位、{ $points }。
cup_leaders = トップ：{ $players }（{ $points }）
next_game = 次の試合
cup_won = { $player ->
    [you] あなたがカップ優勝！
   *[other] { $player }がカップ優勝！
}
cup_shared = { $players }が同時優勝！
story_comeback = { $player ->
    [you] あなたは{ $gap }差から逆転した。
   *[other] { $player }は{ $gap }差から逆転した。
}
story_wire_to_wire = { $player ->
    [you] あなたは初戦からトップを守りきった。
   *[other] { $player }は初戦からトップを守りきった。
}
story_tie_break = 同点のため、勝利数で決着。
story_reader = 読みの達人：{ $players }（{ $reads }）
story_pair = 無敗のペア：{ $first }と{ $second }
cup_summary_heading = Last One Standing：{ $verdict }
cup_summary_place = { $place }位 { $player }：{ $points }
end_cup = カップを終了
end_cup_title = カップを途中で終了しますか？
end_cup_text = 優勝者はなしになります。終わった試合は殿堂の記録に残ります。
cup_ended = カップは途中で終了
replay = この試合をやり直す
replay_title = この試合をやり直しますか？
replay_text = 同じ特別ルールで最初からやり直し、この試合の得点は消えます。カップは続きます。
notice_replayed = 試合をやり直しました。前の試合の結果は残っています。
help_cup_title = カップ
help_cup = 3戦か5戦で得点を競おう。読み勝ったラウンドは1点。ジャブに強打、反撃にジャブ、強打に反撃を出すか、おばけで予想を当てれば読み勝ちだよ。ゲームに勝つと5点。得点がいちばん多い人が優勝で、同点なら勝利数で決まるよ。第2戦からは毎回、特別ルールがつくよ。
help_bounty = トップの人に読み勝つと2点。

## The Daily

daily = 今日の挑戦
daily_numbered = 今日の挑戦 #{ $number }
daily_heading = Last One Standing・今日の挑戦 #{ $number }
daily_goal = 倒される前に、できるだけ少ないラウンドで仮面3人のクセを当てよう。
daily_today = 挑戦 #{ $number }・今日の記録になる
daily_other_day = 挑戦 #{ $number }・今日ではなくその日の記録
daily_practice = 挑戦 #{ $number }・練習
daily_score = スコア{ $score }・パー{ $par }
daily_go_to_today = 今日へ
daily_give_up = 降参
daily_finish = 挑戦 #{ $number }の続きへ
grid_label = 各ラウンドの手
grid_ghost = 幽霊
grid_hit = { $pick }、攻撃を受けた
grid_key = 赤い角は攻撃を受けた人、輪はあなたが攻撃した相手の印です。
case_title = { $player }のクセは？
case_open = 当てる
case_missed = はずれ
case_help = クセをタップすると候補から消せます。答えを間違えると、スコアが{ $rounds }増えます。
case_help_last = この仮面に答えられるのは、これが最後です。これまでの手すべてに合うクセなら、どれでも正解です。
case_name = これだ
case_right = 正解！
case_wrong = はずれ +{ $rounds }
daily_last_names = 勝負は終わりました。仮面ごとに、あと1回だけ答えられます。
daily_unmask_all = 降参して正体を見る
daily_solved = スコア{ $score }でクリア（パー{ $par }）
daily_unsolved = 3人中{ $named }人正解（パー{ $par }）
unmasked_named = あなたの答え：{ $habit }
daily_help = 1日1回、全員共通の一斉勝負です。仮面の相手3人は、それぞれ次のクセのどれかで手を選びます。できるだけ少ないラウンドで、3人のクセを当てましょう。記録に残るのは、最初に終えた挑戦です。
daily_help_aims = 相手は必ず、席順で次の人を攻撃します。幽霊になると、あなたが前と同じ手を出すと予想します。
daily_won = { $rounds }ラウンドで勝利
daily_lost = { $rounds }ラウンドで敗退
daily_unmasked = 今日の挑戦 #{ $number }：仮面の下の正体は…
daily_was_practice = 今のは練習です。共有されるのは最初の挑戦です。
daily_practise = 練習する
daily_close = 挑戦を閉じる
mark_won = 攻撃を当てて無傷。
mark_even = 攻撃を当てて負傷、またはどちらもなし。
mark_lost = 攻撃を当てられずに負傷。
mark_ghost = 幽霊だった。
daily_scoring = スコアは、ラウンド数に、間違えた答え1回につき{ $rounds }を足した数です。
daily_total_solved = クリア：{ $days }日
daily_total_par = パー達成：{ $days }日
month_earlier = 前の月
month_later = 次の月
daily_streak = 連続{ $days }日
daily_day = { $result ->
    [par] パー以内でクリア
    [solved] クリア
    [unsolved] 未クリア
    [won] 勝ち
   *[lost] 負け
}
habit_name = { $habit ->
   *[clockwork] 時計回り
    [rewind] 逆回り
    [double-take] 二度ずつ
    [seesaw] シーソー
    [stubborn] 頑固者
    [copycat] まねっこ
    [echo] こだま
    [one-up] 後出し
    [pushover] お人よし
    [hot-hand] 波乗り
    [grudge] 仕返し
    [flinch] 怖がり
}
habit_tell = { $habit ->
   *[clockwork] ジャブ、強打、反撃の順にくり返す
    [rewind] 反撃、強打、ジャブの順にくり返す
    [double-take] ジャブ、強打、反撃の順に2回ずつ出す
    [seesaw] ジャブと強打を交互に出す
    [stubborn] 手を変えない
    [copycat] あなたの前の手を出す
    [echo] あなたの2つ前の手を出す
    [one-up] あなたの前の手に勝つ手を出す
    [pushover] あなたの前の手に負ける手を出す
    [hot-hand] 当たった手は続け、外れたらその手に勝つ手を出す
    [grudge] 最後に受けた攻撃に勝つ手を出す
    [flinch] 負傷した次は反撃、それ以外はジャブ
}
