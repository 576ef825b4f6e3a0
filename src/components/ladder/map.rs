use app::{Control, Ladder, Offers};
use game_logic::Condition;
use ladder::RUNGS;
use referee::{Character, Mode};
use yew::prelude::*;

use crate::{
    browser::focus,
    components::{art::portrait, text::flag},
    hooks::use_dispatch,
    words::names,
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub ladder: Ladder,
    pub offers: Offers,
}

#[component]
pub fn LadderMap(Props { ladder, offers }: &Props) -> Html {
    let (next, dispatch) = (use_node_ref(), use_dispatch());
    use_effect_with(next.clone(), focus::scroll_to_once_shown);
    let rung = |index: usize| {
        let (progress, is_next) = (ladder.0[index], index == ladder.next_rung());
        let offer = offers.get(Control::Rung(index));
        let (look, standing) = match progress.tries {
            tries if progress.is_won => (Condition::Critical, say!(rung_won, tries = tries)),
            _ if offer.is_none() => (Condition::Excellent, say!(rung_locked)),
            tries => (Condition::Excellent, say!(rung_next, tries = tries)),
        };
        html! {
            <li>
                <button
                    ref={if is_next { next.clone() } else { NodeRef::default() }}
                    class={classes!("rung", progress.is_won.then_some("is-won"))}
                    disabled={offer.is_none()}
                    aria-current={flag(is_next && !progress.is_won)}
                    onclick={dispatch.taking(offer.as_ref())}
                >
                    { portrait(Character::from_number(RUNGS[index].opponents[0].character), look) }
                    <b>{ names::rung(index) }</b>
                    <span>{ names::lesson(index) }</span>
                    <small>
                        { say!(rung_standing, rules = names::game(Mode::from(&RUNGS[index]).kind()), standing = standing) }
                    </small>
                </button>
            </li>
        }
    };
    html! { <ol class="ladder">{ for (0..RUNGS.len()).map(rung) }</ol> }
}
