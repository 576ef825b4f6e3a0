use game_logic::Condition;
use ladder::RUNGS;
use referee::Character;
use yew::prelude::*;

use crate::{
    browser::focus,
    components::{art::portrait, text::flag},
    runtime::Dispatch,
    state::{AppAction, Ladder},
    words::names,
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub ladder: Ladder,
    pub dispatch: Dispatch,
}

#[component]
pub fn LadderMap(Props { ladder, dispatch }: &Props) -> Html {
    let next = use_node_ref();
    use_effect_with(next.clone(), focus::scroll_to_once_shown);
    let rung = |index: usize| {
        let (progress, is_next) = (ladder.0[index], index == ladder.next_rung());
        let (look, standing) = match progress.tries {
            tries if progress.is_won => (Condition::Critical, say!(rung_won, tries = tries)),
            _ if !ladder.is_reached(index) => (Condition::Excellent, say!(rung_locked)),
            tries => (Condition::Excellent, say!(rung_next, tries = tries)),
        };
        html! {
            <li>
                <button
                    ref={if is_next { next.clone() } else { NodeRef::default() }}
                    class={classes!("rung", progress.is_won.then_some("is-won"))}
                    disabled={!ladder.is_reached(index)}
                    aria-current={flag(is_next && !progress.is_won)}
                    onclick={dispatch.on_click(AppAction::PlayRung(index))}
                >
                    { portrait(Character(RUNGS[index].opponents[0].character), look) }
                    <b>{ names::rung(index) }</b>
                    <span>{ names::lesson(index) }</span>
                    <small>{ say!(rung_standing, rules = names::mode(RUNGS[index].rules.into()), standing = standing) }</small>
                </button>
            </li>
        }
    };
    html! { <ol class="ladder">{ for (0..RUNGS.len()).map(rung) }</ol> }
}
