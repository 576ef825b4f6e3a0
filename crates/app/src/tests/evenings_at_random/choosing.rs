//! Which offer a person takes, and what they type. The weights keep games moving, and make the
//! drastic things rare. Whether there is an offer is for the page alone to say.

use std::{collections::BTreeMap, rc::Rc};

use game_logic::{PublicView, Seat};
use rand::{Rng, RngExt, seq::IndexedRandom};
use referee::Setting;

use crate::{
    testing::{fixture, round_on, stage_on},
    view::ControlKind,
    *,
};

/// Somebody whose offers weigh less than this together mostly does nothing.
const BUSY: u32 = 150;

#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    /// Opens the rooms. The audit follows this browser's game, so it plays no other.
    Host,
    Guest,
    Alone,
}

/// First a kind of control, so that a long list of one kind is no likelier, and then one of them.
pub fn choose(page: &Page, part: Part, name: &str, random: &mut dyn Rng) -> Option<Offer> {
    let mut kinds = BTreeMap::<ControlKind, Vec<_>>::new();
    for offer in page.offers().into_iter().filter(|offer| offer.is_ready()) {
        let weight = weight(offer.control, page, part, name);
        kinds.entry(offer.control.into()).or_default().push((weight, offer));
    }
    let heaviest = |offers: Vec<(u32, _)>| (offers.iter().map(|it| it.0).max().unwrap(), offers);
    let kind = draw(kinds.into_values().map(heaviest).collect(), BUSY, random)?;
    draw(kind, 1, random).cloned()
}

fn draw<T>(weighted: Vec<(u32, T)>, least_total: u32, random: &mut dyn Rng) -> Option<T> {
    let mut left =
        random.random_range(0..weighted.iter().map(|it| it.0).sum::<u32>().max(least_total));
    let is_drawn = |it: &(u32, T)| left.checked_sub(it.0).map(|rest| left = rest).is_none();
    weighted.into_iter().find(is_drawn).map(|(_, it)| it)
}

/// The offer's action, with whatever has to be typed or picked for it.
pub fn fill_in(offer: &Offer, name: &str, code: &str, random: &mut dyn Rng) -> AppAction {
    let texts: &[&str] = match offer.control {
        Control::PlayerCount => &["2", "3", "4", "x"],
        Control::RowName(_) => &["", "Ida", "Max", "Viking", name],
        Control::RoomCode => &[code, code, "nonsense"],
        Control::OwnName | Control::TakeSeat => &[name],
        Control::AddPerson => &["Ida", "Ida", ""],
        Control::TargetName => &["Sam", "Alex", "Mo", "Witch", "nobody"],
        Control::Language => &["de"],
        Control::Import => {
            let files =
                ["save-v1", "release-2/expected", "release-3/save", "release-3/ladder-rung-save"];
            let read = stored::read_file(&fixture(files.choose(random).unwrap()), true);
            return InterfaceAction::OfferImport(read.map(Rc::new)).into();
        }
        _ => return offer.action.clone(),
    };
    offer.with_text((*texts.choose(random).unwrap()).to_owned())
}

fn weight(control: Control, page: &Page, part: Part, name: &str) -> u32 {
    in_a_game(control, page)
        .or_else(|| {
            if part == Part::Alone {
                alone(control, page)
            } else {
                in_company(control, page, part, name)
            }
        })
        .unwrap_or(match control {
            Control::Confirm => 150,
            Control::CloseDialog | Control::DismissNotice | Control::TakeRoomBack => 50,
            Control::PlayAgain | Control::NextGame => 100,
            Control::Leave | Control::LeaveGame(_) | Control::Cancel => 20,
            Control::HandOver(..) | Control::TakeBack(_) => 15,
            Control::Start | Control::ClearHallOfFame | Control::EndCup => 30,
            Control::Set(Setting::QuickGame(false)) | Control::Depart => 2,
            Control::Set(_) => 12,
            _ => 4,
        })
}

fn in_a_game(control: Control, page: &Page) -> Option<u32> {
    let (chooser, target, is_eager) = match (stage_on(page), round_on(page)) {
        (Some(stage), _) => (stage.table.chooser(), stage.target(), true),
        (_, Some(stage)) => {
            let picking = stage.picking();
            (picking.map(|it| it.seat), picking.and_then(|it| it.target), stage.is_called())
        }
        _ => return None,
    };
    let is_foe = |seat: Seat| {
        Some(seat) != chooser && page.screen.table().unwrap().seats()[seat.index()].is_in_play()
    };
    Some(match control {
        Control::Card(seat) if is_eager && target.is_none() && is_foe(seat) => 400,
        Control::Attack(_) | Control::Throw(_) if is_eager && target.is_some() => 400,
        Control::LineUp(_) if target.is_some() => 100,
        Control::Ready(_) | Control::StartShowing | Control::SkipLesson | Control::SkipShow => 300,
        Control::Skip | Control::PlayFor(_) | Control::TryAgain => 80,
        Control::NoGuess | Control::Case(_) | Control::SkipIntro => 40,
        Control::Replay => 30,
        Control::KeepPick | Control::ChangePick(_) => 100,
        Control::Peek(_) | Control::UndoChange | Control::Hurry(_) => 25,
        Control::CancelLineUp | Control::Throw(_) => 12,
        _ => return None,
    })
}

fn in_company(control: Control, page: &Page, part: Part, name: &str) -> Option<u32> {
    let is_named = matches!(&page.screen, Screen::Join(model) if model.form.name == name);
    let (is_in_room, is_host) = (page.room.is_some(), part == Part::Host);
    Some(match control {
        Control::OpenRoom => {
            if is_host {
                400
            } else {
                40
            }
        }
        _ if is_host && matches!(page.screen, Screen::Lobby(_)) => 0,
        Control::Import | Control::Daily(_) | Control::Ladder | Control::JoinRoom if is_host => 0,
        Control::Menu | Control::NewGame if !is_in_room => 80,
        Control::NewGame => {
            if page.dialog.is_some() {
                15
            } else {
                40
            }
        }
        Control::Menu => 6,
        Control::Leave | Control::RoomOptions => 40,
        Control::Room => 14,
        Control::OwnName if !is_named => 300,
        Control::Join | Control::SwitchRoom => 150,
        Control::JustWatch => 20,
        Control::TakeSeat => {
            if is_host {
                1
            } else {
                40
            }
        }
        Control::GrantClaim(_) | Control::GiveSeat(..) => 200,
        Control::RefuseClaim(_) => 80,
        Control::ReturnSeat(_)
        | Control::React(_)
        | Control::Clock(_)
        | Control::MakeCaptain(_) => 12,
        Control::Lock(true) | Control::AllowReactions(false) => 1,
        Control::Lock(false) if page.room.as_ref()?.listing.is_locked => 100,
        Control::Remove(_) => 6,
        Control::CarryOn | Control::HandRoomOver(_) => 0,
        Control::Insist => 100,
        Control::Depart if page.dialog.is_some() => 8,
        Control::HowToPlay | Control::Sound(_) => 1,
        _ => return None,
    })
}

fn alone(control: Control, page: &Page) -> Option<u32> {
    Some(match control {
        Control::Menu | Control::NewGame | Control::Settings | Control::Depart => 40,
        Control::Daily(_)
        | Control::FinishDaily(_)
        | Control::Case(_)
        | Control::Cross(_)
        | Control::Name(_)
        | Control::GiveUp
        | Control::Practise
        | Control::CloseDaily
        | Control::Back => 60,
        Control::PlaySolo | Control::Rung(_) | Control::Ladder | Control::Story => 30,
        Control::KeepThisTab | Control::UseOtherTab | Control::UndoRemove => 60,
        Control::Download(_) | Control::Discard(_) | Control::HallOfFame => 20,
        Control::Figure(_) | Control::Outfit(_) | Control::Language => 30,
        _ if page.screen.is_game() && page.dialog.is_none() => return None,
        Control::OpenRoom | Control::JoinRoom => 4,
        Control::Confirm
        | Control::CloseDialog
        | Control::Start
        | Control::PlayAgain
        | Control::NextGame => {
            return None;
        }
        _ => 12,
    })
}
