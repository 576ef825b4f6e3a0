### Arabic. Model-translated: no native speaker has checked it.

shell_language = العربية
shell_direction = rtl
shell_tagline = هاجموا أصدقاءكم، على هاتف واحد أو أكثر. الفوز لآخر من يصمد.
shell_description = لعبة جماعية على هاتف واحد أو هواتف الجميع. تبادلوا الضربات واحذروا الزومبي. الفوز لآخر من يصمد.
shell_loading = جارٍ إيقاظ الزومبي…
shell_retry = إعادة المحاولة
shell_no_scripts = تحتاج اللعبة إلى JavaScript، وهو معطّل. يُرجى تفعيله لهذه الصفحة.
shell_no_webassembly = تحتاج اللعبة إلى WebAssembly، وهو غير متاح أو معطّل في هذا المتصفح. على iPhone في نمط المنع، يُرجى استثناء هذا الموقع.
shell_download_failed = تعذّر تحميل اللعبة: أحد ملفاتها مفقود أو ناقص، أو المتصفح قديم جدًا. يُرجى التحقق من الاتصال.
shell_slow = تنزيل اللعبة يستغرق وقتًا طويلًا. يمكنك مواصلة الانتظار.
shell_crashed = حدث خطأ وتوقفت اللعبة.
shell_crashed_saved = حدث خطأ وتوقفت اللعبة. مباراتك محفوظة حتى آخر دور.

solo_name = أنت
status = { $status ->
    [excellent] ممتازة
    [very-good] جيدة جدًا
    [good] جيدة
    [average] متوسطة
    [poor] سيئة
    [very-poor] سيئة جدًا
    [terrible] خطيرة
    [critical] حرجة
    [zombie] زومبي
    [dead] وفاة
   *[left] انسحاب
}
figure_name = { $figure ->
    [Viking] فايكنغ
    [Witch] ساحرة
    [Pirate] قرصان
    [Cat] قط
    [Chef] شيف
    [Knight] فارس
    [Granny] جدّة
    [Frog] ضفدع
    [Cowpoke] راعي بقر
    [Astronaut] رائد فضاء
    [Jester] مهرّج
   *[Rabbit] أرنب
}
character_second = { $figure } 2
character_third = { $figure } 3
personality_name = { $personality ->
   *[Wildcard] العشوائي
    [Bully] المتنمّر
    [Avenger] المنتقم
    [Tactician] الداهية
}
personality_described = { $personality ->
   *[Wildcard] العشوائي: يهاجم أيًّا كان
    [Bully] المتنمّر: يستهدف الأسوأ حالًا
    [Avenger] المنتقم: يردّ على آخر من هاجمه
    [Tactician] الداهية: يحسب الاحتمالات
}
punch_name = { $punch ->
    [Jab] وكزة
   *[Swing] لكمة
    [Haymaker] صاعقة
}
classic = كلاسيكي
brawl = عراك
personality_punches = { $personality ->
   *[Wildcard] يختار ضربته عشوائيًا.
    [Bully] يضرب بالصاعقة دائمًا.
    [Avenger] يردّ بمثل آخر ضربة وُجّهت إليه، وإلا فبلكمة.
    [Tactician] يختار الضربة الأوفر حظًا.
}
just_name = { $player }
list = { $first }، { $rest }
count_turns = { $count ->
    [zero] { $count } أدوار
    [one] دور واحد
    [two] دوران
    [few] { $count } أدوار
    [many] { $count } دورًا
   *[other] { $count } دور
}
count_misses = { $count ->
    [zero] { $count } ضربات طائشة
    [one] ضربة طائشة واحدة
    [two] ضربتان طائشتان
    [few] { $count } ضربات طائشة
    [many] { $count } ضربة طائشة
   *[other] { $count } ضربة طائشة
}
count_attacks = { $count ->
    [zero] { $count } هجمات
    [one] هجمة واحدة
    [two] هجمتان
    [few] { $count } هجمات
    [many] { $count } هجمة
   *[other] { $count } هجمة
}
count_kills = { $count ->
    [zero] بلا ضحايا
    [one] ضحية واحدة
    [two] ضحيتان
    [few] { $count } ضحايا
    [many] { $count } ضحية
   *[other] { $count } ضحية
}
count_forfeits = { $count ->
    [zero] { $count } تنازلات
    [one] تنازل واحد
    [two] تنازلان
    [few] { $count } تنازلات
    [many] { $count } تنازلًا
   *[other] { $count } تنازل
}
count_dodges = { $count ->
    [zero] { $count } مراوغات
    [one] مراوغة واحدة
    [two] مراوغتان
    [few] { $count } مراوغات
    [many] { $count } مراوغة
   *[other] { $count } مراوغة
}
count_wins = { $count ->
    [zero] بلا انتصارات
    [one] انتصار واحد
    [two] انتصاران
    [few] { $count } انتصارات
    [many] { $count } انتصارًا
   *[other] { $count } انتصار
}
count_hits = { $count ->
    [zero] { $count } إصابات
    [one] إصابة واحدة
    [two] إصابتان
    [few] { $count } إصابات
    [many] { $count } إصابة
   *[other] { $count } إصابة
}

title = Last One Standing
title_your_turn = ◀ دورك! · Last One Standing
toolbar = شريط الأدوات
menu = القائمة
language = اللغة
notice_language_loading = جارٍ تنزيل هذه اللغة…
notice_language_missing = تعذّر تنزيل هذه اللغة. يُرجى التحقق من الاتصال وإعادة المحاولة.
full_screen = ملء الشاشة
back = رجوع
options = خيارات
new_game = مباراة جديدة
leave = مغادرة
log = السجل
hall_of_fame = لوحة الشرف
how_to_play = طريقة اللعب
mute = كتم
unmute = إلغاء الكتم
settings = الإعدادات
close = إغلاق
cancel = إلغاء
dismiss = إخفاء
share = مشاركة
copy = نسخ
copied = تم النسخ. يمكنك اللصق في أي مكان.
copy_by_hand = هذا المتصفح لا يتيح المشاركة أو النسخ. يُرجى تحديد النص ونسخه يدويًا.
door_party = حفلة
door_party_explained = لكل شخص هاتف
door_one_device = جهاز واحد
door_one_device_explained = من يد إلى يد
door_choose_players = اختيار اللاعبين
door_alone = لعب فردي
door_alone_explained = ضد الحاسوب

lobby_title = من سيلعب؟
play_solo = لعب فردي
player_count = عدد اللاعبين
one_fewer = إنقاص واحد
one_more = زيادة واحد
player_name = الاسم في المقعد { $number }
change_character = تغيير الشخصية { $number }: { $character }
played_by = من يلعب في المقعد { $number }
played_by_person = شخص
played_by_computer = الحاسوب { $personality }
move_up = نقل المقعد { $number } لأعلى
move_down = نقل المقعد { $number } لأسفل
remove_player = إزالة المقعد { $number }
removed = تمت إزالة { $player }.
replaced = حلّت القائمة محل { $players }.
undo = تراجع
add_player = إضافة شخص
add_computer = إضافة حاسوب
shuffle = خلط
rules_label = القواعد
classic_explained = الحظ هو الغالب: لك اختيار الهدف، وللنرد القرار.
about_minutes = نحو { $minutes } د
brawl_explained = لك اختيار الهدف، ثم قوة الضربة.
quick_game = مباراة سريعة
quick_game_explained = يبدأ الجميع بنصف الصحة.
more_rules = { $on ->
    [0] قواعد إضافية
   *[other] قواعد إضافية (المفعّل: { $on })
}
literal_zombies = الزومبي لا يؤذي قبل أول ضحية
literal_zombies_explained = تُضرب رميته في عدد ضحاياه، حتى لو كان 0.
game_length = نحو { $turns ->
    [zero] { $turns } أدوار
    [one] دور واحد
    [two] دورين
    [few] { $turns } أدوار
    [many] { $turns } دورًا
   *[other] { $turns } دور
}، أو { $minutes ->
    [zero] { $minutes } دقائق
    [one] دقيقة واحدة
    [two] دقيقتين
    [few] { $minutes } دقائق
    [many] { $minutes } دقيقة
   *[other] { $minutes } دقيقة
}
start_game = بدء اللعب
character_title = اختيار الشخصية
colour = اللون
colour_name = { $outfit ->
    [0] الألوان الأصلية
    [1] ذهبي وأحمر
   *[2] بنفسجي وأزرق
}
character_swap = تبديل مع { $player }
notice_names_left_out = الطاولة ممتلئة. عدد الأسماء التي لم تجد مقعدًا: { $count }.
problem_count = يُرجى إدخال عدد صحيح للاعبين من { $least } إلى { $most }.
problem_name_blank = الخانة فارغة: يُرجى كتابة اسم.
problem_name_long = الاسم طويل جدًا: أقصى عدد للأحرف { $most }.
problem_name_large = الاسم أطول من أن يُحفظ: الحد الأقصى 1 كيلوبايت.
problem_name_control = لا يقبل الاسم علامات الجدولة أو فواصل الأسطر أو رموز التحكم الأخرى.
problem_name_duplicate = هذا الاسم مستخدم في المقعد { $number }. يُرجى اختيار غيره.

ladder = السلّم
ladder_progress = السلّم: تم اجتياز { $won } من { $rungs }
rung_name = { $rung ->
    [merry-go-round] الدوّامة
    [heavy-hands] أيدٍ ثقيلة
    [double-act] الثنائي
    [poker-face] وجه بلا ملامح
    [ghost-train] قطار الأشباح
    [full-house] كامل العدد
    [first-blood] أول الغيث
    [three-punches] ثلاث ضربات
    [wide-open] بلا دفاع
    [clean-finish] نهاية نظيفة
    [tit-for-tat] واحدة بواحدة
    [playground] ساحة المدرسة
    [feud] حرب البسوس
    [mind-game] حرب العقول
    [free-for-all] الحابل بالنابل
    [family-dinner] عشاء عائلي
    [graveyard-shift] سهرة في المقبرة
   *[last-one-standing] الصمود الأخير
}
rung_lesson = { $rung ->
    [merry-go-round] حركات الخصم تدور في حلقة، والحلّ في ما يغلب حركته التالية.
    [heavy-hands] المتنمّر يعشق المطرقة، والصدّة تردّها إليه.
    [double-act] أحدهما يناوب بين حركتين، والآخر يقلّدك. السرّ في قراءتهما معًا.
    [poker-face] الداهية يحفظ عاداتك، فالأفضل ألا تكون لك عادة.
    [ghost-train] بعد السقوط، تخمينان صحيحان يعيدانك من القبر.
    [full-house] الصدّة حين يستهدفونك، والضرب حين ينشغلون عنك.
    [first-blood] وصف الحالة هو دليلك الوحيد إلى الصحة.
    [three-punches] صاعقتك هي الأقوى، لكنها إن أخطأت تركتك بلا دفاع.
    [wide-open] صاعقة الخصم الطائشة فرصتك: ضربتك التالية لن تخطئ.
    [clean-finish] إن كانت القاضية وكزة، فلن يظهر زومبي أبدًا.
    [tit-for-tat] المنتقم يردّ عليك بمثل ضربتك.
    [playground] ما دام هناك من هو أسوأ منك حالًا، فلن يقترب منك المتنمّرون.
    [feud] حين يتعارك المنتقمون، فالسلامة في الابتعاد.
    [mind-game] السرّ في عدّ ضرباتك الناجحة، كما يفعل الداهية.
    [free-for-all] أفضل هدف لصاعقتك هدف بلا دفاع.
    [family-dinner] لكل خصم عادة، ومعرفتها تسبق العراك.
    [graveyard-shift] كلما زاد عدد ضحاياك، زاد خطرك بعد التحوّل إلى زومبي.
   *[last-one-standing] هنا تلزمك كل خبرتك: الجميع يحسب الاحتمالات.
}
rung_numbered = { $number }. { $name }
rung_standing = { $rules } · { $standing }
rung_won = { $tries ->
    [1] فوز من أول محاولة
   *[other] فوز في المحاولة رقم { $tries }
}
rung_next = { $tries ->
    [0] التحدي التالي
    [one] التالي، بعد محاولة واحدة
    [two] التالي، بعد محاولتين
    [few] التالي، بعد { $tries } محاولات
    [many] التالي، بعد { $tries } محاولة
   *[other] التالي، بعد { $tries } محاولة
}
rung_locked = لم يُفتح بعد
rung_onward = إلى { $rung }
try_again = محاولة أخرى
ladder_top_title = قمة السلّم!
ladder_top = اكتمل السلّم بدرجاته الـ{ $rungs }، ومجموع مبارياتك { $tries }. لم يبقَ من يقف في وجهك. يمكنك إعادة التحدي في أي درجة.

room = الغرفة
open_room = فتح غرفة
join_room = دخول غرفة
relay_privacy = تستخدم الغرف خوادم وسيطة عامة ترى عنوان IP الخاص بك.
room_code = رمز الغرفة
your_name = اسمك
join = دخول
just_watch = مشاهدة فقط
joining = جارٍ البحث عن الغرفة…
joining_waiting = في انتظار الجهاز المضيف، فقد يكون على تطبيق آخر. يتم الدخول فور عودته.
joining_no_answer = في انتظار الجهاز المضيف. يُرجى التحقق من الرمز: إن كان صحيحًا يتم الدخول فور عودته.
joining_kept_waiting = الغرفة مقفلة. طُلب ممن يديرها أن يعيد إليك مكانك.
joining_no_relay = تعذّر الوصول إلى أي خادم وسيط. يُرجى التحقق من الاتصال. تواصل الصفحة المحاولة.
versions_differ = الإصداران مختلفان
host_is_older = على الجهاز المضيف إصدار أقدم من اللعبة. يلزم إعادة تحميل صفحته.
host_is_newer = على الجهاز المضيف إصدار أحدث. يجري تحديث هذه الصفحة. إن طال ذلك، يُرجى فتح رابط الغرفة.
host_away_advice = يُستأنف اللعب بفتح اللعبة على الجهاز المضيف.
host_away_soon = يلزم فتح اللعبة على الجهاز المضيف. بعد نصف دقيقة يمكن لغيره الاستضافة.
carry_on = المتابعة هنا
carry_on_in_game = يمكنك الاستضافة. تبقى النتيجة وتُعاد المباراة.
carry_on_between_games = يمكنك الاستضافة. يبقى الحضور والنتيجة والرمز.
carry_on_others = من يمكنه الاستضافة: { $players }. انتقالك تلقائي.
notice_now_hosting = هذا الجهاز يستضيف الغرفة الآن. يُرجى إبقاء الصفحة مفتوحة.
notice_succeeded = تولّى جهاز آخر الغرفة في غيابك. أنت الآن في ضيافته.
notice_handed_over = انتقلت الغرفة إلى جهاز مضيف جديد، وتستمر من دونك.
hand_over_or_close = تسليم الغرفة أو إغلاقها
hand_room_over = تسليم إلى { $player }
hand_room_between_games = يمكن للبقية المتابعة من دونك، بالرمز والنتيجة نفسيهما.
hand_room_in_game = يمكن للبقية المتابعة من دونك، بالرمز والنتيجة نفسيهما. ستبدأ هذه المباراة من جديد.
or_close_room = أو إغلاقها
remove_watchers = إزالة الجمهور
relay_check = فحص الاتصال
relay_check_text = تذهب رسالة وتعود عبر كل خادم وسيط. تحتاج الغرف إلى خادم واحد يعمل.
relay_check_none = لا يعمل أي خادم وسيط من هنا. يمكنك تجربة شبكة أخرى، أو اللعب على جهاز واحد.
relay_check_again = إعادة الفحص
relay_trying = جارٍ الفحص…
relay_works = يعمل: تم الاتصال في { $connecting } مللي ثانية، وعادت الرسالة في { $round_trip } مللي ثانية.
relay_unreachable = تعذّر الاتصال.
relay_silent = تم الاتصال، لكن الرسالة لم تعد.
switch_room_host = قبلتك الغرفة الأخرى. الانتقال إليها يغلق غرفتك.
switch_room_guest = قبلتك الغرفة الأخرى. الانتقال إليها يخرجك من هذه الغرفة ومباراتها.
stay_in_room = البقاء هنا
switch_room = تغيير الغرفة
room_title_host = غرفتك مفتوحة
room_title_guest = أهلًا بك يا { $player }!
room_title_watcher = أنت في وضع المشاهدة
waiting_for_start = تبدأ المباراة من الجهاز المضيف عند حضور الجميع.
captain_starts = { $player ->
    [you] القيادة لك: اختيار اللعبة وبدؤها من عندك.
   *[other] القيادة عند { $player }، ومن هناك تبدأ المباراة.
}
invitation = امسحوا هذا، أو اضغطوا «دخول غرفة» واكتبوا الرمز.
invitation_code_only = افتحوا اللعبة على هاتف آخر، واضغطوا «دخول غرفة» واكتبوا الرمز.
qr_code = رمز QR لرابط الغرفة
share_link = مشاركة الرابط
room_players = { $count ->
    [0] لم ينضم أحد بعد
    [one] شخص واحد
    [two] شخصان
    [few] { $count } أشخاص
    [many] { $count } شخصًا
   *[other] { $count } شخص
}
watchers = الجمهور: { $count }
member_you = أنت
member_away = بلا اتصال
member_captain = القيادة
member_notes = { $notes }
make_captain = تسليم القيادة إلى { $player }
member_next_game = في المباراة التالية
member_substitute = في مكان { $player }
member_on_this_device = على هذا الجهاز
member_with_host = على الجهاز المضيف
member_options = خيارات { $player }
add_here_name = الاسم، للعب على هذا الجهاز
take_seat = أخذ مقعد
take_seat_host = مقعد لك أيضًا؟
take_seat_watcher = مقعد في المباراة التالية؟
host_not_playing = لا أحد يلعب على هذا الجهاز. إنه يعرض المباراة فقط.
move_member_up = نقل { $player } لأعلى
remove_member = إزالة { $player }
remove_member_title = إزالة هذا الشخص؟
remove_member_text = سيخرج هذا الشخص من الغرفة، ومن المباراة إن كان فيها. لا يمكن التراجع.
lock_room = منع الدخول
lock_room_explained = لا انضمام ولا مشاهدة ولا أخذ مقعد لأي شخص جديد.
clock_label = وقت كل حركة
clock_choice = { $seconds ->
    [0] بلا حد
    [few] { $seconds } ثوانٍ
   *[other] { $seconds } ثانية
}
seconds_left = الثواني المتبقية: { $seconds }
allow_reactions = التفاعلات
allow_reactions_explained = يمكن للجميع إرسال وجه إلى كل الشاشات.
react = تفاعل
reaction_name = { $reaction ->
   *[laugh] ضحك
    [gasp] دهشة
    [rage] غضب
    [cry] بكاء
    [cheer] تشجيع
    [brains] أدمغة
}
primer_title = المباراة التالية: { $game }
primer_classic = في دورك، عليك اختيار هدف.
primer_brawl = اختيار الهدف، ثم قوة الضربة.
primer_health = الصحة سرّ: لا يظهر منها إلا وصف الحالة.
primer_zombies = القوة الزائدة تصنع زومبي. الفوز لآخر من يصمد.
room_options = خيارات الغرفة
close_room = إغلاق الغرفة
close_room_title = إغلاق الغرفة؟
close_room_text = ستخرج هواتف الآخرين كلها. تستمر المباراة الجارية هنا: مرّروا هذا الجهاز بينكم.
close_room_evening_text = ستخرج هواتف الآخرين كلها، وستُمحى نتيجة السهرة.
close_room_confirm = إغلاقها
finish_on_one_device = إكمال على هذا الجهاز
back_to_one_device = اللعب على جهاز واحد
leave_room = مغادرة الغرفة
leave_room_title = مغادرة الغرفة؟
leave_room_text = إن كنت في المباراة، فهذا انسحاب منها أيضًا. يواصل الآخرون اللعب.
connection = { $state ->
   *[online] الغرفة
    [reconnecting] إعادة الاتصال…
    [host-away] لا اتصال بالمضيف
}
latecomer = لك المشاهدة في هذه المباراة، واللعب في التالية.
acting_away = انقطع اتصال { $player }
play_for = لعب دور { $player }
hand_to_computer = تسليم مقعد { $player } للحاسوب
give_seat_to = نقل مقعد { $player } إلى { $newcomer }
give_seat_title = تسليم هذا المقعد؟
give_seat_text = ينتقل مقعد { $player } إلى { $newcomer } إلى أن يُعاد. تُحتسب الضحايا والفوز لمن اختار الحركة.
give_seat_confirm = تسليم المقعد
return_seat = إعادة المقعد إلى { $player }
plays_for = { $substitute ->
    [you] أنت في مكان { $player }.
   *[other] { $substitute } في مكان { $player }.
}
plays_for_you = { $substitute } في مكانك الآن.
played_by_substitute = مع { $substitute }
notice_abandoned = أُلغيت المباراة. يمكن البقاء هنا للمباراة التالية.
tap_for_sound = لمسة في أي مكان تشغّل الصوت وتُبقي الشاشة مضاءة.
screen_may_lock = لا يستطيع هذا المتصفح إبقاء الشاشة مضاءة. إن أُقفلت، تتوقف الغرفة حتى عودتك.
claim = انضم جهاز جديد باسم { $player }، والجهاز السابق غير متصل.
claim_while_here = يقول جهاز جديد إنه { $player }، لكن يبدو أن الجهاز السابق ما زال هنا.
claim_ended = عاد جهاز ذلك اللاعب. إن كان المكان لك، فانضم مرة أخرى وأخبرنا بذلك.
claim_give = منحه المقعد
claim_refuse = رفضه
claim_waiting = في انتظار أن يمنحك الجهاز المضيف مقعد { $player }. حتى ذلك الحين يمكنك المشاهدة.
sending = جارٍ الإرسال…
line_up_choose = يمكنك لمس بطاقة لتجهيز حركتك
line_up = { $target ->
    [you] تجهيز تنازل
   *[other] تجهيز هجوم على { $target }
}
lined_up = { $target ->
    [you] الحركة الجاهزة: تنازل
   *[other] الهدف الجاهز: { $target }
}
lined_up_punch = جاهزة: { $punch } نحو { $target }
line_up_cancel = إلغاء الحركة الجاهزة
line_up_dropped_turned = { $player ->
    [you] أُلغيت حركتك الجاهزة بعد تحوّلك إلى زومبي.
   *[other] أُلغيت حركتك الجاهزة بعد تحوّل { $player } إلى زومبي.
}
line_up_dropped_out = { $player ->
    [you] أُلغيت حركتك الجاهزة بعد خروجك.
   *[other] أُلغيت حركتك الجاهزة بعد خروج { $player }.
}
other_tab_title = غرفتك مفتوحة في تبويب آخر
other_tab_take = استخدامها هنا
code_length = يتكوّن رمز الغرفة من 12 حرفًا ورقمًا. يُرجى مراجعته على شاشة الجهاز المضيف.
code_character = لا يحتوي رمز الغرفة أبدًا على «{ $character }». يُرجى مراجعته على شاشة الجهاز المضيف.
room_closed = أُغلقت الغرفة من الجهاز المضيف. يمكنك طلب رمز جديد أو فتح غرفة لك.
room_full = الغرفة ممتلئة. قد تكون المشاهدة ممكنة.
room_locked = الدخول إلى الغرفة ممنوع. يُرجى طلب رفع المنع من الجهاز المضيف، ثم إعادة المحاولة.
room_removed = جرى إخراجك من الغرفة.
room_replaced = انتقل مكانك في الغرفة إلى جهازك الآخر.
room_turned_away = لم يُمنح لك مكان ذلك اللاعب. يمكنك الانضمام باسم آخر.
room_lapsed = لم يعد لهذا الجهاز مكان في الغرفة. يمكنك الانضمام من جديد.
room_no_relay = تعذّر الوصول إلى أي خادم وسيط. يُرجى التحقق من الاتصال، أو اللعب على جهاز واحد.
room_namesake = هذا الاسم مستخدم في الغرفة. هل هو لك؟ إن لم يكن، يُرجى اختيار غيره.
join_insist = هو لي: طلب مكاني
room_name_taken = هذا الاسم مستخدم في الغرفة. يُرجى اختيار غيره.
room_too_few = تحتاج المباراة إلى لاعبَين. يمكنك انتظار انضمام أحد، أو إضافة حاسوب.
room_unreadable_relays = تعذّرت قراءة قائمة الخوادم الوسيطة لهذا الموقع، relays.json. إصلاحها بيد إدارة الموقع وحدها.

players = اللاعبون
round = { $game ->
    [1] الجولة { $round }
   *[other] المباراة { $game }، الجولة { $round }
}
players_left = بقي { $count }
badge_most_wins = في الصدارة، والرصيد { $wins }
badge_computer = الحاسوب { $personality }
badge_multiplier = الضرر ×{ $times }
plasters = { $count ->
    [zero] لا إصابات في هذه الحالة
    [one] إصابة واحدة في هذه الحالة
    [two] إصابتان في هذه الحالة
    [few] { $count } إصابات في هذه الحالة
    [many] { $count } إصابة في هذه الحالة
   *[other] { $count } إصابة في هذه الحالة
}
turn_heading = { $player ->
    [you] دورك
   *[other] دور { $player }
}
next_up = { $player ->
    [you] الدور التالي لك
   *[other] الدور التالي: { $player }
}
target_label = هدف الهجوم
target_placeholder = الاسم
choose_target = يُرجى لمس بطاقة الهدف
choosing = { $player ->
    [you] الحاسوب يختار نيابةً عنك…
   *[other] بانتظار قرار { $player }…
}
attack = { $attacker ->
    [you] هجوم على { $target }
   *[other] هجوم { $attacker } على { $target }
}
forfeit = { $player ->
    [you] التنازل عن دورك
   *[other] التنازل عن دور { $player }
}
punch_risk = { $punch ->
    [Jab] خفيفة، لا تخطئ
   *[Swing] قوية، قد تخطئ
    [Haymaker] هائلة، تخطئ غالبًا فتكشفك
}
punch_risk_open = { $punch ->
    [Jab] خفيفة، لا تصنع زومبي
   *[Swing] قوية، لن تخطئ
    [Haymaker] هائلة، لن تخطئ
}
wide_open = بلا دفاع
faster = أسرع
slower = أبطأ
skip_to = { $player ->
    [you] التخطي إلى دوري
   *[other] التخطي إلى { $player }
}
skip_to_end = التخطي إلى النهاية
recap = { $player ->
    [you] منذ دورك الأخير
   *[other] منذ دور { $player } الأخير
}
recap_round = هذه الجولة
slip_blank = يلزم أولًا لمس بطاقة أو كتابة اسم.
slip_own_card = هذه بطاقتك! يمكنك لمس غيرها، أو كتابة اسمك للتنازل عن الدور.
slip_unknown = لا أحد هنا بهذا الاسم.
slip_left = مقعد { $player } فارغ بعد الانسحاب. يُرجى اختيار هدف آخر.
slip_dead = انتهى أمر { $player }. يُرجى اختيار هدف آخر.
slip_turn_limit = لا يمكن أن تتجاوز المباراة 100,000 دور.
slip_moved_on = تقدّمت المباراة قبل تنفيذ ذلك.

opening = حالة الجميع ممتازة. لن يدوم هذا.
first_hint = الصحة سرّ: لا يظهر منها إلا وصف الحالة.
first_plaster = كل إصابة لا تغيّر الحالة تترك ضمادة.
winding_up = { $attacker ->
    [you] ضربتك في الطريق…
   *[other] ضربة { $attacker } في الطريق…
}
final_duel = النزال الأخير
big_word = { $outcome ->
    [start] قتال!
    [miss] طاشت
    [hit] إصابة!
    [killed] قاضية!
    [turned] زومبي!
    [destroyed] سحق!
    [forfeit] تنازل
    [back] عدنا!
   *[gone] وداعًا!
}
missed = { $reader ->
    [attacker] ضربتك أخطأت { $target }: { $result }
    [target] أخطأتك ضربة { $attacker }: { $result }
   *[other] ضربة { $attacker } أخطأت { $target }: { $result }
}
hit = { $reader ->
    [attacker] ضربتك أصابت { $target }: { $result }
    [target] أصابتك ضربة { $attacker }: { $result }
   *[other] ضربة { $attacker } أصابت { $target }: { $result }
}
killed = { $reader ->
    [attacker] ضربتك قضت على { $target }: { $result }
    [target] قضت عليك ضربة { $attacker }: { $result }
   *[other] ضربة { $attacker } قضت على { $target }: { $result }
}
turned = { $reader ->
    [attacker] ضربتك أصابت { $target } بقوة زائدة: { $result }
    [target] أصابتك ضربة { $attacker } بقوة زائدة: { $result }
   *[other] ضربة { $attacker } أصابت { $target } بقوة زائدة: { $result }
}
destroyed = { $reader ->
    [attacker] ضربتك سحقت { $target }: { $result }
    [target] سحقتك ضربة { $attacker }: { $result }
   *[other] ضربة { $attacker } سحقت { $target }: { $result }
}
jab_hit = { $reader ->
    [attacker] وكزتك أصابت { $target }: { $result }
    [target] أصابتك وكزة { $attacker }: { $result }
   *[other] وكزة { $attacker } أصابت { $target }: { $result }
}
swing_hit = { $reader ->
    [attacker] لكمتك أصابت { $target }: { $result }
    [target] أصابتك لكمة { $attacker }: { $result }
   *[other] لكمة { $attacker } أصابت { $target }: { $result }
}
swing_missed = { $reader ->
    [attacker] لكمتك أخطأت { $target }: { $result }
    [target] أخطأتك لكمة { $attacker }: { $result }
   *[other] لكمة { $attacker } أخطأت { $target }: { $result }
}
haymaker_hit = { $reader ->
    [attacker] صاعقتك أصابت { $target }: { $result }
    [target] أصابتك صاعقة { $attacker }: { $result }
   *[other] صاعقة { $attacker } أصابت { $target }: { $result }
}
haymaker_missed = { $reader ->
    [attacker] صاعقتك أخطأت { $target }: { $result } أنت الآن بلا دفاع!
    [target] أخطأتك صاعقة { $attacker }: { $result } { $attacker } الآن بلا دفاع!
   *[other] صاعقة { $attacker } أخطأت { $target }: { $result } { $attacker } الآن بلا دفاع!
}
result_worse = الحالة الآن { $condition }.
result_hurt = مؤلمة، لكن الحالة ما زالت { $condition }.
result_hurt_zombie = { $condition } كالسابق، رغم الألم.
result_same = الحالة ما زالت { $condition }.
result_same_zombie = { $condition } كالسابق.
result_harmless = لا ضرر، والحالة ما زالت { $condition }.
result_out = { $condition } وخروج من المباراة.
result_turned = تحوُّل إلى { $condition }، واللعب مستمر!
forfeited = { $player ->
    [you] تنازلت عن دورك.
   *[other] انتهى دور { $player } بالتنازل.
}
left = { $player ->
    [you] غادرت المباراة.
   *[other] انتهت مشاركة { $player } بالانسحاب.
}
handed_over = { $player ->
    [you] انتقل مقعدك إلى الحاسوب { $personality }.
   *[other] انتقل مقعد { $player } إلى الحاسوب { $personality }.
}
taken_out = { $player ->
    [you] جرى إخراجك من المباراة.
   *[other] جرى إخراج { $player } من المباراة.
}
stand_in_placed = { $player ->
    [you] يلعب الحاسوب { $personality } في مكانك الآن.
   *[other] يلعب الحاسوب { $personality } في مكان { $player } الآن.
}
took_back = { $player ->
    [you] عاد مقعدك إليك.
   *[other] عاد المقعد إلى { $player }.
}
dozed_off = { $player ->
    [you] غلبك النعاس، فلعب الحاسوب العشوائي بدلًا منك.
   *[other] غلب النعاسُ { $player }، فتولّى الحاسوب العشوائي الحركة.
}
stalemate_broken = لم يعد أحد قادرًا على الإيذاء، فصار ضرر كل زومبي ×1 على الأقل.
knocked_out = { $player ->
    [you] أخرجتك ضربة { $attacker }. مركزك: { $place } من { $players }.
   *[other] ضربة { $attacker } أخرجت { $player }، في المركز { $place } من { $players }.
}
announce_turn = { $player ->
    [you] { $headline } الدور { $turn }: دورك.
   *[other] { $headline } الدور { $turn }: دور { $player }.
}
announce_win = { $headline } { $victory }

remarks_forfeit =
    استراحة شاي بالنعناع.
    الصبر مفتاح الفرج.
    الحَكَم يقلّب كتاب القواعد.
    القيلولة أولًا، والمجد لاحقًا.
    خطة عميقة، لم يفهمها أحد.
    عمّ السلام، لثانيتين.
    في التأنّي السلامة.
    الجمهور يطالب بثمن التذاكر.
remarks_miss =
    خفّاش عابر يقدّم شكوى.
    كان هذا إحماءً، طبعًا.
    الهدف كان هنا قبل قليل.
    ضربة رائعة، والعنوان خطأ.
    تجري الرياح بما لا تشتهي اللكمات.
    جعجعة ولا طحن.
    العنكبوت يطالب بتعويض.
    الذنب ذنب الحذاء.
    نزال مع الظل، وفاز الظل.
    انطفأت ثلاث شمعات.
    لو أصابت لأوجعت.
    درس التصويب في الأسبوع القادم.
    وصلة دبكة جميلة.
    ارتعب الجدار.
    فتح العينين يساعد أحيانًا.
    الجمهور يتأمل السقف.
    على بُعد شعرة. شعرة طويلة جدًا.
    الهواء يطلب الإسعاف.
    شكرًا على النسمة.
    ضربة تحذيرية، على ما يُقال.
    نجت الذبابة بأعجوبة.
    علامة كاملة في الحماس.
    عادت القبضة بخفّي حنين.
    ضوء القمر هو السبب.
    لنعتبرها تحية.
    سقطت تمرة من نخلة الجيران.
    كانت أجمل في التدريب.
    البومة تكتم ضحكتها.
    تعلّمت الأرض درسًا قاسيًا.
    لم يرَ ذلك أحد، سوى الجميع.
remarks_jab =
    طق!
    صغيرة، لكنها وصلت.
    خفيفة، نظيفة، مزعجة.
    طرقة مهذّبة على الأنف.
    أول الغيث وكزة.
    وكزة في اليد خير من عشر على الشجرة.
    نقّار الخشب يسجّل إعجابه.
    مجرد «صباح الخير».
    خير الضرب ما قلّ ودلّ.
    أسرع من عطسة.
    طق طق، هل من أحد؟
    وكزة فوق وكزة تصنع جبلًا.
remarks_haymaker =
    انطلقت هذه من المدينة المجاورة.
    النوافذ ما زالت تهتز.
    وصل الصدى إلى الصحراء.
    رعد بخمسة أصابع.
    أبو الهول تحسّس أنفه.
    وجبة بالحجم العائلي.
    ظهرت النجوم في عزّ الظهر.
    القبعة ستصل في الرحلة التالية.
remarks_haymaker_missed =
    دورة كاملة، والهدف الآن مضمون.
    الدوران مستمر، والفرصة سانحة.
    مذهلة، وفي الاتجاه الآخر.
    لا ينقص إلا لافتة «اضربوا هنا».
    كل هذا الجهد لتهوية الغرفة.
    ضربة مجانية لمن يرغب.
    القبضة ما زالت مسافرة.
    الدفاع في إجازة.
    تمخّض الجبل فولد نسمة.
    الباب مفتوح، تفضّلوا.
remarks_harmless_zombie =
    عضّة بلا أسنان.
    بعض البلل، ولا ضرر.
    هذا الزومبي لا يؤذي قبل أول ضحية.
    لا ضحايا، لا أنياب. كان عناقًا تقريبًا.
remarks_hit_on_zombie =
    تلك القطعة كانت زائدة أصلًا.
    سحابة صغيرة من الغبار.
    لمن هذا الإصبع؟
    شكرًا على التدليك.
    مزيدًا من الصمغ، رجاءً.
    أسرع طريقة لإنقاص الوزن.
    ليتنا لم نسمع ذلك الصوت.
    الغُرَز تحتجّ.
    سقط شيء ما. لا يهم.
    إقناع الزومبي يحتاج إلى وقت.
    أنين، كالعادة.
    خيط وإبرة، وتُحلّ المشكلة.
    حدث ما هو أسوأ. مرة واحدة.
    أذن تتدحرج تحت الأريكة.
    حتى الزومبي لهم مشاعر.
remarks_hit_by_zombie =
    هَم هَم!
    المضغ الجيد مفيد للهضم.
    ينقص بعض الملح، على ما يبدو.
    الرائحة أسوأ من العضّة.
    وجبة خفيفة قبل العشاء.
    خطوة خطوة، حتى المائدة.
    سفرة دايمة!
    هذا القميص يحتاج إلى غسيل.
    الزومبي لا يخطئ.
    مجرد تذوّق.
    بطء في المشي، ودقة في العضّ.
    أين آداب المائدة؟
    يد باردة، وشهية مفتوحة.
    العقل زينة، ووجبة أيضًا.
    بالهناء والشفاء.
remarks_same_condition =
    الوقوف مستمر، نظريًا.
    علبة الإسعافات تكاد تفرغ.
    مجرد خدش. خدش آخر.
    الوقود: شاي وعناد.
    الركبتان في اجتماع طارئ.
    موسيقى حزينة، من فضلكم.
    أين السقف وأين الأرض؟
    ضمادة أخرى، رجاءً.
    يا جبل، ما يهزّك ريح.
    كله مسجّل في الحساب.
    ابتسامة للكاميرا، رغم كل شيء.
    المومياء تغار من هذه الضمادات.
    هذا الترنّح جديد.
    حفّار القبور ينظر في ساعته.
remarks_now_critical =
    حان وقت كسب الأصدقاء.
    بائع الورد على أهبة الاستعداد.
    عطسة واحدة تكفي.
    لا وقت لمسلسل طويل.
    ما أجمل هذه النجوم!
    النسور حجزت طاولة.
remarks_hit =
    طاخ!
    بلا مقدمات.
    اهتزّت فناجين القهوة.
    يبدو أن التمرين أثمر.
    ضرس يفكّر في الهجرة.
    توصيل سريع حتى الوجه.
    القلب أبيض، والقبضة حديد.
    ستُكتب هذه في المذكرات.
    على الأنف تمامًا.
    الجيران يسدلون الستائر.
    الطقس اليوم: لكمات متفرقة.
    طراخ!
    وأين ذهب الخبز والملح؟
    بوم!
    تذكار يدوم أسبوعًا.
    إصابة مباشرة في الكبرياء.
    الصديق وقت الضرب.
    يا لها من ضربة!
    سمعها الحيّ كله.
    هذه لن تُنسى.
    طريق العودة سيكون صامتًا.
    ضرب الحبيب مثل أكل الزبيب.
    المسامح كريم، لكن ليس اليوم.
    نقصت العيديات واحدة.
remarks_killed =
    شبح جديد عند علبة الحلوى.
    دقيقة صمت. تكفي ثانية.
    أخيرًا، نوم بلا منبّه.
    التركة: بعض الضمادات.
    الديدان تعدّ حفل استقبال.
    وجدنا من يُعدّ الشاي.
    ترقية إلى مقاعد الجمهور.
    وهنا سكتت شهرزاد.
    شاهد القبر أنيق، على الأقل.
    القبعة بخير، اطمئنوا.
remarks_turned =
    قوة زائدة! الزومبي جائع، ولا يخطئ.
    القبعة نفسها، والشهية جديدة. الزومبي لا يخطئ.
    تذكرة ذهاب وعودة. الزومبي لا يخطئ!
    الزومبي لا يخطئ، وكل ضحية تزيده قوة.
    عودة باللون الأخضر، وبضربات لا تخطئ.
    ما زاد عن حدّه انقلب زومبي. والزومبي لا يخطئ!
remarks_destroyed =
    دليل التركيب غير مرفق.
    الحديقة تشكركم على السماد.
    النهاية، الجزء الثاني.
    أثرٌ بعد عين.
    وهذه المرة، بلا عودة.
    أين المكنسة؟
    قطع غيار للبيع.
    توتة توتة، خلصت الحدّوتة.

wins = { $player ->
    [you] الفوز لك!
   *[other] الفوز من نصيب { $player }!
}
stand_in_wins = { $player ->
    [you] فاز الحاسوب { $personality } نيابةً عنك!
   *[other] فاز الحاسوب { $personality } نيابةً عن { $player }!
}
substitute_wins = الفوز من نصيب { $substitute }، نيابةً عن { $player }!
verdict_living = { $turns ->
    [zero] صمود حتى النهاية بلا أي دور
    [one] صمود حتى النهاية بعد دور واحد
    [two] صمود حتى النهاية بعد دورين
    [few] صمود حتى النهاية بعد { $turns } أدوار
    [many] صمود حتى النهاية بعد { $turns } دورًا
   *[other] صمود حتى النهاية بعد { $turns } دور
}
verdict_zombie = { $turns ->
    [zero] آخر زومبي في الساحة بلا أي دور
    [one] آخر زومبي في الساحة بعد دور واحد
    [two] آخر زومبي في الساحة بعد دورين
    [few] آخر زومبي في الساحة بعد { $turns } أدوار
    [many] آخر زومبي في الساحة بعد { $turns } دورًا
   *[other] آخر زومبي في الساحة بعد { $turns } دور
}
evening_score = الانتصارات بعد المباراة { $games }: { $scores }
scoreboard = الانتصارات بعد المباراة { $games }
evening_wins = { $player } { $wins }
play_again = مباراة أخرى
rematch_too_few = غادر الآخرون، والمباراة تحتاج إلى لاعبَين. يمكن بدء مباراة جديدة لإضافة لاعبين.
awards = الجوائز
award_undead = أطول عمر لزومبي
award_misses = ملاكمة الهواء
award_targeted = الهدف المفضّل
award_kills = أكبر عدد من الضحايا
award_forfeits = حمامة السلام
award_dodges = أبرع مراوغة
award_hits = أدقّ تصويب
award_winners = { $players }
finishing_order = الترتيب النهائي
fate_winner = فوز
fate_left = انسحاب في الدور { $turn }
fate_out = خروج في الدور { $turn }
final_table = الطاولة في النهاية
story = الحكاية
chart_text = حالة الجميع، من أول دور إلى آخر دور.
chart_label = رسم بياني للحالات، يليه المحتوى نفسه بالكلمات.
chart_start = البداية
chart_end = الدور { $turn }
chart_in_words = الرسم بالكلمات
timeline = { $player ->
    [you] حالتك: { $changes }.
   *[other] حالة { $player }: { $changes }.
}
timeline_start = { $condition } في البداية
timeline_change = { $condition } في الدور { $turn }
summary = الملخص
summary_folded = نص المشاركة
share_summary = مشاركة أو نسخ
summary_heading =
    لعبة Last One Standing: { $victory }
    { $verdict }.
summary_place = { $place }. { $player }: { $fate }، { $kills }
summary_award = { $title }: { $players }، { $reason }

help_turns_title = الهجوم بالتناوب
help_turns = لمسة على بطاقة الهدف، ثم على الزر الكبير. مهاجمة نفسك تنازل عن الدور. الفوز لآخر من يصمد، من الأحياء أو الزومبي.
help_turns_brawl = لمسة على بطاقة الهدف، ثم على إحدى الضربات. مهاجمة نفسك تنازل عن الدور. الفوز لآخر من يصمد، من الأحياء أو الزومبي.
help_die_title = القرار لنرد خفي
help_die = رميته من 0 إلى 20. إن قلّت عن 10 أخطأت الضربة، وإلا نقصت صحة الهدف بقدر الرمية.
help_punches_title = اختيار الضربة
help_punch = { $punch ->
    [Jab] لا تخطئ أبدًا، وضررها نصف الرمية مقرّبًا لأعلى. قد يكون الضرر 0، لكنها لا تصنع زومبي أبدًا.
   *[Swing] تخطئ من 0 إلى 9، وإلا فضررها بقدر الرمية.
    [Haymaker] تخطئ من 0 إلى 13، وإلا فضررها ضعف الرمية. كثيرًا ما تصنع زومبي.
}
help_wide_open = الصاعقة الطائشة تتركك بلا دفاع: لا يخطئك أي هجوم حتى دورك التالي. الزومبي لا يلكم، بل يعضّ فقط.
help_die_brawl = رميته من 0 إلى 20، ونوع ضربتك يحدد الضرر.
help_computers_title = لاعبو الحاسوب
personality_in_brawl = { $personality }. { $punches }
help_health_title = الصحة سرّ
help_health = يبدأ الجميع بـ100 نقطة صحة. لا يظهر إلا وصف الحالة، وضمادة لكل إصابة منذ آخر تغيّر فيها.
help_health_quick = هذه مباراة سريعة: يبدأ الجميع بـ50 نقطة صحة. لا يظهر إلا وصف الحالة، وضمادة لكل إصابة منذ آخر تغيّر فيها.
help_zombies_title = القوة الزائدة تصنع زومبي
help_zombies = هبوط الصحة تحت سالب 10 يعني العودة في هيئة زومبي. يواصل الزومبي اللعب ولا يخطئ، وضرره الرمية مضروبة في عدد ضحاياه، أو في 1 إن لم تكن له ضحايا.
help_zombies_literal = هبوط الصحة تحت سالب 10 يعني العودة في هيئة زومبي. يواصل الزومبي اللعب ولا يخطئ، وضرره الرمية مضروبة في عدد ضحاياه. وبحسب القاعدة الإضافية، لا يؤذي الزومبي إلا إن كانت له ضحية قبل التحوّل.
help_zombies_stalemate = هبوط الصحة تحت سالب 10 يعني العودة في هيئة زومبي. يواصل الزومبي اللعب ولا يخطئ، وضرره الرمية مضروبة في عدد ضحاياه. لم تترك القاعدة الإضافية أحدًا قادرًا على الإيذاء، فصارت الرمية تُضرب في 1 على الأقل.
help_condition = الحالة
help_health_column = الصحة
range_exact = { $health }
range_living = من { $low } إلى { $high }
range_zombie = من سالب 11 إلى سالب 100
range_dead = من 0 إلى سالب 10، أو تحت سالب 100

log_empty = لم يحدث شيء بعد. لا بد أن يبدأ أحد.
log_more = عرض الأدوار السابقة
leave_title = هل سيغادر أحد؟
leave_text = يواصل الآخرون اللعب. لا عودة بعد المغادرة.
leave_nobody = ليس لك مقعد في اللعب لمغادرته.
leave_who = من سيغادر؟
leave_confirm = { $player ->
    [you] مغادرة المباراة
   *[other] انسحاب { $player } من المباراة
}
stand_in = أو يكمل الحاسوب اللعب
hand_over = تسليم المقعد
take_back = استعادة المقعد
abandon_title = إلغاء هذه المباراة؟
abandon_text = لن يفوز أحد، ولن تُحتسب في لوحة الشرف. لا يمكن التراجع.
abandon_evening_text = لن يفوز أحد، ولن تُحتسب في لوحة الشرف، وستُمحى نتيجة السهرة. لا يمكن التراجع.
end_evening_title = البدء من الصفر؟
end_evening_text = ستُمحى نتيجة هذه المباريات. زر «مباراة أخرى» يُبقيها.
end_evening_confirm = محو النتيجة
keep_playing = مواصلة اللعب
abandon_confirm = إلغاء المباراة
hall_empty = لا مشاهير بعد. أكملوا مباراة لتظهر أسماؤكم هنا.
hall_name = الاسم
hall_played = مباريات
hall_won = فوز
hall_cups = كؤوس
hall_kills = ضحايا
hall_turned = تحوّل
hall_more = عرض المزيد
clear_hall = مسح لوحة الشرف
clear_hall_title = مسح لوحة الشرف؟
clear_hall_text = ستُمحى مباريات الجميع وانتصاراتهم وأعداد ضحاياهم. لا يمكن التراجع.
keep_it = إبقاء
clear_hall_confirm = مسح

sound = الصوت
sound_explained = مع اهتزاز إن كان الهاتف يدعمه. مفتاح الصامت في iPhone يكتم اللعبة أيضًا.
announcer = المعلّق
voice_label = الصوت المتحدث
voice_hear = استماع
announcer_greeting = أهلًا بكم في النزال!
announcer_stop = إيقاف المعلّق
announcer_explained = ينطق كل ضربة ونكتتها بصوت من أصوات هذا الجهاز.
pace_label = أدوار الحاسوب
pace = { $pace ->
   *[normal] عادية
    [fast] سريعة
    [skip] التخطي إلى الشخص التالي
}
backup_title = نسخة احتياطية
backup_text = ملف واحد يضم المباراة وكل ما أُحرز من تقدّم. يفيد عند تغيير الهاتف أو للاحتياط: يمسح Safari بيانات الموقع بعد أسبوع بلا زيارة.
export = تصدير
import = استيراد
import_title = استبدال كل شيء؟
import_game = في الملف مباراة (اللاعبون: { $players }، الأدوار: { $turns }).
import_no_game = لا مباراة في الملف.
import_text = { $game } في قائمة اللاعبين: { $roster }، وفي لوحة الشرف: { $people }، والدرجات المجتازة: { $rungs }. سيحل الملف محل ما هنا الآن من مباراة ونتيجة وقائمة لاعبين ولوحة شرف وسلّم وإعدادات. { $daily }
import_daily = وسيحل تقويم التحديات في الملف (أيام اللعب: { $days }) محل تقويمك أيضًا.
import_closes_room = سيغلق هذا غرفتك أيضًا، وستخرج هواتف الآخرين كلها.
import_confirm = استبدال
import_refused = تعذّر استيراد الملف. { $cause } لم يتغير شيء.
set_aside_download = تنزيل الملف المعزول { $number }
set_aside_discard = حذف الملف المعزول { $number }
discard_title = حذف ملف الحفظ غير المقروء؟
discard_text = يُستحسن تنزيله أولًا للاحتياط. لا يمكن التراجع.
discard_confirm = حذف
notice_imported = تم استيراد الملف.
notice_set_aside = تعذّر فتح ملف الحفظ. { $cause } تم عزله، ويمكن تنزيله من الإعدادات.
notice_unreadable = تعذّر فتح ملف الحفظ. { $cause } لا مساحة لنسخة منه، لذا لن يُحفظ اللعب حتى يُحذف.
unreadable_download = تنزيل الملف القديم
unreadable_discard = حذف الملف القديم
notice_unsaved = هذه المباراة لا تُحفظ: تخزين المتصفح محظور أو ممتلئ. يُرجى إبقاء الصفحة مفتوحة، أو التصدير من الإعدادات.
notice_room_unsaved = لا يجري حفظ هذه الغرفة: تخزين المتصفح محظور أو ممتلئ. يمكن إعادة التحميل، لكن يُرجى إبقاء هذا التبويب مفتوحًا.
notice_too_large = هذه المباراة لا تُحفظ ولا يمكن تصديرها: تجاوز ملف الحفظ 5 ميغابايت. يمكنك مسح لوحة الشرف لتوفير مساحة.
notice_other_tab = حُفظت مباراة في تبويب آخر، أما مباراة هذا التبويب فلا تُحفظ. أيّهما نُبقي؟
keep_this_tab = إبقاء هذه المباراة
use_other_tab = مباراة التبويب الآخر

unreadable_inaccessible = لم يستطع المتصفح قراءته.
unreadable_daily = سجل تحدي اليوم فيه تالف.
unreadable_too_large = حجمه أكبر من 5 ميغابايت.
unreadable_encoding = إنه محفوظ بترميز مثل Windows-1252، وهذا يشوّه الأسماء. يُرجى حفظه بترميز UTF-8 أو تصديره من جديد.
unreadable_empty = إنه فارغ.
unreadable_cut_off = إنه مقطوع قبل نهايته.
unreadable_not_json = صيغة JSON فيه غير صالحة عند السطر { $line }، العمود { $column }.
unreadable_not_ours = ليس ملف حفظ للعبة Last One Standing.
unreadable_newer = إنه من إصدار أحدث للعبة (الصيغة { $version }).
unreadable_roster = عدد اللاعبين في قائمته ليس من { $least } إلى { $most }.
unreadable_game_damaged = المباراة فيه ناقصة أو تالفة.
unreadable_game_too_long = المباراة فيه تتجاوز 100,000 دور.
unreadable_game_setup = في مباراته لاعبون أو قواعد غير ممكنة.
unreadable_game_move = المباراة فيه مستحيلة: الحركة { $number } تخالف القواعد.
field_missing = الحقل «{ $field }» مفقود منه.
field_unknown = فيه حقل «{ $field }» لا تعرفه اللعبة.
field_not_a_number = يجب أن يكون الحقل «{ $field }» عددًا صحيحًا من 0 إلى { $most }.
field_repeated = يوجد حقل مكرر عند السطر { $line }، العمود { $column }.
field_not_text = يجب أن يكون الحقل «{ $field }» نصًا.
field_not_a_flag = يجب أن يكون الحقل «{ $field }» إما true أو false.
field_not_a_list = يجب أن يكون الحقل «{ $field }» قائمة.
field_not_an_object = يجب أن يكون الحقل «{ $field }» مجموعة حقول.
field_not_a_choice = في الحقل «{ $field }» قيمة لا تعرفها اللعبة.

showdown = مواجهة
showdown_explained = الجميع يتحرك معًا، والحرب خدعة!
showdown_recommended = الأفضل في غرفة
showdown_length = نحو { $rounds ->
    [one] جولة واحدة
    [two] جولتين
    [few] { $rounds } جولات
   *[other] { $rounds } جولة
}، أو { $minutes ->
    [one] دقيقة واحدة
    [two] دقيقتين
    [few] { $minutes } دقائق
   *[other] { $minutes } دقيقة
}
move_name = { $throw ->
   *[jab] وكزة
    [smash] مطرقة
    [counter] صدّة
}
pick_beats = تغلب { $beaten }
pick_guessing = هي تخميني
pick_heading = { $player ->
    [you] اختيارك
   *[other] اختيار { $player }
}
pick_hint = لمسة على بطاقة، ثم على حركة. الصدّة لا تحتاج إلى هدف.
pick_target = وكزة أو مطرقة نحو { $target }، أو صدّة.
pick_made = تم اختيار حركتك
pick_show = إظهار
pick_hide = إخفاء
pick_change = تغيير اختيار { $player }
pick_for = اختيار حركة { $player }
pick_change_hint = للتغيير، يكفي الاختيار من جديد.
pick_at = { $target ->
    [you] { $throw } نحوك
   *[other] { $throw } نحو { $target }
}
pick_guess = { $target ->
    [you] تخمين حركتك: { $throw }
   *[other] تخمين حركة { $target }: { $throw }
}
no_guess = بلا تخمين
picks_are_in = اكتملت الاختيارات!
waiting_for_one = { $player ->
    [you] بانتظارك
   *[other] بانتظار { $player }
}
waiting_for_many = { $count ->
    [one] بانتظار شخص واحد
    [two] بانتظار شخصين
    [few] بانتظار { $count } أشخاص
    [many] بانتظار { $count } شخصًا
   *[other] بانتظار { $count } شخص
}
has_picked = تم الاختيار
cover_pass = مرّروا الجهاز إلى { $player }
cover_hint = وعلى البقية النظر بعيدًا.
cover_ready = أنا { $player }
cover_show_hint = ضعوا هذا الجهاز حيث يراه الجميع.
cover_show = عرض الجولة
pick_changed = تم تغيير الاختيار
pick_keep = إبقاء
skip_show = تخطي العرض
ghost_heading = { $player ->
    [you] من سيطارد شبحُك؟
   *[other] شبح { $player } يختار من يطارد
}
ghost_target = ماذا ستكون حركة { $target }؟
ghost_rising = { $guesses ->
    [one] تخمين صحيح واحد حتى الجولة { $round } يعيدك، إن استمرت المباراة.
    [two] تخمينان صحيحان حتى الجولة { $round } يعيدانك، إن استمرت المباراة.
   *[other] { $guesses } تخمينات صحيحة حتى الجولة { $round } تعيدك، إن استمرت المباراة.
}
ghost_time = بعد أن يختار الأحياء، تبقى لك { $seconds } ثوانٍ.
ghost_hurry = حان وقت التخمين! للأشباح { $seconds } ثوانٍ.
ghost_no_rising = لا عودة بعد الآن، لكن التخمين الصحيح ما زال يُفزع الهدف.
slip_no_card = يلزم أولًا لمس بطاقة الهدف.
slip_own_card_showdown = هذه بطاقتك! يمكنك لمس غيرها.
slip_handed_back = مقعد { $player } فارغ بعد الانسحاب. يُرجى الاختيار من جديد.
showdown_opening = اكشفوا نوايا الخصوم، وأخفوا نواياكم.
lesson_done = فهمت
triangle_beats = { $throw } تغلب { $beaten }
triangle_why = { $throw ->
   *[jab] تتسلل من جانب الدرع، وتصيب بقوة.
    [smash] تصيب بقوة، ولا تؤثر فيك الوكزات.
    [counter] تردّ كل مطرقة إلى مصدرها. وإن لم يهاجمك أحد، فمصيرك السقوط.
}
round_number = الجولة { $round }
round_past = في الجولة { $round }
announce_round = الجولة { $round }: حان وقت الاختيار.
stakes_now = الضرر ×{ $times }
stakes_rise = { $times ->
    [2] من الجولة التالية، كل ضربة بضعفين.
   *[other] من الجولة التالية، كل ضربة بثلاثة أضعاف، ولا عودة لأي شبح.
}
aims_most = { $player ->
    [you] الهجمات نحوك: { $count }!
   *[other] الهجمات نحو { $player }: { $count }!
}
standoff_one = { $reader ->
    [attacker] هجومك يستهدف { $target }!
    [target] هجوم { $attacker } قادم نحوك!
   *[other] هجوم { $attacker } يستهدف { $target }!
}
standoff_duel = وجهًا لوجه…
meanwhile = في هذه الأثناء…
all_facts = الجميع
aims_none = لم يهاجم أحد أحدًا!
strike_light = { $reader ->
    [attacker] وكزتك أصابت { $target }: إصابة خفيفة.
    [target] أصابتك وكزة { $attacker }: إصابة خفيفة.
   *[other] وكزة { $attacker } أصابت { $target }: إصابة خفيفة.
}
strike_through = { $reader ->
    [attacker] وكزتك اخترقت صدّة { $target }: إصابة قوية.
    [target] وكزة { $attacker } اخترقت صدّتك: إصابة قوية.
   *[other] وكزة { $attacker } اخترقت صدّة { $target }: إصابة قوية.
}
strike_smash = { $reader ->
    [attacker] مطرقتك أصابت { $target }: إصابة قوية.
    [target] أصابتك مطرقة { $attacker }: إصابة قوية.
   *[other] مطرقة { $attacker } أصابت { $target }: إصابة قوية.
}
strike_bounced = { $reader ->
    [attacker] وكزتك لم تؤثر في { $target }.
    [target] وكزة { $attacker } لم تؤثر فيك.
   *[other] وكزة { $attacker } لم تؤثر في { $target }.
}
strike_came_back = { $reader ->
    [attacker] صدّة { $target } ردّت مطرقتك عليك.
    [target] صدّتك ردّت المطرقة على { $attacker }.
   *[other] صدّة { $target } ردّت المطرقة على { $attacker }.
}
strike_toppled = { $player ->
    [you] صدّتك لم تجد ما تصدّه، فأوقعتك أرضًا.
   *[other] صدّة { $player } لم تجد ما تصدّه، فكان السقوط أرضًا.
}
strike_spooked_by_you = { $others ->
    [0] أصاب الفزعُ { $player } على يدك.
   *[other] أصاب الفزعُ { $player } على يدك ويد { $ghosts }.
}
strike_spooked = { $player ->
    [you] أصابك الفزع على يد { $ghosts }.
   *[other] أصاب الفزعُ { $player } على يد { $ghosts }.
}
guess_wrong = { $player ->
    [you] تخمينك لحركة { $target } خاطئ.
   *[other] تخمين { $player } لحركة { $target } خاطئ.
}
guess_none = { $player ->
    [you] لا تخمين منك.
   *[other] لا تخمين من { $player }.
}
guess_missed = { $player ->
    [you] انتهى الوقت قبل تخمينك.
   *[other] انتهى الوقت قبل تخمين { $player }.
}
rising_too_late = { $player ->
    [you] تخمينك صحيح، لكن لا عودة بعد انتهاء المباراة.
   *[other] تخمين { $player } صحيح، لكن لا عودة بعد انتهاء المباراة.
}
fate_worse = { $player ->
    [you] حالتك الآن { $condition }.
   *[other] حالة { $player } الآن { $condition }.
}
fate_same = { $player ->
    [you] حالتك ما زالت { $condition }.
   *[other] حالة { $player } ما زالت { $condition }.
}
fate_same_zombie = { $player ->
    [you] أنت زومبي كالسابق.
   *[other] { $player } زومبي كالسابق.
}
fate_turned = { $player ->
    [you] أنت الآن زومبي، واللعب مستمر!
   *[other] { $player } الآن زومبي، واللعب مستمر!
}
fate_ghost = { $player ->
    [you] انتهى أمرك، وشبحك يواصل اللعب.
   *[other] انتهى أمر { $player }، والشبح يواصل اللعب.
}
fate_dead = { $player ->
    [you] انتهى أمرك.
   *[other] انتهى أمر { $player }.
}
fate_risen = { $player ->
    [you] انفتح قبرك، وها أنت زومبي!
   *[other] عودة { $player } من القبر في هيئة زومبي!
}
finished_by = { $player ->
    [you] انتهى أمرك على يد { $killers }.
   *[other] انتهى أمر { $player } على يد { $killers }.
}
all_down = سقط الجميع معًا!
gets_up = { $player ->
    [you] ها أنت على قدميك من جديد!
   *[other] نهوض { $player } من جديد!
}
decay_name = { $decay ->
   *[fresh] طازجة
    [rotting] متعفّنة
    [falling-apart] متفكّكة
}
fate_decayed = { $player ->
    [you] جثتك الآن { $decay }.
   *[other] جثة { $player } الآن { $decay }.
}
spotlight_word = { $scene ->
   *[caught] ارتدّت!
    [through] اختراق!
    [smashed] مطرقة!
    [jabbed] وكزة!
    [bounced] بلا أثر!
    [toppled] سقوط!
    [spooked] فزع!
    [missed] خطأ!
    [pile-on] هجوم جماعي!
    [turned] زومبي!
    [killed] قاضية!
    [risen] عودة!
    [up] صمود!
    [photo] بفارق شعرة!
    [stakes] تصعيد!
}
verdict_rounds = { $rounds ->
    [one] صمود حتى النهاية بعد جولة واحدة
    [two] صمود حتى النهاية بعد جولتين
    [few] صمود حتى النهاية بعد { $rounds } جولات
   *[other] صمود حتى النهاية بعد { $rounds } جولة
}
verdict_left = { $player ->
    [you] انتهت المباراة بانسحابك
   *[other] انتهت المباراة بانسحاب { $player }
}
fate_left_round = انسحاب في الجولة { $round }
fate_out_round = خروج في الجولة { $round }
chart_text_rounds = حالة الجميع، من أول جولة إلى آخر جولة.
timeline_change_round = { $condition } في الجولة { $round }
import_showdown = في الملف مواجهة (اللاعبون: { $players }، الجولة: { $round }).
award_reads = قراءة الأفكار
award_catches = بضاعتكم رُدّت إليكم
award_foils = اللغز المحيّر
award_guesses = أرعب شبح
award_read = كتاب مفتوح
count_reads = { $count ->
    [one] قراءة صائبة واحدة
    [two] قراءتان صائبتان
    [few] { $count } قراءات صائبة
   *[other] { $count } قراءة صائبة
}
count_catches = { $count ->
    [one] صدّ مطرقة واحدة
    [two] صدّ مطرقتين
    [few] صدّ { $count } مطارق
   *[other] صدّ { $count } مطرقة
}
count_foils = { $count ->
    [one] إحباط هجمة واحدة
    [two] إحباط هجمتين
    [few] إحباط { $count } هجمات
   *[other] إحباط { $count } هجمة
}
count_guesses = { $count ->
    [one] تخمين صحيح واحد
    [two] تخمينان صحيحان
    [few] { $count } تخمينات صحيحة
    [many] { $count } تخمينًا صحيحًا
   *[other] { $count } تخمين صحيح
}
count_read = { $count ->
    [one] انكشفت الخطة مرة واحدة
    [two] انكشفت الخطة مرتين
    [few] انكشفت الخطة { $count } مرات
   *[other] انكشفت الخطة { $count } مرة
}
primer_showdown_pick = يختار الجميع هدفًا وحركة، في السرّ.
primer_showdown_triangle = المطرقة تغلب الوكزة، والصدّة تغلب المطرقة، والوكزة تغلب الصدّة.
primer_showdown_ghosts = الأشباح تطارد الباقين، وقد تعود من القبر.
help_showdown_title = الجميع يتحرك معًا
help_showdown = في كل جولة، وفي السرّ: لمسة على بطاقة الهدف ثم على «وكزة» أو «مطرقة»، أو لمسة على «صدّة» وحدها. العبرة بالحركة التي اختارها هدفك، أيًّا كانت وجهتها. الفوز لآخر من يصمد.
help_showdown_damage_title = إصابات خفيفة وإصابات قوية
help_showdown_damage = ضرر الإصابة الخفيفة رمية خفية من 0 إلى 20، والقوية تزيد عليها 20. الوكزة ضد الوكزة إصابة خفيفة، والمطرقة ضد المطرقة إصابة قوية. تُحسب الضربات بضعفين من الجولة 5، وبثلاثة أضعاف من الجولة 9. إن سقط كل الباقين معًا، فالفوز للأعلى صحة.
help_showdown_zombies = يُجمع كل ما يصيبك في الجولة، لذا كثيرًا ما يهبط الهجوم الجماعي بصحتك تحت سالب 10 ويحوّلك إلى زومبي. يُضرب ضرر وكزات الزومبي ومطارقه في عدد ضحاياه، من 1 إلى 3.
help_ghosts_title = الموتى يواصلون اللعب
help_ghosts = يلمس الشبح بطاقة هدف ويخمّن حركته. التخمين الصحيح يُفزع الهدف، وضرره رمية واحدة. والتخمين الصحيح الثاني، حتى نهاية الجولة 8، يعيد الشبح في هيئة زومبي، مرة واحدة فقط.
personality_showdown = { $personality ->
   *[Wildcard] العشوائي: أي حركة، نحو أيٍّ كان
    [Bully] المتنمّر: يهوي بالمطرقة غالبًا على الأسوأ حالًا
    [Avenger] المنتقم: يردّ بالمثل على آخر من هاجمه
    [Tactician] الداهية: يحفظ عاداتك
}
remarks_many_jabs =
    كأننا في طابور الخبز.
    عراك بالتقسيط المريح.
    هذه المقبّلات، فأين الطبق الرئيسي؟
    الدجاج ينقر أقوى من هذا.
    الكل يجسّ النبض، ولا طبيب بينهم.
remarks_many_smashes =
    أهلًا بكم في سوق النحّاسين.
    مطارق كثيرة، ولا مسمار واحد.
    جرت المحادثات في أجواء ودّية.
    الجيران يسألون متى ينتهي الترميم.
    كل هذا الدقّ، ولا قهوة؟
remarks_many_counters =
    تفضّلوا. لا والله، أنتم أولًا.
    الباب الذي تأتي منه الريح، سدّه الجميع.
    على كل رأس بطحة.
    نفدت الدروع من السوق.
    اتفقوا أخيرًا، على سوء الظن.
remarks_heavy =
    وصل الوجع إلى أبناء العم.
    يلزم تجديد صورة الجواز.
    طبيب الأسنان بنى طابقًا جديدًا.
    ضاع جدول الضرب، وبقي الضرب.
    ضربة بالسمن البلدي.
    هذه تُروى للأحفاد.
remarks_bounced =
    بعوضة تهدّد نخلة.
    هل طرق أحد الباب؟
    راجعونا غدًا.
    الإصبع يطلب إجازة مرضية.
    الوكزة خارج نطاق التغطية.
remarks_toppled =
    الوليمة جاهزة، ولم يحضر أحد.
    فوز مستحق للسجادة.
    من الحذر ما أوقع.
    الجاذبية وحدها لبّت الدعوة.
    استعداد تام لحرب في حيّ آخر.
remarks_spooked =
    بِخ!
    أين طاسة الرعبة؟
    للحيطان آذان، وللقبور عيون.
    البخور لم ينفع.
    زيارة بلا موعد، وبلا قدمين.
remarks_caught =
    على نفسها جنت براقش.
    طبّاخ السمّ يذوقه.
    الصحن لا يُردّ فارغًا.
    انقلب السحر على الساحر، ومعه المطرقة.
    خدمة ذاتية.
    أسرع دَين سُدّد في التاريخ.
remarks_zombie =
    قوة زائدة! الزومبي جائع.
    القبعة نفسها، والشهية جديدة.
    تذكرة ذهاب وعودة.
    عودة باللون الأخضر، ومعها ثأر.
    ما زاد عن حدّه انقلب زومبي.
remarks_ghost =
    علبة البسكويت مسكونة من الآن.
    الخطوات صارت أخفّ.
    الآن بنسخة شفافة.
    لم يبقَ إلا القبعة.
    ليُحضر أحدكم ملاءة.
remarks_risen =
    أوقفوا تقسيم الميراث!
    القبر ضيّق، والإيجار مرتفع.
    عودة لشرب قهوة العزاء.
    شهادة الوفاة ينقصها ختم.
    كانت قيلولة، يا جماعة.
remarks_photo_finish =
    الحَكَم يراجع الفيديو، والإسعاف ينتظر.
    في التأنّي السلامة، حتى في السقوط.
    التتويج على النقّالة.
    شعرة معاوية حسمت اللقب.
    أخيرًا نفعت عادة التأخير.
cup_label = عدد المباريات
one_game = مباراة واحدة
cup_of = كأس من { $games }
cup_length = { $games } مباريات، أو نحو { $minutes ->
    [one] دقيقة واحدة
    [two] دقيقتين
    [few] { $minutes } دقائق
   *[other] { $minutes } دقيقة
}
cup_progress = مباراة { $game }/{ $games }، جولة { $round }
cup_game = المباراة { $game } من { $games }
twist_name = { $twist ->
   *[none] بلا قاعدة خاصة
    [bounty] المكافأة
    [undead] ليلة الموتى
    [hunt] الصيد
    [partners] الثنائيات
}
intro_plain = التغلب على حركة خصم بنقطة، والفوز بالمباراة بـ5 نقاط.
intro_bounty = { $player ->
    [you] على رأسك مكافأة: التغلب على حركتك بنقطتين.
   *[other] التغلب على حركة { $player } بنقطتين.
}
intro_undead = يبدأ الجميع في هيئة زومبي، فتنتهي المباراة سريعًا.
intro_hunt = طريدتك من يسبقك مباشرة في الترتيب: التغلب على حركة الطريدة بنقطتين.
intro_hunt_yours = طريدتك { $quarry }: التغلب على حركة الطريدة بنقطتين. وأنت طريدة { $hunter }.
intro_partners = القتال في ثنائيات: فوز أيٍّ منكما يمنح كليكما 5 نقاط.
intro_partners_yours = فريقك مع { $player }: فوز أيٍّ منكما يمنح كليكما 5 نقاط.
intro_partners_alone = الصدارة لك، لذا فقتالك بمفردك ضد الثنائيات.
skip_intro = تخطي
role_bounty = مكافأة
role_quarry = طريدتك
role_hunter = في أثرك
role_partner = في فريقك
role_hunts = في أثر { $player }
role_with = مع { $player }
slip_partner = { $player } في فريقك. يمكنك لمس بطاقة أخرى.
count_points = { $count ->
    [zero] { $count } نقاط
    [one] نقطة واحدة
    [two] نقطتان
    [few] { $count } نقاط
    [many] { $count } نقطة
   *[other] { $count } نقطة
}
scored = { $player ->
    [you] قراءتك لحركة { $target } صائبة: +{ $points }
   *[other] قراءة { $player } لحركة { $target } صائبة: +{ $points }
}
ghost_rising_cup = كل تخمين صحيح يزيد نقاطك. { $guesses ->
    [one] تخمين صحيح آخر حتى الجولة { $round } يعيدك، إن استمرت المباراة.
    [two] تخمينان صحيحان آخران حتى الجولة { $round } يعيدانك، إن استمرت المباراة.
   *[other] { $guesses } تخمينات صحيحة أخرى حتى الجولة { $round } تعيدك، إن استمرت المباراة.
}
ghost_no_rising_cup = لا عودة بعد الآن، لكن كل تخمين صحيح يزيد نقاطك.
pair_wins = الفوز من نصيب { $first } و{ $second }!
standings = الترتيب
standing_leads = الصدارة لك، ورصيدك { $points }.
standing_shares = الصدارة مشتركة بينك وبين غيرك، ورصيدك { $points }.
standing_behind = مركزك: { $place } من { $players }، والفارق عن الصدارة { $gap }.
standing_final = مركزك: { $place } من { $players }، ورصيدك { $points }.
cup_leaders = في الصدارة: { $players }، والرصيد { $points }.
next_game = المباراة التالية
cup_won = { $player ->
    [you] الكأس لك!
   *[other] الكأس من نصيب { $player }!
}
cup_shared = الكأس مشتركة: { $players }!
story_comeback = { $player ->
    [you] عودة قوية منك بعد تأخر مقداره { $gap }.
   *[other] عودة قوية من { $player } بعد تأخر مقداره { $gap }.
}
story_wire_to_wire = { $player ->
    [you] كانت الصدارة لك بعد كل مباراة.
   *[other] كانت الصدارة من نصيب { $player } بعد كل مباراة.
}
story_tie_break = تعادل في النقاط، فحسم الأمرَ عددُ الانتصارات.
story_reader = أفضل قراءة: { $players }، والرصيد { $reads }.
story_pair = الثنائي الذي لم يُهزم: { $first } و{ $second }.
cup_summary_heading = لعبة Last One Standing: { $verdict }
cup_summary_place = { $place }. { $player }: { $points }
end_cup = إنهاء الكأس
end_cup_title = إنهاء الكأس مبكرًا؟
end_cup_text = لن ينال أحد اللقب. تبقى المباريات المكتملة محسوبة في لوحة الشرف.
cup_ended = انتهت الكأس مبكرًا
replay = إعادة هذه المباراة
replay_title = إعادة هذه المباراة؟
replay_text = تبدأ من جديد بالقاعدة الخاصة نفسها، وتضيع نقاطها حتى الآن. وتستمر الكأس.
notice_replayed = بدأت المباراة من جديد. المباريات السابقة ما زالت محسوبة.
help_cup_title = الكأس
help_cup = ثلاث مباريات أو خمس، بالنقاط. لك نقطة في الجولة عند كل قراءة صائبة: مطرقة ضد وكزة، أو وكزة ضد صدّة، أو صدّة ضد مطرقة، أو تخمين صحيح من شبحك. الفوز بمباراة يمنح 5 نقاط. الكأس للأكثر نقاطًا، ثم للأكثر انتصارات. ولكل مباراة بعد الأولى قاعدة خاصة.
help_bounty = القراءة الصائبة لحركة من في الصدارة بنقطتين.

## The Daily

daily = تحدي اليوم
daily_numbered = تحدي اليوم { $number }
daily_heading = Last One Standing · تحدي اليوم { $number }
daily_goal = المطلوب كشف عادات الأقنعة الثلاثة في أقل عدد من الجولات، والصمود حتى ذلك الحين.
daily_today = التحدي { $number } · يُحتسب لليوم
daily_other_day = التحدي { $number } · يُحتسب ليومه، لا لليوم
daily_practice = التحدي { $number } · تدريب
daily_score = النتيجة { $score } · المعيار { $par }
daily_go_to_today = اليوم
daily_give_up = استسلام
daily_finish = إكمال التحدي { $number }
grid_label = حركات كل جولة
grid_ghost = شبح
grid_hit = { $pick }، مع تلقّي ضربة
grid_key = الزاوية الحمراء علامة تلقّي ضربة، والحلقة علامة هدف هجومك.
case_title = { $player }: ما العادة؟
case_open = تخمين
case_missed = خطأ
case_help = لمسة على عادة تشطبها. التخمين الخاطئ يضيف { $rounds } إلى نتيجتك.
case_help_last = هذا تخمينك الأخير لهذا القناع. تُقبل أي عادة توافق كل ما فعله.
case_name = اختيار
case_right = صحيح!
case_wrong = لا: زيادة { $rounds }
daily_last_names = انتهى القتال. بقي لك تخمين أخير لكل قناع.
daily_unmask_all = الاستسلام ونزع الأقنعة
daily_solved = تم الحل بنتيجة { $score } (المعيار { $par })
daily_unsolved = تم كشف { $named } من 3 (المعيار { $par })
unmasked_named = تخمينك: { $habit }
daily_help = مواجهة واحدة كل يوم، هي نفسها للجميع. يختار كل من خصومك المقنّعين الثلاثة حركته وفق إحدى هذه العادات، والمطلوب كشف عادات الثلاثة في أقل عدد من الجولات. تُحتسب أول محاولة مكتملة.
daily_help_aims = يهاجم كل خصم اللاعب التالي حول الطاولة. وإذا صار شبحًا خمّن أن حركتك الأخيرة ستتكرر.
daily_won = فوز في الجولة { $rounds }
daily_lost = خروج بعد الجولة { $rounds }
daily_unmasked = تحدي اليوم { $number }: سقطت الأقنعة.
daily_was_practice = كان هذا تدريبًا. المحاولة الأولى هي التي تُشارَك.
daily_practise = تدريب
daily_close = مغادرة التحدي
mark_won = أصابت ضربتك، ولم يلحق بك أذى.
mark_even = أصابت ضربتك ولحق بك أذى، أو لا هذا ولا ذاك.
mark_lost = لحق بك أذى، بلا إصابة لأحد.
mark_ghost = جولة لك في هيئة شبح.
daily_scoring = نتيجتك هي عدد جولاتك، مع زيادة { $rounds } عن كل تخمين خاطئ.
daily_total_solved = تم حلّها: { $days }
daily_total_par = ضمن المعيار: { $days }
month_earlier = الشهر السابق
month_later = الشهر التالي
daily_streak = أيام متتالية: { $days }
daily_day = { $result ->
    [par] تم الحل ضمن المعيار
    [solved] تم الحل
    [unsolved] لم يُحلّ
    [won] فوز
   *[lost] خسارة
}
habit_name = { $habit ->
   *[clockwork] الساعة
    [rewind] العكسي
    [double-take] المكرِّر
    [seesaw] الأرجوحة
    [stubborn] العنيد
    [copycat] المقلّد
    [echo] الصدى
    [one-up] المتذاكي
    [pushover] الطيّب
    [hot-hand] المحظوظ
    [grudge] الحقود
    [flinch] الجفول
}
habit_tell = { $habit ->
   *[clockwork] يدور على وكزة ثم مطرقة ثم صدّة
    [rewind] يدور على صدّة ثم مطرقة ثم وكزة
    [double-take] يدور على وكزة ثم مطرقة ثم صدّة، مرتين لكل منها
    [seesaw] يناوب بين الوكزة والمطرقة
    [stubborn] لا يغيّر حركته أبدًا
    [copycat] يلعب حركتك الأخيرة
    [echo] يلعب حركتك قبل الأخيرة
    [one-up] يلعب ما يغلب حركتك الأخيرة
    [pushover] يلعب ما يخسر أمام حركتك الأخيرة
    [hot-hand] يكرر الحركة التي أصابت، وإلا لعب ما يغلبها
    [grudge] يلعب ما يغلب آخر هجوم عليه
    [flinch] يصدّ بعد جولة تأذّى فيها، وإلا لعب وكزة
}
