//! Who may take a room, and which of two hosts is followed.

use super::support::seed;
use crate::{
    PhoneId,
    message::{decode, encode},
    title::Title,
    transport::identity_of,
};

const FOUNDER: u64 = 0;

fn naming(mut title: Title, host: u64, heirs: &[u64]) -> Title {
    let phones = heirs.iter().map(|&it| (PhoneId(it as _), identity_of(&seed(it))));
    title.name_heirs(phones.collect(), vec![(PhoneId(9), identity_of(&seed(9)))], &seed(host));
    title
}

fn founded() -> Title {
    naming(Title::founding(&seed(FOUNDER)), FOUNDER, &[1, 2])
}

fn passed_to(title: &Title, heir: u64) -> Title {
    naming(title.inherited(&seed(heir)).unwrap(), heir, &[FOUNDER, 1, 2])
}

#[test]
fn only_an_heir_inherits_and_the_title_proves_only_its_own_host_and_room() {
    assert!([8, 9].iter().all(|&other| founded().inherited(&seed(other)).is_none()));
    let (title, code) = (passed_to(&passed_to(&founded(), 2), 1), founded().code());
    assert!(title.proves(code, &identity_of(&seed(1))));
    assert!(!title.proves(code, &identity_of(&seed(2))));
    assert!(!title.proves(Title::founding(&seed(8)).code(), &identity_of(&seed(1))));
}

#[test]
fn a_will_that_its_host_did_not_sign_proves_nothing() {
    let forged = passed_to(&naming(founded(), 8, &[8]), 8);
    assert!(!forged.proves(founded().code(), &identity_of(&seed(8))));

    let bytes = encode(&passed_to(&founded(), 1));
    for at in 0..bytes.len() {
        let mut altered = bytes.clone();
        altered[at] ^= 1;
        let proves = |it: Title| it.proves(founded().code(), &identity_of(&seed(1)));
        assert!(!decode(&altered).is_some_and(proves), "byte {at}");
    }
}

#[test]
fn of_any_two_hosts_exactly_one_is_followed() {
    let later_will = naming(founded(), FOUNDER, &[2, 1]);
    let from_the_worst = [
        later_will.clone(),
        passed_to(&founded(), 2),
        passed_to(&founded(), 1),
        passed_to(&later_will, 2),
        passed_to(&passed_to(&founded(), 2), FOUNDER),
    ];
    for (rank, title) in from_the_worst.iter().enumerate() {
        for (other_rank, other) in from_the_worst.iter().enumerate() {
            assert_eq!(title.beats(other), rank > other_rank, "{rank} against {other_rank}");
        }
    }
}

#[test]
fn a_removed_heir_beats_nobody_however_long_a_chain_they_make() {
    let without_them = naming(founded(), FOUNDER, &[2]);
    let theirs = passed_to(&passed_to(&founded(), 1), 1);
    let rightful = naming(without_them.inherited(&seed(2)).unwrap(), 2, &[FOUNDER]);
    for title in [without_them, rightful] {
        assert!(title.beats(&theirs) && !theirs.beats(&title));
    }
}
