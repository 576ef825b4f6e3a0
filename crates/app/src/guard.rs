//! Keeps the second half of a double tap from landing on whatever the first half brought up.

use std::mem::{self, Discriminant};

use daily::Day;
use game_logic::{GameId, Moment, PublicView, Seat};
use referee::MemberId;

use crate::{Control, Dialog, Effect, GameModel, Page, Place, RowId, Screen, ShowdownModel};

pub(crate) const GUARD_MILLISECONDS: u32 = 350;

/// What is ignoring taps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Guard {
    #[default]
    Down,
    /// The turn panel's buttons have changed, and ignore taps. A target can be chosen.
    Turn,
    /// Controls have moved, so the whole page does.
    Page,
}

/// Everything that decides which control is where. The guard goes up whenever it changes, so no
/// action has to remember to raise it.
struct Layout {
    whole: Whole,
    turn_panel: Option<TurnPanel>,
}

#[derive(PartialEq)]
struct Whole {
    screen: &'static str,
    game: Option<GameId>,
    dialog: Option<Discriminant<Dialog>>,
    notices: usize,
    set_aside_saves: usize,
    rows: Vec<RowId>,
    /// For whoever has a button beside each.
    members: Vec<MemberId>,
    is_asked_to_switch: bool,
    may_carry_on: bool,
    is_lesson: bool,
    is_intro: bool,
    /// Midnight changes the buttons under the Daily's result.
    today: Option<Day>,
}

#[derive(PartialEq)]
enum TurnPanel {
    Turn {
        /// The moment, while it is the turn of someone at this device.
        own_turn: Option<Moment>,
        /// The buttons for hurrying computers come and go each round, and can do no harm.
        side_buttons: Vec<Control>,
        is_skipping: bool,
    },
    Round {
        moment: Moment,
        /// Whose pick it is, whether a cover is up, and whether they have made one.
        picker: Option<(Seat, bool, bool)>,
        is_changed: bool,
    },
}

impl Layout {
    fn of(page: &Page) -> Self {
        let members = match &page.screen {
            Screen::Room(model)
                if model.offers.has(Control::Shuffle)
                    || page.dialog_offers.has(Control::Shuffle) =>
            {
                model.room.listing.evening.listed().map(|member| member.id).collect()
            }
            _ => Vec::new(),
        };
        let whole = Whole {
            screen: page.screen.name(),
            game: page.screen.table().map(|table| table.id()),
            dialog: page.dialog.as_ref().map(mem::discriminant),
            notices: usize::from(page.notice.is_some()) + usize::from(page.obstacle.is_some()),
            set_aside_saves: page.set_aside.len(),
            rows: page.roster.rows().iter().map(|row| row.id).collect(),
            members,
            today: if let Screen::DailyResult(model) = &page.screen {
                Some(model.sheet.today)
            } else {
                None
            },
            may_carry_on: page.room.as_ref().is_some_and(|room| room.may_carry_on()),
            is_lesson: matches!(&page.screen, Screen::Showdown(model) if model.stage.is_lesson()),
            is_intro: matches!(&page.screen, Screen::Showdown(model) if model.stage.is_intro()),
            is_asked_to_switch: matches!(&page.screen, Screen::Join(model) if model.offers.has(Control::SwitchRoom)),
        };
        let turn_panel = match &page.screen {
            Screen::Game(GameModel { stage, side_buttons, .. }) => Some(TurnPanel::Turn {
                own_turn: stage.table.can_act().then(|| stage.table.moment()),
                side_buttons: side_buttons
                    .controls()
                    .filter(|it| !matches!(it, Control::Pace(_) | Control::Skip))
                    .collect(),
                is_skipping: stage.is_skipping,
            }),
            Screen::Showdown(ShowdownModel { stage, .. }) => Some(TurnPanel::Round {
                moment: stage.table.moment(),
                picker: stage.picking().map(|it| (it.seat, it.is_covered, stage.is_called())),
                is_changed: stage.picking().is_some_and(|it| it.is_changed),
            }),
            _ => None,
        };
        Self { whole, turn_panel }
    }
}

impl Guard {
    /// The one that this change to the page calls for.
    pub(crate) fn between(before: &Page, page: &Page, effects: &[Effect]) -> Self {
        let [before, now] = [before, page].map(Layout::of);
        let may_scroll = |effect: &Effect| {
            matches!(effect, Effect::Focus(Place::CountField | Place::NameField(_)))
        };
        if now.whole != before.whole || effects.iter().any(may_scroll) {
            Self::Page
        } else if now.turn_panel != before.turn_panel {
            Self::Turn
        } else {
            Self::Down
        }
    }
}
