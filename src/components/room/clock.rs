use yew::prelude::*;

use crate::state::TimeLeft;

/// From here on the clock is red.
const HURRY_SECONDS: u32 = 5;

/// The move's clock: a fuse that burns along the edge of a panel, and its seconds.
pub fn clock(TimeLeft { seconds, out_of }: TimeLeft) -> Html {
    html! {
        <div
            class={classes!("clock", (seconds <= HURRY_SECONDS).then_some("is-short"), (seconds == out_of).then_some("is-full"))}
            role="timer"
            aria-label={say!(seconds_left, seconds = seconds)}
            data-testid="clock"
        >
            <i style={format!("transform:scaleX(calc({seconds}/{out_of}))")} />
            <b>{ seconds }</b>
        </div>
    }
}
