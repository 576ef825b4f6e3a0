use yew::prelude::*;

use super::controls::{button, icon_button};
use crate::{
    runtime::Dispatch,
    state::{
        Dialog, InterfaceAction, Notice, Obstacle, RoomProblem, StorageAction, UnreadableSave,
        Unsaved,
    },
    words::problems,
};

/// What there is to say about the save, above any `others`. None of it stops play.
pub fn notices(
    notice: Option<&Notice>,
    unsaved: Option<Unsaved>,
    obstacle: Option<&Obstacle>,
    others: Html,
    dispatch: &Dispatch,
) -> Html {
    // It answers a paste, which can be anywhere in a long list.
    let is_pinned = matches!(notice, Some(Notice::NamesLeftOut(_)));
    let notice = notice.map(|notice| match notice {
        Notice::SetAside(cause) => say!(notice_set_aside, cause = problems::unreadable(cause)),
        Notice::Imported => say!(notice_imported),
        Notice::LanguageMissing => say!(notice_language_missing),
        Notice::Abandoned => say!(notice_abandoned),
        &Notice::NamesLeftOut(count) => say!(notice_names_left_out, count = count),
        Notice::OutOfRoom(refusal) => problems::room(RoomProblem::Refused(*refusal)),
    });
    let unsaved = match unsaved {
        Some(Unsaved::StorageRefused) => Some(say!(notice_unsaved)),
        Some(Unsaved::InRoom) => Some(say!(notice_room_unsaved)),
        Some(Unsaved::TooLarge) => Some(say!(notice_too_large)),
        Some(Unsaved::Obstructed) | None => None,
    };
    let question = obstacle.map(|obstacle| match obstacle {
        Obstacle::Unreadable { cause, .. } => {
            let download = StorageAction::Download(UnreadableSave::InPlace);
            let discard = InterfaceAction::Open(Dialog::Discard(UnreadableSave::InPlace));
            let answers = [
                (say!(unreadable_download), dispatch.on_click(download)),
                (say!(unreadable_discard), dispatch.on_click(discard)),
            ];
            (say!(notice_unreadable, cause = problems::unreadable(cause)), answers)
        }
        Obstacle::OtherTab(_) => {
            let answers = [
                (say!(keep_this_tab), dispatch.on_click(StorageAction::KeepThisTab)),
                (say!(use_other_tab), dispatch.on_click(StorageAction::UseOtherTab)),
            ];
            (say!(notice_other_tab), answers)
        }
    });
    html! {
        <div class={classes!("notices", is_pinned.then_some("is-pinned"))} role="status">
            if let Some(notice) = notice {
                <div class="notice">
                    <p>{ notice }</p>
                    { icon_button("close", &say!(dismiss), Some(dispatch.on_click(InterfaceAction::DismissNotice))) }
                </div>
            }
            if let Some((question, answers)) = question {
                <div class="notice has-answers">
                    <p>{ question }</p>
                    for (label, onclick) in answers {
                        { button("button small", label, onclick) }
                    }
                </div>
            } else if let Some(unsaved) = unsaved {
                <p class="notice">{ unsaved }</p>
            }
            { others }
        </div>
    }
}
