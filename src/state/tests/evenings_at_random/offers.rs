//! What each screen offers, as `components` works it out from the [`Page`]. A new control belongs
//! here too. The weights keep games moving, and make the drastic things rare.

use game_logic::{Action, Personality, PublicView, Punch, Rules, Seat, showdown::Move};
use referee::{Member, Mode, MoveClock, Request};
use room::{Hurry, Order, Pass, Reaction};

use crate::state::*;

/// What a person knows that is not on their screen.
pub struct Person<'a> {
    pub name: &'a str,
    /// The code that they were last sent, or `None` for whoever opens the rooms.
    pub invitation: Option<&'a str>,
}

/// Each action with its weight.
#[derive(Default)]
pub struct Offers(pub Vec<(u32, AppAction)>);

impl Offers {
    pub fn of(page: &Page, person: &Person) -> Self {
        let mut offers = Self::default();
        let room = page.room.as_deref();
        match (&page.dialog, &page.screen) {
            _ if page.guard == Guard::Page => return offers,
            (Some(dialog), _) => offers.dialog(dialog, page, person),
            (None, Screen::Lobby(_)) => match person.invitation {
                Some(code) => offers.add(100, JoinAction::OpenLink(code.to_owned())),
                None => offers.add(100, AppAction::OpenRoom),
            },
            (None, Screen::Join(form)) => offers.join(form, person),
            (None, Screen::Room(room)) => offers.room_lobby(room, person),
            (None, Screen::Game { stage, .. }) => offers.game(stage, room),
            (None, Screen::Showdown(stage)) => offers.showdown(stage, room),
            (None, Screen::Finale { .. }) => {
                offers.finale(&page.screen.table().unwrap(), room, person);
            }
            (None, Screen::DailyResult { .. }) => offers.add(1, DailyAction::Close),
            (None, Screen::OtherTab) => offers.add(1, RoomAction::TakeBack),
        }
        if let Some(room) = room {
            offers.claims(room);
            let is_elsewhere = |code: &&str| *code != room.code.to_string();
            if let Some(code) = person.invitation.filter(is_elsewhere) {
                offers.add(100, JoinAction::OpenLink(code.to_owned()));
            }
        }
        offers
    }

    fn add(&mut self, weight: u32, action: impl Into<AppAction>) {
        self.0.push((weight, action.into()));
    }

    fn add_if(&mut self, is_offered: bool, weight: u32, action: impl Into<AppAction>) {
        self.add(if is_offered { weight } else { 0 }, action);
    }

    fn open(&mut self, is_offered: bool, weight: u32, dialog: Dialog) {
        self.add_if(is_offered, weight, InterfaceAction::Open(dialog));
    }

    fn join(&mut self, form: &JoinForm, person: &Person) {
        self.add(5, JoinAction::Close);
        if let Some(JoinProgress::Admitted { .. }) = form.progress {
            return self.add(100, JoinAction::Switch);
        }
        let is_named = form.name == person.name;
        self.add(if is_named { 2 } else { 200 }, JoinAction::TypeName(person.name.to_owned()));
        self.add(100, JoinAction::Submit { wants_seat: true });
        self.add(10, JoinAction::Submit { wants_seat: false });
    }

    fn room_lobby(&mut self, room: &RoomStatus, person: &Person) {
        self.take_seat(room, person);
        self.react(room);
        self.add_if(room.is_host(), 2, RoomAction::AddPerson("Ida".to_owned()));
        self.add_if(!room.is_host(), 1, RoomAction::Depart);
        self.open(room.is_host(), 1, Dialog::Depart);
        if !room.runs_room() {
            return;
        }
        self.add(30, Request::Start { after: None });
        self.add(4, Request::AddComputer);
        self.add(4, Request::Shuffle);
        for is_brawl in [false, true] {
            self.add(
                5,
                Request::SetMode(Rules::STANDARD.with_quick_game(true).with_brawl(is_brawl).into()),
            );
        }
        self.add(3, Request::SetMode(Mode::Showdown));
        self.options(room);
        for member in room.listing.evening.listed() {
            self.add(1, Request::MoveUp(member.id));
            self.add_if(room.may_remove(member), 2, Request::Remove(member.id));
            self.make_captain(room, member);
        }
    }

    fn game(&mut self, stage: &Stage, room: Option<&RoomStatus>) {
        let (table, moment) = (&stage.table, stage.table.moment());
        if let Some(chooser) = table.chooser() {
            for seat in table.seats() {
                let is_wanted =
                    stage.target().is_none() && seat.is_in_play() && seat.seat() != chooser;
                self.add(if is_wanted { 200 } else { 4 }, PlayAction::AimAt(seat.seat()));
            }
            let punches = if table.has_punches(chooser) { Punch::ALL } else { &[Punch::Swing] };
            let weight = if stage.target().is_some() { 300 } else { 3 };
            for &punch in punches {
                self.add_if(table.can_act(), weight, PlayAction::Attack(moment, punch));
                self.add_if(table.can_line_up(), weight / 3, PlayAction::LineUp(punch));
            }
        }
        self.add_if(stage.lined_up.is_some(), 10, PlayAction::CancelLineUp);
        match stage.waiting {
            Some(Waiting::ForComputers) => self.add(100, PlayAction::Skip),
            Some(Waiting::ForAbsentee(seat)) => {
                if room.is_some_and(RoomStatus::is_host) {
                    self.add(60, PlayAction::PlayForGuest(moment));
                } else {
                    self.add(
                        60,
                        Request::Act(moment, Action::HandOver(seat, Personality::Wildcard)),
                    );
                }
                self.open(true, 40, Dialog::Room);
            }
            Some(Waiting::HandedOver(seat)) => {
                self.add(10, Request::Act(moment, Action::TakeBack(seat)));
            }
            Some(Waiting::LostRung(rung)) => self.add(10, AppAction::PlayRung(rung)),
            None => {}
        }
        for hurry in [Hurry::Slower, Hurry::Faster, Hurry::Skip] {
            let is_offered = room.is_some_and(RoomStatus::is_captain) && table.is_computers_turn();
            self.add_if(is_offered, 20, RoomAction::Order(Order::Hurry(hurry)));
        }
        self.menu(room);
    }

    fn showdown(&mut self, stage: &RoundStage, room: Option<&RoomStatus>) {
        let (table, moment) = (&stage.table, stage.table.moment());
        self.menu(room);
        self.add_if(stage.is_teaching, 200, RoundAction::SkipLesson);
        if stage.telling.is_some() {
            return self.add_if(room.is_none(), 200, RoundAction::SkipShow);
        }
        match stage.picking {
            Some(Picking { seat, is_covered: false, target, can_peek, peeked }) => {
                let eagerness = if stage.is_called() { 100 } else { 4 };
                for card in table.seats() {
                    let is_wanted = target.is_none() && card.is_in_play() && card.seat() != seat;
                    self.add(
                        if is_wanted { eagerness } else { 2 },
                        RoundAction::AimAt(card.seat()),
                    );
                }
                for named in Move::ALL {
                    let weight = if target.is_some() { eagerness } else { 4 };
                    self.add(weight, RoundAction::Pick(moment, Some(named)));
                }
                self.add_if(table.is_ghost(seat) && !can_peek, 10, RoundAction::Pick(moment, None));
                self.add_if(can_peek, 20, RoundAction::Peek(peeked.is_none()));
            }
            covered => {
                covered.inspect(|it| self.add(300, RoundAction::PickFor(moment, it.seat)));
                let last = table.people_here().filter(|&it| table.has_picked(it)).last();
                last.inspect(|&seat| self.add(20, RoundAction::PickFor(moment, seat)));
            }
        }
        let is_absent = |&it: &Seat| table.is_away(it) && table.may_go(it) && !table.is_ghost(it);
        if let Some(seat) = table.awaited().find(is_absent) {
            let hand_over = Request::Act(moment, Action::HandOver(seat, Personality::Wildcard));
            let is_host = room.is_some_and(RoomStatus::is_host);
            self.add_if(is_host, 60, RoundAction::PickFor(moment, seat));
            self.add_if(!is_host, 60, hand_over);
            self.open(true, 40, Dialog::Room);
        }
        if let Some(seat) = table.own_handed_over() {
            self.add(10, Request::Act(moment, Action::TakeBack(seat)));
        }
    }

    fn menu(&mut self, room: Option<&RoomStatus>) {
        self.open(true, 4, Dialog::Leave);
        self.open(room.is_some(), 8, Dialog::Room);
        self.open(
            room.is_none_or(RoomStatus::runs_room),
            if room.is_some() { 3 } else { 60 },
            Dialog::Abandon,
        );
        room.inspect(|room| self.react(room));
    }

    fn finale(&mut self, table: &AnyTable, room: Option<&RoomStatus>, person: &Person) {
        let runs_game = room.is_none_or(RoomStatus::runs_room);
        self.add_if(runs_game, 100, Request::Start { after: Some(table.id()) });
        self.add_if(runs_game, 40, Request::EndGame(table.id()));
        self.open(room.is_some(), 8, Dialog::Room);
        room.filter(|room| !room.is_host()).inspect(|room| self.take_seat(room, person));
    }

    fn dialog(&mut self, dialog: &Dialog, page: &Page, person: &Person) {
        self.add(50, InterfaceAction::CloseDialog);
        match (dialog, page.screen.table(), page.room.as_deref()) {
            (Dialog::Leave, Some(table), _) => {
                for seat in table.seats().iter().filter(|seat| table.may_go(seat.seat())) {
                    let (act, at) = (|action| Request::Act(table.moment(), action), seat.seat());
                    self.add(20, act(Action::Leave(at)));
                    self.add_if(
                        seat.computer().is_none(),
                        30,
                        act(Action::HandOver(at, Personality::Bully)),
                    );
                    self.add_if(
                        seat.is_handed_over() && !table.is_away(at),
                        30,
                        act(Action::TakeBack(at)),
                    );
                }
            }
            (Dialog::Room, Some(table), Some(room)) => self.room_panel(&table, room, person),
            (Dialog::Abandon, Some(table), _) => self.add(100, Request::EndGame(table.id())),
            (&Dialog::GiveSeat { seat, to }, Some(table), _) => {
                self.add(200, Request::GiveSeat { game: table.id(), seat, to });
            }
            (&Dialog::RemoveMember(id), ..) => self.add(100, Request::Remove(id)),
            (Dialog::Depart, ..) => self.add(50, RoomAction::Depart),
            _ => {}
        }
    }

    fn room_panel(&mut self, table: &AnyTable, room: &RoomStatus, person: &Person) {
        self.take_seat(room, person);
        self.open(true, 8, Dialog::Depart);
        if !room.runs_room() {
            return;
        }
        self.options(room);
        for member in room.listing.evening.listed() {
            self.make_captain(room, member);
            self.open(room.may_remove(member), 8, Dialog::RemoveMember(member.id));
            let may_go = |&seat: &Seat| member.is_person() && table.may_go(seat);
            member.seat.filter(may_go).inspect(|&seat| self.seat_tools(seat, table, room));
        }
    }

    fn seat_tools(&mut self, seat: Seat, table: &AnyTable, room: &RoomStatus) {
        if table[seat].computer().is_none() {
            let turns = table.split().turns();
            let is_awaited = turns.is_some_and(|it| it.acting() == Some(seat) && !it.can_act());
            self.add_if(room.is_host() && is_awaited, 30, PlayAction::PlayForGuest(table.moment()));
            self.add(
                5,
                Request::Act(table.moment(), Action::HandOver(seat, Personality::Wildcard)),
            );
        }
        let evening = &room.listing.evening;
        for it in evening.listed().filter(|_| room.is_host() || table.is_away(seat)) {
            let is_free =
                it.is_person() && it.seat.is_none() && evening.seat_played_by(it.id).is_none();
            self.open(is_free, 60, Dialog::GiveSeat { seat, to: it.id });
        }
    }

    fn options(&mut self, room: &RoomStatus) {
        MoveClock::ALL.into_iter().for_each(|clock| self.add(4, Request::SetClock(clock)));
        let (is_locked, allows) = (room.listing.is_locked, room.listing.allows_reactions);
        for (order, is_undoing) in
            [(Order::Lock(!is_locked), is_locked), (Order::AllowReactions(!allows), !allows)]
        {
            self.add_if(room.is_host(), if is_undoing { 100 } else { 1 }, RoomAction::Order(order));
        }
    }

    fn take_seat(&mut self, room: &RoomStatus, person: &Person) {
        let weight = if room.is_host() { 1 } else { 40 };
        self.add_if(room.may_take_seat(), weight, RoomAction::TakeSeat(person.name.to_owned()));
    }

    fn make_captain(&mut self, room: &RoomStatus, member: &Member) {
        self.add_if(
            room.may_make_captain(member.id),
            4,
            RoomAction::Order(Order::MakeCaptain(member.id)),
        );
    }

    fn react(&mut self, room: &RoomStatus) {
        self.add_if(room.listing.allows_reactions, 20, RoomAction::React(Reaction::Cheer));
    }

    fn claims(&mut self, room: &RoomStatus) {
        for phone in room.listing.phones.iter().filter(|it| it.is_here && room.runs_room()) {
            let is_claim = matches!(phone.pass, Pass::Claimant(_));
            self.add_if(is_claim, 200, RoomAction::Order(Order::GrantClaim(phone.id)));
            self.add_if(is_claim, 40, RoomAction::Order(Order::RefuseClaim(phone.id)));
        }
    }
}
