use app::TimeLeft;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub time_left: TimeLeft,
}

/// The move's clock: a fuse that burns along the edge of a panel, and its seconds.
#[component]
pub fn Clock(&Props { time_left: time_left @ TimeLeft { seconds, out_of } }: &Props) -> Html {
    let class = classes!(
        "clock",
        time_left.is_short().then_some("is-short"),
        (seconds == out_of).then_some("is-full")
    );
    html! {
        <div
            {class}
            role="timer"
            aria-label={say!(seconds_left, seconds = seconds)}
            data-testid="clock"
        >
            <i style={format!("transform:scaleX(calc({seconds}/{out_of}))")} />
            <b>{ seconds }</b>
        </div>
    }
}
