//! The form that a guest fills in.

use referee::Character;
use room::Refusal;

use super::Offering;
use crate::{
    AppAction, Control, JoinAction, JoinForm, JoinProgress, Offers, RoomAction, RoomProblem,
};

#[derive(Clone, Debug, PartialEq)]
pub struct JoinModel {
    pub form: JoinForm,
    pub offers: Offers,
}

impl JoinModel {
    /// As a room's link opens it with nothing stored, less the code.
    pub fn for_a_first_visit() -> Self {
        Self::new(JoinForm { is_code_from_link: true, ..JoinForm::default() })
    }

    pub(super) fn new(form: JoinForm) -> Self {
        let offering = &mut Offering::new(None, None);
        let is_stuck =
            matches!(form.progress, Some(JoinProgress::NoAnswer | JoinProgress::NoRelay));
        let is_closed = form.problem == Some(RoomProblem::Refused(Refusal::Closed));
        if !form.is_code_from_link
            || is_stuck
            || is_closed
            || matches!(form.problem, Some(RoomProblem::Code(_)))
        {
            offering.add(Control::RoomCode, JoinAction::TypeCode(String::new()));
        }
        offering.add(Control::OwnName, JoinAction::TypeName(String::new()));
        let pick = |character| JoinAction::PickCharacter(character).into();
        offer_characters(form.character, pick, pick, offering);
        if let Some(JoinProgress::Admitted { .. }) = form.progress {
            offering.add(Control::SwitchRoom, JoinAction::Switch);
        } else {
            offering.add(Control::Join, JoinAction::Submit { wants_seat: true });
            offering.add(Control::JustWatch, JoinAction::Submit { wants_seat: false });
        }
        if form.problem == Some(RoomProblem::Refused(Refusal::Namesake)) {
            offering.add(Control::Insist, JoinAction::Insist);
        }
        if form.progress == Some(JoinProgress::NoRelay) {
            offering.add(Control::CheckRelays, RoomAction::CheckRelays);
        }
        offering.add(Control::Back, JoinAction::Close);
        Self { form, offers: offering.take() }
    }
}

/// Each figure in the chosen outfit, and each outfit on the chosen figure.
pub(super) fn offer_characters(
    chosen: Character,
    pick_figure: impl Fn(Character) -> AppAction,
    pick_outfit: impl Fn(Character) -> AppAction,
    offering: &mut Offering,
) {
    for character in (0..Character::FIGURES).map(|figure| Character::new(figure, chosen.outfit())) {
        offering.add(Control::Figure(character), pick_figure(character));
    }
    for character in (0..Character::OUTFITS).map(|outfit| Character::new(chosen.figure(), outfit)) {
        offering.add(Control::Outfit(character), pick_outfit(character));
    }
}
