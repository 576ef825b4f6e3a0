use game_logic::Rules;
use yew::prelude::*;

use crate::components::controls::Switch;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub rules: Rules,
    pub on_change: Callback<Rules>,
}

#[component]
pub fn HouseRules(&Props { rules, ref on_change }: &Props) -> Html {
    let set = |change: fn(Rules, bool) -> Rules| on_change.reform(move |on| change(rules, on));
    let games = [
        (false, say!(classic), say!(classic_explained)),
        (true, say!(brawl), say!(brawl_explained)),
    ];
    html! {
        <div class="house-rules">
            <div class="games" role="radiogroup" aria-label={say!(rules_label)}>
                for (is_brawl, name, explanation) in games {
                    <label>
                        <input
                            class="overlay"
                            type="radio"
                            name="game"
                            checked={rules.brawl() == is_brawl}
                            onchange={set(Rules::with_brawl).reform(move |_| is_brawl)}
                        />
                        <b>{ name }</b>{ " " }<small>{ explanation }</small>
                    </label>
                }
            </div>
            <Switch
                label={say!(quick_game)}
                explanation={say!(quick_game_explained)}
                checked={rules.quick_game()}
                on_change={set(Rules::with_quick_game)}
            />
            <details>
                <summary>{ say!(more_rules, on = usize::from(rules.literal_zombies())) }</summary>
                <Switch
                    label={say!(literal_zombies)}
                    explanation={say!(literal_zombies_explained)}
                    checked={rules.literal_zombies()}
                    on_change={set(Rules::with_literal_zombies)}
                />
            </details>
        </div>
    }
}
