//! Keeps the second half of a double tap from landing on whatever the first half brought up.

use std::mem::{self, Discriminant};

use game_logic::{GameId, Moment, PublicView, Seat};
use referee::MemberId;

use super::{Dialog, Effect, JoinProgress, Page, Place, RowId, Screen, Waiting};

pub const GUARD_MILLISECONDS: u32 = 350;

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
pub(super) struct Layout {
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
    is_teaching: bool,
}

#[derive(PartialEq)]
enum TurnPanel {
    Turn {
        /// The moment, while it is the turn of someone at this device.
        own_turn: Option<Moment>,
        /// The buttons for hurrying computers come and go each round, and can do no harm.
        waiting: Option<Waiting>,
        is_skipping: bool,
    },
    Round {
        moment: Moment,
        /// Whose pick it is, whether a cover is up, and whether they have made one.
        picker: Option<(Seat, bool, bool)>,
    },
}

impl Layout {
    pub(super) fn of(page: &Page) -> Self {
        let members = match &page.screen {
            Screen::Room(room) if room.runs_room() => {
                room.listing.evening.listed().map(|member| member.id).collect()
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
            is_teaching: matches!(&page.screen, Screen::Showdown(stage) if stage.is_teaching),
            is_asked_to_switch: matches!(
                &page.screen,
                Screen::Join(form) if matches!(form.progress, Some(JoinProgress::Admitted { .. }))
            ),
        };
        let turn_panel = match &page.screen {
            Screen::Game { stage, .. } => Some(TurnPanel::Turn {
                own_turn: stage.table.can_act().then(|| stage.table.moment()),
                waiting: stage.waiting.filter(|&waiting| waiting != Waiting::ForComputers),
                is_skipping: stage.is_skipping,
            }),
            Screen::Showdown(stage) => Some(TurnPanel::Round {
                moment: stage.table.moment(),
                picker: stage.picking.map(|it| (it.seat, it.is_covered, stage.is_called())),
            }),
            _ => None,
        };
        Self { whole, turn_panel }
    }

    /// The guard that this change of layout calls for.
    pub(super) fn guard_after(&self, before: &Self, effects: &[Effect]) -> Guard {
        let may_scroll = |effect: &Effect| {
            matches!(effect, Effect::Focus(Place::CountField | Place::NameField(_)))
        };
        if self.whole != before.whole || effects.iter().any(may_scroll) {
            Guard::Page
        } else if self.turn_panel != before.turn_panel {
            Guard::Turn
        } else {
            Guard::Down
        }
    }
}
