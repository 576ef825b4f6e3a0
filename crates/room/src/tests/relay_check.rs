//! "Check the connection", against relays that fail in each way.

use super::{broker::Broker, support::*};
use crate::*;

#[test]
fn each_relay_is_found_to_work_or_to_fail_in_its_own_way() {
    let relays =
        ["works", "down", "swallows"].map(|url| Relay { url: url.to_owned(), login: None });
    let (mut check, mut broker) = (RelayCheck::new(&relays, seed(1), START), Broker::default());
    let (mut now, mut swallower, mut open) = (START, None, Vec::new());
    while !check.is_finished() {
        assert!(now < START + 20_000);
        now += TICK;
        let mut inputs = vec![Input::Tick];
        for output in check.take_outputs() {
            match output {
                Output::Dial(id, url) if url == "down" => inputs.push(Input::Closed(id)),
                Output::Dial(id, url) => {
                    swallower = (url == "swallows").then_some(id).or(swallower);
                    broker.clients.push((id, None));
                    open.push(id);
                    inputs.push(Input::Opened(id));
                }
                Output::Send(id, frame) => {
                    let is_kept =
                        |(to, packet): &(_, Vec<u8>)| Some(*to) != swallower || packet[0] >> 4 != 3;
                    let answers = broker.receive(id, &frame).into_iter().filter(is_kept);
                    inputs.extend(answers.map(|(to, packet)| Input::Received(to, packet)));
                }
                Output::HangUp(id) => open.retain(|&other| other != id),
                Output::Store => panic!("a check stores nothing"),
            }
        }
        inputs.iter().for_each(|input| check.handle(input, now));
    }
    let findings: Vec<_> = check.findings().into_iter().map(|(_, finding)| finding).collect();
    let works = Finding::Works { connecting: 3 * TICK as u32, round_trip: TICK as u32 };
    assert_eq!(findings, [works, Finding::Unreachable, Finding::Silent]);
    let last = check.take_outputs();
    assert!(open.iter().all(|&id| last.contains(&Output::HangUp(id))));
}
