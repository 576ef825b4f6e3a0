use app::{Control, Notice, Obstacle, Offers, RoomProblem, UnreadableSave, Unsaved};
use yew::prelude::*;

use super::controls::{Button, IconButton};
use crate::words::{Message, problems};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub notice: Option<Notice>,
    pub unsaved: Option<Unsaved>,
    pub obstacle: Option<Obstacle>,
    pub is_language_coming: bool,
    pub offers: Offers,
    /// Other notices, which go last.
    pub children: Html,
}

/// What there is to say about the save and the language. None of it stops play.
#[component]
pub fn Notices(
    Props { notice, unsaved, obstacle, is_language_coming, offers, children }: &Props,
) -> Html {
    // It answers a paste, which can be anywhere in a long list.
    let is_pinned = matches!(notice, Some(Notice::NamesLeftOut(_)));
    let answers = [
        (Control::Download(UnreadableSave::InPlace), say!(unreadable_download)),
        (Control::Discard(UnreadableSave::InPlace), say!(unreadable_discard)),
        (Control::KeepThisTab, say!(keep_this_tab)),
        (Control::UseOtherTab, say!(use_other_tab)),
    ];
    html! {
        <div class={classes!("notices", is_pinned.then_some("is-pinned"))} role="status">
            if let Some(notice) = notice {
                <div class="notice">
                    <p>{ notice_text(notice) }</p>
                    <IconButton
                        offer={offers.get(Control::DismissNotice)}
                        icon="close"
                        label={say!(dismiss)}
                    />
                </div>
            }
            if let Some(obstacle) = obstacle {
                <div class="notice has-answers">
                    <p>{ question(obstacle) }</p>
                    for (control, label) in answers {
                        <Button offer={offers.get(control)} class="button small" {label} />
                    }
                </div>
            } else if let Some(text) = unsaved.and_then(unsaved_text) {
                <p class="notice">{ text }</p>
            }
            if *is_language_coming {
                <p class="notice">{ say!(notice_language_loading) }</p>
            }
            { children.clone() }
        </div>
    }
}

fn notice_text(notice: &Notice) -> Message {
    match notice {
        Notice::SetAside(cause) => say!(notice_set_aside, cause = problems::unreadable(cause)),
        Notice::Imported => say!(notice_imported),
        Notice::LanguageMissing => say!(notice_language_missing),
        Notice::NowHosting => say!(notice_now_hosting),
        Notice::Succeeded => say!(notice_succeeded),
        Notice::HandedOver => say!(notice_handed_over),
        Notice::Replayed => say!(notice_replayed),
        Notice::Abandoned => say!(notice_abandoned),
        &Notice::NamesLeftOut(count) => say!(notice_names_left_out, count = count),
        Notice::OutOfRoom(room::Refusal::Namesake) => say!(claim_ended),
        Notice::OutOfRoom(refusal) => problems::room(RoomProblem::Refused(*refusal)),
    }
}

fn unsaved_text(unsaved: Unsaved) -> Option<Message> {
    match unsaved {
        Unsaved::StorageRefused => Some(say!(notice_unsaved)),
        Unsaved::InRoom => Some(say!(notice_room_unsaved)),
        Unsaved::TooLarge => Some(say!(notice_too_large)),
        Unsaved::Obstructed => None,
    }
}

fn question(obstacle: &Obstacle) -> Message {
    match obstacle {
        Obstacle::Unreadable { cause, .. } => {
            say!(notice_unreadable, cause = problems::unreadable(cause))
        }
        Obstacle::OtherTab(_) => say!(notice_other_tab),
    }
}
