use yew::prelude::*;

use crate::browser::{page, wake_lock::WakeLock};

/// Keeps the screen on while `wanted`, and asks again at each chance after losing the lock.
#[hook]
pub fn use_wake_lock(wanted: bool) {
    use_effect_with(wanted, |wanted| {
        let listeners = wanted.then(|| {
            let lock = WakeLock::default();
            let renew = move || lock.renew();
            renew();
            [page::on("click", renew.clone()), page::on_visibility_change(renew)]
        });
        move || drop(listeners)
    });
}
