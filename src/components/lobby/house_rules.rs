use game_logic::Rules;
use referee::Mode;
use yew::prelude::*;

use crate::{components::controls::switch, words::names};

/// The choice of game, and the house rules of those that have any.
pub fn house_rules(mode: Mode, recommended: Option<Mode>, on_change: &Callback<Mode>) -> Html {
    let rules = mode.rules().unwrap_or_default();
    let set =
        |change: fn(Rules, bool) -> Rules| on_change.reform(move |on| change(rules, on).into());
    let games = [
        (rules.with_brawl(false).into(), say!(classic_explained)),
        (rules.with_brawl(true).into(), say!(brawl_explained)),
        (Mode::Showdown, say!(showdown_explained)),
    ];
    html! {
        <div class="house-rules">
            <div class="games" role="radiogroup" aria-label={say!(rules_label)}>
                for (game, explanation) in games {
                    <label>
                        <input class="overlay" type="radio" name="game" checked={game == mode} onchange={on_change.reform(move |_| game)} />
                        <b>{ names::mode(game) }</b>{ " " }
                        if recommended == Some(game) {
                            <em>{ say!(showdown_recommended) }</em>{ " " }
                        }
                        <small>{ explanation }</small>
                    </label>
                }
            </div>
            if mode != Mode::Showdown {
                { switch(
                    say!(quick_game),
                    say!(quick_game_explained),
                    rules.quick_game(),
                    &set(Rules::with_quick_game),
                ) }
                <details>
                    <summary>{ say!(more_rules, on = usize::from(rules.literal_zombies())) }</summary>
                    { switch(
                        say!(literal_zombies),
                        say!(literal_zombies_explained),
                        rules.literal_zombies(),
                        &set(Rules::with_literal_zombies),
                    ) }
                </details>
            }
        </div>
    }
}
