use app::{Control, Offers};
use room::Finding;
use yew::prelude::*;

use crate::components::controls::{Button, Share};

#[derive(Properties, PartialEq)]
pub struct Props {
    /// By each relay's address.
    pub findings: Vec<(String, Finding)>,
    pub offers: Offers,
}

/// Which relays work from here and how fast, as text for a report.
#[component]
pub fn RelayCheck(Props { findings, offers }: &Props) -> Html {
    let line = |(url, finding): &(String, Finding)| {
        let verdict = match *finding {
            Finding::Trying => say!(relay_trying),
            Finding::Works { connecting, round_trip } => {
                say!(relay_works, connecting = connecting, round_trip = round_trip)
            }
            Finding::Unreachable => say!(relay_unreachable),
            Finding::Silent => say!(relay_silent),
        };
        format!("{url}\n{}", verdict.text())
    };
    let report = findings.iter().map(line).collect::<Vec<_>>().join("\n\n");
    let has_hope =
        findings.iter().any(|(_, it)| matches!(it, Finding::Trying | Finding::Works { .. }));
    html! {
        <>
            <p>{ if has_hope { say!(relay_check_text) } else { say!(relay_check_none) } }</p>
            <p class="relay-report" role="status">{ report.clone() }</p>
            <div class="button-row">
                <Share label={say!(share)} text={report} has_copy=true />
                <Button offer={offers.get(Control::CheckRelays)} label={say!(relay_check_again)} />
            </div>
        </>
    }
}
