//! Keeps the second half of a double tap from landing on whatever the first half brought up.

use std::mem::{self, Discriminant};

use game_logic::Moment;

use room::MemberId;

use super::{Dialog, Effect, Place, RowId, State};

pub const GUARD_MILLISECONDS: u32 = 350;

/// What is ignoring taps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Guard {
    #[default]
    Down,
    /// The turn has changed hands. The turn panel ignores taps, but a target can be chosen.
    Turn,
    /// Controls have moved, so the whole page does.
    Page,
}

/// Everything that decides which control is where. The guard goes up whenever it changes, so no
/// action has to remember to raise it.
pub(super) struct Layout {
    page: Page,
    /// The moment, while it is the turn of someone at this device.
    own_turn: Option<Moment>,
    is_skipping: bool,
}

#[derive(PartialEq)]
struct Page {
    screen: &'static str,
    dialog: Option<Discriminant<Dialog>>,
    notices: usize,
    set_aside_saves: usize,
    rows: Vec<RowId>,
    /// For a host, who has a button beside each.
    members: Vec<MemberId>,
}

impl Layout {
    pub(super) fn of(state: &State) -> Self {
        let play = state.session.play();
        let hosted = state.session.room.status().filter(|room| room.is_host && play.is_none());
        Self {
            page: Page {
                screen: state.screen().name(),
                dialog: state.interface.dialog.as_ref().map(mem::discriminant),
                notices: usize::from(state.interface.notice.is_some())
                    + usize::from(state.storage.obstacle().is_some()),
                set_aside_saves: state.storage.set_aside.len(),
                rows: state.lobby.roster.rows().iter().map(|row| row.id).collect(),
                members: hosted
                    .iter()
                    .flat_map(|room| &room.listing.members)
                    .map(|member| member.id)
                    .collect(),
            },
            own_turn: play.filter(|play| play.table.can_act()).map(|play| play.table.moment()),
            is_skipping: play.is_some_and(|play| play.is_skipping()),
        }
    }

    /// The guard that this change of layout calls for.
    pub(super) fn guard_after(&self, before: &Self, effects: &[Effect]) -> Guard {
        let may_scroll = |effect: &Effect| {
            matches!(effect, Effect::Focus(Place::CountField | Place::NameField(_)))
        };
        if self.page != before.page || effects.iter().any(may_scroll) {
            Guard::Page
        } else if (self.own_turn, self.is_skipping) != (before.own_turn, before.is_skipping) {
            Guard::Turn
        } else {
            Guard::Down
        }
    }
}
