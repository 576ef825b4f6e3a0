//! The bytes of everything that is sent or stored. To write the files again, run
//! `UPDATE_PINS=1 cargo test -p room pinned`. Once a version is released, a change needs a new one.

use std::{collections::BTreeSet, env, fs};

use game_logic::{showdown::*, *};
use referee::{stored::evening_2, *};
use serde::{Serialize, de::DeserializeOwned};

use super::support::*;
use crate::{
    guest::{
        record::{GuestRecord, Standing},
        replica::Replica,
    },
    host::{
        clock::Clock,
        door::{Admitted, Door},
        state::HostRecord,
    },
    keys::CipherKey,
    log::Position,
    message::*,
    stored::{write_guest, write_host},
    title::Title,
    transport::identity_of,
    *,
};

const GAME: GameId = GameId::new(300);
const SEAT: Seat = Seat::new(1);
const MEMBER: MemberId = MemberId(2);
const PHONE: PhoneId = PhoneId(3);
const KEY: CipherKey = CipherKey([4; 32]);
const STAMP: Stamp = Stamp { epoch: 5, count: 6 };

#[derive(Default)]
struct Pins(Vec<String>);

/// Pins one value of each variant of each enum.
macro_rules! variants {
    ($pins:ident, $($type:ident: $($variant:ident $(($($tuple:tt)*))? $({$($named:tt)*})?),+;)+) => {$(
        $pins.variants(&[$((
            concat!(stringify!($type), "::", stringify!($variant)),
            $type::$variant $(($($tuple)*))? $({$($named)*})?,
        )),+]);
    )+};
}

impl Pins {
    fn value(&mut self, name: &str, value: &impl Serialize) {
        let hex: Vec<_> = encode(value).iter().map(|byte| format!("{byte:02x}")).collect();
        self.0.push(format!("{name} {}", hex.concat()));
    }

    fn variants<T: Serialize + DeserializeOwned>(&mut self, values: &[(&str, T)]) {
        values.iter().for_each(|(name, value)| self.value(name, value));
        let is_variant = |&tag: &u8| {
            postcard::from_bytes::<T>(&[tag]).err() != Some(postcard::Error::SerdeDeCustom)
        };
        let pinned: BTreeSet<_> = values.iter().map(|(_, value)| encode(value)[0]).collect();
        let all = (0..128).filter(is_variant).collect();
        assert_eq!(pinned, all, "a variant beside {} is not pinned", values[0].0);
    }

    #[track_caller]
    fn compare_with(&self, file: &str) {
        if env::var_os("UPDATE_PINS").is_some() {
            fs::write(path(file), self.0.join("\n") + "\n").unwrap();
        }
        let pinned = fs::read_to_string(path(file)).unwrap();
        pinned.lines().zip(&self.0).for_each(|(pinned, now)| assert_eq!(pinned, now));
        assert_eq!(pinned.lines().count(), self.0.len());
    }
}

fn path(file: &str) -> String {
    format!("{}/src/tests/{file}", env!("CARGO_MANIFEST_DIR"))
}

fn entrant() -> Entrant {
    Entrant { character: 7, computer: Some(Personality::Avenger), ..person("Zoë") }
}

/// With one round played.
fn showdown() -> Showdown {
    let mut game = Showdown::new(GAME, vec![person("Ada"), entrant()], seeds(1)).unwrap();
    let moment = game.view().moment();
    game.pick(moment, Seat::new(0), Pick::Smash(SEAT)).unwrap();
    game.close_with(moment, |_, _, _| Pick::Jab(Seat::new(0))).unwrap();
    game
}

/// Of a room that has been carried on once.
fn title() -> Title {
    let mut title = Title::founding(&[2; 32]);
    title.name_heirs(vec![(PHONE, identity_of(&[1; 32]))], vec![(PhoneId(4), [5; 32])], &[2; 32]);
    title.inherited(&[1; 32]).unwrap()
}

/// Fields that are side by side have different values, so that a swap shows.
fn listing() -> Listing {
    let member = Member {
        wins: 8,
        seat: Some(SEAT),
        ..Member::new(MEMBER, Newcomer { entrant: entrant(), naming: Naming::Character })
    };
    let evening = Evening {
        id: EveningId(9),
        members: vec![member],
        last_id: 10,
        next_game: NextGame {
            kind: GameKind::Showdown,
            quick_game: true,
            literal_zombies: false,
            cup: Some(CupLength::Five),
        },
        clock: Some(MoveClock::Long),
        games: 11,
        showdowns: 12,
        last_starter: Some(MEMBER),
        substitutions: vec![Substitution { after: 13, seat: SEAT, player: MEMBER }],
        imposed: vec![14],
        cup: Some(Cup {
            id: CupId(19),
            length: CupLength::Three,
            head_starts: vec![(MEMBER, 15)],
            games: vec![CupGame {
                twist: Some(Twist::Hunt),
                hauls: vec![Haul { member: MEMBER, reads: 16, points: 17, has_won: true }],
            }],
            recalled: vec![Haul { member: MEMBER, reads: 20, points: 21, has_won: false }],
        }),
        is_intro_skipped: true,
    };
    Listing {
        evening,
        phones: vec![Phone { id: PHONE, pass: Pass::Player(MEMBER), is_here: true }],
        is_locked: true,
        allows_reactions: false,
        captain: Some(MEMBER),
        is_fast: true,
        next_host: Some(MemberId(18)),
        finished: vec![Finished {
            game: GAME,
            winners: vec![MEMBER],
            cup: Some((
                CupId(22),
                vec![Haul { member: MEMBER, reads: 23, points: 24, has_won: true }],
            )),
        }],
    }
}

#[test]
fn what_released_forms_share_only_ever_gains_variants() {
    let mut pins = Pins::default();
    let ShowdownStep::Round(reveal) = showdown().view().history()[1].step() else { panic!() };
    let turn =
        TurnStep { action: Action::Attack(SEAT), result: Some((Outcome::Killed, Condition::Dead)) };
    variants! { pins,
        Personality: Wildcard, Bully, Avenger, Tactician;
        Punch: Jab, Swing, Haymaker;
        Outcome: Miss, Hit, Killed, Turned, Destroyed, Forfeit;
        Condition: Excellent, VeryGood, Good, Average, Poor, VeryPoor, Terrible, Critical, Zombie, Dead;
        Action: Attack(SEAT), Leave(SEAT), HandOver(SEAT, Personality::Avenger),
            Punch(SEAT, Punch::Haymaker), TakeBack(SEAT), DozeOff(SEAT);
        ShowdownStep: Picked(SEAT), Round(reveal), Left(SEAT, vec![Seat::new(2)]),
            HandedOver(SEAT, Personality::Avenger), TookBack(SEAT);
        Step: Turns(turn), Showdown(ShowdownStep::Picked(SEAT));
        NameError: Blank, TooLong, TooLarge, ControlCharacter, Duplicate(2);
        Declined: Late, NotAllowed, TurnLimit, TooFewPlayers, Full, NameTaken, Name(NameError::TooLong);
        MoveClock: Off, Short, Long;
        GameKind: Classic, Brawl, Showdown;
        Decay: Fresh, Rotting, FallingApart;
        Twist: Bounty, Undead, Hunt, Partners;
        CupLength: Three, Five;
        Naming: Typed, Character, You;
        Wait: Turn(SEAT), Picks { restarts: 2 }, SharedGuess { seat: SEAT, restarts: 3 }, Guesses { restarts: 4 };
        Pass: Player(MEMBER), Claimant(MEMBER), Watcher;
        Refusal: Closed, Locked, Removed, Declined(Declined::Full), Replaced, TurnedAway, Lapsed,
            Namesake;
        Standing: Asking(Some(entrant())), Admitted(PHONE), Refused(Refusal::Locked), Leaving, Gone;
        Hurry: Slower, Faster, Skip;
        Order: Lock(true), AllowReactions(true), MakeCaptain(MEMBER), GrantClaim(PHONE),
            RefuseClaim(PHONE), Hurry(Hurry::Skip), RemoveWatchers, HandOver(MEMBER);
    }
    pins.value("Pick", &[Pick::Jab(SEAT), Pick::Smash(SEAT), Pick::Counter, Pick::NoGuess]);
    pins.value("Pick::Guess", &Move::ALL.map(|guessed| Pick::Guess(SEAT, guessed)));
    pins.value("Moment", &showdown().view().moment());
    pins.value("Stamp", &STAMP);
    pins.value("Code", &code("4TZ9-0803-B2ZV"));

    for line in fs::read_to_string(path("pinned_shared.txt")).unwrap().lines() {
        assert!(pins.0.iter().any(|now| now == line), "stored forms still need `{line}`");
    }
    pins.compare_with("pinned_shared.txt");
}

#[test]
fn the_protocols_messages_keep_their_bytes() {
    let (mut pins, game) = (Pins::default(), showdown());
    let (now, view) = (game.view().moment(), ByKind::Showdown(game.view()));
    variants! { pins,
        Mode: Turns(Rules::STANDARD.with_quick_game(true)), Turns(Rules::STANDARD.with_brawl(true)),
            Showdown;
        Setting: Kind(GameKind::Brawl), QuickGame(true), LiteralZombies(true), Cup(Some(CupLength::Five));
        Request: Act(now, Action::Leave(SEAT)), Pick(now, SEAT, Pick::Counter), ComputerMove(now),
            Start { after: Some(GAME) }, EndGame(GAME), GiveSeat { game: GAME, seat: SEAT, to: MEMBER },
            Set(Setting::QuickGame(true)), SetClock(MoveClock::Long), Add(entrant()),
            AddComputer { beside: 2 }, Remove(MEMBER), MoveUp { member: MEMBER, past: MemberId(3) },
                Shuffle, Replay(GAME), SkipIntro(GAME);
        Wish: Request(Request::Shuffle), Order(Order::Lock(true)), TakeSeat(entrant()),
            Recall(Recollection { games: listing().finished, people: vec![(MEMBER, entrant())] });
        Reaction: Laugh, Gasp, Rage, Cry, Cheer, Brains;
        Intent: Join(Some(entrant())), Leave, Claim(entrant()), Stay {
            is_watching: false,
            wish: Some((2, Wish::Request(Request::Shuffle))),
            reaction: Some(Reaction::Cry),
        };
        Post: Knock, Sealed { exchange_key: [2; 32], call: vec![3] }, Claim(title());
        Reply: Welcome { phone: PHONE, room_key: KEY }, Refused(Refusal::Lapsed), Wait,
            Heard { ticket: 3, declined: Some(Declined::Full) };
        Broadcast: Closed { title: Some(title()) }, Open {
            title: None,
            exchange_key: [2; 32],
            bulletin: vec![3],
            replies: vec![(4, vec![5])],
        };
    }
    let needs = Needs { head: true, room_key: false, lineup: false, steps_from: Some(3) };
    pins.value("Needs", &Needs { lineup: true, ..Needs::default() });
    pins.value("Call", &Call { session: 1, heard: STAMP, count: 7, needs, intent: Intent::Leave });
    pins.value("Listing", &listing());
    pins.value("Opening", &Opening::of(view));
    let bulletin = Bulletin {
        age: Some(20),
        head: Head { revision: 1, position: Position { game: Some(GAME), steps: 2, digest: 3 } },
        countdown: Some(Countdown { milliseconds: 4 }),
        lineup: Some((Listing::default(), Some(Opening::of(view)))),
        from: 5,
        steps: Step::all(view),
        reactions: vec![(Some(MEMBER), Reaction::Cry)],
    };
    pins.value("Bulletin", &bulletin);
    pins.value("Log::position", &crate::log::Log::of(view).position());
    pins.compare_with(&format!("pinned_protocol_{VERSION}.txt"));
}

#[test]
fn the_stored_forms_keep_their_bytes() {
    let phone = Admitted {
        last_wish: Some((7, Some(Declined::Full))),
        is_missing: true,
        insists: false,
        ..Admitted::new(PHONE, [8; 32], Pass::Player(MEMBER))
    };
    let door = Door {
        admitted: vec![phone],
        last_id: 9,
        room_key: KEY,
        is_locked: true,
        allows_reactions: false,
        captain: Some(MEMBER),
        dismissed: [([10; 32], Refusal::Replaced)].into(),
    };
    let clock = Some(Clock {
        game: GAME,
        played: 11,
        lead_in: 12,
        left: vec![(Wait::Guesses { restarts: 1 }, 13)],
    });
    let host = HostRecord {
        secret: [1; 32],
        epoch: 2,
        evening: EveningId(3),
        door,
        clock,
        played_at: Some(20),
        title: title(),
        finished: listing().finished,
    };

    let game = showdown();
    let view = ByKind::Showdown(game.view());
    let guest = GuestRecord {
        played_at: Some(21),
        insists: true,
        title: Some(title()),
        code: code("4TZ9-0803-B2ZV"),
        secret: [1; 32],
        standing: Standing::Admitted(PHONE),
        heard: STAMP,
        room_key: Some(KEY),
        replica: Replica::new(7, listing(), Some((Opening::of(view), Step::all(view)))),
        wishes: [(8, Wish::Request(Request::Shuffle))].into(),
    };
    assert!(guest.replica.is_some());
    let evening = evening_2::Evening::from(&listing().evening).to_line();
    Pins(vec![write_host(&host), write_guest(&guest), evening]).compare_with("pinned_stored_3.txt");
}
